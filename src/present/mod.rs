//! How each kind of puzzle is shown: its card, its hint, its key and its rules in brief.

mod answers;
mod card;
mod forced;
mod grid;
mod heading;
mod heaps;
mod lists;
mod presenter;
mod printer;
mod roombas;
mod sheets;
mod strip;
mod taking;

pub use card::CardStyle;
pub use grid::{CardGrid, PER_PAGE};
pub use heading::{level_dots, level_name};
pub use heaps::{BundleTable, counted};
pub use lists::Listing;
pub use presenter::MoveCounts;
pub use printer::{Printer, PuzzleWithNote, Runs};
pub use roombas::Storyboard;
pub use sheets::{MOST_BY_DEFAULT, PerPage, SheetPlan};
