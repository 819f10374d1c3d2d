//! Puzzle sheets, hints, keys and books.

mod answers;
mod book;
mod card;
mod edition;
mod forced;
mod grid;
mod heading;
mod lists;
mod options;
mod presenter;
mod printer;
mod roombas;
mod sheets;
mod solution_sheet;
mod strip;
mod taking;
#[cfg(test)]
mod tests;
mod trim;
mod working_space;

pub use card::CardStyle;
pub use edition::Edition;
pub use heading::level_name;
pub use options::{KeyPlace, PackOptions, per_page};
pub use presenter::{MoveCounts, Panels};
pub use printer::{Noted, Printer};
pub use roombas::Storyboard;
pub use sheets::SheetPlan;
pub use solution_sheet::solution_sheet;
pub use working_space::working_space;
