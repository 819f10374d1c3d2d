//! Why a key works, and why another move does not. All of it is read from the rules.

mod duel;
mod ending;
mod home;
mod line;
mod temptation;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use line::{Line, Ply};

use crate::puzzles::Task;
use crate::rules::RulesError;

/// The idea behind a first move, with the moves and squares that show it, as a page names them.
///
/// A *threat* is a move that would win at once if the solver could move again. A puzzle has the
/// first motif of its task that fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Motif {
    /// In Go, three moves or more: each puts the same stones in atari, and each reply runs.
    Ladder { square: String },
    /// In Go: it gives no atari, and stands next to a liberty of the stone on `square`, which is
    /// caught later, without touching its group.
    Net { square: String },
    /// The opponent threatened to win with `threat`, and it takes that square.
    Block { threat: String },
    /// The first two replies both capture, and each takes more than the move before it did.
    DoubleSacrifice { reply: String, second: String },
    /// `reply` captures the piece that moved, which is worth more than it took.
    Sacrifice {
        reply: String,
        answer: String,
        /// Whether every legal reply does.
        is_forced: bool,
    },
    /// Every legal reply captures.
    ForcedCapture { reply: String, answer: String },
    /// It crowns a piece or promotes a pawn, or one of the solver's moves before the last does.
    Promotion { by: String, is_first: bool },
    /// No reply stops all of these threats, and each is needed.
    Fork { threats: Vec<String> },
    /// No reply stops this threat.
    Unstoppable { threat: String },
    /// It makes a threat, and the solver's last move but one is a fork.
    BuildUp {
        threat: String,
        by: String,
        threats: Vec<String>,
    },
    /// It makes a threat, which `reply` stops.
    Forcing {
        threat: String,
        reply: String,
        answer: String,
    },
    /// It gives check, and leaves `count` replies.
    Check { count: usize },
    /// It leaves one legal reply.
    OnlyReply { reply: String },
    /// It captures `count` pieces, which is two or more.
    Sweep { count: usize },
    /// It captures the piece on `square`.
    Capture { square: String },
    /// A win in two with no capture and no threat: the opponent loses only by having to move.
    Waiting { count: usize },
    /// A longer win with no capture and no threat. `next` is the solver's second move, and
    /// `then` the id of its motif.
    Quiet { next: String, then: &'static str },
    /// Any other first move.
    Direct {},

    /// The piece from `by` later hops over it, where it has landed.
    SteppingStone { square: String, by: String },
    /// The piece from `by` later lands on the square that it has left.
    MakeRoom { square: String, by: String },
    /// It hops over a piece that later moves away.
    HopFirst { square: String },
    /// It is a chain of `count` hops, two or more.
    Hops { count: usize },

    /// In Boxes: a box could be closed, but it leaves `count` for the opponent instead.
    GiveAway { count: usize },
    /// It closes `count` boxes.
    TakeBox { count: usize },
    /// It offers `count` boxes, although some line would offer none.
    Gift { count: usize },
    /// Every line offers boxes, and it offers `count`.
    OpenChain { count: usize },
    /// It closes no box and offers none.
    SafeLine {},

    /// In Reversi: it takes a corner.
    Corner {},
    /// The reply takes the corner on `square`.
    GiveCorner { square: String },
    /// After `by` the opponent has to pass.
    Pass { by: String },
    /// It turns `count` discs, where another move turns `most`.
    Fewer { count: usize, most: usize },
    /// It turns `count` discs, and no move turns more.
    Most { count: usize },
}

impl Motif {
    /// Its key in the words files.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Ladder { .. } => "ladder",
            Self::Net { .. } => "net",
            Self::Block { .. } => "block",
            Self::DoubleSacrifice { .. } => "double-sacrifice",
            Self::Sacrifice { .. } => "sacrifice",
            Self::ForcedCapture { .. } => "forced-capture",
            Self::Promotion { .. } => "promotion",
            Self::Fork { .. } => "fork",
            Self::Unstoppable { .. } => "unstoppable",
            Self::BuildUp { .. } => "build-up",
            Self::Forcing { .. } => "forcing",
            Self::Check { .. } => "check",
            Self::OnlyReply { .. } => "only-reply",
            Self::Sweep { .. } => "sweep",
            Self::Capture { .. } => "capture",
            Self::Waiting { .. } => "waiting",
            Self::Quiet { .. } => "quiet",
            Self::Direct {} => "direct",
            Self::SteppingStone { .. } => "stepping-stone",
            Self::MakeRoom { .. } => "make-room",
            Self::HopFirst { .. } => "hop-first",
            Self::Hops { .. } => "hops",
            Self::GiveAway { .. } => "give-away",
            Self::TakeBox { .. } => "take-box",
            Self::Gift { .. } => "gift",
            Self::OpenChain { .. } => "open-chain",
            Self::SafeLine {} => "safe-line",
            Self::Corner {} => "corner",
            Self::GiveCorner { .. } => "give-corner",
            Self::Pass { .. } => "pass",
            Self::Fewer { .. } => "fewer",
            Self::Most { .. } => "most",
        }
    }
}

impl Line<'_> {
    /// Looks no more than two moves to either side of the line, so it costs far less than a proof.
    pub fn motif(&self) -> Result<Motif, RulesError> {
        match self.task {
            Task::Win | Task::Capture => duel::motif(self),
            Task::Home => Ok(home::motif(self)),
            Task::Ending => ending::motif(self),
        }
    }
}
