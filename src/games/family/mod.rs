//! Parts that several games share, so that each game's file can read like its rules.

mod action;
mod discs;
mod grid;
mod jumps;

pub use action::Action;
pub use discs::Discs;
pub use grid::Grid;
pub use jumps::{Jumps, Stop};
