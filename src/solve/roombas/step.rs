//! The inner loop: from a whole set of placings to all those that lie one move before it.
//!
//! Each roomba has one axis of the cube, and a slide is a run along that axis through placings that
//! are legal. So a placing leads into a set in one move when one of its six runs has an end in the set.

use super::cube::{Cube, TILES, Tile};
use super::lanes::{Kernel, LANES, Lanes};

const LAST_FILE: u64 = 0x8080_8080_8080_8080;

/// Fills `earlier` with the unseen placings that lead into `layer`, and says whether there are any.
pub struct StepBack<'a> {
    pub legal: &'a Cube,
    pub layer: &'a Cube,
    /// Loses the placings that are found. Only its half on and below the diagonal is kept up.
    pub unseen: &'a mut Cube,
    pub earlier: &'a mut Cube,
}

impl Kernel for StepBack<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<L: Lanes>(self) -> bool {
        let earlier = &mut self.earlier.tiles;
        let mut found = L::splat(0);
        for tile in 0..TILES {
            let (legal, layer) = (&self.legal.tiles[tile], &self.layer.tiles[tile]);
            let unseen = &mut self.unseen.tiles[tile];
            helper_origins::<L>(legal, layer, &mut earlier[tile]);
            // The helpers are interchangeable. So the second one's slides are the mirror image of the
            // first one's, and the runner's need working out on only one side of the diagonal.
            for mirror in 0..=tile {
                let mut block = L::transpose(load_block(&earlier[mirror], tile));
                for (lane, new) in block.iter_mut().enumerate() {
                    let square = mirror * LANES + lane;
                    let origins = runner_origins(L::load(legal[square]), L::load(layer[square]))
                        .or(L::load(earlier[tile][square]))
                        .or(*new);
                    let waiting = L::load(unseen[square]);
                    *new = waiting.and(origins);
                    unseen[square] = waiting.without(origins).store();
                    found = found.or(*new);
                }
                store_block(&mut earlier[tile], mirror, block);
                store_block(&mut earlier[mirror], tile, L::transpose(block));
            }
        }
        !found.is_empty()
    }
}

#[inline(always)]
fn load_block<L: Lanes>(tile: &Tile, block: usize) -> [L; LANES] {
    let [a, b, c, d] = tile.as_chunks().0[block];
    [L::load(a), L::load(b), L::load(c), L::load(d)]
}

#[inline(always)]
fn store_block<L: Lanes>(tile: &mut Tile, block: usize, [a, b, c, d]: [L; LANES]) {
    tile.as_chunks_mut().0[block] = [a.store(), b.store(), c.store(), d.store()];
}

/// The placings from which a slide of the first helper ends in `stops`.
#[inline(always)]
fn helper_origins<L: Lanes>(legal: &Tile, stops: &Tile, origins: &mut Tile) {
    for rank in 0..8 {
        let line = line_origins::<L>(legal, stops, rank * 8, 1);
        for (file, found) in line.into_iter().enumerate() {
            origins[rank * 8 + file] = found.store();
        }
    }
    for file in 0..8 {
        let line = line_origins::<L>(legal, stops, file, 8);
        for (rank, found) in line.into_iter().enumerate() {
            let square = rank * 8 + file;
            origins[square] = found.or(L::load(origins[square])).store();
        }
    }
}

/// Sweeps one rank or file both ways. A run begins at a stop that has no legal placing behind it,
/// and goes on for as long as the placings are legal.
#[inline(always)]
fn line_origins<L: Lanes>(legal: &Tile, stops: &Tile, first: usize, stride: usize) -> [L; 8] {
    let mut origins = [L::splat(0); 8];
    let (mut run, mut behind) = (L::splat(0), L::splat(0));
    for (i, origins) in origins.iter_mut().enumerate() {
        let square = first + i * stride;
        let free = L::load(legal[square]);
        run = run.and(free).or(L::load(stops[square]).without(behind));
        *origins = run;
        behind = free;
    }
    let (mut run, mut behind) = (L::splat(0), L::splat(0));
    for (i, origins) in origins.iter_mut().enumerate().rev() {
        let square = first + i * stride;
        let free = L::load(legal[square]);
        run = run.and(free).or(L::load(stops[square]).without(behind));
        *origins = origins.or(run);
        behind = free;
    }
    origins
}

/// The `free` squares from which a slide of the runner ends on one of `stops`.
#[inline(always)]
fn runner_origins<L: Lanes>(free: L, stops: L) -> L {
    // A link is a free square whose neighbour to the right, or above, is free too.
    let across = free.and(free.shr(1)).without(L::splat(LAST_FILE));
    let upward = free.and(free.shr(8));
    // Adding a stop at the left end of a row of links carries right through them.
    let carried = across.add(stops.without(across.shl(1)));
    let slid_left = across.without(carried).or(carried.without(across));
    let mut slid_right = stops.without(across);
    let mut slid_up = stops.without(upward);
    let mut slid_down = stops.without(upward.shl(8));
    let (mut across, mut upward) = (across, upward);
    for doubling in 0..3 {
        let (files, ranks) = (1 << doubling, 8 << doubling);
        slid_right = slid_right.or(across.and(slid_right.shr(files)));
        slid_up = slid_up.or(upward.and(slid_up.shr(ranks)));
        slid_down = slid_down.or(upward.and(slid_down).shl(ranks));
        across = across.and(across.shr(files));
        upward = upward.and(upward.shr(ranks));
    }
    slid_left.or(slid_right).or(slid_up.or(slid_down))
}

#[cfg(test)]
mod tests {
    use super::super::cube::SetUp;
    use super::super::floor_plan::FloorPlan;
    use super::super::lanes::{Quad, run_fastest};
    use super::*;

    /// The other tests run on the fastest lanes, so this carries their result over to the plain ones.
    #[test]
    fn portable_lanes_find_the_same_layers() {
        let plan = FloorPlan {
            walls: 0x5100_4000_0100_8044,
            goal: 34,
        };
        let [mut fast, mut plain] = [(); 2].map(|()| [(); 4].map(|()| Cube::scratch()));
        run_fastest(set_up(plan, &mut fast));
        set_up(plan, &mut plain).run::<Quad>();
        for moves in 1..=20 {
            assert!(run_fastest(step_back(&mut fast)));
            assert!(step_back(&mut plain).run::<Quad>());
            assert!(fast[3].tiles == plain[3].tiles, "layer {moves} differs");
            fast.swap(2, 3);
            plain.swap(2, 3);
        }
    }

    fn set_up(plan: FloorPlan, [legal, unsolved, solved, _]: &mut [Box<Cube>; 4]) -> SetUp<'_> {
        SetUp {
            plan,
            legal,
            solved,
            unsolved,
        }
    }

    fn step_back([legal, unseen, layer, earlier]: &mut [Box<Cube>; 4]) -> StepBack<'_> {
        StepBack {
            legal,
            layer,
            unseen,
            earlier,
        }
    }
}
