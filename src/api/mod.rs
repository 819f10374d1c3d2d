//! Short ways to the commonest things: a game, a pack and their pages. They wrap `make`'s steps.

mod document;
mod game;
mod layout;
mod pack;
mod request;
#[cfg(test)]
mod tests;

pub use document::Document;
pub use game::Game;
pub use layout::Layout;
pub use pack::{Pack, PrintedPack, Puzzle};
pub use request::PackRequest;
