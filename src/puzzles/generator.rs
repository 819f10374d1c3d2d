//! What each kind of puzzle provides. Counts, seeds, threads, duplicates, order and the final
//! proof are the same for every kind and are written once, above this interface.

use thiserror::Error;

use super::level::{Level, MoveRange};
use super::random::Random;
use crate::rules::{RulesError, Settings};

/// The puzzles of one game, in one variant. Making a generator must be cheap.
pub trait Generator: Sync {
    /// The puzzles of `level` that meet `wanted`. `random` is for ordering a listed supply.
    ///
    /// A level that `wanted` rules out has [`Supply::none`]. The error is for a wish that no level
    /// can meet.
    fn supply(
        &self,
        level: Level,
        wanted: Wanted,
        random: Random,
    ) -> Result<Supply<'_>, Impossible>;

    /// Text that two positions share exactly when they are the same puzzle, turned, mirrored or
    /// relabelled. `None` if `position` is not one of this game's.
    fn fingerprint(&self, position: &str) -> Option<String>;

    /// The level that a puzzle deserves, asked once the plain checker has proved its key.
    /// `None` if it cannot be read.
    fn grade(&self, position: &str, key: &Key) -> Option<Level>;
}

/// Sets up the generator of one game.
pub type MakeGenerator = fn(&Settings) -> Result<Box<dyn Generator>, RulesError>;

/// What every puzzle of a request must be like.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    /// The solver's own moves in the solution.
    pub moves: Option<MoveRange>,
    /// Whether a puzzle may have more than one right answer.
    pub any_solutions: bool,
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
    Dealt(Box<Deal<'a>>),
}

type Deal<'a> = dyn Fn(usize, &mut Random) -> Option<Candidate> + Send + Sync + 'a;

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
}

/// Everything that is claimed about a puzzle's answer. The plain checker proves all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// The main line. In a two-player game it starts with a winning move and has both sides' moves.
    pub solution: Vec<String>,
    pub answers: Answers,
    /// How to meet the opponent's replies to the first move, the most testing first.
    pub replies: Vec<Reply>,
}

impl Key {
    /// How many moves of a two-player main line are the winner's.
    pub fn winners_moves(&self) -> usize {
        self.solution.len().div_ceil(2)
    }
}

/// How many right answers a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answers {
    /// The number of different shortest routes, in Roombas.
    Routes(u64),
    /// Every first move that wins, in a two-player game.
    WinningMoves(Vec<String>),
}

impl Answers {
    pub fn count(&self) -> u64 {
        match self {
            Self::Routes(routes) => *routes,
            Self::WinningMoves(moves) => moves.len() as u64,
        }
    }
}

/// One of the opponent's moves, and a move that then keeps the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub defence: String,
    pub answer: String,
}
