//! Solving positions that a user has typed. These may be far beyond the plain checker, so an
//! answer is only replayed.

use rayon::prelude::*;
use thiserror::Error;

use super::game::PuzzleGame;
use super::key::{Answers, Key};
use super::level::Level;
use super::pack::Puzzle;
use crate::rules::{Game, RulesError, Seat, Turn};
use crate::solve::chomp::TooLarge;

/// How much to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Brief,
    Full,
}

/// What a solver makes of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// There is nothing left to play for.
    Over,
    /// The deal cannot be solved, or the player to move loses against best play.
    NoSolution,
    /// No win can be forced in so many moves or fewer. Whether a longer one can is unknown.
    NoWinWithin(usize),
    /// A shortest solution in Roombas, or every winning move: all that [`Detail::Brief`] gives,
    /// and all that can be given where routes are too many to count.
    Moves(Vec<String>),
    Key(Key),
}

#[derive(Debug, Error)]
pub enum SolveError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("the solver's answer does not replay, which is a fault in Boardpress")]
    Replay,
}

/// The place in the list of the first position that could not be solved, and why.
pub type Unsolved = (usize, SolveError);

impl Finding {
    pub(super) fn key(&self) -> Option<&Key> {
        match self {
            Self::Key(key) => Some(key),
            Self::Over | Self::NoSolution | Self::NoWinWithin(_) | Self::Moves(_) => None,
        }
    }

    pub(super) fn solution(&self) -> &[String] {
        match self {
            Self::Moves(solution) | Self::Key(Key { solution, .. }) => solution,
            Self::Over | Self::NoSolution | Self::NoWinWithin(_) => &[],
        }
    }
}

impl PuzzleGame {
    /// Solves positions in parallel, and gives the findings in their order.
    pub fn solve(&self, positions: &[&str], detail: Detail) -> Result<Vec<Finding>, Unsolved> {
        self.kind.solve(positions, detail)
    }

    /// A key's right first moves as a page names them. Moves with one name are one answer.
    pub fn right_moves(&self, position: &str, key: &Key) -> Result<Vec<String>, RulesError> {
        let rules = self.open()?;
        let start = rules.begin(Some(position))?;
        let moves = match &key.answers {
            Answers::WinningMoves(moves) => moves,
            _ => key.solution.get(..1).unwrap_or_default(),
        };
        let names = moves.iter().map(|text| start.printed(text));
        let mut names = names.collect::<Result<Vec<_>, _>>()?;
        names.dedup();
        Ok(names)
    }

    /// A solved position as a puzzle to draw. One too large to grade counts as expert.
    pub fn puzzle(&self, position: &str, key: Key) -> Result<Puzzle, RulesError> {
        let position = self.open()?.begin(Some(position))?.notation();
        let level = self.kind.grade(&position, &key).unwrap_or(Level::Expert);
        Ok(Puzzle {
            number: 1,
            game: self.clone(),
            position,
            level,
            key,
            credit: Default::default(),
        })
    }
}

/// Maps in parallel, and reports the earliest failure whichever thread meets it.
pub fn each<T: Sync, U: Send>(
    items: &[T],
    work: &(dyn Fn(&T) -> Result<U, SolveError> + Sync),
) -> Result<Vec<U>, Unsolved> {
    let results: Vec<_> = items.par_iter().with_max_len(16).map(work).collect();
    let placed = results.into_iter().enumerate();
    placed
        .map(|(index, result)| result.map_err(|cause| (index, cause)))
        .collect()
}

pub fn read<G: Game>(game: &G, positions: &[&str]) -> Result<Vec<G::Position>, Unsolved> {
    each(positions, &|text| Ok(game.position(text)?))
}

pub fn written(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

/// Whether a main line is legal and ends in a win for `solver`.
pub fn replays_to_a_win<G: Game>(
    game: &G,
    start: &G::Position,
    solver: Seat,
    line: &[G::Move],
) -> Result<(), SolveError> {
    let play = |position: G::Position, chosen| {
        let is_legal = game.turn(&position).into_moves().contains(chosen);
        is_legal.then(|| game.play(&position, chosen))
    };
    match line.iter().try_fold(start.clone(), play) {
        Some(end) if game.turn(&end) == Turn::won_by(solver) => Ok(()),
        _ => Err(SolveError::Replay),
    }
}
