//! `print`.

use std::path::PathBuf;

use clap::ValueHint;

use crate::documents::pack::PackOptions;
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::{Result, packs, reprint};
use crate::press::PageOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress print week1.json --large-print -o week1-large.pdf
  boardpress print week1.json --per-page 9 --key-style list --paper letter")]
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
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        let pack = packs::read(&self.pack, run).map_err(|error| error.about("pack"))?;
        let press = run.press(&PageOptions {
            title: self.page.title.clone().or_else(|| pack.title.clone()),
            ..self.page.clone()
        })?;
        let mut pack = packs::prove(&pack, &self.pack, run)?;
        pack.author = self.layout.paperback.author.clone().or(pack.author);
        let edition = reprint::edition(&press, &pack, &self.pupils, &self.layout)?;
        Ok(packs::printout(&pack, Some(edition)))
    }
}
