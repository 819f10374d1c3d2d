//! Asking for puzzles.

use std::ops::RangeInclusive;

use super::pack::Pack;
use crate::games::GameOptions;
use crate::make::{Error, puzzle_game};
use crate::puzzles::{Level, MoveRange, Puzzle, PuzzleRequest, Seed, Wanted};

/// The puzzles that are wanted. The same request always gives the same pack, as `boardpress puzzles` does.
#[derive(Debug, Clone)]
#[must_use]
pub struct PackRequest {
    game: String,
    seed: String,
    count: usize,
    levels: Vec<Level>,
    moves: Option<RangeInclusive<usize>>,
    variants: Vec<String>,
    exclude: Vec<Puzzle>,
}

impl PackRequest {
    /// Twelve puzzles of mixed levels from the game with this id or alias.
    ///
    /// A number keeps its puzzles in every release. [`PackRequest::seeded`] gives more varied ones.
    pub fn new(game: &str, seed: u64) -> Self {
        Self::seeded(game, &seed.to_string())
    }

    /// The same for any seed that `--seed` takes, such as `maple-otter`.
    pub fn seeded(game: &str, seed: &str) -> Self {
        Self {
            game: game.to_owned(),
            seed: seed.to_owned(),
            count: 12,
            levels: Vec::new(),
            moves: None,
            variants: Vec::new(),
            exclude: Vec::new(),
        }
    }

    /// How many puzzles, in all.
    pub fn count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Keeps to this level. Call it again to add another.
    pub fn level(mut self, level: Level) -> Self {
        self.levels.push(level);
        self
    }

    /// The length of each solution; in a game for two, the winner's moves.
    pub fn moves(self, moves: RangeInclusive<usize>) -> Self {
        Self {
            moves: Some(moves),
            ..self
        }
    }

    /// Plays a variant of the rules. Call it again to add another.
    pub fn variant(mut self, variant: &str) -> Self {
        self.variants.push(variant.to_owned());
        self
    }

    /// Leaves out the puzzles of an earlier pack, however they are turned.
    pub fn exclude(mut self, earlier: &Pack) -> Self {
        self.exclude.extend_from_slice(&earlier.0.puzzles);
        self
    }

    /// Finds the puzzles, on all of rayon's threads, and has a separate checker prove each one.
    pub fn generate(&self) -> Result<Pack, Error> {
        let options = GameOptions {
            variants: self.variants.clone(),
            ..GameOptions::default()
        };
        let game = puzzle_game(&self.game, &options)?;
        let moves = self
            .moves
            .as_ref()
            .map(|moves| MoveRange::new(*moves.start(), *moves.end()));
        let seed: Seed = self
            .seed
            .parse()
            .map_err(|cause| Error::usage("seed", format!("that is not a seed; {cause}")))?;
        let request = PuzzleRequest {
            levels: self.levels.clone(),
            wanted: Wanted {
                moves: moves
                    .transpose()
                    .map_err(|cause| Error::usage("moves", cause))?,
                ..Wanted::default()
            },
            exclude: self.exclude.clone(),
            ..PuzzleRequest::new(game, self.count, seed)
        };
        Ok(Pack(request.generate(&|_| ())?))
    }
}
