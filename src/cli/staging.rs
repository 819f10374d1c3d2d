//! Files that appear together or not at all.
//!
//! Each is written in full to a hidden folder beside its place. Then all are renamed into place,
//! with the files that they replace kept until the last has landed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::signals;
use crate::make::{self, Error, Result};

/// The hidden folders now on disk, each with the folders that were made to hold it. Whoever
/// changes the disk holds this lock, so a signal waits for a rename or a write to end.
static LITTER: Mutex<BTreeMap<PathBuf, Vec<PathBuf>>> = Mutex::new(BTreeMap::new());

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// A file written in full, but not yet in its place.
struct Staged {
    hidden: PathBuf,
    /// As the user knows it.
    path: PathBuf,
    /// Where that leads, through any symbolic links.
    target: PathBuf,
}

/// Dropping this clears away whatever was not committed.
#[derive(Default)]
pub struct Staging {
    /// The hidden folder inside each destination folder.
    hidden: BTreeMap<PathBuf, PathBuf>,
    files: Vec<Staged>,
}

impl Staging {
    /// Writes the contents of the file that will be at `path`.
    pub fn add(&mut self, path: &Path, contents: &[u8]) -> Result<()> {
        signals::on_termination(|| {
            let mut litter = litter();
            sweep(std::mem::take(&mut litter));
            litter
        });
        self.write(path, contents)
            .map_err(|cause| refusal(path, &cause))
    }

    fn write(&mut self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let mut litter = litter();
        let target = through_links(path)?;
        replaced(path)?;
        let folder = folder_of(&target);
        if !self.hidden.contains_key(folder) {
            let (hidden, made) = hide_in(folder)?;
            litter.insert(hidden.clone(), made);
            self.hidden.insert(folder.into(), hidden);
        }
        let hidden = self.hidden[folder].join(self.files.len().to_string());
        let mut file = File::create(&hidden)?;
        file.write_all(contents)?;
        // Some disks own up to being full only when they are synced.
        file.sync_data()?;
        self.files.push(Staged {
            hidden,
            path: path.into(),
            target,
        });
        Ok(())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| &*file.path)
    }

    /// Moves each file to its place, or leaves everything as it was.
    pub fn commit(self) -> Result<()> {
        let _turn = wait_for_other_runs(self.hidden.keys());
        let _uninterrupted = litter();
        let mut renamed = Vec::new();
        let mut seen = BTreeSet::new();
        let outcome = self.files.iter().try_for_each(|file| {
            let landed = land(file, &mut renamed).and_then(|()| file.target.canonicalize());
            match landed.map(|real| seen.insert(real)) {
                Ok(true) => Ok(()),
                Ok(false) => Err(io::Error::other("two of this run's files have that name")),
                Err(cause) => Err(cause),
            }
            .map_err(|cause| refusal(&file.path, &cause))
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

pub fn refusal(path: &Path, cause: &io::Error) -> Error {
    /// What Windows says of a file that another program holds open.
    const SHARING_VIOLATIONS: [Option<i32>; 2] = [Some(32), Some(33)];
    let is_open = cfg!(windows) && SHARING_VIOLATIONS.contains(&cause.raw_os_error());
    let advice = match cause.kind() {
        _ if is_open => "close it in your PDF viewer, or whichever program has it open",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "free some space, or write to another disk"
        }
        ErrorKind::PermissionDenied => {
            "close any PDF viewer or other program that has it open, or choose another place"
        }
        _ => "choose another name or place",
    };
    let name = path.display().to_string();
    let refusal = format!("cannot write {name}: {cause}; no file was changed: {advice}");
    Error::new(make::ErrorKind::Output, refusal)
        .in_file(&name)
        .about("output")
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."))
}

/// Where a write to `path` belongs, even if nothing is there yet.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match path.read_link() {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// The permissions of the file at `path`, if there is one and it may be replaced.
fn replaced(path: &Path) -> io::Result<Option<fs::Permissions>> {
    match path.metadata() {
        Ok(old) if !old.is_file() => Err(io::Error::other("a folder or device has that name")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        old => Ok(old.ok().map(|old| old.permissions())),
    }
}

/// Locks the folders until the result is dropped, so that two runs cannot mix their files. A disk
/// that has no locks is written to all the same.
fn wait_for_other_runs<'a>(folders: impl Iterator<Item = &'a PathBuf>) -> Vec<File> {
    let locks = if cfg!(unix) {
        // Each once and in one order, or runs could wait for ever.
        let folders = BTreeSet::from_iter(folders.flat_map(|folder| folder.canonicalize()));
        folders.iter().flat_map(File::open).collect()
    } else {
        Vec::from_iter(File::create(std::env::temp_dir().join("boardpress.lock")))
    };
    for lock in &locks {
        let _ = lock.lock();
    }
    locks
}

fn land(file: &Staged, renamed: &mut Vec<(PathBuf, PathBuf)>) -> io::Result<()> {
    let mut rename = |from: &Path, to: &Path| {
        fs::rename(from, to).map(|()| renamed.push((from.into(), to.into())))
    };
    if let Some(permissions) = replaced(&file.target)? {
        // A private file stays private. Some disks keep no permissions, and that is no fault.
        let _ = fs::set_permissions(&file.hidden, permissions);
        rename(&file.target, &file.hidden.with_extension("old"))?;
    }
    rename(&file.hidden, &file.target)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_land_brings_back_those_already_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let (sheets, pack) = (folder.path().join("a.pdf"), folder.path().join("a.json"));
        fs::write(&sheets, "earlier sheets").unwrap();
        let mut staging = Staging::default();
        staging.add(&sheets, b"new sheets").unwrap();
        staging.add(&pack, b"new pack").unwrap();
        fs::create_dir(&pack).unwrap();
        assert!(staging.commit().unwrap_err().problem().contains("a.json"));
        assert_eq!(fs::read_to_string(&sheets).unwrap(), "earlier sheets");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }

    #[test]
    fn a_run_that_is_given_up_leaves_no_new_folder() {
        let folder = tempfile::tempdir().unwrap();
        Staging::default()
            .add(&folder.path().join("new/deep/a.pdf"), b"sheets")
            .unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }

    #[test]
    fn two_files_cannot_share_a_name_under_any_spelling() {
        let folder = tempfile::tempdir().unwrap();
        let mut staging = Staging::default();
        staging.add(&folder.path().join("a.pdf"), b"one").unwrap();
        staging
            .add(&folder.path().join("sub/../a.pdf"), b"two")
            .unwrap();
        assert!(staging.commit().is_err());
        assert!(!folder.path().join("a.pdf").exists());
    }

    #[test]
    fn two_runs_at_once_never_mix_their_files() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_owned();
        let first_run = wait_for_other_runs([path.clone()].iter());
        let mut second_run = Staging::default();
        second_run.add(&path.join("a.pdf"), b"second").unwrap();
        second_run.add(&path.join("a-key.pdf"), b"second").unwrap();
        fs::write(path.join("a.pdf"), "first").unwrap();
        let waiting = std::thread::spawn(|| second_run.commit());
        std::thread::sleep(std::time::Duration::from_millis(100));
        fs::write(path.join("a-key.pdf"), "first").unwrap();
        drop(first_run);
        waiting.join().unwrap().unwrap();
        for file in ["a.pdf", "a-key.pdf"] {
            assert_eq!(fs::read_to_string(path.join(file)).unwrap(), "second");
        }
    }
}
