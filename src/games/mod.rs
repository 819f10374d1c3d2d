//! The rules of each game, and the catalogue that lists them.

mod catalogue;
pub mod family;
#[cfg(test)]
mod mistyped;
mod options;
#[cfg(test)]
mod playouts;
mod taking;
#[cfg(test)]
pub mod testing;

pub mod alquerque;
pub mod backgammon;
pub mod bashni;
pub mod boxes;
pub mod breakthrough;
pub mod byte;
pub mod cannon;
pub mod checkers;
pub mod checkers_go_moku;
pub mod checkers_halma;
pub mod chess;
pub mod chomp;
pub mod connect_four;
pub mod cross_step;
pub mod dara;
pub mod dipole;
pub mod fanorona;
pub mod four_field_kono;
pub mod fox_and_geese;
pub mod go;
pub mod go_bang;
pub mod halma;
pub mod hobbit_checkers;
pub mod lines_of_action;
pub mod network;
pub mod nim;
pub mod nine_mens_morris;
pub mod pachisi;
pub mod reversi;
pub mod roombas;
pub mod seega;
pub mod squava;
pub mod vault;

pub use catalogue::{CATALOGUE, GameVisitor, find, open, with_game};
pub use options::GameOptions;
pub use taking::{Stock, Taking};
