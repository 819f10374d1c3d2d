//! Sharing a count among games and levels, and finding that many puzzles.

use std::collections::HashSet;

use rayon::prelude::*;

use super::kind::Kind;
use super::level::Level;
use super::level_search::{End, LevelSearch};
use super::random::Random;
use super::supply::{Candidate, Impossible, Wanted};
use super::variety::{Look, Row};

/// The order in which levels get the puzzles left over from an equal share.
const PREFERENCE: [Level; 5] = [
    Level::Easy,
    Level::Medium,
    Level::Beginner,
    Level::Hard,
    Level::Expert,
];

/// The search for one game's puzzles.
pub struct Selection<'a> {
    kind: &'a dyn Kind,
    frozen: bool,
    searches: Vec<LevelSearch<'a>>,
}

impl<'a> Selection<'a> {
    /// `name` tells this game's random streams from another's; `excluded` holds fingerprints.
    pub fn new(
        kind: &'a dyn Kind,
        name: &str,
        levels: &[Level],
        wanted: Wanted,
        seed: u64,
        excluded: &'a HashSet<String>,
    ) -> Result<Self, Impossible> {
        let searches = PREFERENCE
            .into_iter()
            .filter(|level| levels.is_empty() || levels.contains(level))
            .map(|level| {
                let purpose = format!("{name} {level}");
                let order = Random::new(seed, &format!("{purpose} order"), 0);
                let supply = kind.supply(level, wanted, order)?;
                let mut search = LevelSearch::new(kind, level, supply, seed, purpose, excluded);
                search.wants_spares = !wanted.frozen;
                Ok(search)
            })
            .collect::<Result<_, _>>()?;
        Ok(Self {
            kind,
            frozen: wanted.frozen,
            searches,
        })
    }

    /// Whether the search stopped short of puzzles that may exist.
    pub fn spent_its_budget(&self) -> bool {
        self.searches
            .iter()
            .any(|search| search.end == Some(End::BudgetSpent))
    }

    /// The puzzles chosen, from easy to hard.
    pub fn into_sorted(self) -> Vec<(Level, Candidate)> {
        let mut found = Vec::new();
        for search in self.searches {
            let (level, target) = (search.level, search.target);
            let numbered = search.found.into_iter().enumerate();
            found.extend(numbered.map(|(place, each)| (level, each, place >= target)));
        }
        found.sort_by_key(|(level, candidate, _)| (*level, candidate.difficulty));
        if self.frozen {
            let chosen = found.into_iter().filter(|(.., is_spare)| !is_spare);
            return chosen.map(|(level, each, _)| (level, each)).collect();
        }
        let row = Row::new(found.iter().map(|(level, each, is_spare)| {
            let group = (*level, self.kind.told_length(&each.key));
            (Look::of(self.kind, each), group, *is_spare)
        }));
        let chosen = row.joined_in_order().spread().into_iter();
        chosen
            .map(|place| (found[place].0, found[place].1.clone()))
            .collect()
    }
}

/// Something that collects puzzles until it has enough or can find no more.
pub trait Collector: Send {
    fn count(&self) -> usize;
    fn has_ended(&self) -> bool;
    fn collect(&mut self, target: usize, tick: &(dyn Fn() + Sync));
}

impl Collector for LevelSearch<'_> {
    fn count(&self) -> usize {
        LevelSearch::count(self)
    }

    fn has_ended(&self) -> bool {
        self.end.is_some() && self.found.len() < self.target
    }

    fn collect(&mut self, target: usize, tick: &(dyn Fn() + Sync)) {
        self.fill(target, tick);
    }
}

impl Collector for Selection<'_> {
    fn count(&self) -> usize {
        self.searches.iter().map(LevelSearch::count).sum()
    }

    fn has_ended(&self) -> bool {
        self.searches.iter().all(LevelSearch::has_ended)
    }

    fn collect(&mut self, target: usize, tick: &(dyn Fn() + Sync)) {
        share_out(&mut self.searches, target, tick);
    }
}

/// Collects `total` puzzles as evenly as possible: what one collector cannot find, the others make
/// up. Earlier collectors get the odd ones.
pub fn share_out(collectors: &mut [impl Collector], total: usize, tick: &(dyn Fn() + Sync)) {
    loop {
        let (ended, mut open): (Vec<_>, Vec<_>) = collectors
            .iter_mut()
            .partition(|collector| collector.has_ended());
        let collected: usize = ended.iter().map(|collector| collector.count()).sum();
        let to_share = total - collected;
        let shares = open.len();
        open.par_iter_mut()
            .enumerate()
            .for_each(|(place, collector)| {
                collector.collect(
                    to_share / shares + usize::from(place < to_share % shares),
                    tick,
                );
            });
        if !open.iter().any(|collector| collector.has_ended()) {
            return;
        }
    }
}

#[cfg(test)]
#[path = "select_tests.rs"]
mod tests;
