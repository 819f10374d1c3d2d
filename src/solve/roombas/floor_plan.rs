//! The board as the search sees it. Squares are numbered `rank * 8 + file`.

use crate::games::roombas::{Deal, Slide};
use crate::rules::{Roomba, Square};

/// The squares that a bitboard holds, lowest first.
pub fn squares_in(mut squares: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (squares != 0).then(|| squares.trailing_zeros() as u8)?;
        squares &= squares - 1;
        Some(lowest)
    })
}

/// What stays put during a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FloorPlan {
    /// One bit for each square.
    pub walls: u64,
    pub goal: u8,
}

/// The squares of the runner and then the two helpers.
pub type Placing = [u8; 3];

/// The runner's place in a [`Placing`].
pub const RUNNER: usize = 0;

/// One slide, with the squares where it starts and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    roomba: u8,
    pub from: u8,
    pub to: u8,
}

impl Leg {
    /// The sliding roomba's place in a [`Placing`].
    pub fn roomba(self) -> usize {
        usize::from(self.roomba)
    }

    pub fn applied_to(self, mut placing: Placing) -> Placing {
        placing[self.roomba()] = self.to;
        placing
    }

    pub fn slide(self) -> Slide {
        let (from, to) = (square(self.from), square(self.to));
        Slide {
            roomba: Roomba::ALL[self.roomba()],
            direction: from.direction_to(to).expect("a leg runs along a line"),
            from,
            to,
        }
    }
}

fn square(number: u8) -> Square {
    Square::new(number % 8, number / 8)
}

fn number(square: Square) -> u8 {
    square.rank * 8 + square.file
}

const FIRST_FILE: u64 = 0x0101_0101_0101_0101;
const FIRST_RANK: u64 = 0xff;

impl FloorPlan {
    /// Parts a deal into what stays put and what moves.
    pub fn split(deal: &Deal) -> (Self, Placing) {
        let (walls, goal) = (deal.walls, number(deal.goal));
        (Self { walls, goal }, deal.roombas.map(number))
    }

    pub fn wall_squares(self) -> impl Iterator<Item = u8> {
        squares_in(self.walls)
    }

    pub fn deal(self, placing: Placing) -> Deal {
        Deal {
            walls: self.walls,
            goal: square(self.goal),
            roombas: placing.map(square),
        }
    }

    /// The four slides of one roomba. One that is blocked at once ends where it starts.
    pub(super) fn legs(self, placing: Placing, roomba: usize) -> [Leg; 4] {
        let taken = self.walls | 1 << placing[0] | 1 << placing[1] | 1 << placing[2];
        let from = placing[roomba];
        let (file, rank) = (from % 8, from / 8);
        let (column, row) = (FIRST_FILE << file, FIRST_RANK << (rank * 8));
        let (higher, lower) = (taken & !1 << from, taken & ((1 << from) - 1));
        let first = |squares: u64| (squares != 0).then(|| squares.trailing_zeros() as u8);
        let last = |squares: u64| squares.checked_ilog2().map(|square| square as u8);
        let stops = [
            first(higher & column).map_or(56 + file, |square| square - 8),
            last(lower & column).map_or(file, |square| square + 8),
            first(higher & row).map_or(rank * 8 + 7, |square| square - 1),
            last(lower & row).map_or(rank * 8, |square| square + 1),
        ];
        let roomba = roomba as u8;
        stops.map(|to| Leg { roomba, from, to })
    }
}
