//! The flags that pick, replace and order a pack's puzzles.

use std::collections::HashSet;

use super::error::Error;
use super::run::Run;
use super::{ErrorKind, Result};
use crate::fingerprint::Fingerprint;
use crate::puzzles::{Numbers, Order, Pack, Puzzle, PuzzleRequest, Seed, Wanted};

const MOST_REPLACEMENTS: usize = 200;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Choosing")]
pub struct ChoiceOptions {
    /// Keep only these puzzles, in this order, such as 1-10,14
    #[arg(long, value_name = "NUMBERS", conflicts_with = "drop")]
    pick: Option<Numbers>,

    /// Leave out these puzzles, such as 3,7
    #[arg(long, value_name = "NUMBERS")]
    drop: Option<Numbers>,

    /// Put other puzzles in the place of these; give a number twice for yet another
    #[arg(long, value_name = "NUMBERS")]
    replace: Option<Numbers>,

    /// The order of the puzzles, which are then numbered afresh [default: given]
    #[arg(long, value_enum, value_name = "ORDER", ignore_case = true)]
    order: Option<Order>,
}

impl ChoiceOptions {
    pub fn changes_anything(&self) -> bool {
        self.pick.is_some() || self.drop.is_some() || self.replace.is_some() || self.order.is_some()
    }

    /// How many puzzles are to be replaced in a pack of `count`.
    pub fn replacements(&self, count: usize) -> usize {
        let named = self
            .replace
            .as_ref()
            .map_or(0, |numbers| numbers.count(count));
        named.min(MOST_REPLACEMENTS)
    }

    /// Applies the choices, and gives the number that each puzzle had before them. `another` gives
    /// a puzzle in place of one, unlike all that the pack has held.
    pub fn apply(
        &self,
        pack: &mut Pack,
        mut another: impl FnMut(&Puzzle, &[Puzzle]) -> Result<Puzzle>,
    ) -> Result<Vec<usize>> {
        if !self.changes_anything() {
            return Ok(pack.puzzles.iter().map(|puzzle| puzzle.number).collect());
        }
        let places = |option, numbers: &Option<Numbers>| {
            let places = numbers
                .as_ref()
                .map(|numbers| numbers.places(&pack.puzzles));
            (places.transpose())
                .map_err(|cause| Error::usage(option, format!("--{option}: {cause}")))
        };
        let replaced = places("replace", &self.replace)?.unwrap_or_default();
        let dropped: HashSet<_> = places("drop", &self.drop)?.into_iter().flatten().collect();
        let kept = places("pick", &self.pick)?.unwrap_or_else(|| {
            Vec::from_iter((0..pack.puzzles.len()).filter(|place| !dropped.contains(place)))
        });
        if kept.is_empty() {
            return Err(Error::usage(
                "drop",
                "--drop leaves no puzzle; keep at least one",
            ));
        } else if replaced.len() > MOST_REPLACEMENTS {
            let refusal = format!(
                "--replace takes at most {MOST_REPLACEMENTS} puzzles; make a new pack instead"
            );
            return Err(Error::usage("replace", refusal));
        }
        let mut held = pack.puzzles.clone();
        for place in replaced {
            let old = &mut pack.puzzles[place];
            *old = Puzzle {
                number: old.number,
                ..another(old, &held)?
            };
            held.push(old.clone());
        }
        pack.keep(kept);
        self.order
            .unwrap_or(Order::Given)
            .arrange(&mut pack.puzzles);
        pack.sheets.clear();
        Ok(pack.renumber())
    }
}

/// A new puzzle of the same game and level as `old`, and none of those in `exclude`.
pub fn fresh(old: &Puzzle, wanted: Wanted, exclude: Vec<Puzzle>, run: &mut Run) -> Result<Puzzle> {
    let seed = format!("another {:x}", Fingerprint::of([&old.position]));
    let request = PuzzleRequest {
        levels: vec![old.level],
        wanted,
        exclude,
        ..PuzzleRequest::new(old.game.clone(), 1, Seed::Words(seed))
    };
    let mut found = run.remembered(&request, |watcher| Ok(request.generate_up_to(watcher)?))?;
    found.puzzles.pop().ok_or_else(|| {
        let (level, game, number) = (old.level, old.game.info().name, old.number);
        let refusal = format!(
            "no other {level} {game} puzzle was found to replace puzzle {number}; drop it instead"
        );
        Error::new(ErrorKind::Search, refusal).about("replace")
    })
}
