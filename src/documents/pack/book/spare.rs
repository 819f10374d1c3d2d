//! The pages that bring a part round to the right-hand side.

use crate::documents::manual::{PageDesign, chequers};
use crate::page::{Align, Frame, Length, Path, Size};
use crate::present::{Section, level_dots};
use crate::press::{DraftPage, Press, Text};

/// A box to tick for each of a section's puzzles, if they all fit on a page.
pub fn record(design: &PageDesign, section: &Section) -> Option<DraftPage> {
    let (press, room, em) = (&design.press, design.room(), design.press.styles.em());
    let name = press.word("book.record.title");
    let head = [
        design.head(section.name(), &name),
        press.paragraph(press.word("book.record.how"), press.styles.body, room.width),
    ];
    let head = Frame::column(head, em * 0.4, Align::Start);
    let gap = em * 0.45;
    let page = |across: usize| {
        let side = room.width.share(across, gap);
        let levels = section.by_level().into_iter().map(|level| {
            let name = press.label(level.level_name(), press.styles.subheading);
            let dots = level.level().map(|level| level_dots(press, level));
            let name = Frame::row([name].into_iter().chain(dots), em * 0.6, Align::Center);
            let rows = level.puzzles.chunks(across).map(|row| {
                let boxes = row
                    .iter()
                    .map(|puzzle| tick_box(press, puzzle.number, side));
                Frame::row(boxes, gap, Align::Start)
            });
            Frame::column([name].into_iter().chain(rows), gap, Align::Start)
        });
        Frame::column(
            [head.clone()].into_iter().chain(levels),
            em * 1.3,
            Align::Start,
        )
    };
    let most = room.width.holds(press.styles.smallest * 2.9, gap);
    let mut pages = (most.min(10)..=most)
        .filter(|across| section.puzzles.len() <= across * across * 2)
        .map(page);
    let body = pages.find(|page| page.height().fits(room.height))?;
    let left = Size::new(room.width, room.height - body.height() - em * 2.5);
    let printer = section.printers[0].clone();
    let boards = Frame::deferred(left, move || Ok(printer.spare_boards(left)?));
    let boards = (left.height > room.height * 0.35).then_some(boards);
    let body = Frame::column([body].into_iter().chain(boards), em * 2.5, Align::Start);
    Some(DraftPage::new(body, &name))
}

fn tick_box(press: &Press, number: usize, side: Length) -> Frame {
    let mut tick = Frame::new(Size::new(side, side.min(press.styles.em() * 4.0)));
    let (inside, pen) = (tick.rect().inset(side * 0.07), press.colors.hairline());
    tick.stroke(
        Path::rounded_rect(tick.rect().inset(pen.width / 2.0), side * 0.12),
        pen,
    );
    let number = press.label(number.to_string(), press.styles.small);
    tick.place_aligned(inside, Align::Start, Align::Start, number);
    tick
}

/// Lines for the owner's name and the dates.
pub fn bookplate(design: &PageDesign) -> DraftPage {
    let (press, room, em) = (&design.press, design.room(), design.press.styles.em());
    let width = room.width * 0.72;
    let field = |key, style| {
        let words = press.fit(
            press.word(key),
            style,
            Size::new(width, em * 3.0),
            Align::Center,
        );
        Frame::column([words, press.writing_line(width)], em * 0.4, Align::Center)
    };
    let band = chequers(width, em * 0.5, press.colors.accent);
    let parts = [
        band.clone(),
        field("book.bookplate.owner", press.styles.heading),
        field("book.bookplate.started", press.styles.body),
        field("book.bookplate.finished", press.styles.body),
        band,
    ];
    let plate = Frame::column(parts, (em * 2.2).min(room.height * 0.05), Align::Center);
    DraftPage::new(
        plate.aligned_in(room, Align::Center, Align::Center),
        &Text::default(),
    )
}
