//! From a book's pages to the two files that a printer asks for.

use super::cover::{self, CoverCopy};
use super::options::PaperbackOptions;
use super::trim::{Format, Trim};
use crate::documents::manual::PageDesign;
use crate::page::Document;
use crate::press::{DocumentError, DraftPage, Press, Text};

/// One book: its page, and the words that name it.
pub struct Paperback<'a> {
    pub design: PageDesign,
    pub options: &'a PaperbackOptions,
    pub format: Format,
    pub title: Text,
    pub author: Option<&'a str>,
    pub dedication: Option<&'a str>,
}

/// A finished book.
pub struct Bound {
    pub interior: Document,
    pub cover: Option<Document>,
    /// For whoever sends it to be printed.
    pub note: String,
}

impl<'a> Paperback<'a> {
    /// `usual_title` stands unless the user has given one.
    pub fn new(
        press: &Press,
        options: &'a PaperbackOptions,
        format: Format,
        usual_title: Text,
        author: Option<&'a str>,
        dedication: Option<&'a str>,
    ) -> Result<Self, DocumentError> {
        options.check(press)?;
        press.check_text(author.unwrap_or_default(), "--author")?;
        press.check_text(dedication.unwrap_or_default(), "--dedication")?;
        let press = press.on(format.trim.0)?.enlarged(format.trim.type_scale());
        Ok(Self {
            title: press.title(usual_title),
            design: design(&press.for_print_on_demand(), 0),
            options,
            format,
            author: written(author),
            dedication: written(dedication),
        })
    }

    /// The user's `--subtitle`, or else the `usual` one.
    pub fn subtitle(&self, usual: Text) -> Text {
        written(self.options.subtitle.as_deref()).map_or(usual, Text::from)
    }

    /// Numbers the pages, but for those whose foot says nothing, and makes the cover to fit them.
    pub fn bind(
        &self,
        drafts: Vec<DraftPage>,
        copy: Option<CoverCopy>,
    ) -> Result<Bound, DocumentError> {
        let (press, count, format) = (&self.design.press, drafts.len(), self.format);
        let design = design(press, count);
        let page = |(number, draft): (usize, DraftPage)| {
            if draft.foot.is_empty() {
                design.page_without_foot(number, draft.body)
            } else {
                design.page(number, draft, &self.title)
            }
        };
        let document = |pages| {
            Ok::<_, DocumentError>(Document {
                paper_only: true,
                author: self.author.map(str::to_owned),
                ..press.document(&self.title, pages)?
            })
        };
        let cover = (copy.map(|copy| cover::cover(self, &copy, count))).transpose()?;

        let inside = Trim::margins(count, press.nearest_edge()).inner.to_inches();
        let outside = match &cover {
            None => "Add --cover for its cover.".to_owned(),
            Some(cover) => format!(
                "Its cover is {:.3} x {:.3} in with bleed, and its spine {:.3} in.",
                cover.width().to_inches(),
                cover.height().to_inches(),
                cover::spine_width(self, count).to_inches(),
            ),
        };
        Ok(Bound {
            interior: document((1..).zip(drafts).map(page).collect())?,
            cover: cover.map(|cover| document(vec![cover])).transpose()?,
            note: format!(
                "The book has {count} pages of {format}, with no bleed and an inside margin of {inside:.3} in. {outside}"
            ),
        })
    }
}

/// A user's words, unless they are blank.
pub(super) fn written(text: Option<&str>) -> Option<&str> {
    text.map(str::trim).filter(|text| !text.is_empty())
}

fn design(press: &Press, pages: usize) -> PageDesign {
    PageDesign::with_margins(press, Trim::margins(pages, press.nearest_edge()))
}
