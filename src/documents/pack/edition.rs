//! A pack as loose sheets, with its hints and key.

use super::options::{KeyPlace, PackOptions};
use super::{book, sheets};
use crate::documents::slides::pack_slides;
use crate::page::{Document, Duplex, Frame, OutlineEntry, bookmarks};
use crate::present::{Listing, Section};
use crate::press::{Byline, DocumentError, DraftPage, Press, Text};
use crate::puzzles::Pack;

/// The documents of a pack.
#[derive(Debug)]
pub struct Edition {
    pub puzzles: Document,
    pub hints: Option<Document>,
    pub key: Option<Document>,
    pub cover: Option<Document>,
    pub slides: Option<Document>,
    /// Advice on printing them.
    pub notes: Vec<String>,
}

impl Edition {
    /// Lays out a pack that has been proved.
    pub fn new(press: &Press, pack: &Pack, options: &PackOptions) -> Result<Self, DocumentError> {
        options.check_count(pack.puzzles.len())?;
        let slides = options.slides.then(|| pack_slides(press, pack, options));
        let slides = slides.transpose()?;
        if let Some(format) = options.paperback.format() {
            let book = book::book(press, pack, options, format)?;
            return Ok(Self {
                puzzles: book.interior,
                hints: None,
                key: None,
                cover: book.cover,
                slides,
                notes: vec![book.note],
            });
        }
        let layout = LooseSheets::new(press, pack)?;
        let mut sheets = layout.sheets(options)?;
        let hints = options
            .hints
            .then(|| layout.listing(Listing::Hints))
            .transpose()?;
        let answers = Listing::Key(options.key_style());
        let wants_key = options.key_place() != KeyPlace::None;
        let key = wants_key.then(|| layout.listing(answers)).transpose()?;

        let duplex = options.duplex.then_some(Duplex::LongEdge);
        let bind = |part, drafts| {
            Ok::<_, DocumentError>(Document {
                duplex,
                ..layout.bind(part, drafts)?
            })
        };
        if options.key_place() != KeyPlace::Back {
            return Ok(Self {
                puzzles: bind(None, sheets)?,
                hints: hints
                    .map(|drafts| bind(Some(Listing::Hints), drafts))
                    .transpose()?,
                key: key.map(|drafts| bind(Some(answers), drafts)).transpose()?,
                cover: None,
                slides,
                notes: Vec::new(),
            });
        }
        let mut shares_a_sheet = false;
        for drafts in hints.into_iter().chain(key) {
            if sheets.len() % 2 == 1 && options.duplex {
                let boards = layout.sections[0].printers[0].spare_boards(press.body_area().size)?;
                sheets.push(DraftPage::new(boards, &Text::default()));
            }
            shares_a_sheet |= sheets.len() % 2 == 1;
            sheets.extend(drafts);
        }
        let advice = "Printing on both sides? Add --duplex, so that no answer is on the back of a puzzle or a hint.";
        let notes = shares_a_sheet
            .then(|| advice.to_owned())
            .into_iter()
            .collect();
        Ok(Self {
            puzzles: bind(None, sheets)?,
            hints: None,
            key: None,
            cover: None,
            slides,
            notes,
        })
    }
}

struct LooseSheets<'a> {
    press: &'a Press,
    sections: Vec<Section<'a>>,
    title: Text,
    /// The usual title, if the user's has taken its place.
    displaced: Text,
    code: String,
    seed: Option<String>,
}

impl<'a> LooseSheets<'a> {
    fn new(press: &'a Press, pack: &'a Pack) -> Result<Self, DocumentError> {
        let sections = Section::each(press, pack)?;
        let usual = match &sections[..] {
            [only] => only.name(),
            _ => press.word("pack.several-games"),
        };
        Ok(Self {
            press,
            sections,
            title: press.title(&usual),
            displaced: press.displaced_title(usual),
            code: pack.code(),
            seed: pack.seeded.then(|| pack.seed.to_string()),
        })
    }

    fn sheets(&self, options: &PackOptions) -> Result<Vec<DraftPage>, DocumentError> {
        let mut drafts = Vec::new();
        for section in &self.sections {
            let pages = sheets::pages(section, options.per_page, options.card_style())?;
            drafts.extend(bookmarked(pages, &section.name()));
        }
        Ok(drafts)
    }

    fn listing(&self, listing: Listing) -> Result<Vec<DraftPage>, DocumentError> {
        let (press, size) = (self.press, self.press.body_area().size);
        let name = press.word(listing.title());
        let subtitle = Text::dotted([self.title.clone(), self.displaced.clone()])
            .and(press.say("pack.of-pack", &tera::context! { code => &self.code }));
        let head = press.title_block(&name, subtitle, Byline::None, size.width);
        let pages = listing.pages(&self.sections, |_| Text::default(), head, size, &name)?;
        Ok(bookmarked(pages, &name))
    }

    /// Numbers the pages, and prints on each the code that ties sheets to their key.
    fn bind(
        &self,
        part: Option<Listing>,
        drafts: Vec<DraftPage>,
    ) -> Result<Document, DocumentError> {
        let bookmarks = bookmarks(drafts.iter().map(|draft| draft.headings.as_slice()));
        let pages = drafts.len();
        let sheet = |(draft, page): (DraftPage, usize)| {
            let (press, code, seed) = (self.press.clone(), self.code.clone(), self.seed.clone());
            Frame::deferred(press.paper.size(), move || {
                let variables = tera::context! { code => &code, seed => seed.as_deref().unwrap_or(""), page, pages };
                let width =
                    |text: &Text| press.label(text, press.styles.small).width() + press.styles.em();
                let room = press.area().size.width;
                let [long, short] =
                    ["pack.foot", "pack.short-foot"].map(|key| press.say(key, &variables));
                let right = if seed.is_some() && width(&long) + width(&draft.foot) <= room {
                    long
                } else {
                    short
                };
                let left = if width(&right) + width(&draft.foot) <= room {
                    draft.foot.clone()
                } else {
                    Text::default()
                };
                Ok(press.sheet(draft.body.clone(), left, right))
            })
        };
        let pages = drafts.into_iter().zip(1..).map(sheet).collect();
        let title = part.map_or(self.title.clone(), |part| {
            let [title, part] = [&self.title, &self.press.word(part.title())].map(Text::to_string);
            self.press.say(
                "pack.part-title",
                &tera::context! { title => &title, part => &part },
            )
        });
        Ok(Document {
            bookmarks,
            ..self.press.document(title, pages)?
        })
    }
}

/// The pages under a bookmark of their own.
fn bookmarked(mut pages: Vec<DraftPage>, title: &Text) -> Vec<DraftPage> {
    if let Some(first) = pages.first_mut() {
        let title = title.to_string();
        first.headings.insert(0, OutlineEntry { title, depth: 0 });
    }
    pages
}
