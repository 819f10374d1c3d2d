//! What Chomp and Nim share: nobody owns the pieces, and each move takes some away.

use std::fmt::{Debug, Display};
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use crate::rules::{
    BoardSize, Diagram, Equipment, Move, Piece, Position, RulesError, Seat, Side, Square, Surface,
    Topology, excerpt,
};

/// What is left on the table, whoever is to move.
pub trait Stock:
    Copy + Ord + Hash + Debug + Display + FromStr<Err = RulesError> + Send + Sync
{
    type Take: Move + Copy + Display;

    const SURFACE: Surface;

    /// Every legal move.
    fn takes(&self) -> impl Iterator<Item = Self::Take>;

    fn after(&self, take: Self::Take) -> Self;

    /// How many pieces there are.
    fn count(&self) -> usize;

    /// The smallest board that holds it.
    fn extent(&self) -> BoardSize;

    fn pieces(&self) -> impl Iterator<Item = (Square, Piece)>;

    /// Its picture on a board of `size`, which must hold it.
    fn diagram_within(&self, size: BoardSize) -> Diagram {
        Diagram::new(&Topology::grid(size, Self::SURFACE, &[]), self.pieces())
    }

    fn diagram(&self) -> Diagram {
        self.diagram_within(self.extent())
    }

    /// The board for a game that starts like this, and the loose pieces that it needs.
    fn equipment(&self, pieces: Vec<(Piece, usize)>) -> Equipment {
        Equipment {
            board: self.diagram().board,
            sides: vec![Side::First, Side::Second],
            pieces,
        }
    }
}

/// A stock and whose turn it is, written `4,4,1` or `4,4,1 turn=second`.
#[derive(Debug, Clone, Copy)]
pub struct Taking<S> {
    pub stock: S,
    pub mover: Seat,
    /// The extent when play began, so that pictures keep their frame. No part of the position.
    frame: BoardSize,
}

impl<S: Stock> Taking<S> {
    pub fn new(stock: S) -> Self {
        Self {
            stock,
            mover: Seat::FIRST,
            frame: stock.extent(),
        }
    }

    pub fn after(&self, take: S::Take) -> Self {
        Self {
            stock: self.stock.after(take),
            mover: self.mover.opponent(),
            frame: self.frame,
        }
    }
}

impl<S: Stock> PartialEq for Taking<S> {
    fn eq(&self, other: &Self) -> bool {
        (self.stock, self.mover) == (other.stock, other.mover)
    }
}

impl<S: Stock> Eq for Taking<S> {}

impl<S: Stock> Hash for Taking<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.stock, self.mover).hash(state);
    }
}

impl<S: Stock> Position for Taking<S> {
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let text = text.to_lowercase();
        let turn = (text.split_once('='))
            .and_then(|(start, side)| Some((start.trim_end().strip_suffix("turn")?, side)));
        let (stock, mover) = match turn {
            Some((stock, side)) => (stock, equipment.seat(side.trim())?),
            None => (text.as_str(), Seat::FIRST),
        };
        Ok(Self {
            mover,
            ..Self::new(stock.parse()?)
        })
    }

    fn write(&self, equipment: &Equipment) -> String {
        match self.mover {
            Seat::FIRST => self.stock.to_string(),
            mover => format!("{} turn={}", self.stock, equipment.side(mover)),
        }
    }

    fn diagram(&self, _: &Equipment) -> Diagram {
        self.stock.diagram_within(self.frame)
    }
}

/// How a stock's list of numbers is described in messages, and its limits.
pub(super) struct NumberList {
    /// What one number stands for, such as `row`.
    pub item: &'static str,
    pub example: &'static str,
    pub longest: usize,
    pub largest: u8,
}

impl NumberList {
    /// Reads numbers separated by commas or spaces.
    pub fn read(&self, text: &str) -> Result<Vec<u8>, RulesError> {
        let Self {
            item,
            example,
            longest,
            largest,
        } = *self;
        let words: Vec<_> = match text.contains(',') {
            true => text.split(',').map(str::trim).collect(),
            false => text.split_whitespace().collect(),
        };
        if words.is_empty() {
            return Err(RulesError::position(format!(
                "it is empty: write {example}"
            )));
        }
        if words.len() > longest {
            let count = words.len();
            return Err(RulesError::position(format!(
                "it has {count} {item}s and the limit is {longest}"
            )));
        }
        let number = |(place, word): (usize, &str)| {
            word.parse::<u8>().ok().filter(|&number| number <= largest).ok_or_else(|| {
                RulesError::position(format!(
                    "{item} {place} is '{}', not a whole number up to {largest}: write {example}",
                    excerpt(word)
                ))
            })
        };
        (1..).zip(words).map(number).collect()
    }
}

pub(super) fn write_numbers(numbers: &[u8]) -> String {
    let words: Vec<_> = numbers.iter().map(u8::to_string).collect();
    words.join(",")
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    #[test]
    fn spaces_may_stand_beside_the_equals_sign() {
        Case::of("nim")
            .at("3, 4 Turn = second")
            .assert_turn("second");
        Case::of("chomp")
            .at("4x3 turn =second")
            .assert_turn("second");
    }
}
