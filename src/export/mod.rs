//! Frames as PDF, SVG and PNG. The same pages always give the same bytes.

mod error;
#[cfg(test)]
mod font_tests;
mod pdf;
#[cfg(test)]
mod picture_tests;
mod png;
#[cfg(test)]
pub mod raster;
mod svg;
#[cfg(test)]
pub mod test_font;
#[cfg(test)]
mod tests;

pub use self::png::png;
pub use self::svg::svg;
pub use error::ExportError;
pub use pdf::pdf;
