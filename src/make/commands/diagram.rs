//! `diagram`.

use crate::documents::{self, DiagramOptions, DiagramSubject};
use crate::games::GameOptions;
use crate::games::chess::Sketch;
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::{Error, Result, positions, setup};
use crate::notation;
use crate::press::PageOptions;
use crate::rules::RulesError;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress diagram chess --play \"e4 e5\" --arrows Nf3 -o opening.svg
  boardpress diagram bashni \"c3=w d4=bbw h8=b\" --arrows c3xe5 --window b2:f6 -o jump.png
  boardpress diagram chess 8/8/8/3N4/8/8/8/8 --arrows \"Nf6 Nb4\" --flip -o knight.svg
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
        let (info, typed) = (game.info(), self.diagram.position.as_deref());
        let [play, arrows] =
            [&self.diagram.play, &self.diagram.arrows].map(|moves| notation::moves(info, moves));
        let start = typed
            .map(|text| notation::typed(&*game, text))
            .transpose()?;
        let subject = match start.and_then(|start| Sketch::read(&*game, &start.position)) {
            Some(sketch) => sketched(sketch, &play, &arrows)?,
            None => {
                let position = positions::typed(&*game, typed, run)?;
                let mut record = game.begin(position.as_deref())?;
                record.make_moves(&play)?;
                let subject = DiagramSubject::of(&*record);
                let arrows = record.make_moves(&arrows).map_err(about_arrows)?;
                DiagramSubject { arrows, ..subject }
            }
        };
        let wants_page =
            format == Format::Pdf || self.page.paper.is_some() || self.page.title.is_some();
        let options = DiagramOptions {
            bare: self.diagram.bare || !wants_page,
            ..self.diagram.clone()
        };
        let document = documents::diagram(&run.press(&self.page)?, &*game, subject, &options)?;
        Ok(Printout::new(
            format!("{}-diagram", game.info().id),
            document,
        ))
    }
}

/// Nobody is to move in a teaching position, so all its arrows start from what is shown.
fn sketched(mut sketch: Sketch, play: &str, arrows: &str) -> Result<DiagramSubject> {
    play.split_whitespace()
        .try_for_each(|text| sketch.play(text))?;
    let mut diagram = sketch.diagram();
    for text in arrows.split_whitespace() {
        diagram = diagram.marked(sketch.find(text).map_err(about_arrows)?.marks);
    }
    Ok(DiagramSubject {
        diagram,
        arrows: Vec::new(),
        status: None,
        notation: String::new(),
    })
}

fn about_arrows(cause: RulesError) -> Error {
    Error::from(cause).about("arrows")
}
