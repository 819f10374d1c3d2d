//! What was read from a roster and what was left out, for the teacher to check.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::error::ENCODINGS;

/// Like an error, a report names rows and columns, and quotes nothing but names and headings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub pupils: usize,
    /// The sheet that was read, where a workbook has several.
    pub sheet: Option<String>,
    pub name_columns: Vec<String>,
    pub level_column: Option<String>,
    pub language_column: Option<String>,
    /// The row that was taken for headings, though it has no known heading for names.
    pub strange_headings: Option<usize>,
    /// How many names were written family name first.
    pub turned_round: usize,
    /// Rows that are neither blank, the first headings, nor a pupil.
    pub left_out: BTreeMap<Reason, BTreeSet<usize>>,
    pub doubt: Option<String>,
    pub guessed_encoding: Option<&'static str>,
    /// The name that shows best whether the encoding is right.
    pub accented_name: Option<String>,
}

/// Why a row gets no sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    NoPupil,
    Hidden,
    Adult,
    Left,
    Repeated,
}

impl Report {
    pub fn leave_out(&mut self, row: usize, reason: Reason) {
        self.left_out.entry(reason).or_default().insert(row);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pupils, columns) = (self.pupils, &self.name_columns);
        write!(f, "read {pupils} pupil{} ", s(pupils))?;
        write!(
            f,
            "from column{} {}",
            s(columns.len()),
            columns.join(" and ")
        )?;
        if let Some(sheet) = &self.sheet {
            write!(f, " of sheet \"{sheet}\" (--roster-sheet chooses another)")?;
        }
        if let Some(column) = &self.level_column {
            write!(f, ", with levels in column {column}")?;
        }
        if let Some(column) = &self.language_column {
            write!(f, ", with languages in column {column}")?;
        }
        if let Some(row) = self.strange_headings {
            write!(
                f,
                "; took row {row} for headings (if it is a pupil, add headings above it)"
            )?;
        }
        if let turned @ 1.. = self.turned_round {
            write!(
                f,
                "; put the given name first in {turned} name{}",
                s(turned)
            )?;
        }
        for (reason, rows) in &self.left_out {
            let rows = listed(rows);
            match reason {
                Reason::NoPupil => write!(f, "; found no pupil in {rows}"),
                Reason::Hidden => write!(f, "; left out hidden {rows}"),
                Reason::Adult => write!(f, "; left out {rows} as staff or family"),
                Reason::Left => write!(f, "; left out {rows} as no longer in the class"),
                Reason::Repeated => write!(f, "; left out {rows} as listed already"),
            }?;
        }
        if let Some(doubt) = &self.doubt {
            write!(f, "; {doubt}")?;
        }
        if let Some(encoding) = self.guessed_encoding {
            write!(f, "; guessed the encoding {encoding}")?;
            if let Some(name) = &self.accented_name {
                write!(f, ", which gives \"{name}\"")?;
            }
            write!(f, " (if that is wrong, name another, as in {ENCODINGS})")?;
        }
        Ok(())
    }
}

fn s(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

fn listed(rows: &BTreeSet<usize>) -> String {
    const SHOWN: usize = 12;
    let shown: Vec<_> = rows.iter().take(SHOWN).map(usize::to_string).collect();
    let shown = format!("row{} {}", s(rows.len()), shown.join(", "));
    match rows.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
