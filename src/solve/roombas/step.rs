//! The inner loop: from a whole set of placings to all those that lie one move before it.
//!
//! Each roomba has one axis of the cube, and a slide is a run along that axis through placings that
//! are legal. So a placing leads into a set in one move when one of its six runs has an end in the set.

use fearless_simd::prelude::*;

use super::cube::{Cube, SLABS, Slab};
use super::lanes::{LANES, Lanes, transpose};

const LAST_FILE: u64 = 0x8080_8080_8080_8080;

/// Fills `earlier` with the unseen placings that lead into `layer`, and says whether there are any.
pub struct StepBack<'a> {
    pub legal: &'a Cube,
    pub layer: &'a Cube,
    /// Loses the placings that are found. Only its half on and below the diagonal is kept up.
    pub unseen: &'a mut Cube,
    pub earlier: &'a mut Cube,
}

impl StepBack<'_> {
    #[inline(always)]
    pub fn run<S: Simd>(self, simd: S) -> bool {
        let earlier = &mut self.earlier.slabs;
        let mut found = Lanes::splat(simd, 0);
        for slab in 0..SLABS {
            let (legal, layer) = (&self.legal.slabs[slab], &self.layer.slabs[slab]);
            let unseen = &mut self.unseen.slabs[slab];
            helper_origins(simd, legal, layer, &mut earlier[slab]);
            // The helpers are interchangeable. So the second one's slides are the mirror image of the
            // first one's, and the runner's need working out on only one side of the diagonal.
            for mirror in (0..SLABS).take(slab + 1) {
                let mut block = transpose(load_block(simd, &earlier[mirror], slab));
                for (lane, new) in block.iter_mut().enumerate() {
                    let square = mirror * LANES + lane;
                    let origins =
                        runner_origins(legal[square].load(simd), layer[square].load(simd))
                            | earlier[slab][square].load(simd)
                            | *new;
                    let waiting = unseen[square].load(simd);
                    *new = waiting & origins;
                    unseen[square].store(waiting & !origins);
                    found |= *new;
                }
                store_block(&mut earlier[slab], mirror, &block);
                store_block(&mut earlier[mirror], slab, &transpose(block));
            }
        }
        *found != [0; LANES]
    }
}

#[inline(always)]
fn load_block<S: Simd>(simd: S, slab: &Slab, block: usize) -> [Lanes<S>; LANES] {
    let [a, b, c, d] = &slab.as_chunks().0[block];
    [a.load(simd), b.load(simd), c.load(simd), d.load(simd)]
}

#[inline(always)]
fn store_block<S: Simd>(slab: &mut Slab, block: usize, rows: &[Lanes<S>; LANES]) {
    let [a, b, c, d] = &mut slab.as_chunks_mut().0[block];
    a.store(rows[0]);
    b.store(rows[1]);
    c.store(rows[2]);
    d.store(rows[3]);
}

/// The placings from which a slide of the first helper ends in `stops`.
#[inline(always)]
fn helper_origins<S: Simd>(simd: S, legal: &Slab, stops: &Slab, origins: &mut Slab) {
    for rank in 0..8 {
        let line = line_origins(simd, legal, stops, rank * 8, 1);
        for (file, found) in line.into_iter().enumerate() {
            origins[rank * 8 + file].store(found);
        }
    }
    for file in 0..8 {
        let line = line_origins(simd, legal, stops, file, 8);
        for (rank, found) in line.into_iter().enumerate() {
            let origins = &mut origins[rank * 8 + file];
            origins.store(found | origins.load(simd));
        }
    }
}

/// Sweeps one rank or file both ways. A run begins at a stop that has no legal placing behind it,
/// and goes on for as long as the placings are legal.
#[inline(always)]
fn line_origins<S: Simd>(
    simd: S,
    legal: &Slab,
    stops: &Slab,
    first: usize,
    stride: usize,
) -> [Lanes<S>; 8] {
    let none = Lanes::splat(simd, 0);
    let mut origins = [none; 8];
    let (mut run, mut behind) = (none, none);
    for (i, origins) in origins.iter_mut().enumerate() {
        let square = first + i * stride;
        let free = legal[square].load(simd);
        run = (run & free) | (stops[square].load(simd) & !behind);
        *origins = run;
        behind = free;
    }
    let (mut run, mut behind) = (none, none);
    for (i, origins) in origins.iter_mut().enumerate().rev() {
        let square = first + i * stride;
        let free = legal[square].load(simd);
        run = (run & free) | (stops[square].load(simd) & !behind);
        *origins |= run;
        behind = free;
    }
    origins
}

/// The `free` squares from which a slide of the runner ends on one of `stops`.
#[inline(always)]
fn runner_origins<S: Simd>(free: Lanes<S>, stops: Lanes<S>) -> Lanes<S> {
    // A link is a free square whose neighbour to the right, or above, is free too.
    let mut across = free & (free >> 1) & !LAST_FILE;
    let mut upward = free & (free >> 8);
    // Adding a stop at the left end of a row of links carries right through them.
    let slid_left = across ^ (across + (stops & !(across << 1)));
    let mut slid_right = stops & !across;
    let mut slid_up = stops & !upward;
    let mut slid_down = stops & !(upward << 8);
    for doubling in 0..3 {
        let (files, ranks): (u32, u32) = (1 << doubling, 8 << doubling);
        slid_right |= across & (slid_right >> files);
        slid_up |= upward & (slid_up >> ranks);
        slid_down |= (upward & slid_down) << ranks;
        across &= across >> files;
        upward &= upward >> ranks;
    }
    slid_left | slid_right | slid_up | slid_down
}
