//! Merging packs, and choosing and ordering their puzzles.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::pack::{Pack, Puzzle};
use crate::rules::excerpt;

/// Puzzles' numbers in the order typed: `1-10,14,20-`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers(Vec<RangeInclusive<usize>>);

impl FromStr for Numbers {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let range = |part: &str| {
            let malformed = || {
                format!(
                    "'{}' is not a number or a range: write as in 1-10,14",
                    excerpt(part)
                )
            };
            let number = |text: &str| text.parse::<usize>().map_err(|_| malformed());
            match part.split_once('-').unwrap_or((part, part)) {
                (first, "") => Ok(number(first)?..=usize::MAX),
                (first, last) if number(first)? > number(last)? => {
                    Err(format!("{part} runs backwards: write {last}-{first}"))
                }
                (first, last) => Ok(number(first)?..=number(last)?),
            }
        };
        let dashed = text.replace("..", "-").replace(['–', '—'], "-");
        let tight = Vec::from_iter(dashed.split('-').map(str::trim)).join("-");
        let parts = tight.split([',', ';', ' ']).filter(|part| !part.is_empty());
        let ranges: Vec<_> = parts.map(range).collect::<Result<_, _>>()?;
        match ranges.is_empty() {
            true => Err("give puzzles' numbers, as in 1-10,14".into()),
            false => Ok(Self(ranges)),
        }
    }
}

impl Numbers {
    /// How many there are, where the `last` puzzle ends an open range.
    pub fn count(&self, last: usize) -> usize {
        let length =
            |range: &RangeInclusive<usize>| (*range.start()..=last.min(*range.end())).count();
        self.0.iter().map(length).sum()
    }

    /// Where each is among `puzzles`, whose numbers rise. A range may span a gap in them.
    pub fn places(&self, puzzles: &[Puzzle]) -> Result<Vec<usize>, String> {
        let last = puzzles.last().map_or(0, |puzzle| puzzle.number);
        let mut places = Vec::new();
        for range in &self.0 {
            let (&start, &end) = (range.start(), range.end());
            let found = puzzles.partition_point(|puzzle| puzzle.number < start)
                ..puzzles.partition_point(|puzzle| puzzle.number <= end);
            if found.is_empty() || (last < end && end < usize::MAX) {
                let missing = if found.is_empty() { start } else { end };
                return Err(format!(
                    "there is no puzzle {missing}; give numbers that the puzzles have, up to {last}"
                ));
            }
            places.extend(found);
        }
        Ok(places)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Order {
    /// As they come, or as --pick lists them
    Given,
    /// From easy to hard, whatever the game
    Level,
    /// Game by game, each from easy to hard
    Game,
    /// The games take turns; with one game, the levels do
    Mixed,
}

impl Order {
    pub fn arrange(self, puzzles: &mut Vec<Puzzle>) {
        let mut games = Vec::new();
        for puzzle in puzzles.iter() {
            if !games.contains(&puzzle.game) {
                games.push(puzzle.game.clone());
            }
        }
        let game = |puzzle: &Puzzle| games.iter().position(|game| *game == puzzle.game);
        match self {
            Self::Given => {}
            Self::Level => puzzles.sort_by_cached_key(|puzzle| (puzzle.level, game(puzzle))),
            Self::Game => puzzles.sort_by_cached_key(|puzzle| (game(puzzle), puzzle.level)),
            Self::Mixed => {
                Self::Game.arrange(puzzles);
                let are_alike = |a: &Puzzle, b: &Puzzle| match games.len() {
                    1 => a.level == b.level,
                    _ => a.game == b.game,
                };
                // Each group is spread over the whole, so that a large one is not left alone at the end.
                let mut spread = Vec::new();
                for group in puzzles.chunk_by(are_alike) {
                    let share = |place: usize| (place as f64 + 0.5) / group.len() as f64;
                    spread.extend((0..).map(share).zip(group.iter().cloned()));
                }
                spread.sort_by(|a, b| a.0.total_cmp(&b.0));
                *puzzles = spread.into_iter().map(|(_, puzzle)| puzzle).collect();
            }
        }
    }
}

/// The puzzles met so far, however they were turned, and something to know each by.
pub struct Seen<T>(HashMap<(String, String), T>);

impl<T> Default for Seen<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Clone> Seen<T> {
    /// What `puzzle` is known by, if it was met before. Otherwise it is now known by `name`.
    pub fn meet(&mut self, puzzle: &Puzzle, name: T) -> Option<T> {
        let fingerprint = puzzle.game.kind.fingerprint(&puzzle.position)?;
        let identity = (puzzle.game.label(), fingerprint);
        let earlier = self.0.get(&identity).cloned();
        self.0.entry(identity).or_insert(name);
        earlier
    }
}

impl Pack {
    /// One pack of all their different puzzles, numbered afresh. It keeps what they all agree on.
    pub fn merged(packs: Vec<Pack>) -> Self {
        fn shared<T: Clone + PartialEq>(packs: &[Pack], part: fn(&Pack) -> &T) -> Option<T> {
            let first = part(packs.first()?);
            (packs.iter().all(|pack| part(pack) == first)).then(|| first.clone())
        }
        let mut merged = Self {
            title: shared(&packs, |pack| &pack.title).flatten(),
            author: shared(&packs, |pack| &pack.author).flatten(),
            ..Self::unseeded(Vec::new())
        };
        for (game, positions) in packs.iter().flat_map(|pack| pack.excluded.clone()) {
            merged.excluded.entry(game).or_default().extend(positions);
        }
        let mut seen = Seen::default();
        let puzzles = packs.into_iter().flat_map(|pack| pack.puzzles);
        (merged.puzzles).extend(puzzles.filter(|puzzle| seen.meet(puzzle, ()).is_none()));
        merged.renumber();
        merged
    }

    /// Keeps the puzzles at these places, each once and in this order.
    pub fn keep(&mut self, places: impl IntoIterator<Item = usize>) {
        let mut kept = HashSet::new();
        let places = places.into_iter().filter(|&place| kept.insert(place));
        self.puzzles = places.map(|place| self.puzzles[place].clone()).collect();
    }

    /// Numbers the puzzles from 1, and gives the numbers that they had.
    pub fn renumber(&mut self) -> Vec<usize> {
        let numbered = self.puzzles.iter_mut().zip(1..);
        numbered
            .map(|(puzzle, number)| std::mem::replace(&mut puzzle.number, number))
            .collect()
    }
}
