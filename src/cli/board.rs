//! `board`.

use super::context::Context;
use super::failure::{Usage, layout_failure};
use super::output::Print;
use super::printout::{Format, Printout};
use crate::documents::{self, BoardOptions};
use crate::games::GameOptions;
use crate::press::PageOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress board nine-mens-morris --pieces
  boardpress board checkers --disc 32mm --setup
  boardpress board chomp --size 6x4 --per-page 6 --theme mono
  boardpress board go --size 19x19 --square 22mm -o goban.svg")]
pub struct Args {
    /// The game (`boardpress games` lists them)
    game: String,

    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    setup: GameOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, format: Format, context: &Context) -> miette::Result<Printout> {
        let game = self.setup.open(&self.game).map_err(Usage::report)?;
        let info = game.info();
        let settings = self.setup.settings(info).map_err(Usage::report)?;
        let one_piece = self.board.one_piece || format == Format::Svg;
        let options = BoardOptions {
            one_piece,
            ..self.board.clone()
        };

        let press = context.press(&self.page)?;
        let board =
            documents::board(&press, &*game, &settings, &options).map_err(layout_failure)?;
        Ok(Printout {
            notes: board.advice,
            ..Printout::new(format!("{}-board", info.id), board.document)
        })
    }
}
