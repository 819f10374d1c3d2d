//! The sheets that solvers get: each with its title, name line, rules and puzzles.

use crate::page::Frame;
use crate::present::{CardStyle, Printer, PuzzleWithNote, level_name};
use crate::press::{Byline, DocumentError, Text};
use crate::puzzles::Puzzle;

/// The sheets of one game's run of a pack, without their running feet. They are drawn as they are written.
pub(super) fn bodies(
    printer: &Printer,
    puzzles: &[Puzzle],
    per_page: Option<usize>,
    style: CardStyle,
) -> Result<Vec<Frame>, DocumentError> {
    let (press, size) = (&printer.press, printer.press.body_area().size);
    let title = press.title(printer.name());
    let is_mixed = puzzles
        .iter()
        .any(|puzzle| puzzle.level != puzzles[0].level);
    let level = if is_mixed {
        press.word("pack.mixed")
    } else {
        level_name(press, puzzles[0].level)
    };
    let game = press.displaced_title(printer.name()).to_string();
    let head = {
        let press = press.clone();
        move |first: usize, last: usize| {
            let variables =
                tera::context! { game => &game, level => &level.to_string(), first, last };
            press.title_block(
                &title,
                press.say("pack.subtitle", &variables),
                Byline::Blank,
                size.width,
            )
        }
    };
    // A position is for typing in again, not for solving, and would crowd out large print.
    let is_noted = !press.large_print;
    let note = move |puzzle: &Puzzle| {
        if is_noted {
            Text::from(&puzzle.position)
        } else {
            Text::default()
        }
    };
    let width = |puzzle: &&Puzzle| puzzle.position.len();
    let longest_note = puzzles
        .iter()
        .max_by_key(width)
        .map(note)
        .unwrap_or_default();
    let last = puzzles[puzzles.len() - 1].number;
    let plan = printer.plan_sheets(
        puzzles,
        &longest_note,
        head(last - 1, last).height(),
        per_page,
    )?;

    let rules = plan.rules_page(head(puzzles[0].number, last));
    let shared = std::sync::Arc::new((plan, head));
    let sheet = |puzzles: &[Puzzle]| {
        let (shared, cards) = (shared.clone(), PuzzleWithNote::each(puzzles, note));
        let (first, last) = (puzzles[0].number, puzzles[puzzles.len() - 1].number);
        Frame::deferred(size, move || {
            let (plan, head) = &*shared;
            Ok(plan.body(head(first, last), &cards, style)?)
        })
    };
    let sheets = puzzles.chunks(shared.0.grid.per_page).map(sheet);
    Ok(rules.into_iter().chain(sheets).collect())
}
