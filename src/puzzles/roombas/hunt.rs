//! The hunt for the longest puzzle of all, with no regard for spread or for a single route.
//!
//! Deep layouts lie close to one another, so the hunt always tries every neighbour of the deepest
//! layout that it has not yet tried, and never measures a layout or its images twice.

use std::collections::{BinaryHeap, HashSet};

use super::symmetry::canonical_layout;
use super::walls::{Spread, neighbours};
use crate::games::roombas::Deal;
use crate::puzzles::random::Random;
use crate::solve::roombas::{Distances, FloorPlan};

/// Measures `layouts` different Ricochet Roombas layouts, and passes `found` the length and the
/// position of a longest deal on each.
pub fn hunt(seed: u64, layouts: usize, mut found: impl FnMut(usize, &str)) {
    let mut random = Random::new(seed, "roombas hunt", 0);
    let mut measured = HashSet::new();
    let mut waiting = BinaryHeap::from([(0, Spread::for_length(usize::MAX).scatter(&mut random))]);
    while let Some((_, centre)) = waiting.pop() {
        for layout in neighbours(centre).map(canonical_layout) {
            if measured.len() == layouts {
                return;
            }
            if measured.insert(layout) {
                let (depth, deal) = longest_deal(layout);
                waiting.push((depth, layout));
                if let Some(deal) = deal {
                    found(depth, &deal.to_string());
                }
            }
        }
    }
}

fn longest_deal(layout: FloorPlan) -> (usize, Option<Deal>) {
    let mut distances = Distances::new(layout);
    distances.reach(usize::MAX);
    // In the furthest layer a helper may always be on the goal, where no roomba may start.
    let longest = |moves| Some((moves, Some(layout.deal(*distances.starts(moves).first()?))));
    (1..=distances.depth())
        .rev()
        .find_map(longest)
        .unwrap_or((0, None))
}
