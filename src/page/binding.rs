//! Several documents as one.

use super::document::{Bookmark, Document, Duplex};
use super::frame::Frame;
use super::meaning::Meaning;

impl Document {
    /// The documents in order, each under a bookmark of its own.
    ///
    /// With `duplex`, each starts on a fresh sheet, and those meant for one side keep blank backs.
    pub fn bound(title: &str, documents: impl IntoIterator<Item = Self>, duplex: bool) -> Self {
        let mut bound = Self::new(title, Vec::new());
        bound.duplex = duplex.then_some(Duplex::LongEdge);
        for document in documents {
            let start = bound.pages.len();
            if start == 0 {
                bound.language = document.language.clone();
            }
            let blank_backs = duplex && document.duplex == Some(Duplex::OneSided);
            let stride = if blank_backs { 2 } else { 1 };
            bound.paper_only |= document.paper_only;
            bound.parts.push(start);
            bound.bookmarks.push(Bookmark {
                children: moved(document.bookmarks, &|page| start + page * stride),
                ..Bookmark::new(document.title, start)
            });
            let count = document.pages.len();
            let language = Meaning::Language(document.language.into());
            for (number, page) in (1..).zip(document.pages) {
                let blank = Frame::new(page.size());
                bound.pages.push(page.means(language.clone()));
                if blank_backs || (duplex && number == count && count % 2 == 1) {
                    bound.pages.push(blank);
                }
            }
        }
        bound
    }
}

fn moved(bookmarks: Vec<Bookmark>, to: &impl Fn(usize) -> usize) -> Vec<Bookmark> {
    let moved = |bookmark: Bookmark| Bookmark {
        children: moved(bookmark.children, to),
        ..Bookmark::new(bookmark.title, to(bookmark.page))
    };
    bookmarks.into_iter().map(moved).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::{Color, Path, Size};

    fn document(pages: usize, duplex: Option<Duplex>) -> Document {
        let mut page = Frame::new(Size::mm(10.0, 10.0));
        page.fill(Path::rect(page.rect()), Color::BLACK);
        Document {
            bookmarks: vec![Bookmark::new("last", pages - 1)],
            duplex,
            ..Document::new("part", vec![page; pages])
        }
    }

    /// `#` for each printed page and `.` for each blank, then the pages that bookmarks lead to.
    fn outline(duplex: bool) -> (String, Vec<(usize, usize)>) {
        let parts = [
            document(3, None),
            document(2, Some(Duplex::OneSided)),
            document(2, None),
        ];
        let bound = Document::bound("all", parts, duplex);
        let pages = bound
            .pages
            .iter()
            .map(|page| if page.is_empty() { '.' } else { '#' });
        let marks = bound
            .bookmarks
            .iter()
            .map(|mark| (mark.page, mark.children[0].page));
        (pages.collect(), marks.collect())
    }

    #[test]
    fn duplex_parts_start_on_fresh_sheets_and_bookmarks_follow() {
        assert_eq!(
            outline(false),
            ("#######".into(), vec![(0, 2), (3, 4), (5, 6)])
        );
        assert_eq!(
            outline(true),
            ("###.#.#.##".into(), vec![(0, 2), (4, 6), (8, 9)])
        );
    }
}
