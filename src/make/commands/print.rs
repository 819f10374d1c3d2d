//! `print`.

use std::path::PathBuf;

use clap::ValueHint;

use crate::documents::pack::{Edition, PackOptions};
use crate::make::choice::{self, ChoiceOptions};
use crate::make::output::{Format, Print, Printout};
use crate::make::reprint::ReprintOptions;
use crate::make::run::Run;
use crate::make::{Error, Result, packs};
use crate::press::PageOptions;
use crate::puzzles::{MOST_PUZZLES, Pack, Wanted};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress print week1.json --large-print -o week1-large.pdf
  boardpress print week1.json --per-page 9 --key-style list --paper letter
  boardpress print week1.json --pick 1-6,9 --order level -o best.pdf")]
pub struct Args {
    /// The pack file that `boardpress puzzles`, `import` or `handout class` wrote, or several to merge
    #[arg(id = "pack", required = true, value_name = "PACK.json", value_hint = ValueHint::FilePath)]
    packs: Vec<PathBuf>,

    #[command(flatten)]
    class: ReprintOptions,
    #[command(flatten)]
    choice: ChoiceOptions,
    #[command(flatten)]
    layout: PackOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn makes_pack(&self) -> bool {
        self.packs.len() > 1 || self.choice.changes_anything()
    }

    fn print(&self, format: Format, run: &mut Run) -> Result<Printout> {
        let layout = packs::layout(&self.layout, run)?;
        let read = |path: &PathBuf| packs::read(path, run).map_err(|error| error.about("pack"));
        let mut given: Vec<_> = self.packs.iter().map(read).collect::<Result<_>>()?;
        let mut pack = match self.makes_pack() {
            true => merged(&given, run),
            false => given.remove(0),
        };
        if pack.sheets.is_empty() {
            self.class.check_unused()?;
        }
        pack.title = self.page.title.clone().or(pack.title);
        pack.author = self.layout.paperback.author.clone().or(pack.author);
        let press = run.press(&PageOptions {
            title: pack.title.clone(),
            ..self.page.clone()
        })?;
        let numbers = self.choice.apply(&mut pack, |old, held| {
            choice::fresh(old, Wanted::default(), held.to_vec(), run)
        })?;
        if pack.puzzles.len() > MOST_PUZZLES {
            let refusal =
                format!("a pack holds at most {MOST_PUZZLES} puzzles; choose some with --pick");
            return Err(Error::usage("pick", refusal));
        }
        // A fault is reported by the number that it has in its own file.
        for (pack, path) in given.iter().chain([&pack]).zip(&self.packs) {
            packs::prove(pack, path, run)?;
        }
        if self.makes_pack() {
            if given.iter().any(|pack| !pack.sheets.is_empty()) {
                run.note("The new pack has the class set's puzzles, without its pupils' sheets.");
            }
            return packs::new_pack(pack, numbers, format, &press, &layout);
        }
        if !pack.sheets.is_empty() {
            return self.class.printout(&press, &pack, &layout);
        }
        let edition = Edition::new(&press, &pack, &layout)?;
        Ok(packs::printout(pack, numbers, Some(edition)))
    }
}

/// One pack as it is, or several as one.
fn merged(packs: &[Pack], run: &mut Run) -> Pack {
    if let [only] = packs {
        return only.clone();
    }
    let merged = Pack::merged(packs.to_vec());
    let given: usize = packs.iter().map(|pack| pack.puzzles.len()).sum();
    if given > merged.puzzles.len() {
        let repeats = given - merged.puzzles.len();
        run.note(format!("Repeated puzzles that were left out: {repeats}."));
    }
    merged
}
