//! The flags that say who is in the class.

use std::path::{Path, PathBuf};

use clap::ValueHint;
use clap::builder::RangedU64ValueParser;

use super::error::Error;
use super::host::Host;
use super::run::Run;
use super::{Result, inputs};
use crate::classroom::{
    Choices, LevelCell, MAX_PUPILS, MAX_ROSTER_BYTES, ROLES_FILE, Roster, RosterError,
};
use crate::press::{Press, Suggesting};

const USUAL_ENCODINGS: [&str; 7] = [
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1257",
    "macintosh",
];

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Pupils")]
pub struct PupilOptions {
    /// The class list: one name to a line, a CSV, TSV, .xlsx, .xls or .ods file, or a OneRoster zip
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(required_unless_present = "pupils", conflicts_with = "pupils")]
    roster: Option<PathBuf>,

    /// Make do without a roster, for this many pupils who write in their own names
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_PUPILS as u64))]
    pupils: Option<usize>,

    /// The roster's column of names, by heading, letter or number; for two, the given name's
    /// first, such as C,B [default: found from the headings]
    #[arg(
        long,
        value_name = "COLUMN",
        value_delimiter = ',',
        conflicts_with = "pupils"
    )]
    name_column: Vec<String>,

    /// The sheet of a workbook to read [default: the first with names]
    #[arg(long, value_name = "NAME", conflicts_with = "pupils")]
    roster_sheet: Option<String>,

    /// The encoding of a roster that is not UTF-8 or UTF-16, such as windows-1250 or macintosh
    /// [default: guessed]
    #[arg(long, value_name = "NAME", conflicts_with = "pupils")]
    #[arg(value_parser = Suggesting::text(USUAL_ENCODINGS), hide_possible_values = true)]
    roster_encoding: Option<String>,

    /// Take every row of the roster, below any headings, as a pupil, and every name as it is typed
    #[arg(long, conflicts_with = "pupils")]
    roster_verbatim: bool,
}

/// A pupil, whether from a roster or merely counted.
pub struct Member {
    pub name: Option<String>,
    pub level: LevelCell,
    /// `None` if the roster is unclear.
    pub large_print: Option<bool>,
    /// As the roster writes it, or empty.
    pub language: String,
    /// Where to look if something is wrong, such as `class.csv, row 7`.
    pub origin: String,
}

/// The roster's columns that only some documents read, as the user named them.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub level: Option<&'a str>,
    pub language: Option<&'a str>,
}

impl Columns<'_> {
    pub const NONE: Self = Self {
        level: Some("none"),
        language: Some("none"),
    };
}

impl PupilOptions {
    /// The class in roster order, once every name has proved printable.
    pub fn read(&self, columns: Columns, press: &Press, run: &mut Run) -> Result<Vec<Member>> {
        let Some(path) = &self.roster else {
            let unnamed = |_| Member {
                name: None,
                level: LevelCell::Blank,
                large_print: Some(false),
                language: String::new(),
                origin: "--pupils".into(),
            };
            return Ok((0..self.pupils.unwrap_or_default()).map(unnamed).collect());
        };
        let file = inputs::name(path);
        let refuse = |error: Error| error.in_file(&file).about("roster");
        let roster = self.roster_at(path, columns, run.host)?;
        run.note(format!("{file}: {}.", roster.report));

        let members = roster.pupils.into_iter().map(|pupil| {
            let origin = format!("{file}, row {}", pupil.row);
            press
                .check_text(&pupil.name, &origin)
                .map_err(|cause| refuse(cause.into()))?;
            Ok(Member {
                name: Some(pupil.name),
                level: pupil.level,
                large_print: pupil.large_print,
                language: pupil.language,
                origin,
            })
        });
        members.collect()
    }

    /// The roster as it is read, if there is one.
    pub fn roster(&self, columns: Columns, host: &dyn Host) -> Result<Option<Roster>> {
        let read = |path| self.roster_at(path, columns, host);
        self.roster.as_deref().map(read).transpose()
    }

    fn roster_at(&self, path: &Path, columns: Columns, host: &dyn Host) -> Result<Roster> {
        let read = |path: &Path| inputs::bytes(host, path, MAX_ROSTER_BYTES as u64 / 1_000_000);
        let bytes = read(path).map_err(|error| error.about("roster"))?;
        let mut choices = Choices {
            name_columns: self.name_column.clone(),
            level_column: columns.level.map(str::to_owned),
            language_column: columns.language.map(str::to_owned),
            sheet: self.roster_sheet.clone(),
            encoding: self.roster_encoding.clone(),
            locale: host.locale(),
            verbatim: self.roster_verbatim,
            roles: None,
        };
        let mut roster = Roster::read(&bytes, &choices);
        if matches!(roster, Err(RosterError::NoRoles)) {
            choices.roles = read(&path.with_file_name(ROLES_FILE)).ok();
            roster = Roster::read(&bytes, &choices);
        }
        roster.map_err(|error| {
            let file = inputs::name(path);
            let refusal = Error::input(format!("cannot use {file} as a roster: {error}"));
            refusal.in_file(&file).about(error.option())
        })
    }
}
