//! The illustrated manuals.

mod challenge;
mod contents;
mod cover;
#[cfg(test)]
mod craft_tests;
mod design;
mod guide;
mod options;
mod paperback;
mod part;
#[cfg(test)]
mod puzzle_tests;
mod puzzles;
mod records;
mod spreads;
#[cfg(test)]
mod tests;
mod try_it;
mod volume;

pub use options::{Book, ManualOptions};
pub use paperback::manual_paperback;
pub use volume::manual;

// Puzzle books are set on the same pages.
pub(super) use contents::{ContentsLine, contents};
pub(super) use design::{PageDesign, chequers};
