//! Puzzles the size of playing cards, each with its answer on its back.

use tera::context;

use super::stock::Cards;
use crate::page::{Align, Frame, Length, Meaning, Size};
use crate::present::{MoveCounts, Printer, level_dots, level_name};
use crate::press::{DocumentError, Press};
use crate::puzzles::Puzzle;
use crate::rules::Diagram;

/// Nine fit a sheet of A4 or of Letter.
const CARD: Size = Size::mm(63.0, 88.0);
/// An answer that is drawn small for a key may grow by this much to fill its card.
const MOST_ENLARGED: f64 = 1.35;

pub fn deck(press: &Press, puzzles: &[Puzzle]) -> Result<Cards, DocumentError> {
    let mut cards = Cards::new(press, CARD);
    let small = press.enlarged(0.85);
    for puzzles in puzzles.chunk_by(|a, b| a.game == b.game) {
        let printer = Printer::new(&small, &puzzles[0].game)?;
        for puzzle in puzzles {
            let (room, number) = (cards.room(), context! { number => &puzzle.number });
            let (name, answer) = (printer.name(), press.word("cards.answer"));
            let number = press.say("cards.number", &number);
            cards.faces.push([
                cards.face(&name, &number, true, question(&printer, puzzle, room)?),
                cards.face(&answer, &number, false, solution(&printer, puzzle, room)?),
            ]);
        }
    }
    Ok(cards)
}

/// The task over the position, with the aim and the level under it.
fn question(printer: &Printer, puzzle: &Puzzle, room: Size) -> Result<Frame, DocumentError> {
    let (press, presenter) = (&printer.press, &printer.presenter);
    let (styles, gap) = (&press.styles, press.styles.em() * 0.45);
    let piece = presenter.solvers_piece(puzzle);
    let taken = piece
        .as_ref()
        .map_or(Length::ZERO, |piece| piece.width() + gap);
    let task = presenter.task(puzzle, MoveCounts::Shown);
    let task = press.label_or_paragraph(task, styles.subheading, room.width - taken);
    let task =
        Frame::row(piece.into_iter().chain([task]), gap, Align::Center).means(Meaning::Heading(2));

    let aim = press.paragraph(presenter.in_brief(puzzle)?, styles.small, room.width);
    let name = press.label(level_name(press, puzzle.level), styles.small);
    let level = Frame::row([name, level_dots(press, puzzle.level)], gap, Align::Center);
    let level = level.clone().aligned_in(
        Size::new(room.width, level.height()),
        Align::End,
        Align::End,
    );
    let foot = Frame::column([aim, level], gap * 0.5, Align::Start);

    let left = Size::new(
        room.width,
        room.height - task.height() - foot.height() - gap * 2.0,
    );
    let picture = picture(printer, puzzle, &presenter.diagram(puzzle)?, left);
    let picture = picture.aligned_in(left, Align::Center, Align::Center);
    Ok(Frame::column([task, picture, foot], gap, Align::Start))
}

/// The full answer if it fits, and otherwise its moves under one picture.
fn solution(printer: &Printer, puzzle: &Puzzle, room: Size) -> Result<Frame, DocumentError> {
    let (presenter, gap) = (&printer.presenter, printer.press.styles.em() * 0.5);
    let full = Frame::column(presenter.solution(puzzle, room.width)?, gap, Align::Start);
    let ink = full.ink_bounds().unwrap_or(full.rect());
    if ink.size.fits(room) {
        let mut trimmed = Frame::new(ink.size);
        trimmed.place(-ink.origin, full);
        let enlarged = trimmed.scaled(ink.size.scale_to_fit(room).min(MOST_ENLARGED));
        return Ok(enlarged.aligned_in(room, Align::Center, Align::Center));
    }
    let moves = presenter.short_answer(puzzle, room.width)?;
    let diagram = presenter.key_diagram(puzzle)?;
    let left = Size::new(room.width, room.height - moves.height() - gap);
    let parts = [picture(printer, puzzle, &diagram, left), moves];
    Ok(Frame::column(parts, gap, Align::Center).aligned_in(room, Align::Center, Align::Center))
}

fn picture(printer: &Printer, puzzle: &Puzzle, diagram: &Diagram, room: Size) -> Frame {
    let (artist, view) = (
        &printer.press.artist,
        printer.presenter.view(&puzzle.position),
    );
    let pitch = artist.pitch_to_fit(&diagram.board, view, room);
    artist.draw(diagram, view, pitch.min(*printer.presenter.pitches().end()))
}
