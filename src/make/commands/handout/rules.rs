//! `handout rules`: a game's rules on one sheet.

use crate::documents::{rule_sheet, rule_slides};
use crate::games::GameOptions;
use crate::make::output::{Format, Part, Print, Printout};
use crate::make::run::Run;
use crate::make::{Result, paper, setup};
use crate::press::PageOptions;

const EXAMPLES: &str = "Examples:
  boardpress handout rules vault --slides
  boardpress handout rules nim --variant misere --theme mono -o nim-rules.pdf";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game (`boardpress games` lists them)
    #[arg(value_parser = setup::any_game(), hide_possible_values = true)]
    game: String,

    /// Add slides for a screen, with one rule to each: NAME-slides.pdf
    #[arg(long)]
    slides: bool,

    #[command(flatten)]
    setup: GameOptions,

    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        let (game, settings) = setup::open(&self.game, &self.setup)?;
        let game = game.info();
        let press = run.press(&self.page)?;
        let document = rule_sheet(&press, game, &settings)?;
        let note = match document.pages.len() {
            0 | 1 => "These rules take 1 sheet of paper.".to_owned(),
            2 => "These rules take both sides of 1 sheet of paper: print two-sided.".to_owned(),
            _ => format!(
                "At this size the rules take {}; larger paper takes fewer.",
                paper::either_way(&document)
            ),
        };
        let mut printout = Printout::new(format!("{}-rules", game.id), document);
        printout.notes.push(note);
        if self.slides {
            let slides = rule_slides(&press, game, &settings)?;
            printout.documents.push((Part::Slides, slides));
        }
        Ok(printout)
    }
}
