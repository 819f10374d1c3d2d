//! The tempting slide that does not lead home in time.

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
    /// How many moves of the solution come first, and where they leave the roombas.
    made: usize,
    pub deal: Deal,
    /// The runner's, from there.
    pub slides: Vec<Slide>,
    key: &'static str,
}

impl Mistake {
    /// The first that the route offers. `is_only_route` must have been proved: it is what shows that
    /// another slide is too slow.
    pub fn of(route: &Route, is_only_route: bool) -> Option<Self> {
        (0..route.slides.len()).find_map(|made| Self::after(made, route, is_only_route))
    }

    fn after(made: usize, route: &Route, is_only_route: bool) -> Option<Self> {
        let (before, rest) = route.slides.split_at(made);
        let deal = before.iter().fold(route.start, Deal::after);
        let own = Vec::from_iter(
            rest.iter()
                .copied()
                .filter(|slide| slide.roomba == Roomba::A),
        );
        let mistake = |key, slides| {
            Some(Self {
                made,
                deal,
                slides,
                key,
            })
        };
        if let Some(slides) = overshoot(deal, &own, rest.len().min(LONGEST_LURE)) {
            return mistake("overshoot", slides);
        }
        let is_new = |slide: &Slide| before.iter().all(|earlier| earlier.from != slide.to);
        let is_slow = |slide: &Slide| {
            own.first() != Some(slide)
                && solve(&deal.after(slide)).is_none_or(|way| way.len() >= rest.len())
        };
        let slide = (runners_slides(deal)
            .filter(|slide| is_only_route && is_new(slide) && is_slow(slide)))
        .min_by_key(|slide| distance(&deal, slide.to))?;
        match distance(&deal, slide.to) < distance(&deal, slide.from) {
            true => mistake("nearer", vec![slide]),
            false => mistake("other-way", vec![slide]),
        }
    }

    pub fn words(&self, press: &Press) -> Text {
        let mut stops = Vec::from_iter(self.slides.iter().map(|slide| slide.to.to_string()));
        let facts = context! { stop => &stops.pop(), stops, made => &self.made };
        press.say(&format!("roombas.mistake.{}", self.key), &facts)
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
