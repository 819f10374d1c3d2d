//! `verify`.

use std::path::PathBuf;

use clap::ValueHint;

use crate::make::run::Run;
use crate::make::{Result, packs};

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  boardpress verify week1.json")]
pub struct Args {
    /// The pack file that `boardpress puzzles` wrote; - is standard input
    #[arg(value_name = "PACK.json", value_hint = ValueHint::FilePath)]
    pack: PathBuf,
}

impl Args {
    pub fn run(&self, run: &mut Run) -> Result<()> {
        let pack = packs::prove(&packs::read(&self.pack, run)?, &self.pack, run)?;
        let proved = match pack.puzzles.len() {
            1 => "1 puzzle".to_owned(),
            count => format!("{count} puzzles"),
        };
        run.sink.text(format!(
            "Pack {}: {proved} verified; every claim is true.",
            pack.code()
        ))
    }
}
