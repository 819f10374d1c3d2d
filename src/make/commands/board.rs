//! `board`.

use crate::documents::{self, BoardOptions};
use crate::games::GameOptions;
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::{Result, setup};
use crate::press::PageOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress board nine-mens-morris --pieces
  boardpress board checkers --disc 32mm --setup
  boardpress board chess --piece-shape standing
  boardpress board dara --sets 14 --piece-shape square
  boardpress board chomp --size 6x4 --per-page 6 --theme mono
  boardpress board go --size 19x19 --square 22mm -o goban.svg")]
pub struct Args {
    /// The game (`boardpress games` lists them)
    #[arg(value_parser = setup::any_game(), hide_possible_values = true)]
    game: String,

    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    setup: GameOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, format: Format, run: &mut Run) -> Result<Printout> {
        let (game, settings) = setup::open(&self.game, &self.setup)?;
        let one_piece = self.board.one_piece || format == Format::Svg;
        let options = BoardOptions {
            one_piece,
            any_players: self.setup.players.is_none(),
            ..self.board.clone()
        };

        let press = run.press(&self.page)?;
        let board = documents::board(&press, &*game, &settings, &options)?;
        Ok(Printout {
            notes: board.advice,
            ..Printout::new(format!("{}-board", game.info().id), board.document)
        })
    }
}
