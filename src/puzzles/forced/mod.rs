//! The puzzles of every game for two but Chomp and Nim, found in games between modest players.

mod appeal;
mod fingerprint;
mod games;
mod kind;
mod mining;
mod motif;
mod opening;
mod playout;
mod style;
#[cfg(test)]
mod tests;
mod typed;

pub(super) use games::GAMES;
pub use motif::{Line, Motif, Ply};
