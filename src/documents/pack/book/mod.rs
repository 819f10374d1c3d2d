//! A pack as a print-on-demand book.

mod anchors;
mod chapters;
mod copy;
mod how_to_play;
mod interior;
mod spare;
#[cfg(test)]
mod tests;

use super::options::PackOptions;
use crate::documents::paperback::{Bound, CoverCopy, Format};
use crate::page::PageNumbers;
use crate::present::KeyStyle;
use crate::press::{DocumentError, Press};
use crate::puzzles::Pack;
use interior::Interior;

pub fn book(
    press: &Press,
    pack: &Pack,
    options: &PackOptions,
    format: Format,
) -> Result<Bound, DocumentError> {
    let interior = Interior::new(press, pack, options, format)?;
    let drafts = PageNumbers::settle(|numbers| {
        let drafts = interior.drafts(numbers)?;
        let found = PageNumbers::find(drafts.iter().map(|draft| &draft.body));
        Ok::<_, DocumentError>((drafts, found))
    })?;
    let unsettled = "the book's page numbers keep moving; change --count or --per-page";
    let drafts = drafts.ok_or_else(|| DocumentError::option("count", unsettled))?;
    check_length(
        drafts.len(),
        "comes to",
        pack.puzzles.len(),
        options,
        format,
    )?;
    interior.book.bind(drafts, cover_copy(&interior, pack)?)
}

/// How many pages the book has, before they point to each other. Its cover is tried too.
pub fn length(
    press: &Press,
    pack: &Pack,
    options: &PackOptions,
    format: Format,
) -> Result<usize, DocumentError> {
    let interior = Interior::new(press, pack, options, format)?;
    let drafts = interior.drafts(&PageNumbers::default())?;
    let bound = interior.book.bind(drafts, cover_copy(&interior, pack)?)?;
    Ok(bound.interior.pages.len())
}

fn cover_copy(interior: &Interior, pack: &Pack) -> Result<Option<CoverCopy>, DocumentError> {
    let Interior {
        book, variables, ..
    } = interior;
    let copy = || copy::cover(&book.design.press.in_full_color(), pack, variables);
    book.options.cover.then(copy).transpose()
}

/// `comes_to` is the verb of the refusal, which says how sure the number of pages is.
pub fn check_length(
    pages: usize,
    comes_to: &str,
    puzzles: usize,
    options: &PackOptions,
    format: Format,
) -> Result<(), DocumentError> {
    let (fewest, most) = format.pages().into_inner();
    let problem = if pages < fewest {
        let fewer = if options.per_page == Some(1) {
            ""
        } else {
            ", or a lower --per-page"
        };
        format!("at least {fewest}; use a higher --count{fewer}")
    } else if pages > most {
        let smaller = match options.key_style() {
            KeyStyle::Full => ", --key-style small",
            KeyStyle::Small => ", --key-style list",
            KeyStyle::List => "",
        };
        // A tenth is kept in hand, as the front pages do not shrink with the rest.
        let count = puzzles * most / pages * 9 / 10;
        format!("at most {most}; use a --count of about {count}{smaller} or a higher --per-page")
    } else {
        return Ok(());
    };
    Err(DocumentError::option(
        "count",
        format!("the book {comes_to} {pages} pages, and one of {format} must have {problem}"),
    ))
}
