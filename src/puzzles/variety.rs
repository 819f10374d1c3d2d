//! Choosing and ordering puzzles so that neighbours differ and no answer is worth guessing.
//!
//! Puzzles start in their places from easy to hard, with the spare ones between them. Each in turn
//! then changes places with one nearby, wherever that leaves fewer likenesses.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::kind::Kind;
use super::random::Random;
use super::supply::Candidate;
use crate::fingerprint::Fingerprint;

/// How many others a puzzle may pass at once, which keeps the order from easy to hard.
const REACH: usize = 24;
const ROUNDS: usize = 3;
/// How many exchanges may be tried, in all, for answers that still repeat after that.
const SHAKES: usize = 2000;
/// What such an exchange may make worse: anything but the answers.
const SLACK: usize = 900;
/// Where so many in a row have different answers, none is right for over a third of any sheet.
const RUN: usize = 4;

/// What an obvious puzzle costs, and what it costs more as the first.
const OBVIOUS: usize = 500;
const OBVIOUS_OPENING: usize = 9000;
/// What it costs to share each feature with every other puzzle.
const EVERYWHERE: [usize; 4] = [900, 900, 600, 300];

/// How many of the features are answers.
const ANSWERS: usize = 2;

/// What a solver would notice that two puzzles have in common.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The answer, the choice, the idea and the layout, where the puzzle has them.
    features: [Option<u64>; 4],
    is_obvious: bool,
}

impl Look {
    pub fn of(kind: &dyn Kind, candidate: &Candidate) -> Self {
        let traits = candidate.traits;
        let guess = kind.guess(&candidate.position, &candidate.key);
        let mark = |text: &str| (!text.is_empty()).then(|| Fingerprint::of([text]));
        Self {
            features: [
                mark(&guess),
                traits.choice,
                mark(traits.idea),
                traits.layout,
            ],
            is_obvious: traits.is_obvious,
        }
    }

    /// The cost of each feature that this puzzle shares with another so near to it.
    pub fn likenesses(self, other: Self, nearness: Nearness) -> impl Iterator<Item = usize> {
        let shared =
            (self.features()).filter(move |&(aspect, value)| other.features[aspect] == Some(value));
        shared.map(move |(aspect, _)| nearness.costs()[aspect])
    }

    fn features(self) -> impl Iterator<Item = (usize, u64)> {
        (0..)
            .zip(self.features)
            .filter_map(|(aspect, value)| Some((aspect, value?)))
    }
}

/// Which of `looks` to keep for sheets of `length`, so that all are used equally often and none has
/// an answer too common to be spread. All are kept where that would lose more than half.
pub fn evenly_answered(looks: &[Look], length: usize) -> Vec<usize> {
    let mut kept = Vec::from_iter(0..looks.len());
    let answers = |place: usize| {
        looks[place]
            .features()
            .filter(|&(aspect, _)| aspect < ANSWERS)
    };
    while kept.len() >= length.max(looks.len() / 2) {
        let mut holders = BTreeMap::<_, Vec<usize>>::new();
        for (index, &place) in kept.iter().enumerate() {
            answers(place).for_each(|answer| holders.entry(answer).or_default().push(index));
        }
        let commonest = holders
            .into_values()
            .max_by_key(Vec::len)
            .unwrap_or_default();
        let most = kept.len() / length * (length / 3).max(1);
        if commonest.len() <= most && kept.len().is_multiple_of(length) {
            return kept;
        }
        let closest = commonest.windows(2).min_by_key(|pair| pair[1] - pair[0]);
        kept.remove(closest.map_or(kept.len() - 1, |pair| pair[1]));
    }
    Vec::from_iter(0..looks.len())
}

/// How close two places are.
#[derive(Clone, Copy)]
pub enum Nearness {
    SideBySide,
    SameSheet,
    /// The same question on the next pupil's sheet.
    NextDesk,
}

impl Nearness {
    /// What it costs to share each feature at this distance.
    fn costs(self) -> [usize; 4] {
        match self {
            Self::SideBySide => [2000, 3000, 300, 400],
            Self::SameSheet => [2000, 3000, 10, 100],
            Self::NextDesk => [100, 0, 0, 20],
        }
    }
}

struct Place<Group> {
    /// Puzzles move only within their group.
    group: Group,
    is_spare: bool,
    neighbours: Vec<(usize, Nearness)>,
}

/// A row of places, each with a puzzle in it.
pub struct Row<Group> {
    places: Vec<Place<Group>>,
    /// For each place, the puzzle's look and the place where it started.
    puzzles: Vec<(Look, usize)>,
    /// How many of the puzzles that are not spare have each feature.
    tally: FxHashMap<(usize, u64), usize>,
    used: Vec<usize>,
}

impl<Group: PartialEq> Row<Group> {
    /// Each puzzle's look and group, and whether it is spare.
    pub fn new(puzzles: impl IntoIterator<Item = (Look, Group, bool)>) -> Self {
        let mut row = Self {
            places: Vec::new(),
            puzzles: Vec::new(),
            tally: FxHashMap::default(),
            used: Vec::new(),
        };
        for (place, (look, group, is_spare)) in puzzles.into_iter().enumerate() {
            row.puzzles.push((look, place));
            row.places.push(Place {
                group,
                is_spare,
                neighbours: Vec::new(),
            });
            if !is_spare {
                row.used.push(place);
                row.count(place, 1);
            }
        }
        row
    }

    pub fn join(&mut self, a: usize, b: usize, nearness: Nearness) {
        self.places[a].neighbours.push((b, nearness));
        self.places[b].neighbours.push((a, nearness));
    }

    /// Makes neighbours of the puzzles that follow each other in a pack.
    pub fn joined_in_order(mut self) -> Self {
        for gap in 1..RUN {
            let nearness = match gap {
                1 => Nearness::SideBySide,
                _ => Nearness::SameSheet,
            };
            for later in gap..self.used.len() {
                self.join(self.used[later - gap], self.used[later], nearness);
            }
        }
        self
    }

    /// For each place that is not spare, the place whose puzzle should stand there.
    pub fn spread(mut self) -> Vec<usize> {
        self.settle();
        // No single exchange helps now, but one that moves a repeat elsewhere may lead to one.
        let (mut random, mut shakes) = (Random::new(0, "variety", 0), 0);
        while shakes < SHAKES {
            let mut repeats = self.used.clone();
            repeats.retain(|&place| self.repeats_an_answer(place));
            if repeats.is_empty() {
                break;
            }
            for place in repeats.into_iter().take(SHAKES - shakes) {
                shakes += 1;
                if self.repeats_an_answer(place) {
                    self.improve(place, || random.below(SLACK));
                }
            }
        }
        self.settle();
        self.used
            .iter()
            .map(|&place| self.puzzles[place].1)
            .collect()
    }

    fn settle(&mut self) {
        for _ in 0..ROUNDS {
            let moved = (0..self.used.len()).filter(|&turn| self.improve(self.used[turn], || 0));
            if moved.count() == 0 {
                break;
            }
        }
    }

    fn repeats_an_answer(&self, place: usize) -> bool {
        self.likenesses(place).any(|cost| cost > SLACK)
    }

    /// Makes the best exchange for one place, if any helps or does less harm than `slack` allows.
    /// Of equal ones, the nearest is made.
    fn improve(&mut self, place: usize, mut slack: impl FnMut() -> usize) -> bool {
        self.count(place, -1);
        let mut best = (0, place);
        let reach = REACH * self.places.len() / self.used.len();
        for other in (1..=reach).flat_map(|gap| [place + gap, place.wrapping_sub(gap)]) {
            let group = self.places.get(other).map(|other| &other.group);
            if group == Some(&self.places[place].group) {
                let mut before = self.cost(place, other);
                if self.puzzles[place].0.features[..ANSWERS]
                    != self.puzzles[other].0.features[..ANSWERS]
                {
                    before += slack() as u64 * self.used.len() as u64;
                }
                self.puzzles.swap(place, other);
                let gain = before.saturating_sub(self.cost(place, other));
                self.puzzles.swap(place, other);
                if gain > best.0 {
                    best = (gain, other);
                }
            }
        }
        let (gain, other) = best;
        if self.places[other].is_spare {
            self.puzzles.swap(place, other);
            self.count(place, 1);
        } else {
            self.count(place, 1);
            self.puzzles.swap(place, other);
        }
        gain > 0
    }

    fn count(&mut self, place: usize, change: isize) {
        for feature in self.puzzles[place].0.features() {
            let count = self.tally.entry(feature).or_default();
            *count = count.saturating_add_signed(change);
        }
    }

    /// All the cost that an exchange between two places can change, times the length of the pack.
    fn cost(&self, place: usize, other: usize) -> u64 {
        let length = self.used.len() as u64;
        let local = self.local_cost(place) as u64 * length;
        if !self.places[other].is_spare {
            return local + self.local_cost(other) as u64 * length;
        }
        let crowding = self.puzzles[place].0.features().map(|feature| {
            EVERYWHERE[feature.0] as u64 * *self.tally.get(&feature).unwrap_or(&0) as u64
        });
        local + crowding.sum::<u64>()
    }

    fn local_cost(&self, place: usize) -> usize {
        let obvious = match (self.puzzles[place].0.is_obvious, place == self.used[0]) {
            (false, _) => 0,
            (true, false) => OBVIOUS,
            (true, true) => OBVIOUS + OBVIOUS_OPENING,
        };
        obvious + self.likenesses(place).sum::<usize>()
    }

    /// The cost of each feature that a place's puzzle shares with a neighbour.
    fn likenesses(&self, place: usize) -> impl Iterator<Item = usize> {
        let look = self.puzzles[place].0;
        (self.places[place].neighbours.iter()).flat_map(move |&(neighbour, nearness)| {
            look.likenesses(self.puzzles[neighbour].0, nearness)
        })
    }
}

#[cfg(test)]
#[path = "variety_tests.rs"]
mod tests;
