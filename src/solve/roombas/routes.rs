//! The different shortest routes from one placing.
//!
//! Two solutions are the same route when each roomba makes the same slides in both, whatever the
//! order in which they take turns.

use super::distances::Distances;
use super::floor_plan::{Leg, Placing};
use crate::games::roombas::Slide;

/// The first moves of a shortest solution.
struct Partial {
    placing: Placing,
    /// Each roomba's slides so far, as numbered by its [`Trails`].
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

/// The tree of all the series of slides that one roomba has made. The empty series is number 0.
struct Trails {
    /// For each series, the squares that it has gone on to, with the longer series' numbers.
    sequels: Vec<Vec<(u8, usize)>>,
    /// The tree's leaves, each of which belongs to a different route.
    ends: usize,
}

impl Trails {
    fn new() -> Self {
        Self {
            sequels: vec![Vec::new()],
            ends: 1,
        }
    }

    fn extend(&mut self, trail: usize, to: u8) -> usize {
        let unused = self.sequels.len();
        let sequels = &mut self.sequels[trail];
        if let Some(&(_, known)) = sequels.iter().find(|&&(square, _)| square == to) {
            return known;
        }
        self.ends += usize::from(!sequels.is_empty());
        sequels.push((to, unused));
        self.sequels.push(Vec::new());
        unused
    }
}

impl Distances {
    /// Every shortest route from `start`, which takes `moves`, or `None` if there are more than
    /// `most`. Each comes in the order that changes roomba least often.
    pub fn routes(&self, start: Placing, moves: usize, most: usize) -> Option<Vec<Vec<Slide>>> {
        let mut trees = [(); 3].map(|()| Trails::new());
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
                    let tree = &mut trees[leg.roomba()];
                    trails[leg.roomba()] = tree.extend(trails[leg.roomba()], leg.to);
                    if tree.ends > most {
                        return None;
                    }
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
