//! A pack as loose sheets, with its hints and key.

use super::options::{KeyPlace, PackOptions};
use super::{book, sheets};
use crate::page::{Document, Duplex, Frame, Heading, bookmarks};
use crate::present::{Listing, Noted, Printer, Runs};
use crate::press::{Byline, DocumentError, Press, Text, working_space};
use crate::puzzles::Pack;

/// The documents of a pack.
#[derive(Debug)]
pub struct Edition {
    pub puzzles: Document,
    pub hints: Option<Document>,
    pub key: Option<Document>,
    /// Advice on printing them.
    pub notes: Vec<String>,
}

/// A page before it is numbered.
struct Leaf {
    body: Frame,
    foot: Text,
    headings: Vec<Heading>,
}

impl Edition {
    /// Lays out a pack that has been proved.
    pub fn new(press: &Press, pack: &Pack, options: &PackOptions) -> Result<Self, DocumentError> {
        options.check(pack.puzzles.len())?;
        if let Some(trim) = options.book {
            let (puzzles, note) = book::book(press, pack, options, trim)?;
            return Ok(Self {
                puzzles,
                hints: None,
                key: None,
                notes: vec![note],
            });
        }
        let layout = Layout::new(press, pack)?;
        let mut sheets = layout.sheets(options)?;
        let hints = options
            .hints
            .then(|| layout.listing(Listing::Hints))
            .transpose()?;
        let answers = Listing::key(options.compact_key);
        let wants_key = options.key_place() != KeyPlace::None;
        let key = wants_key.then(|| layout.listing(answers)).transpose()?;

        let duplex = options.duplex.then_some(Duplex::LongEdge);
        let bind = |part, leaves| {
            Ok::<_, DocumentError>(Document {
                duplex,
                ..layout.bind(part, leaves)?
            })
        };
        if options.key_place() != KeyPlace::Back {
            return Ok(Self {
                puzzles: bind(None, sheets)?,
                hints: hints
                    .map(|leaves| bind(Some(Listing::Hints), leaves))
                    .transpose()?,
                key: key.map(|leaves| bind(Some(answers), leaves)).transpose()?,
                notes: Vec::new(),
            });
        }
        let mut shares_a_sheet = false;
        for leaves in hints.into_iter().chain(key) {
            if sheets.len() % 2 == 1 && options.duplex {
                sheets.push(Leaf {
                    body: working_space(press, press.body_area().size),
                    foot: Text::default(),
                    headings: Vec::new(),
                });
            }
            shares_a_sheet |= sheets.len() % 2 == 1;
            sheets.extend(leaves);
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
            notes,
        })
    }
}

struct Layout<'a> {
    press: &'a Press,
    runs: Runs<'a>,
    title: Text,
    code: String,
    seed: u64,
}

impl<'a> Layout<'a> {
    fn new(press: &'a Press, pack: &'a Pack) -> Result<Self, DocumentError> {
        let runs = Printer::for_pack(press, pack)?;
        let usual = match &runs[..] {
            [(only, _)] => only.name(),
            _ => press.word("pack.several-games"),
        };
        Ok(Self {
            press,
            runs,
            title: press.title(usual),
            code: pack.code(),
            seed: pack.seed,
        })
    }

    fn sheets(&self, options: &PackOptions) -> Result<Vec<Leaf>, DocumentError> {
        let mut leaves = Vec::new();
        for (printer, puzzles) in &self.runs {
            let foot = printer.presenter.promise(puzzles);
            let mut heading = Some(Heading {
                title: printer.name().to_string(),
                depth: 0,
            });
            for body in sheets::bodies(printer, puzzles, options.per_page, options.card_style())? {
                leaves.push(Leaf {
                    body,
                    foot: foot.clone(),
                    headings: heading.take().into_iter().collect(),
                });
            }
        }
        Ok(leaves)
    }

    fn listing(&self, listing: Listing) -> Result<Vec<Leaf>, DocumentError> {
        let (press, size) = (self.press, self.press.body_area().size);
        let name = press.word(listing.title());
        let subtitle = self
            .title
            .clone()
            .and(press.say("pack.of-pack", &tera::context! { code => &self.code }));
        let head = press.title_block(&name, subtitle, Byline::None, size.width);
        let games = self
            .runs
            .iter()
            .map(|(printer, puzzles)| (printer, Noted::bare(puzzles)));
        let mut heading = Some(Heading {
            title: name.to_string(),
            depth: 0,
        });
        let leaf = |(body, headings): (Frame, Vec<Heading>)| Leaf {
            body,
            foot: name.clone(),
            headings: heading.take().into_iter().chain(headings).collect(),
        };
        Ok(listing
            .pages(games.collect(), head, size)?
            .into_iter()
            .map(leaf)
            .collect())
    }

    /// Numbers the pages, and prints on each the code that ties sheets to their key.
    fn bind(&self, part: Option<Listing>, leaves: Vec<Leaf>) -> Result<Document, DocumentError> {
        let bookmarks = bookmarks(leaves.iter().map(|leaf| leaf.headings.as_slice()));
        let pages = leaves.len();
        let sheet = |(leaf, page): (Leaf, usize)| {
            let (press, code, seed) =
                (self.press.clone(), self.code.clone(), self.seed.to_string());
            Frame::deferred(press.paper.size(), move || {
                let variables = tera::context! { code => &code, seed => &seed, page, pages };
                let width =
                    |text: &Text| press.label(text, press.styles.small).width() + press.styles.em();
                let room = press.area().size.width;
                let [long, short] =
                    ["pack.foot", "pack.short-foot"].map(|key| press.say(key, &variables));
                let right = if width(&long) + width(&leaf.foot) <= room {
                    long
                } else {
                    short
                };
                let left = if width(&right) + width(&leaf.foot) <= room {
                    leaf.foot.clone()
                } else {
                    Text::default()
                };
                Ok(press.sheet(leaf.body.clone(), left, right))
            })
        };
        let pages = leaves.into_iter().zip(1..).map(sheet).collect();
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
