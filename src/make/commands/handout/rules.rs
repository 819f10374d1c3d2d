//! `handout rules`: a game's rules on one sheet.

use crate::documents::rule_sheet;
use crate::games::GameOptions;
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::{Result, setup};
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
            0 | 1 => None,
            2 => Some("These rules take both sides of the sheet: print two-sided.".to_owned()),
            pages => Some(format!(
                "At this size the rules take {pages} pages; larger paper takes fewer."
            )),
        };
        Ok(Printout {
            notes: note.into_iter().collect(),
            ..Printout::new(format!("{}-rules", game.id), document)
        })
    }
}
