//! Pages as data: lengths, shapes, shaped text, and the frames that hold them.
//!
//! The origin of every frame is its top left corner, and y runs down. Nothing here knows about games.

mod binding;
mod color;
mod columns;
mod document;
mod flow;
mod font;
mod frame;
mod geometry;
mod imposition;
mod inspect;
mod length;
mod meaning;
mod paper;
mod path;
mod picture;
mod stack;
#[cfg(test)]
mod tests;
mod text;
mod tiling;

pub use color::Color;
pub use columns::{Columns, evenly_across};
pub use document::{Bookmark, Document, Duplex};
pub use flow::{Column, Flow, Heights, Margins, OutlineEntry, PageNumbers, TooTall, bookmarks};
#[cfg(feature = "cli")]
pub use font::can_draw;
pub use font::{Font, Glyph, GlyphRun};
pub use frame::{DrawError, Frame, Group, Item, Link, Symbol};
pub use geometry::{Align, Point, Rect, Size, Transform};
pub use imposition::{Flip, impose};
pub use length::Length;
pub use meaning::{Description, Meaning};
pub use paper::Paper;
pub use path::{Cap, FillRule, Join, Layer, Path, Segment, Shape, Stroke};
#[cfg(test)]
pub use picture::PictureError;
pub use picture::{Bitmap, Encoding, Picture, Pixels};
#[cfg(feature = "cli")]
pub use text::HanForms;
pub use text::{Face, InstalledFonts, MissingCharacter, OwnFonts, Span, Style, Typesetter};
pub use tiling::{Seams, Tile, Tiling};
