//! Where a request's outputs go.

use std::fmt;
use std::path::{Path, PathBuf};

use super::Result;
use super::output::FileSet;

/// Takes a request's outputs as they are finished. An error from it stops the work.
///
/// A later output may still fail, so a sink that promises all or nothing must wait for the end.
pub trait Sink {
    /// Takes a finished file.
    fn file(&mut self, file: File) -> Result<()>;

    /// Takes a result in words, which the command line prints on standard output.
    fn text(&mut self, text: String) -> Result<()>;

    /// Takes printing advice, or a remark on how an input was read.
    fn note(&mut self, note: String);

    /// Hears of a pack file before its search begins, so that a refusal costs no waiting.
    #[doc(hidden)]
    fn foresee(&mut self, _pack: &Path) -> Result<()> {
        Ok(())
    }

    /// Hears that an input lives on in an output, which may therefore replace it.
    #[doc(hidden)]
    fn supersede(&mut self, _input: &Path) {}
}

/// One output of a request.
#[derive(Clone)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub struct File {
    /// Where the command line would write it: as `output` says, or else in `output/`.
    pub path: PathBuf,
    /// A PDF, an SVG, a PNG, a pack file or a template.
    pub bytes: Vec<u8>,
    pub(crate) naming: Naming,
    /// The files that go by the same name.
    pub(crate) set: Option<FileSet>,
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "File({:?}, {} bytes)", self.path, self.bytes.len())
    }
}

/// Who chose a file's name, which decides what the file may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// The user did, and so it may replace anything.
    Asked,
    /// We did, and so it may replace only a file of ours.
    Derived,
    /// It is there for the user to edit, and so it replaces nothing.
    Editable,
}

/// Everything that a request made, in memory.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Made {
    /// The main document first.
    pub files: Vec<File>,
    /// What `games`, `licenses`, `moves`, `solve` or `verify` says.
    pub text: String,
    /// Printing advice, and remarks on how the inputs were read.
    pub notes: Vec<String>,
}

impl Sink for Made {
    fn file(&mut self, file: File) -> Result<()> {
        self.files.push(file);
        Ok(())
    }

    fn text(&mut self, text: String) -> Result<()> {
        self.text.push_str(&text);
        Ok(())
    }

    fn note(&mut self, note: String) {
        self.notes.push(note);
    }
}
