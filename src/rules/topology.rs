//! Which squares a board has and how they are joined. Moves and printed lines both come from here.

use std::sync::Arc;

use super::error::{RulesError, excerpt};
use super::seat::{Seat, Side};
use super::square::{BoardSize, Direction, Square};

/// The kind of board, which decides how it is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Surface {
    /// A plain grid of squares.
    Squares,
    /// Light and dark squares, all in play.
    Chequered,
    /// Chequered, with pieces on the dark squares only.
    DarkSquares,
    /// Pieces stand where lines meet, on a small circle.
    Points,
    /// Bare crossings, whose column letters skip `i`.
    Go,
    /// Dots for the players to join.
    Dots,
    /// Dots with each rank set half a step to the right, so that triangles are equilateral.
    TriangleDots,
    /// An upright frame of round holes.
    Holes,
    /// 14x2: rank 1 is the near row of points, file g the bar and file n the trays for borne-off pieces.
    Backgammon,
    /// The wrapper under a bar of chocolate.
    Chocolate,
    /// A file for each heap, filled from rank 1 up.
    Heaps,
}

impl Surface {
    /// Whether players draw lines on it instead of moving pieces.
    pub fn is_for_pencil(self) -> bool {
        matches!(self, Self::Dots | Self::TriangleDots)
    }
}

/// Something printed on the board itself.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Marking {
    /// An outlined area: a camp, goal, village or home lane.
    Zone(Vec<Square>, Option<Side>),
    /// A rectangle, by two corners, drawn as one open space: a yard or the centre in Pachisi.
    Court(Square, Square, Option<Side>),
    /// A marked point in Go, or a special square elsewhere.
    Spot(Square),
    /// A square where a town may stand.
    TownSite(Square),
    /// The way round a track.
    Signpost(Square, Direction),
}

/// A board: its squares, the links between them and its markings. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Topology {
    size: BoardSize,
    surface: Surface,
    /// By [`BoardSize::index`]: `None` off the board, or else the neighbour in each direction.
    links: Arc<[Option<[Option<Square>; 8]>]>,
    markings: Arc<[Marking]>,
}

impl Topology {
    /// A full rectangle, linked in the given directions.
    pub fn grid(size: BoardSize, surface: Surface, directions: &[Direction]) -> Self {
        Self::shaped(size, surface, |_| true, |_, way| directions.contains(&way))
    }

    /// The 8x8 board of a checkers set, linked in all eight directions.
    pub fn checkerboard() -> Self {
        Self::grid(BoardSize::square(8), Surface::Chequered, &Direction::ALL)
    }

    /// The same board for games that keep to its dark squares, linked diagonally.
    pub fn dark_squares() -> Self {
        Self::grid(
            BoardSize::square(8),
            Surface::DarkSquares,
            &Direction::DIAGONAL,
        )
    }

    /// The squares of a rectangle that `has`, each linked to the next where `joins` says so.
    pub fn shaped(
        size: BoardSize,
        surface: Surface,
        has: impl Fn(Square) -> bool,
        joins: impl Fn(Square, Direction) -> bool,
    ) -> Self {
        let neighbour = |from: Square, way: Direction| {
            let (files, ranks) = way.delta();
            from.offset(files, ranks)
                .filter(|&to| size.contains(to) && has(to) && joins(from, way))
        };
        let links = size
            .squares()
            .map(|from| has(from).then(|| Direction::ALL.map(|way| neighbour(from, way))));
        Self {
            size,
            surface,
            links: links.collect(),
            markings: Arc::default(),
        }
    }

    /// The points on some straight lines, each linked to the next however far away it is.
    pub fn from_lines<const N: usize>(size: BoardSize, lines: &[[Square; N]]) -> Self {
        let mut links = vec![None; size.area()];
        for pair in lines.iter().flat_map(|line| line.windows(2)) {
            for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                let way = from.direction_to(to).expect("lines are straight");
                links[size.index(from)].get_or_insert([None; 8])[way as usize] = Some(to);
            }
        }
        Self {
            size,
            surface: Surface::Points,
            links: links.into(),
            markings: Arc::default(),
        }
    }

    pub fn marked(self, markings: impl IntoIterator<Item = Marking>) -> Self {
        let markings = markings.into_iter().collect();
        Self { markings, ..self }
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    pub fn markings(&self) -> &[Marking] {
        &self.markings
    }

    pub fn contains(&self, square: Square) -> bool {
        self.size.contains(square) && self.links[self.size.index(square)].is_some()
    }

    /// Whether a piece may ever stand here.
    pub fn in_play(&self, square: Square) -> bool {
        self.contains(square) && (self.surface != Surface::DarkSquares || square.is_dark())
    }

    /// Every square of the board, rank by rank from a1.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.contains(square))
    }

    /// The neighbour of a square of this board in one direction.
    pub fn step(&self, from: Square, direction: Direction) -> Option<Square> {
        self.links[self.size.index(from)].as_ref()?[direction as usize]
    }

    /// The squares from `from`, which is left out, to the edge.
    pub fn ray(&self, from: Square, direction: Direction) -> impl Iterator<Item = Square> {
        let mut at = from;
        std::iter::from_fn(move || {
            at = self.step(at, direction)?;
            Some(at)
        })
    }

    pub fn neighbours(&self, of: Square) -> impl Iterator<Item = Square> {
        (Direction::ALL.into_iter()).filter_map(move |direction| self.step(of, direction))
    }

    /// Every pair of neighbours, once.
    pub fn edges(&self) -> impl Iterator<Item = (Square, Square)> {
        self.squares().flat_map(move |from| {
            (Direction::AXES.into_iter()).filter_map(move |way| Some((from, self.step(from, way)?)))
        })
    }

    /// The rank at the opponent's edge, in a game for two who face each other.
    pub fn far_rank(&self, seat: Seat) -> u8 {
        if seat == Seat::FIRST {
            self.size.ranks - 1
        } else {
            0
        }
    }

    pub fn file_letter(&self, file: u8) -> char {
        let skipped = u8::from(self.surface == Surface::Go && file >= 8);
        char::from(b'a' + file + skipped)
    }

    /// A square's name as this board's coordinates give it.
    pub fn name(&self, square: Square) -> String {
        format!("{}{}", self.file_letter(square.file), square.rank + 1)
    }

    /// The square of this board with that name.
    pub fn square(&self, name: &str) -> Result<Square, RulesError> {
        let Some(lettered) = Square::parse(name) else {
            return Err(RulesError::position(format!(
                "'{}' is not a square: write a column letter and a row number, as in c3",
                excerpt(name)
            )));
        };
        (0..self.size.files)
            .find(|&file| self.file_letter(file) == char::from(b'a' + lettered.file))
            .map(|file| Square::new(file, lettered.rank))
            .filter(|&square| self.contains(square))
            .ok_or_else(|| {
                RulesError::position(format!("{lettered} is not on this {} board", self.size))
            })
    }

    /// Reads squares joined by commas, where `a1-h2` means those in play in that rectangle.
    pub fn square_list(&self, text: &str) -> Result<Vec<Square>, RulesError> {
        let mut squares = Vec::new();
        for item in text.split(',').map(str::trim) {
            match item.split_once('-') {
                Some((from, to)) => {
                    let block = self.square(from)?.rectangle_to(self.square(to)?);
                    squares.extend(block.filter(|&square| self.in_play(square)));
                }
                None => squares.push(self.square(item)?),
            }
        }
        Ok(squares)
    }
}
