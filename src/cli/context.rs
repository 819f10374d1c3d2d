//! What every command is given.

use super::console::Console;
use super::inputs::Inputs;

/// A command's way to the terminal and to the user's files.
pub struct Context {
    pub console: Console,
    pub inputs: Inputs,
}

impl Context {
    pub fn new(console: Console) -> Self {
        Self {
            console,
            inputs: Inputs::default(),
        }
    }
}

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
