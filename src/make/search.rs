//! The flags that say which puzzles to find, for a pack or for a class.

use std::path::PathBuf;

use clap::ValueHint;

use super::error::Error;
use super::host::Host;
use super::run::Run;
use super::{Result, packs};
use crate::puzzles::{Ask, Level, MoveRange, PuzzleGame, PuzzleRequest, Seed, Wanted};

#[derive(Debug, clap::Args)]
pub struct SearchOptions {
    /// The length of each solution, such as 7 or 5..9; in a two-player game, the winner's moves
    #[arg(long, value_name = "N|A..B")]
    pub moves: Option<MoveRange>,

    /// Any words, or a whole number: the same seed and options give the same puzzles [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    pub seed: Option<Seed>,

    /// The question that each puzzle asks
    #[arg(
        long,
        value_name = "QUESTION",
        value_enum,
        ignore_case = true,
        default_value_t
    )]
    ask: Ask,

    /// Leave out the puzzles of an earlier pack, however they are turned; repeat for several
    #[arg(long, value_name = "PACK.json", value_hint = ValueHint::FilePath)]
    exclude: Vec<PathBuf>,

    /// Allow puzzles with more than one right answer; the key says so
    #[arg(long)]
    any_solutions: bool,
}

impl SearchOptions {
    /// Reads the excluded packs, and draws a seed if none was given.
    pub fn request(
        &self,
        games: Vec<PuzzleGame>,
        count: usize,
        levels: Vec<Level>,
        run: &Run,
    ) -> Result<PuzzleRequest> {
        let games = self.asked(games)?;
        let exclude = packs::excluded(&self.exclude, run)?;
        Ok(PuzzleRequest {
            games,
            count,
            levels,
            wanted: Wanted {
                moves: self.moves,
                any_solutions: self.any_solutions,
                ..Wanted::default()
            },
            seed: self.seed.clone().map_or_else(|| draw_seed(run.host), Ok)?,
            exclude,
        })
    }

    /// Like a variant, a question goes to those games that have it, and is an error only if none has.
    fn asked(&self, games: Vec<PuzzleGame>) -> Result<Vec<PuzzleGame>> {
        let asked = Vec::from_iter(games.iter().map(|game| game.asking(self.ask)));
        match &asked[..] {
            [Err(cause), ..] if asked.iter().all(|game| game.is_err()) => {
                Err(Error::usage("ask", cause))
            }
            _ => Ok(asked
                .into_iter()
                .zip(games)
                .map(|(asked, game)| asked.unwrap_or(game))
                .collect()),
        }
    }
}

/// A fresh seed, short enough to copy from a sheet.
pub fn draw_seed(host: &dyn Host) -> Result<Seed> {
    let refusal = || Error::usage("seed", "no seed can be drawn here; give a --seed");
    host.fresh_seed().map(Seed::drawn).ok_or_else(refusal)
}
