//! What a puzzle in a game for two asks of its solver.
//!
//! A task other than winning is a game laid over the real one, which is over once the task is done.
//! So one search and one checker serve them all.

mod first_capture;
mod solitaire;
#[cfg(test)]
mod tests;

pub use first_capture::FirstCapture;
pub use solitaire::Solitaire;

use super::key::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Win the game in so many moves.
    Win,
    /// Be the first to capture, in so many moves: a win in [`FirstCapture`].
    Capture,
    /// Get every piece home in the fewest moves: a win in [`Solitaire`].
    Home,
    /// Win on points, however long it takes.
    Ending,
}

impl Task {
    /// A puzzle's length: the solver's own moves, or in an ending all the moves that are left.
    pub fn moves(self, key: &Key) -> usize {
        match self {
            Self::Win | Self::Capture => key.winners_moves(),
            Self::Home | Self::Ending => key.solution.len(),
        }
    }
}
