//! One game's puzzles, a chapter to each level.

use std::sync::Arc;

use tera::context;

use super::anchors::{anchored, puzzle_anchor};
use crate::documents::manual::PageDesign;
use crate::documents::pack::options::PackOptions;
use crate::page::{Align, Frame, Length, Point, Size};
use crate::present::{
    CardGrid, CardStyle, PerPage, Printer, PuzzleWithNote, level_dots, level_name,
};
use crate::press::{DocumentError, DraftPage, Text, working_space};
use crate::puzzles::Puzzle;

/// One game's puzzles of one level.
pub struct LevelChapter<'a> {
    puzzles: &'a [Puzzle],
    printer: &'a Printer,
    grid: CardGrid,
    style: CardStyle,
}

impl<'a> LevelChapter<'a> {
    /// A game's chapters. `note` stands for the longest line under a puzzle.
    pub fn each(
        design: &PageDesign,
        printer: &'a Printer,
        puzzles: &'a [Puzzle],
        note: &Text,
        options: &PackOptions,
        usual: usize,
    ) -> Result<Vec<Self>, DocumentError> {
        let per_page = options
            .per_page
            .map_or(PerPage::About(usual), PerPage::Exactly);
        let chapter = |puzzles| {
            let (_, grid) = printer.choose_grid(puzzles, note, per_page, &[design.room()])?;
            Ok(Self {
                puzzles,
                printer,
                grid,
                style: options.card_style(),
            })
        };
        puzzles
            .chunk_by(|a, b| a.level == b.level)
            .map(chapter)
            .collect()
    }

    pub fn anchor(&self) -> String {
        format!("chapter-{}", self.puzzles[0].number)
    }

    /// Words under `key`, which may use the chapter's game, level, and first and last numbers.
    pub fn say(&self, key: &str) -> Text {
        let (press, first) = (&self.printer.press, &self.puzzles[0]);
        let variables = context! {
            game => &self.printer.name().to_string(),
            level => &level_name(press, first.level).to_string(),
            first => &first.number,
            last => &self.puzzles[self.puzzles.len() - 1].number,
        };
        press.say(key, &variables)
    }

    /// A chapter's pages. Its head takes the place of the first row of cards, or of more.
    pub fn pages(
        &self,
        design: &PageDesign,
        note: impl Fn(&Puzzle) -> Text,
    ) -> Result<Vec<DraftPage>, DocumentError> {
        let (grid, cards) = (self.grid, PuzzleWithNote::each(self.puzzles, note));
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

    /// Cards from a given row down, and lines to work on in any rows left over.
    fn page(&self, room: Size, cards: &[PuzzleWithNote], first_row: usize) -> Frame {
        let (grid, style) = (self.grid, self.style);
        let mut page = Frame::new(room);
        for card in cards {
            page.anchor(Point::ZERO, &puzzle_anchor(card.puzzle.number));
        }
        let shared = Arc::new((self.printer.clone(), cards.to_vec()));
        let drawn = Frame::deferred(room, move || Ok(shared.0.cards(&shared.1, &grid, style)?));
        page.place(grid.row_origin(first_row), drawn);

        let below = grid.row_origin(first_row + cards.len().div_ceil(grid.across));
        let spare = Size::new(room.width, room.height - below.y);
        page.place(below, working_space(&self.printer.press, spare));
        page
    }

    /// The level and what to expect of it, with the rules again where they cost no more rows.
    fn head(&self, design: &PageDesign) -> Result<Frame, DocumentError> {
        let (press, width) = (&self.printer.press, design.room().width);
        let (level, em) = (self.puzzles[0].level, press.styles.em());
        let mut title = design.head(self.printer.name(), &level_name(press, level));
        let dots = level_dots(press, level)
            .scaled(1.6)
            .padded(Length::ZERO, em * 1.1);
        title.place_aligned(title.rect(), Align::End, Align::End, dots);

        let own = format!("book.levels.{}.{level}", self.printer.game.info().id);
        let blurb = if press.templates.has_word(&own) {
            own
        } else {
            format!("book.levels.any.{level}")
        };

        let blurb = self.say("book.puzzles").and(" ").and(press.word(&blurb));
        let plain = Frame::column(
            [title, press.paragraph(blurb, press.styles.body, width)],
            em * 0.4,
            Align::Start,
        );

        let rows = |head: &Frame| self.grid.rows_for(head.height());
        let with = |rules| Frame::column([plain.clone(), rules], em, Align::Start);
        let fuller = [
            with(self.printer.rules_strip(self.puzzles, width)?),
            with(self.printer.rules_in_brief(self.puzzles, width)?),
        ];
        Ok(fuller
            .into_iter()
            .find(|head| rows(head) == rows(&plain))
            .unwrap_or(plain))
    }
}
