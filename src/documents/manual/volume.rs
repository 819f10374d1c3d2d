//! Gathers a manual's parts, numbers their pages and puts covers on them.

use rayon::prelude::*;
use serde_json::json;
use tera::{Context, context};

use super::cover::Cover;
use super::design::PageDesign;
use super::options::{Book, ManualOptions};
use super::part::ManualPart;
use super::puzzles::Puzzles;
use super::records::Filler;
use super::spreads::large_board;
use crate::games::CATALOGUE;
use crate::page::{Align, Document, Duplex, Frame, Length, PageNumbers, Size, bookmarks, impose};
use crate::press::{DocumentError, DraftPage, Press, Text};
use crate::prose::Chapter;

/// The pages that make up a whole number of sheets, in the order that they are called on.
const SPARE_PAGES: [(&str, Filler); 3] = [
    ("invent", Filler::Lines),
    ("champions", Filler::Champions),
    ("score-sheet", Filler::Scores),
];

/// A manual in reading order, or arranged for folding if the options ask for a booklet.
pub fn manual(press: &Press, options: &ManualOptions) -> Result<Document, DocumentError> {
    if !options.is_folded() {
        return Ok(Document {
            duplex: Some(Duplex::LongEdge),
            ..volume(press, options, 2)?
        });
    }
    let sheet = options.sheet.unwrap_or(press.paper);
    let pages = volume(&press.on(sheet.folded())?, options, 4)?;
    let flip = options.flip.unwrap_or_default();
    Ok(impose(pages, sheet, flip, options.signature))
}

/// The pages in reading order: a multiple of `pages_to_a_sheet`, ending with the back cover.
pub(super) fn volume(
    press: &Press,
    options: &ManualOptions,
    pages_to_a_sheet: usize,
) -> Result<Document, DocumentError> {
    if let Some(dedication) = &options.dedication {
        press.check_text(dedication, "--dedication")?;
    }
    let design = PageDesign::new(press);
    let press = &design.press;
    let volume = Volume::new(press, options)?;
    let title = press.title(press.word(&format!("manual.{}.title", volume.book.id())));
    let cover = Cover {
        press,
        book: volume.book,
        variables: &volume.variables,
        title: &title,
        dedication: options.dedication.as_deref(),
        chapters: &volume.chapters,
    };
    let front = cover.front()?;
    let before = [DraftPage::new(front.clone(), &Text::default())];
    let drafts = volume.drafts(&design, &before, pages_to_a_sheet)?;

    let inside = drafts
        .iter()
        .zip(2..)
        .map(|(draft, number)| design.page(number, draft.clone(), &title));
    let pages: Vec<Frame> = [front]
        .into_iter()
        .chain(inside)
        .chain([cover.back()])
        .collect();
    let headings = drafts.iter().map(|draft| draft.headings.as_slice());
    let bookmarks = bookmarks([&[][..]].into_iter().chain(headings));
    Ok(Document {
        bookmarks,
        ..press.document(&title, pages)?
    })
}

/// What a manual holds, whatever its covers.
pub(super) struct Volume {
    book: Book,
    pub chapters: Vec<Chapter>,
    pub variables: Context,
    is_short: bool,
}

impl Volume {
    pub fn new(press: &Press, options: &ManualOptions) -> Result<Self, DocumentError> {
        let (book, games) = options.selection()?;
        let built_in = games.iter().map(|game| {
            // The short manual leaves out what a template keeps from its rule sheet.
            let handout = options.short.then(|| game.standard());
            Chapter::of_game(press, game, handout.as_ref())
        });
        let own = (press.templates.own_chapters()).map(|template| Chapter::own(press, template));
        let chapters = built_in.chain(own).collect::<Result<Vec<_>, _>>()?;
        Ok(Self {
            book,
            variables: variables(book, &chapters, options),
            is_short: options.short,
            chapters,
        })
    }

    /// The pages that follow those `before` them. With a cover on each side, they fill their sheets.
    pub fn drafts(
        &self,
        design: &PageDesign,
        before: &[DraftPage],
        pages_to_a_sheet: usize,
    ) -> Result<Vec<DraftPage>, DocumentError> {
        let (press, variables, chapters) = (&design.press, &self.variables, &self.chapters);
        let puzzles = (!self.is_short).then(|| Puzzles::prove(press, chapters));
        let puzzles = puzzles.transpose()?;
        let parts = match &puzzles {
            Some(puzzles) => parts(press, variables, chapters, puzzles)?,
            None => short_parts(press, variables, chapters)?,
        };
        let settled = PageNumbers::settle(|pages| {
            let mut drafts = set(design, &parts, pages, before.len() + 1, chapters.first())?;
            pad(&mut drafts, design, variables, pages_to_a_sheet)?;
            let found = PageNumbers::find(before.iter().chain(&drafts).map(|draft| &draft.body));
            Ok::<_, DocumentError>((drafts, found))
        })?;
        let unsettled =
            "the cross-references keep moving the pages that they name; change --margin a little";
        settled.ok_or_else(|| DocumentError::option("margin", unsettled))
    }
}

/// What the covers and the templates in `manual/` may use.
fn variables(book: Book, chapters: &[Chapter], options: &ManualOptions) -> Context {
    let described = |chapter: &Chapter| json!({ "title": chapter.title.to_string(), "credit": chapter.credit.to_string() });
    let games: Vec<_> = chapters
        .iter()
        .filter_map(|chapter| Some(chapter.game?.id))
        .collect();
    let count = |book: Book| {
        let games = chapters.iter().filter_map(|chapter| chapter.game);
        games.filter(|game| book.holds(game)).count()
    };
    let in_book = CATALOGUE.iter().filter(|game| book.holds(game)).count();
    context! {
        book => book.id(),
        games => &games,
        chapters => &chapters.iter().map(described).collect::<Vec<_>>(),
        count => &chapters.len(),
        arcade => &count(Book::Arcade),
        classics => &count(Book::Classics),
        boxed => &options.boxed,
        whole => &(options.games.is_empty() || games.len() == in_book),
    }
}

fn parts<'a>(
    press: &Press,
    variables: &Context,
    chapters: &'a [Chapter],
    puzzles: &'a Puzzles,
) -> Result<Vec<ManualPart<'a>>, DocumentError> {
    let section = |name, filler| ManualPart::section(press, name, variables, filler);
    let mut parts = vec![
        section("welcome", Some(Filler::Bookplate))?,
        ManualPart::contents(press),
        ManualPart::guide(press, variables, chapters)?.running_on(),
        section("glossary", None)?,
    ];
    parts.extend(chapters.iter().zip(1..).map(|(chapter, number)| {
        ManualPart::chapter(press, number, chapter, puzzles.of(chapter), false)
    }));
    parts.extend(ManualPart::challenge(press, puzzles));
    parts.extend(ManualPart::answers(press, puzzles));
    parts.extend([
        section("more-games", None)?.running_on(),
        ManualPart::credits(press, variables)?,
        section("score-sheet", Some(Filler::Scores))?.running_on(),
    ]);
    Ok(parts)
}

fn short_parts<'a>(
    press: &Press,
    variables: &Context,
    chapters: &'a [Chapter],
) -> Result<Vec<ManualPart<'a>>, DocumentError> {
    let front = [
        ManualPart::section(press, "short", variables, None)?,
        ManualPart::pictured_contents(press, chapters),
    ];
    let chapters = (chapters.iter().zip(1..))
        .map(|(chapter, number)| ManualPart::chapter(press, number, chapter, None, true));
    Ok(front.into_iter().chain(chapters).collect())
}

/// The pages from number `start` on. If the chapters would start on the right, a page shows the
/// board of the `first`: inside the front cover if there is one, and otherwise just before them.
fn set(
    design: &PageDesign,
    parts: &[ManualPart],
    pages: &PageNumbers,
    start: usize,
    first: Option<&Chapter>,
) -> Result<Vec<DraftPage>, DocumentError> {
    // Collected whole, so that the error reported is the first in the book on any number of threads.
    let results: Vec<_> = parts
        .par_iter()
        .map(|part| part.set(design, parts, pages))
        .collect();
    let (press, room, em) = (&design.press, design.room(), design.press.styles.em());
    let mut drafts: Vec<DraftPage> = Vec::new();
    let mut follows_a_chapter = false;
    for (part, columns) in parts.iter().zip(results) {
        if part.number() == Some(1) && (start + drafts.len()) % 2 == 1 {
            let board = first.and_then(|chapter| large_board(press, chapter, room));
            let body = (board.unwrap_or_default()).aligned_in(room, Align::Center, Align::Center);
            let place = if start.is_multiple_of(2) {
                0
            } else {
                drafts.len()
            };
            drafts.insert(place, DraftPage::new(body, &Text::default()));
        }
        let columns = columns?;
        // What fills a page needs some of it.
        let filling = part.filler.map_or(Length::ZERO, |_| room.height * 0.2);
        if let ([only], Some(last)) = (columns.as_slice(), drafts.last_mut())
            && part.runs_on
            && !follows_a_chapter
            && (last.body.height() + em * 2.5 + only.frame.height() + filling).fits(room.height)
        {
            add_under(last, only.frame.clone(), em * 2.5);
            last.headings.extend(only.headings.iter().cloned());
        } else {
            let draft = |column| DraftPage::of_column(column, &part.title);
            drafts.extend(columns.into_iter().map(draft));
        }
        follows_a_chapter = part.number().is_some();
        if let (Some(filler), Some(last)) = (part.filler, drafts.last_mut()) {
            let gap = em
                * if filler == Filler::Bookplate {
                    1.6
                } else {
                    0.9
                };
            let left = Size::new(room.width, room.height - last.body.height() - gap);
            if let Some(filling) = filler.fill(press, left) {
                add_under(last, filling, gap);
            }
        }
    }
    Ok(drafts)
}

fn add_under(page: &mut DraftPage, frame: Frame, gap: Length) {
    page.body = Frame::column([page.body.clone(), frame], gap, Align::Start);
}

/// Adds pages to write in until, with the covers, the last sheet is full.
fn pad(
    drafts: &mut Vec<DraftPage>,
    design: &PageDesign,
    variables: &Context,
    pages_to_a_sheet: usize,
) -> Result<(), DocumentError> {
    const COVERS: usize = 2;
    let count = drafts.len() + COVERS;
    let missing = count.next_multiple_of(pages_to_a_sheet) - count;
    let mut spare = Vec::new();
    for (name, filler) in &SPARE_PAGES[..missing] {
        let part = ManualPart::section(&design.press, name, variables, Some(*filler))?;
        spare.extend(set(design, &[part], &PageNumbers::default(), 0, None)?);
    }
    drafts.extend(spare.into_iter().take(missing));
    Ok(())
}
