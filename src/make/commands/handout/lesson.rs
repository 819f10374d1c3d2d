//! `handout lesson`: an hour's investigation of a game.

use crate::documents::{Lesson, LessonOptions, lesson_slides};
use crate::make::output::{Format, Part, Print, Printout};
use crate::make::run::Run;
use crate::make::{Result, paper, setup};
use crate::press::{PageOptions, Suggesting};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  boardpress handout lesson chomp --theme mono
  boardpress handout lesson nim --age younger -o nim.pdf
  boardpress handout lesson boxes --age early

NAME.pdf is for the pupils, and NAME-teacher.pdf holds the notes and the answers.")]
pub struct Args {
    /// boxes, chomp, fox-and-geese, morris, nim or roombas, or a game with a lesson in --templates
    #[arg(value_parser = Suggesting::text(Lesson::games()), hide_possible_values = true)]
    game: String,

    /// Add slides for a screen, with each task followed by its answers: NAME-slides.pdf
    #[arg(long)]
    slides: bool,

    #[command(flatten)]
    lesson: LessonOptions,
    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        let game = setup::find(&self.game)?;
        let press = run.press(&self.page)?;
        let lesson = Lesson::new(game, &self.lesson, &press)?;
        let sheets = lesson.pupil_sheets(&press)?;
        let notes = lesson.teacher_notes(&press)?;
        let note = format!(
            "Each pupil's copy takes {}. The teacher's notes take {}.",
            paper::either_way(&sheets),
            paper::either_way(&notes)
        );
        let mut documents = vec![(Part::Main, sheets), (Part::Teacher, notes)];
        if self.slides {
            documents.push((Part::Slides, lesson_slides(&press, game, &lesson)?));
        }
        Ok(Printout {
            name: format!("{}-lesson", game.id),
            documents,
            notes: vec![note],
            ..Printout::default()
        })
    }
}
