//! How every small bar is won: in how many bites, and in how many ways.

use super::ranking::Ranking;
use crate::games::Stock;
use crate::games::chomp::Bar;
use crate::rules::BoardSize;
use crate::solve::oracle::Oracle;

/// The same sieve as [`super::Table`], keeping what is needed to grade a puzzle.
pub struct Census {
    ranking: Ranking,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    winning_bites: u8,
    /// The bites that the winner still makes when both play their best.
    depth: u8,
    /// The rank that the quickest winning bite leaves.
    leaves: usize,
}

/// A bar that the player to move can win.
#[derive(Debug, Clone, Copy)]
pub struct WonBar {
    pub bar: Bar,
    pub winning_bites: usize,
    /// The bites that the winner needs against the best defence.
    pub depth: usize,
    /// What a quickest winning bite leaves.
    pub left: Bar,
}

impl Census {
    /// The largest rectangle of which a census is taken: 184,755 bars.
    pub const LARGEST: BoardSize = BoardSize::square(10);

    /// `None` unless `outer` fits inside [`Self::LARGEST`].
    pub fn inside(outer: Bar) -> Option<Self> {
        if !Bar::whole(Self::LARGEST).holds(&outer) {
            return None;
        }
        let ranking = Ranking::inside(outer);
        let mut entries = vec![Entry::default(); ranking.count()];
        for rank in 1..entries.len() {
            if entries[rank].winning_bites > 0 {
                continue;
            }
            let bar = ranking.bar(rank);
            let depths = bar
                .takes()
                .map(|bite| entries[ranking.rank(&bar.after(bite))].depth);
            let depth = depths.max().unwrap_or(0);
            entries[rank].depth = depth;
            let mut record_win = |won: usize| {
                let entry = &mut entries[won];
                if entry.winning_bites == 0 || depth + 1 < entry.depth {
                    (entry.depth, entry.leaves) = (depth + 1, rank);
                }
                entry.winning_bites += 1;
            };
            ranking
                .unbite(&bar, rank, &mut record_win)
                .for_each(record_win);
        }
        Some(Self { ranking, entries })
    }

    /// Every bar that the player to move wins, in dictionary order.
    pub fn won_bars(&self) -> impl Iterator<Item = WonBar> {
        let won = self
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.winning_bites > 0);
        won.map(|(rank, entry)| WonBar {
            bar: self.ranking.bar(rank),
            winning_bites: entry.winning_bites.into(),
            depth: entry.depth.into(),
            left: self.ranking.bar(entry.leaves),
        })
    }

    fn entry(&self, bar: &Bar) -> Entry {
        self.entries[self.ranking.rank(bar)]
    }
}

impl Oracle for Census {
    type Stock = Bar;

    fn loses(&self, bar: &Bar) -> bool {
        self.entry(bar).winning_bites == 0
    }

    /// Exactly the bites that the winner still needs.
    fn resistance(&self, bar: &Bar) -> usize {
        self.entry(bar).depth.into()
    }
}
