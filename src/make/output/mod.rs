//! What the commands that make pages share: `--output`, and the way from pages to named files.

mod destination;
mod exporter;
mod printout;
#[cfg(feature = "cli")]
mod signature;

use std::fmt::Debug;
use std::num::NonZeroUsize;
use std::path::Path;

pub use self::destination::{Destination, FileSet};
pub use self::exporter::export;
pub use self::printout::{Format, Part, Printout};
#[cfg(feature = "cli")]
pub use self::signature::is_ours;
use super::Result;
use super::error::Error;
use super::run::Run;

/// The arguments of a command that makes pages.
pub trait Print: clap::Args + Debug {
    /// Whether the command makes a pack, so that `-o NAME.json` means something.
    fn makes_pack(&self) -> bool {
        false
    }

    /// The folder that the command fills, unless `--output` names its files.
    fn folder(&self) -> Option<&Path> {
        None
    }

    /// Makes the pages. Few commands need to know the `format` that they will be written in.
    fn print(&self, format: Format, run: &mut Run) -> Result<Printout>;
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

/// Any command that makes pages, with its `--output`.
pub trait Printable {
    fn makes_pack(&self) -> bool;

    fn destination(&self) -> Destination;

    /// What the command makes, with nothing exported yet.
    fn lay_out(&self, run: &mut Run) -> Result<Printout>;

    /// Lays out the pages that will go to `destination`, unless their pack file cannot go there.
    fn lay_out_for(&self, destination: &Destination, run: &mut Run) -> Result<Printout> {
        let is_derived = self.makes_pack() && destination.format() != Format::Json;
        if let Some(pack) = destination.pack_path().filter(|_| is_derived) {
            run.sink.foresee(&pack)?;
        }
        self.lay_out(run)
    }
}

impl<P: Print> Printable for Printing<P> {
    fn makes_pack(&self) -> bool {
        self.arguments.makes_pack()
    }

    fn destination(&self) -> Destination {
        let folder = self.arguments.folder().map(Destination::folder);
        let mut destination = self.output.clone().or(folder).unwrap_or_default();
        destination.dpi = self.dpi;
        destination
    }

    fn lay_out(&self, run: &mut Run) -> Result<Printout> {
        let destination = self.destination();
        destination.check(self.makes_pack())?;
        let mut printout = self.arguments.print(destination.format(), run)?;
        printout.presses = run.take_presses();
        if let Some(page) = self.only_page {
            printout
                .keep_only(page)
                .map_err(|cause| Error::usage("page", cause))?;
        }
        Ok(printout)
    }
}
