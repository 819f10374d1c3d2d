//! One shortest solution, found by searching from both ends.
//!
//! A backward layer costs the same however full it is, while the first few forward layers hold only
//! a few hundred placings. So those are listed one by one, and the backward search stops short.

use super::distances::Distances;
use super::floor_plan::{FloorPlan, Leg, Placing, RUNNER};

/// A fourth forward layer costs more than the backward layer that it would save.
const FORWARD_MOVES: usize = 3;

/// A placing near the start, with the slides that led to it.
#[derive(Clone, Copy)]
struct Opening {
    placing: Placing,
    legs: [Option<Leg>; FORWARD_MOVES],
}

impl Opening {
    fn legs(&self) -> Vec<Leg> {
        self.legs.into_iter().flatten().collect()
    }
}

/// A solution in the fewest moves. `None` proves that there is none.
pub fn shortest(plan: FloorPlan, start: Placing) -> Option<Vec<Leg>> {
    let mut openings = vec![Opening {
        placing: start,
        legs: [None; FORWARD_MOVES],
    }];
    for played in 0..FORWARD_MOVES {
        let solved = |opening: &&Opening| opening.placing[RUNNER] == plan.goal;
        if let Some(opening) = openings.iter().find(solved) {
            return Some(opening.legs());
        }
        openings = extend(plan, &openings, played);
    }
    let mut distances = Distances::new(plan);
    for moves in 0.. {
        if !distances.reach(moves) {
            break;
        }
        let met = |opening: &&Opening| distances.needs(opening.placing, moves);
        if let Some(opening) = openings.iter().find(met) {
            let mut legs = opening.legs();
            distances.descend(opening.placing, moves, &mut legs);
            return Some(legs);
        }
    }
    None
}

/// Every placing one slide on from `openings`, once each.
fn extend(plan: FloorPlan, openings: &[Opening], played: usize) -> Vec<Opening> {
    let mut longer = Vec::with_capacity(openings.len() * 12);
    let mut listed = [0u64; 4096];
    for opening in openings {
        for roomba in 0..3 {
            for leg in plan.legs(opening.placing, roomba) {
                let placing @ [runner, first, second] = leg.applied_to(opening.placing);
                let runners = &mut listed[usize::from(first) * 64 + usize::from(second)];
                if leg.to != leg.from && *runners >> runner & 1 == 0 {
                    *runners |= 1 << runner;
                    let mut legs = opening.legs;
                    legs[played] = Some(leg);
                    longer.push(Opening { placing, legs });
                }
            }
        }
    }
    longer
}
