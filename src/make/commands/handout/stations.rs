//! `handout stations`.

use clap::builder::Resettable;

use crate::documents::Stations;
use crate::make::output::{Format, Part, Print, Printout};
use crate::make::pupils::{Columns, PupilOptions};
use crate::make::run::Run;
use crate::make::{Result, paper, setup};
use crate::press::PageOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress handout stations vault nim boxes connect-four --roster 5b.csv -o stations.pdf
  boardpress handout stations arcade --pupils 30 --theme mono

NAME.pdf holds the plan, the cards and the rule sheets, and NAME-teacher.pdf the answers.")]
#[command(mut_arg("roster", |roster| roster.required_unless_present(Resettable::Reset)))]
pub struct Args {
    /// A game for each table (`boardpress games` lists them), or arcade for the ten of the Checkers Arcade
    #[arg(id = "game", required = true, value_name = "GAME")]
    #[arg(value_parser = setup::game_or_arcade(), hide_possible_values = true)]
    games: Vec<String>,

    #[command(flatten)]
    pupils: PupilOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        let mut games = setup::several(&self.games)?;
        // Stations are numbered in the order given.
        games.sort_by_key(|game| {
            let mut names = self.games.iter().flat_map(|names| names.split(','));
            names.position(|name| setup::find(name.trim()).is_ok_and(|named| named.id == game.id))
        });
        let press = run.press(&self.page)?;
        let class = self.pupils.read(Columns::NONE, &press, run)?;
        let names = Vec::from_iter(class.into_iter().map(|member| member.name));
        let stations = Stations::new(&press, &games, &names)?;
        let (room, notes) = (stations.for_the_room()?, stations.for_the_teacher()?);
        let note = format!(
            "This takes {}, and {} for the teacher's notes. Print on one side only; the cards stand best on thin card.",
            paper::sheets(room.sheets()),
            notes.sheets()
        );
        Ok(Printout {
            name: "stations".into(),
            documents: vec![(Part::Main, room), (Part::Teacher, notes)],
            notes: vec![note],
            ..Printout::default()
        })
    }
}
