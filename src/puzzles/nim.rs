//! Nim puzzles: find the winning move.

use super::generator::{Generator, Impossible};
use super::level::Level;
use super::random::Random;
use super::winning_move::{Collection, Prospect, Theme, WinningMove};
use crate::games::Stock;
use crate::games::nim::{Heaps, LastCounter};
use crate::rules::{BoardSize, RulesError, Settings};
use crate::solve::Oracle;
use crate::solve::nim::{Bouton, Idea};

/// Heaps by the tallest.
const USUAL: BoardSize = BoardSize::new(5, 15);
const LARGEST: BoardSize = BoardSize::new(6, 20);
/// More counters make a puzzle longer but no deeper, and slow the plain checker.
const MOST_COUNTERS: usize = 40;

/// A size is the most heaps by the tallest heap.
pub fn generator(settings: &Settings) -> Result<Box<dyn Generator>, RulesError> {
    Ok(Box::new(WinningMove::new(HeapSets {
        size: settings.size.unwrap_or(USUAL),
        bouton: Bouton(LastCounter::under(settings)),
    })))
}

struct HeapSets {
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
            theme: Theme::Leaving(left.tidied()),
        })
    }
}

impl Collection for HeapSets {
    type Stock = Heaps;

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

    fn plain_form(heaps: &Heaps) -> Heaps {
        heaps.tidied()
    }

    /// In order of size, the heap to take from would too often be the last.
    fn arrange(&self, heaps: &Heaps, random: &mut Random) -> Heaps {
        let mut sizes = heaps.sizes().to_vec();
        random.shuffle(&mut sizes);
        Heaps::of(sizes)
    }
}

fn fits(size: BoardSize) -> bool {
    size.files <= LARGEST.files && size.ranks <= LARGEST.ranks
}
