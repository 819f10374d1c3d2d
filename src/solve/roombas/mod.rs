//! Ricochet Roombas, solved by a breadth-first search that moves whole sets of placings at once.

mod by_hand;
mod cube;
mod distances;
mod lanes;
mod layout;
mod meet;
mod routes;
mod step;
#[cfg(test)]
mod tests;

pub use by_hand::{Lone, new_positions};
pub use distances::Distances;
pub use layout::{Layout, Placing};

use crate::games::roombas::{Deal, Slide};

/// Shortest routes are counted up to this many. Few deals have even a hundred.
pub const MOST_ROUTES: usize = 10_000;

/// A solution in the fewest moves, empty if the deal is solved already. `None` proves that there is
/// no solution: the search has no budget to run out of.
pub fn solve(deal: &Deal) -> Option<Vec<Slide>> {
    let (layout, start) = Layout::split(deal);
    let legs = meet::shortest(layout, start)?;
    Some(legs.into_iter().map(layout::Leg::slide).collect())
}

/// One solution for each different shortest route; none if the deal cannot be solved.
///
/// `None` if there are more than [`MOST_ROUTES`].
pub fn shortest_routes(deal: &Deal) -> Option<Vec<Vec<Slide>>> {
    let (layout, start) = Layout::split(deal);
    let mut distances = Distances::new(layout);
    match distances.fewest_moves(start) {
        Some(moves) => distances.routes(start, moves, MOST_ROUTES),
        None => Some(Vec::new()),
    }
}
