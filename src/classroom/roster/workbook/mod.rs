//! The rows of a spreadsheet.
//!
//! calamine reads only .xlsx here. It can read the other two formats, but it gives no hidden rows,
//! panics on a damaged .xls, and spends gigabytes on an .ods that repeats a cell.

mod ods;
mod xls;
mod xlsx;

use std::collections::BTreeMap;

pub use ods::Ods;
pub use xls::Xls;
pub use xlsx::Xlsx;

use super::Choices;
use super::error::{MAX_ROWS, MAX_UNPACKED_BYTES, RosterError, pasteable};
use super::file::RosterFile;
use super::headings::heading_row;
use super::row::{MAX_COLUMNS, Row, tidy};
use super::vocabulary::fold;

/// Without a sheet's name, only this many are searched for headings.
const SHEETS_SEARCHED: usize = 20;

pub trait Workbook {
    /// The names of the sheets that are not hidden.
    fn sheets(&self) -> Vec<String>;

    /// Copies in the sheet that has this place among them.
    fn fill(&mut self, sheet: usize, cells: &mut Cells) -> Result<(), RosterError>;
}

/// The sheet that was asked for, or else the first with a heading for names, or else the first used.
pub fn sheet(book: &mut dyn Workbook, choices: &Choices) -> Result<RosterFile, RosterError> {
    let names: Vec<_> = book.sheets().iter().map(|name| tidy(name)).collect();
    let mut read = |sheet: usize| {
        let mut cells = Cells::default();
        book.fill(sheet, &mut cells)?;
        Ok(RosterFile {
            rows: cells.rows.into_values().collect(),
            sheet: (names.len() > 1).then(|| names[sheet].clone()),
            code_page: None,
        })
    };

    if let Some(wanted) = &choices.sheet {
        let find =
            |form: fn(&str) -> String| names.iter().position(|name| form(name) == form(wanted));
        return match find(tidy)
            .or_else(|| find(pasteable))
            .or_else(|| find(fold))
        {
            Some(sheet) => read(sheet),
            None => Err(RosterError::NoSuchSheet(names.clone())),
        };
    }
    let mut first_used = None;
    for sheet in 0..names.len().min(SHEETS_SEARCHED) {
        let file = read(sheet)?;
        if heading_row(&file.rows, choices).is_some() {
            return Ok(file);
        }
        if first_used.is_none() && !file.rows.is_empty() {
            first_used = Some(file);
        }
    }
    first_used.ok_or(RosterError::Empty)
}

/// A sheet's cells, held to a roster's limits as they arrive. Rows and columns count from 0.
#[derive(Default)]
pub struct Cells {
    rows: BTreeMap<u32, Row>,
    /// One stored text can stand in any number of cells, so it is counted each time.
    bytes: u64,
}

impl Cells {
    fn put(&mut self, row: u32, column: usize, text: &str) -> Result<(), RosterError> {
        if text.is_empty() || column >= MAX_COLUMNS {
            return Ok(());
        }
        self.bytes += text.len() as u64;
        if self.bytes > MAX_UNPACKED_BYTES {
            return Err(RosterError::UnpacksTooLarge);
        }
        let text = tidy(text);
        if !text.is_empty() {
            let number = row.saturating_add(1) as usize;
            let blank = Row {
                number,
                cells: Vec::new(),
                hidden: false,
            };
            let cells = &mut self.rows.entry(row).or_insert(blank).cells;
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        match self.rows.len() {
            0..=MAX_ROWS => Ok(()),
            _ => Err(RosterError::TooManyRows),
        }
    }

    /// Marks a row whose cells have been put in.
    fn hide(&mut self, row: u32) {
        self.rows.entry(row).and_modify(|row| row.hidden = true);
    }
}
