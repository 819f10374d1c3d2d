//! Ricochet Roombas, solved by a breadth-first search that moves whole sets of placings at once.

mod by_hand;
mod cube;
mod distances;
mod floor_plan;
mod lanes;
mod meet;
mod routes;
mod step;
#[cfg(test)]
mod tests;

pub use by_hand::{Lone, new_positions};
pub use distances::Distances;
pub use floor_plan::{FloorPlan, Placing};

use crate::games::roombas::{Deal, Slide};

/// Shortest routes are counted up to this many. Few deals have even a hundred.
pub const MOST_ROUTES: usize = 10_000;

/// A solution in the fewest moves, empty if the deal is solved already. `None` proves that there is
/// no solution: the search has no budget to run out of.
pub fn solve(deal: &Deal) -> Option<Vec<Slide>> {
    let (plan, start) = FloorPlan::split(deal);
    let legs = meet::shortest(plan, start)?;
    Some(legs.into_iter().map(floor_plan::Leg::slide).collect())
}

/// One solution for each different shortest route; none if the deal cannot be solved.
///
/// `None` if there are more than [`MOST_ROUTES`].
pub fn shortest_routes(deal: &Deal) -> Option<Vec<Vec<Slide>>> {
    let (plan, start) = FloorPlan::split(deal);
    let mut distances = Distances::new(plan);
    match distances.fewest_moves(start) {
        Some(moves) => distances.routes(start, moves, MOST_ROUTES),
        None => Some(Vec::new()),
    }
}
