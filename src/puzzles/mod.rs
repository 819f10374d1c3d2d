//! Generating, grading and checking puzzles.

mod attempt;
mod check;
mod chomp;
mod class;
mod file;
mod forced;
mod game;
mod key;
mod kind;
mod level;
mod level_search;
mod nim;
mod pack;
mod progress;
mod random;
mod report;
mod request;
pub mod roombas;
mod seed;
mod select;
mod supply;
mod task;
mod typed;
mod variety;
mod verify;
mod winning_move;

pub use attempt::{Attempt, Standing};
pub use check::{FalseClaim, check_forced_win, check_route, safe_moves};
pub use class::{ClassError, ClassRequest};
pub use file::PACK_FILE_MEGABYTES;
pub use forced::rule_pictures;
pub use game::{KindId, PuzzleGame};
pub use key::{Answers, Key};
pub use level::{Level, MoveRange};
pub use pack::{MOST_PER_SHEET, Pack, Puzzle, Sheet};
pub use progress::{Progress, Stage, Watcher};
pub use random::Random;
pub use request::{GenerateError, PuzzleRequest};
pub use seed::Seed;
pub use supply::Wanted;
#[allow(unused_imports)]
pub use task::Task;
pub use typed::{Detail, Finding};
