//! The command line's host: this computer's files, fonts, region and randomness.

use std::collections::HashSet;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use super::console::Console;
use super::fonts::Installed;
use super::region;
use crate::make::{Host, Stage};
use crate::page::InstalledFonts;

pub struct Computer<'a> {
    console: &'a Console,
    pub fonts: Arc<Installed>,
    paper: OnceLock<String>,
    /// Remembered so that no output can take the place of one.
    inputs: Mutex<HashSet<PathBuf>>,
}

impl<'a> Computer<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self {
            console,
            fonts: Arc::default(),
            paper: OnceLock::new(),
            inputs: Mutex::default(),
        }
    }

    /// Whether this run has read the file at `path`, under any name.
    pub fn has_read(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|path| self.inputs().contains(&path))
    }

    pub fn forget_reading(&self, path: &Path) {
        if let Ok(path) = path.canonicalize() {
            self.inputs().remove(&path);
        }
    }

    fn inputs(&self) -> MutexGuard<'_, HashSet<PathBuf>> {
        self.inputs.lock().expect("no holder panics")
    }
}

impl Host for Computer<'_> {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        if path == Path::new("-") {
            return Ok(Box::new(io::stdin()));
        }
        self.inputs().extend(path.canonicalize());
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let name = |entry: std::fs::DirEntry| {
            let slash = if entry.path().is_dir() { "/" } else { "" };
            format!("{}{slash}", entry.file_name().display())
        };
        folder.read_dir()?.map(|entry| entry.map(name)).collect()
    }

    fn fresh_seed(&self) -> Option<u64> {
        Some(RandomState::new().hash_one(()))
    }

    fn locale(&self) -> String {
        region::locale("LC_CTYPE")
    }

    fn paper(&self) -> Option<String> {
        Some(
            self.paper
                .get_or_init(|| region::paper(self.console))
                .clone(),
        )
    }

    fn progress(&self, stage: Stage, done: usize, total: usize) {
        self.console.progress(stage, done, total);
    }

    fn installed_fonts(&self) -> Option<Arc<dyn InstalledFonts>> {
        Some(self.fonts.clone())
    }
}
