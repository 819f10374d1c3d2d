//! What the core asks of the program that it runs in.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use crate::page::InstalledFonts;

/// Supplies the files that a request names, and all else that differs from one computer to another.
///
/// [`Memory`](super::Memory) is a host that touches nothing outside the program.
pub trait Host: Sync {
    /// A roster, pack, font, template or job file, by the name that the request gave it.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// The names directly inside a folder of templates. That of a folder ends in `/`.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;

    /// Any number that differs from one call to the next. Without it, puzzles need a `seed`.
    fn fresh_seed(&self) -> Option<u64> {
        None
    }

    /// The user's language and region, such as `en-US` or `cs_CZ.UTF-8`.
    fn locale(&self) -> String {
        String::new()
    }

    /// The user's paper, written as for `--paper`. Without it, the locale's region decides.
    fn paper(&self) -> Option<String> {
        None
    }

    /// Hears, on any thread, that `done` steps of a stage's `total` are done. A stage begins at 0.
    fn progress(&self, stage: Stage, done: usize, total: usize) {
        let _ = (stage, done, total);
    }

    // Only the command line has these; other programs name a `fallback-font`.
    #[doc(hidden)]
    fn installed_fonts(&self) -> Option<Arc<dyn InstalledFonts>> {
        None
    }
}

/// A long part of the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Finding puzzles.
    Finding,
    /// Proving their answers.
    Proving,
    /// Writing pages as a file each.
    Writing,
}
