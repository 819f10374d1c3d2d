//! Reads users' files, each up to its limit.

use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use super::Result;
use super::error::Error;
use super::host::Host;
use crate::decode;

/// A file of at most so many megabytes.
pub fn bytes(host: &dyn Host, path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    let (limit, name) = (megabytes * 1_000_000, name(path));
    let mut bytes = Vec::new();
    let read = (host.open(path)).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    let refusal = match read {
        Err(cause) => return Err(unreadable(path, &cause)),
        Ok(length) if length as u64 > limit => format!(
            "{name} is larger than the limit of {megabytes} MB; check that it is the right file, or split it"
        ),
        Ok(_) => return Ok(bytes),
    };
    Err(Error::input(refusal).in_file(&name))
}

pub fn unreadable(path: &Path, cause: &io::Error) -> Error {
    let name = name(path);
    let way_out = "check that the name is right and that it is a file you may read";
    Error::input(format!("cannot read {name}: {cause}; {way_out}")).in_file(&name)
}

/// A UTF-8 or UTF-16 file as text, without a byte-order mark and with `\n` for each line end.
pub fn text(host: &dyn Host, path: &Path, megabytes: u64) -> Result<String> {
    decode::unicode(&bytes(host, path, megabytes)?).map_err(|line| {
        let name = name(path);
        let refusal = format!(
            "{name} is not UTF-8 or UTF-16 text, from line {line} on; \
             check that it is the right file, and save it as UTF-8"
        );
        Error::input(refusal).in_file(&name).on_line(line)
    })
}

/// One spelling of a path, so that `./a.json` and `old/../a.json` are known for `a.json`.
pub fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            _ => tidy.push(part),
        }
    }
    tidy
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::Memory;

    #[test]
    fn a_file_may_reach_its_limit_but_not_pass_it() {
        let (mut host, path) = (Memory::new(), Path::new("long.txt"));
        host.insert(path, vec![b'a'; 1_000_000]);
        assert_eq!(text(&host, path, 1).unwrap().len(), 1_000_000);
        host.insert(path, vec![b'a'; 1_000_001]);
        assert!(
            text(&host, path, 1)
                .unwrap_err()
                .problem()
                .contains("limit of 1 MB")
        );
    }
}
