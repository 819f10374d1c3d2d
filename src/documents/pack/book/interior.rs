//! Puts a book's parts in order, and makes them point to each other's pages.

use tera::context;

use super::anchors::{anchored, puzzle_anchor};
use super::chapters::LevelChapter;
use super::front;
use super::how_to_play::how_to_play;
use crate::documents::manual::{ContentsLine, PageDesign, contents};
use crate::documents::pack::options::{KeyPlace, PackOptions};
use crate::documents::pack::trim::Trim;
use crate::page::{Document, Flow, PageNumbers};
use crate::present::{Listing, Printer, PuzzleWithNote, Runs};
use crate::press::{DocumentError, DraftPage, Press, Text, working_space};
use crate::puzzles::{Pack, Puzzle};

/// The book, and a note for whoever sends it to be printed.
pub fn book(
    press: &Press,
    pack: &Pack,
    options: &PackOptions,
    trim: Trim,
) -> Result<(Document, String), DocumentError> {
    let press = book_press(press, trim)?;
    let runs = Printer::for_pack(&press, pack)?;
    let interior = Interior::new(&press, pack, &runs, options, trim)?;
    let title = &interior.title;
    let drafts = PageNumbers::settle(|numbers| {
        let drafts = interior.drafts(numbers)?;
        let found = PageNumbers::find(drafts.iter().map(|draft| &draft.body));
        Ok::<_, DocumentError>((drafts, found))
    })?;
    let drafts = drafts.ok_or_else(|| {
        DocumentError::option(
            "count",
            "the book's page numbers keep moving; change --count or --per-page",
        )
    })?;
    check_length(drafts.len(), "comes to", pack.puzzles.len(), options, trim)?;

    let (design, count) = (design(&press, drafts.len()), drafts.len());
    let page = |(number, draft): (usize, DraftPage)| {
        if number > interior.front.len() {
            design.page(number, draft, title)
        } else {
            design.page_without_foot(number, draft.body)
        }
    };
    let document = press.document(title, (1..).zip(drafts).map(page).collect())?;
    let inside = Trim::margins(count, press.nearest_edge()).inner.to_inches();
    let note = format!(
        "The book has {count} pages of {trim} inches with no bleed, and an inside margin of {inside:.3} in. \
         Its cover is a separate file, which you supply."
    );
    Ok((
        Document {
            links: false,
            ..document
        },
        note,
    ))
}

/// How many pages the book has, before they point to each other.
pub fn length(
    press: &Press,
    pack: &Pack,
    options: &PackOptions,
    trim: Trim,
) -> Result<usize, DocumentError> {
    let press = book_press(press, trim)?;
    let runs = Printer::for_pack(&press, pack)?;
    let drafts =
        Interior::new(&press, pack, &runs, options, trim)?.drafts(&PageNumbers::default())?;
    press.finish()?;
    Ok(drafts.len())
}

fn book_press(press: &Press, trim: Trim) -> Result<Press, DocumentError> {
    Ok(press
        .on(trim.paper)?
        .enlarged(trim.type_scale())
        .with_deep_tints())
}

fn design(press: &Press, pages: usize) -> PageDesign {
    PageDesign::with_margins(press, Trim::margins(pages, press.nearest_edge()))
}

/// `comes_to` is the verb of the refusal, which says how sure the number of pages is.
pub fn check_length(
    pages: usize,
    comes_to: &str,
    puzzles: usize,
    options: &PackOptions,
    trim: Trim,
) -> Result<(), DocumentError> {
    let (fewest, most) = trim.pages().into_inner();
    let problem = if pages < fewest {
        let fewer = if options.per_page == Some(1) {
            ""
        } else {
            ", or a lower --per-page"
        };
        format!("at least {fewest}; use a higher --count{fewer}")
    } else if pages > most {
        let compact = if options.compact_key {
            ""
        } else {
            ", --compact-key"
        };
        // A tenth is kept in hand, as the front pages do not shrink with the rest.
        let count = puzzles * most / pages * 9 / 10;
        format!("at most {most}; use a --count of about {count}{compact} or a higher --per-page")
    } else {
        return Ok(());
    };
    Err(DocumentError::option(
        "count",
        format!("the book {comes_to} {pages} pages, and one of {trim} must have {problem}"),
    ))
}

/// What stays the same while the page numbers settle.
struct Interior<'a> {
    design: PageDesign,
    title: Text,
    runs: &'a Runs<'a>,
    /// The first pages, which have no foot.
    front: Vec<DraftPage>,
    /// For each game, how to play it and then its chapters.
    games: Vec<(Vec<DraftPage>, Vec<LevelChapter<'a>>)>,
    listings: Vec<Listing>,
}

impl<'a> Interior<'a> {
    fn new(
        press: &Press,
        pack: &Pack,
        runs: &'a Runs<'a>,
        options: &PackOptions,
        trim: Trim,
    ) -> Result<Self, DocumentError> {
        if let Some(author) = &pack.author {
            press.check_text(author, "--author")?;
        }
        let design = design(press, 0);
        let title = press.title(match &runs[..] {
            [(only, _)] => only.name(),
            _ => press.word("book.title"),
        });
        let hints = options.hints.then_some(Listing::Hints);
        let key =
            (options.key_place() != KeyPlace::None).then(|| Listing::key(options.compact_key));
        let listings: Vec<_> = hints.into_iter().chain(key).collect();
        let longest_note = pointers(press, &listings, |_| *trim.pages().end());

        let mut games = Vec::new();
        for (printer, puzzles) in runs {
            let mut rules = how_to_play(&design, printer, puzzles)?;
            rules[0] = anchored(rules[0].clone(), &rules_anchor(puzzles));
            let chapters = LevelChapter::each(
                &design,
                printer,
                puzzles,
                &longest_note,
                options,
                trim.per_page(),
            )?;
            games.push((DraftPage::each(rules, &printer.name()), chapters));
        }
        let front = [front::title_page(&design, &title, pack, runs)?].into_iter();
        let front = front.chain(front::about(&design, pack, runs, options)?);
        Ok(Self {
            design,
            title,
            runs,
            front: DraftPage::each(front, &Text::default()),
            games,
            listings,
        })
    }

    fn drafts(&self, numbers: &PageNumbers) -> Result<Vec<DraftPage>, DocumentError> {
        let press = &self.design.press;
        let page_of = |anchor: String| numbers.of(&anchor).unwrap_or(0);
        let mut drafts = self.front.clone();
        drafts.extend(self.contents(numbers)?);
        for (rules, chapters) in &self.games {
            drafts.extend_from_slice(rules);
            let note = |puzzle: &Puzzle| {
                pointers(press, &self.listings, |listing| {
                    page_of(listing.anchor(puzzle.number))
                })
            };
            for chapter in chapters {
                drafts.extend(chapter.pages(&self.design, note)?);
            }
        }
        for &listing in &self.listings {
            // Hints and answers begin on a left-hand page, so that they never face a puzzle or each other.
            if drafts.len().is_multiple_of(2) {
                drafts.push(self.spare_page());
            }
            let note = |puzzle: &Puzzle| {
                press.say(
                    "book.puzzle-on",
                    &context! { page => &page_of(puzzle_anchor(puzzle.number)) },
                )
            };
            let games = self
                .runs
                .iter()
                .map(|(printer, puzzles)| (printer, PuzzleWithNote::each(puzzles, note)));
            let name = listing_name(press, listing);
            let head = anchored(self.design.head(Text::default(), &name), listing.title());
            drafts.extend(listing.pages(games.collect(), head, self.design.room(), &name)?);
        }
        if !drafts.len().is_multiple_of(2) {
            drafts.push(self.spare_page());
        }
        Ok(drafts)
    }

    fn spare_page(&self) -> DraftPage {
        let lines = working_space(&self.design.press, self.design.room());
        DraftPage::new(lines, &Text::default())
    }

    fn contents(&self, numbers: &PageNumbers) -> Result<Vec<DraftPage>, DocumentError> {
        let (press, room) = (&self.design.press, self.design.room());
        let mut lines: Vec<(Text, Text, String)> = Vec::new();
        for ((printer, puzzles), (_, chapters)) in self.runs.iter().zip(&self.games) {
            lines.push((
                printer.name(),
                press.word("book.how-to-play"),
                rules_anchor(puzzles),
            ));
            for chapter in chapters {
                lines.push((
                    printer.name(),
                    chapter.say("book.contents-line"),
                    chapter.anchor(),
                ));
            }
        }
        for &listing in &self.listings {
            lines.push((
                press.word("book.at-the-back"),
                listing_name(press, listing),
                listing.title().to_owned(),
            ));
        }
        let entries: Vec<_> = (lines.iter())
            .map(|(group, title, anchor)| ContentsLine {
                group,
                number: None,
                title,
                anchor,
            })
            .collect();

        let name = press.word("book.contents");
        let head = self.design.head(Text::default(), &name);
        let left = room.height - head.height() - press.styles.em() * 2.0;
        let mut flow = Flow::new();
        flow.push(head);
        flow.append(contents(&self.design, &entries, numbers, left));
        let columns = flow.columns(room.height)?.into_iter();
        Ok(columns
            .map(|column| DraftPage::of_column(column, &name))
            .collect())
    }
}

fn rules_anchor(puzzles: &[Puzzle]) -> String {
    format!("rules-{}", puzzles[0].number)
}

fn listing_name(press: &Press, listing: Listing) -> Text {
    press.word(if listing == Listing::Hints {
        "pack.hints"
    } else {
        "book.answers"
    })
}

/// The line under a puzzle that gives the pages of its hint and its answer.
fn pointers(press: &Press, listings: &[Listing], page: impl Fn(Listing) -> usize) -> Text {
    let pointer = |&listing: &Listing| {
        let key = if listing == Listing::Hints {
            "book.hint-on"
        } else {
            "book.answer-on"
        };
        press.say(key, &context! { page => &page(listing) })
    };
    listings
        .iter()
        .map(pointer)
        .reduce(|hint, answer| hint.and(" · ").and(answer))
        .unwrap_or_default()
}
