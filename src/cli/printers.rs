//! The commands that make pages. A job file can run any command listed here.

use clap::Subcommand;

use super::context::Context;
use super::handout::Handout;
use super::output::Destination;
use super::printout::Printout;

/// Each is listed as `Name(Printing<name::Args>)`, which gives it `--output`.
#[derive(Debug, Subcommand)]
pub enum Printer {
    /// Print sheets for a class: rules, lessons, personal puzzles and tournaments
    #[command(subcommand)]
    Handout(Handout),
}

impl Printer {
    /// What the command makes and where it goes, with nothing written yet.
    pub fn prepare(&self, context: &Context) -> miette::Result<(Printout, Destination)> {
        match self {
            Self::Handout(handout) => handout.prepare(context),
        }
    }
}
