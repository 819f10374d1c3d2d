//! Names a run's files and writes them, all or nothing.

mod destination;
mod staging;
#[cfg(test)]
mod tests;
mod writer;

use std::fmt::Debug;
use std::num::NonZeroUsize;

pub use self::destination::Destination;
pub use self::staging::Staging;
pub use self::writer::write;
use super::context::Context;
use super::failure::Usage;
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

    /// Write only this page, counted from 1, and no separate key
    #[arg(long = "page", value_name = "N", help_heading = None)]
    pub only_page: Option<NonZeroUsize>,

    /// The dots to the inch of a .png
    #[arg(long, value_name = "N", help_heading = None, default_value_t = Destination::USUAL_DPI)]
    #[arg(value_parser = clap::value_parser!(u16).range(20..=1200))]
    pub dpi: u16,
}

impl<P: Print> Printing<P> {
    /// What the command makes and where it goes, with nothing written yet.
    pub fn prepare(&self, context: &Context) -> miette::Result<(Printout, Destination)> {
        let mut destination = self.output.clone().unwrap_or_default();
        destination.dpi = self.dpi;
        if destination.format() == Format::Json && !P::MAKES_PACK {
            return Err(Usage::report(
                "this command makes no pack file; end the name in .pdf, .svg or .png",
            ));
        }
        let mut printout = self.arguments.print(destination.format(), context)?;
        if let Some(page) = self.only_page {
            printout.keep_only(page).map_err(Usage::report)?;
        }
        Ok((printout, destination))
    }
}
