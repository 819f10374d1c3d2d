//! Parts that several games share, so that each game's file can read like its rules.

mod action;
mod arrangement;
mod boards;
mod discs;
mod grid;
mod groups;
mod in_a_row;
mod jumps;
mod man;
mod placing;
mod race;
mod runs;
mod stacks;

pub use action::Action;
pub use arrangement::{Arrangement, Token};
pub use boards::alquerque_board;
pub use discs::Discs;
pub use grid::Grid;
pub use groups::group;
pub use in_a_row::InARow;
pub use jumps::{Jumps, Stop};
pub use man::Man;
pub use placing::with_picks;
pub use race::{Journey, NO_SPOILING, Race, Racing};
pub use stacks::{Stack, Stacks};
