//! `handout lesson`: an hour's investigation of a game.

use crate::cli::context::Context;
use crate::cli::failure::{Usage, layout_failure};
use crate::cli::output::Print;
use crate::cli::printout::{Format, Part, Printout};
use crate::documents::{Lesson, LessonOptions};
use crate::games;
use crate::press::PageOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress handout lesson chomp --theme mono
  boardpress handout lesson nim --age younger -o nim.pdf

NAME.pdf is for the pupils, and NAME-teacher.pdf holds the notes and the answers.")]
pub struct Args {
    /// chomp, nim or roombas
    game: String,

    #[command(flatten)]
    lesson: LessonOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, context: &Context) -> miette::Result<Printout> {
        let game = games::find(&self.game).map_err(Usage::report)?;
        let lesson = Lesson::new(game, &self.lesson).map_err(Usage::report)?;
        let press = context.press(&self.page)?;
        let sheets = lesson.pupil_sheets(&press).map_err(layout_failure)?;
        let note = format!(
            "Each pupil needs all {} pages; they can be copied on both sides.",
            sheets.pages.len()
        );
        let notes = lesson.teacher_notes(&press).map_err(layout_failure)?;
        Ok(Printout {
            name: format!("{}-lesson", game.id),
            documents: vec![(Part::Main, sheets), (Part::Teacher, notes)],
            notes: vec![note],
            ..Printout::default()
        })
    }
}
