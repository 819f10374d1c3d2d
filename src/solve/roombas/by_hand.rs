//! Searches that are simple enough to do with a pencil, as the lesson teaches them.

use std::collections::HashSet;
use std::hash::Hash;

use crate::games::roombas::{Deal, Slide};
use crate::rules::{BoardSize, Direction, Roomba, Square};

/// A deal with its helpers taken off the board.
pub struct Lone(Deal);

impl Lone {
    pub fn new(deal: &Deal) -> Self {
        Self(*deal)
    }

    /// The squares where the runner can first stop after one slide, two and so on, up to the
    /// round that reaches the goal.
    pub fn rounds_on(&self) -> Vec<Vec<Square>> {
        let mut found: Vec<_> = rounds(self.0.roombas[0], |from| {
            self.slides(from).map(|slide| slide.to).collect()
        })
        .collect();
        if let Some(last) = found.iter().position(|round| round.contains(&self.0.goal)) {
            found.truncate(last + 1);
        }
        found
    }

    /// The squares that are one slide from the goal, two and so on.
    pub fn rounds_back(&self) -> Vec<Vec<Square>> {
        let floor = || {
            BoardSize::square(8)
                .squares()
                .filter(|&square| !self.0.is_wall(square))
        };
        let sources = |to| {
            floor()
                .filter(|&from| self.slides(from).any(|slide| slide.to == to))
                .collect()
        };
        rounds(self.0.goal, sources).collect()
    }

    /// A shortest way to the goal, if there is one.
    pub fn route(&self) -> Option<Vec<Slide>> {
        let mut rounds = vec![vec![self.0.goal]];
        rounds.extend(self.rounds_back());
        let mut at = self.0.roombas[0];
        let moves = rounds.iter().position(|round| round.contains(&at))?;
        let step = |nearer: &Vec<Square>| {
            let slide = self.slides(at).find(|slide| nearer.contains(&slide.to))?;
            at = slide.to;
            Some(slide)
        };
        rounds[..moves].iter().rev().map(step).collect()
    }

    fn slides(&self, from: Square) -> impl Iterator<Item = Slide> {
        // Helpers that share the runner's square are never in its way.
        let deal = Deal {
            roombas: [from; 3],
            ..self.0
        };
        Direction::ORTHOGONAL
            .into_iter()
            .filter_map(move |direction| deal.slide(Roomba::A, direction))
    }
}

/// How many positions of all three roombas are first reached after one move, two and so on.
pub fn new_positions(deal: &Deal, moves: usize) -> Vec<usize> {
    let next = |deal: Deal| {
        let tries = Roomba::ALL
            .into_iter()
            .flat_map(|roomba| Direction::ORTHOGONAL.map(|way| deal.slide(roomba, way)));
        tries.flatten().map(|slide| deal.after(&slide)).collect()
    };
    rounds(*deal, next)
        .take(moves)
        .map(|round| round.len())
        .collect()
}

/// Breadth-first search: what is new after each further step from `start`.
fn rounds<T: Copy + Eq + Hash>(
    start: T,
    next: impl Fn(T) -> Vec<T>,
) -> impl Iterator<Item = Vec<T>> {
    let mut seen = HashSet::from([start]);
    let mut round = vec![start];
    std::iter::from_fn(move || {
        round = round
            .iter()
            .flat_map(|&from| next(from))
            .filter(|&to| seen.insert(to))
            .collect();
        (!round.is_empty()).then(|| round.clone())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(rounds: &[Vec<Square>]) -> Vec<String> {
        let round = |squares: &Vec<Square>| {
            squares
                .iter()
                .map(Square::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        rounds.iter().map(round).collect()
    }

    #[test]
    fn a_lone_runner_on_an_empty_board_goes_from_corner_to_corner() {
        let deal = ".......*/......../......../......../......../......../B......./AC......"
            .parse()
            .unwrap();
        let lone = Lone::new(&deal);
        assert_eq!(names(&lone.rounds_on()), ["a8 h1", "h8"]);
        // The goal's row and column, and then everything else.
        assert_eq!(
            lone.rounds_back().iter().map(Vec::len).collect::<Vec<_>>(),
            [14, 49]
        );
        assert_eq!(lone.route().unwrap().len(), 2);
        // A is hemmed in; B can go up or right, and C up or right.
        assert_eq!(new_positions(&deal, 1), [4]);
    }

    #[test]
    fn a_goal_in_the_open_cannot_be_reached_alone() {
        let deal = "......../......../......../...*..../......../......../B......./AC......"
            .parse()
            .unwrap();
        assert!(Lone::new(&deal).rounds_back().is_empty());
        assert_eq!(Lone::new(&deal).route(), None);
    }
}
