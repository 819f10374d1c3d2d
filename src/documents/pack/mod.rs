//! Puzzle sheets, hints, keys and books.

mod book;
mod edition;
mod options;
mod sheets;
mod solution_sheet;
#[cfg(test)]
mod tests;
mod trial;

pub use edition::Edition;
pub use options::{KeyPlace, PackOptions, per_page, per_page_choices};
pub use solution_sheet::solution_sheet;
pub(super) use trial::stand_ins;
