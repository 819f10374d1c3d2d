//! The way in to one game's cards and keys.

use std::sync::Arc;

use super::forced::ForcedPresenter;
use super::heading::LevelMarks;
use super::presenter::Presenter;
use super::roombas::RoombasPresenter;
use super::taking::{ChompExplainer, NimExplainer, TakingPresenter};
use crate::games::nim::LastCounter;
use crate::press::{DocumentError, Press, Text};
use crate::puzzles::{KindId, Puzzle, PuzzleGame};

/// Prints the parts that sheets, keys, books and class sets are made of. Clones are cheap.
#[derive(Clone)]
pub struct Printer {
    pub press: Press,
    pub game: PuzzleGame,
    pub presenter: Arc<dyn Presenter>,
    pub(super) levels: Arc<LevelMarks>,
}

/// A puzzle with a small line of its own, such as its position or the page of its answer.
#[derive(Clone, Debug)]
pub struct PuzzleWithNote {
    pub puzzle: Puzzle,
    pub note: Text,
}

impl PuzzleWithNote {
    /// Each puzzle with no note.
    pub fn bare(puzzles: &[Puzzle]) -> Vec<Self> {
        Self::each(puzzles, |_| Text::default())
    }

    pub fn each(puzzles: &[Puzzle], note: impl Fn(&Puzzle) -> Text) -> Vec<Self> {
        puzzles
            .iter()
            .map(|puzzle| Self {
                puzzle: puzzle.clone(),
                note: note(puzzle),
            })
            .collect()
    }
}

impl Printer {
    pub fn new(press: &Press, game: &PuzzleGame) -> Result<Self, DocumentError> {
        let presenter: Arc<dyn Presenter> = match game.kind_id {
            KindId::Roombas => Arc::new(RoombasPresenter::new(press)),
            KindId::Chomp => Arc::new(TakingPresenter {
                explainer: ChompExplainer(press.clone()),
                ask: game.ask,
            }),
            KindId::Nim => Arc::new(TakingPresenter {
                ask: game.ask,
                explainer: NimExplainer {
                    press: press.clone(),
                    last_counter: LastCounter::under(game.settings()),
                },
            }),
            KindId::ForcedWin => Arc::new(ForcedPresenter::new(press, game)?),
        };
        Ok(Self {
            press: press.clone(),
            game: game.clone(),
            presenter,
            levels: Arc::new(LevelMarks::new(press)),
        })
    }

    /// The game's name, with any variants.
    pub fn name(&self) -> Text {
        let (press, info) = (&self.press, self.game.info());
        let variants = self.game.settings().variants.iter();
        variants.fold(press.game_name(info), |game, variant| {
            let variant = press.variant_name(info, variant.id).to_string();
            press.say(
                "pack.with-variant",
                &tera::context! { game => &game.to_string(), variant => &variant },
            )
        })
    }
}
