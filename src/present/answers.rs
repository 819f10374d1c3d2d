//! Solutions, short answers and hints, as running matter.

use std::sync::Arc;

use rayon::prelude::*;

use super::heading::heading;
use super::presenter::{Hint, MoveCounts};
use super::printer::{Printer, PuzzleWithNote};
use super::section::Section;
use crate::page::{Align, Flow, Frame, Length, Meaning, Path, Point, Size, Stroke};
use crate::press::{DocumentError, Text};
use crate::puzzles::Puzzle;

pub(super) fn answer_anchor(number: usize) -> String {
    format!("answer-{number}")
}

pub(super) fn hint_anchor(number: usize) -> String {
    format!("hint-{number}")
}

impl Section<'_> {
    /// Each puzzle's full answer under its heading, side by side where they fit `width`.
    /// A puzzle with no note shows its level instead.
    pub fn solutions(
        &self,
        note: impl Fn(&Puzzle) -> Text,
        width: Length,
    ) -> Result<Flow, DocumentError> {
        let (gap, em) = (self.press().column_gap(), self.press().styles.em());
        let mut drawn = Vec::new();
        for (printer, run) in self.runs() {
            let (printer, entries) = (printer.clone(), PuzzleWithNote::each(run, &note));
            drawn.extend(on_demand(entries, move |entry| {
                printer.solution(entry, width)
            })?);
        }

        let mut flow = Flow::new();
        let numbers = self.puzzles.iter().map(|puzzle| puzzle.number);
        let mut entries = numbers.zip(drawn).peekable();
        while let Some((number, mut rows)) = entries.next() {
            flow.space(em * 1.3);
            flow.invite_break();
            flow.anchor(&answer_anchor(number));
            while let [line] = &mut rows[..]
                && let Some((number, mut next)) = entries.next_if(|(_, next)| {
                    next.len() == 1 && (line.width() + gap + next[0].width()).fits(width)
                })
            {
                flow.anchor(&answer_anchor(number));
                *line = Frame::row([line.clone(), next.remove(0)], gap, Align::Start);
            }
            // The heading is printed again if the rest runs on to another page.
            match rows.remove(0) {
                whole if rows.is_empty() => flow.push(whole),
                heading => flow.headed(heading, rows),
            }
        }
        Ok(flow)
    }
}

impl Printer {
    /// An answer of one row as one frame, or else its heading and then its rows.
    fn solution(
        &self,
        PuzzleWithNote { puzzle, note }: &PuzzleWithNote,
        width: Length,
    ) -> Result<Vec<Frame>, DocumentError> {
        let (press, em) = (&self.press, self.press.styles.em());
        let mut rows = self.presenter.solution(puzzle, width)?.into_iter();
        let first = rows.next().unwrap_or_default();
        let own_width = if rows.len() == 0 {
            first.width().max(em * 10.0).min(width)
        } else {
            width
        };
        let task = self.presenter.task(puzzle, MoveCounts::Shown);
        let asides = match note.is_empty() {
            true => self.levels.marks(puzzle.level, own_width).to_vec(),
            false => vec![press.label(note, press.styles.small)],
        };
        let piece = self.presenter.solvers_piece(puzzle);
        let heading = |asides: &[Frame]| {
            heading(
                press,
                puzzle.number,
                piece.clone(),
                &task,
                asides,
                own_width,
            )
        };
        // A position is for typing in again, not for reading. It would crowd out large print, and in a
        // book it is not worth a line of its own.
        let position = Text::from(if press.large_print {
            ""
        } else {
            &puzzle.position
        });
        let style = press.styles.small.with_size(press.styles.smallest);
        let with_position = |aside: &Frame| {
            Frame::row(
                [
                    press.label(&position, style).means(Meaning::Decoration),
                    aside.clone(),
                ],
                em * 1.2,
                Align::Center,
            )
        };
        let full = heading(&Vec::from_iter(asides.iter().map(with_position)));
        let mut parts = vec![rule(self, own_width)];
        if full.has_aside {
            parts.push(full.frame);
        } else {
            let plain = heading(&asides);
            parts.push(plain.frame);
            if note.is_empty() && !position.is_empty() {
                parts.push(
                    press
                        .paragraph(&position, style, own_width)
                        .means(Meaning::Decoration),
                );
            } else if !note.is_empty() && !plain.has_aside {
                parts.push(press.paragraph(note, press.styles.small, own_width));
            }
        }
        let heading = Frame::column(parts, em * 0.45, Align::Start);
        if rows.len() == 0 {
            return Ok(vec![Frame::column(
                [heading, first],
                em * 0.45,
                Align::Start,
            )]);
        }
        let rows = [first]
            .into_iter()
            .chain(rows)
            .map(|row| row.padded(Length::ZERO, em * 0.45));
        Ok([heading].into_iter().chain(rows).collect())
    }

    /// Each puzzle's number and bare answer, for a column of `width`.
    pub fn short_answers(
        &self,
        entries: Vec<PuzzleWithNote>,
        width: Length,
    ) -> Result<Flow, DocumentError> {
        self.list(entries, width, answer_anchor, |printer, entry, width| {
            let press = &printer.press;
            let answer = printer.presenter.short_answer(&entry.puzzle, width)?;
            let note = press.paragraph(&entry.note, press.styles.small, width);
            Ok(Frame::column([answer, note], Length::ZERO, Align::Start))
        })
    }

    /// Each puzzle's number and hint, for a column of `width`.
    pub fn hints(
        &self,
        entries: Vec<PuzzleWithNote>,
        width: Length,
    ) -> Result<Flow, DocumentError> {
        self.list(entries, width, hint_anchor, |printer, entry, width| {
            let press = &printer.press;
            let Hint { look, idea } = printer.presenter.hint(&entry.puzzle)?;
            let steps = [("pack.hint.look", look), ("pack.hint.idea", idea)];
            let mut steps = steps
                .map(|(key, text)| press.word(key).and(" ").and(text).spans(press.styles.body));
            if !entry.note.is_empty() {
                let note =
                    Text::from("\u{2003}").and(entry.note.to_string().replace(' ', "\u{a0}"));
                steps[1].extend(note.spans(press.styles.small));
            }
            let set = |step: usize, width| {
                press
                    .typesetter
                    .paragraph(&steps[step], width, Align::Start)
            };
            // Side by side, a hand can cover all of the second steps at once.
            let (em, gap) = (press.styles.em(), press.column_gap());
            Ok(if width >= em * 34.0 {
                let first = (width - gap) * 0.38;
                Frame::row(
                    [set(0, first), set(1, width - gap - first)],
                    gap,
                    Align::Start,
                )
            } else {
                Frame::column([set(0, width), set(1, width)], em * 0.2, Align::Start)
            })
        })
    }

    fn list(
        &self,
        entries: Vec<PuzzleWithNote>,
        width: Length,
        anchor: fn(usize) -> String,
        draw: fn(&Printer, &PuzzleWithNote, Length) -> Result<Frame, DocumentError>,
    ) -> Result<Flow, DocumentError> {
        let (printer, em) = (self.clone(), self.press.styles.em());
        let numbers: Vec<_> = entries.iter().map(|entry| entry.puzzle.number).collect();
        let widest = self
            .press
            .badge(&numbers.iter().max().unwrap_or(&0).to_string())
            .size();
        let drawn = on_demand(entries, move |entry| {
            let (press, inside) = (&printer.press, width - widest.width - em * 0.7);
            let badge = press.badge(&entry.puzzle.number.to_string()).aligned_in(
                widest,
                Align::Start,
                Align::Start,
            );
            let body = draw(&printer, entry, inside)?;
            let down = if body.height() < badge.height() {
                Align::Center
            } else {
                Align::Start
            };
            let entry = Frame::row([badge.means(Meaning::Marker), body], em * 0.7, down)
                .means(Meaning::ListItem);
            Ok(vec![Frame::column(
                [press.rule(width), entry],
                em * 0.5,
                Align::Start,
            )])
        })?;
        let mut flow = Flow::new();
        for (number, entry) in numbers.into_iter().zip(drawn.into_iter().flatten()) {
            flow.space(em * 0.5);
            flow.anchor(&anchor(number));
            flow.push(entry);
        }
        Ok(flow)
    }
}

fn rule(printer: &Printer, width: Length) -> Frame {
    let pen = Stroke::new(printer.press.colors.ink, Length::pt(1.2));
    let mut rule = Frame::new(Size::new(width, pen.width));
    let y = pen.width / 2.0;
    rule.stroke(
        Path::line(Point::new(Length::ZERO, y), Point::new(width, y)),
        pen,
    );
    rule
}

/// Measures each entry's rows now, and draws them again only as their page is written, so that a
/// key of thousands of pages is never in memory at once.
pub(super) fn on_demand<Entry: Send + Sync + 'static>(
    entries: Vec<Entry>,
    draw: impl Fn(&Entry) -> Result<Vec<Frame>, DocumentError> + Send + Sync + 'static,
) -> Result<Vec<Vec<Frame>>, DocumentError> {
    let draw = Arc::new(draw);
    let measured = entries.into_par_iter().map(|entry| {
        let rows = draw(&entry)?;
        let entry = Arc::new(entry);
        let deferred = rows.iter().enumerate().map(|(index, row)| {
            let (draw, entry) = (draw.clone(), entry.clone());
            Frame::deferred(row.size(), move || Ok(draw(&entry)?.swap_remove(index)))
        });
        Ok(deferred.collect())
    });
    measured.collect()
}
