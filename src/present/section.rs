//! A pack's puzzles in the stretches that are printed together.

use super::heading::level_name;
use super::printer::Printer;
use crate::press::{DocumentError, Press, Text};
use crate::puzzles::{Level, Pack, Puzzle};

/// One game's puzzles, or those of several games that take turns.
#[derive(Clone)]
pub struct Section<'a> {
    /// One for each game, in the order that they first come.
    pub printers: Vec<Printer>,
    pub puzzles: &'a [Puzzle],
}

impl<'a> Section<'a> {
    /// A section for each game, or one for them all if any game comes back after another.
    pub fn each(press: &Press, pack: &'a Pack) -> Result<Vec<Self>, DocumentError> {
        let mut printers: Vec<Printer> = Vec::new();
        for puzzle in &pack.puzzles {
            if printers.iter().all(|printer| printer.game != puzzle.game) {
                printers.push(Printer::new(press, &puzzle.game)?);
            }
        }
        if printers.len() < pack.by_game().count() {
            let puzzles = &pack.puzzles;
            return Ok(vec![Self { printers, puzzles }]);
        }
        let runs = printers.iter().zip(pack.by_game());
        Ok(Vec::from_iter(
            runs.map(|(printer, run)| Self::of_game(printer, run)),
        ))
    }

    pub fn of_game(printer: &Printer, puzzles: &'a [Puzzle]) -> Self {
        let printers = vec![printer.clone()];
        Self { printers, puzzles }
    }

    pub fn press(&self) -> &Press {
        &self.printers[0].press
    }

    pub fn is_mixed(&self) -> bool {
        self.printers.len() > 1
    }

    pub fn name(&self) -> Text {
        match &self.printers[..] {
            [only] => only.name(),
            _ => self.press().word("pack.several-games"),
        }
    }

    /// The level of all its puzzles, if they share one.
    pub fn level(&self) -> Option<Level> {
        let first = self.puzzles.first()?.level;
        (self.puzzles.iter().all(|puzzle| puzzle.level == first)).then_some(first)
    }

    pub fn level_name(&self) -> Text {
        let press = self.press();
        (self.level()).map_or_else(
            || press.word("pack.mixed"),
            |level| level_name(press, level),
        )
    }

    /// Each game that has puzzles here, with all of them.
    pub fn games(&self) -> impl Iterator<Item = (&Printer, Vec<Puzzle>)> {
        self.printers.iter().filter_map(|printer| {
            let own = self.puzzles.iter().filter(|each| each.game == printer.game);
            let own = Vec::from_iter(own.cloned());
            (!own.is_empty()).then_some((printer, own))
        })
    }

    /// Each unbroken run of one game's puzzles.
    pub(super) fn runs(&self) -> impl Iterator<Item = (&Printer, &'a [Puzzle])> {
        let runs = self.puzzles.chunk_by(|a, b| a.game == b.game);
        runs.filter_map(|run| {
            let printer = self.printers.iter().find(|each| each.game == run[0].game);
            Some((printer?, run))
        })
    }

    /// The section in parts of one level each, or whole if its levels do not rise.
    pub fn by_level(&self) -> Vec<Self> {
        let rises = self.puzzles.is_sorted_by_key(|puzzle| puzzle.level);
        let parts = self.puzzles.chunk_by(|a, b| !rises || a.level == b.level);
        let part = |puzzles| Self {
            puzzles,
            ..self.clone()
        };
        parts.map(part).collect()
    }
}
