//! The rules of each game, and the catalogue that lists them.

mod catalogue;
mod family;
mod options;
#[cfg(test)]
mod playouts;
#[cfg(test)]
pub mod testing;

pub mod breakthrough;
pub mod roombas;

pub use catalogue::{CATALOGUE, Job, find, open, with_game};
pub use options::GameOptions;
