//! Class lists as teachers save them: bytes in, pupils and a report out.
//!
//! Only names, levels, languages and print sizes leave this module. Addresses, ids and marks never do.

mod advice;
mod archive;
mod columns;
mod delimited;
mod error;
mod file;
mod headings;
mod layout;
mod names;
mod report;
mod row;
mod sift;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;
mod workbook;

use columns::NameColumns;
use error::MAX_NAME_CHARS;
pub use error::{MAX_PUPILS, MAX_ROSTER_BYTES, RosterError};
pub use file::ROLES_FILE;
use names::{capitals_last, turned_round};
use report::Reason;
pub use report::Report;
use row::Row;
pub use row::letter;
use sift::Roll;
use table::RosterTable;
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
    /// `None` if the column for it has neither a yes nor a no.
    pub large_print: Option<bool>,
    /// As it is written, and empty if there is none.
    pub language: String,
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
    /// Likewise for languages.
    pub language_column: Option<String>,
    pub sheet: Option<String>,
    /// By any name that browsers know it by, such as `windows-1250`.
    pub encoding: Option<String>,
    /// The user's, such as `tr-TR`, which helps to guess an encoding.
    pub locale: String,
    /// Every row below any headings is a pupil, and every name stays as it is typed.
    pub verbatim: bool,
    /// The [`ROLES_FILE`] from beside the roster, in answer to [`RosterError::NoRoles`].
    pub roles: Option<Vec<u8>>,
}

impl Choices {
    fn levels_named(&self) -> Option<&String> {
        self.level_column
            .as_ref()
            .filter(|name| fold(name) != "none")
    }
}

/// A table's columns for what each pupil should be given.
#[derive(Clone, Copy)]
struct SettingColumns {
    level: Option<usize>,
    language: Option<usize>,
}

impl Roster {
    pub fn read(bytes: &[u8], choices: &Choices) -> Result<Self, RosterError> {
        let file = file::read(bytes, choices)?;
        if file.rows.is_empty() {
            return Err(RosterError::Empty);
        }
        let mut roster = match Self::from_rows(&file.rows, choices) {
            // Advice must count columns as they are counted once the user names one.
            Err(RosterError::AmbiguousNames { .. }) => {
                let naming = Choices {
                    name_columns: vec!["A".into()],
                    ..choices.clone()
                };
                Self::from_rows(&file::read(bytes, &naming)?.rows, choices)
            }
            read => read,
        }?;
        for Pupil { name, row, .. } in &roster.pupils {
            if name.contains(char::REPLACEMENT_CHARACTER) {
                return Err(match file.code_page {
                    Some(code_page) => RosterError::WrongEncoding(*row, code_page),
                    None => RosterError::DamagedName(*row),
                });
            } else if name.chars().count() > MAX_NAME_CHARS {
                return Err(RosterError::LongName(*row));
            }
        }

        let accents = |name: &&String| name.chars().filter(|c| !c.is_ascii()).count();
        let names = roster.pupils.iter().rev().map(|pupil| &pupil.name);
        let report = &mut roster.report;
        report.accented_name = names
            .max_by_key(accents)
            .filter(|name| !name.is_ascii())
            .cloned();
        report.guessed_encoding = file.code_page.filter(|_| choices.encoding.is_none());
        report.sheet = file.sheet;
        report.pupils = roster.pupils.len();
        match report.pupils {
            0 if report
                .left_out
                .keys()
                .any(|&reason| reason != Reason::NoPupil) =>
            {
                Err(RosterError::NoPupils)
            }
            0 => Err(RosterError::NoNames),
            1..=MAX_PUPILS => Ok(roster),
            count => Err(RosterError::TooManyPupils(count)),
        }
    }

    fn from_rows(rows: &[Row], choices: &Choices) -> Result<Self, RosterError> {
        let (main, later) = layout::tables(rows, choices);
        let names = NameColumns::of(&main, choices)?;
        let settings = SettingColumns {
            level: main.level_column(choices)?,
            language: main.language_column(choices)?,
        };
        let report = Report {
            name_columns: names.describe(&main),
            level_column: settings.level.map(|column| main.describe(column)),
            language_column: settings.language.map(|column| main.describe(column)),
            ..Report::default()
        };
        let mut roster = Self {
            pupils: Vec::new(),
            report,
        };
        if choices.verbatim {
            for row in main.body {
                roster.add(names.as_typed(row), row, settings, &main);
            }
            return Ok(roster);
        }

        let were_named = !choices.name_columns.is_empty();
        let is_guess = !were_named && main.name_columns().is_empty();
        roster.report.strange_headings = main.header.filter(|_| is_guess).map(|row| row.number);
        roster.report.doubt = advice::doubt(&main, &names.all(), were_named);
        let mut sieve = Roll::default();
        roster.add_table(&main, &names, settings, &mut sieve);
        for table in &later {
            roster.leave_out(table.header);
            if table.header_cells() == main.header_cells() {
                roster.add_table(table, &names, settings, &mut sieve);
            } else if let Ok(names) = NameColumns::of(table, choices) {
                let settings = SettingColumns {
                    level: table.level_column(choices).unwrap_or_default(),
                    language: table.language_column(choices).unwrap_or_default(),
                };
                roster.add_table(table, &names, settings, &mut sieve);
            } else {
                roster.leave_out(table.titles.iter().chain(table.body));
            }
        }
        Ok(roster)
    }

    fn add_table<'a>(
        &mut self,
        table: &RosterTable<'a>,
        names: &NameColumns,
        settings: SettingColumns,
        sieve: &mut Roll<'a>,
    ) {
        self.leave_out(table.titles);
        let mut pupils = Vec::new();
        for (row, reason) in table.body.iter().zip(sieve.sift(table, names)) {
            match reason {
                Some(reason) => self.report.leave_out(row.number, reason),
                None => pupils.push((row, names.registered(row))),
            }
        }

        // One `AJ Smith` is a pair of initials; a whole list of them is a register's custom.
        let capitals_lead =
            pupils.len() > 2 && pupils.iter().all(|(_, name)| capitals_last(name).is_some());
        for (row, name) in pupils {
            let by_capitals = || capitals_last(&name).filter(|_| capitals_lead);
            let turned = turned_round(&name)
                .or_else(by_capitals)
                .filter(|_| names.is_one_cell());
            self.report.turned_round += usize::from(turned.is_some());
            let name = names.preferred(row).or(turned).unwrap_or(name);
            self.add(name, row, settings, table);
        }
    }

    fn add(&mut self, name: String, row: &Row, settings: SettingColumns, table: &RosterTable) {
        if name.is_empty() {
            return self.leave_out([row]);
        }
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        self.pupils.push(Pupil {
            name,
            row: row.number,
            level: LevelCell::of(cell(settings.level)),
            large_print: table.wants_large_print(row),
            language: Some(cell(settings.language))
                .filter(|cell| !vocabulary::is_no_figure(cell))
                .unwrap_or_default()
                .to_owned(),
        });
    }

    fn leave_out<'a>(&mut self, rows: impl IntoIterator<Item = &'a Row>) {
        for row in rows {
            self.report.leave_out(row.number, Reason::NoPupil);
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
