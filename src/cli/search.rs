//! The flags that say which puzzles to find, for a pack or for a class.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::ValueHint;

use super::context::Context;
use super::packs;
use crate::puzzles::{Level, MoveRange, PuzzleGame, Request, Wanted};

#[derive(Debug, clap::Args)]
pub struct SearchOptions {
    /// The length of each solution, such as 7 or 5..9; in a two-player game, the winner's moves
    #[arg(long, value_name = "N|A..B")]
    pub moves: Option<MoveRange>,

    /// The same seed and options give the same puzzles [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,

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
        context: &Context,
    ) -> miette::Result<Request> {
        let mut exclude = Vec::new();
        for path in &self.exclude {
            exclude.extend(packs::read(path, context)?.puzzles);
        }
        Ok(Request {
            games,
            count,
            levels,
            wanted: Wanted {
                moves: self.moves,
                any_solutions: self.any_solutions,
            },
            seed: self.seed.unwrap_or_else(draw_seed),
            exclude,
        })
    }
}

/// A fresh seed, short enough to copy from a sheet.
fn draw_seed() -> u64 {
    100_000 + RandomState::new().hash_one(()) % 900_000
}
