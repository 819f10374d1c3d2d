//! Collecting different puzzles from one supply.

use std::collections::{HashSet, VecDeque};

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
    /// Any after the first `target` are spares.
    pub found: Vec<Candidate>,
    pub target: usize,
    /// Whether to look for the kind's spares too.
    pub wants_spares: bool,
    /// Why there will be no more, once that is known.
    pub end: Option<End>,
    kind: &'a dyn Kind,
    supply: Supply<'a>,
    seed: u64,
    purpose: String,
    excluded: &'a HashSet<String>,
    seen: HashSet<String>,
    /// What the attempts that have been made and not yet judged came to, in order.
    waiting: VecDeque<Vec<Candidate>>,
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
            target: 0,
            wants_spares: false,
            end: None,
            kind,
            supply,
            seed,
            purpose,
            excluded,
            seen: HashSet::new(),
            waiting: VecDeque::new(),
            attempts: 0,
            misses: 0,
        }
    }

    /// How many of the puzzles found count towards the pack.
    pub fn count(&self) -> usize {
        self.found.len().min(self.target)
    }

    /// Collects until there are `target` puzzles and their spares, or the supply ends. It calls
    /// `tick` once for each that counts.
    ///
    /// Attempts are judged in the order of their numbers, so the result does not depend on how
    /// many of them run at once.
    pub fn fill(&mut self, target: usize, tick: &(dyn Fn() + Sync)) {
        let mut told = self.count();
        self.target = self.target.max(target);
        let goal = match self.wants_spares && target > 0 {
            true => target + self.kind.spares(self.level, target),
            false => target,
        };
        while self.found.len() < goal && self.end.is_none() {
            match self.waiting.pop_front() {
                Some(candidates) => self.judge(candidates),
                None => self.attempt(goal - self.found.len()),
            }
            while told < self.count()
                && (told + 1) as u64 * goal as u64 <= self.found.len() as u64 * target as u64
            {
                told += 1;
                tick();
            }
        }
        (told..self.count()).for_each(|_| tick());
    }

    fn attempt(&mut self, missing: usize) {
        match &mut self.supply {
            Supply::Listed(candidates) => {
                (self.waiting).extend(candidates.take(missing).map(|candidate| vec![candidate]));
                if self.waiting.is_empty() {
                    self.end = Some(End::RanOut);
                }
            }
            Supply::Dealt(deal) => {
                // Batches start small and grow, so that a hopeless supply is given up quickly, and
                // a generous one is not asked too often.
                let (threads, found) = (rayon::current_num_threads(), self.found.len());
                let size = missing
                    .div_ceil(found.div_ceil(self.attempts.max(1)).max(1))
                    .min(found + threads)
                    .min(64 * threads)
                    .max(self.misses.min(threads));
                let attempts = (self.attempts..self.attempts + size).into_par_iter();
                self.waiting.par_extend(attempts.map(|attempt| {
                    deal(
                        attempt,
                        &mut Random::new(self.seed, &self.purpose, attempt as u64),
                    )
                }));
            }
        }
    }

    /// Keeps the new puzzles among those of the next attempt.
    fn judge(&mut self, candidates: Vec<Candidate>) {
        self.attempts += 1;
        self.misses += 1;
        for candidate in candidates {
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
            }
        }
        if matches!(self.supply, Supply::Dealt(_)) && self.misses >= PATIENCE {
            self.end = Some(End::BudgetSpent);
        }
    }
}
