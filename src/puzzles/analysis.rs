//! Solving positions that a user has typed. These may be far beyond the plain checker, so an
//! answer is only replayed.

use rayon::prelude::*;
use thiserror::Error;

use super::forced::{self, Verdict};
use super::generator::{Answers, Key};
use super::kind::{Kind, PuzzleGame};
use super::level::Level;
use super::pack::Puzzle;
use super::winning_move;
use crate::games::chomp::{Bar, Chomp};
use crate::games::nim::{LastCounter, Nim};
use crate::games::roombas::{Deal, Roombas, Slide};
use crate::games::{Stock, Taking};
use crate::rules::{Game, Outcome, RulesError, Status, Turn};
use crate::solve::chomp::{Table, TooLarge};
use crate::solve::nim::Bouton;
use crate::solve::{Oracle, roombas};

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

impl PuzzleGame {
    /// Solves positions in parallel, and gives the findings in their order.
    pub fn solve(&self, positions: &[&str], detail: Detail) -> Result<Vec<Finding>, Unsolved> {
        let unplayable = |cause: RulesError| (0, cause.into());
        match self.kind() {
            Kind::Roombas => {
                let deals = read(&Roombas::standard(), positions)?;
                each(&deals, |deal| solve_deal(deal, detail))
            }
            Kind::Chomp => solve_bars(&Chomp::standard(), positions, detail),
            Kind::Nim => {
                let game = Nim::new(self.settings()).map_err(unplayable)?;
                let oracle = Bouton(LastCounter::under(self.settings()));
                each(&read(&game, positions)?, |heaps| {
                    solve_stock(&game, &oracle, heaps, detail)
                })
            }
            Kind::ForcedWin => each(positions, |position| {
                Ok(
                    match forced::solve(self.info(), self.settings(), position)? {
                        Verdict::Over => Finding::Over,
                        Verdict::NoWinWithin(moves) => Finding::NoWinWithin(moves),
                        Verdict::Win(key) => Finding::Key(self.replayed(position, key)?),
                    },
                )
            }),
        }
    }

    /// A forced win's key, once its main line has proved to end in that win.
    fn replayed(&self, position: &str, key: Key) -> Result<Key, SolveError> {
        let game = self.open()?;
        let mut record = game.begin(Some(position))?;
        let start = record.status();
        let played = record.make_moves(&key.solution.join(" "));
        match (start, played, record.status()) {
            (Status::ToMove(mover), Ok(_), Status::Over(Outcome::Win(winner)))
                if mover == winner =>
            {
                Ok(key)
            }
            _ => Err(SolveError::Replay),
        }
    }

    /// A solved position as a puzzle to draw. One too large to grade counts as expert.
    pub fn puzzle(&self, position: &str, key: Key) -> Result<Puzzle, RulesError> {
        let position = self.open()?.begin(Some(position))?.notation();
        let level = self
            .generator()?
            .grade(&position, &key)
            .unwrap_or(Level::Expert);
        Ok(Puzzle {
            number: 1,
            game: self.clone(),
            position,
            level,
            key,
        })
    }
}

/// Maps in parallel, and reports the earliest failure whichever thread meets it.
fn each<T: Sync, U: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<U, SolveError> + Sync + Send,
) -> Result<Vec<U>, Unsolved> {
    let results: Vec<_> = items.par_iter().with_max_len(16).map(work).collect();
    let placed = results.into_iter().enumerate();
    placed
        .map(|(index, result)| result.map_err(|cause| (index, cause)))
        .collect()
}

fn read<G: Game>(game: &G, positions: &[&str]) -> Result<Vec<G::Position>, Unsolved> {
    each(positions, |text| Ok(game.position(text)?))
}

fn written(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

fn solve_deal(deal: &Deal, detail: Detail) -> Result<Finding, SolveError> {
    if deal.is_solved() {
        return Ok(Finding::Over);
    }
    let Some(slides) = roombas::solve(deal) else {
        return Ok(Finding::NoSolution);
    };
    let replay =
        |deal: Deal, slide: &Slide| Some(deal.after(&deal.slide(slide.roomba, slide.direction)?));
    slides
        .iter()
        .try_fold(*deal, replay)
        .filter(Deal::is_solved)
        .ok_or(SolveError::Replay)?;
    let solution = written(&slides);
    Ok(
        match (detail == Detail::Full)
            .then(|| roombas::shortest_routes(deal))
            .flatten()
        {
            Some(routes) => {
                let answers = Answers::Routes(routes.len() as u64);
                Finding::Key(Key {
                    solution,
                    answers,
                    replies: Vec::new(),
                })
            }
            None => Finding::Moves(solution),
        },
    )
}

/// One table serves all the bars if it can. Otherwise they take turns, as each table may be large.
fn solve_bars(game: &Chomp, positions: &[&str], detail: Detail) -> Result<Vec<Finding>, Unsolved> {
    let bars = read(game, positions)?;
    let height = bars.iter().map(|bar| bar.stock.height()).max().unwrap_or(0);
    let longest = |rank| {
        bars.iter()
            .filter_map(|bar| bar.stock.rows().get(rank).copied())
            .max()
    };
    if let Ok(table) = Table::inside(Bar::from_staircase((0..height).filter_map(longest))) {
        return each(&bars, |bar| solve_stock(game, &table, bar, detail));
    }
    let alone = |bar: &Taking<Bar>| solve_stock(game, &Table::inside(bar.stock)?, bar, detail);
    let placed = bars.iter().enumerate();
    placed
        .map(|(index, bar)| alone(bar).map_err(|cause| (index, cause)))
        .collect()
}

fn solve_stock<S: Stock>(
    game: &impl Game<Position = Taking<S>, Move = S::Take>,
    oracle: &impl Oracle<Stock = S>,
    position: &Taking<S>,
    detail: Detail,
) -> Result<Finding, SolveError> {
    if matches!(game.turn(position), Turn::Over(_)) {
        return Ok(Finding::Over);
    }
    if detail == Detail::Brief {
        let mut moves = written(&oracle.winning_moves(&position.stock));
        // By column in Chomp, and by heap in Nim.
        moves.sort_by(|a, b| (a.find(':'), a).cmp(&(b.find(':'), b)));
        return Ok(if moves.is_empty() {
            Finding::NoSolution
        } else {
            Finding::Moves(moves)
        });
    }
    let Some(win) = oracle.win(&position.stock) else {
        return Ok(Finding::NoSolution);
    };
    let replay = |position: Taking<S>, take| {
        game.turn(&position)
            .into_moves()
            .contains(take)
            .then(|| game.play(&position, take))
    };
    let end = win
        .line
        .iter()
        .try_fold(*position, replay)
        .ok_or(SolveError::Replay)?;
    if game.turn(&end) != Turn::Over(Outcome::Win(position.mover)) {
        return Err(SolveError::Replay);
    }
    Ok(Finding::Key(winning_move::key(&win)))
}
