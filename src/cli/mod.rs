//! The command line: the only code that prints messages or touches files.
//!
//! Each command has a file of its own and a line in [`command::Command`], or in
//! [`printers::Printer`] if it makes pages.

mod board;
mod command;
mod completions;
mod console;
mod context;
mod diagram;
mod failure;
mod games;
mod handout;
mod inputs;
mod job;
mod manual;
mod moves;
mod output;
mod packs;
mod press;
mod print;
mod printers;
mod printout;
mod puzzles;
mod reprint;
mod search;
mod solve;
mod templates;
mod verify;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::Parser;
use miette::{IntoDiagnostic, MietteHandlerOpts};

use self::command::Cli;
use self::console::{ClosedPipe, Console};
use self::context::Context;
use self::failure::Usage;

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    // Wrapping would split paths and positions in a log, where nobody can widen the window.
    let wrap = std::io::stderr().is_terminal();
    let _ = miette::set_hook(Box::new(move |_| {
        Box::new(
            MietteHandlerOpts::new()
                .wrap_lines(wrap)
                .break_words(false)
                .build(),
        )
    }));

    let cli = Cli::parse();
    let context = Context::new(Console::new(cli.quiet));
    match run(cli, &context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) if report.is::<ClosedPipe>() => ExitCode::SUCCESS,
        Err(report) => {
            context.console.error(&report);
            ExitCode::from(if report.is::<Usage>() { 2 } else { 1 })
        }
    }
}

fn run(cli: Cli, context: &Context) -> miette::Result<()> {
    if let Some(threads) = cli.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        pool.build_global().into_diagnostic()?;
    }
    cli.command.run(context)
}
