//! Pages, ready to be turned into bytes.

use std::fmt;

use crate::export::{self, ExportError};
use crate::make::Error;
use crate::page::{self, Frame};
use crate::press::Press;

/// Laid-out pages. The same pages always give the same bytes.
#[derive(Clone)]
pub struct Document {
    pages: page::Document,
    press: Press,
}

impl Document {
    pub(super) fn new(pages: page::Document, press: &Press) -> Self {
        Self {
            pages,
            press: press.clone(),
        }
    }

    /// The number of pages.
    pub fn page_count(&self) -> usize {
        self.pages.pages.len()
    }

    /// All the pages as one PDF, with its fonts embedded.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        self.finished(export::pdf(&self.pages))
    }

    /// One page, counted from 0, as an SVG that needs no fonts.
    pub fn to_svg(&self, page: usize) -> Result<Vec<u8>, Error> {
        self.finished(export::svg(
            self.page(page)?,
            &self.pages.title,
            &self.pages.language,
        ))
    }

    /// One page, counted from 0, as a PNG with `dpi` pixels to the inch.
    pub fn to_png(&self, page: usize, dpi: u16) -> Result<Vec<u8>, Error> {
        if dpi == 0 {
            return Err(Error::usage(
                "dpi",
                "a PNG needs at least one pixel to the inch",
            ));
        }
        self.finished(export::png(self.page(page)?, dpi.into()))
    }

    fn page(&self, index: usize) -> Result<&Frame, Error> {
        let missing = || {
            Error::usage(
                "page",
                format!(
                    "there is no page {index}: count from 0 to {}",
                    self.page_count() - 1
                ),
            )
        };
        self.pages.pages.get(index).ok_or_else(missing)
    }

    /// Long documents are set only as they are exported, so faults in their text show only then.
    fn finished(&self, exported: Result<Vec<u8>, ExportError>) -> Result<Vec<u8>, Error> {
        self.press.finish()?;
        Ok(exported?)
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Document({:?}, {} pages)",
            self.pages.title,
            self.page_count()
        )
    }
}
