//! The pupils' file, which holds their sheets and nothing else. No sheet shows its level.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use tera::context;

use super::{ClassSet, PupilSheet};
use crate::documents::two_up::{half_press, two_up};
use crate::page::{Align, Bookmark, Document, Duplex, Frame, Length, Meaning, Size};
use crate::present::{CardStyle, MoveCounts, PerPage, Printer, PuzzleWithNote, SheetPlan};
use crate::press::{Byline, DocumentError, Press, Text};
use crate::puzzles::Needs;

/// What the sheets of all pupils with the same needs share.
pub(super) struct Setting {
    printer: Printer,
    plan: Arc<SheetPlan>,
    /// By the sheet's number.
    heads: BTreeMap<usize, Frame>,
}

impl<'a> ClassSet<'a> {
    pub(super) fn sheets(&self) -> Result<Document, DocumentError> {
        let settings = self.settings()?;
        let (mut pages, mut bookmarks) = (Vec::new(), Vec::new());
        for handout in &self.handouts {
            bookmarks.push(Bookmark::new(handout.bookmark(self.press), pages.len()));
            pages.extend(self.pages(handout, &settings[&handout.sheet.needs]));
        }
        let duplex = if self.options.duplex {
            Duplex::LongEdge
        } else {
            Duplex::OneSided
        };
        let document = Document {
            bookmarks,
            duplex: Some(duplex),
            ..self.press.document(self.file_title(None), pages)?
        };
        Ok(match self.options.two_up {
            true => two_up(self.press, document),
            false => document,
        })
    }

    pub(super) fn settings(&self) -> Result<BTreeMap<&'a Needs, Setting>, DocumentError> {
        let press = match self.options.two_up {
            true => &half_press(self.press)?,
            false => self.press,
        };
        let all_needs = BTreeSet::from_iter(self.pack.sheets.iter().map(|sheet| &sheet.needs));
        let setting = |needs| {
            let setting = self.setting(needs, self.printer_for(needs, press)?);
            Ok((
                needs,
                setting.map_err(|refusal| self.explained(refusal, needs))?,
            ))
        };
        all_needs.into_iter().map(setting).collect()
    }

    /// One arrangement, with a pupil's puzzles on one page where they look well. On a half page,
    /// which is there to save paper, it is enough that they can be read.
    fn setting(&self, needs: &Needs, printer: Printer) -> Result<Setting, DocumentError> {
        let places = (0..self.pack.sheets.len()).filter(|&n| self.pack.sheets[n].needs == *needs);
        let handouts = Vec::from_iter(places.map(|place| PupilSheet::at(place, self.pack)));
        let head = |handout: &PupilSheet| (handout.number, self.head(handout, &printer));
        let heads = BTreeMap::from_iter(handouts.iter().map(head));
        let tallest = heads
            .values()
            .map(Frame::height)
            .fold(Length::ZERO, Length::max);
        let per_pupil = handouts[0].puzzles.len();
        let numbers = BTreeSet::from_iter(handouts.iter().flat_map(|one| &one.sheet.puzzles));
        let puzzles = Vec::from_iter(
            numbers
                .into_iter()
                .filter_map(|&n| self.pack.puzzle(n).cloned()),
        );

        let plan = |per_page| printer.plan_sheets(&puzzles, tallest, per_page);
        let squeezed = |count| printer.plan_sheets_of(PerPage::Squeezed(count), &puzzles, tallest);
        let is_enlarged = printer.press.large_print != self.press.large_print;
        let all = [1, 2, 4, 6].into_iter().find(|&count| count >= per_pupil);
        let plan = match self.options.per_page {
            Some(asked) if !is_enlarged => plan(Some(asked)),
            _ if self.options.two_up && !printer.press.large_print => {
                let mut counts = [6, 4, 2, 1]
                    .into_iter()
                    .filter(|&count| count <= all.unwrap_or(6));
                counts
                    .find_map(|count| squeezed(count).ok())
                    .map_or_else(|| plan(None), Ok)
            }
            _ => (plan(all).ok().filter(SheetPlan::is_comfortable)).map_or_else(|| plan(None), Ok),
        };
        Ok(Setting {
            plan: Arc::new(plan?),
            printer,
            heads,
        })
    }

    /// The user chose neither a half page's size nor, perhaps, its type.
    fn explained(&self, refusal: DocumentError, needs: &Needs) -> DocumentError {
        let (game, paper) = (self.printer.game.info().name, self.press.paper);
        let print = if needs.large_print || self.press.large_print {
            " in large print"
        } else {
            ""
        };
        match refusal {
            DocumentError::Option {
                option: "paper", ..
            } if self.options.two_up => DocumentError::option(
                "two-up",
                format!(
                    "{game} puzzles{print} do not fit on half of {paper}; leave out --two-up, or use larger paper"
                ),
            ),
            DocumentError::Option {
                option: "paper", ..
            } if needs.large_print => DocumentError::option(
                "paper",
                format!(
                    "the roster asks for large print, and {game} puzzles{print} do not fit on {paper}; use larger paper or a smaller --margin"
                ),
            ),
            other => other,
        }
    }

    fn head(&self, handout: &PupilSheet, printer: &Printer) -> Frame {
        let (press, number) = (&printer.press, handout.number);
        let game = press.displaced_title(printer.name()).to_string();
        let sheet = press.say("class.subtitle", &context! { game, number });
        let subtitle = Text::dotted([self.week(press), sheet, handout.group_name(press)]);
        let title = press.title(printer.name());
        let name = handout.sheet.name.as_deref();
        if self.options.two_up {
            return low_head(press, &title, &subtitle, name);
        }
        let byline = name.map_or(Byline::Blank, Byline::Named);
        press.title_block(title, subtitle, byline, press.area().size.width)
    }

    fn pages(&self, handout: &PupilSheet, setting: &Setting) -> Vec<Frame> {
        let Setting {
            printer,
            plan,
            heads,
        } = setting;
        let (press, size) = (&printer.press, printer.press.body_area().size);
        let counts = if self.options.hide_moves {
            MoveCounts::Hidden
        } else {
            MoveCounts::Shown
        };
        let style = CardStyle {
            counts,
            hide_level: true,
        };
        let head = &heads[&handout.number];
        let body = |puzzles| {
            let (plan, head, cards) = (plan.clone(), head.clone(), PuzzleWithNote::bare(puzzles));
            let body = Frame::deferred(size, move || Ok(plan.body(head.clone(), &cards, style)?));
            (body, printer.presenter.promise(puzzles))
        };
        let rules = plan.rules_page(head.clone());
        let mut bodies = Vec::from_iter(rules.map(|rules| (rules, Text::default())));
        bodies.extend(handout.puzzles.chunks(plan.grid.per_page).map(body));
        if self.options.duplex && bodies.len() % 2 == 1 {
            let printer = printer.clone();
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

/// A half page has no room for a full title block, or for a date.
fn low_head(press: &Press, title: &Text, subtitle: &Text, name: Option<&str>) -> Frame {
    let width = press.area().size.width;
    let (styles, gap) = (press.styles, press.styles.em() * 1.5);
    let titles = |width| {
        let style = styles.title.with_size(styles.heading.size * 1.25);
        let room = Size::new(width, style.line_height() * 1.3);
        let title = press
            .fit(title, style, room, Align::Start)
            .without_overhang()
            .means(Meaning::Heading(1));
        let subtitle = press.paragraph(subtitle, styles.small, width);
        Frame::column([title, subtitle], Length::ZERO, Align::Start)
    };
    let logo = press.logo(Size::new(width * 0.15, styles.heading.size * 2.0));
    let width = width - logo.iter().map(|logo| logo.width() + gap).sum();
    let half = width.share(2, gap);
    let words = match half >= styles.em() * 12.0 {
        true => Frame::row([titles(half), press.name_line(name, half)], gap, Align::End),
        false => Frame::column(
            [titles(width), press.name_line(name, width)],
            Length::ZERO,
            Align::Start,
        ),
    };
    Frame::row([words].into_iter().chain(logo), gap, Align::Center)
}
