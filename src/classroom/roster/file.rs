//! A roster's bytes as rows, whichever kind of file it is.

use std::collections::HashSet;

use encoding_rs::Encoding;

use super::archive::Archive;
use super::error::{MAX_ROSTER_BYTES, RosterError};
use super::row::Row;
use super::vocabulary::{fold, is_pupil_role, says_left};
use super::workbook::{self, Ods, Workbook, Xls, Xlsx};
use super::{Choices, delimited};
use crate::decode::{Unmarked, decode};

/// Where OneRoster 1.2 says which of the people in its `users.csv` are pupils.
pub const ROLES_FILE: &str = "roles.csv";

#[derive(Default)]
pub struct RosterFile {
    pub rows: Vec<Row>,
    /// The sheet that was read, where a workbook has several.
    pub sheet: Option<String>,
    /// The encoding, if it was guessed or named.
    pub code_page: Option<&'static str>,
}

pub fn read(bytes: &[u8], choices: &Choices) -> Result<RosterFile, RosterError> {
    let sheet_of = |book: &mut dyn Workbook| workbook::sheet(book, choices);
    match bytes {
        _ if bytes.len() > MAX_ROSTER_BYTES => Err(RosterError::TooLarge),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => sheet_of(&mut Xls::open(bytes)?),
        [b'P', b'K', 3, 4, ..] => {
            let mut archive = Archive::open(bytes)?;
            if let Some(users) = archive.part("users.csv") {
                text(&users, archive.part(ROLES_FILE).as_deref(), choices)
            } else if archive.part(".rels").is_some() || archive.part("workbook.xml").is_some() {
                sheet_of(&mut Xlsx::open(bytes, archive)?)
            } else {
                let content = archive
                    .xml("content.xml")
                    .ok_or(RosterError::OtherArchive)?;
                sheet_of(&mut Ods::open(content)?)
            }
        }
        _ => text(bytes, choices.roles.as_deref(), choices),
    }
}

fn text(bytes: &[u8], roles: Option<&[u8]>, choices: &Choices) -> Result<RosterFile, RosterError> {
    if bytes.len() > MAX_ROSTER_BYTES {
        return Err(RosterError::TooLarge);
    } else if choices.sheet.is_some() {
        return Err(RosterError::NotAWorkbook);
    }
    let named = choices
        .encoding
        .as_deref()
        .map(encoding_called)
        .transpose()?;
    let decoded = decode(
        bytes,
        named.map_or(Unmarked::Guess(&choices.locale), Unmarked::As),
    );
    let mut rows = delimited::rows(&decoded.text, choices)?;
    if lacks_roles(&rows) {
        match roles {
            Some(roles) => add_roles(&mut rows, &text(roles, None, &Choices::default())?.rows)?,
            None if choices.name_columns.is_empty() && !choices.verbatim => {
                return Err(RosterError::NoRoles);
            }
            None => {}
        }
    }
    Ok(RosterFile {
        rows,
        sheet: None,
        code_page: named.or(decoded.guessed).map(Encoding::name),
    })
}

fn encoding_called(name: &str) -> Result<&'static Encoding, RosterError> {
    let label = if fold(name) == "macroman" {
        "macintosh"
    } else {
        name
    };
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| RosterError::NoSuchEncoding(name.to_owned()))
}

/// A OneRoster file's column, by the name that the standard gives it.
fn field(rows: &[Row], name: &str) -> Option<usize> {
    rows.first()?
        .cells
        .iter()
        .position(|cell| cell.eq_ignore_ascii_case(name))
}

fn lacks_roles(users: &[Row]) -> bool {
    let has = |name| field(users, name).is_some();
    has("sourcedId") && has("enabledUser") && has("givenName") && !has("role")
}

/// Gives the users the column of roles that they had in OneRoster 1.1.
fn add_roles(users: &mut [Row], roles: &[Row]) -> Result<(), RosterError> {
    let needed = |rows: &[Row], name| field(rows, name).ok_or(RosterError::NoRoles);
    let (id, user, role) = (
        needed(users, "sourcedId")?,
        needed(roles, "userSourcedId")?,
        needed(roles, "role")?,
    );
    let status = field(roles, "status");
    let studies = roles.iter().filter(|row| is_pupil_role(row.cell(role)));
    let (ended, current): (Vec<_>, Vec<_>) =
        studies.partition(|row| status.is_some_and(|c| says_left(row.cell(c))));
    let [ended, current] = [ended, current].map(|rows| {
        rows.iter()
            .map(|row| row.cell(user))
            .collect::<HashSet<_>>()
    });

    let width = users[0].cells.len();
    for (index, row) in users.iter_mut().enumerate() {
        let role = match row.cell(id) {
            _ if index == 0 => "role",
            id if current.contains(id) => "student",
            id if ended.contains(id) => "left",
            _ => "staff",
        };
        row.cells.resize(width, String::new());
        row.cells.push(role.to_owned());
    }
    Ok(())
}
