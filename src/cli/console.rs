//! Results go to standard output; notes, progress and errors go to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use miette::{IntoDiagnostic, WrapErr};

/// The terminal, or whatever stands in for it.
pub struct Console {
    quiet: bool,
}

/// Whoever was reading our results has stopped, which ends the run without an error.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[error("standard output was closed")]
pub struct ClosedPipe;

impl Console {
    pub fn new(quiet: bool) -> Self {
        Self { quiet }
    }

    /// Writes a result and ends the line.
    pub fn print(&self, result: impl Display) -> miette::Result<()> {
        match io::stdout().write_all(format!("{result}\n").as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(ClosedPipe.into()),
            written => written
                .into_diagnostic()
                .wrap_err("cannot write to standard output"),
        }
    }

    /// Tells the user something that is not a result, unless they asked for quiet.
    pub fn note(&self, note: impl Display) {
        if !self.quiet {
            self.warn(note);
        }
    }

    /// Tells the user something that they must not miss, even if they asked for quiet.
    pub fn warn(&self, warning: impl Display) {
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{warning}");
    }

    pub fn error(&self, report: &miette::Report) {
        self.warn(format!("{report:?}").trim_end());
    }

    /// A bar of `steps` steps, drawn only on a terminal and wiped when it is dropped.
    pub fn progress(&self, doing: &str, steps: usize) -> ProgressBar {
        if self.quiet {
            return ProgressBar::hidden();
        }
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}, {eta} left");
        ProgressBar::new(steps as u64)
            .with_style(style.expect("the template is well formed"))
            .with_message(doing.to_owned())
            .with_finish(ProgressFinish::AndClear)
    }
}
