//! Equal columns side by side.

use super::flow::Column;
use super::frame::Frame;
use super::geometry::{Align, Size};
use super::length::Length;

impl Length {
    /// Each of so many equal parts of this length, with `gap` between them.
    pub fn share(self, parts: usize, gap: Self) -> Self {
        (self + gap) / parts as f64 - gap
    }

    /// How many things of length `each` fit in this length, with `gap` between them.
    pub fn holds(self, each: Self, gap: Self) -> usize {
        ((self + gap) / (each + gap)) as usize
    }
}

/// So many columns of one width.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    pub across: usize,
    pub width: Length,
    pub gap: Length,
}

impl Columns {
    pub fn new(total: Length, across: usize, gap: Length) -> Self {
        let width = total.share(across, gap);
        Self { across, width, gap }
    }

    /// As many of at least `least` as fit `total`, or else one.
    pub fn at_least(total: Length, least: Length, gap: Length) -> Self {
        Self::new(total, total.holds(least, gap).max(1), gap)
    }

    /// One page's share of a flow, side by side.
    pub fn row(self, columns: &[Column]) -> Frame {
        let widened = |Column { frame, .. }: &Column| {
            frame
                .clone()
                .with_size(Size::new(self.width, frame.height()))
        };
        Frame::row(columns.iter().map(widened), self.gap, Align::Start)
    }
}

/// How many to put in a row, at `most`, so that `count` things take the fewest rows and fill them evenly.
pub fn evenly_across(count: usize, most: usize) -> usize {
    count.div_ceil(count.div_ceil(most))
}
