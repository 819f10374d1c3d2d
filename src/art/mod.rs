//! Draws diagrams as frames.

mod theme;

pub use theme::{Palette, Theme};
