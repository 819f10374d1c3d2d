//! A host whose files are in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::host::Host;

/// A [`Host`] that has only the files that it is given. Its paper is A4, and it draws no seeds.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Memory {
    /// A host with no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file, or replaces it. A template is named with its folders: `mine/words/page.toml`.
    pub fn insert(&mut self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), bytes.into());
    }

    /// Forgets a file.
    pub fn remove(&mut self, path: impl AsRef<Path>) {
        self.files.remove(path.as_ref());
    }
}

impl Host for Memory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let bytes = self.files.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(bytes.as_slice()))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let name_inside = |path: &PathBuf| {
            let mut parts = path.strip_prefix(folder).ok()?.iter();
            let name = parts.next()?.to_string_lossy();
            Some(format!("{name}{}", parts.next().map_or("", |_| "/")))
        };
        let names: BTreeSet<_> = self.files.keys().filter_map(name_inside).collect();
        if names.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        Ok(Vec::from_iter(names))
    }
}
