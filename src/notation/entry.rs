//! One position of a file, with all that the file says about it.

use serde::{Deserialize, Serialize};

use super::{Dialect, checkers, chess};
use crate::rules::{AnyGame, RulesError};

/// What a file says. None of it has been checked against the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// Where it begins, counted from 1.
    pub line: usize,
    /// Why it cannot be used, if the reader could tell.
    pub fault: Option<String>,
    /// `None` for a whole game, which is played from the start.
    pub position: Option<String>,
    /// The moves that lead from there to the puzzle.
    pub lead_in: Vec<String>,
    /// The answer, with both sides' moves. It may stop at any point, or be missing.
    pub answer: Vec<String>,
    /// Other first moves that are given as right.
    pub alternatives: Vec<String>,
    /// Whether the answer would go on to the win, if there were one.
    pub is_played_out: bool,
    /// How many moves the winner is said to need.
    pub length: Option<usize>,
    pub rating: Option<u32>,
    pub credit: Credit,
}

/// The position of an entry in the game's own notation, which the rules may still refuse.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub position: String,
    /// What had to be mended or assumed.
    pub note: Option<String>,
}

impl Entry {
    pub fn start(&self, rules: &dyn AnyGame) -> Result<Start, RulesError> {
        if let Some(fault) = &self.fault {
            return Err(RulesError::position(fault));
        }
        let (position, mended) = match (&self.position, Dialect::of(rules.info())) {
            (None, _) => (rules.begin(None)?.notation(), None),
            (Some(text), Dialect::Chess) => chess::without_stale_castling(text),
            (Some(text), Dialect::Checkers) => (checkers::position(text)?, None),
            (Some(text), Dialect::Plain) => (text.clone(), None),
        };
        let note = mended.or_else(|| rules.assumed_turn(&position));
        if self.lead_in.is_empty() {
            return Ok(Start { position, note });
        }
        let mut record = rules.begin(Some(&position))?;
        (record.make_moves(&self.lead_in.join(" ")))
            .map_err(|cause| RulesError::position(cause.to_string()))?;
        Ok(Start {
            position: record.notation(),
            note,
        })
    }
}

/// Whose a puzzle is. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Credit {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub composer: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub source: String,
}

impl Credit {
    /// The most characters of each part that are kept.
    const LONGEST: usize = 100;

    /// Each part on one line, and cut short if it would crowd its puzzle out.
    pub fn new(title: &str, composer: &str, source: &str) -> Self {
        let [title, composer, source] = [title, composer, source].map(|text| {
            let words = text.split(|c: char| c.is_whitespace() || c.is_control());
            let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
            match line.chars().nth(Self::LONGEST) {
                Some(_) => line.chars().take(Self::LONGEST - 1).chain(['…']).collect(),
                None => line,
            }
        });
        Self {
            title,
            composer,
            source,
        }
    }

    pub fn parts(&self) -> [&str; 3] {
        [&self.title, &self.composer, &self.source].map(String::as_str)
    }
}
