//! "Move and win in N": puzzles found in plausible games between two modest players.

mod appeal;
mod fingerprint;
mod games;
mod generator;
mod playout;
mod style;
#[cfg(test)]
mod tests;
mod typed;

pub use games::{GAMES, solve};
pub use typed::Verdict;
