//! The tempting way to begin a deal that does not lead home in time.

use std::collections::{HashSet, VecDeque};

use tera::context;

use super::hint::Route;
use crate::games::roombas::{Deal, Slide};
use crate::press::{Press, Text};
use crate::puzzles::roombas::distance;
use crate::rules::{Direction, Roomba};
use crate::solve::roombas::solve;

/// Nobody sees a longer way to the star at a glance.
const LONGEST_LURE: usize = 3;

pub struct Mistake {
    /// The runner's, from the start.
    pub slides: Vec<Slide>,
    key: &'static str,
}

impl Mistake {
    /// `is_only_route` must have been proved: it is what shows that another first slide is too slow.
    pub fn of(route: &Route, is_only_route: bool) -> Option<Self> {
        let is_runners = |slide: &&Slide| slide.roomba == Roomba::A;
        let own = Vec::from_iter(route.slides.iter().filter(is_runners).copied());
        let (start, moves) = (route.start, route.slides.len());
        if let Some(slides) = overshoot(start, &own, moves.min(LONGEST_LURE)) {
            let key = "roombas.mistake.overshoot";
            return Some(Self { slides, key });
        }
        let is_slow = |slide: &Slide| {
            own.first() != Some(slide)
                && solve(&start.after(slide)).is_none_or(|rest| rest.len() >= moves)
        };
        let is_nearer = |slide: &Slide| distance(&start, slide.to) < distance(&start, slide.from);
        let slide = (runners_slides(start).filter(|slide| is_only_route && is_slow(slide)))
            .min_by_key(|slide| distance(&start, slide.to))?;
        Some(Self {
            key: match is_nearer(&slide) {
                true => "roombas.mistake.nearer",
                false => "roombas.mistake.other-way",
            },
            slides: vec![slide],
        })
    }

    pub fn words(&self, press: &Press) -> Text {
        let mut stops = Vec::from_iter(self.slides.iter().map(|slide| slide.to.to_string()));
        let stop = stops.pop();
        press.say(self.key, &context! { stop, stops })
    }
}

/// The quickest way for the runner alone to slide over the goal, unless its `own` slides begin so.
fn overshoot(start: Deal, own: &[Slide], most: usize) -> Option<Vec<Slide>> {
    let (mut seen, mut queue) = (
        HashSet::from([start]),
        VecDeque::from([(start, Vec::new())]),
    );
    while let Some((deal, way)) = queue.pop_front().filter(|(_, way)| way.len() < most) {
        for slide in runners_slides(deal).filter(|slide| slide.to != deal.goal) {
            let way = [&way[..], &[slide]].concat();
            let crosses = slide
                .from
                .rectangle_to(slide.to)
                .any(|square| square == deal.goal);
            if crosses && !own.starts_with(&way) {
                return Some(way);
            } else if !crosses && seen.insert(deal.after(&slide)) {
                queue.push_back((deal.after(&slide), way));
            }
        }
    }
    None
}

fn runners_slides(deal: Deal) -> impl Iterator<Item = Slide> {
    (Direction::ORTHOGONAL.into_iter()).filter_map(move |way| deal.slide(Roomba::A, way))
}
