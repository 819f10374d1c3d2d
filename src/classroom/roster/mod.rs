//! Class lists as teachers save them: bytes in, pupils and a report out.
//!
//! Only names and levels leave this module. Addresses, ids and marks never do.

mod columns;
mod decode;
mod delimited;
mod error;
mod names;
mod report;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;
mod workbook;

use columns::Columns;
use error::MAX_NAME_CHARS;
pub use error::{MAX_PUPILS, MAX_ROSTER_BYTES, RosterError};
pub use report::Report;
use table::Row;
pub use table::letter;
pub use vocabulary::fold;

#[derive(Debug)]
pub struct Roster {
    /// In the file's order. Two equal names are two pupils.
    pub pupils: Vec<Pupil>,
    pub report: Report,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// Given name first.
    pub name: String,
    pub row: usize,
    pub level: LevelCell,
}

/// What the level column says of a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelCell {
    Blank,
    /// From 1 for beginner to 5 for expert.
    Rank(usize),
    /// Something else, which matters only to a document that uses levels.
    Unreadable,
}

/// What the user has said about a roster. A column is given by its heading, letter or number.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// In the order in which to print them.
    pub name_columns: Vec<String>,
    /// `none` for a roster whose level column means something else.
    pub level_column: Option<String>,
    pub sheet: Option<String>,
}

impl Roster {
    pub fn read(bytes: &[u8], choices: &Choices) -> Result<Self, RosterError> {
        let (rows, mut report) = rows(bytes, choices)?;
        if rows.is_empty() {
            return Err(RosterError::Empty);
        }
        let columns = Columns::of(&rows, &choices.name_columns);
        let name_columns = columns.names(&choices.name_columns)?;
        let level_column = columns.level(choices.level_column.as_deref())?;
        report.name_columns = name_columns.iter().map(|&c| columns.describe(c)).collect();
        report.level_column = level_column.map(|column| columns.describe(column));
        report.left_out = columns.titles.iter().map(|row| row.number).collect();

        let mut pupils = Vec::new();
        for row in columns.body {
            let name = name_in(row, &name_columns)?;
            if name.is_empty() || vocabulary::is_label(&name) || columns.rules_out(row) {
                report.left_out.push(row.number);
                continue;
            }
            pupils.push(Pupil {
                name,
                row: row.number,
                level: LevelCell::of(level_column.map_or("", |column| row.cell(column))),
            });
        }
        if name_columns.len() == 1 {
            report.turned_round = put_given_names_first(&mut pupils);
        }

        report.pupils = pupils.len();
        match pupils.len() {
            0 => Err(RosterError::NoNames),
            1..=MAX_PUPILS => Ok(Self { pupils, report }),
            count => Err(RosterError::TooManyPupils(count)),
        }
    }
}

impl LevelCell {
    fn of(cell: &str) -> Self {
        match vocabulary::level_rank(cell) {
            Some(rank) => Self::Rank(rank),
            None if ["", "na", "none"].contains(&vocabulary::fold(cell).as_str()) => Self::Blank,
            None => Self::Unreadable,
        }
    }
}

/// The rows of either kind of file, and a report that so far says only where they came from.
fn rows(bytes: &[u8], choices: &Choices) -> Result<(Vec<Row>, Report), RosterError> {
    let mut report = Report::default();
    let rows = match bytes {
        _ if bytes.len() > MAX_ROSTER_BYTES => return Err(RosterError::TooLarge),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(RosterError::OldWorkbook),
        [b'P', b'K', 3, 4, ..] => {
            let sheet = workbook::sheet(bytes, choices.sheet.as_deref())?;
            report.sheet = sheet.name;
            sheet.rows
        }
        _ if choices.sheet.is_some() => return Err(RosterError::NotAWorkbook),
        _ => {
            let decoded = decode::decode(bytes)?;
            report.guessed_encoding = decoded.guessed;
            delimited::rows(&decoded.text, choices.name_columns.is_empty())?
        }
    };
    Ok((rows, report))
}

fn name_in(row: &Row, columns: &[usize]) -> Result<String, RosterError> {
    let part = |&column: &usize| {
        let cell = row.cell(column);
        names::without_private_parts(names::after_list_mark(cell).unwrap_or(cell))
    };
    let name = table::tidy(&columns.iter().map(part).collect::<Vec<_>>().join(" "));
    if name.contains(char::REPLACEMENT_CHARACTER) {
        Err(RosterError::DamagedName(row.number))
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(RosterError::LongName(row.number))
    } else {
        Ok(name)
    }
}

/// Returns how many names it changed.
fn put_given_names_first(pupils: &mut [Pupil]) -> usize {
    // One `AJ Smith` is a pair of initials; a whole list of them is a register's custom.
    let capitals_lead = pupils.len() > 2
        && (pupils.iter()).all(|pupil| names::capitals_last(&pupil.name).is_some());
    let mut changed = 0;
    for pupil in pupils {
        let by_capitals = || names::capitals_last(&pupil.name).filter(|_| capitals_lead);
        if let Some(name) = names::turned_round(&pupil.name).or_else(by_capitals) {
            pupil.name = name;
            changed += 1;
        }
    }
    changed
}
