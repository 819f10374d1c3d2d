//! Reads users' files, and remembers them so that no output can take the place of one.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The files that this run has read.
#[derive(Default)]
pub struct Inputs {
    read: Mutex<Vec<PathBuf>>,
    /// Files that this run has made but not yet written.
    expected: Mutex<HashMap<PathBuf, Vec<u8>>>,
}

/// Why a file could not be read.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum InputError {
    #[error("cannot read {name}")]
    #[diagnostic(help("check that the name is right and that it is a file you may read"))]
    Unreadable { name: String, source: io::Error },
    #[error("{name} is larger than the limit of {megabytes} MB")]
    #[diagnostic(help("check that it is the right file, or split it"))]
    TooLarge { name: String, megabytes: u64 },
    #[error("{name} is not UTF-8 or UTF-16 text, from line {line} on")]
    #[diagnostic(help("check that it is the right file, and save it as UTF-8"))]
    NotText { name: String, line: usize },
}

impl Inputs {
    /// A file of at most so many megabytes; `-` is standard input.
    pub fn bytes(&self, path: &Path, megabytes: u64) -> Result<Vec<u8>, InputError> {
        let limit = megabytes * 1_000_000;
        let mut bytes = Vec::new();
        let mut read = |from: &mut dyn Read| from.take(limit + 1).read_to_end(&mut bytes);
        let outcome = if is_stdin(path) {
            read(&mut io::stdin())
        } else if let Some(made) = self
            .expected
            .lock()
            .expect("no holder panics")
            .get(&whole(path))
        {
            read(&mut made.as_slice())
        } else {
            self.paths().extend(path.canonicalize());
            File::open(path).and_then(|mut file| read(&mut file))
        };
        match outcome {
            Err(source) => Err(InputError::Unreadable {
                name: name(path),
                source,
            }),
            Ok(length) if length as u64 > limit => Err(InputError::TooLarge {
                name: name(path),
                megabytes,
            }),
            Ok(_) => Ok(bytes),
        }
    }

    /// A UTF-8 or UTF-16 file as text, without a byte-order mark and with `\n` for each line end.
    pub fn text(&self, path: &Path, megabytes: u64) -> Result<String, InputError> {
        let bytes = self.bytes(path, megabytes)?;
        decode(&bytes).map_err(|line| InputError::NotText {
            name: name(path),
            line,
        })
    }

    /// Lets the rest of a job read a file that is only written once all of the job has succeeded.
    pub fn expect(&self, path: &Path, contents: Vec<u8>) {
        self.expected
            .lock()
            .expect("no holder panics")
            .insert(whole(path), contents);
    }

    /// Whether this run has read the file at `path`, under any name.
    pub fn contains(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|path| self.paths().contains(&path))
    }

    fn paths(&self) -> std::sync::MutexGuard<'_, Vec<PathBuf>> {
        self.read.lock().expect("no holder panics")
    }
}

fn whole(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call an input in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

/// The text, or the number of the first line that is not text.
fn decode(bytes: &[u8]) -> Result<String, usize> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(fault) => Err(text[..fault].matches('\n').count() + 1),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_of_a_file_reads_alike() {
        for line_end in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{feff}"] {
                let text = format!("{mark}Zoë{line_end}3,4,5{line_end}");
                let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [little, big, text.into_bytes()] {
                    assert_eq!(decode(&bytes).as_deref(), Ok("Zoë\n3,4,5\n"));
                }
            }
        }
    }

    #[test]
    fn bytes_that_are_not_text_are_refused_with_their_line() {
        assert_eq!(decode(b"one\r\ntwo\r\nZo\xeb"), Err(3));
        assert_eq!(decode(b"PK\x03\x04\x00\x00"), Err(1));
    }

    #[test]
    fn a_file_may_reach_its_limit_but_not_pass_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("long.txt");
        let inputs = Inputs::default();
        std::fs::write(&path, vec![b'a'; 1_000_000]).unwrap();
        assert_eq!(inputs.text(&path, 1).unwrap().len(), 1_000_000);
        std::fs::write(&path, vec![b'a'; 1_000_001]).unwrap();
        assert!(matches!(
            inputs.text(&path, 1),
            Err(InputError::TooLarge { .. })
        ));
    }
}
