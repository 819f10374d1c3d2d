//! The title, composer and source of an imported puzzle, as a line under its card.

use crate::press::Text;
use crate::puzzles::Puzzle;

/// A card's `note`, under its puzzle's credit if it has one.
pub fn credited(puzzle: &Puzzle, note: &Text) -> Text {
    let [title, composer, source] = puzzle.credit.parts().map(Text::from);
    match Text::dotted([title.bold(), composer, source]) {
        credit if credit.is_empty() => note.clone(),
        credit if note.is_empty() => credit,
        credit => credit.and("\n").and(note.clone()),
    }
}

/// What stands for the longest of the puzzles' notes, with their credits.
pub(super) fn longest_credited(puzzles: &[Puzzle], note: &Text) -> Text {
    let length = |puzzle: &&Puzzle| puzzle.credit.parts().concat().chars().count();
    let longest = puzzles.iter().max_by_key(length);
    longest.map_or_else(|| note.clone(), |puzzle| credited(puzzle, note))
}
