//! "Move and win in N": puzzles found in plausible games between two modest players.

mod appeal;
mod fingerprint;
mod games;
mod kind;
mod playout;
mod style;
#[cfg(test)]
mod tests;
mod typed;

pub(super) use games::GAMES;
pub use games::rule_pictures;
