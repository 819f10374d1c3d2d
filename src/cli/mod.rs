//! The command line: a front end to `make`, and the only code that prints or touches files.

mod computer;
mod console;
mod delivery;
mod fonts;
mod region;
mod signals;
mod staging;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand, value_parser};
use clap_complete::Shell;

use self::computer::Computer;
use self::console::Console;
use self::delivery::Delivery;
use crate::make::{self, Error, ErrorKind, Request, Result};

/// Prints board games: true-size boards, illustrated rules, proved puzzles and classroom handouts.
#[derive(Debug, Parser)]
#[command(name = "boardpress", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    action: Subcommands,

    /// Use at most N processor cores; the result is the same for any N [default: all]
    #[arg(long, global = true, value_name = "N", help_heading = "General")]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,

    /// Show no progress, notes or printing advice
    #[arg(long, short, global = true, help_heading = "General")]
    quiet: bool,
}

#[derive(Debug, Subcommand)]
enum Subcommands {
    #[command(flatten)]
    Make(make::Command),

    /// Write a script that completes commands, options and games in your shell
    #[command(after_help = "Example:\n  boardpress completions bash >> ~/.bash_completion")]
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let console = Console::new(arguments.quiet);
    match run(arguments, &console) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console.error(&error);
            ExitCode::from(error.kind().exit_code())
        }
    }
}

fn run(arguments: Arguments, console: &Console) -> Result<()> {
    if let Some(threads) = arguments.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        (pool.build_global()).map_err(|cause| Error::new(ErrorKind::Internal, cause))?;
    }
    match arguments.action {
        Subcommands::Make(command) => {
            let computer = Computer::new(console);
            let mut delivery = Delivery::new(&computer, console);
            Request(command).make_into(&computer, &mut delivery)?;
            delivery.finish()
        }
        Subcommands::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "boardpress", &mut script);
            console.print(String::from_utf8_lossy(&script).trim_end())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_options_clash() {
        Arguments::command().debug_assert();
    }
}
