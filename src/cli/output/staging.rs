//! Files that appear together or not at all.
//!
//! Each is written in full to a hidden folder beside its place. Then all are renamed into place,
//! with the files that they replace kept until the last has landed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// The hidden folders now on disk, each with the folders that were made to hold it. Whoever
/// changes the disk holds this lock, so Ctrl-C waits for a rename or a write to end.
static LITTER: Mutex<BTreeMap<PathBuf, Vec<PathBuf>>> = Mutex::new(BTreeMap::new());

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[error("cannot write {}", path.display())]
#[diagnostic(help("no file was changed; {}", advice(source)))]
pub struct WriteError {
    path: PathBuf,
    source: io::Error,
}

fn advice(error: &io::Error) -> &'static str {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "free some space, or write to another disk"
        }
        ErrorKind::PermissionDenied => {
            "close any program that has it open, or choose another place"
        }
        _ => "choose another name or place",
    }
}

/// A file written in full, but not yet in its place.
pub struct Staged(PathBuf);

/// Dropping this clears away whatever was not committed.
#[derive(Default)]
pub struct Staging {
    /// The hidden folder inside each destination folder.
    hidden: BTreeMap<PathBuf, PathBuf>,
    count: usize,
}

impl Staging {
    /// Writes the contents of a file that will go in `folder`.
    pub fn add(&mut self, folder: &Path, contents: &[u8]) -> Result<Staged, WriteError> {
        clean_up_on_interrupt();
        let mut litter = litter();
        let folder = if folder.as_os_str().is_empty() {
            Path::new(".")
        } else {
            folder
        };
        let failed = |source| WriteError {
            path: folder.join(""),
            source,
        };
        if !self.hidden.contains_key(folder) {
            let (hidden, made) = hide_in(folder).map_err(failed)?;
            litter.insert(hidden.clone(), made);
            self.hidden.insert(folder.into(), hidden);
        }
        self.count += 1;
        let path = self.hidden[folder].join(self.count.to_string());
        let mut file = File::create(&path).map_err(failed)?;
        // Some disks own up to being full only when they are synced.
        file.write_all(contents)
            .and_then(|()| file.sync_data())
            .map_err(failed)?;
        Ok(Staged(path))
    }

    /// Moves each file to its path, or leaves everything as it was.
    pub fn commit(self, files: &[(Staged, PathBuf)]) -> Result<(), WriteError> {
        let _uninterrupted = litter();
        let mut renamed = Vec::new();
        let mut seen = BTreeSet::new();
        let outcome = files.iter().try_for_each(|(Staged(staged), path)| {
            let landed = land(staged, path, &mut renamed).and_then(|()| path.canonicalize());
            match landed.map(|real| seen.insert(real)) {
                Ok(true) => Ok(()),
                Ok(false) => Err(io::Error::other("two of this run's files have that name")),
                Err(error) => Err(error),
            }
            .map_err(|source| WriteError {
                path: path.clone(),
                source,
            })
        });
        if outcome.is_err() {
            for (from, to) in renamed.iter().rev() {
                let _ = fs::rename(to, from);
            }
        }
        outcome
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        let mut litter = litter();
        sweep(
            self.hidden
                .values()
                .filter_map(|hidden| litter.remove_entry(hidden))
                .collect(),
        );
    }
}

fn land(staged: &Path, path: &Path, renamed: &mut Vec<(PathBuf, PathBuf)>) -> io::Result<()> {
    let mut rename = |from: &Path, to: &Path| {
        fs::rename(from, to).map(|()| renamed.push((from.into(), to.into())))
    };
    if let Ok(old) = path.metadata() {
        if !old.is_file() {
            return Err(io::Error::other("a folder or device has that name"));
        }
        if old.permissions().readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        // A private file stays private. Some disks keep no permissions, and that is no fault.
        let _ = fs::set_permissions(staged, old.permissions());
        rename(path, &staged.with_extension("old"))?;
    }
    rename(staged, path)
}

/// Makes a hidden folder inside `folder`, and lists the folders that had to be made for it.
fn hide_in(folder: &Path) -> io::Result<(PathBuf, Vec<PathBuf>)> {
    let absent = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
    let made: Vec<PathBuf> = folder
        .ancestors()
        .take_while(absent)
        .map(PathBuf::from)
        .collect();
    let hidden = fs::create_dir_all(folder).and_then(|()| {
        tempfile::Builder::new()
            .prefix(".boardpress-")
            .tempdir_in(folder)
    });
    match hidden {
        Ok(hidden) => Ok((hidden.keep(), made)),
        Err(error) => {
            remove_if_empty(made);
            // The full error names the hidden folder, which would only puzzle the user.
            Err(error.kind().into())
        }
    }
}

fn sweep(litter: BTreeMap<PathBuf, Vec<PathBuf>>) {
    for hidden in litter.keys() {
        let _ = fs::remove_dir_all(hidden);
    }
    remove_if_empty(litter.into_values().flatten().collect());
}

fn remove_if_empty(mut folders: Vec<PathBuf>) {
    folders.sort();
    for folder in folders.iter().rev() {
        let _ = fs::remove_dir(folder);
    }
}

fn litter() -> MutexGuard<'static, BTreeMap<PathBuf, Vec<PathBuf>>> {
    LITTER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_on_interrupt() {
    const INTERRUPTED: i32 = 130;
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        // Without a handler Ctrl-C could leave the hidden folder behind, so carry on regardless.
        let _ = ctrlc::set_handler(|| {
            let mut litter = litter();
            sweep(std::mem::take(&mut litter));
            std::process::exit(INTERRUPTED);
        });
    });
}
