//! A game's rules, board and rule sheet.

use std::fmt;

use super::document::Document;
use super::layout::Layout;
use crate::documents::{self, BoardOptions};
use crate::games;
use crate::make::Error;
use crate::rules::{AnyGame, Settings};

/// One game of the catalogue, at its usual size and for its fewest players.
pub struct Game {
    rules: Box<dyn AnyGame>,
    settings: Settings,
}

impl Game {
    /// The id of every game.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        games::CATALOGUE.iter().map(|info| info.id)
    }

    /// The game with this id, name or alias, played with these variants.
    pub fn new(name: &str, variants: &[&str]) -> Result<Self, Error> {
        let info = games::find(name)?;
        let settings = info.settings(variants, None, None)?;
        Ok(Self {
            rules: games::open(info, &settings)?,
            settings,
        })
    }

    /// The starting position, in the game's notation.
    pub fn start(&self) -> String {
        self.rules
            .begin(None)
            .expect("only a typed position can be refused")
            .notation()
    }

    /// Every legal move in a position; none once the game is over.
    pub fn legal_moves(&self, position: &str) -> Result<Vec<String>, Error> {
        let record = self.rules.begin(Some(position))?;
        Ok(record.move_names())
    }

    /// The position after some moves, which are separated by spaces and must be legal.
    ///
    /// A position holds no history, so rules about repetition see only the moves of one call.
    pub fn play(&self, position: &str, moves: &str) -> Result<String, Error> {
        let mut record = self.rules.begin(Some(position))?;
        record.make_moves(moves)?;
        Ok(record.notation())
    }

    /// The largest board that fits one sheet.
    pub fn board(&self, layout: &Layout) -> Result<Document, Error> {
        let press = layout.press(None)?;
        let board = documents::board(
            &press,
            &*self.rules,
            &self.settings,
            &BoardOptions::default(),
        );
        Ok(Document::new(board?.document, &press))
    }

    /// The illustrated rules, as a handout.
    pub fn rule_sheet(&self, layout: &Layout) -> Result<Document, Error> {
        let press = layout.press(None)?;
        let sheet = documents::rule_sheet(&press, self.rules.info(), &self.settings);
        Ok(Document::new(sheet?, &press))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({})", self.rules.info().id)
    }
}
