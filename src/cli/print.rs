//! `print`.

use std::path::PathBuf;

use clap::ValueHint;

use super::context::Context;
use super::failure::layout_failure;
use super::output::Print;
use super::packs;
use super::printout::{Format, Printout};
use super::reprint::reprint;
use crate::documents::pack::{Edition, PackOptions};
use crate::press::PageOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress print week1.json --large-print -o week1-large.pdf
  boardpress print week1.json --per-page 9 --compact-key --paper letter")]
pub struct Args {
    /// The pack file that `boardpress puzzles` or `handout class` wrote
    #[arg(value_name = "PACK.json", value_hint = ValueHint::FilePath)]
    pack: PathBuf,

    /// From a class set, print only this pupil's sheet, by name or number; repeat for several
    #[arg(long = "pupil", value_name = "NAME")]
    pupils: Vec<String>,

    #[command(flatten)]
    layout: PackOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, context: &Context) -> miette::Result<Printout> {
        let mut pack = packs::read_proved(&self.pack, context)?;
        pack.author = self.layout.author.clone().or(pack.author);
        let title = self.page.title.clone().or_else(|| pack.title.clone());
        let press = context.press(&PageOptions {
            title,
            ..self.page.clone()
        })?;
        let edition = if pack.sheets.is_empty() && self.pupils.is_empty() {
            Edition::new(&press, &pack, &self.layout).map_err(layout_failure)?
        } else {
            reprint(&press, &pack, &self.pupils, &self.layout)?
        };
        Ok(packs::printout(&pack, Some(edition)))
    }
}
