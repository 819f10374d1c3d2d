//! `handout tournament`.

use super::pupils::PupilOptions;
use crate::cli::context::Context;
use crate::cli::failure::{Usage, layout_failure};
use crate::cli::output::Print;
use crate::cli::printout::{Format, Printout};
use crate::documents::{self, TournamentOptions};
use crate::games::{self, GameOptions};
use crate::press::PageOptions;
use crate::puzzles::Random;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress handout tournament vault --roster 5b.csv --theme mono
  boardpress handout tournament squava --pupils 27
  boardpress handout tournament connect-four --roster 5b.csv --knockout --seed 7")]
pub struct Args {
    /// The game to play (`boardpress games` lists them)
    game: String,

    /// Shuffle the draw; the same seed gives the same draw [default: the roster's order]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    pupils: PupilOptions,
    #[command(flatten)]
    tournament: TournamentOptions,
    #[command(flatten)]
    setup: GameOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, context: &Context) -> miette::Result<Printout> {
        let game = games::find(&self.game).map_err(Usage::report)?;
        let mut settings = self.setup.settings(game).map_err(Usage::report)?;
        if self.setup.players.is_none() {
            // A game that can be played alone is played here by the fewest who can compete.
            settings.players = settings.players.max(2);
        }
        games::open(game, &settings).map_err(Usage::report)?;

        let press = context.press(&self.page)?;
        let class = self.pupils.read(Some("none"), &press, context)?;
        let mut names: Vec<_> = class.into_iter().map(|member| member.name).collect();
        if let Some(seed) = self.seed {
            Random::new(seed, "tournament draw", 0).shuffle(&mut names);
        }
        let document = documents::tournament(&press, game, &settings, &names, &self.tournament);
        let mut printout = Printout::new(
            format!("{}-tournament", game.id),
            document.map_err(layout_failure)?,
        );
        if !self.tournament.no_slips {
            printout
                .notes
                .push("Print on one side only, as the slips are cut up.".into());
        }
        Ok(printout)
    }
}
