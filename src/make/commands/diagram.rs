//! `diagram`.

use crate::documents::{self, DiagramOptions};
use crate::games::GameOptions;
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::{Error, Result, setup};
use crate::press::PageOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress diagram chess --play \"e4 e5\" --arrows Nf3 -o opening.svg
  boardpress diagram bashni \"c3=w d4=bbw h8=b\" --arrows c3xe5 --window b2:f6 -o jump.png
  boardpress diagram chomp 4,4,3,1")]
pub struct Args {
    /// The game (`boardpress games` lists them)
    #[arg(value_parser = setup::any_game(), hide_possible_values = true)]
    game: String,

    #[command(flatten)]
    diagram: DiagramOptions,
    #[command(flatten)]
    setup: GameOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, format: Format, run: &mut Run) -> Result<Printout> {
        let (game, _) = setup::open(&self.game, &self.setup)?;
        let mut record = game.begin(self.diagram.position.as_deref())?;
        record.make_moves(&self.diagram.play)?;
        let arrows = record.make_moves(&self.diagram.arrows);
        arrows.map_err(|cause| Error::from(cause).about("arrows"))?;
        let wants_page =
            format == Format::Pdf || self.page.paper.is_some() || self.page.title.is_some();
        let options = DiagramOptions {
            bare: self.diagram.bare || !wants_page,
            ..self.diagram.clone()
        };
        let document = documents::diagram(&run.press(&self.page)?, &*game, &options)?;
        setup::note_assumed_turn(run, &*game, options.position.as_deref());
        Ok(Printout::new(
            format!("{}-diagram", game.info().id),
            document,
        ))
    }
}
