//! The rules of each game, and the catalogue that lists them.

mod catalogue;
mod family;
mod options;
#[cfg(test)]
mod playouts;
mod taking;
#[cfg(test)]
pub mod testing;

pub mod alquerque;
pub mod backgammon;
pub mod boxes;
pub mod breakthrough;
pub mod chess;
pub mod chomp;
pub mod connect_four;
pub mod cross_step;
pub mod dara;
pub mod fanorona;
pub mod four_field_kono;
pub mod fox_and_geese;
pub mod go;
pub mod go_bang;
pub mod nim;
pub mod nine_mens_morris;
pub mod pachisi;
pub mod reversi;
pub mod roombas;
pub mod seega;

pub use catalogue::{CATALOGUE, Job, find, open, with_game};
pub use options::GameOptions;
pub use taking::{Stock, Taking};
