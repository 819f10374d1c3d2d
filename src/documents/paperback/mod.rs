//! What every print-on-demand book has, whatever is in it: a trim, a stock, first pages and a cover.

mod binding;
mod cover;
mod isbn;
mod matter;
mod options;
mod trim;

pub use binding::{Bound, Paperback};
pub use cover::{CoverCopy, Sample};
pub use matter::OwnPart;
pub use options::{BOOK_HEADING, PaperbackOptions};
pub use trim::Format;
