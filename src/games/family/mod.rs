//! Parts that several games share, so that each game's file can read like its rules.

mod action;
mod discs;
mod grid;
mod groups;
mod jumps;
mod placing;
mod runs;

pub use action::Action;
pub use discs::Discs;
pub use grid::Grid;
pub use groups::group;
pub use jumps::{Jumps, Stop};
pub use placing::with_picks;
