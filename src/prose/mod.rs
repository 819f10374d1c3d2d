//! From a Markdown template to a flow: [`Prose::read`], then [`ProseLayout::flow`].

mod abridge;
mod aside;
mod beside;
mod block;
mod chapter;
mod coordinates;
mod figure;
mod gallery;
mod layout;
mod picture;
mod puzzle;
mod read;
mod scene;
#[cfg(test)]
mod tests;

pub use abridge::{abridgements, without};
pub use beside::{stacked, with_large_setup};
pub use block::{Aside, Block, Prose};
pub use chapter::{Chapter, HORIZONS, horizon_dots, horizon_name, players, time};
pub use figure::{Figure, FigureContent, move_marks, window};
pub use layout::ProseLayout;
pub use picture::picture_addresses;
pub use puzzle::{ProvedPuzzle, PuzzleCall};
pub use read::{Sources, Tutor};
pub use scene::Scene;
