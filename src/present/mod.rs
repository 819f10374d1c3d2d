//! How each kind of puzzle is shown: its card, its hint, its key and its rules in brief.

mod answers;
mod card;
mod card_plan;
mod credit;
mod forced;
mod grid;
mod heading;
mod heaps;
mod lists;
mod presenter;
mod printer;
mod roombas;
mod section;
mod sheets;
mod small_key;
mod spare;
mod strip;
mod taking;

pub use card::{CardStyle, card_places};
pub use card_plan::CardPlan;
pub use credit::credited;
pub use grid::PER_PAGE;
pub use heading::{level_dots, level_name};
pub use heaps::{BundleTable, counted};
pub use lists::{KeyStyle, Listing};
pub use presenter::{MoveCounts, Step};
pub use printer::{Printer, PuzzleWithNote};
pub use roombas::Storyboard;
pub use section::Section;
pub use sheets::{MOST_BY_DEFAULT, PerPage, SheetPlan};
