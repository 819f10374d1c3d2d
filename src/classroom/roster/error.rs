//! What can be wrong with a roster, and the limits on one.

use thiserror::Error;

pub const MAX_ROSTER_BYTES: usize = 5_000_000;
pub const MAX_PUPILS: usize = 1000;
pub const MAX_NAME_CHARS: usize = 120;
/// Rows with something in them, whether or not they name a pupil.
pub const MAX_ROWS: usize = 5000;
pub const MAX_UNPACKED_BYTES: u64 = 50_000_000;

/// Western and Central European Windows, Turkish Windows, and Excel on a Mac.
pub const ENCODINGS: &str =
    "--roster-encoding windows-1252, windows-1250, windows-1254 or macintosh";

/// These name rows and columns, and quote no cell that might hold an address, id or mark.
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
        "it has a password or is from Excel 95 or earlier; save it as CSV, or as .xlsx without a password"
    )]
    LockedWorkbook,
    #[error(
        "it is damaged or is not an .xlsx, .xls or .ods workbook; save it again as .xlsx or CSV"
    )]
    DamagedWorkbook,
    #[error(
        "it is neither a workbook nor a OneRoster zip with a users.csv; save the list as .xlsx or CSV"
    )]
    OtherArchive,
    #[error(
        "it lists a OneRoster's users, and only its roles.csv says which are pupils; give the whole \
         zip, keep roles.csv beside it, or take every user with --name-column givenName,familyName"
    )]
    NoRoles,
    #[error(
        "it has no sheet of that name; give --roster-sheet one of: {}",
        .0.iter().map(|name| pasteable(name)).collect::<Vec<_>>().join(", ")
    )]
    NoSuchSheet(Vec<String>),
    #[error("only a workbook has sheets; leave out --roster-sheet")]
    NotAWorkbook,
    #[error("there is no encoding called {0:?}; give one such as {ENCODINGS}")]
    NoSuchEncoding(String),
    #[error("the name in row {0} cannot be read as {1}; name another encoding, as in {ENCODINGS}")]
    WrongEncoding(usize, &'static str),
    #[error("row {0} opens a quotation mark that is never closed; close it or take it out")]
    OpenQuote(usize),
    #[error("the name in row {0} has a damaged character; retype it and save the file as UTF-8")]
    DamagedName(usize),
    #[error("the name in row {0} is over {MAX_NAME_CHARS} characters; put one name on each row")]
    LongName(usize),
    #[error("it has no pupils' names; list them under the heading Name, one to a row")]
    NoNames,
    #[error(
        "nobody in it is a pupil in the class: all are hidden, staff or family, or have left; check that it is the right list"
    )]
    NoPupils,
    #[error("the names could be in column {}; choose, given name first, with {advice}", .columns.join(" or "))]
    AmbiguousNames {
        columns: Vec<String>,
        advice: String,
    },
    #[error("it has no column {0:?}; give a column's heading, its letter or its number")]
    NoSuchColumn(String),
    #[error(
        "it has no column {0:?} for levels; give a column's heading, its letter or its number, or none"
    )]
    NoSuchLevelColumn(String),
    #[error(
        "it has no column {0:?} for languages; give a column's heading, its letter or its number, or none"
    )]
    NoSuchLanguageColumn(String),
    #[error("column {0} holds addresses, ids or marks, not names; choose another column")]
    NotNames(String),
}

impl RosterError {
    /// The option whose value must change.
    pub fn option(&self) -> &'static str {
        match self {
            Self::AmbiguousNames { .. } | Self::NoSuchColumn(_) | Self::NotNames(_) => {
                "name-column"
            }
            Self::NoSuchLevelColumn(_) => "level-column",
            Self::NoSuchLanguageColumn(_) => "language-column",
            Self::NoSuchSheet(_) | Self::NotAWorkbook => "roster-sheet",
            Self::NoSuchEncoding(_) | Self::WrongEncoding(..) => "roster-encoding",
            _ => "roster",
        }
    }
}

/// A heading or a sheet's name in a form that still finds it, and that no shell needs quoted.
pub fn pasteable(name: &str) -> String {
    let is_gap = |c: char| c.is_ascii() && !c.is_alphanumeric() || "‘’“”„".contains(c);
    let words: Vec<_> = name.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join("-")
}

/// The cause is dropped because it may quote a cell.
pub fn damaged<E>(_cause: E) -> RosterError {
    RosterError::DamagedWorkbook
}
