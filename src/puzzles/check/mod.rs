//! The plain checker. It knows only the [`Game`] trait and shares no search code with the solvers,
//! so a fault in a solver cannot also hide here.

mod claim;
mod duel;
mod provers;
mod routes;
mod safety;
mod second;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use claim::FalseClaim;
#[cfg(test)]
pub use routes::shortest_routes;
pub use safety::safe_moves;

use super::key::Key;
use super::task::Task;
use crate::games::roombas::Roombas;
use crate::games::{GameVisitor, with_game};
use crate::rules::{Game, Info, Seat, Settings};
use provers::{Prover, ToTheEnd, WithinMoves};

pub type Checked = Result<(), FalseClaim>;

/// Judges the key of one Roombas deal.
pub fn check_route(position: &str, key: &Key) -> Checked {
    routes::check(&Roombas::standard(), position, key)
}

/// Judges one key of a task that a game can be set as it stands, or once it has been adapted.
pub fn check_task<G: Game>(game: &G, task: Task, position: &str, key: &Key) -> Checked {
    duel::check_forced_win(game, task, &mut WithinMoves::new(game, task), position, key)
}

/// Judges one forced win, in any game of the catalogue.
pub fn check_forced_win(info: &Info, settings: &Settings, position: &str, key: &Key) -> Checked {
    struct Check<'a>(&'a str, &'a Key);
    impl GameVisitor for Check<'_> {
        type Output = Checked;

        fn run<G: Game>(self, game: G) -> Checked {
            check_task(&game, Task::Win, self.0, self.1)
        }
    }
    with_game(info, settings, Check(position, key))?
}

/// Whether `seat` can do the task in so many moves, whoever is to move. `None` if that takes long.
pub fn proves<G: Game>(
    game: &G,
    task: Task,
    position: &str,
    seat: Seat,
    moves: usize,
) -> Option<bool> {
    const BUDGET: usize = 30_000_000;
    let position = game.position(position).ok()?;
    WithinMoves::with_budget(game, task, BUDGET)
        .wins(&position, seat, moves)
        .ok()
}

/// Positions of one game with their keys, to be judged in order.
///
/// The verdicts end early at a puzzle beyond the budget, so that a pack full of them fails quickly.
pub struct Batch<'a> {
    pub claims: &'a [(&'a str, &'a Key)],
    /// Called after each.
    pub tick: &'a (dyn Fn() + Sync),
}

impl Batch<'_> {
    pub fn routes(&self, game: &Roombas) -> Vec<Checked> {
        self.in_parallel(&|position, key| routes::check(game, position, key))
    }

    pub fn tasks<G: Game>(&self, game: &G, task: Task) -> Vec<Checked> {
        self.in_parallel(&|position, key| check_task(game, task, position, key))
    }

    pub fn winning_moves<G: Game>(&self, game: &G) -> Vec<Checked> {
        self.in_turn(game, |prover, position, key| {
            duel::check_winning_moves(game, prover, position, key)
        })
    }

    pub fn first_or_second<G: Game>(&self, game: &G) -> Vec<Checked> {
        self.in_turn(game, |prover, position, key| match key.goes_second() {
            true => second::check(game, prover, position, key),
            false => duel::check_winning_moves(game, prover, position, key),
        })
    }

    /// These puzzles lead to the same small positions, so one memory beats many threads.
    fn in_turn<G: Game>(
        &self,
        game: &G,
        check: impl Fn(&mut ToTheEnd<G>, &str, &Key) -> Checked,
    ) -> Vec<Checked> {
        let mut prover = ToTheEnd::new(game);
        let mut verdicts = Vec::new();
        for (position, key) in self.claims {
            prover.renew_budget();
            verdicts.push(check(&mut prover, position, key));
            (self.tick)();
            if verdicts.last() == Some(&Err(FalseClaim::BeyondReach)) {
                break;
            }
        }
        verdicts
    }

    fn in_parallel(&self, check: &(dyn Fn(&str, &Key) -> Checked + Sync)) -> Vec<Checked> {
        let last = AtomicUsize::new(usize::MAX);
        let claims = self.claims.par_iter().with_max_len(4).enumerate();
        let mut verdicts: Vec<_> = claims
            .map(|(index, (position, key))| {
                if index > last.load(Ordering::Relaxed) {
                    return Err(FalseClaim::BeyondReach);
                }
                let verdict = check(position, key);
                if verdict == Err(FalseClaim::BeyondReach) {
                    last.fetch_min(index, Ordering::Relaxed);
                }
                (self.tick)();
                verdict
            })
            .collect();
        verdicts.truncate(last.into_inner().saturating_add(1));
        verdicts
    }
}
