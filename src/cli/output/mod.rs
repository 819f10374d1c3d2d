//! Names a run's files and writes them, all or nothing.

mod destination;
mod staging;
#[cfg(test)]
mod tests;
mod writer;

use std::fmt::Debug;

pub use self::destination::Destination;
pub use self::staging::Staging;
pub use self::writer::write;
use super::context::{Context, Usage};
use super::printout::{Format, Printout};

/// The arguments of a command that makes pages.
pub trait Print: clap::Args + Debug {
    /// Whether the command makes a pack, so that `-o NAME.json` means something.
    const MAKES_PACK: bool = false;

    /// Makes the pages. Few commands need to know the `format` that they will be written in.
    fn print(&self, format: Format, context: &Context) -> miette::Result<Printout>;
}

// A doc comment here would become the help text of every printing command.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Printing<P: Print> {
    #[command(flatten)]
    pub arguments: P,

    /// The file to write: .pdf, .svg or .png [default: a new PDF in output/]
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    #[arg(help_heading = None, value_parser = Destination::parser())]
    pub output: Option<Destination>,
}

impl<P: Print> Printing<P> {
    /// What the command makes and where it goes, with nothing written yet.
    pub fn prepare(&self, context: &Context) -> miette::Result<(Printout, Destination)> {
        let destination = self.output.clone().unwrap_or_default();
        if destination.format() == Format::Json && !P::MAKES_PACK {
            return Err(Usage::report(
                "this command makes no pack file; end the name in .pdf, .svg or .png",
            ));
        }
        Ok((
            self.arguments.print(destination.format(), context)?,
            destination,
        ))
    }
}
