//! Collecting different puzzles from one supply.

use std::collections::HashSet;

use rayon::prelude::*;

use super::kind::Kind;
use super::level::Level;
use super::random::Random;
use super::supply::{Candidate, Supply};

/// Attempts in a row that may fail or repeat a puzzle before a dealt supply is given up.
const PATIENCE: usize = 48;

/// The puzzles found so far for one level of one game.
pub struct LevelSearch<'a> {
    pub level: Level,
    pub found: Vec<Candidate>,
    /// Why there will be no more, once that is known.
    pub end: Option<End>,
    kind: &'a dyn Kind,
    supply: Supply<'a>,
    seed: u64,
    purpose: String,
    excluded: &'a HashSet<String>,
    seen: HashSet<String>,
    attempts: usize,
    misses: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Every puzzle that exists has been seen.
    RanOut,
    /// More may exist, but the search did not find them.
    BudgetSpent,
}

impl<'a> LevelSearch<'a> {
    /// Attempts draw on the streams of `seed` and `purpose`; `excluded` holds fingerprints.
    pub fn new(
        kind: &'a dyn Kind,
        level: Level,
        supply: Supply<'a>,
        seed: u64,
        purpose: String,
        excluded: &'a HashSet<String>,
    ) -> Self {
        Self {
            level,
            found: Vec::new(),
            end: None,
            kind,
            supply,
            seed,
            purpose,
            excluded,
            seen: HashSet::new(),
            attempts: 0,
            misses: 0,
        }
    }

    /// Collects until there are `target` puzzles or the supply ends, calling `tick` for each find.
    ///
    /// Attempts are judged in the order of their numbers, so the result does not depend on how
    /// many of them run at once.
    pub fn fill(&mut self, target: usize, tick: &(dyn Fn() + Sync)) {
        while self.found.len() < target && self.end.is_none() {
            for candidate in self.next_batch(target - self.found.len()) {
                if self.found.len() == target || self.end.is_some() {
                    break;
                }
                if self.judge(candidate) {
                    tick();
                }
            }
        }
    }

    fn next_batch(&mut self, missing: usize) -> Vec<Option<Candidate>> {
        match &mut self.supply {
            Supply::Listed(candidates) => {
                let batch: Vec<_> = candidates.take(missing).map(Some).collect();
                if batch.is_empty() {
                    self.end = Some(End::RanOut);
                }
                batch
            }
            Supply::Dealt(deal) => {
                // Batches start small and grow, so that a hopeless supply is given up quickly.
                let threads = rayon::current_num_threads();
                let size = missing
                    .min(self.found.len() + 4 * threads)
                    .min(64 * threads);
                (self.attempts..self.attempts + size.max(self.misses.min(threads)))
                    .into_par_iter()
                    .map(|attempt| {
                        deal(
                            attempt,
                            &mut Random::new(self.seed, &self.purpose, attempt as u64),
                        )
                    })
                    .collect()
            }
        }
    }

    /// Keeps the outcome of the next attempt if it is a new puzzle, and says whether it was.
    fn judge(&mut self, candidate: Option<Candidate>) -> bool {
        self.attempts += 1;
        if let Some(candidate) = candidate {
            // An unreadable position is kept, so that the checker reports it.
            let fingerprint = self
                .kind
                .fingerprint(&candidate.position)
                .unwrap_or_default();
            let is_excluded = self.excluded.contains(&fingerprint);
            if self.seen.insert(fingerprint) {
                // A second volume with the first one's seed meets all of its puzzles in a row,
                // which is no sign that the supply is failing.
                self.misses = 0;
                if !is_excluded {
                    self.found.push(candidate);
                }
                return !is_excluded;
            }
        }
        self.misses += 1;
        if matches!(self.supply, Supply::Dealt(_)) && self.misses >= PATIENCE {
            self.end = Some(End::BudgetSpent);
        }
        false
    }
}
