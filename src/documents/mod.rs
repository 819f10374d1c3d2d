//! Everything that Boardpress prints. Each document only arranges parts from the modules below it.

mod board;
mod class;
mod diagram;
mod lesson;
mod manual;
pub mod pack;
pub mod paperback;
mod rule_sheet;
#[cfg(test)]
mod tests;
mod tournament;

pub use board::{BoardOptions, board};
pub use class::{ClassOptions, class_set};
pub use diagram::{DiagramOptions, DiagramSubject, diagram};
pub use lesson::{Lesson, LessonOptions};
pub use manual::{ManualOptions, manual};
pub use rule_sheet::rule_sheet;
pub use tournament::{TournamentOptions, tournament};
