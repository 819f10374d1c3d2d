//! The sheets that solvers get: each with its title, name line, rules and puzzles.

use std::sync::Arc;

use crate::page::{Align, Flow, Frame, Length, Meaning, Point, Size};
use crate::present::{CardPlan, CardStyle, PerPage, Printer, PuzzleWithNote, Section};
use crate::press::{Byline, DocumentError, DraftPage, Text};
use crate::puzzles::Puzzle;

/// A section's sheets. They are drawn as they are written.
pub(super) fn pages(
    section: &Section,
    per_page: Option<usize>,
    style: CardStyle,
) -> Result<Vec<DraftPage>, DocumentError> {
    let (puzzles, head) = (section.puzzles, head(section));
    Ok(match &section.printers[..] {
        [printer] => {
            let bodies = of_one_game(printer, puzzles, head, per_page, style)?;
            DraftPage::each(bodies, &printer.presenter.promise(puzzles))
        }
        _ => {
            let bodies = of_mixed_games(section, head, per_page, style)?;
            DraftPage::each(bodies, &section.press().word("pack.rules-first"))
        }
    })
}

/// Makes the title block of a sheet from the numbers of its first and last puzzles.
trait Head: Fn(usize, usize) -> Frame + Send + Sync + 'static {}
impl<F: Fn(usize, usize) -> Frame + Send + Sync + 'static> Head for F {}

fn head(section: &Section) -> impl Head + use<> {
    let press = section.press().clone();
    let (title, level) = (
        press.title(section.name()),
        section.level_name().to_string(),
    );
    let game = press.displaced_title(section.name()).to_string();
    move |first: usize, last: usize| {
        let variables = tera::context! { game => &game, level => &level, first, last };
        let subtitle = press.say("pack.subtitle", &variables);
        press.title_block(
            &title,
            subtitle,
            Byline::Blank,
            press.body_area().size.width,
        )
    }
}

/// No sheet has room for the rules of every game, so they come first.
fn of_mixed_games(
    section: &Section,
    head: impl Head,
    per_page: Option<usize>,
    style: CardStyle,
) -> Result<Vec<Frame>, DocumentError> {
    const GAP: Length = Length::mm(4.0);
    let (press, puzzles) = (section.press(), section.puzzles);
    let (size, last) = (press.body_area().size, puzzles[puzzles.len() - 1].number);
    let mut flow = Flow::new();
    flow.push(head(puzzles[0].number, last));
    for (printer, puzzles) in section.games() {
        flow.space(GAP * 1.5);
        flow.push(
            press
                .paragraph(printer.name(), press.styles.heading, size.width)
                .means(Meaning::Heading(2)),
        );
        flow.keep_with_next();
        flow.space(GAP * 0.4);
        let strip = printer.rules_strip(&puzzles, size.width)?;
        flow.push(match strip.height().fits(size.height * 0.7) {
            true => strip,
            false => printer.rules_in_brief(&puzzles, size.width)?,
        });
    }
    let columns = flow.columns(size.height)?.into_iter();
    let mut pages = Vec::from_iter(columns.map(|column| column.frame));

    let room = Size::new(
        size.width,
        size.height - head(last - 1, last).height() - GAP,
    );
    let per_page = per_page.map_or(PerPage::AtMost(4), PerPage::Exactly);
    let plan = CardPlan::new(section, &Text::default(), per_page, room)?;
    let mut rest = puzzles;
    if let Some(rules) = pages.last_mut() {
        let (grid, top) = (plan.grid, size.height - room.height);
        let rows = grid.rows_for(rules.height() - top);
        let under = grid.per_page.saturating_sub(rows * grid.across);
        let first;
        (first, rest) = puzzles.split_at(under.min(puzzles.len()));
        let cards = plan.cards(&PuzzleWithNote::bare(first), style)?;
        rules.place(
            Point::new(Length::ZERO, top + grid.row_origin(rows).y),
            cards,
        );
    }
    let shared = Arc::new((plan, head));
    let sheet = |puzzles: &[Puzzle]| {
        let (shared, cards) = (shared.clone(), PuzzleWithNote::bare(puzzles));
        let (first, last) = (puzzles[0].number, puzzles[puzzles.len() - 1].number);
        Frame::deferred(size, move || {
            let (plan, head) = &*shared;
            let parts = [head(first, last), plan.cards(&cards, style)?];
            Ok(Frame::column(parts, GAP, Align::Start))
        })
    };
    pages.extend(rest.chunks(shared.0.grid.per_page).map(sheet));
    Ok(pages)
}

fn of_one_game(
    printer: &Printer,
    puzzles: &[Puzzle],
    head: impl Head,
    per_page: Option<usize>,
    style: CardStyle,
) -> Result<Vec<Frame>, DocumentError> {
    let size = printer.press.body_area().size;
    let last = puzzles[puzzles.len() - 1].number;
    let plan = printer.plan_sheets(puzzles, head(last - 1, last).height(), per_page)?;

    let rules = plan.rules_page(head(puzzles[0].number, last));
    let shared = Arc::new((plan, head));
    let sheet = |puzzles: &[Puzzle]| {
        let (shared, cards) = (shared.clone(), PuzzleWithNote::bare(puzzles));
        let (first, last) = (puzzles[0].number, puzzles[puzzles.len() - 1].number);
        Frame::deferred(size, move || {
            let (plan, head) = &*shared;
            Ok(plan.body(head(first, last), &cards, style)?)
        })
    };
    let sheets = puzzles.chunks(shared.0.grid.per_page).map(sheet);
    Ok(rules.into_iter().chain(sheets).collect())
}
