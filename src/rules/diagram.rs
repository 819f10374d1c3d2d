//! A picture of a position, with no lengths or colours in it.

use super::seat::Side;
use super::square::{Direction, Square};
use super::topology::Topology;

/// A board, what stands on it, and the marks that explain a move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagram {
    pub board: Topology,
    /// Drawn in order, so that a roomba can stand on the goal.
    pub pieces: Vec<(Square, Piece)>,
    pub marks: Vec<Mark>,
    /// The numbers rolled and not yet played.
    pub dice: Vec<u8>,
    /// By seat: discs still in hand. Empty when nobody has any.
    pub hand: Vec<u8>,
}

impl Diagram {
    pub fn new(board: &Topology, pieces: impl IntoIterator<Item = (Square, Piece)>) -> Self {
        Self {
            board: board.clone(),
            pieces: pieces.into_iter().collect(),
            marks: Vec::new(),
            dice: Vec::new(),
            hand: Vec::new(),
        }
    }

    pub fn marked(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// The topmost piece on a square.
    pub fn piece_on(&self, square: Square) -> Option<&Piece> {
        let (_, piece) = self.pieces.iter().rfind(|(at, _)| *at == square)?;
        Some(piece)
    }
}

/// One disc, alone or in a stack. A crowned one is a king or an officer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Disc {
    pub side: Side,
    pub crowned: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Chessman {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

impl Chessman {
    /// Its name in the templates' words.
    pub const fn id(self) -> &'static str {
        match self {
            Self::King => "king",
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Knight => "knight",
            Self::Pawn => "pawn",
        }
    }
}

/// The runner, `A`, or one of its two helpers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Roomba {
    A,
    B,
    C,
}

impl Roomba {
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }
}

/// Whatever can stand on a square.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Piece {
    /// Seen from above.
    Disc(Disc),
    /// Seen from the side so that every disc shows, top first.
    Stack(Vec<Disc>),
    /// So many like pieces that share a place.
    Pile(Side, u8),
    /// A plain round stone.
    Stone(Side),
    /// A disc that is white on one face and black on the other, with this side up.
    Reversible(Side),
    Chessman(Side, Chessman),
    Town(Side),
    Roomba(Roomba),
    Wall,
    Goal,
    Chocolate,
    Poison,
    /// Belongs to nobody.
    Counter,
    /// A square that may not be used again.
    CrossedOut,
    /// Only ever part of the equipment: a roll is shown by [`Diagram::dice`].
    Die,
}

impl Piece {
    /// A plain disc.
    pub const fn disc(side: Side) -> Self {
        Self::Disc(Disc {
            side,
            crowned: false,
        })
    }

    /// Whose it is. A stack belongs to its top disc.
    pub fn side(&self) -> Option<Side> {
        match *self {
            Self::Disc(disc) => Some(disc.side),
            Self::Stack(ref discs) => discs.first().map(|top| top.side),
            Self::Pile(side, _)
            | Self::Stone(side)
            | Self::Reversible(side)
            | Self::Chessman(side, _)
            | Self::Town(side) => Some(side),
            _ => None,
        }
    }
}

/// One sign of the visual language that every figure shares.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mark {
    /// A move through these squares in straight lines.
    Arrow(Vec<Square>),
    /// A move that jumps from each of these squares to the next.
    Leap(Vec<Square>),
    /// A move from this square off the board.
    Exit(Square, Direction),
    /// A shot from the first square at the second; nothing moves.
    Shot(Square, Square),
    /// Where a moving piece comes to rest.
    Landing(Square),
    /// Where a new piece is put.
    Drop(Square),
    /// A piece, or the top of a stack, that is taken.
    Capture(Square),
    /// A disc that is turned over.
    Flip(Square),
    /// An illegal move through these squares, or an illegal placement if there is only one.
    Forbidden(Vec<Square>),
    /// One of the places that a piece could go to.
    Reach(Square),
    /// A square to look at.
    Highlight(Square),
    /// A few characters on a square.
    Label(Square, String),
    /// A line of pieces, by its two ends.
    Run(Square, Square),
    /// A roomba's slide, with its number in the solution on the landing square.
    Slide {
        roomba: Roomba,
        from: Square,
        to: Square,
        number: Option<usize>,
    },
    /// The chosen square of a bite, and all that goes with it.
    Bite(Square, Vec<Square>),
    /// A pencil line between two dots.
    Edge(Square, Square),
    /// The pencil line being drawn.
    NewEdge(Square, Square),
    /// A closed box, by its corners, and who closed it.
    Claim(Vec<Square>, Side),
}
