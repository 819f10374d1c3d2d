//! Puts a diagram together: board, marks and pieces.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, RwLock};

use super::coordinates::coordinates;
use super::marks::Marker;
use super::pen::Pen;
use super::plan::{BoardPlan, View};
use super::theme::{Palette, Theme};
use super::{backgammon, board, pieces, tokens};
use crate::page::{Align, Description, Frame, Length, Meaning, OwnFonts, Point, Size, Typesetter};
use crate::rules::{Diagram, Mark, Piece, Square, Surface, Topology};

/// Drawings by what they show and the bits of their pitch.
type Cache<K> = Arc<RwLock<HashMap<(K, u64), Frame>>>;

/// Puts a diagram into words.
type Describe = Arc<dyn Fn(&Diagram, View) -> String + Send + Sync>;

/// Draws diagrams in one theme. Clones share the boards and pieces drawn so far.
#[derive(Clone)]
pub struct Artist {
    colors: Palette,
    typesetter: Typesetter,
    smallest_text: Length,
    largest_coordinates: Length,
    boards: Cache<(Topology, View, bool)>,
    pieces: Cache<Piece>,
    describe: Describe,
}

impl Artist {
    /// No letter or number is drawn smaller than `smallest_text`.
    pub fn new(typesetter: Typesetter, colors: Palette, smallest_text: Length) -> Self {
        Self {
            colors,
            // Chessmen are glyphs, and letters must fit their squares.
            typesetter: typesetter.with_own_fonts(OwnFonts::default()),
            smallest_text,
            largest_coordinates: Length::pt(12.0),
            boards: Cache::default(),
            pieces: Cache::default(),
            describe: Arc::new(|_, _| String::new()),
        }
    }

    /// The same artist, whose diagrams say what they show.
    pub fn describing(self, describe: Describe) -> Self {
        Self { describe, ..self }
    }

    /// Any drawing, as a figure that shows `diagram`.
    pub fn figure(&self, drawing: Frame, diagram: Diagram, view: View) -> Frame {
        let describe = self.describe.clone();
        drawing.means(Meaning::Figure(Description::new(move || {
            describe(&diagram, view)
        })))
    }

    /// The same artist, with coordinates as small as they may be, to save room.
    pub fn with_small_coordinates(&self) -> Self {
        Self {
            largest_coordinates: self.smallest_text,
            boards: Cache::default(),
            ..self.clone()
        }
    }

    /// An artist who draws in other colours.
    pub fn recolored(&self, colors: Palette) -> Self {
        Self::new(self.typesetter.clone(), colors, self.smallest_text)
            .describing(self.describe.clone())
    }

    /// The smallest pitch at which a roomba's letter or a step's number fits its square.
    pub fn least_lettered_pitch(&self) -> Length {
        self.smallest_text * 1.8
    }

    /// Where everything falls when squares are `pitch` across.
    pub fn plan(&self, board: &Topology, view: View, pitch: Length) -> BoardPlan {
        BoardPlan::new(board, view, pitch, self.coordinate_size(pitch))
    }

    /// Coordinates grow a little with the board.
    fn coordinate_size(&self, pitch: Length) -> Length {
        (pitch * 0.22)
            .min(self.largest_coordinates)
            .max(self.smallest_text)
    }

    /// The largest pitch, in steps of 0.05 mm, at which a board fits `room`.
    pub fn pitch_to_fit(&self, board: &Topology, view: View, room: Size) -> Length {
        let pitch = |steps: u32| Length::mm(f64::from(steps) * 0.05);
        let (mut fits, mut too_large) = (1, 1 << 16);
        while too_large - fits > 1 {
            let middle = u32::midpoint(fits, too_large);
            if self.plan(board, view, pitch(middle)).size.fits(room) {
                fits = middle;
            } else {
                too_large = middle;
            }
        }
        pitch(fits)
    }

    /// A diagram as large as fits `room`.
    pub fn fit(&self, diagram: &Diagram, view: View, room: Size) -> Frame {
        self.draw(diagram, view, self.pitch_to_fit(&diagram.board, view, room))
    }

    /// A diagram whose squares are `pitch` across.
    pub fn draw(&self, diagram: &Diagram, view: View, pitch: Length) -> Frame {
        let (pen, plan) = (self.pen(pitch), self.plan(&ground_of(diagram), view, pitch));
        let numbered = |mark: &Mark| {
            matches!(
                mark,
                Mark::Slide {
                    number: Some(_),
                    ..
                }
            )
        };
        let faint = diagram.marks.iter().any(numbered);
        let board = cached(
            &self.boards,
            (plan.board.clone(), view, faint),
            pitch,
            || {
                let mut board = board::board(pen, &plan, faint);
                if view.coordinates {
                    coordinates(pen, &plan, self.coordinate_size(pitch), &mut board);
                }
                board
            },
        );

        let mut frame = Frame::new(plan.size);
        frame.place(Point::ZERO, board);
        let marker = Marker {
            pen,
            plan: &plan,
            diagram,
        };
        marker.below(&mut frame);
        if diagram.board.surface().is_for_pencil() && !diagram.marks.is_empty() {
            frame.place(Point::ZERO, board::dots(pen, &plan));
        }
        for (square, piece) in diagram.pieces.iter().filter(|(at, _)| plan.shows(*at)) {
            self.stand(&mut frame, &plan, diagram, *square, piece);
        }
        self.roll(&mut frame, &plan, &diagram.dice);
        marker.above(&mut frame);
        let shown = Diagram {
            board: plan.board,
            ..diagram.clone()
        };
        self.figure(frame.with_baseline(plan.size.height), shown, view)
    }

    /// A tint to lay under a board of plain squares that will be played on with pieces.
    pub fn ground(&self, board: &Topology, view: View, pitch: Length) -> Frame {
        board::ground(self.pen(pitch), &self.plan(board, view, pitch))
    }

    /// An empty board with small signs where the pieces of `start` go, which real pieces will hide.
    pub fn starting_squares(&self, start: &Diagram, view: View, pitch: Length) -> Frame {
        let plan = self.plan(&start.board, view, pitch);
        let mut frame = self.draw(&Diagram::new(&start.board, []), view, pitch);
        let small = pitch * 0.48;
        // A sign that carries a number must be large enough to hold it.
        let numbered = small.max(self.least_lettered_pitch().min(pitch));
        for (square, piece) in &start.pieces {
            let (sign, size) = match (start.board.surface(), piece) {
                (Surface::Backgammon, &Piece::Pile(side, count)) => {
                    for index in 0..count {
                        let sign = self.piece_at_origin(&Piece::disc(side), small);
                        frame.place(backgammon::slot(&plan, *square, index), sign);
                    }
                    continue;
                }
                (_, Piece::Stack(discs)) => {
                    (Piece::Pile(discs[0].side, discs.len() as u8), numbered)
                }
                (_, Piece::Pile(..) | Piece::Chessman(..)) => (piece.clone(), numbered),
                _ => (piece.clone(), small),
            };
            frame.place(plan.center(*square), self.piece_at_origin(&sign, size));
        }
        self.figure(frame, start.clone(), view)
    }

    /// A piece to cut out, whose outline fills a square frame `side` across.
    pub fn token(&self, piece: &Piece, side: Length) -> Frame {
        in_square(tokens::token(self.pen(side), piece), side)
    }

    /// A piece as it stands on a square `pitch` across.
    pub fn piece(&self, piece: &Piece, pitch: Length) -> Frame {
        in_square(self.piece_at_origin(piece, pitch), pitch)
    }

    /// A die with `number` on top, in a square frame `side` across.
    pub fn die(&self, number: u8, side: Length) -> Frame {
        in_square(pieces::die(self.pen(side), number), side)
    }

    fn pen(&self, pitch: Length) -> Pen<'_> {
        Pen {
            colors: &self.colors,
            typesetter: &self.typesetter,
            smallest_text: self.smallest_text,
            pitch,
            rims: self.colors.theme == Theme::Mono,
        }
    }

    fn piece_at_origin(&self, piece: &Piece, pitch: Length) -> Frame {
        cached(&self.pieces, piece.clone(), pitch, || {
            pieces::piece(self.pen(pitch), piece)
        })
    }

    fn stand(
        &self,
        frame: &mut Frame,
        plan: &BoardPlan,
        diagram: &Diagram,
        square: Square,
        piece: &Piece,
    ) {
        let pitch = plan.pitch;
        match (plan.board.surface(), piece) {
            (Surface::Backgammon, &Piece::Pile(side, count)) => {
                for index in 0..count.min(backgammon::MOST_SHOWN) {
                    let counts = index + 1 == backgammon::MOST_SHOWN && count > index + 1;
                    let disc = Piece::Pile(side, if counts { count } else { 1 });
                    let disc = self.piece_at_origin(&disc, pitch * backgammon::DISC_SCALE);
                    frame.place(backgammon::slot(plan, square, index), disc);
                }
            }
            // A goal that is stood on grows, so that its points still show.
            (_, Piece::Goal) if diagram.piece_on(square) != Some(piece) => {
                frame.place(
                    plan.center(square),
                    self.piece_at_origin(piece, pitch * 1.42),
                );
            }
            _ => frame.place(plan.center(square), self.piece_at_origin(piece, pitch)),
        }
    }

    /// Dice lie on the backgammon table, or else in the top right corner of what is shown.
    fn roll(&self, frame: &mut Frame, plan: &BoardPlan, dice: &[u8]) {
        if dice.is_empty() {
            return;
        }
        let on_table = plan.board.surface() == Surface::Backgammon;
        let side = plan.pitch
            * match (on_table, plan.is_whole()) {
                (true, _) => 1.2,
                (false, true) => 1.4,
                (false, false) => 0.95,
            };
        let row = Frame::row(
            dice.iter().map(|&n| self.die(n, side)),
            side * 0.1,
            Align::Center,
        );
        if on_table {
            frame.place_centered(backgammon::dice_spot(plan), row);
        } else {
            frame.place_aligned(plan.field, Align::End, Align::Start, row);
        }
    }
}

/// A diagram's board, less the town sites once both towns stand: they would pass for more towns.
fn ground_of(diagram: &Diagram) -> Topology {
    let board = diagram.board.clone();
    let towns = diagram
        .pieces
        .iter()
        .filter(|(_, piece)| matches!(piece, Piece::Town(_)));
    if towns.count() < 2 {
        board
    } else {
        board.marked([])
    }
}

/// The words beside a lone piece say what it is, and its own letter or number would only confuse.
fn in_square(round_origin: Frame, side: Length) -> Frame {
    let mut frame = Frame::new(Size::square(side));
    frame.place(frame.rect().center(), round_origin);
    frame.with_baseline(side * 0.7).means(Meaning::Decoration)
}

/// A drawing as a symbol, made the first time that it is asked for.
fn cached<K: Eq + Hash>(
    cache: &Cache<K>,
    key: K,
    pitch: Length,
    draw: impl FnOnce() -> Frame,
) -> Frame {
    const UNPOISONED: &str = "nothing panics while the cache is locked";
    let key = (key, pitch.to_mm().to_bits());
    if let Some(known) = cache.read().expect(UNPOISONED).get(&key) {
        return known.clone();
    }
    let symbol = draw().into_symbol();
    cache.write().expect(UNPOISONED).insert(key, symbol.clone());
    symbol
}
