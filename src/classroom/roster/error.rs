//! What can be wrong with a roster, and the limits on one.

use thiserror::Error;

pub const MAX_ROSTER_BYTES: usize = 5_000_000;
pub const MAX_PUPILS: usize = 1000;
pub const MAX_NAME_CHARS: usize = 120;
/// Rows with something in them, whether or not they name a pupil.
pub const MAX_ROWS: usize = 5000;
pub const MAX_UNPACKED_BYTES: u64 = 50_000_000;

/// These name rows and columns but never quote a cell, which might hold an address, id or mark.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum RosterError {
    #[error("it is empty; type one name on each line")]
    Empty,
    #[error("it is over {} MB; save one class's names on their own", MAX_ROSTER_BYTES / 1_000_000)]
    TooLarge,
    #[error(
        "it unpacks to over {} MB; copy the names into a new workbook",
        MAX_UNPACKED_BYTES / 1_000_000
    )]
    UnpacksTooLarge,
    #[error("it has more than {MAX_ROWS} rows; save one class's names on their own")]
    TooManyRows,
    #[error("it lists {0} pupils and the limit is {MAX_PUPILS}; split it into several files")]
    TooManyPupils(usize),
    #[error("it is not a list of names; save it as plain text, CSV or .xlsx")]
    NotAList,
    #[error("row {0} is binary data, not text; save the list as plain text, CSV or .xlsx")]
    Binary(usize),
    #[error(
        "it is an old .xls workbook or has a password; save it as CSV, or as .xlsx without one"
    )]
    OldWorkbook,
    #[error("it is damaged or is not an .xlsx workbook; save it again as .xlsx or CSV")]
    DamagedWorkbook,
    #[error("it has no sheet of that name; give --roster-sheet one of: {}", .0.join(", "))]
    NoSuchSheet(Vec<String>),
    #[error("only an .xlsx workbook has sheets; leave out --roster-sheet")]
    NotAWorkbook,
    #[error("row {0} opens a quotation mark that is never closed; close it or take it out")]
    OpenQuote(usize),
    #[error("the name in row {0} has a damaged character; retype it and save the file as UTF-8")]
    DamagedName(usize),
    #[error("the name in row {0} is over {MAX_NAME_CHARS} characters; put one name on each row")]
    LongName(usize),
    #[error("it has no pupils' names; list them under the heading Name, one to a row")]
    NoNames,
    #[error(
        "the names could be in column {}; choose with --name-column {first}, or, if the given \
         name and the family name are apart, with --name-column {first},{second} (given name first)",
        .columns.join(" or "), first = .columns[0], second = .columns[1]
    )]
    AmbiguousNames { columns: Vec<String> },
    #[error("it has no column {0:?}; give a column's heading, its letter or its number")]
    NoSuchColumn(String),
    #[error("column {0} holds addresses, ids or marks, not names; choose another column")]
    NotNames(String),
}
