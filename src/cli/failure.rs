//! Tells bad usage from a failure, which decides the exit code.

use crate::press::DocumentError;

/// A mistake in the arguments that clap could not see. The program exits with 2 rather than 1.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[error("{0}")]
pub struct Usage(String);

impl Usage {
    /// For use with `map_err`, or with a message of its own.
    pub fn report(problem: impl std::fmt::Display) -> miette::Report {
        Self(problem.to_string()).into()
    }
}

/// Options that no page could meet are bad usage, whichever command was given them.
pub fn layout_failure(error: DocumentError) -> miette::Report {
    match error {
        DocumentError::Option { .. } | DocumentError::Tournament(_) => Usage::report(error),
        _ => miette::Report::from_err(error),
    }
}
