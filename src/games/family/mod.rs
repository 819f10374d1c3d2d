//! Parts that several games share, so that each game's file can read like its rules.

mod action;
mod boards;
mod discs;
mod grid;
mod groups;
mod in_a_row;
mod jumps;
mod placing;
mod runs;

pub use action::Action;
pub use boards::alquerque_board;
pub use discs::Discs;
pub use grid::Grid;
pub use groups::group;
pub use in_a_row::InARow;
pub use jumps::{Jumps, Stop};
pub use placing::with_picks;
