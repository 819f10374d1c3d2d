//! The board that is being printed, and the words that go with it on any sheet.

use tera::{Context, context};

use super::border::Border;
use super::options::BoardOptions;
use super::scale::Scale;
use crate::art::{Artist, View};
use crate::page::{Align, Frame, Length, Meaning, Point, Size, Style};
use crate::press::{Byline, Press, Text};
use crate::prose;
use crate::rules::{AnyGame, Diagram, Info, Piece, Settings, Surface, Topology};

#[derive(Clone)]
pub struct Subject<'a> {
    pub press: &'a Press,
    pub artist: Artist,
    pub info: &'static Info,
    pub settings: &'a Settings,
    /// The position in which play begins.
    pub start: Diagram,
    pub pieces: Vec<(Piece, usize)>,
    /// Whether the players can be the pieces, on a board chalked outdoors.
    pub on_foot: bool,
    pub view: View,
    /// Whether the starting squares are marked on the board.
    pub marked: bool,
    /// Whether the board will be written on, and so is left white.
    pub for_pencil: bool,
    pub border: Option<Border>,
}

impl<'a> Subject<'a> {
    pub fn new(
        press: &'a Press,
        game: &dyn AnyGame,
        settings: &'a Settings,
        options: &BoardOptions,
    ) -> Self {
        let mut subject = Self {
            press,
            artist: press.artist.clone(),
            info: game.info(),
            settings,
            start: game.begin(None).expect("every game has a start").diagram(),
            pieces: game.contents().pieces.clone(),
            on_foot: game.on_foot(),
            view: if options.no_coordinates {
                View::BARE
            } else {
                View::LABELLED
            },
            marked: false,
            border: None,
            for_pencil: options.per_page.is_some(),
        };
        subject.marked = options.setup && subject.has_starting_squares();
        subject
    }

    /// The same with another board, which is empty.
    pub fn on(self, board: &Topology) -> Self {
        Self {
            start: Diagram::new(board, []),
            ..self
        }
    }

    pub fn surface(&self) -> Surface {
        self.start.board.surface()
    }

    /// Whether what stands on the board at the start is printed as part of it, to be crossed off.
    fn start_is_printed(&self) -> bool {
        matches!(self.surface(), Surface::Chocolate | Surface::Heaps)
    }

    /// Whether players write on the sheet, so that it is no board to mount or to spread over several.
    pub fn is_written_on(&self) -> bool {
        self.pieces.is_empty() || self.on_foot || self.start_is_printed()
    }

    /// Whether every game begins with pieces on the same squares. Walls are dealt afresh.
    pub fn has_starting_squares(&self) -> bool {
        let pieces = &self.start.pieces;
        !self.start_is_printed()
            && !pieces.is_empty()
            && pieces.iter().all(|(_, piece)| *piece != Piece::Wall)
    }

    pub fn draw(&self, pitch: Length) -> Frame {
        let (artist, board) = (&self.artist, &self.start.board);
        let drawing = if self.marked {
            artist.starting_squares(&self.start, self.view, pitch)
        } else if self.start_is_printed() {
            artist.draw(&self.start, self.view, pitch)
        } else {
            artist.draw(&Diagram::new(board, []), self.view, pitch)
        };
        if self.for_pencil {
            return drawing;
        }
        let plan = artist.plan(board, self.view, pitch);
        let mut frame = Frame::new(plan.size);
        if let Some(border) = &self.border {
            frame.place(Point::ZERO, border.round(self.press, plan.field, plan.size));
        }
        frame.place(Point::ZERO, artist.ground(board, self.view, pitch));
        frame.place(Point::ZERO, drawing);
        frame
    }

    /// The drawing with no white round it, and where its corner lay before it was trimmed.
    pub fn trimmed(&self, pitch: Length) -> (Frame, Point) {
        let drawing = self.draw(pitch);
        let ink = drawing.ink_bounds().unwrap_or(drawing.rect());
        let mut trimmed = Frame::new(ink.size);
        trimmed.place(-ink.origin, drawing);
        (trimmed, ink.origin)
    }

    pub fn pitch_to_fit(&self, room: Size) -> Length {
        self.artist.pitch_to_fit(&self.start.board, self.view, room)
    }

    /// Words that may depend on the variants in force.
    pub fn say(&self, key: &str, mut variables: Context) -> Text {
        let variants = self.settings.variant_ids();
        variables.insert("variants", &variants);
        self.press.say(key, &variables)
    }

    pub fn name(&self) -> String {
        self.press.game_name(self.info).to_string()
    }

    pub fn title(&self) -> Text {
        self.press.title(self.press.game_name(self.info))
    }

    /// The variants in force, after the game's name if the title does not give it.
    pub fn subtitle(&self) -> Text {
        let name = self.press.displaced_title(self.name());
        let variants = self.settings.variants.iter();
        let variants = variants.map(|variant| self.press.variant_name(self.info, variant.id));
        Text::dotted([name].into_iter().chain(variants))
    }

    pub fn heading(&self, width: Length) -> Frame {
        self.press
            .title_block(self.title(), self.subtitle(), Byline::None, width)
    }

    /// How many can play, and for how long.
    pub fn facts(&self) -> Text {
        let players = prose::players(self.press, self.info).to_string();
        let time = prose::time(self.press, self.info).to_string();
        self.say(
            "board.facts",
            context! { players => &players, time => &time },
        )
    }

    /// The heading, with the facts at its right if there is room for both.
    pub fn banner(&self, width: Length) -> Frame {
        let (press, gap) = (self.press, self.press.styles.em());
        let facts = press.label(self.facts(), press.styles.subtitle);
        let titles = |width| press.titles(&self.title(), &self.subtitle(), width);
        press.beside_logo(width, |width| {
            let rest = width - facts.width() - gap;
            if press
                .label(self.title(), press.styles.title)
                .width()
                .fits(rest)
            {
                Frame::row_on_baseline([titles(rest), facts], gap)
            } else {
                titles(width)
            }
        })
    }

    /// The game's aim, under a small heading.
    pub fn goal(&self, style: Style, width: Length) -> Frame {
        let press = self.press;
        let goal = self.say(&format!("board.goals.{}", self.info.id), Context::new());
        let parts = [
            self.overline("board.how-to-win", width),
            press.paragraph(goal, style, width),
        ];
        Frame::column(parts, press.styles.em() * 0.15, Align::Start)
    }

    pub fn overline(&self, key: &str, width: Length) -> Frame {
        let style = self
            .press
            .styles
            .overline
            .with_color(self.press.colors.accent);
        self.press
            .paragraph(self.press.word(key).in_capitals(), style, width)
            .means(Meaning::Heading(2))
    }

    /// How large the squares are.
    pub fn measure(&self, scale: Scale) -> Text {
        let key = match self.surface() {
            Surface::Squares | Surface::Chequered | Surface::DarkSquares | Surface::Chocolate => {
                "board.scale.squares"
            }
            _ => "board.scale.points",
        };
        self.say(
            key,
            context! { size => &self.press.millimetres(scale.pitch) },
        )
    }

    /// The small print: sizes, and what the signs on the board mean.
    pub fn small_print(&self, scale: Scale) -> Text {
        let mut text = if self.start_is_printed() {
            Text::default()
        } else {
            self.measure(scale).and(" ")
        };
        if !self.pieces.is_empty() {
            text = text.and(self.say(
                "board.scale.discs",
                context! { disc => &self.press.millimetres(scale.disc) },
            ));
        }
        if self.marked {
            text = text.and(" ").and(self.press.word("board.set-up-marks"));
        }
        text
    }

    /// A small picture of the start, if the board does not show it and one can be read in `room`.
    pub fn set_up_picture(&self, room: Size) -> Option<Frame> {
        const LEAST_PITCH: Length = Length::mm(2.8);
        let has_number = |(_, piece): &(_, Piece)| match piece {
            Piece::Stack(discs) => discs.len() > 3,
            Piece::Pile(_, count) => {
                *count
                    > if self.surface() == Surface::Backgammon {
                        5
                    } else {
                        1
                    }
            }
            _ => false,
        };
        let least = if self.start.pieces.iter().any(has_number) {
            self.artist.least_lettered_pitch()
        } else {
            LEAST_PITCH
        };
        let caption = self.press.word("board.set-up").in_capitals();
        let caption = self.press.label(
            caption,
            self.press
                .styles
                .overline
                .with_color(self.press.colors.accent),
        );
        let room = Size::new(room.width, room.height - caption.height() * 1.3);
        let pitch = self
            .artist
            .pitch_to_fit(&self.start.board, View::BARE, room);
        (self.has_starting_squares() && !self.marked && least.fits(pitch)).then(|| {
            let gap = caption.height() * 0.3;
            // A stack of one, seen from the side, would be a sliver at this size.
            let pieces = self.start.pieces.iter().map(|(square, piece)| match piece {
                Piece::Stack(discs) if discs.len() == 1 => (*square, Piece::Disc(discs[0])),
                _ => (*square, piece.clone()),
            });
            let from_above = Diagram::new(&self.start.board, pieces);
            Frame::column(
                [
                    caption.means(Meaning::Heading(2)),
                    self.artist.draw(&from_above, View::BARE, pitch),
                ],
                gap,
                Align::Start,
            )
        })
    }
}
