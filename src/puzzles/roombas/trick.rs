//! The idea that a solution turns on, for varying a pack and for hints.

use std::cmp::Reverse;

use super::grade::detour;
use crate::games::roombas::{Deal, Slide};
use crate::rules::{Direction, Roomba};

/// From the plainest to the most cunning. A solution that uses several is named after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Trick {
    /// The runner needs only the walls and the edge.
    Ricochet,
    /// The runner stops against a helper that has not moved.
    Bystander,
    /// A helper moves, but only to get out of the way.
    ClearTheWay,
    /// A helper moves to where it stops the runner on its way.
    SteppingStone,
    /// A helper moves to where it stops the runner on the goal.
    Backstop,
    /// One helper stops against the other.
    Relay,
    /// A helper stops against the runner.
    RunnerAsWall,
    /// One roomba stops against another, which then comes round and stops against it in turn,
    /// heading the same way.
    Leapfrog,
}

/// A slide that ended against another roomba.
#[derive(PartialEq)]
struct Bump {
    slider: Roomba,
    stopper: Roomba,
    direction: Direction,
}

impl Trick {
    /// The trick of `solution`, which must be a solution of `deal`.
    pub fn of(deal: &Deal, solution: &[Slide]) -> Self {
        Self::with_turning_point(deal, solution).0
    }

    /// The same, with the place of the first slide that shows it. In a ricochet that is the first
    /// to lead away from the goal, or else the last.
    pub fn with_turning_point(deal: &Deal, solution: &[Slide]) -> (Self, usize) {
        let away = detour(deal, solution);
        let turn = solution.iter().position(|slide| Some(slide) == away);
        let turn = turn.unwrap_or(solution.len().saturating_sub(1));
        let (mut deal, mut best) = (*deal, (Self::Ricochet, Reverse(turn)));
        let mut has_moved = [false; 3];
        let mut bumps = Vec::new();
        for (index, slide) in solution.iter().enumerate() {
            deal = deal.after(slide);
            has_moved[slide.roomba as usize] = true;
            if slide.roomba != Roomba::A {
                best = best.max((Self::ClearTheWay, Reverse(index)));
            }
            let Some(bump) = Bump::ending(slide, &deal) else {
                continue;
            };
            let trick = match (bump.slider, bump.stopper) {
                _ if bumps.contains(&bump.returned()) => Self::Leapfrog,
                (Roomba::A, helper) if !has_moved[helper as usize] => Self::Bystander,
                (Roomba::A, _) if deal.is_solved() => Self::Backstop,
                (Roomba::A, _) => Self::SteppingStone,
                (_, Roomba::A) => Self::RunnerAsWall,
                _ => Self::Relay,
            };
            best = best.max((trick, Reverse(index)));
            bumps.push(bump);
        }
        (best.0, best.1.0)
    }

    /// The name used in templates.
    pub fn id(self) -> &'static str {
        match self {
            Self::Ricochet => "ricochet",
            Self::Bystander => "bystander",
            Self::ClearTheWay => "clear-the-way",
            Self::SteppingStone => "stepping-stone",
            Self::Backstop => "backstop",
            Self::Relay => "relay",
            Self::RunnerAsWall => "runner-as-wall",
            Self::Leapfrog => "leapfrog",
        }
    }
}

impl Bump {
    fn ending(slide: &Slide, after: &Deal) -> Option<Self> {
        let (files, ranks) = slide.direction.delta();
        let beyond = slide.to.offset(files, ranks)?;
        let is_there = |&roomba: &Roomba| after.roombas[roomba as usize] == beyond;
        Some(Self {
            slider: slide.roomba,
            stopper: Roomba::ALL.into_iter().find(is_there)?,
            direction: slide.direction,
        })
    }

    fn returned(&self) -> Self {
        Self {
            slider: self.stopper,
            stopper: self.slider,
            direction: self.direction,
        }
    }
}
