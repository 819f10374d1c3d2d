//! The public face of the library. Its types wrap the inner ones, which are thus free to change.

mod document;
mod error;
mod game;
mod layout;
mod pack;
mod request;
#[cfg(test)]
mod tests;

pub use document::Document;
pub use error::Error;
pub use game::Game;
pub use layout::Layout;
pub use pack::{Pack, PrintedPack, Puzzle};
pub use request::PackRequest;
