//! A puzzle whose answer is only its source's word. Its pages claim nothing but that.

use tera::context;

use super::ForcedPresenter;
use super::words::sentences;
use crate::press::Text;
use crate::puzzles::{Line, Ply, Puzzle};

impl ForcedPresenter {
    /// The words under `trusted.KEY`, if any of `puzzles` is unproved.
    pub(super) fn for_trusted(&self, key: &str, puzzles: &[Puzzle]) -> Option<Text> {
        let is_proved = |puzzle: &Puzzle| puzzle.key.is_proved();
        let variables = context! { others => &puzzles.iter().any(is_proved) };
        (!puzzles.iter().all(is_proved))
            .then(|| self.words.say(&format!("trusted.{key}"), variables))
    }

    /// A main line, with the warning before it if it needs one.
    pub(super) fn attributed(&self, puzzle: &Puzzle, line: Text) -> Text {
        let warning = self.for_trusted("answer", std::slice::from_ref(puzzle));
        sentences(warning.into_iter().chain([line]))
    }

    pub(super) fn trusted_idea(&self, line: &Line) -> Text {
        let takes = |(_, ply): (usize, &Ply)| ply.legal.victims().next().is_some();
        let variables = context! {
            first => &line.own().take(1).any(takes),
            later => &line.own().skip(1).any(takes),
        };
        self.words.say("trusted.hint", variables)
    }
}
