//! `handout rules`: a game's rules on one sheet.

use crate::cli::context::Context;
use crate::cli::failure::{Usage, layout_failure};
use crate::cli::output::Print;
use crate::cli::printout::{Format, Printout};
use crate::documents::rule_sheet;
use crate::games::GameOptions;
use crate::press::PageOptions;

const EXAMPLES: &str = "Examples:
  boardpress handout rules vault
  boardpress handout rules nim --variant misere --theme mono -o nim-rules.pdf";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game (`boardpress games` lists them)
    game: String,

    #[command(flatten)]
    setup: GameOptions,

    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, context: &Context) -> miette::Result<Printout> {
        let game = self.setup.open(&self.game).map_err(Usage::report)?.info();
        let settings = self.setup.settings(game).map_err(Usage::report)?;
        let document =
            rule_sheet(&context.press(&self.page)?, game, &settings).map_err(layout_failure)?;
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
