//! Running matter: a strip of frames, and the choice of where it breaks into pages.

mod breaks;
mod margins;
mod outline;
mod strip;
#[cfg(test)]
mod tests;

pub use breaks::{Column, Heights, TooTall};
pub use margins::Margins;
pub use outline::{OutlineEntry, PageNumbers, bookmarks};
pub use strip::Flow;
