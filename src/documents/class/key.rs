//! The teacher's file: a marking sheet in roster order, then each pupil's full solutions.

use tera::context;

use super::{ClassSet, Handout};
use crate::documents::pack::{Noted, Panels, level_name};
use crate::documents::{Byline, DocumentError, Text};
use crate::page::{Align, Document, Flow, Frame, Length, Size};
use crate::puzzles::{Kind, Puzzle};

impl ClassSet<'_> {
    pub(super) fn key(&self) -> Result<Document, DocumentError> {
        let press = self.press;
        let mut flow = self.opening("class.marking");
        if let Some(reuse) = self.pack.reuse() {
            let variables = context! { count => &reuse.puzzles, nearest => &reuse.nearest };
            self.add_note(&mut flow, &press.say("class.reuse", &variables));
        }
        for handout in &self.handouts {
            flow.append(self.marking_entry(handout)?);
        }
        if !self.options.compact_key {
            flow.append(self.opening("class.solutions"));
            self.add_note(&mut flow, &self.printer.presenter.key_guide());
            for handout in &self.handouts {
                flow.append(self.solutions(handout)?);
            }
        }

        let (title, part) = (self.title.to_string(), press.word("pack.key").to_string());
        let title = press.say("pack.part-title", &context! { title, part });
        let (code, seed) = (&self.code, self.pack.seed.to_string());
        press.sheets(
            title,
            &flow,
            press.say("class.key-foot", &context! { code, seed }),
        )
    }

    fn width(&self) -> Length {
        self.press.body_area().size.width
    }

    fn opening(&self, key: &str) -> Flow {
        let (press, name) = (self.press, self.press.word(key));
        let of_pack = press.say("pack.of-pack", &context! { code => &self.code });
        let mut flow = Flow::new();
        flow.page_break();
        flow.bookmark(&name.to_string(), 0);
        flow.push(press.title_block(
            name,
            self.title.clone().and(of_pack),
            Byline::None,
            self.width(),
        ));
        flow.space(press.styles.em());
        flow
    }

    fn add_note(&self, flow: &mut Flow, note: &Text) {
        let spans = note.spans(self.press.styles.caption);
        flow.lines(
            self.press
                .typesetter
                .lines(&spans, self.width(), Align::Start),
        );
        flow.space(self.press.styles.em());
    }

    /// The pupil, their bare answers, and room for a score. On a narrow page the name goes above.
    fn marking_entry(&self, handout: &Handout) -> Result<Flow, DocumentError> {
        let (press, em) = (self.press, self.press.styles.em());
        let (style, gap) = (press.styles.caption, em * 0.8);
        let count = handout.puzzles.len();
        let score = press.label(press.say("class.score", &context! { count }), style);
        let size = Size::new(score.width() + em * 1.6, score.height());
        let score = score.aligned_in(size, Align::End, Align::Start);

        let is_wide = self.width() >= em * 40.0;
        let inside = self.width() - score.width() - gap;
        let name_width = if is_wide { em * 11.5 } else { inside };
        let level = level_name(press, handout.puzzles[0].level);
        let name = Frame::column(
            [
                press.paragraph(handout.label(press), style.bold(), name_width),
                press.paragraph(level, press.styles.small, name_width),
            ],
            Length::ZERO,
            Align::Start,
        );

        let room = if is_wide {
            inside - name_width - gap
        } else {
            self.width()
        };
        let least = match self.printer.game.kind() {
            Kind::Roombas | Kind::ForcedWin => em * 14.0,
            Kind::Chomp | Kind::Nim => em * 7.0,
        };
        let panels = Panels::new(press, room, least);
        let mut rows = Vec::new();
        for puzzles in handout.puzzles.chunks(panels.across) {
            let answers = puzzles
                .iter()
                .map(|puzzle| self.short_answer(puzzle, panels.width));
            let row = Frame::row(
                answers.collect::<Result<Vec<_>, _>>()?,
                panels.gap,
                Align::Start,
            );
            rows.push(row.clone().with_size(Size::new(room, row.height())));
        }

        let top = |parts: Vec<Frame>| {
            Frame::column(
                [
                    press.rule(self.width()),
                    Frame::row(parts, gap, Align::Start),
                ],
                em * 0.3,
                Align::Start,
            )
        };
        let mut flow = Flow::new();
        flow.space(em * 0.3);
        if is_wide {
            flow.push(top(vec![
                name,
                Frame::column(rows, em * 0.15, Align::Start),
                score,
            ]));
        } else {
            flow.push(top(vec![name, score]));
            flow.keep_with_next();
            flow.lines(rows);
        }
        Ok(flow)
    }

    fn short_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let (press, number) = (self.press, puzzle.number);
        let label = press.label(
            press.say("class.answer", &context! { number }),
            press.styles.small,
        );
        let gap = press.styles.em() * 0.4;
        let answer = self
            .printer
            .presenter
            .short_answer(puzzle, width - label.width() - gap)?;
        let cell = Frame::row_on_baseline([label, answer], gap);
        Ok(cell.clone().with_size(Size::new(width, cell.height())))
    }

    fn solutions(&self, handout: &Handout) -> Result<Flow, DocumentError> {
        let (press, label) = (self.press, handout.label(self.press));
        let mut flow = Flow::new();
        flow.space(press.styles.em() * 2.0);
        flow.invite_break();
        flow.bookmark(&label.to_string(), 1);
        let style = press
            .styles
            .subheading
            .with_size(press.styles.heading.size)
            .with_color(press.colors.accent);
        flow.push(press.paragraph(label, style, self.width()));
        flow.keep_with_next();
        // A pupil's solutions may run on to another page, so each says whose it is.
        let note = press.say("class.of-sheet", &context! { number => &handout.number });
        let entries = Noted::each(&handout.puzzles, |_| note.clone());
        flow.append(self.printer.solutions(entries, self.width())?);
        Ok(flow)
    }
}
