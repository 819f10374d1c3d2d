//! A pack as the interior of a print-on-demand book.

mod chapters;
mod front;
mod how_to_play;
mod interior;
mod page;
#[cfg(test)]
mod tests;

pub use interior::book;
