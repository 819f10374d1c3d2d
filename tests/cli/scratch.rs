//! An empty folder in which to run the program, and what came of running it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

/// A file under `tests/fixtures`.
pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The program, set to run here in a locale that uses A4.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_boardpress"));
        command.current_dir(self.0.path()).env_remove("PAPERSIZE");
        command.env("LC_ALL", "en_GB.UTF-8").env("NO_COLOR", "1");
        command
    }

    /// Runs the program with arguments that are separated by spaces.
    pub fn run(&self, arguments: &str) -> Outcome {
        self.run_with(arguments, &[])
    }

    /// Runs it with `more` arguments after those, each passed whole.
    pub fn run_with(&self, arguments: &str, more: &[&str]) -> Outcome {
        self.command()
            .args(arguments.split_whitespace())
            .args(more)
            .output()
            .unwrap()
            .into()
    }

    /// Runs it with `input` on standard input.
    pub fn pipe(&self, input: impl Into<Vec<u8>>, arguments: &str) -> Outcome {
        let mut command = assert_cmd::Command::from_std(self.command());
        command
            .args(arguments.split_whitespace())
            .write_stdin(input)
            .output()
            .unwrap()
            .into()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn read_text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The names in a folder (`.` for the scratch folder itself), hidden ones too, in order.
    #[track_caller]
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// The words on each page of a PDF, with single spaces between them. Words inside reused
    /// drawings, such as a board's coordinates, are left out.
    #[track_caller]
    pub fn pdf_pages(&self, name: &str) -> Vec<String> {
        let pdf = lopdf::Document::load_mem(&self.read(name)).unwrap();
        let words = |page| {
            pdf.extract_text(&[page])
                .unwrap()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        pdf.get_pages().into_keys().map(words).collect()
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Outcome {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self
    }

    /// Asserts the exit code, and that the message holds each of the `expected` phrases.
    #[track_caller]
    pub fn fails(self, code: i32, expected: &[&str]) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        for phrase in expected {
            assert!(
                self.stderr.contains(phrase),
                "no {phrase:?} in:\n{}",
                self.stderr
            );
        }
        self
    }
}
