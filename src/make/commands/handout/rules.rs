//! `handout rules`: a game's rules on one sheet.

use crate::documents::rule_sheet;
use crate::games::GameOptions;
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::{Result, paper, setup};
use crate::press::PageOptions;

const EXAMPLES: &str = "Examples:
  boardpress handout rules vault
  boardpress handout rules nim --variant misere --theme mono -o nim-rules.pdf";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game (`boardpress games` lists them)
    #[arg(value_parser = setup::any_game(), hide_possible_values = true)]
    game: String,

    #[command(flatten)]
    setup: GameOptions,

    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        let (game, settings) = setup::open(&self.game, &self.setup)?;
        let game = game.info();
        let document = rule_sheet(&run.press(&self.page)?, game, &settings)?;
        let note = match document.pages.len() {
            0 | 1 => "These rules take 1 sheet of paper.".to_owned(),
            2 => "These rules take both sides of 1 sheet of paper: print two-sided.".to_owned(),
            _ => format!(
                "At this size the rules take {}; larger paper takes fewer.",
                paper::either_way(&document)
            ),
        };
        Ok(Printout {
            notes: vec![note],
            ..Printout::new(format!("{}-rules", game.id), document)
        })
    }
}
