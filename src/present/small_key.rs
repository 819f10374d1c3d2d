//! The middle size of key: one small picture and the moves for each puzzle, in rows.

use std::sync::Arc;

use super::answers::{answer_anchor, on_demand};
use super::printer::{Printer, PuzzleWithNote};
use super::section::Section;
use crate::art::View;
use crate::page::{Align, Columns, Flow, Frame, Length, Size};
use crate::press::{DocumentError, Text};
use crate::puzzles::Puzzle;

/// Moves are set smaller than body text, as the answers of a book are.
const TYPE_SCALE: f64 = 0.8;
/// The narrowest column that holds a heading and a short order, in the ems of that type.
const NARROWEST_EMS: f64 = 8.5;
/// The columns are made wide enough for this share of the pictures. The rest take two or more.
const USUAL_SHARE: f64 = 0.8;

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
        let em = press.styles.em();
        let mut usual = em * NARROWEST_EMS;
        for (printer, puzzles) in section.games() {
            let widths = puzzles.iter().map(|puzzle| printer.least_key_width(puzzle));
            let mut widths = widths.collect::<Result<Vec<_>, _>>()?;
            widths.sort_by(|a, b| a.to_mm().total_cmp(&b.to_mm()));
            usual = usual.max(widths[(widths.len() as f64 * USUAL_SHARE) as usize]);
        }
        let columns = Columns::at_least(room.width, usual, em * 1.1);

        let mut answers = Vec::new();
        for (printer, run) in section.runs() {
            let printer = Arc::new(printer.clone());
            let draw = move |entry: &PuzzleWithNote| {
                Ok(vec![printer.small_answer(entry, columns, room.height)?])
            };
            let drawn = on_demand(PuzzleWithNote::each(run, &note), draw)?;
            answers.extend(run.iter().zip(drawn.into_iter().flatten()));
        }
        let (mut flow, mut answers) = (Flow::new(), answers.into_iter().peekable());
        while let Some((puzzle, mut row)) = answers.next() {
            flow.space(em * 0.9);
            flow.anchor(&answer_anchor(puzzle.number));
            while let Some((puzzle, next)) = answers
                .next_if(|(_, next)| (row.width() + columns.gap + next.width()).fits(room.width))
            {
                flow.anchor(&answer_anchor(puzzle.number));
                row = Frame::row([row, next], columns.gap, Align::Start);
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

    fn least_key_width(&self, puzzle: &Puzzle) -> Result<Length, DocumentError> {
        let (board, pitch) = (
            self.presenter.diagram(puzzle)?.board,
            self.least_key_pitch(),
        );
        Ok(self
            .press
            .artist
            .plan(&board, View::LABELLED, pitch)
            .size
            .width)
    }

    /// An answer in as few of the `columns` as hold its picture and keep it to half of a `page`'s
    /// height. Where there is room, its moves stand beside the picture.
    fn small_answer(
        &self,
        PuzzleWithNote { puzzle, note }: &PuzzleWithNote,
        columns: Columns,
        page: Length,
    ) -> Result<Frame, DocumentError> {
        let (press, em) = (&self.press, self.press.styles.em());
        let (diagram, view) = (
            self.presenter.key_diagram(puzzle)?,
            self.presenter.view(&puzzle.position),
        );
        let (least, square) = (
            self.least_key_pitch(),
            Size::new(columns.width, columns.width * 0.85),
        );
        let pitch = press.artist.pitch_to_fit(&diagram.board, view, square);
        let picture = press
            .artist
            .draw(&diagram, view, pitch.clamp(least, least * 1.25));

        let mut answer = Frame::default();
        for span in 1..=columns.across {
            let width = (columns.width + columns.gap) * span as f64 - columns.gap;
            let beside = width - picture.width() - columns.gap;
            let body = if beside >= em * NARROWEST_EMS * 1.4 {
                let moves = self.presenter.short_answer(puzzle, beside)?;
                Frame::row([picture.clone(), moves], columns.gap, Align::Start)
            } else {
                let moves = self.presenter.short_answer(puzzle, width)?;
                Frame::column([picture.clone(), moves], em * 0.15, Align::Start)
            };
            answer = Frame::column(
                [self.small_heading(puzzle, note, width), body],
                em * 0.3,
                Align::Start,
            );
            if picture.width().fits(width) && answer.height().fits(page * 0.5) {
                break;
            }
        }
        Ok(answer)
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
        let line = Frame::row([number, note], gap, Align::Center);
        Frame::column([line, press.rule(width)], Length::ZERO, Align::Start)
    }
}
