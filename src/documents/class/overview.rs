//! A term on one page: each week's game, and a grid to tick. It may go on a wall, so it has no levels.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use tera::context;

use crate::page::{
    Align, Document, Flow, Frame, Length, Meaning, Path, Point, Rect, Size, Stroke, evenly_across,
};
use crate::present::Printer;
use crate::press::{Byline, DocumentError, Press, Text};
use crate::puzzles::{Pack, Sheet};

/// `paper` has the sheets of paper that the pupils' file takes, for the weeks where that is known.
pub fn term_overview(
    press: &Press,
    term: &Pack,
    paper: &BTreeMap<usize, usize>,
) -> Result<Document, DocumentError> {
    let (area, em) = (press.body_area().size, press.styles.em());
    let (name, pupils) = (press.word("class.overview.title"), pupils(term));
    let (weeks, listed) = (term.weeks(), term.week(term.weeks()).sheets);
    let count = listed.iter().filter(|sheet| !sheet.spare).count();
    let facts = press.say(
        "class.overview.subtitle",
        &context! { weeks, pupils => &count },
    );
    let subtitle = Text::dotted([press.displaced_title(&name), facts]);
    let title = press.title(&name);
    let head = press.title_block(&title, subtitle, Byline::None, area.width);
    let guide = press.paragraph(
        press.word("class.overview.guide"),
        press.styles.caption,
        area.width,
    );

    let least_names = (em * 14.0).min(area.width * 0.45);
    let most = (area.width - least_names)
        .holds(em * 2.4, Length::ZERO)
        .max(1);
    let across = evenly_across(weeks, most);
    let cell = ((area.width - least_names) / across as f64).min(em * 11.0);
    let mut flow = Flow::new();
    for first in (1..=weeks).step_by(across) {
        let grid = Grid {
            press,
            weeks: first..=weeks.min(first + across - 1),
            names: area.width - cell * across as f64,
            cell,
        };
        let top = Frame::column([head.clone(), guide.clone()], em * 0.6, Align::Start);
        let headings = grid.headings(term, paper)?;
        let room = area.height - top.height() - headings.height() - em * 1.2;
        let labels = Vec::from_iter(pupils.iter().map(|(sheet, _)| grid.name(sheet)));
        // Rows are as tall as lets the class fit one page. A long name may need more.
        let lowest = em * 1.4;
        let extra: Length = labels
            .iter()
            .map(|label| (label.height() - lowest).max(Length::ZERO))
            .sum();
        let height = match (room - extra) / pupils.len() as f64 {
            height if height < lowest => press.writing_height() * 0.75,
            height => height.min(press.writing_height()),
        };
        let rows = labels.into_iter().zip(&pupils).map(|(label, (_, weeks))| {
            grid.row(label, height, false, &|week| {
                weeks.contains(&week).then(Frame::default)
            })
        });
        flow.page_break();
        flow.push(top);
        flow.space(em);
        flow.table(headings, rows.collect());
    }
    let (code, seed) = (term.code(), term.seed.to_string());
    press.sheets(
        title,
        &flow,
        press.say("class.overview.foot", &context! { code, seed }),
    )
}

/// Each pupil's latest sheet and their weeks: the class as it ends, and then those who left it.
fn pupils(term: &Pack) -> Vec<(&Sheet, BTreeSet<usize>)> {
    let (mut pupils, mut places) = (Vec::new(), BTreeMap::new());
    let latest_first = term.sheets.chunk_by(|a, b| a.week == b.week).rev();
    for sheet in latest_first.flatten().filter(|sheet| !sheet.spare) {
        let place = *places.entry(sheet.pupil).or_insert_with(|| {
            pupils.push((sheet, BTreeSet::new()));
            pupils.len() - 1
        });
        pupils[place].1.extend(sheet.week);
    }
    pupils
}

/// The weeks that share a page.
struct Grid<'a> {
    press: &'a Press,
    weeks: RangeInclusive<usize>,
    /// The widths of the first column and of each other.
    names: Length,
    cell: Length,
}

impl Grid<'_> {
    fn headings(
        &self,
        term: &Pack,
        paper: &BTreeMap<usize, usize>,
    ) -> Result<Frame, DocumentError> {
        let (press, styles) = (self.press, self.press.styles);
        let mut games = BTreeMap::new();
        for week in self.weeks.clone() {
            let name = Printer::new(press, &term.week(week).puzzles[0].game)?.name();
            let style = styles.caption.with_leading(1.4);
            let longest = (styles.em() * 5.5).min(Length::mm(45.0));
            let upright = self.cell - styles.em();
            if (styles.em() * 6.0).fits(upright) {
                let words =
                    (press.typesetter).paragraph(&name.spans(style), upright, Align::Center);
                games.insert(week, words.padded(Length::ZERO, styles.em() * 0.5));
                continue;
            }
            let label = press.label(&name, style);
            let label = match label.width().fits(longest) {
                true => label,
                false => press.fit(name, style, Size::new(longest, self.cell), Align::Start),
            };
            let label = label.padded(styles.em() * 0.5, Length::ZERO);
            games.insert(week, label.rotated(-90.0));
        }
        let tallest = games
            .values()
            .map(Frame::height)
            .fold(Length::ZERO, Length::max);
        let label = |key: &str| {
            let word = press
                .word(&format!("class.overview.{key}"))
                .spans(styles.small);
            (press.typesetter).paragraph(&word, self.names - styles.em(), Align::End)
        };
        let line = styles.em() * 1.7;
        let rows = [
            self.row(label("week"), line * 1.15, true, &|week| {
                Some(press.label(week.to_string(), styles.heading))
            }),
            self.row(label("game"), tallest, false, &|week| {
                let size = Size::new(self.cell, tallest);
                Some(
                    games[&week]
                        .clone()
                        .aligned_in(size, Align::Center, Align::End),
                )
            }),
            self.row(label("paper"), line, false, &|week| {
                Some(press.label(paper.get(&week)?.to_string(), styles.caption))
            }),
            self.row(label("date"), press.writing_height(), false, &|_| {
                Some(Frame::default())
            }),
        ];
        let mut headings = Frame::column(
            rows.map(|row| row.means(Meaning::Row)),
            Length::ZERO,
            Align::Start,
        );
        let [top_left, top_right, bottom_right, bottom_left] = headings.rect().corners();
        let rules = Path::line(top_left, top_right).and(Path::line(bottom_left, bottom_right));
        headings.stroke(rules, Stroke::new(press.colors.ink, Length::pt(1.2)));
        Ok(headings)
    }

    /// An unnamed pupil's is left for the teacher to fill in.
    fn name(&self, sheet: &Sheet) -> Frame {
        let (press, style) = (self.press, self.press.styles.caption.with_leading(1.15));
        let number = press.label(
            sheet.pupil.unwrap_or_default().to_string(),
            press.styles.small,
        );
        let size = Size::new(number.width().max(style.size * 1.3), number.height());
        let gap = style.size * 0.6;
        let room = Size::new(self.names - size.width - gap * 2.0, style.size * 1.6);
        let name = press.fit(
            sheet.name.as_deref().unwrap_or_default(),
            style,
            room,
            Align::Start,
        );
        Frame::row(
            [number.aligned_in(size, Align::End, Align::Start), name],
            gap,
            Align::Center,
        )
    }

    /// A week for which `cell` has nothing is struck out.
    fn row(
        &self,
        label: Frame,
        height: Length,
        is_tinted: bool,
        cell: &dyn Fn(usize) -> Option<Frame>,
    ) -> Frame {
        let (colors, height) = (self.press.colors, height.max(label.height()));
        let width = self.names + self.cell * self.weeks.clone().count() as f64;
        let mut row = Frame::new(Size::new(width, height));
        if is_tinted {
            row.fill(Path::rect(row.rect()), colors.tint);
        }
        row.place_aligned(
            row.rect(),
            Align::Start,
            Align::Center,
            label.means(Meaning::RowHead),
        );
        let [_, top_right, bottom_right, bottom_left] = row.rect().corners();
        let mut lines =
            Path::line(bottom_left, bottom_right).and(Path::line(top_right, bottom_right));
        for (column, week) in self.weeks.clone().enumerate() {
            let corner = Point::new(self.names + self.cell * column as f64, Length::ZERO);
            let area = Rect::new(corner, Size::new(self.cell, height));
            let [top_left, top_right, _, bottom_left] = area.corners();
            lines = lines.and(Path::line(top_left, bottom_left));
            let content = cell(week);
            if content.is_none() {
                lines = lines.and(Path::line(bottom_left, top_right));
            }
            let meaning = if is_tinted {
                Meaning::ColumnHead
            } else {
                Meaning::Cell
            };
            row.place_centered(area.center(), content.unwrap_or_default().means(meaning));
        }
        row.stroke(lines, colors.hairline());
        row
    }
}
