//! Four bitboards worked on as one, in the widest vectors that the processor has.
//!
//! Whatever takes a `Simd` must be `#[inline(always)]`, so as to be compiled for that kind of vector.

use fearless_simd::prelude::*;
use fearless_simd::{u64x2, u64x4};

pub const LANES: usize = 4;

/// Four bitboards in the processor.
pub type Lanes<S> = u64x4<S>;

/// Four bitboards in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Quad(pub [u64; LANES]);

impl Quad {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Lanes<S> {
        Lanes::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, lanes: Lanes<S>) {
        lanes.store_array(&mut self.0);
    }
}

/// Swaps the rows and columns of a four by four block of bitboards.
#[inline(always)]
pub fn transpose<S: Simd>([a, b, c, d]: [Lanes<S>; LANES]) -> [Lanes<S>; LANES] {
    let ([ab0, ab1, ab2, ab3], [cd0, cd1, cd2, cd3]) = (pairs(a, b), pairs(c, d));
    [
        ab0.combine(cd0),
        ab1.combine(cd1),
        ab2.combine(cd2),
        ab3.combine(cd3),
    ]
}

/// Each lane of `a` beside the same lane of `b`.
#[inline(always)]
fn pairs<S: Simd>(a: Lanes<S>, b: Lanes<S>) -> [u64x2<S>; LANES] {
    let ((low_a, high_a), (low_b, high_b)) = (a.split(), b.split());
    let (low, high) = (low_a.interleave(low_b), high_a.interleave(high_b));
    [low.0, low.1, high.0, high.1]
}
