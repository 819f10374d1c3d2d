//! Pages, with what a viewer and a printer need to know about them.

use super::frame::Frame;

/// Pages ready for export.
#[derive(Clone, Debug)]
pub struct Document {
    pub title: String,
    pub author: Option<String>,
    /// A BCP 47 tag, such as `en-GB`.
    pub language: String,
    pub pages: Vec<Frame>,
    pub bookmarks: Vec<Bookmark>,
    /// The two-sided setting to suggest to the print dialogue.
    pub duplex: Option<Duplex>,
    /// Whether it is for paper alone, and so has no tags, no clickable links and no transparent
    /// pictures. Print-on-demand presses refuse the last two.
    pub paper_only: bool,
    /// The first page of each document that was bound into this one. Links stay within their part.
    pub parts: Vec<usize>,
}

impl Document {
    /// A document in British English, without bookmarks.
    pub fn new(title: impl Into<String>, pages: Vec<Frame>) -> Self {
        Self {
            title: title.into(),
            author: None,
            language: "en-GB".into(),
            pages,
            bookmarks: Vec::new(),
            duplex: None,
            paper_only: false,
            parts: Vec::new(),
        }
    }

    /// How many sheets of paper it takes: two pages to each if it asks for that, and otherwise one.
    pub fn sheets(&self) -> usize {
        match self.duplex {
            Some(Duplex::LongEdge | Duplex::ShortEdge) => self.pages.len().div_ceil(2),
            Some(Duplex::OneSided) | None => self.pages.len(),
        }
    }
}

/// An entry in a viewer's list of contents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub title: String,
    /// The index of its page, from zero.
    pub page: usize,
    pub children: Vec<Bookmark>,
}

impl Bookmark {
    pub fn new(title: impl Into<String>, page: usize) -> Self {
        Self {
            title: title.into(),
            page,
            children: Vec::new(),
        }
    }
}

/// Whether a printer turns the sheet over, and on which edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duplex {
    OneSided,
    LongEdge,
    ShortEdge,
}
