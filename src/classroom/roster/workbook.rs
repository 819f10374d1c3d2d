//! The rows of an .xlsx workbook.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::error::{MAX_ROWS, MAX_UNPACKED_BYTES, RosterError};
use super::table::{MAX_COLUMNS, Row, tidy};
use super::vocabulary::{fold, heading_row};

/// Without a sheet's name, only this many are searched for headings.
const SHEETS_SEARCHED: usize = 20;

pub struct Sheet {
    /// `None` if the workbook has no other.
    pub name: Option<String>,
    pub rows: Vec<Row>,
}

/// The sheet that was asked for, or else the first with a heading for names, or else the first used.
pub fn sheet(bytes: &[u8], wanted: Option<&str>) -> Result<Sheet, RosterError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut read = |name: &String| {
        Ok(Sheet {
            name: (names.len() > 1).then(|| tidy(name)),
            rows: rows(&mut workbook, name)?,
        })
    };

    if let Some(wanted) = wanted {
        return match names.iter().find(|name| fold(name) == fold(wanted)) {
            Some(name) => read(name),
            None => Err(RosterError::NoSuchSheet(
                names.iter().map(|name| tidy(name)).collect(),
            )),
        };
    }
    let mut first_used = None;
    for name in names.iter().take(SHEETS_SEARCHED) {
        let sheet = read(name)?;
        if heading_row(&sheet.rows).is_some() {
            return Ok(sheet);
        }
        if first_used.is_none() && !sheet.rows.is_empty() {
            first_used = Some(sheet);
        }
    }
    first_used.ok_or(RosterError::Empty)
}

/// Measures by unpacking, because the sizes that an archive declares may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), RosterError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(RosterError::UnpacksTooLarge)?;
    }
    Ok(())
}

/// Reads cell by cell: a range would allocate all the way to a stray cell in the far corner.
fn rows(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, RosterError> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut rows: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        let (number, column) = (row as usize + 1, column as usize);
        let text = match cell.get_value() {
            DataRef::SharedString(text) => tidy(text),
            DataRef::Error(_) => continue,
            value => tidy(&Data::from(value.clone()).to_string()),
        };
        if text.is_empty() || column >= MAX_COLUMNS {
            continue;
        }
        let cells = rows.entry(number).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if rows.len() > MAX_ROWS {
            return Err(RosterError::TooManyRows);
        }
    }
    let rows = rows.into_iter();
    Ok(rows.map(|(number, cells)| Row { number, cells }).collect())
}

/// The cause is dropped because it may quote a cell.
fn damaged<E>(_cause: E) -> RosterError {
    RosterError::DamagedWorkbook
}
