//! The players, and how a game ends for each.

use std::fmt;

use super::square::Direction;

/// A player's place in the turn order, from zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);

    /// The seats of a game for so many players.
    pub fn all(players: usize) -> impl Iterator<Item = Self> {
        (0..players as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The other player in a game for two.
    pub const fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub const fn next(self, players: usize) -> Self {
        Self((self.0 + 1) % players as u8)
    }

    /// Ranks gained by a step in `direction`, in a game for two who face each other.
    pub const fn advance(self, direction: Direction) -> i8 {
        let (_, ranks) = direction.delta();
        if self.0 == 0 { ranks } else { -ranks }
    }

    /// Straight and diagonally forward.
    pub const fn forward(self) -> [Direction; 3] {
        if self.0 == 0 {
            [Direction::UpLeft, Direction::Up, Direction::UpRight]
        } else {
            [Direction::DownLeft, Direction::Down, Direction::DownRight]
        }
    }
}

/// What a seat is called, which also decides how its pieces look.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    White,
    Black,
    Red,
    Yellow,
    Green,
    Geese,
    Fox,
    /// The player who begins a game where nobody owns the pieces.
    First,
    Second,
}

impl Side {
    /// The name in notation, in JSON and in the templates' words.
    pub const fn id(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
            Self::Red => "red",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Geese => "geese",
            Self::Fox => "fox",
            Self::First => "first",
            Self::Second => "second",
        }
    }

    /// The letter for this side's pieces in a position.
    pub const fn letter(self) -> char {
        self.id().as_bytes()[0] as char
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Seat),
    Draw,
    /// A draw among three players but for this one, who was already out.
    DrawWithout(Seat),
}

/// How a game ended for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    /// The result for two players where the higher score wins.
    pub fn by_score<T: Ord>(first: T, second: T) -> Self {
        match first.cmp(&second) {
            std::cmp::Ordering::Greater => Self::Win(Seat::FIRST),
            std::cmp::Ordering::Equal => Self::Draw,
            std::cmp::Ordering::Less => Self::Win(Seat::SECOND),
        }
    }

    pub fn verdict(self, seat: Seat) -> Verdict {
        match self {
            Self::Win(winner) if winner == seat => Verdict::Win,
            Self::Win(_) => Verdict::Loss,
            Self::DrawWithout(loser) if loser == seat => Verdict::Loss,
            Self::Draw | Self::DrawWithout(_) => Verdict::Draw,
        }
    }
}
