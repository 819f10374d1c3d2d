//! Where a printout goes, and what its files are called.

use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::printout::{Format, Part};
use crate::make::sink::Naming;
use crate::make::{self, Error};

/// A folder, a format and perhaps a name. The default is a new PDF in `output/`.
#[derive(Clone, Debug)]
pub struct Destination {
    folder: PathBuf,
    format: Format,
    /// The name and extension as the user spelt them.
    named: Option<(OsString, OsString)>,
    pub naming: Naming,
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
            naming: Naming::Derived,
            dpi: Self::USUAL_DPI,
        }
    }
}

impl Destination {
    pub const USUAL_DPI: u16 = 200;

    /// The file at `path` and its companions.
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
            naming: Naming::Asked,
            ..Self::default()
        })
    }

    /// A folder of PDFs with no NAME: `start-here.pdf`, and the rest named by their parts alone.
    pub fn folder(path: &Path) -> Self {
        Self {
            folder: path
                .components()
                .filter(|part| *part != Component::CurDir)
                .collect(),
            named: Some((OsString::new(), Format::Pdf.extension().into())),
            ..Self::default()
        }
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
            naming: Naming::Derived,
            dpi: self.dpi,
        }
    }

    /// Where the pack file will go, if the user chose its name.
    pub fn pack_path(&self) -> Option<PathBuf> {
        Some(self.named_set()?.path("", Format::Json).0)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Refuses a name that promises a pack file where the command makes none.
    pub fn check(&self, makes_pack: bool) -> make::Result<()> {
        if self.format == Format::Json && !makes_pack {
            let refusal = "this command makes no pack file; end the name in .pdf, .svg or .png";
            return Err(Error::usage("output", refusal));
        }
        Ok(())
    }

    /// The files under the user's name for them, if there is one.
    pub(super) fn named_set(&self) -> Option<FileSet> {
        let (name, extension) = self.named.clone()?;
        Some(FileSet {
            folder: self.folder.clone(),
            format: self.format,
            name,
            extension,
            naming: self.naming,
            first_week: 1,
        })
    }

    /// The files under `usual` and a mark of their contents. Files that differ therefore never
    /// replace one another unless the user asks for it.
    pub(super) fn marked_set(&self, usual: &str, fingerprint: u64) -> FileSet {
        let words = usual
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let mark = format!("{:06x}", fingerprint >> 40);
        FileSet {
            folder: self.folder.clone(),
            format: self.format,
            name: Vec::from_iter(words.chain([&*mark]))
                .join("-")
                .to_lowercase()
                .into(),
            extension: self.format.extension().into(),
            naming: Naming::Derived,
            first_week: 1,
        }
    }
}

const WEEK: &str = "-week-";

/// What follows NAME in the name of a week's files.
pub(super) fn week_suffix(week: usize) -> String {
    format!("{WEEK}{week:02}")
}

/// The files of one printout: `NAME.pdf`, `NAME-key.pdf`, `NAME.json` and their like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileSet {
    pub folder: PathBuf,
    format: Format,
    name: OsString,
    extension: OsString,
    /// Of the one file that has the name and extension alone.
    naming: Naming,
    /// The files of a term's earlier weeks are left alone, and still hold.
    first_week: usize,
}

#[cfg_attr(not(feature = "cli"), allow(dead_code))]
impl FileSet {
    pub(super) fn starting_at_week(self, week: Option<usize>) -> Self {
        Self {
            first_week: week.unwrap_or(1),
            ..self
        }
    }

    /// The path of one file, where `suffix` is something like `-key-02`, and who chose it.
    pub(super) fn path(&self, suffix: &str, format: Format) -> (PathBuf, Naming) {
        let (extension, naming) = match (format == self.format, suffix) {
            (true, "") => (&*self.extension, self.naming),
            (true, _) => (&*self.extension, Naming::Derived),
            (false, _) => (OsStr::new(format.extension()), Naming::Derived),
        };
        let suffix = match self.name.is_empty() {
            true => suffix.strip_prefix('-').unwrap_or("start-here"),
            false => suffix,
        };
        let file = OsString::from_iter([&*self.name, suffix.as_ref(), ".".as_ref(), extension]);
        (self.folder.join(file), naming)
    }

    /// Whether a run with this name and format could have written a file so called.
    pub fn could_hold(&self, file: &OsStr) -> bool {
        let (file, name) = (file.to_string_lossy(), self.name.to_string_lossy());
        file.strip_prefix(&*name)
            .is_some_and(|end| self.could_end(end))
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
        let weekly = suffix
            .strip_prefix(WEEK)
            .and_then(|rest| rest.split_at_checked(2));
        let part = match weekly {
            Some((week, part)) if week.parse().is_ok_and(|week| self.first_week <= week) => part,
            _ => suffix,
        };
        let mut rests = Part::ALL
            .iter()
            .filter_map(|each| part.strip_prefix(each.suffix()));
        match self.format {
            _ if is(Format::Json) => suffix.is_empty(),
            Format::Pdf | Format::Json => is(Format::Pdf) && rests.any(str::is_empty),
            Format::Svg | Format::Png => {
                is(self.format) && rests.any(|rest| rest.is_empty() || is_page(rest))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_default_name_is_safe_and_marks_the_contents() {
        let set = Destination::default().marked_set("../Chomp: seed 42", 0xabcdef << 40);
        let (path, _) = set.path("", Format::Pdf);
        assert_eq!(path, Path::new("output").join("chomp-seed-42-abcdef.pdf"));
    }

    #[test]
    fn a_set_holds_only_the_files_that_its_run_could_write() {
        let files = "a-03.svg a-key-01.svg a.svg a-big.svg ab.svg a-03.png a-key.pdf a-03.pdf";
        let held = |output: &str| {
            let set = Destination::file(Path::new(output))
                .unwrap()
                .named_set()
                .unwrap();
            Vec::from_iter(
                files
                    .split(' ')
                    .filter(|file| set.could_hold(file.as_ref())),
            )
        };
        assert_eq!(held("a.svg"), ["a-03.svg", "a-key-01.svg", "a.svg"]);
        assert_eq!(held("a.pdf"), ["a-key.pdf"]);
    }
}
