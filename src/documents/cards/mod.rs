//! Cards printed on both sides: a game's rules to keep by the board, and puzzles with their answers.

mod deck;
mod reference;
mod stock;
#[cfg(test)]
mod tests;

pub(super) use self::deck::deck;
pub(super) use self::reference::references;
pub(super) use self::stock::Cards;
use crate::page::{Document, Duplex};
use crate::press::{DocumentError, Press};
use crate::rules::Info;

/// A reference card for each game. A sheet that has room for all of them again is filled with copies.
pub fn reference_cards(press: &Press, games: &[&'static Info]) -> Result<Document, DocumentError> {
    let mut cards = references(press, games)?;
    cards.fill_sheet();
    Ok(Document {
        duplex: Some(Duplex::LongEdge),
        ..press.document(press.title(press.word("cards.title")), cards.pages())?
    })
}
