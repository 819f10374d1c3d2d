//! The commands that make pages. A job file can run any command listed here.

use clap::Subcommand;

use super::context::Context;
use super::handout::Handout;
use super::manual;
use super::output::{Destination, Printing};
use super::printout::Printout;
use super::{board, diagram};
use super::{print, puzzles};

/// Each is listed as `Name(Printing<name::Args>)`, which gives it `--output`.
#[derive(Debug, Subcommand)]
pub enum Printer {
    /// Make a pack of proved puzzles with its answer key, or a whole puzzle book
    Puzzles(Printing<puzzles::Args>),
    /// Prove a saved pack and print it again, with any page options
    Print(Printing<print::Args>),

    /// Print a game's board: on one sheet, or at true size for your own pieces
    Board(Printing<board::Args>),
    /// Draw a position, with arrows for moves if you like
    Diagram(Printing<diagram::Args>),
    /// Print an illustrated book of rules, to staple or to fold
    Manual(Printing<manual::Args>),

    /// Print sheets for a class: rules, lessons, personal puzzles and tournaments
    #[command(subcommand)]
    Handout(Handout),
}

impl Printer {
    /// What the command makes and where it goes, with nothing written yet.
    pub fn prepare(&self, context: &Context) -> miette::Result<(Printout, Destination)> {
        match self {
            Self::Puzzles(puzzles) => puzzles.prepare(context),
            Self::Print(print) => print.prepare(context),

            Self::Board(board) => board.prepare(context),
            Self::Diagram(diagram) => diagram.prepare(context),
            Self::Manual(command) => command.prepare(context),
            Self::Handout(handout) => handout.prepare(context),
        }
    }
}
