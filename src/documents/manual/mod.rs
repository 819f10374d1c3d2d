//! The illustrated manuals.

mod challenge;
mod contents;
mod cover;
mod design;
mod guide;
mod options;
mod part;
#[cfg(test)]
mod puzzle_tests;
mod puzzles;
mod records;
#[cfg(test)]
mod tests;
mod try_it;
mod volume;

pub use options::ManualOptions;
pub use volume::manual;

// Puzzle books are set on the same pages.
pub(super) use contents::{ContentsLine, contents};
pub(super) use design::{PageDesign, chequers};
