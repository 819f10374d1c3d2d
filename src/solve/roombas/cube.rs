//! Sets of placings, as 64 x 64 x 64 bits.

use std::array;
use std::cell::RefCell;

use fearless_simd::prelude::*;

use super::floor_plan::{FloorPlan, Placing};
use super::lanes::{LANES, Lanes, Quad};

pub const SLABS: usize = 64 / LANES;

/// The runner's squares for each square of the first helper and four squares of the second.
pub type Slab = [Quad; 64];

/// A set of placings. It always holds both ways of labelling the helpers.
pub struct Cube {
    pub slabs: [Slab; SLABS],
}

thread_local! {
    /// Clearing fresh memory for each layer would take about as long as working the layer out.
    static SPARE: RefCell<Vec<Box<Cube>>> = const { RefCell::new(Vec::new()) };
}

impl Cube {
    /// A cube to overwrite, which may still hold an earlier search's placings.
    pub fn scratch() -> Box<Self> {
        SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| {
            let slabs = [[Quad::default(); 64]; SLABS];
            Box::new(Self { slabs })
        })
    }

    /// Keeps cubes for this thread's next search.
    pub fn recycle(cubes: impl IntoIterator<Item = Box<Self>>) {
        SPARE.with_borrow_mut(|spare| spare.extend(cubes));
    }

    /// Where the runner is in the placings that have the helpers on these squares.
    pub fn runners(&self, first: u8, second: u8) -> u64 {
        let (first, second) = (usize::from(first), usize::from(second));
        self.slabs[second / LANES][first].0[second % LANES]
    }

    pub fn contains(&self, [runner, first, second]: Placing) -> bool {
        self.runners(first, second) >> runner & 1 == 1
    }
}

/// Finds the legal placings of a floor plan, and parts them into the solved and the unsolved.
pub struct SetUp<'a> {
    pub plan: FloorPlan,
    pub legal: &'a mut Cube,
    pub solved: &'a mut Cube,
    pub unsolved: &'a mut Cube,
}

impl SetUp<'_> {
    #[inline(always)]
    pub fn run<S: Simd>(self, simd: S) {
        let FloorPlan { walls, goal } = self.plan;
        let goal = Lanes::splat(simd, 1 << goal);
        // What a helper on each square leaves free for the runner.
        let leaves: [u64; 64] = array::from_fn(|square| match walls >> square & 1 {
            0 => !(walls | 1 << square),
            _ => 0,
        });
        for (slab, &second) in leaves.as_chunks().0.iter().enumerate() {
            let legal = &mut self.legal.slabs[slab];
            for first in 0..64 {
                legal[first].store(Quad(second).load(simd) & leaves[first]);
            }
            for lane in 0..LANES {
                legal[slab * LANES + lane].0[lane] = 0;
            }
            for (first, free) in legal.iter().enumerate() {
                self.solved.slabs[slab][first].store(free.load(simd) & goal);
                self.unsolved.slabs[slab][first].store(free.load(simd) & !goal);
            }
        }
    }
}
