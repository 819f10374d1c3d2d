//! The command line's sink: it writes every file or none, and then says what it did.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, mem};

use super::computer::Computer;
use super::console::Console;
use super::staging::{Staging, refusal};
use crate::make::{Error, ErrorKind, File, FileSet, Naming, Result, Sink, is_ours};

pub struct Delivery<'a> {
    computer: &'a Computer<'a>,
    console: &'a Console,
    staging: Staging,
    sets: Vec<FileSet>,
    /// How many editable files were there already.
    kept: usize,
    texts: Vec<String>,
    /// Those that follow a file wait until it has landed.
    notes: Vec<String>,
}

impl<'a> Delivery<'a> {
    pub fn new(computer: &'a Computer<'a>, console: &'a Console) -> Self {
        Self {
            computer,
            console,
            staging: Staging::default(),
            sets: Vec::new(),
            kept: 0,
            texts: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Puts the files in place and lists them, then gives the notes and the results.
    pub fn finish(mut self) -> Result<()> {
        let paths = Vec::from_iter(self.staging.paths().map(Path::to_owned));
        // Only now is it known what the later documents of a job have read.
        paths
            .iter()
            .try_for_each(|path| self.check_is_no_input(path))?;
        mem::take(&mut self.staging).commit()?;

        let fonts = Vec::from_iter(self.computer.fonts.used()).join(", ");
        if !fonts.is_empty() {
            let note =
                format!("Some characters are set in fonts installed on this computer: {fonts}.");
            self.console.note(note);
        }
        self.warn_of_stale_files(&paths);
        paths
            .iter()
            .try_for_each(|path| self.console.print(path.display()))?;
        if self.kept > 0 {
            let note = format!(
                "Files that were already there, and were kept: {}.",
                self.kept
            );
            self.console.note(note);
        }
        self.notes.iter().for_each(|note| self.console.note(note));
        self.texts
            .iter()
            .try_for_each(|text| self.console.print(text))
    }

    fn check_is_no_input(&self, path: &Path) -> Result<()> {
        match self.computer.has_read(path) {
            true => Err(in_the_way(path, "is one of this run's inputs")),
            false => Ok(()),
        }
    }

    /// Names the files from earlier runs that could be taken for part of this one.
    fn warn_of_stale_files(&self, written: &[PathBuf]) {
        const NAMED: usize = 5;
        let written: HashSet<_> = written.iter().collect();
        let mut stale = BTreeSet::new();
        for set in &self.sets {
            let entries = Path::new(".")
                .join(&set.folder)
                .read_dir()
                .into_iter()
                .flatten();
            let names = entries.flatten().map(|entry| entry.file_name());
            stale.extend(
                names
                    .filter(|name| set.could_hold(name))
                    .map(|name| set.folder.join(name)),
            );
        }
        stale.retain(|path| !written.contains(path) && !self.computer.has_read(path));
        let mut names = Vec::from_iter(
            stale
                .iter()
                .take(NAMED)
                .map(|path| path.display().to_string()),
        );
        if stale.len() > NAMED {
            names.push(format!("and {} more", stale.len() - NAMED));
        }
        if !names.is_empty() {
            let names = names.join(", ");
            self.console.warn(format!(
                "Not written by this run, so they may not match it: {names}"
            ));
        }
    }
}

impl Sink for Delivery<'_> {
    fn file(&mut self, file: File) -> Result<()> {
        match file.naming {
            Naming::Editable if file.path.symlink_metadata().is_ok() => {
                self.kept += 1;
                return Ok(());
            }
            Naming::Derived => self.foresee(&file.path)?,
            Naming::Asked | Naming::Editable => {}
        }
        self.sets
            .extend(file.set.filter(|set| self.sets.last() != Some(set)));
        self.staging.add(&file.path, &file.bytes)
    }

    fn text(&mut self, text: String) -> Result<()> {
        self.texts.push(text);
        Ok(())
    }

    fn note(&mut self, note: String) {
        if self.kept == 0 && self.staging.paths().next().is_none() {
            self.console.note(note);
        } else {
            self.notes.push(note);
        }
    }

    fn supersede(&mut self, input: &Path) {
        self.computer.forget_reading(input);
    }

    fn foresee(&mut self, path: &Path) -> Result<()> {
        self.check_is_no_input(path)?;
        if path.is_file() && !is_ours(&fs::read(path).map_err(|cause| refusal(path, &cause))?) {
            return Err(in_the_way(path, "was not made by Boardpress"));
        }
        Ok(())
    }
}

fn in_the_way(path: &Path, why: &str) -> Error {
    let name = path.display().to_string();
    let refusal = format!(
        "{name} {why}, and the output would replace it; \
         no file was changed: give the output another name, or move that file"
    );
    Error::new(ErrorKind::Output, refusal)
        .in_file(&name)
        .about("output")
}
