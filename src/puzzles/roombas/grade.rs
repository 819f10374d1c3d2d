//! How hard a solution is to find.

use std::ops::RangeInclusive;

use super::trick::Trick;
use crate::games::roombas::{Deal, Slide};
use crate::puzzles::level::Level;
use crate::rules::{Roomba, Square};

/// One-move deals are no puzzle, and a key stays legible up to the longest.
pub const LENGTHS: RangeInclusive<usize> = 2..=60;

pub fn level(solution: &[Slide]) -> Level {
    match (solution.len(), helpers_moved(solution)) {
        (..=4, 0) => Level::Beginner,
        (..=6, ..=1) => Level::Easy,
        (..=9, _) => Level::Medium,
        (..=14, _) => Level::Hard,
        _ => Level::Expert,
    }
}

/// The lengths that a generated puzzle of `level` can have.
pub fn possible_lengths(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Beginner => 2..=4,
        Level::Easy => 2..=6,
        Level::Medium => 3..=9,
        Level::Hard => 10..=14,
        Level::Expert => 15..=*LENGTHS.end(),
    }
}

/// Orders puzzles by length, then by how many helpers move, then by trick.
pub fn difficulty(deal: &Deal, solution: &[Slide]) -> u32 {
    (100 * solution.len() + 10 * helpers_moved(solution) + Trick::of(deal, solution) as usize)
        as u32
}

/// How many steps along rows and columns lie between a square and the goal.
pub fn distance(Deal { goal, .. }: &Deal, square: Square) -> u8 {
    square.file.abs_diff(goal.file) + square.rank.abs_diff(goal.rank)
}

/// The first slide that takes the runner further from the goal.
pub fn detour<'a>(deal: &Deal, solution: &'a [Slide]) -> Option<&'a Slide> {
    let distance = |square| distance(deal, square);
    (solution.iter())
        .find(|slide| slide.roomba == Roomba::A && distance(slide.to) > distance(slide.from))
}

fn helpers_moved(solution: &[Slide]) -> usize {
    let moves = |helper: &Roomba| solution.iter().any(|slide| slide.roomba == *helper);
    [Roomba::B, Roomba::C].into_iter().filter(moves).count()
}
