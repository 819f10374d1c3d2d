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
        let pack = packs::read(&self.pack, run)?;
        packs::prove(&pack, &self.pack, run)?;
        let counted = |count| match count {
            1 => "1 puzzle".to_owned(),
            count => format!("{count} puzzles"),
        };
        let proved = (pack.puzzles.iter().filter(|puzzle| puzzle.key.is_proved())).count();
        let (code, trusted) = (pack.code(), pack.puzzles.len() - proved);
        run.sink.text(match (counted(proved), trusted) {
            (proved, 0) => format!("Pack {code}: {proved} verified; every claim is true."),
            (proved, trusted) => format!(
                "Pack {code}: {proved} verified, and {} with the source's answer, which is legal but not proved.",
                counted(trusted)
            ),
        })
    }
}
