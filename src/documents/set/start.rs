//! The first page of a set: what to print on what, and how to put it together.

use tera::context;

use super::equipment::Equipment;
use super::{Gift, SetPart, signature};
use crate::documents::board::captioned_ruler;
use crate::documents::manual::chequers;
use crate::page::{Align, Document, Duplex, Flow, Frame, Length, Meaning, evenly_across};
use crate::press::{Byline, DocumentError, Press, Table, Text};
use crate::rules::Piece;

impl Gift {
    pub(super) fn start_here(
        &self,
        documents: &[(SetPart, Document)],
        equipment: &Equipment,
        has_deck: bool,
    ) -> Result<Document, DocumentError> {
        let set =
            |size| self.first_page(&self.press.enlarged(size), documents, equipment, has_deck);
        set(1.12)
            .ok()
            .filter(|roomy| roomy.pages.len() == 1)
            .map_or_else(|| set(1.0), Ok)
    }

    fn first_page(
        &self,
        press: &Press,
        documents: &[(SetPart, Document)],
        equipment: &Equipment,
        has_deck: bool,
    ) -> Result<Document, DocumentError> {
        let (em, width) = (press.styles.em(), press.body_area().size.width);
        let title = press.word("set.start.title");
        let subtitle = Text::dotted([self.title.clone(), self.dedication.clone()]);
        let mut flow = Flow::new();
        flow.push(press.title_block(&title, subtitle, Byline::None, width));
        flow.space(em * 0.6);
        flow.push(chequers(width, width / 90.0, press.colors.accent));
        let heading = |flow: &mut Flow, key: &str| {
            flow.space(em * 1.3);
            flow.push(
                press
                    .paragraph(press.word(key), press.styles.heading, width)
                    .means(Meaning::Heading(2)),
            );
            flow.keep_with_next();
            flow.space(em * 0.3);
        };

        heading(&mut flow, "set.start.print");
        flow.push(press.paragraph(press.word("set.start.print-how"), press.styles.body, width));
        flow.space(em * 0.6);
        flow.append(
            self.files(documents)
                .flow(press, press.styles.caption, width),
        );
        flow.space(em * 0.5);
        flow.push(press.paragraph(press.word("set.start.by-hand"), press.styles.small, width));

        heading(&mut flow, "set.start.make");
        let booklet = documents.iter().find(|(part, _)| *part == SetPart::Manual);
        let variables = context! {
            signature => &booklet.and_then(|(_, booklet)| signature(booklet)),
            boards => &equipment.mounted.len(),
            loose => &equipment.loose_sheets,
            deck => &has_deck,
        };
        let steps = (documents.iter())
            .map(|(part, _)| press.say(&format!("set.steps.{}", part.id()), &variables));
        flow.push(press.paragraph(press.word("set.start.tools"), press.styles.body, width));
        flow.keep_with_next();
        for step in press.steps(steps, width) {
            flow.space(em * 0.35);
            flow.push(step);
        }

        let rows = self.inventory(equipment, width);
        if !rows.is_empty() {
            heading(&mut flow, "set.start.pieces");
        }
        if !rows.is_empty()
            && self
                .chapters
                .iter()
                .any(|chapter| !chapter.extras.is_empty())
        {
            flow.push(press.paragraph(press.word("set.start.markers"), press.styles.body, width));
            flow.keep_with_next();
        }
        for row in rows {
            flow.push(row);
            flow.space(em * 0.4);
        }
        flow.space(em * 1.3);
        flow.push(captioned_ruler(press, width));
        let named = Text::dotted([self.title.clone(), title]);
        Ok(Document {
            duplex: Some(Duplex::OneSided),
            ..press.sheets(named, &flow, &self.title)?
        })
    }

    fn files(&self, documents: &[(SetPart, Document)]) -> Table {
        let press = &self.press;
        let row = |(part, document): &(SetPart, Document)| {
            let (sides, setting) = match document.duplex {
                Some(Duplex::LongEdge) => (2, "long-edge"),
                Some(Duplex::ShortEdge) => (2, "short-edge"),
                Some(Duplex::OneSided) | None => (1, "one-sided"),
            };
            vec![
                Text::from(format!("{}.pdf", part.id())).bold(),
                document.pages.len().div_ceil(sides).to_string().into(),
                press.say(
                    &format!("set.paper.{}", part.id()),
                    &context! { paper => &press.paper.to_string() },
                ),
                press.word(&format!("set.settings.{setting}")),
            ]
        };
        let head = ["file", "sheets", "paper", "setting"];
        Table {
            head: head
                .map(|key| press.word(&format!("set.start.columns.{key}")))
                .into(),
            rows: documents.iter().map(row).collect(),
            align: vec![Align::Start, Align::Center],
        }
    }

    /// Each kind of piece over its number, to check the set against.
    fn inventory(&self, equipment: &Equipment, width: Length) -> Vec<Frame> {
        let (press, em) = (&self.press, self.press.styles.em());
        let entry = |(piece, count): (Piece, usize)| {
            let count = press.say("set.start.count", &context! { count });
            let parts = [
                press.named_piece(&piece, em * 3.4),
                press.label(count, press.styles.caption),
            ];
            Frame::column(parts, Length::ZERO, Align::Center).means(Meaning::ListItem)
        };
        let pieces = equipment
            .batches
            .iter()
            .flat_map(|batch| batch.pieces.to_cut());
        let entries: Vec<_> = pieces.map(entry).collect();
        if entries.is_empty() {
            return entries;
        }
        let across = evenly_across(entries.len(), width.holds(em * 3.4, em * 0.4).max(1));
        let row = |row: &[Frame]| Frame::row(row.to_vec(), em * 0.4, Align::Start);
        entries.chunks(across).map(row).collect()
    }
}
