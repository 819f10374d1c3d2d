//! The commands, and the options that all of them take.

use clap::{CommandFactory, Parser, Subcommand, value_parser};
use clap_complete::Shell;

use super::completions;
use super::context::Context;
use super::job;
use super::output;
use super::printers::Printer;
use super::templates;
use super::{games, moves};
use super::{solve, verify};

/// Prints board games: true-size boards, illustrated rules, proved puzzles and classroom handouts.
#[derive(Debug, Parser)]
#[command(name = "boardpress", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,

    /// Use at most N processor cores; the result is the same for any N [default: all]
    #[arg(long, global = true, value_name = "N", help_heading = "General")]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,

    /// Show no progress, notes or printing advice
    #[arg(long, short, global = true, help_heading = "General")]
    pub quiet: bool,
}

/// The commands that make pages are listed in [`Printer`], where job files can find them.
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print a ready-made set: puzzle packs with keys, the manual, a board and a lesson
    Kit(job::Kit),

    #[command(flatten)]
    Print(Box<Printer>),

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

    /// Write a script that completes commands, options and games in your shell
    #[command(after_help = "Example:\n  boardpress completions bash >> ~/.bash_completion")]
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> miette::Result<()> {
        match self {
            Self::Kit(kit) => kit.run(context),
            Self::Build(build) => build.run(context),
            Self::Print(printer) => output::write(&[printer.prepare(context)?], context),
            Self::Games(games) => games.run(context),
            Self::Moves(moves) => moves.run(context),
            Self::Solve(solve) => solve.run(context),
            Self::Verify(verify) => verify.run(context),
            Self::Templates(templates) => templates.run(context),
            Self::Completions { shell } => completions::print(shell, Cli::command(), context),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_options_clash() {
        Cli::command().debug_assert();
    }
}
