//! OpenDocument spreadsheets, as LibreOffice saves them.

use std::collections::HashSet;
use std::ops::Range;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Cells, Workbook};
use crate::classroom::roster::archive::{attribute, events};
use crate::classroom::roster::error::{RosterError, damaged};
use crate::classroom::roster::row::{MAX_COLUMNS, tidy};

pub struct Ods {
    content: String,
    /// Each sheet that is not hidden, with the number of events before its first row.
    sheets: Vec<(String, usize)>,
}

impl Ods {
    pub fn open(content: String) -> Result<Self, RosterError> {
        let (mut style, mut hiding_styles, mut sheets) = (None, HashSet::new(), Vec::new());
        for (index, event) in events(&content).enumerate() {
            let Event::Start(tag) = event? else { continue };
            match tag.local_name().as_ref() {
                "style" => style = attribute(&tag, "name"),
                "table-properties" if attribute(&tag, "display").as_deref() == Some("false") => {
                    hiding_styles.extend(style.take());
                }
                "table"
                    if attribute(&tag, "style-name")
                        .is_none_or(|s| !hiding_styles.contains(&s)) =>
                {
                    sheets.push((attribute(&tag, "name").unwrap_or_default(), index + 1));
                }
                _ => {}
            }
        }
        match sheets.is_empty() {
            true => Err(RosterError::DamagedWorkbook),
            false => Ok(Self { content, sheets }),
        }
    }
}

impl Workbook for Ods {
    fn sheets(&self) -> Vec<String> {
        self.sheets.iter().map(|(name, _)| name.clone()).collect()
    }

    fn fill(&mut self, sheet: usize, cells: &mut Cells) -> Result<(), RosterError> {
        let mut events = events(&self.content).skip(self.sheets[sheet].1);
        let (mut rows, mut is_hidden) = (0..0, false);
        let mut column: usize = 0;
        let mut texts: Vec<(Range<usize>, String)> = Vec::new();
        while let Some(event) = events.next().transpose()? {
            match event {
                Event::Start(tag) if tag.local_name().as_ref() == "table-row" => {
                    rows = rows.end
                        ..u32::saturating_add(rows.end, repeats(&tag, "number-rows-repeated"));
                    is_hidden =
                        attribute(&tag, "visibility").is_some_and(|shown| shown != "visible");
                    column = 0;
                }
                Event::Start(tag) if tag.local_name().as_ref().ends_with("table-cell") => {
                    let count = repeats(&tag, "number-columns-repeated") as usize;
                    let columns = column..column.saturating_add(count).min(MAX_COLUMNS);
                    column = columns.end;
                    let text = cell_text(&mut events)?;
                    if !columns.is_empty() && !tidy(&text).is_empty() {
                        texts.push((columns, text));
                    }
                }
                // Blank rows are skipped whole, since a sheet ends with a million of them.
                Event::End(tag)
                    if tag.local_name().as_ref() == "table-row" && !texts.is_empty() =>
                {
                    for row in rows.clone() {
                        for (columns, text) in &texts {
                            columns
                                .clone()
                                .try_for_each(|column| cells.put(row, column, text))?;
                        }
                        if is_hidden {
                            cells.hide(row);
                        }
                    }
                    texts.clear();
                }
                Event::End(tag) if tag.local_name().as_ref() == "table" => return Ok(()),
                _ => {}
            }
        }
        Err(RosterError::DamagedWorkbook)
    }
}

fn repeats(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name)
        .and_then(|count| count.parse().ok())
        .unwrap_or(1)
}

/// Reads to the end of a cell. Its paragraphs are its text; a comment or a drawing is not.
fn cell_text<'a>(
    events: impl Iterator<Item = Result<Event<'a>, RosterError>>,
) -> Result<String, RosterError> {
    let (mut text, mut depth, mut is_paragraph) = (String::new(), 0_usize, false);
    for event in events {
        match event? {
            Event::Start(tag) => {
                let name = tag.local_name();
                is_paragraph = if depth == 0 {
                    name.as_ref() == "p"
                } else {
                    is_paragraph
                };
                if matches!(name.as_ref(), "p" | "s" | "tab" | "line-break") {
                    text.push(' ');
                }
                depth += 1;
            }
            Event::End(_) if depth == 0 => return Ok(text),
            Event::End(_) => depth -= 1,
            Event::Text(part) if is_paragraph => text += &part,
            Event::GeneralRef(name) if is_paragraph => {
                text += &unescape(&format!("&{};", &*name)).map_err(damaged)?
            }
            _ => {}
        }
    }
    Err(RosterError::DamagedWorkbook)
}
