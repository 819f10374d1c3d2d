//! The teacher's file: a marking sheet in roster order, then each pupil's full solutions.

use tera::context;

use super::{ClassSet, PupilSheet};
use crate::page::{Align, Document, Face, Flow, Frame, Length, Size, Style, evenly_across};
use crate::present::{KeyStyle, Listing, Section, level_name};
use crate::press::{Byline, DocumentError, Text};
use crate::puzzles::Puzzle;

impl ClassSet<'_> {
    pub(super) fn key(&self) -> Result<Document, DocumentError> {
        let press = self.press;
        let mut flow = self.opening("class.marking");
        if let Some(note) = self.printer.presenter.marking_guide() {
            self.add_note(&mut flow, &note);
        }
        if let Some(reuse) = self.pack.reuse() {
            let variables = context! { count => &reuse.puzzles, nearest => &reuse.nearest };
            self.add_note(&mut flow, &press.say("class.reuse", &variables));
        }
        for handout in &self.handouts {
            flow.append(self.marking_entry(handout)?);
        }
        let style = self.options.key_style.unwrap_or(KeyStyle::Full);
        if style != KeyStyle::List && !self.options.compact_key {
            flow.append(self.opening("class.solutions"));
            let listing = Listing::Key(style);
            for guide in listing.guides(&Section::of_game(&self.printer, &[])) {
                self.add_note(&mut flow, &guide);
            }
            for handout in &self.handouts {
                flow.append(self.solutions(handout, listing)?);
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
        flow.push(
            press.title_block(
                name,
                Text::dotted([
                    self.title.clone(),
                    press.displaced_title(self.printer.name()),
                ])
                .and(of_pack),
                Byline::None,
                self.width(),
            ),
        );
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

    /// A sheet's number and its name, set apart so that a right-to-left name cannot swap them.
    fn pupil(&self, handout: &PupilSheet, style: Style, width: Length) -> Frame {
        let press = self.press;
        let indent = style.size * 0.6 * self.pack.sheets.len().to_string().len() as f64;
        let number = press.label(handout.number.to_string(), style);
        let (size, gap) = (Size::new(indent, number.height()), style.size * 0.6);
        let name = press.paragraph(handout.name(press), style, width - indent - gap);
        Frame::row_on_baseline(
            [number.aligned_in(size, Align::End, Align::Start), name],
            gap,
        )
    }

    /// The pupil, their bare answers, their level and room for a score. On a narrow page the
    /// answers go below the rest.
    fn marking_entry(&self, handout: &PupilSheet) -> Result<Flow, DocumentError> {
        let (press, em) = (self.press, self.press.styles.em());
        let (style, gap) = (press.styles.caption, em * 0.6);
        let count = handout.puzzles.len();
        let level = press.label(
            level_name(press, handout.puzzles[0].level),
            press.styles.small,
        );
        let score = press.label(press.say("class.score", &context! { count }), style);
        let result = Frame::row_on_baseline([level, score], em * 1.8);
        let size = Size::new(result.width().max(em * 7.2), result.height());
        let result = result.aligned_in(size, Align::End, Align::Start);
        let inside = self.width() - result.width() - gap;

        let mut flow = Flow::new();
        flow.space(em * 0.4);
        let mut start = |parts: Vec<Frame>| {
            let line = Frame::row_on_baseline(parts, gap);
            flow.push(Frame::column(
                [press.rule(self.width()), line],
                em * 0.4,
                Align::Start,
            ));
        };
        if self.width() >= em * 40.0 {
            let name = self.pupil(handout, style.bold(), em * 13.0);
            let rows = self.answers(handout, inside - name.width() - gap)?;
            start(vec![
                name,
                Frame::column(rows, em * 0.2, Align::Start),
                result,
            ]);
        } else {
            start(vec![self.pupil(handout, style.bold(), inside), result]);
            flow.keep_with_next();
            flow.lines(self.answers(handout, self.width())?);
        }
        Ok(flow)
    }

    /// A pupil's answers in even rows of `width`, as few as will hold them.
    fn answers(&self, handout: &PupilSheet, width: Length) -> Result<Vec<Frame>, DocumentError> {
        let (press, gap) = (self.press, self.press.styles.em() * 0.35);
        let answer = |puzzle: &Puzzle| {
            let label = press.say("class.answer", &context! { number => &puzzle.number });
            let label = press.label(label, press.styles.small);
            let answer =
                (self.printer.presenter).marking_answer(puzzle, width - label.width() - gap)?;
            Ok(Frame::row_on_baseline([label, answer], gap))
        };
        let answers =
            (handout.puzzles.iter().map(answer)).collect::<Result<Vec<_>, DocumentError>>()?;
        let widest = answers.iter().map(Frame::width).fold(gap, Length::max);
        let across = evenly_across(answers.len(), press.columns(width, widest).across);
        let step = (width + press.column_gap()) / across as f64;
        let row = |answers: &[Frame]| {
            let cells = answers
                .iter()
                .map(|cell| cell.clone().with_size(Size::new(step, cell.height())));
            let row = Frame::row_on_baseline(cells, Length::ZERO);
            let size = Size::new(width, row.height());
            row.with_size(size)
        };
        Ok(answers.chunks(across).map(row).collect())
    }

    fn solutions(&self, handout: &PupilSheet, listing: Listing) -> Result<Flow, DocumentError> {
        let (press, styles) = (self.press, self.press.styles);
        let mut flow = Flow::new();
        flow.space(styles.em() * 1.6);
        flow.invite_break();
        flow.bookmark(&handout.bookmark(press), 1);
        // The heading face lacks the letters of many names.
        flow.push(self.pupil(handout, styles.heading.with_face(Face::Bold), self.width()));
        flow.keep_with_next();
        // A pupil's solutions may run on to another page, so each says whose it is.
        let note = press.say("class.of-sheet", &context! { number => &handout.number });
        let section = Section::of_game(&self.printer, &handout.puzzles);
        flow.append(listing.entries(&section, |_| note.clone(), press.body_area().size)?);
        Ok(flow)
    }
}
