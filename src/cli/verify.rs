//! `verify`.

use std::path::PathBuf;

use clap::ValueHint;

use super::context::Context;
use super::packs;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  boardpress verify week1.json")]
pub struct Args {
    /// The pack file that `boardpress puzzles` wrote; - is standard input
    #[arg(value_name = "PACK.json", value_hint = ValueHint::FilePath)]
    pack: PathBuf,
}

impl Args {
    pub fn run(&self, context: &Context) -> miette::Result<()> {
        let pack = packs::read_proved(&self.pack, context)?;
        let proved = match pack.puzzles.len() {
            1 => "1 puzzle".to_owned(),
            count => format!("{count} puzzles"),
        };
        context.console.print(format!(
            "Pack {}: {proved} verified; every claim is true.",
            pack.code()
        ))
    }
}
