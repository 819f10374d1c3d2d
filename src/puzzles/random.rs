//! Seeded random streams that stay the same in every release.
//!
//! Only ChaCha's raw output is stable across versions of `rand`, so ranges and shuffles are
//! derived here from `next_u64`.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::fingerprint::Fingerprint;

/// One stream of random numbers.
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream that `seed` gives for a `purpose`, such as `"chomp easy"`.
    ///
    /// Work that runs in parallel takes one `index` per item, so that threads cannot change it.
    pub fn new(seed: u64, purpose: &str, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&Fingerprint::of([purpose]).to_le_bytes());
        key[16..24].copy_from_slice(&index.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`. The bias, at most `bound` in 2^64, is of no account.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number within `range`, which must not be empty.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn seed_purpose_and_index_each_choose_the_stream() {
        let first = |seed, purpose, index| Random::new(seed, purpose, index).next_u64();
        assert_eq!(first(1, "a", 0), first(1, "a", 0));
        let firsts = [
            first(1, "a", 0),
            first(2, "a", 0),
            first(1, "b", 0),
            first(1, "a", 1),
        ];
        assert_eq!(HashSet::from(firsts).len(), 4);
    }

    #[test]
    fn ranges_reach_both_ends_and_no_further() {
        let mut random = Random::new(7, "test", 0);
        let drawn: HashSet<_> = (0..200).map(|_| random.within(3..=6)).collect();
        assert_eq!(drawn, HashSet::from([3, 4, 5, 6]));
        assert_eq!(random.pick::<u8>(&[]), None);
    }

    #[test]
    fn shuffling_reaches_every_order() {
        let mut random = Random::new(7, "test", 0);
        let orders: HashSet<_> = (0..500)
            .map(|_| {
                let mut items = [1, 2, 3, 4];
                random.shuffle(&mut items);
                items
            })
            .collect();
        assert_eq!(orders.len(), 24);
    }
}
