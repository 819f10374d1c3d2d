//! A document as PDF.
//!
//! printpdf encodes the drawing and embeds the fonts; lopdf binds the result. Pages pass through
//! in batches, so only their compressed streams pile up. Each batch is drawn in parallel, its
//! glyphs and symbols are numbered in page order, and it is then encoded in parallel again. Last,
//! its tags join the tree.

mod assembly;
mod bitmaps;
mod content;
mod fonts;
mod marking;
mod navigation;
mod packed;
mod redrawn;
mod resources;
mod structure;
pub(super) mod truetype;
mod units;

use rayon::prelude::*;

use self::assembly::Assembly;
use self::content::Content;
use self::marking::Marking;
use self::navigation::Navigation;
use self::resources::Resources;
use self::structure::{Structure, page_id};
use super::error::ExportError;
use crate::page::{Document, Frame};

const PAGES_PER_BATCH: usize = 32;

/// The whole document, with subset fonts and searchable text, and tagged unless it is for paper alone.
pub fn pdf(document: &Document) -> Result<Vec<u8>, ExportError> {
    if document.pages.is_empty() {
        return Err(ExportError::NoPages);
    }
    let mut resources = Resources::default();
    let mut navigation = Navigation::new(&document.parts);
    let (count, is_tagged) = (document.pages.len(), !document.paper_only);
    let mut structure = is_tagged.then(|| Structure::new(count, &document.language));
    let mut pages = Vec::with_capacity(count);
    for batch in document.pages.chunks(PAGES_PER_BATCH) {
        // Gathering every result first makes the error that of the earliest page.
        let drawn: Vec<_> = batch.par_iter().map(Frame::drawn).collect();
        let drawn = drawn.into_iter().collect::<Result<Vec<_>, _>>()?;
        for page in &drawn {
            navigation.add_page(page.height(), resources.add(page).anchors);
        }
        let encode = |page: Frame| {
            let mut marking = Marking::default();
            let marked = is_tagged.then_some(&mut marking);
            let content = Content::encode(&page, page.height(), &resources, marked)?;
            Ok((content, marking.steps))
        };
        let encoded: Result<Vec<_>, ExportError> = drawn.into_par_iter().map(encode).collect();
        for (content, steps) in encoded? {
            pages.push(content);
            if let Some(structure) = &mut structure {
                structure.add_page(steps);
            }
        }
    }

    let first_id = (structure.as_ref()).map_or(page_id(count).0, Structure::next_id);
    let mut assembly = Assembly::new(resources.embed_fonts()?, first_id)?;
    assembly.add_bitmaps(&resources, !document.paper_only);
    assembly.add_symbols(&resources)?;
    let page_ids = assembly.add_pages(document.pages.iter().map(Frame::size).zip(pages))?;
    navigation::add_bookmarks(&mut assembly.pdf, &document.bookmarks, &page_ids)?;
    let tags = structure.map(|structure| {
        let annotations = navigation.add_links(&mut assembly.pdf, &structure.links)?;
        structure.finish(&mut assembly.pdf, &annotations)
    });
    assembly.finish(document, tags.transpose()?)
}
