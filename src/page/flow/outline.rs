//! Where things fell: bookmarks, and the page numbers of anchors.

use std::collections::BTreeMap;

use crate::page::{Bookmark, Frame};

/// A title for the bookmarks, and how many levels down it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutlineEntry {
    pub title: String,
    pub depth: usize,
}

/// Nests the headings of successive pages by their depth.
pub fn bookmarks<'a>(pages: impl IntoIterator<Item = &'a [OutlineEntry]>) -> Vec<Bookmark> {
    let mut top = Vec::new();
    for (page, headings) in pages.into_iter().enumerate() {
        for heading in headings {
            nest(&mut top, Bookmark::new(&heading.title, page), heading.depth);
        }
    }
    top
}

fn nest(siblings: &mut Vec<Bookmark>, bookmark: Bookmark, depth: usize) {
    match siblings.last_mut() {
        Some(parent) if depth > 0 => nest(&mut parent.children, bookmark, depth - 1),
        _ => siblings.push(bookmark),
    }
}

/// The page, counted from 1, on which each anchor first stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PageNumbers(BTreeMap<String, usize>);

impl PageNumbers {
    /// Printing a page number can move the page it names, but hardly ever twice running.
    const MOST_PASSES: usize = 6;

    pub fn find<'a>(pages: impl IntoIterator<Item = &'a Frame>) -> Self {
        let mut numbers = BTreeMap::new();
        for (index, page) in pages.into_iter().enumerate() {
            for (name, _) in page.anchors() {
                numbers.entry(name).or_insert(index + 1);
            }
        }
        Self(numbers)
    }

    pub fn of(&self, anchor: &str) -> Option<usize> {
        self.0.get(anchor).copied()
    }

    /// Lays a document out again until the numbers it printed are the numbers it has, or gives up
    /// with `None`. `lay_out` takes the numbers to print and returns those that resulted.
    pub fn settle<T, E>(
        mut lay_out: impl FnMut(&Self) -> Result<(T, Self), E>,
    ) -> Result<Option<T>, E> {
        let mut printed = Self::default();
        for _ in 0..Self::MOST_PASSES {
            let (pages, found) = lay_out(&printed)?;
            if found == printed {
                return Ok(Some(pages));
            }
            printed = found;
        }
        Ok(None)
    }
}
