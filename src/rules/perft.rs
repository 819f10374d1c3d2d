//! Counts sequences of turns, to compare the rules with published figures.

use std::sync::atomic::{AtomicU64, Ordering};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::error::RulesError;
use super::game::{Game, Turn};
use super::seat::Seat;

const DEEPEST: u32 = 30;
/// Positions visited before the count gives up: a few minutes' work.
const MOST_POSITIONS: u64 = 1_000_000_000;
/// The positions sampled at each depth before counting, and how far past the limit they must point.
const SAMPLE: f64 = 2000.0;
const MARGIN: f64 = 2.0;
/// Subtrees this deep are shared out among threads, and charged to the budget as they finish.
const PARALLEL_DEPTH: u32 = 3;

/// The number of sequences of exactly `depth` whole turns, ignoring the draw rule.
///
/// A roll of the dice counts as a turn. Where [`Game::MOVES_AGAIN`], a run of one player's moves is one.
pub fn perft<G: Game>(game: &G, position: &G::Position, depth: u32) -> Result<u64, RulesError> {
    if depth > DEEPEST {
        return Err(RulesError::Limit(format!(
            "a depth of {depth} is past the limit of {DEEPEST}"
        )));
    }
    let counter = Counter::new(game, MOST_POSITIONS);
    let count = (!counter.is_hopeless(position, depth)).then(|| counter.shared(position, depth));
    count.flatten().ok_or_else(|| {
        RulesError::Limit(format!(
            "counting to depth {depth} is past the limit of {MOST_POSITIONS} positions: ask for less"
        ))
    })
}

/// Not generic, so that rayon is compiled once rather than for every game.
fn parallel_sum(count: usize, term: &(dyn Fn(usize) -> Option<u64> + Sync)) -> Option<u64> {
    (0..count).into_par_iter().map(term).sum()
}

struct Counter<'a, G> {
    game: &'a G,
    most: u64,
    visited: AtomicU64,
}

impl<'a, G: Game> Counter<'a, G> {
    fn new(game: &'a G, most: u64) -> Self {
        Self {
            game,
            most,
            visited: AtomicU64::new(0),
        }
    }

    /// Records so many more positions; `None` once they are too many.
    fn charge(&self, positions: u64) -> Option<()> {
        let total = self.visited.fetch_add(positions, Ordering::Relaxed) + positions;
        (total <= self.most).then_some(())
    }

    /// Whether sampling puts the tree past the budget, which saves spending it. The margin is for
    /// the error of the sample, so that a count which would finish is not refused.
    fn is_hopeless(&self, position: &G::Position, depth: u32) -> bool {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        // Each position of the sample stands for `weight` of those so many moves from the start.
        let (mut sample, mut weight) = (vec![(position.clone(), depth)], 1.0);
        let mut positions = 0.0;
        while !sample.is_empty() {
            sample.retain(|&(_, depth)| depth > 0);
            positions += weight * sample.len() as f64;
            if positions > MARGIN * self.most as f64 {
                return true;
            }
            let turns: Vec<_> = sample.iter().map(|(at, _)| self.choices(at)).collect();
            let moves: usize = turns.iter().map(|(_, moves)| moves.len()).sum();
            let share = (SAMPLE / moves as f64).min(1.0);
            let mut following = Vec::new();
            for ((position, depth), (mover, moves)) in sample.iter().zip(turns) {
                for chosen in moves.iter().filter(|_| random.random_bool(share)) {
                    let next = self.game.play(position, chosen);
                    let depth = self.depth_left(&next, mover, *depth);
                    following.push((next, depth));
                }
            }
            weight *= moves as f64 / following.len().max(1) as f64;
            sample = following;
        }
        false
    }

    fn shared(&self, position: &G::Position, depth: u32) -> Option<u64> {
        if depth >= PARALLEL_DEPTH {
            self.charge(1)?;
            let (mover, moves) = self.choices(position);
            let subtree = |index: usize| {
                let next = self.game.play(position, &moves[index]);
                self.shared(&next, self.depth_left(&next, mover, depth))
            };
            return parallel_sum(moves.len(), &subtree);
        }
        let mut budget = self
            .most
            .checked_sub(self.visited.load(Ordering::Relaxed))?;
        let granted = budget;
        let count = self.alone(position, depth, &mut budget);
        self.charge(granted - budget).and(count)
    }

    fn alone(&self, position: &G::Position, depth: u32, budget: &mut u64) -> Option<u64> {
        if depth == 0 {
            return Some(1);
        }
        *budget = budget.checked_sub(1)?;
        let (mover, moves) = self.choices(position);
        if depth == 1 && !G::MOVES_AGAIN {
            return Some(moves.len() as u64);
        }
        let subtree = |chosen| {
            let next = self.game.play(position, chosen);
            self.alone(&next, self.depth_left(&next, mover, depth), budget)
        };
        moves.iter().map(subtree).sum()
    }

    fn choices(&self, position: &G::Position) -> (Option<Seat>, Vec<G::Move>) {
        match self.game.turn(position) {
            Turn::Player(seat, moves) => (Some(seat), moves),
            other => (None, other.into_moves()),
        }
    }

    fn depth_left(&self, next: &G::Position, mover: Option<Seat>, depth: u32) -> u32 {
        let goes_on = G::MOVES_AGAIN && mover.is_some() && self.choices(next).0 == mover;
        if goes_on { depth } else { depth - 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::Chess;
    use crate::games::nim::Nim;

    #[test]
    fn games_that_end_before_the_depth_still_spend_the_budget() {
        let nim = Nim::standard();
        let single = nim.position("3").unwrap();
        // One heap of 3 has 1 + 3 + 3 + 1 positions in its tree.
        let count = |most| Counter::new(&nim, most).shared(&single, DEEPEST);
        assert_eq!((count(7), count(8)), (None, Some(0)));
    }

    #[test]
    fn only_a_tree_past_the_budget_is_refused_uncounted() {
        let nim = Nim::standard();
        // A heap of n has 2^n positions in its tree.
        let is_hopeless = |heaps, most| {
            Counter::new(&nim, most).is_hopeless(&nim.position(heaps).unwrap(), DEEPEST)
        };
        assert!(!is_hopeless("20", 1 << 20));
        assert!(is_hopeless("20", 1 << 18));
        assert!(is_hopeless("200,200,200,200", MOST_POSITIONS));
    }

    /// By the published counts, depth 7 visits 124,132,537 positions and depth 8 another 3,195,901,860.
    #[test]
    fn the_sample_measures_the_tree_of_chess() {
        let chess = Chess::standard();
        let is_hopeless =
            |depth, most| Counter::new(&chess, most).is_hopeless(&chess.start(), depth);
        assert!(!is_hopeless(7, 124_132_537) && is_hopeless(7, 124_132_537 / 3));
        assert!(is_hopeless(8, MOST_POSITIONS));
    }
}
