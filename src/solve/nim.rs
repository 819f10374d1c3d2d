//! Solves Nim by Bouton's rule.

use super::oracle::Oracle;
use crate::games::Stock;
use crate::games::nim::{Heaps, LastCounter, Take};

/// Bouton's rule: split each heap into different powers of two. The player to move loses when
/// those bundles all pair up. Misère play differs only when no heap has more than one counter.
#[derive(Debug, Clone, Copy)]
pub struct Bouton(pub LastCounter);

impl Bouton {
    /// The moves that the winner still needs from a losing position, against the best defence.
    ///
    /// The loser can always take one counter in such a way that every winning answer takes one too.
    pub fn depth(self, losing: &Heaps) -> usize {
        match self.0 {
            LastCounter::Wins => losing.count() / 2,
            LastCounter::Loses => losing.count().saturating_sub(1) / 2,
        }
    }

    /// The simplest idea that explains heaps which are known to lose.
    pub fn idea(self, losing: &Heaps) -> Idea {
        let heaps = losing.tidied();
        let paired = heaps
            .sizes()
            .chunks(2)
            .all(|pair| matches!(pair, [a, b] if a == b));
        match heaps.sizes().len() {
            0 => Idea::OneHeap,
            _ if self.0 == LastCounter::Loses && heaps.tallest() == 1 => Idea::OddSingles,
            2 => Idea::TwoHeaps,
            _ if paired => Idea::Pairs,
            _ => Idea::Bundles,
        }
    }
}

impl Oracle for Bouton {
    type Stock = Heaps;

    fn loses(&self, heaps: &Heaps) -> bool {
        let singles_only = self.0 == LastCounter::Loses && heaps.tallest() <= 1;
        (unpaired(heaps) == 0) != singles_only
    }

    fn resistance(&self, heaps: &Heaps) -> usize {
        self.depth(heaps)
    }

    /// A heap must be left at the size that pairs up the bundles or, in misère play, at one or none.
    fn possible_wins(&self, heaps: &Heaps) -> impl Iterator<Item = Take> {
        let odd = unpaired(heaps);
        (0..).zip(heaps.sizes()).flat_map(move |(heap, &size)| {
            let paired = Some(size ^ odd).filter(|&left| left > 1);
            let smaller = paired
                .into_iter()
                .chain([1, 0])
                .filter(move |&left| left < size);
            smaller.map(move |left| Take {
                heap,
                count: size - left,
                left,
            })
        })
    }

    /// One counter can last a full round, and two may in misère play; more always shorten the game.
    fn possible_defences(&self, losing: &Heaps) -> impl Iterator<Item = Take> {
        (0..).zip(losing.sizes()).flat_map(|(heap, &size)| {
            (1..=size.min(2)).map(move |count| Take {
                heap,
                count,
                left: size - count,
            })
        })
    }
}

/// The sum of the bundles that have no partner: the heaps' exclusive or.
pub fn unpaired(heaps: &Heaps) -> u8 {
    heaps.sizes().iter().fold(0, |sum, size| sum ^ size)
}

/// The different powers of two that add up to `size`, largest first.
pub fn bundles(size: u8) -> impl Iterator<Item = u8> {
    (0..u8::BITS)
        .rev()
        .map(|power| 1 << power)
        .filter(move |bundle| size & bundle != 0)
}

/// The kinds of losing position, in the order in which players discover them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// Nothing at all, which is what winning a single heap leaves.
    OneHeap,
    /// Two equal heaps: copy each move on the other heap.
    TwoHeaps,
    /// In misère play, an odd number of single counters.
    OddSingles,
    /// Several pairs of equal heaps.
    Pairs,
    /// Bundles of 1, 2, 4, 8 and so on that all pair up.
    Bundles,
}

impl Idea {
    /// The name used in templates.
    pub fn id(self) -> &'static str {
        match self {
            Self::OneHeap => "one-heap",
            Self::TwoHeaps => "two-heaps",
            Self::OddSingles => "odd-singles",
            Self::Pairs => "pairs",
            Self::Bundles => "bundles",
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::games::Taking;
    use crate::games::nim::Nim;
    use crate::rules::{Game, Seat};
    use crate::solve::plain::Minimax;

    fn heaps(text: &str) -> Heaps {
        text.parse().unwrap()
    }

    #[test]
    fn three_four_five_is_won_only_by_leaving_one_four_five() {
        let win = Bouton(LastCounter::Wins).win(&heaps("3,4,5")).unwrap();
        assert_eq!((win.moves.len(), win.left), (1, heaps("1,4,5")));
    }

    /// Bouton's rule with no short cuts: every move is tried.
    struct EveryMove(Bouton);

    impl Oracle for EveryMove {
        type Stock = Heaps;

        fn loses(&self, heaps: &Heaps) -> bool {
            self.0.loses(heaps)
        }

        fn resistance(&self, heaps: &Heaps) -> usize {
            self.0.resistance(heaps)
        }
    }

    #[test]
    fn the_short_cuts_change_no_key() {
        for bouton in [LastCounter::Wins, LastCounter::Loses].map(Bouton) {
            for code in 0..5_u16.pow(4) {
                let heaps = Heaps::of([1, 5, 25, 125].map(|unit| (code / unit % 5) as u8));
                let play = |win: crate::solve::Win<Heaps>| (win.moves, win.line);
                assert_eq!(
                    bouton.win(&heaps).map(play),
                    EveryMove(bouton).win(&heaps).map(play)
                );
            }
        }
    }

    /// Evening the heaps leaves 4,078 counters, which can go one at a time.
    #[test]
    fn the_largest_position_is_played_to_the_end() {
        let heaps = Heaps::of([254].into_iter().chain([255; 15]));
        let win = Bouton(LastCounter::Wins).win(&heaps).unwrap();
        assert_eq!((win.moves.len(), win.line.len()), (15, 1 + 4078));
    }

    #[test]
    fn ideas_are_the_simplest_that_fit() {
        let idea = |last, text| Bouton(last).idea(&heaps(text));
        assert_eq!(idea(LastCounter::Wins, "0,0"), Idea::OneHeap);
        assert_eq!(idea(LastCounter::Wins, "4,0,4"), Idea::TwoHeaps);
        assert_eq!(idea(LastCounter::Wins, "2,5,5,2"), Idea::Pairs);
        assert_eq!(idea(LastCounter::Wins, "1,2,3"), Idea::Bundles);
        assert_eq!(idea(LastCounter::Loses, "1,1,1"), Idea::OddSingles);
        assert_eq!(Vec::from_iter(bundles(13)), [8, 4, 1]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_rule_agrees_with_minimax(
            sizes in prop_oneof![prop::collection::vec(0..=9_u8, 1..=3), prop::collection::vec(0..=3_u8, 1..=5)],
            misere: bool,
        ) {
            let variants: &[&str] = if misere { &["misere"] } else { &[] };
            let settings = Nim::INFO.settings(variants, None, None).unwrap();
            let mut minimax = Minimax::new(Nim::new(&settings).unwrap());
            let (bouton, heaps) = (Bouton(LastCounter::under(&settings)), Heaps::of(sizes));

            let (winner, depth) = minimax.result(&Taking::new(heaps));
            prop_assert_eq!(bouton.loses(&heaps), winner == Seat::SECOND);
            let mut found = bouton.winning_moves(&heaps);
            found.sort_by_key(|take| (take.heap, take.count));
            prop_assert_eq!(found, minimax.winning_moves(&Taking::new(heaps)));
            if let Some(win) = bouton.win(&heaps) {
                prop_assert_eq!(bouton.depth(&win.left) + 1, depth);
                prop_assert_eq!(win.line.len().div_ceil(2), depth);
            }
        }

        #[test]
        fn any_text_is_refused_or_reads_back(text in "[0-9, -]{0,40}|\\PC{0,8}") {
            if let Ok(heaps) = text.parse::<Heaps>() {
                prop_assert_eq!(heaps.to_string().parse(), Ok(heaps));
            }
        }
    }
}
