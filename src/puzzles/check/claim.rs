//! The ways in which a puzzle can be wrong.

use thiserror::Error;

use crate::puzzles::level::Level;
use crate::rules::RulesError;

#[derive(Debug, Error, PartialEq)]
pub enum FalseClaim {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("the key has no moves")]
    NoSolution,
    #[error("move {number} of the key is not legal: {cause}")]
    IllegalMove { number: usize, cause: RulesError },
    #[error("the key does not solve it")]
    Unsolved,
    #[error("the key takes {claimed} moves, but {fewest} will do")]
    NotShortest { claimed: usize, fewest: usize },
    #[error("the number of shortest routes is {actual}, not {claimed}")]
    Routes { claimed: u64, actual: u64 },
    #[error("the key's move {0} does not force the win")]
    NotWinning(String),
    #[error("the winning first moves are {}, but the key lists {}", actual.join(" "), claimed.join(" "))]
    WinningMoves {
        claimed: Vec<String>,
        actual: Vec<String>,
    },
    #[error("the key meets {defence} with {answer}, which does not force the win")]
    Reply { defence: String, answer: String },
    #[error("the key meets {0} twice")]
    ReplyTwice(String),
    #[error("the key says to go second, but whoever goes first can win")]
    FirstWins,
    #[error("the key is for another kind of puzzle")]
    OtherKind,
    #[error("it is marked {claimed}, but its level is {actual}")]
    Level { claimed: Level, actual: Level },
    #[error("it is not a puzzle that Boardpress can grade")]
    Ungraded,
    #[error("it is puzzle {0} again")]
    Repeats(usize),
    #[error("it is too large for the checker to prove; later puzzles were not checked")]
    BeyondReach,
}
