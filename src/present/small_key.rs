//! The middle size of key: one small picture and the moves for each puzzle, in rows.

use rayon::prelude::*;

use super::answers::{answer_anchor, on_demand};
use super::printer::{Printer, PuzzleWithNote};
use super::section::Section;
use crate::page::{Align, Columns, Flow, Frame, Length, Meaning, Size};
use crate::press::{DocumentError, Text};
use crate::puzzles::Puzzle;

/// Moves are set smaller than body text, as the answers of a book are.
const TYPE_SCALE: f64 = 0.8;
/// The narrowest column that holds a heading and a short order, in the ems of that type.
const NARROWEST_EMS: f64 = 8.5;
const GAP_EMS: f64 = 1.1;

impl Section<'_> {
    /// Rows as wide as `room`. Each is one piece, so that no answer is ever split.
    pub fn small_answers(
        &self,
        note: impl Fn(&Puzzle) -> Text,
        room: Size,
    ) -> Result<Flow, DocumentError> {
        let press = self.press().enlarged(TYPE_SCALE);
        let printers = self
            .printers
            .iter()
            .map(|printer| Printer::new(&press, &printer.game));
        let section = Section {
            printers: printers.collect::<Result<_, _>>()?,
            puzzles: self.puzzles,
        };
        let (em, mut answers) = (press.styles.em(), Vec::new());
        let most = room.width.holds(em * NARROWEST_EMS, em * GAP_EMS).max(1);
        let columns = |across| Columns::new(room.width, across, em * GAP_EMS);
        for (printer, run) in section.runs() {
            for entry in PuzzleWithNote::each(run, &note) {
                answers.push((printer, entry));
            }
        }
        let tallest = (room.height.max(room.width) * 0.5).min(room.height * 0.8);
        // The most that a row may hold if this answer is one of them.
        let limit = |(printer, entry): &(&Printer, PuzzleWithNote)| {
            for across in (2..=most).rev() {
                let size = Size::new(columns(across).width, tallest);
                if printer.small_answer(entry, size.width)?.size().fits(size) {
                    return Ok(across);
                }
            }
            Ok(1)
        };
        let limits: Vec<usize> =
            (answers.par_iter().map(limit)).collect::<Result<_, DocumentError>>()?;

        let (mut rows, mut start) = (Vec::new(), 0);
        while start < answers.len() {
            let suits = |&across: &usize| {
                limits[start..]
                    .iter()
                    .take(across)
                    .all(|&limit| across <= limit)
            };
            let across = (1..=most).rev().find(suits).unwrap_or(1);
            let row = answers[start..].iter().take(across);
            let row = row.map(|(printer, entry)| ((*printer).clone(), entry.clone()));
            rows.push((Vec::from_iter(row), columns(across)));
            start += across;
        }
        let numbers = rows
            .iter()
            .map(|(row, _)| row.iter().map(|(_, entry)| entry.puzzle.number).collect());
        let numbers: Vec<Vec<usize>> = numbers.collect();
        let drawn = on_demand(rows, |(row, columns)| {
            let answers = row
                .iter()
                .map(|(printer, entry)| printer.small_answer(entry, columns.width));
            let answers = answers.collect::<Result<Vec<_>, _>>()?;
            Ok(vec![Frame::row(answers, columns.gap, Align::Start)])
        })?;
        let mut flow = Flow::new();
        for (numbers, row) in numbers.into_iter().zip(drawn.into_iter().flatten()) {
            flow.space(em * 0.9);
            for number in numbers {
                flow.anchor(&answer_anchor(number));
            }
            flow.push(row);
        }
        Ok(flow)
    }
}

impl Printer {
    /// The smallest squares that still show a move. Counters and chocolate carry no signs.
    fn least_key_pitch(&self) -> Length {
        match (self.presenter.shapes_vary(), self.press.large_print) {
            (true, false) => *self.presenter.pitches().start() * 0.68,
            (true, true) => *self.presenter.pitches().start() * 0.9,
            (false, true) => self.press.artist.least_lettered_pitch() * 0.8,
            (false, false) => self.press.artist.least_lettered_pitch() * 0.9,
        }
    }

    /// An answer of `width`, or wider if its picture must be. Where there is room, its moves stand
    /// beside the picture.
    fn small_answer(
        &self,
        PuzzleWithNote { puzzle, note }: &PuzzleWithNote,
        width: Length,
    ) -> Result<Frame, DocumentError> {
        let (press, em) = (&self.press, self.press.styles.em());
        let diagram = self.presenter.key_diagram(puzzle)?;
        let (view, least) = (
            self.presenter.view(&puzzle.position),
            self.least_key_pitch(),
        );
        let pitch = (press.artist).pitch_to_fit(&diagram.board, view, Size::square(width));
        let picture = press.artist.draw(
            &diagram,
            view,
            pitch.clamp(least, least.max(press.artist.least_lettered_pitch())),
        );

        let (gap, beside) = (em * GAP_EMS, width - picture.width() - em * GAP_EMS);
        let body = if beside >= em * NARROWEST_EMS * 1.3 {
            let moves = self.presenter.short_answer(puzzle, beside)?;
            Frame::row([picture, moves], gap, Align::Start)
        } else {
            let moves = self.presenter.short_answer(puzzle, width)?;
            Frame::column([picture, moves], em * 0.15, Align::Start)
        };
        let parts = [self.small_heading(puzzle, note, width), body];
        Ok(Frame::column(parts, em * 0.3, Align::Start))
    }

    /// The number and the note, on a rule.
    fn small_heading(&self, puzzle: &Puzzle, note: &Text, width: Length) -> Frame {
        let (press, gap) = (&self.press, self.press.styles.em() * 0.5);
        let style = press.styles.heading.with_leading(1.0);
        let number = press.label(puzzle.number.to_string(), style);
        let room = width - number.width() - gap;
        let note = press.label_or_paragraph(note, press.styles.small, room);
        let size = Size::new(room, note.height());
        let note = note.aligned_in(size, Align::End, Align::Start);
        let line = Frame::row([number, note], gap, Align::Center).means(Meaning::Heading(3));
        Frame::column([line, press.rule(width)], Length::ZERO, Align::Start)
    }
}
