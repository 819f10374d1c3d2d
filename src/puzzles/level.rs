//! How hard a puzzle is, and how long.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

/// The five grades that every kind of puzzle shares. Each kind has its own grounds for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
pub enum Level {
    /// For a first try.
    Beginner,
    /// One idea is enough.
    Easy,
    /// Takes some planning.
    Medium,
    /// For practised solvers.
    Hard,
    /// The hardest that are made.
    Expert,
}

impl Level {
    /// From easiest to hardest.
    pub(crate) const ALL: [Self; 5] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
    ];

    /// The name used in flags, pack files and templates.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// 1 for beginner up to 5 for expert.
    pub(crate) fn rank(self) -> usize {
        self as usize + 1
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("{0:?} is not a level; use beginner, easy, medium, hard or expert")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownLevel(text.trim().to_owned()))
    }
}

/// The lengths of solution wanted, written `7` or `5..9` with both ends included. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRange {
    fewest: usize,
    most: usize,
}

impl MoveRange {
    /// Far beyond the longest puzzle known in any of the games.
    const LIMIT: usize = 999;

    pub fn new(fewest: usize, most: usize) -> Result<Self, MoveRangeError> {
        if fewest > most {
            Err(MoveRangeError::Backwards { fewest, most })
        } else if fewest == 0 || most > Self::LIMIT {
            Err(MoveRangeError::OutOfBounds)
        } else {
            Ok(Self { fewest, most })
        }
    }

    pub fn range(self) -> RangeInclusive<usize> {
        self.fewest..=self.most
    }
}

impl fmt::Display for MoveRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.fewest == self.most {
            write!(f, "{}", self.fewest)
        } else {
            write!(f, "{}..{}", self.fewest, self.most)
        }
    }
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum MoveRangeError {
    #[error("write a number of moves, such as 7, or a range, such as 5..9")]
    Malformed,
    #[error("the range runs backwards; write {most}..{fewest}")]
    Backwards { fewest: usize, most: usize },
    #[error("a number of moves must be from 1 to {}", MoveRange::LIMIT)]
    OutOfBounds,
}

impl FromStr for MoveRange {
    type Err = MoveRangeError;

    fn from_str(text: &str) -> Result<Self, MoveRangeError> {
        let (fewest, most) = ["..=", "..", "-", "–"]
            .into_iter()
            .find_map(|separator| text.split_once(separator))
            .unwrap_or((text, text));
        let number = |text: &str| text.trim().parse().map_err(|_| MoveRangeError::Malformed);
        Self::new(number(fewest)?, number(most)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_read_in_any_case() {
        assert_eq!(" Hard ".parse(), Ok(Level::Hard));
        assert!("tricky".parse::<Level>().is_err());
    }

    #[test]
    fn ranges_include_both_ends() {
        for text in ["5..9", "5..=9", " 5 - 9 "] {
            assert_eq!(text.parse().map(MoveRange::range), Ok(5..=9));
        }
        assert_eq!("7".parse().map(MoveRange::range), Ok(7..=7));
    }

    #[test]
    fn impossible_ranges_are_refused() {
        let error = |text: &str| text.parse::<MoveRange>().unwrap_err();
        assert_eq!(
            error("9..5"),
            MoveRangeError::Backwards { fewest: 9, most: 5 }
        );
        assert_eq!(error("0"), MoveRangeError::OutOfBounds);
        assert_eq!(error("5.."), MoveRangeError::Malformed);
    }
}
