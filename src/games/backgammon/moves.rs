//! Rolls and plays as players write them: `3-1`, then `8/5,6/5`, `bar/22*`, `6/off` or `13/7(2)`.

use smallvec::SmallVec;

use super::position::{BAR, OFF, PiecesAndDice, point_name, read_point, square_of};
use crate::rules::{Mark, Move, Seat, Topology};

/// One piece's move with one die, between points as its owner numbers them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hop {
    pub from: u8,
    pub to: u8,
}

pub type Hops = SmallVec<[Hop; 4]>;

/// Reads lower-case text as moves of pieces, without asking whether the dice allow them.
pub fn read_hops(text: &str) -> Option<Hops> {
    let mut hops = Hops::new();
    for item in text.replace('*', "").split(',') {
        let (route, times) = match item.strip_suffix(')') {
            Some(repeated) => repeated.split_once('(')?,
            None => (item, "1"),
        };
        let points: Vec<u8> = route.split('/').map(read_point).collect::<Option<_>>()?;
        if points.len() < 2 || !points.is_sorted_by(|from, to| from > to) {
            return None;
        }
        for _ in 0..times.parse::<u8>().ok().filter(|n| (1..=4).contains(n))? {
            hops.extend(points.windows(2).map(|pair| Hop {
                from: pair[0],
                to: pair[1],
            }));
        }
    }
    Some(hops)
}

/// All that a player does with one roll; nothing, for a pass.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub hops: Hops,
    seat: Seat,
    /// A bit for each point that holds a lone enemy.
    blots: u32,
}

impl Play {
    pub fn new(position: &PiecesAndDice, hops: Hops) -> Self {
        let blots = (1..BAR).filter(|&point| position.enemies_on(point) == 1);
        Self {
            hops,
            seat: position.mover,
            blots: blots.map(|point| 1 << point).sum(),
        }
    }

    /// Each hop, and whether it hits.
    fn with_hits(&self) -> impl Iterator<Item = (Hop, bool)> {
        self.hops.iter().scan(self.blots, |blots, &hop| {
            let hits = *blots & 1 << hop.to != 0;
            *blots &= !(1 << hop.to);
            Some((hop, hits))
        })
    }

    /// What some hops would do on this position: the change on each point, and the blots hit.
    fn effect(&self, hops: &[Hop]) -> ([i32; BAR as usize + 1], u32) {
        let (mut change, mut hit) = ([0; BAR as usize + 1], 0);
        for hop in hops {
            change[usize::from(hop.from)] -= 1;
            change[usize::from(hop.to)] += 1;
            hit |= self.blots & 1 << hop.to;
        }
        (change, hit)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Journey {
    /// In the opening roll, White's die and then Black's.
    Roll(u8, u8),
    Play(Play),
}

impl Move for Journey {
    fn write(&self, _: &Topology) -> String {
        let written = |(hop, hits): (Hop, bool)| {
            let star = if hits { "*" } else { "" };
            format!("{}/{}{star}", point_name(hop.from), point_name(hop.to))
        };
        match self {
            Self::Roll(one, other) => format!("{one}-{other}"),
            Self::Play(play) if play.hops.is_empty() => "pass".to_owned(),
            Self::Play(play) => play.with_hits().map(written).collect::<Vec<_>>().join(","),
        }
    }

    fn marks(&self) -> Vec<Mark> {
        let Self::Play(play) = self else {
            return Vec::new();
        };
        let mut marks = Vec::new();
        for (hop, hits) in play.with_hits() {
            let [from, to] = [hop.from, hop.to].map(|point| square_of(play.seat, point));
            marks.push(Mark::Arrow(vec![from, to]));
            marks.extend((hop.to != OFF).then_some(Mark::Landing(to)));
            marks.extend(hits.then_some(Mark::Capture(to)));
        }
        marks
    }

    /// Plays that leave the same position are one move, however they are written.
    fn answers_to(&self, text: &str, _: &Topology) -> bool {
        match self {
            Self::Roll(one, other) => text == format!("{other}-{one}"),
            Self::Play(play) => {
                read_hops(text).is_some_and(|hops| play.effect(&hops) == play.effect(&play.hops))
            }
        }
    }
}
