//! What a user gives to get the same puzzles, or the same draw, again.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;
use unicode_normalization::UnicodeNormalization;

use super::random::Random;
use crate::fingerprint::Fingerprint;

/// In characters.
const LONGEST: usize = 40;
/// Nouns that are harmless in any pair.
const WORDS: &str = include_str!("seed-words.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seed {
    /// Keeps its puzzles in every release.
    Number(u64),
    /// Any other text, tidied. It gets this release's best puzzles.
    Words(String),
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum SeedError {
    #[error("give some words, such as maple-otter, or a whole number")]
    Empty,
    #[error("give at most {LONGEST} characters")]
    TooLong,
    #[error("give a whole number below 2^64, or some words")]
    TooLarge,
}

impl Seed {
    /// Two different words, chosen by any `fresh` number.
    pub fn drawn(fresh: u64) -> Self {
        let mut words = Vec::from_iter(WORDS.split_whitespace());
        Random::new(fresh, "seed", 0).shuffle(&mut words);
        Self::Words(words[..2].join("-"))
    }

    /// What the random streams start from.
    pub fn number(&self) -> u64 {
        match self {
            Self::Number(number) => *number,
            Self::Words(words) => Fingerprint::of([words]),
        }
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Words(words) => words.fmt(f),
        }
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    /// A seed is copied from a sheet or said aloud, so capitals and what parts its words do not count.
    fn from_str(text: &str) -> Result<Self, SeedError> {
        let is_invisible = |c: &char| {
            matches!(
                c,
                '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
            )
        };
        let parts_words = |c: char| {
            c.is_whitespace() || c.is_control() || matches!(c, '_' | '\u{2010}'..='\u{2015}')
        };
        let plain: String = text.nfkc().filter(|c| !is_invisible(c)).collect();
        let plain = plain.trim().to_lowercase().replace(parts_words, "-");
        let mut characters = Vec::from_iter(plain.chars());
        characters.dedup_by(|a, b| (*a, *b) == ('-', '-'));
        let words = String::from_iter(&characters);
        match words.parse() {
            Ok(number) => Ok(Self::Number(number)),
            _ if words.is_empty() => Err(SeedError::Empty),
            _ if characters.iter().all(char::is_ascii_digit) => Err(SeedError::TooLarge),
            _ if characters.len() > LONGEST => Err(SeedError::TooLong),
            _ => Ok(Self::Words(words)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn words(text: &str) -> Result<Seed, SeedError> {
        Ok(Seed::Words(text.to_owned()))
    }

    #[test]
    fn a_seed_is_the_same_however_it_is_typed() {
        for text in [
            "Maple Otter",
            " maple_otter\r\n",
            "MAPLE – OTTER",
            "\u{feff}maple\u{a0}otter",
        ] {
            assert_eq!(text.parse(), words("maple-otter"), "{text}");
        }
        assert_eq!("Zoe\u{308} 5B".parse(), words("zoë-5b"));
    }

    #[test]
    fn only_a_whole_number_is_a_number() {
        for text in ["42", " 042 ", "+42", "４２"] {
            assert_eq!(text.parse(), Ok(Seed::Number(42)), "{text}");
        }
        for text in ["-42", "4.2", "2026-12-25", "?"] {
            assert_eq!(text.parse(), words(text));
        }
    }

    #[test]
    fn limits_are_named() {
        let refusal = |text: &str| text.parse::<Seed>().err();
        assert_eq!(refusal(" "), Some(SeedError::Empty));
        assert_eq!(refusal("18446744073709551616"), Some(SeedError::TooLarge));
        assert_eq!(refusal(&"é".repeat(40)), None);
        assert_eq!(refusal(&"é".repeat(41)), Some(SeedError::TooLong));
    }

    #[test]
    fn drawn_seeds_are_many_and_read_back_as_they_are_printed() {
        let all = Vec::from_iter(WORDS.split_whitespace());
        assert_eq!(HashSet::<&&str>::from_iter(&all).len(), all.len());
        assert!(all.len() * (all.len() - 1) > 200_000);
        let drawn = Vec::from_iter((0..100).map(Seed::drawn));
        assert!(
            drawn
                .iter()
                .all(|seed| seed.to_string().parse().as_ref() == Ok(seed))
        );
        assert!(HashSet::<u64>::from_iter(drawn.iter().map(Seed::number)).len() > 97);
    }
}
