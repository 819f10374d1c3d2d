//! Results go to standard output; notes, progress and errors go to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::make::{Error, ErrorKind, Result, Stage};

/// The terminal, or whatever stands in for it.
pub struct Console {
    quiet: bool,
    /// Drawn only on a terminal, and wiped when it is dropped.
    bar: Mutex<Option<ProgressBar>>,
}

impl Console {
    pub fn new(quiet: bool) -> Self {
        Self {
            quiet,
            bar: Mutex::default(),
        }
    }

    /// Writes a result and ends the line. That its reader has stopped is no error.
    pub fn print(&self, result: impl Display) -> Result<()> {
        self.show(None);
        match io::stdout().write_all(format!("{result}\n").as_bytes()) {
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                let refusal = format!("cannot write to standard output: {cause}");
                Err(Error::new(ErrorKind::Output, refusal))
            }
            _ => Ok(()),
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
        self.show(None);
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{warning}");
    }

    pub fn error(&self, error: &Error) {
        self.warn(format!("error: {}", error.problem()));
        if let Some(way_out) = error.way_out() {
            self.warn(format!(" help: {way_out}"));
        }
    }

    pub fn progress(&self, stage: Stage, done: usize, total: usize) {
        if done == total || self.quiet {
            self.show(None);
        } else if done == 0 {
            let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}, {eta} left");
            let bar = ProgressBar::new(total as u64)
                .with_style(style.expect("the template is well formed"))
                .with_finish(ProgressFinish::AndClear)
                .with_message(match stage {
                    Stage::Finding => "Finding puzzles",
                    Stage::Proving => "Proving answers",
                    Stage::Writing => "Writing pages",
                });
            self.show(Some(bar));
        } else if let Some(bar) = &*self.bar.lock().expect("no holder panics") {
            bar.inc(1);
        }
    }

    fn show(&self, bar: Option<ProgressBar>) {
        *self.bar.lock().expect("no holder panics") = bar;
    }
}
