//! The teacher's file: a marking sheet in roster order, then each pupil's full solutions.

use tera::context;

use super::{ClassSet, PupilSheet};
use crate::page::{
    Align, Document, Face, Flow, Frame, Length, Meaning, Size, Style, evenly_across,
};
use crate::present::{KeyStyle, Listing, Section, level_name};
use crate::press::{DocumentError, Text};
use crate::puzzles::Puzzle;

impl ClassSet<'_> {
    pub(super) fn key(&self) -> Result<Document, DocumentError> {
        let (options, tables) = (self.options, self.tables());
        let style = options
            .compact_key
            .then_some(KeyStyle::List)
            .or(options.key_style);
        let flow = match style {
            None if self.pack.sheets[0].shared => self.one_page(&tables)?,
            Some(KeyStyle::List) => self.marking_sheet(&tables)?,
            None | Some(KeyStyle::Full | KeyStyle::Small) => {
                let mut flow = self.marking_sheet(&tables)?;
                let style = style.unwrap_or(KeyStyle::Full);
                flow.append(self.solutions("class.solutions", &tables, style)?);
                flow
            }
        };
        let title = self.file_title(Some("pack.key"));
        self.press.sheets(title, &flow, self.teachers_foot())
    }

    /// The answers to a few shared sheets, with their pictures if the page has room.
    fn one_page(&self, tables: &[Vec<&PupilSheet>]) -> Result<Flow, DocumentError> {
        for style in [KeyStyle::Full, KeyStyle::Small] {
            let pictured = self.solutions("pack.key", tables, style)?;
            if pictured.height().fits(self.press.body_area().size.height) {
                return Ok(pictured);
            }
        }
        self.marking_sheet(tables)
    }

    fn marking_sheet(&self, tables: &[Vec<&PupilSheet>]) -> Result<Flow, DocumentError> {
        let mut flow = self.opening("class.marking");
        if let Some(note) = self.printer.presenter.marking_guide() {
            self.add_note(&mut flow, &note);
        }
        if let Some(reuse) = self.pack.reuse() {
            let variables = context! { count => &reuse.puzzles, nearest => &reuse.nearest };
            self.add_note(&mut flow, &self.press.say("class.reuse", &variables));
        }
        for table in tables {
            if table[0].group.is_some() {
                flow.append(self.heading(table));
                let answers = self.answers(table[0], self.width())?;
                flow.push(Frame::column(
                    answers,
                    self.press.styles.em() * 0.2,
                    Align::Start,
                ));
            } else {
                flow.append(self.marking_entry(table[0])?);
            }
        }
        Ok(flow)
    }

    fn level(&self, handout: &PupilSheet) -> Text {
        let level = self.pack.level_of(handout.sheet);
        level.map_or_else(Text::default, |level| level_name(self.press, level))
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
        .means(Meaning::Heading(2))
    }

    /// The pupil, their bare answers, their level and room for a score. On a narrow page the
    /// answers go below the rest.
    fn marking_entry(&self, handout: &PupilSheet) -> Result<Flow, DocumentError> {
        let (press, em) = (self.press, self.press.styles.em());
        let (style, gap) = (press.styles.caption, em * 0.6);
        let count = handout.puzzles.len();
        let level = press.label(self.level(handout), press.styles.small);
        let score = press.label(press.say("class.score", &context! { count }), style);
        let result = Frame::row_on_baseline([level, score], em * 1.8).means(Meaning::Paragraph);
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
            Ok(
                Frame::row_on_baseline([label.means(Meaning::Marker), answer], gap)
                    .means(Meaning::ListItem),
            )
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

    fn solutions(
        &self,
        title: &str,
        tables: &[Vec<&PupilSheet>],
        style: KeyStyle,
    ) -> Result<Flow, DocumentError> {
        let (press, listing) = (self.press, Listing::Key(style));
        let mut flow = self.opening(title);
        for guide in listing.guides(&Section::of_game(&self.printer, &[])) {
            self.add_note(&mut flow, &guide);
        }
        for table in tables {
            flow.append(self.heading(table));
            // The solutions may run on to another page, so each says whose it is.
            let note = match table[0].group {
                Some(_) => table[0].group_name(press),
                None => press.say("class.of-sheet", &context! { number => &table[0].number }),
            };
            let section = Section::of_game(&self.printer, &table[0].puzzles);
            flow.append(listing.entries(&section, |_| note.clone(), press.body_area().size)?);
        }
        Ok(flow)
    }

    /// A pupil's name, or a group's with its level and its members.
    fn heading(&self, table: &[&PupilSheet]) -> Flow {
        let (press, styles, first) = (self.press, self.press.styles, table[0]);
        let mut flow = Flow::new();
        flow.space(styles.em() * 1.6);
        flow.invite_break();
        if first.group.is_none() {
            flow.bookmark(&first.bookmark(press), 1);
            // The heading face lacks the letters of many names.
            flow.push(self.pupil(first, styles.heading.with_face(Face::Bold), self.width()));
            flow.keep_with_next();
            return flow;
        }
        let name = Text::dotted([first.group_name(press), self.level(first)]);
        flow.bookmark(&name.to_string(), 1);
        flow.push(
            press
                .paragraph(name, styles.heading, self.width())
                .means(Meaning::Heading(2)),
        );
        flow.keep_with_next();
        let (spares, pupils): (Vec<&PupilSheet>, _) = table.iter().partition(|one| one.sheet.spare);
        let count = spares.len();
        let spares = (count > 0).then(|| press.say("class.spares", &context! { count }));
        let members = Text::dotted(pupils.iter().map(|one| one.name(press)).chain(spares));
        flow.lines((press.typesetter).lines(
            &members.spans(styles.small),
            self.width(),
            Align::Start,
        ));
        flow.keep_with_next();
        flow.space(styles.em() * 0.5);
        flow
    }
}
