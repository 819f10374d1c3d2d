//! Excel's workbooks since 2007.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible};

use super::{Cells, Workbook};
use crate::classroom::roster::archive::{Archive, attribute, tags};
use crate::classroom::roster::error::{RosterError, damaged};

pub struct Xlsx<'a> {
    book: calamine::Xlsx<Cursor<&'a [u8]>>,
    archive: Archive<'a>,
}

impl<'a> Xlsx<'a> {
    pub fn open(bytes: &'a [u8], archive: Archive<'a>) -> Result<Self, RosterError> {
        let book = calamine::Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Self { book, archive })
    }

    fn sheet_xml(&mut self, name: &str) -> Option<String> {
        let mut look_up = |part: &str, tag: &str, (key, value): (&str, &str), wanted: &str| {
            let xml = self.archive.xml(part)?;
            let tag = tags(&xml, tag).find(|tag| attribute(tag, key).as_deref() == Some(value))?;
            attribute(&tag, wanted)
        };
        let id = look_up("workbook.xml", "sheet", ("name", name), "id")?;
        let path = look_up("workbook.xml.rels", "Relationship", ("Id", &id), "Target")?;
        self.archive.xml(&path)
    }
}

impl Workbook for Xlsx<'_> {
    fn sheets(&self) -> Vec<String> {
        (self.book.sheets_metadata().iter())
            .filter(|sheet| {
                sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
            })
            .map(|sheet| sheet.name.clone())
            .collect()
    }

    /// Reads cell by cell: a range would allocate all the way to a stray cell in the far corner.
    fn fill(&mut self, sheet: usize, cells: &mut Cells) -> Result<(), RosterError> {
        let name = self.sheets().swap_remove(sheet);
        let xml = self.sheet_xml(&name).unwrap_or_default();
        let mut reader = self.book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            match cell.get_value() {
                DataRef::Error(_) => {}
                DataRef::SharedString(text) => cells.put(row, column as usize, text)?,
                value => cells.put(row, column as usize, &Data::from(value.clone()).to_string())?,
            }
        }

        let mut number: u32 = 0;
        for row in tags(&xml, "row") {
            let given = attribute(&row, "r").and_then(|number| number.parse().ok());
            number = given.unwrap_or(number.saturating_add(1));
            if matches!(attribute(&row, "hidden").as_deref(), Some("1" | "true")) {
                cells.hide(number.saturating_sub(1));
            }
        }
        Ok(())
    }
}
