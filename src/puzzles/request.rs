//! From a description of puzzles to a proved pack.

use std::collections::HashSet;
use std::fmt;

use thiserror::Error;

use super::game::PuzzleGame;
use super::level::Level;
use super::pack::{MOST_PUZZLES, Pack, Puzzle};
use super::progress::{self, Stage, Watcher};
use super::seed::Seed;
use super::select::{Selection, share_out};
use super::supply::Wanted;
use super::variety::Look;
use super::verify::Faults;
use crate::rules::RulesError;

/// The puzzles that someone wants. The same request always gives the same pack.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRequest {
    pub games: Vec<PuzzleGame>,
    /// The total, shared evenly among the games and then the levels.
    pub count: usize,
    /// Empty for a mix of all five.
    pub levels: Vec<Level>,
    pub wanted: Wanted,
    pub seed: Seed,
    /// Puzzles that must not appear again, in any orientation.
    pub exclude: Vec<Puzzle>,
}

#[derive(Debug, Error)]
pub enum GenerateError {
    #[error("a pack holds from 1 to {MOST_PUZZLES} puzzles, not {0}")]
    Count(usize),
    #[error("{games} games need at least {games} puzzles, not {count}; the count is the total")]
    FewerPuzzlesThanGames { games: usize, count: usize },
    #[error("{game}: {cause}")]
    Impossible { game: &'static str, cause: String },
    #[error("{0}")]
    TooFew(Box<Shortfall>),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("the checker refused a generated puzzle, which is a fault in Boardpress: {0}")]
    Unproved(Faults),
}

impl PuzzleRequest {
    /// A mixed pack of one game's puzzles, each with one right answer.
    pub fn new(game: PuzzleGame, count: usize, seed: impl Into<Seed>) -> Self {
        Self {
            games: vec![game],
            count,
            levels: Vec::new(),
            wanted: Wanted::default(),
            seed: seed.into(),
            exclude: Vec::new(),
        }
    }

    /// Finds the puzzles on all of rayon's threads, and has the plain checker prove each one.
    pub fn generate(&self, watcher: Watcher<'_>) -> Result<Pack, GenerateError> {
        let Found {
            pack, budget_spent, ..
        } = self.find(watcher)?;
        let shortfall = |games: &[PuzzleGame], found| {
            let request = Self {
                games: games.to_vec(),
                ..self.clone()
            };
            GenerateError::TooFew(Box::new(Shortfall {
                request,
                found,
                budget_spent,
            }))
        };
        if pack.puzzles.len() < self.count {
            return Err(shortfall(&self.games, pack.puzzles.len()));
        }
        let is_missing = |game: &&PuzzleGame| pack.by_game().all(|run| run[0].game != **game);
        if let Some(game) = self.games.iter().find(is_missing) {
            return Err(shortfall(std::slice::from_ref(game), 0));
        }
        proved(pack, watcher)
    }

    /// As [`PuzzleRequest::generate`], but content with fewer puzzles, or none, where there are no more.
    pub fn generate_up_to(&self, watcher: Watcher<'_>) -> Result<Pack, GenerateError> {
        proved(self.find(watcher)?.pack, watcher)
    }

    /// Whether the seed has been promised the puzzles of `game` that the first release gave it.
    pub(super) fn is_frozen(&self, game: &PuzzleGame) -> bool {
        matches!(self.seed, Seed::Number(_)) && game.is_original()
    }

    pub(super) fn find(&self, watcher: Watcher<'_>) -> Result<Found, GenerateError> {
        let (games, count) = (self.games.len(), self.count);
        if !(1..=MOST_PUZZLES).contains(&count) {
            return Err(GenerateError::Count(count));
        } else if count < games {
            return Err(GenerateError::FewerPuzzlesThanGames { games, count });
        }
        let excluded: Vec<_> = self.games.iter().map(|game| self.excluded(game)).collect();
        let mut selections = Vec::new();
        for (game, excluded) in self.games.iter().zip(&excluded) {
            let frozen = self.is_frozen(game);
            let wanted = Wanted {
                frozen,
                ..self.wanted
            };
            // A class set asks for each length apart, and one stream would give them the same layouts.
            let name = match wanted.moves.filter(|_| !frozen) {
                Some(moves) => format!("{} {moves}", game.label()),
                None => game.label(),
            };
            let (kind, seed) = (&*game.kind, self.seed.number());
            let selection = Selection::new(kind, &name, &self.levels, wanted, seed, excluded);
            selections.push(selection.map_err(|cause| GenerateError::Impossible {
                game: game.info().name,
                cause: cause.0,
            })?);
        }
        share_out(
            &mut selections,
            count,
            &progress::begin(watcher, Stage::Finding, count),
        );

        let budget_spent = selections.iter().any(Selection::spent_its_budget);
        let (mut puzzles, mut looks) = (Vec::new(), Vec::new());
        for (game, selection) in self.games.iter().zip(selections) {
            for (level, found) in selection.into_sorted() {
                looks.push(Look::of(&*game.kind, &found));
                puzzles.push(Puzzle {
                    number: puzzles.len() + 1,
                    game: game.clone(),
                    position: found.position,
                    level,
                    key: found.key,
                    credit: Default::default(),
                });
            }
        }
        Ok(Found {
            pack: Pack::new(self.seed.clone(), puzzles),
            looks,
            budget_spent,
        })
    }

    fn excluded(&self, game: &PuzzleGame) -> HashSet<String> {
        let label = game.label();
        (self.exclude.iter())
            .filter(|puzzle| puzzle.game.label() == label)
            .filter_map(|puzzle| game.kind.fingerprint(&puzzle.position))
            .collect()
    }
}

/// Puzzles that are not yet proved.
pub(super) struct Found {
    pub pack: Pack,
    /// One for each puzzle.
    pub looks: Vec<Look>,
    /// Whether some search stopped short of puzzles that may exist.
    budget_spent: bool,
}

pub(super) fn proved(pack: Pack, watcher: Watcher<'_>) -> Result<Pack, GenerateError> {
    pack.verify(watcher).map_err(GenerateError::Unproved)?;
    Ok(pack)
}

/// Fewer puzzles were to be had than were asked for.
#[derive(Debug)]
pub struct Shortfall {
    request: PuzzleRequest,
    found: usize,
    budget_spent: bool,
}

impl Shortfall {
    /// Such as `easy or medium Chomp puzzles of 3..5 moves`.
    fn subject(&self) -> String {
        let request = &self.request;
        let levels: Vec<_> = request.levels.iter().map(|level| level.name()).collect();
        let games: Vec<_> = request.games.iter().map(|game| game.info().name).collect();
        let noun = if self.found == 1 { "puzzle" } else { "puzzles" };
        let mut subject = format!("{} {} {noun}", levels.join(" or "), games.join(" or "));
        if let Some(moves) = request.wanted.moves {
            subject += &format!(" of {moves} moves");
        }
        if !request.exclude.is_empty() {
            subject += " outside the excluded packs";
        }
        subject.trim_start().to_owned()
    }

    fn remedies(&self) -> Vec<String> {
        let request = &self.request;
        let is_sized = request
            .games
            .iter()
            .any(|game| game.settings().size.is_some());
        let fewer = format!("ask for --count {}", self.found);
        [
            (self.found > 0, fewer.as_str()),
            (!request.levels.is_empty(), "add a level to --level"),
            (request.wanted.moves.is_some(), "widen --moves"),
            (is_sized, "choose a larger --size"),
            (!request.exclude.is_empty(), "leave out an --exclude"),
            (self.budget_spent, "try another --seed"),
            (
                !request.wanted.any_solutions,
                "allow several answers with --any-solutions",
            ),
        ]
        .into_iter()
        .filter(|(helps, _)| *helps)
        .map(|(_, remedy)| remedy.to_owned())
        .collect()
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (subject, count) = (self.subject(), self.request.count);
        match (self.budget_spent, self.found) {
            (true, 0) => write!(f, "the search spent its budget and found no {subject}"),
            (true, found) => {
                write!(
                    f,
                    "the search spent its budget after {found} {subject}, short of {count}"
                )
            }
            (false, 0) => write!(f, "there are no {subject}"),
            (false, 1) => write!(f, "there is only 1 {subject}, not {count}"),
            (false, found) => write!(f, "there are only {found} different {subject}, not {count}"),
        }?;
        write!(f, "; {}", self.remedies().join(", or "))
    }
}
