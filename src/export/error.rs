//! What can go wrong between pages and bytes.

use crate::page::DrawError;

/// Why pages could not be turned into a file.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Draw(#[from] DrawError),
    #[error("the document has no pages")]
    NoPages,
    #[error("the font {0} is damaged and cannot be embedded; use another font")]
    Font(String),
    #[error("the document uses more glyphs of the font {0} than a PDF can hold; print it in parts")]
    TooManyGlyphs(String),
    #[error("a picture of {width} x {height} pixels is too large; write a PDF or an SVG instead")]
    TooManyPixels { width: u32, height: u32 },
    #[error("the PDF could not be put together")]
    Pdf(#[from] lopdf::Error),
    #[error("the PNG could not be encoded")]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
