//! `handout`: sheets for a class.

mod cards;
mod certificates;
mod class;
mod lesson;
mod rules;
mod stations;
mod tournament;

use clap::Subcommand;

use crate::make::output::{Printable, Printing};

#[derive(Debug, Subcommand)]
pub enum Handout {
    /// A game's rules on one sheet
    Rules(Printing<rules::Args>),

    /// Each game's rules on a two-sided card
    Cards(Printing<cards::Args>),

    /// A named sheet of different puzzles for each pupil, with a marking key, for a day or a term
    Class(Printing<class::Args>),

    /// An hour's investigation: sheets for pupils, and teacher notes with every answer
    Lesson(Printing<lesson::Args>),

    /// A folded table card for each game, and a plan that takes groups round them
    Stations(Printing<stations::Args>),

    /// A round robin or a knockout, with standings and result slips
    Tournament(Printing<tournament::Args>),

    /// A certificate for each pupil, or for named winners
    Certificates(Printing<certificates::Args>),
}

impl Handout {
    pub fn printable(&self) -> &dyn Printable {
        match self {
            Self::Rules(command) => command,
            Self::Cards(command) => command,
            Self::Class(command) => command,
            Self::Lesson(command) => command,
            Self::Stations(command) => command,
            Self::Tournament(command) => command,
            Self::Certificates(command) => command,
        }
    }
}
