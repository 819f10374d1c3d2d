//! Proved puzzles.

use super::document::Document;
use super::layout::Layout;
use crate::make::{Error, sheets_and_key};
use crate::puzzles::{self, Level};

/// Puzzles whose answers have been proved, in order from easy to hard.
#[derive(Debug, Clone)]
pub struct Pack(pub(super) puzzles::Pack);

/// One puzzle of a [`Pack`].
#[derive(Debug, Clone, Copy)]
pub struct Puzzle<'a>(&'a puzzles::Puzzle);

/// The pages of a [`Pack`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PrintedPack {
    /// What the solver gets.
    pub sheets: Document,
    /// The answers.
    pub key: Document,
}

impl Pack {
    /// Reads a pack file and proves every claim in it again.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let pack = puzzles::Pack::from_json(text).map_err(Error::input)?;
        pack.verify(&|_| ()).map_err(Error::input)?;
        Ok(Self(pack))
    }

    /// The pack file, which `boardpress print` and every later release can read.
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// The short code that is printed on both the sheets and their key.
    pub fn code(&self) -> String {
        self.0.code()
    }

    /// The puzzles, in the order in which they are printed.
    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = Puzzle<'_>> {
        self.0.puzzles.iter().map(Puzzle)
    }

    /// Lays out the puzzle sheets and their key. A class set gives each pupil's named sheet,
    /// and a term gives its weeks one after another.
    pub fn print(&self, layout: &Layout) -> Result<PrintedPack, Error> {
        let press = layout.press(self.0.title.as_ref())?;
        let [sheets, key] = sheets_and_key(&press, &self.0, &layout.pack_options()?)?;
        Ok(PrintedPack {
            sheets: Document::new(sheets, &press),
            key: Document::new(key, &press),
        })
    }
}

impl<'a> Puzzle<'a> {
    /// The number printed beside it, from 1.
    pub fn number(self) -> usize {
        self.0.number
    }

    /// The id of its game.
    pub fn game(self) -> &'static str {
        self.0.game.info().id
    }

    /// The position, in the game's notation.
    pub fn position(self) -> &'a str {
        &self.0.position
    }

    /// How hard it is.
    pub fn level(self) -> Level {
        self.0.level
    }

    /// Whether its answer is proved. One that `import --trust-key` took from its source is only legal.
    pub fn is_proved(self) -> bool {
        self.0.key.is_proved()
    }

    /// The main line. In a game for two it starts with the winning move and has both sides' moves.
    pub fn solution(self) -> &'a [String] {
        &self.0.key.solution
    }
}
