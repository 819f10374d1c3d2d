//! Squares, directions and board sizes.

use std::fmt;
use std::str::FromStr;

use super::error::{RulesError, excerpt};

/// A square or point, counted from zero at the bottom left. Sorts rank by rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub rank: u8,
    pub file: u8,
}

impl Square {
    pub const fn new(file: u8, rank: u8) -> Self {
        Self { rank, file }
    }

    /// A square written in the source, such as `Square::at("c3")`. Never for users' text.
    pub const fn at(name: &str) -> Self {
        match *name.as_bytes() {
            [file, units] => Self::new(file - b'a', units - b'1'),
            [file, tens, units] => Self::new(file - b'a', (tens - b'0') * 10 + units - b'0' - 1),
            _ => panic!("a square is a letter and one or two digits"),
        }
    }

    /// Reads a name such as `c3`, in either letter case.
    pub fn parse(name: &str) -> Option<Self> {
        let (letter, digits) = name.split_at_checked(1)?;
        let file = letter.as_bytes()[0].to_ascii_lowercase();
        if !file.is_ascii_lowercase() || !digits.bytes().all(|b| b.is_ascii_digit()) {
            return None;
        }
        let rank = digits.parse::<u8>().ok()?.checked_sub(1)?;
        Some(Self::new(file - b'a', rank))
    }

    /// Whether this is a dark square of a chequered board, as a1 is.
    pub const fn is_dark(self) -> bool {
        self.file % 2 == self.rank % 2
    }

    /// The square so many files and ranks away. It may lie past the top or right of a board.
    pub fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        Some(Self::new(
            self.file.checked_add_signed(files)?,
            self.rank.checked_add_signed(ranks)?,
        ))
    }

    /// How many steps a chess king needs to reach `other`.
    pub fn distance(self, other: Self) -> u8 {
        (self.file.abs_diff(other.file)).max(self.rank.abs_diff(other.rank))
    }

    /// The direction of `other`, if it is on the same rank, file or diagonal.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let files = i16::from(other.file) - i16::from(self.file);
        let ranks = i16::from(other.rank) - i16::from(self.rank);
        let in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let signs = (files.signum() as i8, ranks.signum() as i8);
        Direction::ALL
            .into_iter()
            .find(|direction| in_line && direction.delta() == signs)
    }

    /// The rectangle with this square and `corner` at opposite corners, rank by rank.
    pub fn rectangle_to(self, corner: Self) -> impl Iterator<Item = Self> {
        let files = self.file.min(corner.file)..=self.file.max(corner.file);
        let ranks = self.rank.min(corner.rank)..=self.rank.max(corner.rank);
        ranks.flat_map(move |rank| files.clone().map(move |file| Self::new(file, rank)))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a'.saturating_add(self.file));
        write!(f, "{letter}{}", u16::from(self.rank) + 1)
    }
}

/// One of the eight directions, as the first player sees them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];
    pub const ORTHOGONAL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    pub const DIAGONAL: [Self; 4] = [Self::UpRight, Self::DownRight, Self::DownLeft, Self::UpLeft];
    /// One direction along each of the four lines through a square.
    pub const AXES: [Self; 4] = [Self::Up, Self::UpRight, Self::Right, Self::DownRight];

    /// The change of file and rank in one step.
    pub const fn delta(self) -> (i8, i8) {
        match self {
            Self::Up => (0, 1),
            Self::UpRight => (1, 1),
            Self::Right => (1, 0),
            Self::DownRight => (1, -1),
            Self::Down => (0, -1),
            Self::DownLeft => (-1, -1),
            Self::Left => (-1, 0),
            Self::UpLeft => (-1, 1),
        }
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }
}

/// A board's extent, written files x ranks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BoardSize {
    pub files: u8,
    pub ranks: u8,
}

impl BoardSize {
    pub const fn new(files: u8, ranks: u8) -> Self {
        Self { files, ranks }
    }

    pub const fn square(side: u8) -> Self {
        Self::new(side, side)
    }

    pub const fn area(self) -> usize {
        self.files as usize * self.ranks as usize
    }

    pub const fn contains(self, square: Square) -> bool {
        square.file < self.files && square.rank < self.ranks
    }

    /// Where a square comes in [`Self::squares`].
    pub const fn index(self, square: Square) -> usize {
        square.rank as usize * self.files as usize + square.file as usize
    }

    /// Every square, rank by rank from a1.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.ranks).flat_map(move |rank| (0..self.files).map(move |f| Square::new(f, rank)))
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.files, self.ranks)
    }
}

impl FromStr for BoardSize {
    type Err = RulesError;

    /// Reads `10x8`, or `9` for 9x9.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (files, ranks) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (files.trim().parse(), ranks.trim().parse()) {
            (Ok(files @ 1..), Ok(ranks @ 1..)) => Ok(Self::new(files, ranks)),
            _ => Err(RulesError::Settings(format!(
                "'{}' is not a board size: write columns x rows, each from 1 to 255, as in 9x9",
                excerpt(text)
            ))),
        }
    }
}
