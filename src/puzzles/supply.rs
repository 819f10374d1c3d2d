//! What is wanted of puzzles, and how a kind offers them.

use thiserror::Error;

use super::key::Key;
use super::level::MoveRange;
use super::random::Random;

/// What every puzzle of a request must be like.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wanted {
    /// The solver's own moves in the solution.
    pub moves: Option<MoveRange>,
    /// Whether a puzzle may have more than one right answer.
    pub any_solutions: bool,
    /// Whether the seed has been promised its puzzles, so that a kind must offer just what the first
    /// release did. The search sets this itself.
    pub frozen: bool,
}

/// Why a generator cannot meet a request at all, and what to ask for instead.
#[derive(Debug, Error)]
#[error("{0}")]
pub struct Impossible(pub String);

/// Where the puzzles of one level come from. Duplicates are dropped later.
pub enum Supply<'a> {
    /// Every puzzle there is, in the order in which to use them.
    Listed(Box<dyn Iterator<Item = Candidate> + Send + 'a>),
    /// As many as are wanted, made in parallel.
    Dealt(Box<Dealer<'a>>),
}

type Dealer<'a> = dyn Fn(usize, &mut Random) -> Vec<Candidate> + Send + Sync + 'a;

impl<'a> Supply<'a> {
    pub fn none() -> Self {
        Self::listed(std::iter::empty())
    }

    /// Only as many as are needed are taken, so `candidates` may do its work lazily.
    pub fn listed(candidates: impl Iterator<Item = Candidate> + Send + 'a) -> Self {
        Self::Listed(Box::new(candidates))
    }

    /// `deal` gets the attempt's number, counted from 0, and that attempt's own stream; its result
    /// must depend on nothing else. The number lets it take lengths or themes in turn.
    ///
    /// An attempt searches within a node budget under which it usually succeeds, and gives `None`
    /// when that is spent. After a few dozen failures in a row the level is given up.
    pub fn dealt(
        deal: impl Fn(usize, &mut Random) -> Option<Candidate> + Send + Sync + 'a,
    ) -> Self {
        Self::dealt_several(move |attempt, random| Vec::from_iter(deal(attempt, random)))
    }

    /// As [`Supply::dealt`], where one attempt may find several puzzles, the best first.
    pub fn dealt_several(
        deal: impl Fn(usize, &mut Random) -> Vec<Candidate> + Send + Sync + 'a,
    ) -> Self {
        Self::Dealt(Box::new(deal))
    }
}

/// A puzzle as a generator offers it, not yet proved. Positions and moves are in the game's notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub position: String,
    pub key: Key,
    /// Orders the puzzles of one level, lowest first.
    pub difficulty: u32,
    pub traits: Traits,
}

/// What, beside its answer, makes a puzzle feel like another. A pack is spread over these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// A short id for what the solution turns on, such as a motif. Empty if it has no name.
    pub idea: &'static str,
    /// The same number for puzzles that look alike, such as those on one set of walls.
    pub layout: Option<u64>,
    /// For a question with only a few answers: puzzles near each other should differ in this too.
    pub choice: Option<u64>,
    /// Whether the first thing that anyone would try solves it. Such a puzzle is a last resort.
    pub is_obvious: bool,
}
