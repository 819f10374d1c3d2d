//! A pack as the interior of a print-on-demand book.

mod anchors;
mod chapters;
mod front;
mod how_to_play;
mod interior;

#[cfg(test)]
mod tests;

pub use interior::{book, check_length, length};
