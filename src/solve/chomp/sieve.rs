//! Who wins every bar inside a given one, at one bit a bar.

use std::ops::Range;

use thiserror::Error;

use super::ranking::Ranking;
use crate::games::chomp::Bar;
use crate::solve::oracle::Oracle;

/// The most positions a sieve may hold, in 150 MB. That admits 17x16 and 26x11.
pub const MAX_POSITIONS: usize = 1_200_000_000;

const WORD: usize = u64::BITS as usize;

/// A bar with more positions inside it than a sieve may hold.
#[derive(Debug, Error, PartialEq, Eq)]
#[error(
    "this bar is too large to solve: {positions} positions fit inside it and the limit is \
     {MAX_POSITIONS}; try a smaller bar, such as 17x16, 21x13 or 26x11"
)]
pub struct TooLarge {
    positions: usize,
}

/// The outcome of every bar that fits inside an outer one.
pub struct Sieve {
    ranking: Ranking,
    /// A bit for each rank, set when the player to move wins.
    wins: Vec<u64>,
}

impl Sieve {
    /// Solves every bar inside `outer`.
    ///
    /// Bites lower the rank, so the lowest bar not yet known to win must lose, and every bar one bite
    /// away from it wins. Under 1% of large bars lose and the rest average little more than one
    /// winning bite, so this writes about one bit a bar where trying bites would read dozens.
    pub fn inside(outer: Bar) -> Result<Self, TooLarge> {
        let ranking = Ranking::inside(outer);
        let positions = ranking.count() - 1;
        if positions > MAX_POSITIONS {
            return Err(TooLarge { positions });
        }
        let mut wins = vec![0_u64; ranking.count().div_ceil(WORD)];
        let mut rank = 0;
        while let Some(losing) = next_clear(&wins, rank + 1).filter(|&next| next <= positions) {
            rank = losing;
            let mut set = |rank: usize| wins[rank / WORD] |= 1 << (rank % WORD);
            let taller = ranking.unbite(&ranking.bar(rank), rank, &mut set);
            set_range(&mut wins, taller);
        }
        Ok(Self { ranking, wins })
    }
}

impl Oracle for Sieve {
    type Stock = Bar;

    fn loses(&self, bar: &Bar) -> bool {
        let rank = self.ranking.rank(bar);
        self.wins[rank / WORD] >> (rank % WORD) & 1 == 0
    }
}

/// The first clear bit at or after `from`.
fn next_clear(bits: &[u64], from: usize) -> Option<usize> {
    let mut word = from / WORD;
    let mut clear = !*bits.get(word)? & (u64::MAX << (from % WORD));
    while clear == 0 {
        word += 1;
        clear = !*bits.get(word)?;
    }
    Some(word * WORD + clear.trailing_zeros() as usize)
}

fn set_range(bits: &mut [u64], Range { mut start, end }: Range<usize>) {
    while start < end {
        let count = (WORD - start % WORD).min(end - start);
        bits[start / WORD] |= u64::MAX >> (WORD - count) << (start % WORD);
        start += count;
    }
}
