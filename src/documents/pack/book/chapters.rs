//! A section's puzzles, a chapter to each level.

use std::sync::Arc;

use tera::context;

use super::anchors::{anchored, puzzle_anchor};
use crate::documents::manual::PageDesign;
use crate::documents::pack::options::PackOptions;
use crate::documents::paperback::Paperback;
use crate::page::{Align, Frame, Length, Point, Size};
use crate::present::{CardPlan, CardStyle, PER_PAGE, PerPage, PuzzleWithNote, Section, level_dots};
use crate::press::{DocumentError, DraftPage, Text};
use crate::puzzles::Puzzle;

/// A section's puzzles of one level, or all of them if its levels are mixed.
pub struct LevelChapter<'a> {
    section: Section<'a>,
    head: Frame,
    room: Size,
    pages: Vec<CardPage<'a>>,
    style: CardStyle,
}

/// The puzzles of one page, which start `top` down it.
struct CardPage<'a> {
    puzzles: &'a [Puzzle],
    plan: Arc<CardPlan>,
    top: Length,
}

impl<'a> LevelChapter<'a> {
    /// The head takes the place of the first row of cards, or of more. Unless the user has fixed
    /// their number, cards grow or shrink to fill what would be left of the first and last pages.
    /// `note` stands for the longest line under a puzzle.
    pub fn new(
        book: &Paperback,
        section: Section<'a>,
        note: &Text,
        options: &PackOptions,
    ) -> Result<Self, DocumentError> {
        let (room, em) = (book.design.room(), book.design.press.styles.em());
        let usual = PerPage::About(book.format.trim.per_page());
        let per_page = options.per_page.map_or(usual, PerPage::Exactly);
        let plan = Arc::new(CardPlan::new(&section, note, per_page, room)?);
        let (grid, head) = (plan.grid, head(&book.design, &section, &plan)?);
        let refitted = |puzzles: &'a [Puzzle], top: Length| {
            let count = PER_PAGE.into_iter().find(|&count| count >= puzzles.len())?;
            let few = Section {
                puzzles,
                ..section.clone()
            };
            let room = Size::new(room.width, room.height - top);
            let plan = CardPlan::new(&few, note, PerPage::Exactly(count), room).ok()?;
            (options.per_page.is_none() && plan.is_comfortable()).then(|| CardPage {
                puzzles,
                plan: Arc::new(plan),
                top,
            })
        };
        let usual = |puzzles, top| CardPage {
            puzzles,
            plan: plan.clone(),
            top,
        };

        let (puzzles, head_rows) = (section.puzzles, grid.rows_for(head.height()));
        let under_head = grid.per_page.saturating_sub(head_rows * grid.across);
        let mut squeezed = (1..=grid.per_page.min(puzzles.len()))
            .rev()
            .filter(|_| under_head == 0);
        let first =
            squeezed.find_map(|count| refitted(&puzzles[..count], head.height() + em * 1.5));
        let first = first.unwrap_or_else(|| {
            usual(
                &puzzles[..under_head.min(puzzles.len())],
                grid.row_origin(head_rows).y,
            )
        });
        let rest = puzzles[first.puzzles.len()..]
            .chunks(grid.per_page)
            .map(|puzzles| {
                let has_spare_row = puzzles.len() + grid.across <= grid.per_page;
                let larger = has_spare_row.then(|| refitted(puzzles, Length::ZERO));
                larger
                    .flatten()
                    .unwrap_or_else(|| usual(puzzles, Length::ZERO))
            });
        let pages = [first].into_iter().chain(rest).collect();
        Ok(Self {
            section,
            head,
            room,
            pages,
            style: options.card_style(),
        })
    }

    pub fn anchor(&self) -> String {
        format!("chapter-{}", self.section.puzzles[0].number)
    }

    /// Words under `key`, which may use the chapter's game, level, and first and last numbers.
    pub fn say(&self, key: &str) -> Text {
        say(&self.section, key)
    }

    pub fn pages(&self, note: impl Fn(&Puzzle) -> Text) -> Vec<DraftPage> {
        let mut head = Some(anchored(self.head.clone(), &self.anchor()));
        let body = |CardPage { puzzles, plan, top }: &CardPage| {
            let mut page = head.take().unwrap_or_default().with_size(self.room);
            for puzzle in *puzzles {
                page.anchor(Point::ZERO, &puzzle_anchor(puzzle.number));
            }
            let (plan, cards, style) = (
                plan.clone(),
                PuzzleWithNote::each(puzzles, &note),
                self.style,
            );
            let drawn = Frame::deferred(self.room, move || Ok(plan.cards(&cards, style)?));
            page.place(Point::new(Length::ZERO, *top), drawn);
            page
        };
        DraftPage::each(self.pages.iter().map(body), &self.say("book.chapter"))
    }
}

fn say(section: &Section, key: &str) -> Text {
    let puzzles = section.puzzles;
    let variables = context! {
        game => &section.name().to_string(),
        level => &section.level_name().to_string(),
        first => &puzzles[0].number,
        last => &puzzles[puzzles.len() - 1].number,
    };
    section.press().say(key, &variables)
}

/// The level and what to expect of it, with the rules again where they cost no more rows.
fn head(design: &PageDesign, section: &Section, plan: &CardPlan) -> Result<Frame, DocumentError> {
    let (press, width, em) = (&design.press, design.room().width, design.press.styles.em());
    let mut title = design.head(section.name(), &section.level_name());
    let mut blurb = say(section, "book.puzzles");
    if let Some(level) = section.level() {
        let dots = level_dots(press, level).scaled(1.6);
        let dots = dots.padded(Length::ZERO, em * 1.1);
        title.place_aligned(title.rect(), Align::End, Align::End, dots);
        let game = match &section.printers[..] {
            [only] => only.game.info().id,
            _ => "mixed",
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
    let rows = |head: &Frame| plan.grid.rows_for(head.height());
    let fuller = [strips, briefs].map(|rules| {
        let rules = Frame::column(rules, em * 0.5, Align::Start);
        Frame::column([plain.clone(), rules], em, Align::Start)
    });
    let fits =
        |head: &Frame| rows(head) == rows(&plain) && head.height().fits(design.room().height);
    Ok(fuller.into_iter().find(fits).unwrap_or(plain))
}
