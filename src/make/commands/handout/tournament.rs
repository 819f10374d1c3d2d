//! `handout tournament`.

use crate::documents::{self, TournamentOptions};
use crate::games::GameOptions;
use crate::make::output::{Format, Print, Printout};
use crate::make::pupils::{Columns, PupilOptions};
use crate::make::run::Run;
use crate::make::{Result, paper, setup};
use crate::press::PageOptions;
use crate::puzzles::{Random, Seed};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress handout tournament vault --roster 5b.csv --theme mono
  boardpress handout tournament squava --pupils 27
  boardpress handout tournament connect-four --roster 5b.csv --knockout --seed spring-cup")]
pub struct Args {
    /// The game to play (`boardpress games` lists them)
    #[arg(value_parser = setup::any_game(), hide_possible_values = true)]
    game: String,

    /// Shuffle the draw; the same words, or whole number, give the same draw [default: the roster's order]
    #[arg(long, value_name = "S")]
    seed: Option<Seed>,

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
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        let game = setup::find(&self.game)?;
        // A game that can be played alone is played here by the fewest who can compete.
        let options = GameOptions {
            players: self.setup.players.or(Some(game.players[0].max(2))),
            ..self.setup.clone()
        };
        let (_, settings) = setup::open(game.id, &options)?;

        let press = run.press(&self.page)?;
        let class = self.pupils.read(Columns::NONE, &press, run)?;
        let mut names: Vec<_> = class.into_iter().map(|member| member.name).collect();
        if let Some(seed) = &self.seed {
            Random::new(seed.number(), "tournament draw", 0).shuffle(&mut names);
        }
        let document = documents::tournament(&press, game, &settings, &names, &self.tournament)?;
        let note = format!("This takes {}.", paper::sheets(document.sheets()));
        let mut printout = Printout::new(format!("{}-tournament", game.id), document);
        printout.notes.push(note);
        if !self.tournament.no_slips {
            printout
                .notes
                .push("Print on one side only, as the slips are cut up.".into());
        }
        Ok(printout)
    }
}
