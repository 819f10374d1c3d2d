//! The pupils' file, which holds their sheets and nothing else. No sheet shows its level.

use std::sync::Arc;

use tera::context;

use super::{ClassSet, PupilSheet};
use crate::page::{Bookmark, Document, Duplex, Frame, Length};
use crate::present::{CardStyle, MoveCounts, PuzzleWithNote, SheetPlan};
use crate::press::{Byline, DocumentError, Text};
use crate::puzzles::Sheet;

impl ClassSet<'_> {
    pub(super) fn sheets(&self) -> Result<Document, DocumentError> {
        let plan = Arc::new(self.plan()?);
        let (mut pages, mut bookmarks) = (Vec::new(), Vec::new());
        for handout in &self.handouts {
            bookmarks.push(Bookmark::new(handout.bookmark(self.press), pages.len()));
            pages.extend(self.pages(handout, &plan));
        }
        let duplex = if self.options.duplex {
            Duplex::LongEdge
        } else {
            Duplex::OneSided
        };
        Ok(Document {
            bookmarks,
            duplex: Some(duplex),
            ..self.press.document(&self.title, pages)?
        })
    }

    /// One arrangement for the whole class, with a pupil's puzzles on one page where they look well.
    fn plan(&self) -> Result<SheetPlan, DocumentError> {
        let sheets = (1..).zip(&self.pack.sheets);
        let heads = sheets.map(|(number, sheet)| self.head(number, sheet).height());
        let head = heads.fold(Length::ZERO, Length::max);
        let plan = |per_page| self.printer.plan_sheets(&self.pack.puzzles, head, per_page);
        if self.options.per_page.is_some() {
            return plan(self.options.per_page);
        }
        let per_pupil = self.pack.sheets[0].puzzles.len();
        let all = [1, 2, 4, 6].into_iter().find(|&count| count >= per_pupil);
        let roomy = plan(all).ok().filter(SheetPlan::is_comfortable);
        roomy.map_or_else(|| plan(None), Ok)
    }

    fn head(&self, number: usize, sheet: &Sheet) -> Frame {
        let press = self.press;
        let game = press.displaced_title(self.printer.name()).to_string();
        let subtitle = press.say("class.subtitle", &context! { game, number });
        let byline = sheet.name.as_deref().map_or(Byline::Blank, Byline::Named);
        press.title_block(&self.title, subtitle, byline, press.area().size.width)
    }

    fn pages(&self, handout: &PupilSheet, plan: &Arc<SheetPlan>) -> Vec<Frame> {
        let (press, size) = (self.press, self.press.body_area().size);
        let counts = if self.options.hide_moves {
            MoveCounts::Hidden
        } else {
            MoveCounts::Shown
        };
        let style = CardStyle {
            counts,
            hide_level: true,
        };
        let head = self.head(handout.number, handout.sheet);
        let body = |puzzles| {
            let (plan, head, cards) = (plan.clone(), head.clone(), PuzzleWithNote::bare(puzzles));
            let body = Frame::deferred(size, move || Ok(plan.body(head.clone(), &cards, style)?));
            (body, self.printer.presenter.promise(puzzles))
        };
        let rules = plan.rules_page(head.clone());
        let mut bodies = Vec::from_iter(rules.map(|rules| (rules, Text::default())));
        bodies.extend(handout.puzzles.chunks(plan.grid.per_page).map(body));
        if self.options.duplex && bodies.len() % 2 == 1 {
            let printer = self.printer.clone();
            let boards = Frame::deferred(size, move || Ok(printer.spare_boards(size)?));
            bodies.push((boards, Text::default()));
        }

        let (code, number, pages) = (&self.code, handout.number, bodies.len());
        let page = |(page, (body, promise)): (usize, (Frame, Text))| {
            let foot = press.say("class.foot", &context! { code, number, page, pages });
            let width =
                |text: &Text| press.label(text, press.styles.small).width() + press.styles.em();
            let has_room = width(&promise) + width(&foot) <= size.width;
            press.sheet(body, if has_room { promise } else { Text::default() }, foot)
        };
        (1..).zip(bodies).map(page).collect()
    }
}
