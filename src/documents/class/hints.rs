//! Hints on cards to cut up: a strip for each pupil, or for each group that shares a sheet.

use std::collections::BTreeSet;

use tera::context;

use super::{ClassSet, PupilSheet};
use crate::page::{
    Align, Document, Duplex, Frame, Length, Meaning, Path, Point, Size, evenly_across,
};
use crate::present::Printer;
use crate::press::{DocumentError, Text};
use crate::puzzles::Puzzle;

impl ClassSet<'_> {
    pub(super) fn hints(&self) -> Result<Document, DocumentError> {
        let mut flow = self.opening("class.hint-cards");
        self.add_note(&mut flow, &self.press.word("class.hint-guide"));
        for table in self.tables() {
            for needs in BTreeSet::from_iter(table.iter().map(|one| &one.sheet.needs)) {
                let printer = self.printer_for(needs, self.press)?;
                for row in self.strip(table[0], &printer)? {
                    flow.push(printer.press.in_its_language(row));
                }
            }
        }
        let title = self.file_title(Some("pack.hints"));
        Ok(Document {
            duplex: Some(Duplex::OneSided),
            ..self.press.sheets(title, &flow, self.teachers_foot())?
        })
    }

    /// Rows of cards that touch, so that one cut parts two of them.
    fn strip(&self, handout: &PupilSheet, printer: &Printer) -> Result<Vec<Frame>, DocumentError> {
        let (press, em) = (&printer.press, printer.press.styles.em());
        let most = self.width().holds(em * 12.0, Length::ZERO).max(1);
        let width = self.width() / evenly_across(handout.puzzles.len(), most) as f64;
        let padding = em.min(Length::mm(4.0)) * 0.75;
        let pen = (press.colors.hairline()).dashed(Length::mm(1.6), Length::mm(1.2));
        let card = |puzzle| self.card(handout, puzzle, printer, width - padding * 2.0);
        let cards: Vec<_> = handout.puzzles.iter().map(card).collect::<Result<_, _>>()?;
        let row = |cards: &[Frame]| {
            let padded = cards
                .iter()
                .map(|card| card.clone().padded(padding, padding));
            let mut row = Frame::row(padded, Length::ZERO, Align::Start);
            let [top_left, top_right, bottom_right, bottom_left] = row.rect().corners();
            let edges = (0..=cards.len()).map(|edge| Point::new(width * edge as f64, Length::ZERO));
            let down = edges.map(|step| Path::line(top_left + step, bottom_left + step));
            let across = [
                Path::line(top_left, top_right),
                Path::line(bottom_left, bottom_right),
            ];
            row.stroke(down.chain(across).collect(), pen);
            row
        };
        Ok(cards
            .chunks(evenly_across(cards.len(), most))
            .map(row)
            .collect())
    }

    /// Once it is cut out, a card must still say whose it is.
    fn card(
        &self,
        handout: &PupilSheet,
        puzzle: &Puzzle,
        printer: &Printer,
        width: Length,
    ) -> Result<Frame, DocumentError> {
        let (press, number) = (&printer.press, handout.number);
        let (styles, gap) = (press.styles, press.styles.em() * 0.5);
        let (owner, sheet) = match (&handout.group, &handout.sheet.name) {
            (Some(_), _) => (handout.group_name(press), Text::default()),
            (None, Some(name)) => (
                name.into(),
                press.say("class.of-sheet", &context! { number }),
            ),
            (None, None) => (
                press.say("class.of-sheet", &context! { number }),
                Text::default(),
            ),
        };
        let badge = press.badge(&puzzle.number.to_string());
        let inside = width - badge.width() - gap;
        let owner = press.fit(
            owner,
            styles.caption.bold(),
            Size::new(inside, styles.caption.line_height()),
            Align::Start,
        );
        let source = press.paragraph(
            Text::dotted([self.week(press), sheet]),
            styles.small.with_size(styles.smallest),
            inside,
        );
        let names = Frame::column([owner, source], Length::ZERO, Align::Start);
        let head = Frame::row([badge, names], gap, Align::Center).means(Meaning::Heading(2));

        let hint = printer.presenter.hint(puzzle)?;
        let steps = [("pack.hint.look", hint.look), ("pack.hint.idea", hint.idea)];
        let steps = steps.map(|(key, step)| {
            press.paragraph(press.word(key).and(" ").and(step), styles.caption, width)
        });
        let card = Frame::column([head].into_iter().chain(steps), gap, Align::Start);
        let size = Size::new(width, card.height());
        Ok(card.with_size(size).means(Meaning::Section))
    }
}
