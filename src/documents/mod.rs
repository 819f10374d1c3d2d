//! Everything that Boardpress prints. Each document only arranges parts from the modules below it.

mod board;
mod cards;
mod certificate;
mod class;
mod diagram;
mod lesson;
mod livery;
mod manual;
pub mod pack;
pub mod paperback;
mod rule_sheet;
mod set;
mod slides;
mod stations;
#[cfg(test)]
mod tests;
mod tournament;
mod two_up;

pub use board::{BoardOptions, board};
pub use cards::reference_cards;
pub use certificate::{CertificateOptions, certificates};
pub use class::{ClassOptions, class_set, term_overview};
pub use diagram::{DiagramOptions, DiagramSubject, diagram};
pub use lesson::{Lesson, LessonOptions};
pub use manual::{ManualOptions, manual, manual_paperback};
pub use rule_sheet::rule_sheet;
pub use set::{GameSet, SetOptions, SetPart};
pub use slides::{lesson_slides, rule_slides};
pub use stations::Stations;
pub use tournament::{TournamentOptions, tournament};
