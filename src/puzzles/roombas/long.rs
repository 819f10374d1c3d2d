//! What the hunt has found.

use super::symmetry::Symmetry;
use crate::games::roombas::Deal;
use crate::puzzles::random::Random;
use crate::solve::roombas::FloorPlan;

/// The longest puzzle that we know, of 118 moves, from the hunt with seed 1.
pub const LONGEST_KNOWN: &str =
    "......../#..#...#/......../C......./#......./.#.....#/...*..B./A#....#.";

/// Deals of 60 moves by a single route, with their walls spread out, from the same hunt.
/// Seeds depend on this list, so it must not change.
pub(super) const DEEP_DEALS: &str = include_str!("deep-deals.txt");

/// The layout of one of the deep deals, turned or mirrored at random.
pub(super) fn deep_layout(random: &mut Random) -> Option<FloorPlan> {
    let deals: Vec<&str> = DEEP_DEALS.lines().collect();
    let deal: Deal = random.pick(&deals)?.parse().ok()?;
    Some(
        random
            .pick(&Symmetry::ALL)?
            .layout(FloorPlan::split(&deal).0),
    )
}
