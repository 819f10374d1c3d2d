//! `handout`: sheets for a class.

mod class;
mod lesson;
mod pupils;
mod rules;
mod tournament;

use clap::Subcommand;

use super::context::Context;
use super::output::{Destination, Printing};
use super::printout::Printout;

#[derive(Debug, Subcommand)]
pub enum Handout {
    /// A game's rules on one sheet
    Rules(Printing<rules::Args>),

    /// A named sheet of different puzzles for each pupil, with a marking key
    Class(Printing<class::Args>),

    /// An hour's investigation: sheets for pupils, and teacher notes with every answer
    Lesson(Printing<lesson::Args>),

    /// A round robin or a knockout, with standings and result slips
    Tournament(Printing<tournament::Args>),
}

impl Handout {
    pub fn prepare(&self, context: &Context) -> miette::Result<(Printout, Destination)> {
        match self {
            Self::Rules(command) => command.prepare(context),
            Self::Class(command) => command.prepare(context),
            Self::Lesson(command) => command.prepare(context),
            Self::Tournament(command) => command.prepare(context),
        }
    }
}
