//! A document as PDF.
//!
//! printpdf encodes the drawing and embeds the fonts; lopdf binds the result. Pages pass through
//! in batches, so only their compressed streams pile up. Each batch is drawn in parallel, its
//! glyphs and symbols are numbered in page order, and it is then encoded in parallel again.

mod assembly;
mod bitmaps;
mod content;
mod fonts;
mod navigation;
mod redrawn;
mod resources;
pub(super) mod truetype;
mod units;

use rayon::prelude::*;

use self::assembly::Assembly;
use self::content::Content;
use self::navigation::Navigation;
use self::resources::Resources;
use super::error::ExportError;
use crate::page::{Document, Frame};

const PAGES_PER_BATCH: usize = 32;

/// The whole document, with subset fonts and searchable text.
pub fn pdf(document: &Document) -> Result<Vec<u8>, ExportError> {
    if document.pages.is_empty() {
        return Err(ExportError::NoPages);
    }
    let mut resources = Resources::default();
    let mut navigation = Navigation::new(&document.parts);
    let mut pages = Vec::with_capacity(document.pages.len());
    for batch in document.pages.chunks(PAGES_PER_BATCH) {
        // Gathering every result first makes the error that of the earliest page.
        let drawn: Vec<_> = batch.par_iter().map(Frame::drawn).collect();
        let drawn = drawn.into_iter().collect::<Result<Vec<_>, _>>()?;
        for page in &drawn {
            navigation.add_page(page.height(), resources.add(page));
        }
        let encode = |page: Frame| Content::encode(&page, page.height(), &resources);
        pages.extend(
            drawn
                .into_par_iter()
                .map(encode)
                .collect::<Result<Vec<_>, _>>()?,
        );
    }

    let mut assembly = Assembly::new(resources.embed_fonts()?)?;
    assembly.add_bitmaps(&resources, document.links);
    assembly.add_symbols(&resources)?;
    let page_ids = assembly.add_pages(document.pages.iter().map(Frame::size).zip(pages))?;
    if document.links {
        navigation.add_links(&mut assembly.pdf, &page_ids)?;
    }
    navigation::add_bookmarks(&mut assembly.pdf, &document.bookmarks, &page_ids)?;
    assembly.finish(document)
}
