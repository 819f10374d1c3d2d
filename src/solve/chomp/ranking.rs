//! Numbers the bars that fit inside a given one, so that a table needs no keys.

use std::ops::Range;

use crate::games::chomp::{Bar, MAX_SIDE};

/// The bars inside an outer bar in dictionary order of their rows, bottom row first.
///
/// A bite always leads to a lower rank. Rank 0 is the empty board and rank 1 the lone poison.
pub(super) struct Ranking {
    outer: Bar,
    /// `offsets[row][n]` is what `n` squares in that row add to a rank: the number of ways to
    /// finish the bar from that row up, starting with fewer than `n`.
    offsets: [[usize; MAX_SIDE + 2]; MAX_SIDE],
}

impl Ranking {
    pub fn inside(outer: Bar) -> Self {
        let mut offsets = [[0_usize; MAX_SIDE + 2]; MAX_SIDE];
        let caps = outer.rows();
        for row in (0..caps.len()).rev() {
            for length in 0..=usize::from(caps[row]) {
                let ways_above = match caps.get(row + 1) {
                    Some(&cap) => offsets[row + 1][length.min(cap.into()) + 1],
                    None => 1,
                };
                offsets[row][length + 1] = offsets[row][length].saturating_add(ways_above);
            }
        }
        Self { outer, offsets }
    }

    /// How many ranks there are, the empty board's included.
    pub fn count(&self) -> usize {
        self.offsets[0][self.outer.width() + 1]
    }

    /// # Panics
    /// If `bar` does not fit inside the outer bar.
    pub fn rank(&self, bar: &Bar) -> usize {
        assert!(self.outer.holds(bar), "{bar} is outside {}", self.outer);
        let rows = bar.rows().iter().zip(&self.offsets);
        rows.map(|(&length, offsets)| offsets[usize::from(length)])
            .sum()
    }

    /// The bar of a rank from 1 up.
    pub fn bar(&self, mut rank: usize) -> Bar {
        let mut length = u8::MAX;
        Bar::from_staircase(
            self.outer
                .rows()
                .iter()
                .zip(&self.offsets)
                .map(|(&cap, offsets)| {
                    length = length.min(cap);
                    while offsets[usize::from(length)] > rank {
                        length -= 1;
                    }
                    rank -= offsets[usize::from(length)];
                    length
                }),
        )
    }

    /// Visits, once each, the ranks of all bars that are one bite away from becoming `bar`.
    ///
    /// Such a bar is `bar` with chocolate put back into one notch of its staircase. Those that
    /// refill the notch above the top row are neighbours in rank, and are returned as a range instead.
    pub fn unbite(&self, bar: &Bar, rank: usize, visit: &mut impl FnMut(usize)) -> Range<usize> {
        let (mut row, mut reach) = (0, MAX_SIDE);
        for step in bar.rows().chunk_by(u8::eq) {
            let length = usize::from(step[0]);
            self.refill(rank, row..row + step.len(), length, reach, visit);
            row += step.len();
            reach = length;
        }
        let taller = match self.outer.rows().get(row) {
            Some(&cap) => self.offsets[row][reach.min(cap.into()) + 1],
            None => 1,
        };
        rank + 1..rank + taller
    }

    /// Lengthens the first of `rows`, all `length` long, up to `reach`; then those above it in turn.
    fn refill(
        &self,
        rank: usize,
        rows: Range<usize>,
        length: usize,
        reach: usize,
        visit: &mut impl FnMut(usize),
    ) {
        let offsets = &self.offsets[rows.start];
        let reach = reach.min(self.outer.row(rows.start));
        let without_row = rank - offsets[length];
        for (longer, offset) in offsets[..=reach].iter().enumerate().skip(length + 1) {
            visit(without_row + offset);
            if rows.len() > 1 {
                self.refill(
                    without_row + offset,
                    rows.start + 1..rows.end,
                    length,
                    longer,
                    visit,
                );
            }
        }
    }
}
