//! Puts a book's parts in order, and makes them point to each other's pages.

use tera::{Context, context};

use super::anchors::{anchored, puzzle_anchor};
use super::chapters::LevelChapter;
use super::how_to_play::how_to_play;
use super::{copy, spare};
use crate::documents::manual::{ContentsLine, contents};
use crate::documents::pack::options::{KeyPlace, PackOptions};
use crate::documents::paperback::{Format, OwnPart, Paperback};
use crate::page::{Flow, Frame, PageNumbers};
use crate::present::{KeyStyle, Listing, MOST_BY_DEFAULT, Section};
use crate::press::{DocumentError, DraftPage, Press, Text};
use crate::prose::{Prose, Sources};
use crate::puzzles::{Pack, Puzzle};
use crate::rules::Diagram;

/// What stays the same while the page numbers settle.
pub struct Interior<'a> {
    pub book: Paperback<'a>,
    pub variables: Context,
    emblems: Vec<Diagram>,
    first_leaf: Vec<DraftPage>,
    about: Vec<DraftPage>,
    front: Vec<OwnPart>,
    parts: Vec<Part<'a>>,
    listings: Vec<Listing>,
    back: Vec<OwnPart>,
}

/// A section of the pack: how to play each of its games, and then its chapters.
struct Part<'a> {
    section: Section<'a>,
    rules: Vec<Vec<DraftPage>>,
    chapters: Vec<LevelChapter<'a>>,
}

impl<'a> Interior<'a> {
    pub fn new(
        press: &Press,
        pack: &'a Pack,
        options: &'a PackOptions,
        format: Format,
    ) -> Result<Self, DocumentError> {
        let usual_title = match &Section::each(press, pack)?[..] {
            [only] if !only.is_mixed() => only.name(),
            _ => press.word("book.title"),
        };
        let (author, dedication) = (pack.author.as_deref(), options.dedication.as_deref());
        let book = Paperback::new(
            press,
            &options.paperback,
            format,
            usual_title,
            author,
            dedication,
        )?;
        let press = &book.design.press;
        let sections = Section::each(press, pack)?;
        let games = Vec::from_iter(sections.iter().flat_map(Section::games));
        let variables = copy::variables(press, pack, &games, &book.title, options)?;
        let emblems = copy::emblems(&games)?;

        let hints = options.hints.then_some(Listing::Hints);
        let key =
            (options.key_place() != KeyPlace::None).then(|| Listing::Key(options.key_style()));
        let listings: Vec<_> = hints.into_iter().chain(key).collect();
        let longest_note = pointers(press, &listings, |_| *format.pages().end());
        let mut parts = Vec::new();
        for section in &sections {
            let rules = section.games().map(|(printer, puzzles)| {
                let earlier = pack
                    .excluded
                    .get(&printer.game.label())
                    .into_iter()
                    .flatten();
                let earlier = earlier.map(|position| Puzzle {
                    position: position.clone(),
                    ..puzzles[0].clone()
                });
                let taken = earlier.chain(puzzles.iter().cloned()).collect();
                let pages = how_to_play(&book, printer, taken)?;
                Ok(DraftPage::each(pages, &printer.name()))
            });
            let chapters = (section.by_level().into_iter())
                .map(|level| LevelChapter::new(&book, level, &longest_note, options));
            parts.push(Part {
                section: section.clone(),
                rules: rules.collect::<Result<_, DocumentError>>()?,
                chapters: chapters.collect::<Result<_, _>>()?,
            });
        }

        let subtitle = press.say("book.subtitle", &variables);
        let about = Prose::read(press, "book/about.md", &variables, Sources::default())?;
        let about = book.own_part(&about, "about".into())?.pages;
        let [front, back] = book.own_parts()?;
        let mut interior = Self {
            first_leaf: book.first_leaf(subtitle, &emblems, variables.clone())?,
            book,
            variables,
            emblems,
            about,
            front,
            parts,
            listings,
            back,
        };
        // A thin book has pages to spare for its answers, and may need them to be printed at all.
        let (fewest, count) = (*format.pages().start(), pack.puzzles.len());
        if options.key_style.is_none()
            && key == Some(Listing::Key(KeyStyle::Small))
            && count < fewest * MOST_BY_DEFAULT
            && interior.drafts(&PageNumbers::default())?.len() < fewest
        {
            interior.listings = hints
                .into_iter()
                .chain([Listing::Key(KeyStyle::Full)])
                .collect();
        }
        Ok(interior)
    }

    pub fn drafts(&self, numbers: &PageNumbers) -> Result<Vec<DraftPage>, DocumentError> {
        let (design, press) = (&self.book.design, &self.book.design.press);
        let page_of = |anchor: String| numbers.of(&anchor).unwrap_or(0);
        let mut pages = Leaves {
            drafts: self.first_leaf.clone(),
            next_spare: Some(spare::bookplate(design)),
            interior: self,
            boards_shown: 0,
        };
        let contents = self.contents(numbers)?;
        match self.book.dedication_page() {
            Some(dedication) => {
                pages.open([&[dedication], &self.about[..]].concat())?;
                pages.open(contents)?;
            }
            None => pages.open([contents, self.about.clone()].concat())?,
        }
        for own in &self.front {
            pages.open(own.pages.clone())?;
        }
        for part in &self.parts {
            let mut drafts = Vec::new();
            for (place, rules) in part.rules.iter().enumerate() {
                let start = drafts.len();
                drafts.extend_from_slice(rules);
                drafts[start].body = anchored(rules[0].body.clone(), &part.rules_anchor(place));
            }
            let note = |puzzle: &Puzzle| {
                pointers(press, &self.listings, |listing| {
                    page_of(listing.anchor(puzzle.number))
                })
            };
            for chapter in &part.chapters {
                drafts.extend(chapter.pages(note));
            }
            pages.open(drafts)?;
            pages.next_spare = spare::record(design, &part.section);
        }
        let sections = Vec::from_iter(self.parts.iter().map(|part| part.section.clone()));
        for &listing in &self.listings {
            let name = listing_name(press, listing);
            let key = if listing == Listing::Key(KeyStyle::Small) {
                "book.on-page"
            } else {
                "book.puzzle-on"
            };
            let note = |puzzle: &Puzzle| {
                press.say(
                    key,
                    &context! { page => &page_of(puzzle_anchor(puzzle.number)) },
                )
            };
            let head = anchored(design.head(Text::default(), &name), listing.title());
            let mut drafts = listing.pages(&sections, note, head, design.room(), &name)?;
            // A spare page would keep them from facing a puzzle or a hint. Without one, a title does.
            if pages.drafts.len().is_multiple_of(2) {
                let page = self.book.display_page(
                    &name,
                    press.word("book.overleaf"),
                    &self.emblems,
                    Frame::default(),
                );
                drafts.insert(
                    0,
                    DraftPage::new(anchored(page, listing.title()), &Text::default()),
                );
            }
            pages.open(drafts)?;
            pages.next_spare = None;
        }
        for own in &self.back {
            pages.open(own.pages.clone())?;
        }
        pages.fill_leaf()?;
        Ok(pages.drafts)
    }

    fn contents(&self, numbers: &PageNumbers) -> Result<Vec<DraftPage>, DocumentError> {
        let (design, press) = (&self.book.design, &self.book.design.press);
        let own = |group: Text, parts: &[OwnPart]| {
            let titled = parts.iter().filter(|part| !part.title.is_empty());
            Vec::from_iter(
                titled.map(|part| (group.clone(), part.title.clone(), part.anchor.clone())),
            )
        };
        let mut lines: Vec<(Text, Text, String)> = own(Text::default(), &self.front);
        for part in &self.parts {
            let (name, rules) = (part.section.name(), press.word("book.how-to-play"));
            for (place, printer) in part.section.printers.iter().enumerate() {
                lines.push(if part.section.is_mixed() {
                    (rules.clone(), printer.name(), part.rules_anchor(place))
                } else {
                    (name.clone(), rules.clone(), part.rules_anchor(place))
                });
            }
            for chapter in &part.chapters {
                lines.push((
                    name.clone(),
                    chapter.say("book.contents-line"),
                    chapter.anchor(),
                ));
            }
        }
        let at_the_back = press.word("book.at-the-back");
        for &listing in &self.listings {
            lines.push((
                at_the_back.clone(),
                listing_name(press, listing),
                listing.title().to_owned(),
            ));
        }
        lines.extend(own(at_the_back, &self.back));
        let entries: Vec<_> = (lines.iter())
            .map(|(group, title, anchor)| ContentsLine {
                group,
                number: None,
                title,
                anchor,
            })
            .collect();

        let name = press.word("book.contents");
        let head = design.head(Text::default(), &name);
        let left = design.room().height - head.height() - press.styles.em() * 2.0;
        let mut flow = Flow::new();
        flow.push(head);
        flow.append(contents(design, &entries, numbers, left));
        Ok(DraftPage::each(self.book.pages_of(&flow)?, &name))
    }
}

impl Part<'_> {
    fn rules_anchor(&self, game: usize) -> String {
        format!("rules-{}-{game}", self.section.puzzles[0].number)
    }
}

/// A book's pages so far.
struct Leaves<'a> {
    interior: &'a Interior<'a>,
    drafts: Vec<DraftPage>,
    /// The best page to add, should one be needed here. Otherwise the games take turns to lend boards.
    next_spare: Option<DraftPage>,
    boards_shown: usize,
}

impl Leaves<'_> {
    /// Adds a part, starting on a right-hand page.
    fn open(&mut self, part: Vec<DraftPage>) -> Result<(), DocumentError> {
        self.fill_leaf()?;
        self.drafts.extend(part);
        Ok(())
    }

    fn fill_leaf(&mut self) -> Result<(), DocumentError> {
        if self.drafts.len().is_multiple_of(2) {
            return Ok(());
        }
        let spare = self.next_spare.take().map_or_else(|| self.boards(), Ok)?;
        self.drafts.push(spare);
        Ok(())
    }

    fn boards(&mut self) -> Result<DraftPage, DocumentError> {
        let Interior { book, parts, .. } = self.interior;
        let printers = Vec::from_iter(parts.iter().flat_map(|part| &part.section.printers));
        let printer = printers[self.boards_shown % printers.len()];
        self.boards_shown += 1;
        let boards = printer.spare_boards(book.design.room())?;
        Ok(DraftPage::new(boards, &printer.name()))
    }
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
    Text::dotted(listings.iter().map(|&listing| {
        let key = if listing == Listing::Hints {
            "book.hint-on"
        } else {
            "book.answer-on"
        };
        press.say(key, &context! { page => &page(listing) })
    }))
}
