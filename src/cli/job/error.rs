//! Faults in a job file, each with its line.

use crate::rules::{excerpt, suggestion};

/// What is wrong, and on which line of the file.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub problem: String,
    pub help: Option<String>,
}

impl Fault {
    pub fn new(line: usize, problem: impl Into<String>) -> Self {
        Self {
            line,
            problem: problem.into(),
            help: None,
        }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    /// `owner` lacks the `kind` of thing that was `typed`. Suggests a near miss, or lists them all.
    pub fn unknown(line: usize, owner: &str, kind: &str, typed: &str, known: &[&str]) -> Self {
        let help = match suggestion(typed, known.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("choose from {}", known.join(", ")),
        };
        Self::new(line, format!("{owner} has no {kind} `{}`", excerpt(typed))).help(help)
    }

    pub fn in_file(self, name: &str) -> miette::Report {
        let mut report = miette::diagnostic!("{name}, line {}: {}", self.line, self.problem);
        report.help = self.help;
        report.into()
    }
}
