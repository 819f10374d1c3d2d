//! A section's puzzles, a chapter to each level.

use std::sync::Arc;

use tera::context;

use super::anchors::{anchored, puzzle_anchor};
use crate::documents::manual::PageDesign;
use crate::documents::pack::options::PackOptions;
use crate::documents::paperback::Paperback;
use crate::page::{Align, Frame, Length, Point, Size};
use crate::present::{CardPlan, CardStyle, PerPage, PuzzleWithNote, Section, level_dots};
use crate::press::{DocumentError, DraftPage, Text};
use crate::puzzles::Puzzle;

/// A section's puzzles of one level, or all of them if its levels are mixed.
pub struct LevelChapter<'a> {
    section: Section<'a>,
    plan: Arc<CardPlan>,
    style: CardStyle,
}

impl<'a> LevelChapter<'a> {
    /// `note` stands for the longest line under a puzzle.
    pub fn new(
        book: &Paperback,
        section: Section<'a>,
        note: &Text,
        options: &PackOptions,
    ) -> Result<Self, DocumentError> {
        let usual = PerPage::About(book.format.trim.per_page());
        let per_page = options.per_page.map_or(usual, PerPage::Exactly);
        Ok(Self {
            plan: Arc::new(CardPlan::new(&section, note, per_page, book.design.room())?),
            section,
            style: options.card_style(),
        })
    }

    pub fn anchor(&self) -> String {
        format!("chapter-{}", self.section.puzzles[0].number)
    }

    /// Words under `key`, which may use the chapter's game, level, and first and last numbers.
    pub fn say(&self, key: &str) -> Text {
        let (section, puzzles) = (&self.section, self.section.puzzles);
        let variables = context! {
            game => &section.name().to_string(),
            level => &section.level_name().to_string(),
            first => &puzzles[0].number,
            last => &puzzles[puzzles.len() - 1].number,
        };
        section.press().say(key, &variables)
    }

    /// A chapter's pages. Its head takes the place of the first row of cards, or of more.
    pub fn pages(
        &self,
        design: &PageDesign,
        note: impl Fn(&Puzzle) -> Text,
    ) -> Result<Vec<DraftPage>, DocumentError> {
        let (grid, cards) = (
            self.plan.grid,
            PuzzleWithNote::each(self.section.puzzles, note),
        );
        let head = self.head(design)?;
        let head_rows = grid.rows_for(head.height());
        let under_head = grid.per_page.saturating_sub(head_rows * grid.across);
        let (first, rest) = cards.split_at(under_head.min(cards.len()));

        let mut opening = anchored(head, &self.anchor());
        opening.place(Point::ZERO, self.page(design.room(), first, head_rows));
        let pages = rest
            .chunks(grid.per_page)
            .map(|cards| self.page(design.room(), cards, 0));
        Ok(DraftPage::each(
            [opening].into_iter().chain(pages),
            &self.say("book.chapter"),
        ))
    }

    /// Cards from a given row down.
    fn page(&self, room: Size, cards: &[PuzzleWithNote], first_row: usize) -> Frame {
        let mut page = Frame::new(room);
        for card in cards {
            page.anchor(Point::ZERO, &puzzle_anchor(card.puzzle.number));
        }
        let (plan, cards, style) = (self.plan.clone(), cards.to_vec(), self.style);
        let drawn = Frame::deferred(room, move || Ok(plan.cards(&cards, style)?));
        page.place(self.plan.grid.row_origin(first_row), drawn);
        page
    }

    /// The level and what to expect of it, with the rules again where they cost no more rows.
    fn head(&self, design: &PageDesign) -> Result<Frame, DocumentError> {
        let (section, press, width) = (&self.section, &design.press, design.room().width);
        let em = press.styles.em();
        let mut title = design.head(section.name(), &section.level_name());
        let mut blurb = self.say("book.puzzles");
        if let Some(level) = section.level() {
            let dots = level_dots(press, level).scaled(1.6);
            let dots = dots.padded(Length::ZERO, em * 1.1);
            title.place_aligned(title.rect(), Align::End, Align::End, dots);
            let game = if section.is_mixed() {
                "mixed"
            } else {
                section.printers[0].game.info().id
            };
            let own = Some(format!("book.levels.{game}.{level}"));
            let own = own.filter(|key| press.templates.has_word(key));
            let key = own.unwrap_or_else(|| format!("book.levels.any.{level}"));
            blurb = blurb.and(" ").and(press.word(&key));
        }
        let blurb = press.paragraph(blurb, press.styles.body, width);
        let plain = Frame::column([title, blurb], em * 0.4, Align::Start);

        let (mut strips, mut briefs) = (Vec::new(), Vec::new());
        for (printer, puzzles) in section.games() {
            strips.push(printer.rules_strip(&puzzles, width)?);
            briefs.push(printer.rules_in_brief(&puzzles, width)?);
        }
        let rows = |head: &Frame| self.plan.grid.rows_for(head.height());
        let fuller = [strips, briefs].map(|rules| {
            let rules = Frame::column(rules, em * 0.5, Align::Start);
            Frame::column([plain.clone(), rules], em, Align::Start)
        });
        let fits = |head: &Frame| rows(head) == rows(&plain);
        Ok(fuller.into_iter().find(fits).unwrap_or(plain))
    }
}
