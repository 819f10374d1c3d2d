//! Positions and moves as people and other programs write them: FEN, EPD, PGN, PDN, tables such as
//! Lichess's, and each game's own notation, one position a line.
//!
//! The crates that read PGN are under the GPL or are built on one that is, and none reads PDN, so
//! one small reader here serves both.

mod checkers;
mod chess;
mod entry;
mod filter;
mod movetext;
mod reader;
mod table;
mod tagged;
#[cfg(test)]
mod tests;

pub use entry::{Credit, Entry, Start};
pub use filter::{Filter, Ratings};
pub use movetext::moves;
pub use reader::{Reader, typed};

use crate::games::checkers::Checkers;
use crate::games::chess::Chess;
use crate::rules::{Game, Info};

/// Which notations a game has besides its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Dialect {
    Chess,
    Checkers,
    Plain,
}

impl Dialect {
    fn of(game: &Info) -> Self {
        if game.id == Chess::INFO.id {
            Self::Chess
        } else if game.id == Checkers::INFO.id {
            Self::Checkers
        } else {
            Self::Plain
        }
    }
}
