//! How every small bar is won: in how many bites, and in how many ways.

use super::ranking::Ranking;
use crate::games::Stock;
use crate::games::chomp::Bar;
use crate::rules::BoardSize;
use crate::solve::oracle::Oracle;

/// The same method as [`super::Sieve`], keeping what is needed to grade a puzzle.
pub struct Census {
    ranking: Ranking,
    tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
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
        let mut tallies = vec![Tally::default(); ranking.count()];
        for rank in 1..tallies.len() {
            if tallies[rank].winning_bites > 0 {
                continue;
            }
            let bar = ranking.bar(rank);
            let depths = bar
                .takes()
                .map(|bite| tallies[ranking.rank(&bar.after(bite))].depth);
            let depth = depths.max().unwrap_or(0);
            tallies[rank].depth = depth;
            let mut record_win = |won: usize| {
                let tally = &mut tallies[won];
                if tally.winning_bites == 0 || depth + 1 < tally.depth {
                    (tally.depth, tally.leaves) = (depth + 1, rank);
                }
                tally.winning_bites += 1;
            };
            ranking
                .unbite(&bar, rank, &mut record_win)
                .for_each(record_win);
        }
        Some(Self { ranking, tallies })
    }

    /// Every bar that the player to move wins, in dictionary order.
    pub fn won_bars(&self) -> impl Iterator<Item = WonBar> {
        let won = self
            .tallies
            .iter()
            .enumerate()
            .filter(|(_, tally)| tally.winning_bites > 0);
        won.map(|(rank, tally)| WonBar {
            bar: self.ranking.bar(rank),
            winning_bites: tally.winning_bites.into(),
            depth: tally.depth.into(),
            left: self.ranking.bar(tally.leaves),
        })
    }

    fn tally(&self, bar: &Bar) -> Tally {
        self.tallies[self.ranking.rank(bar)]
    }
}

impl Oracle for Census {
    type Stock = Bar;

    fn loses(&self, bar: &Bar) -> bool {
        self.tally(bar).winning_bites == 0
    }

    /// Exactly the bites that the winner still needs.
    fn resistance(&self, bar: &Bar) -> usize {
        self.tally(bar).depth.into()
    }
}
