//! Draws diagrams as frames: every board, piece and arrow that is printed comes from here.

mod arrow;
mod artist;
mod backgammon;
mod board;
mod coordinates;
mod emblems;
mod hatch;
mod markings;
mod marks;
mod pen;
mod pieces;
mod plan;
mod stack;
#[cfg(test)]
mod tests;
mod theme;
mod tokens;

pub use arrow::Arrow;
pub use artist::Artist;
pub use backgammon::{BAR, point_number};
pub use plan::View;
pub use theme::{Palette, Theme};
