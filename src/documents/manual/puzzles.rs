//! All the puzzles of one manual, and the pages of answers to them.

use rayon::prelude::*;

use super::challenge::Challenge;
use super::try_it::TryIt;
use crate::games::roombas::Roombas;
use crate::page::Flow;
use crate::press::{DocumentError, Press};
use crate::prose::{Chapter, ProseLayout};
use crate::rules::Game;

/// Proved once, however often the pages are set.
pub(super) struct Puzzles<'a> {
    tries: Vec<TryIt<'a>>,
    /// Only in a manual that teaches Roombas.
    pub challenge: Option<Challenge>,
}

impl<'a> Puzzles<'a> {
    pub fn prove(press: &Press, chapters: &'a [Chapter]) -> Result<Self, DocumentError> {
        let mut games = chapters.iter().filter_map(|chapter| chapter.game);
        let has_roombas = games.any(|game| game.id == Roombas::INFO.id);
        // Collected whole, so that the error reported is the first in the book.
        let (tries, challenge): (Vec<_>, _) = rayon::join(
            || chapters.par_iter().filter_map(TryIt::of).collect(),
            || has_roombas.then(|| Challenge::new(press)),
        );
        Ok(Self {
            tries: tries.into_iter().collect::<Result<_, _>>()?,
            challenge: challenge.transpose()?,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.tries.is_empty() && self.challenge.is_none()
    }

    pub fn of(&self, chapter: &Chapter) -> Option<&TryIt<'a>> {
        (self.tries.iter()).find(|puzzle| puzzle.chapter.anchor == chapter.anchor)
    }

    pub fn answers(&self, layout: &ProseLayout) -> Flow {
        let (press, width, em) = (layout.press, layout.room.width, layout.press.styles.em());
        let mut flow = Flow::new();
        if !self.tries.is_empty() {
            flow.push(press.paragraph(press.word("try-it.guide"), press.styles.caption, width));
            flow.keep_with_next();
        }
        for puzzle in &self.tries {
            flow.space(em * 0.4);
            flow.append(puzzle.answer(layout));
        }
        if let Some(challenge) = &self.challenge {
            flow.invite_break();
            flow.space(em);
            flow.append(challenge.answer(layout));
        }
        flow
    }
}
