//! The different shortest routes from one placing.
//!
//! Two solutions are the same route when each roomba makes the same slides in both, whatever the
//! order in which they take turns.

use std::collections::HashMap;

use super::distances::Distances;
use super::layout::{Leg, Placing};
use crate::games::roombas::Slide;

/// The first moves of a shortest solution.
struct Partial {
    placing: Placing,
    /// A number for each roomba's slides so far, equal exactly when the slides are.
    trails: [usize; 3],
    /// How often the turn has passed from one roomba to another.
    handovers: usize,
    legs: Vec<Leg>,
}

impl Partial {
    fn moving(&self) -> Option<usize> {
        self.legs.last().map(|leg| leg.roomba())
    }
}

impl Distances {
    /// Every shortest route from `start`, which takes `moves`, or `None` if there are more than
    /// `most`. Each comes in the order that changes roomba least often.
    pub fn routes(&self, start: Placing, moves: usize, most: usize) -> Option<Vec<Vec<Slide>>> {
        let mut trail_numbers = HashMap::new();
        let mut partials = vec![Partial {
            placing: start,
            trails: [0; 3],
            handovers: 0,
            legs: Vec::new(),
        }];
        for left in (1..=moves).rev() {
            let mut longer = Vec::new();
            for partial in &partials {
                for leg in (0..3).flat_map(|roomba| self.best_legs(partial.placing, left, roomba)) {
                    let mut trails = partial.trails;
                    let trail = &mut trails[leg.roomba()];
                    let unused = trail_numbers.len() + 1;
                    *trail = *trail_numbers.entry((*trail, leg.to)).or_insert(unused);
                    let handover = partial.moving() != Some(leg.roomba());
                    longer.push(Partial {
                        placing: leg.applied_to(partial.placing),
                        trails,
                        handovers: partial.handovers + usize::from(handover),
                        legs: [&partial.legs[..], &[leg]].concat(),
                    });
                }
            }
            longer.sort_by_key(|p| (p.placing, p.trails, p.moving(), p.handovers));
            longer.dedup_by_key(|p| (p.trails, p.moving()));
            // Different ways to one placing can all finish alike, so each is part of its own route.
            let mut meetings = longer.chunk_by(|a, b| a.placing == b.placing);
            if meetings.any(|met| met.chunk_by(|a, b| a.trails == b.trails).count() > most) {
                return None;
            }
            partials = longer;
        }
        // The runner always moves last, so no route is listed twice.
        let slides = |route: &Partial| route.legs.iter().map(|leg| leg.slide()).collect();
        (partials.len() <= most).then(|| partials.iter().map(slides).collect())
    }
}
