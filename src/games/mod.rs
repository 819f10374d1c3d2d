//! The rules of each game, and the catalogue that lists them.

mod catalogue;
mod family;
mod options;
#[cfg(test)]
mod playouts;
mod taking;
#[cfg(test)]
pub mod testing;

pub mod breakthrough;
pub mod chomp;
pub mod nim;
pub mod roombas;

pub use catalogue::{CATALOGUE, Job, find, open, with_game};
pub use options::GameOptions;
pub use taking::{Stock, Taking};
