//! How far every placing on one floor plan is from the goal, worked out backwards a move at a time.

use fearless_simd::{Level, dispatch};

use super::cube::{Cube, SetUp};
use super::floor_plan::{FloorPlan, Leg, Placing, RUNNER, squares_in};
use super::step::StepBack;

/// The placings of a floor plan, sorted into layers by their fewest moves, as far as has been asked.
pub struct Distances {
    plan: FloorPlan,
    /// The legal placings, those in no layer yet, and then the layers from no moves upwards.
    cubes: Vec<Box<Cube>>,
    exhausted: bool,
    vectors: Level,
}

const FIRST_LAYER: usize = 2;

impl Distances {
    pub fn new(plan: FloorPlan) -> Self {
        Self::with_vectors(plan, Level::new())
    }

    fn with_vectors(plan: FloorPlan, vectors: Level) -> Self {
        let [mut legal, mut unsolved, mut solved] = [(); 3].map(|()| Cube::scratch());
        let set_up = SetUp {
            plan,
            legal: &mut legal,
            solved: &mut solved,
            unsolved: &mut unsolved,
        };
        dispatch!(vectors, simd => set_up.run(simd));
        Self {
            plan,
            cubes: vec![legal, unsolved, solved],
            exhausted: false,
            vectors,
        }
    }

    pub fn plan(&self) -> FloorPlan {
        self.plan
    }

    /// The moves needed in the furthest layer so far.
    pub fn depth(&self) -> usize {
        self.cubes.len() - FIRST_LAYER - 1
    }

    /// Searches as far as `moves`, and says whether any placing needs that many.
    pub fn reach(&mut self, moves: usize) -> bool {
        while self.depth() < moves && !self.exhausted {
            self.cubes.push(Cube::scratch());
            let [legal, unseen, .., layer, earlier] = &mut self.cubes[..] else {
                unreachable!("the first layer is made with the table");
            };
            let step = StepBack {
                legal,
                layer,
                unseen,
                earlier,
            };
            self.exhausted = !dispatch!(self.vectors, simd => step.run(simd));
            if self.exhausted {
                Cube::recycle(self.cubes.pop());
            }
        }
        self.depth() >= moves
    }

    /// Searches until `start` turns up. `None` proves that it has no solution.
    pub fn fewest_moves(&mut self, start: Placing) -> Option<usize> {
        (0..)
            .map_while(|moves| self.reach(moves).then(|| self.needs(start, moves)))
            .position(|found| found)
    }

    /// Whether `placing` takes exactly `moves`, which must have been reached.
    pub(super) fn needs(&self, placing: Placing, moves: usize) -> bool {
        self.cubes[FIRST_LAYER + moves].contains(placing)
    }

    /// The placings that take exactly `moves` and leave the goal clear, each under one labelling
    /// of the helpers. `moves` must have been reached.
    pub fn starts(&self, moves: usize) -> Vec<Placing> {
        let layer = &self.cubes[FIRST_LAYER + moves];
        let floor = !(self.plan.walls | 1 << self.plan.goal);
        let mut starts = Vec::new();
        for second in squares_in(floor) {
            for first in squares_in(floor & ((1 << second) - 1)) {
                let runners = squares_in(layer.runners(first, second));
                starts.extend(runners.map(|runner| [runner, first, second]));
            }
        }
        starts
    }

    /// The slides of one roomba that begin a shortest solution of `placing`, which takes `moves`.
    pub(super) fn best_legs(
        &self,
        placing: Placing,
        moves: usize,
        roomba: usize,
    ) -> impl Iterator<Item = Leg> {
        let legs = self.plan.legs(placing, roomba).into_iter();
        legs.filter(move |leg| self.needs(leg.applied_to(placing), moves - 1))
    }

    /// Adds a shortest solution of `placing`, which takes `moves`, to `legs`. It keeps to one
    /// roomba for as long as it can, which is easier to follow.
    pub(super) fn descend(&self, mut placing: Placing, moves: usize, legs: &mut Vec<Leg>) {
        for left in (1..=moves).rev() {
            let moving = legs.last().map_or(RUNNER, |leg| leg.roomba());
            let leg = (moving..moving + 3)
                .find_map(|roomba| self.best_legs(placing, left, roomba % 3).next())
                .expect("each layer was found from the one before");
            placing = leg.applied_to(placing);
            legs.push(leg);
        }
    }
}

impl Drop for Distances {
    fn drop(&mut self) {
        Cube::recycle(self.cubes.drain(..));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The kinds of vector that this processor can run besides its widest.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        let lesser = [
            Some(Level::baseline()),
            #[cfg(target_arch = "x86_64")]
            best.as_sse4_2().map(Level::Sse4_2),
            #[cfg(target_arch = "x86_64")]
            best.as_avx2().map(Level::Avx2),
        ];
        lesser.into_iter().flatten().collect()
    }

    /// The other tests run on the widest vectors, so this carries their result over to the rest.
    #[test]
    fn every_kind_of_vector_finds_the_same_layers() {
        let plan = FloorPlan {
            walls: 0x5100_4000_0100_8044,
            goal: 34,
        };
        let mut widest = Distances::new(plan);
        assert!(widest.reach(20));
        for vectors in levels() {
            let mut other = Distances::with_vectors(plan, vectors);
            assert!(other.reach(20));
            for (a, b) in widest.cubes.iter().zip(&other.cubes) {
                assert!(a.slabs == b.slabs, "{vectors:?} differs");
            }
        }
    }
}
