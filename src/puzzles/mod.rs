//! Generating, grading and checking puzzles.

mod analysis;
mod check;
mod chomp;
mod class;
mod file;
mod forced;
mod generator;
mod kind;
mod level;
mod nim;
mod pack;
mod progress;
mod random;
mod request;
pub mod roombas;
mod select;
mod shelf;
mod verify;
mod winning_move;

pub use analysis::{Detail, Finding};
pub use check::{FalseClaim, check_key, safe_moves};
pub use class::{ClassError, ClassRequest};
pub use file::PACK_FILE_MEGABYTES;
pub use generator::{Answers, Key, Wanted};
pub use kind::{Kind, PuzzleGame};
pub use level::{Level, MoveRange};
pub use pack::{MOST_PER_SHEET, Pack, Puzzle, Sheet};
pub use progress::{Progress, Stage, Watcher};
pub use random::Random;
pub use request::{GenerateError, Request};
