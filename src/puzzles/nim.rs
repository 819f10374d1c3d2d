//! Nim puzzles: find the winning move.

use std::sync::Arc;

use super::kind::Kind;
use super::level::Level;
use super::random::Random;
use super::supply::Impossible;
use super::typed::{Detail, Finding, Unsolved, each};
use super::winning_move::{Prospect, TakingGame, WinningMove, solve};
use crate::games::nim::{Heaps, LastCounter, Nim};
use crate::games::{Stock, Taking};
use crate::rules::{BoardSize, Game, RulesError, Settings};
use crate::solve::Oracle;
use crate::solve::nim::{Bouton, Idea, bundles};

/// Heaps by the tallest.
const USUAL: BoardSize = BoardSize::new(5, 15);
const LARGEST: BoardSize = BoardSize::new(6, 20);
/// More counters make a puzzle longer but no deeper, and slow the plain checker.
const MOST_COUNTERS: usize = 40;

/// A size is the most heaps by the tallest heap.
pub fn kind(settings: &Settings) -> Result<Arc<dyn Kind>, RulesError> {
    Ok(Arc::new(WinningMove::new(Arc::new(HeapSets {
        rules: Nim::new(settings)?,
        size: settings.size.unwrap_or(USUAL),
        bouton: Bouton(LastCounter::under(settings)),
    }))))
}

struct HeapSets {
    rules: Nim,
    size: BoardSize,
    bouton: Bouton,
}

impl HeapSets {
    /// Adds every way to extend `sizes`, which ascend, with heaps that are no smaller.
    fn extend(&self, sizes: &mut Vec<u8>, prospects: &mut Vec<Prospect<Heaps>>) {
        if sizes.len() == usize::from(self.size.files) {
            return;
        }
        for size in sizes.last().copied().unwrap_or(1)..=self.size.ranks {
            sizes.push(size);
            let heaps = Heaps::of(sizes.iter().copied());
            if heaps.count() <= MOST_COUNTERS {
                prospects.extend(self.prospect(heaps));
                self.extend(sizes, prospects);
            }
            sizes.pop();
        }
    }

    fn prospect(&self, heaps: Heaps) -> Option<Prospect<Heaps>> {
        let wins = self.bouton.winning_moves(&heaps);
        let left = heaps.after(*wins.first()?);
        Some(Prospect {
            stock: heaps,
            level: self.level(&heaps)?,
            has_one_answer: wins.len() == 1,
            depth: self.bouton.depth(&left) + 1,
            trap: left.tidied(),
            is_opening: false,
        })
    }
}

impl TakingGame for HeapSets {
    type Stock = Heaps;
    type Rules = Nim;

    fn rules(&self) -> &Nim {
        &self.rules
    }

    fn solve(&self, sets: &[Taking<Heaps>], detail: Detail) -> Result<Vec<Finding>, Unsolved> {
        each(sets, &|heaps| {
            solve(&self.rules, &self.bouton, heaps, detail)
        })
    }

    fn why_lost(&self, _: &Heaps, left: &Heaps) -> Vec<String> {
        [vec![why_heaps_lose(left, self.bouton.0)], bundled(left)].concat()
    }

    fn oracle(&self) -> &impl Oracle<Stock = Heaps> {
        &self.bouton
    }

    fn covers(&self, heaps: &Heaps) -> bool {
        fits(heaps.extent())
    }

    fn prospects(&self) -> Result<Vec<Prospect<Heaps>>, Impossible> {
        if !fits(self.size) {
            return Err(Impossible(format!(
                "puzzles have at most {} heaps of {} counters, not {}; choose a --size up to {LARGEST}",
                LARGEST.files, LARGEST.ranks, self.size
            )));
        }
        let mut prospects = Vec::new();
        self.extend(&mut Vec::new(), &mut prospects);
        Ok(prospects)
    }

    fn level_leaving(&self, left: &Heaps) -> Level {
        let (heaps, depth) = (left.tidied().sizes().len(), self.bouton.depth(left) + 1);
        let needs_eights = left.tallest() >= 8;
        match self.bouton.idea(left) {
            Idea::OneHeap => Level::Beginner,
            Idea::TwoHeaps if depth <= 4 => Level::Beginner,
            Idea::OddSingles if heaps == 1 => Level::Beginner,
            Idea::TwoHeaps | Idea::OddSingles => Level::Easy,
            Idea::Pairs if depth <= 6 => Level::Easy,
            Idea::Pairs => Level::Medium,
            Idea::Bundles => match (heaps > 3, needs_eights) {
                (false, false) => Level::Medium,
                (true, true) => Level::Expert,
                _ => Level::Hard,
            },
        }
    }

    fn idea(&self, before: &Heaps, left: &Heaps) -> &'static str {
        let mut heaps = before.sizes().iter().zip(left.sizes());
        match (self.bouton.idea(left), heaps.find(|(was, is)| was != is)) {
            (_, Some((_, 0))) => "whole-heap",
            (Idea::Bundles, Some((was, is))) if was & is != *is => "broken-bundle",
            (idea, _) => idea.id(),
        }
    }

    fn plain_form(heaps: &Heaps) -> Heaps {
        heaps.tidied()
    }

    /// In order of size, the heap to take from would too often be the last.
    fn arrange(&self, heaps: &Heaps, random: &mut Random) -> Heaps {
        let mut sizes = heaps.tidied().sizes().to_vec();
        random.shuffle(&mut sizes);
        Heaps::of(sizes)
    }
}

fn fits(size: BoardSize) -> bool {
    size.files <= LARGEST.files && size.ranks <= LARGEST.ranks
}

/// Each heap as a sum of bundles, unless they would add nothing.
fn bundled(heaps: &Heaps) -> Vec<String> {
    let sum = |(heap, &size): (usize, &u8)| {
        let parts: Vec<_> = bundles(size).map(|bundle| bundle.to_string()).collect();
        (size > 0).then(|| format!("  heap {heap}: {size} = {}", parts.join(" + ")))
    };
    let sums = (1..).zip(heaps.sizes()).filter_map(sum);
    match Bouton(LastCounter::Wins).idea(heaps) == Idea::Bundles && heaps.tallest() > 1 {
        true => [String::new()].into_iter().chain(sums).collect(),
        false => Vec::new(),
    }
}

fn why_heaps_lose(heaps: &Heaps, last_counter: LastCounter) -> String {
    let why = match Bouton(last_counter).idea(heaps) {
        Idea::OneHeap => "The last counter has been taken.",
        Idea::OddSingles => {
            "With an odd number of single counters, the last falls to the player to move."
        }
        Idea::TwoHeaps | Idea::Pairs => {
            "The heaps are in equal pairs: each move can be copied on the heap's twin."
        }
        Idea::Bundles => {
            "Split into powers of two, the heaps pair up exactly. Any move breaks a pair, and the next can mend it."
        }
    };
    if last_counter == LastCounter::Loses && heaps.tallest() > 1 {
        format!(
            "{why}\nOnce only one heap has more than one counter, the winner leaves an odd number of singles."
        )
    } else {
        why.to_owned()
    }
}
