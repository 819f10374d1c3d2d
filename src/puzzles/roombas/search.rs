//! Finding a deal of a given length. One backward search gives the length of every deal on a
//! layout, so the work lies in choosing among them, and for long ones in finding the layout.

use std::collections::HashMap;

use super::grade;
use super::long::deep_layout;
use super::trick::Trick;
use super::walls::Spread;
use crate::games::roombas::{Deal, Slide};
use crate::puzzles::level::Level;
use crate::puzzles::random::Random;
use crate::solve::roombas::{Distances, FloorPlan};

/// Layouts, and starts on each, that are tried for a short puzzle with the wanted trick.
const SCATTERINGS: usize = 32;
const STARTS_FOR_A_TRICK: usize = 24;
/// Starts of one length that annealing tries before it takes them all to have too many routes.
const STARTS_FOR_A_LENGTH: usize = 12;
/// Up to this length single routes are common, and a layout's depth is guide enough.
const ROUTES_MATTER: usize = 24;
/// The budget of one annealing run, in discs moved.
const NUDGES: usize = 6_000;
/// Annealing cools over this many nudges and then heats up again.
const COOLING: usize = 600;
/// Few layouts hold a single route longer than this, so annealing sets out from a known one.
const LONGEST_FROM_SCRATCH: usize = 44;
/// The nudges that take a run away from the known layout before it may stop.
const WANDERING: usize = 300;

/// A deal with its easiest shortest solution.
pub struct Found {
    pub deal: Deal,
    pub solution: Vec<Slide>,
    pub routes: usize,
}

/// What to look for.
#[derive(Clone, Copy)]
pub struct DealSearch {
    pub moves: usize,
    pub most_routes: usize,
}

impl DealSearch {
    /// Scatters layouts until one has a puzzle of `level` with `trick`, or settles for another trick.
    pub fn scatter(self, level: Level, trick: Trick, random: &mut Random) -> Option<Found> {
        let spread = Spread::for_length(self.moves);
        let mut second_best = None;
        for _ in 0..SCATTERINGS {
            let mut distances = Distances::new(spread.scatter(random));
            if !distances.reach(self.moves) {
                continue;
            }
            let deals = self.sample(&distances, STARTS_FOR_A_TRICK, random);
            for found in deals.filter(|found| grade::level(&found.solution) == level) {
                if Trick::of(&found.deal, &found.solution) == trick {
                    return Some(found);
                }
                second_best.get_or_insert(found);
            }
        }
        second_best
    }

    /// Moves one disc at a time, keeping the changes that give a longer puzzle and a few that do not.
    pub fn anneal(self, random: &mut Random) -> Option<Found> {
        let spread = Spread::for_length(self.moves);
        let (mut layout, wandering) = if self.moves <= LONGEST_FROM_SCRATCH {
            (spread.scatter(random), 0)
        } else {
            (deep_layout(random)?, WANDERING)
        };
        let (mut trial, mut longest) = (layout, 0_usize);
        let mut scores = HashMap::new();
        let mut latest = None;
        for nudge in 0..NUDGES {
            let needed = longest.saturating_sub(allowed_loss(nudge, random));
            let score = *scores.entry(trial).or_insert_with(|| {
                let (score, found) = self.score(trial, needed, random);
                latest = found.or(latest.take());
                score
            });
            if latest.is_some() && nudge >= wandering {
                break;
            }
            if score >= needed {
                (layout, longest) = (trial, score);
            }
            trial = spread.nudge(layout, random);
        }
        latest
    }

    /// About the longest puzzle on `layout`, with a puzzle of the full length if there is one.
    /// Little trouble is taken over a layout that falls short of `needed`.
    fn score(
        self,
        layout: FloorPlan,
        needed: usize,
        random: &mut Random,
    ) -> (usize, Option<Found>) {
        let mut distances = Distances::new(layout);
        distances.reach(self.moves);
        let depth = distances.depth();
        let mut puzzle = |moves| {
            let mut deals = Self { moves, ..self }.sample(&distances, STARTS_FOR_A_LENGTH, random);
            deals.next()
        };
        if depth < needed.max(ROUTES_MATTER.min(self.moves)) {
            return (depth, None);
        }
        if let Some(found) = puzzle(depth) {
            return (depth, (depth == self.moves).then_some(found));
        }
        if depth <= ROUTES_MATTER {
            return (depth - 1, None);
        }
        // The end of a single route is a single route, so the lengths that have one can be bisected.
        let (mut has_one, mut has_none) = (0, depth);
        while has_none - has_one > 1 {
            let middle = has_one.midpoint(has_none);
            match puzzle(middle) {
                Some(_) => has_one = middle,
                None => has_none = middle,
            }
        }
        (has_one, None)
    }

    /// The deals with few enough routes among `tries` random starts of the right length.
    fn sample(
        self,
        distances: &Distances,
        tries: usize,
        random: &mut Random,
    ) -> impl Iterator<Item = Found> {
        let mut starts = distances.starts(self.moves);
        (0..tries.min(starts.len())).filter_map(move |_| {
            let mut start = starts.swap_remove(random.below(starts.len()));
            random.shuffle(&mut start[1..]);
            let routes = distances.routes(start, self.moves, self.most_routes)?;
            let deal = distances.plan().deal(start);
            let count = routes.len();
            let easiest = routes
                .into_iter()
                .min_by_key(|route| grade::difficulty(&deal, route));
            Some(Found {
                deal,
                solution: easiest?,
                routes: count,
            })
        })
    }
}

/// How many moves shorter a change may make the puzzle and still be kept. Each further move is
/// allowed with a chance that falls as the run cools: Metropolis's rule in whole numbers, which
/// come out the same on every platform.
fn allowed_loss(nudge: usize, random: &mut Random) -> usize {
    let percent = 60 - 15 * (nudge % COOLING) / COOLING;
    (0..).take_while(|_| random.below(100) < percent).count()
}
