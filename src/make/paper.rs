//! Saying how much paper something takes, for those with a photocopying allowance.

use crate::page::Document;

pub fn sheets(count: usize) -> String {
    match count {
        1 => "1 sheet of paper".to_owned(),
        _ => format!("{count} sheets of paper"),
    }
}

/// For a document that may be printed on one side or on both.
pub fn either_way(document: &Document) -> String {
    match document.pages.len() {
        1 => sheets(1),
        pages => format!("{}, or {} on both sides", sheets(pages), pages.div_ceil(2)),
    }
}

/// What to do with a stack of pages that are printed two to a sheet.
pub const CUTTING: &str = "Cut the whole stack along the dashed line, and put the pile with the first page on top of the other.";
