//! Where a printout goes, and what its files are called.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::cli::printout::{Format, Part};

/// A folder, a format and perhaps a name. The default is a new PDF in `output/`.
#[derive(Clone, Debug)]
pub struct Destination {
    folder: PathBuf,
    format: Format,
    /// The name and extension as the user spelt them.
    named: Option<(OsString, OsString)>,
    /// The resolution of a PNG.
    pub(super) dpi: u16,
}

#[derive(Debug, thiserror::Error)]
#[error("the file's name must end in .pdf, .svg or .png (or .json for a pack of puzzles alone)")]
pub struct UnknownFormat;

impl Default for Destination {
    fn default() -> Self {
        Self {
            folder: "output".into(),
            format: Format::Pdf,
            named: None,
            dpi: Self::USUAL_DPI,
        }
    }
}

impl Destination {
    pub const USUAL_DPI: u16 = 200;

    /// The file at `path` and its companions, which replace any that are there.
    pub fn file(path: &Path) -> Result<Self, UnknownFormat> {
        let (name, extension) = path
            .file_stem()
            .zip(path.extension())
            .ok_or(UnknownFormat)?;
        let is_meant = |format: &Format| extension.eq_ignore_ascii_case(format.extension());
        Ok(Self {
            folder: path.parent().unwrap_or(Path::new("")).into(),
            format: Format::ALL
                .into_iter()
                .find(is_meant)
                .ok_or(UnknownFormat)?,
            named: Some((name.into(), extension.into())),
            ..Self::default()
        })
    }

    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| Self::file(&path))
    }

    /// The same destination, counted from `folder` instead of the working directory.
    pub fn under(self, folder: &Path) -> Self {
        Self {
            folder: folder.join(self.folder),
            ..self
        }
    }

    /// Where the pack of one of several documents bound into this file goes: `NAME-2.json`.
    pub fn numbered_pack(&self, number: usize) -> Self {
        let numbered = |(mut name, _): (OsString, OsString)| {
            name.push(format!("-{number}"));
            (name, Format::Json.extension().into())
        };
        Self {
            folder: self.folder.clone(),
            format: Format::Json,
            named: self.named.clone().map(numbered),
            dpi: self.dpi,
        }
    }

    /// Where the pack file will go, if the user chose its name.
    pub fn pack_path(&self) -> Option<PathBuf> {
        let (name, _) = self.named.as_ref()?;
        Some(self.path(name, "", Format::Json))
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The user's name for the files, or else `default` and a mark of their contents. Files that
    /// differ therefore never replace one another unless the user asks for it.
    pub(super) fn name(&self, default: &str, fingerprint: u64) -> OsString {
        match &self.named {
            Some((name, _)) => name.clone(),
            None => {
                let words = default
                    .split(|c: char| !c.is_alphanumeric())
                    .filter(|word| !word.is_empty());
                let mark = format!("{:06x}", fingerprint >> 40);
                words
                    .chain([&*mark])
                    .collect::<Vec<_>>()
                    .join("-")
                    .to_lowercase()
                    .into()
            }
        }
    }

    /// The path of one file, where `suffix` is something like `-key-02`.
    pub(super) fn path(&self, name: &OsStr, suffix: &str, format: Format) -> PathBuf {
        let extension = match &self.named {
            Some((_, spelt)) if format == self.format => spelt,
            _ => OsStr::new(format.extension()),
        };
        self.folder.join(
            [name, suffix.as_ref(), ".".as_ref(), extension]
                .into_iter()
                .collect::<OsString>(),
        )
    }

    /// The files in the folder that a run with this name and format could have written.
    pub(super) fn lookalikes(&self, name: &OsStr) -> Vec<PathBuf> {
        let entries = Path::new(".")
            .join(&self.folder)
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        let name = name.to_string_lossy();
        let mut paths: Vec<_> = entries
            .map(|entry| entry.file_name())
            .filter(|file| {
                file.to_string_lossy()
                    .strip_prefix(&*name)
                    .is_some_and(|end| self.could_end(end))
            })
            .map(|file| self.folder.join(file))
            .collect();
        paths.sort();
        paths
    }

    fn could_end(&self, ending: &str) -> bool {
        let Some((suffix, extension)) = ending.rsplit_once('.') else {
            return false;
        };
        let is = |format: Format| extension.eq_ignore_ascii_case(format.extension());
        let is_page = |rest: &str| {
            rest.strip_prefix('-')
                .is_some_and(|n| n.len() >= 2 && n.bytes().all(|b| b.is_ascii_digit()))
        };
        let mut rests = Part::ALL
            .iter()
            .filter_map(|part| suffix.strip_prefix(part.suffix()));
        match self.format {
            _ if is(Format::Json) => suffix.is_empty(),
            Format::Pdf | Format::Json => is(Format::Pdf) && rests.any(str::is_empty),
            Format::Svg | Format::Png => {
                is(self.format) && rests.any(|rest| rest.is_empty() || is_page(rest))
            }
        }
    }
}
