//! The commands. Each has a file of its own, whose struct declares its options once for every
//! front end, and a line here.

mod board;
mod diagram;
pub mod games;
mod handout;
mod import;
pub mod licenses;
mod manual;
mod moves;
mod print;
mod puzzles;
mod set;
mod solve;
mod templates;
mod verify;

use clap::Subcommand;

use self::handout::Handout;
use super::output::{self, Printable, Printing};
use super::run::Run;
use super::{Result, job};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print a ready-made set: puzzle packs with keys, the manual, a board and a lesson
    Kit(job::Kit),

    #[command(flatten)]
    Print(Box<PageCommand>),

    /// List the games, with their variants, sizes and puzzles
    Games(games::Args),

    /// List the legal moves in a position, or count them to a depth
    Moves(moves::Args),

    /// Find the best play in a position, and draw it if you like
    Solve(Box<solve::Args>),

    /// Prove every claim in a pack file again
    Verify(verify::Args),

    /// Make all the documents that a job file lists, or bind several into one PDF
    Build(job::Build),

    /// Write out the built-in templates, to reword or translate for --templates
    Templates(templates::Args),

    /// Show the licences of the program, its fonts and its crates
    #[command(alias = "licences", after_help = "Example:\n  boardpress licenses")]
    Licenses,
}

// The commands that make pages, which are those that a job file can run.
#[derive(Debug, Subcommand)]
pub enum PageCommand {
    /// Make a pack of proved puzzles with its answer key, or a whole puzzle book
    Puzzles(Printing<puzzles::Args>),
    /// Make a pack from your own positions: FEN, EPD, PGN, PDN or Lichess's puzzles
    Import(Printing<import::Args>),
    /// Prove a saved pack and print it again; or merge packs, and pick and order their puzzles
    Print(Printing<print::Args>),

    /// Print a game's board: on one sheet, or at true size for your own pieces
    Board(Printing<board::Args>),
    /// Draw a position, with arrows for moves if you like
    Diagram(Printing<diagram::Args>),
    /// Print an illustrated book of rules, to staple or to fold
    Manual(Printing<manual::Args>),
    /// Make a whole present: board, pieces, manual, cards and a box to hold them
    Set(Printing<set::Args>),

    /// Print sheets for a class: rules, lessons, personal puzzles and tournaments
    #[command(subcommand)]
    Handout(Handout),
}

impl Command {
    pub(super) fn run(&self, run: &mut Run) -> Result<()> {
        match self {
            Self::Print(printer) => {
                let destination = printer.printable().destination();
                let printout = printer.printable().lay_out_for(&destination, run)?;
                output::export(printout, &destination, run)
            }
            Self::Kit(command) => command.run(run),
            Self::Games(command) => command.run(run),
            Self::Moves(command) => command.run(run),
            Self::Solve(command) => command.run(run),
            Self::Verify(command) => command.run(run),
            Self::Build(command) => command.run(run),
            Self::Templates(command) => command.run(run),
            Self::Licenses => run.sink.text(licenses::TEXT.trim_end().to_owned()),
        }
    }
}

impl PageCommand {
    pub fn printable(&self) -> &dyn Printable {
        match self {
            Self::Puzzles(command) => command,
            Self::Import(command) => command,
            Self::Print(command) => command,
            Self::Board(command) => command,
            Self::Diagram(command) => command,
            Self::Manual(command) => command,
            Self::Set(command) => command,
            Self::Handout(handout) => handout.printable(),
        }
    }
}
