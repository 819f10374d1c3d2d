//! Generating, grading and checking puzzles.

mod generator;
mod level;
mod random;

pub use generator::{Answers, Candidate, Generator, Impossible, Key, Reply, Supply, Wanted};
pub use level::{Level, MoveRange};
pub use random::{Random, stable_hash};
