//! The plain checker. It knows only the [`Game`] trait and shares no search code with the solvers,
//! so a fault in a solver cannot also hide here.

mod claim;
mod duel;
mod provers;
mod routes;
mod safety;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use claim::FalseClaim;
#[cfg(test)]
pub use routes::shortest_routes;
pub use safety::safe_moves;

use super::generator::Key;
use super::kind::Kind;
use crate::games::chomp::Chomp;
use crate::games::nim::Nim;
use crate::games::roombas::Roombas;
use crate::games::{Job, with_game};
use crate::rules::{Game, Info, RulesError, Settings};
use provers::{ToTheEnd, WithinMoves};

type Verdict = Result<(), FalseClaim>;

/// Judges positions of one game with their keys, in order, calling `tick` after each.
///
/// The list ends early at a puzzle beyond the budget, so that a pack full of them fails quickly.
pub fn check_keys(
    kind: Kind,
    info: &Info,
    settings: &Settings,
    claims: &[(&str, &Key)],
    tick: &(dyn Fn() + Sync),
) -> Result<Vec<Verdict>, RulesError> {
    let batch = Batch { claims, tick };
    Ok(match kind {
        Kind::Roombas => {
            let game = Roombas::new(settings)?;
            batch.in_parallel(&|position, key| routes::check(&game, position, key))
        }
        Kind::Chomp => batch.in_turn(&Chomp::new(settings)?),
        Kind::Nim => batch.in_turn(&Nim::new(settings)?),
        Kind::ForcedWin => with_game(info, settings, batch)?,
    })
}

/// Judges one position with its key.
pub fn check_key(
    kind: Kind,
    info: &Info,
    settings: &Settings,
    position: &str,
    key: &Key,
) -> Verdict {
    let verdicts = check_keys(kind, info, settings, &[(position, key)], &|| ())?;
    verdicts.into_iter().collect()
}

struct Batch<'a> {
    claims: &'a [(&'a str, &'a Key)],
    tick: &'a (dyn Fn() + Sync),
}

impl Job for Batch<'_> {
    type Output = Vec<Verdict>;

    fn run<G: Game>(self, game: G) -> Vec<Verdict> {
        self.in_parallel(&|position, key| {
            duel::check_forced_win(&game, &mut WithinMoves::new(&game), position, key)
        })
    }
}

impl Batch<'_> {
    /// For puzzles that lead to the same small positions, where one memory beats many threads.
    fn in_turn<G: Game>(&self, game: &G) -> Vec<Verdict> {
        let mut prover = ToTheEnd::new(game);
        let mut verdicts = Vec::new();
        for (position, key) in self.claims {
            prover.renew_budget();
            verdicts.push(duel::check_winning_moves(game, &mut prover, position, key));
            (self.tick)();
            if verdicts.last() == Some(&Err(FalseClaim::BeyondReach)) {
                break;
            }
        }
        verdicts
    }

    fn in_parallel(&self, check: &(dyn Fn(&str, &Key) -> Verdict + Sync)) -> Vec<Verdict> {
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
