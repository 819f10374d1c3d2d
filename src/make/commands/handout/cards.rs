//! `handout cards`: each game's rules on a card.

use crate::documents::reference_cards;
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::{Result, paper, setup};
use crate::press::PageOptions;

const EXAMPLES: &str = "Examples:
  boardpress handout cards vault cannon
  boardpress handout cards arcade --theme mono -o cards.pdf";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The games (`boardpress games` lists them), or arcade for the ten of the Checkers Arcade
    #[arg(id = "game", required = true, value_name = "GAME")]
    #[arg(value_parser = setup::game_or_arcade(), hide_possible_values = true)]
    games: Vec<String>,

    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        let games = setup::several(&self.games)?;
        let document = reference_cards(&run.press(&self.page)?, &games)?;
        let sheets = paper::sheets(document.sheets());
        Ok(Printout {
            notes: vec![format!(
                "The cards take {sheets}. Print two-sided at 100%, flipping on the long edge."
            )],
            ..Printout::new("reference-cards", document)
        })
    }
}
