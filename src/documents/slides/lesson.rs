//! A lesson as slides: each task of the pupils' sheets, and then the same with its answers.

use super::Deck;
use crate::art::View;
use crate::documents::Lesson;
use crate::games;
use crate::page::{Document, Size};
use crate::press::{DocumentError, Press};
use crate::prose::{Block, FigureContent};
use crate::rules::Info;

/// Exercises give their squares in millimetres of paper, which are this much larger on a slide.
const MAGNIFIED: f64 = 2.0;
/// Those squares are also drawn this much larger than they ask to be, so that few share a slide.
const SQUARES: f64 = 1.3;

pub fn lesson_slides(
    press: &Press,
    game: &'static Info,
    lesson: &Lesson,
) -> Result<Document, DocumentError> {
    let start = games::open(game, &game.standard())?.begin(None)?.diagram();
    let picture = Some((&start, View::BARE));
    let mut deck = Deck::new(
        press,
        lesson.title(press)?,
        &lesson.subtitle(press),
        picture,
    );
    // Exercises stand beside their question, with a little room to spare for their answers.
    let Size { width, height } = deck.picture_room();
    let small = press.for_magnifying(MAGNIFIED, Size::new(width * 0.99, height * 0.88));
    let [blank, answered] = [false, true].map(|answered| {
        lesson.blocks(&small, answered, SQUARES).map(|mut blocks| {
            magnify(&mut blocks);
            blocks
        })
    });
    deck.add_exercises(&blank?, &answered?)?;
    deck.document()
}

fn magnify(blocks: &mut [Block]) {
    for block in blocks {
        match block {
            Block::Beside(inner) | Block::Aside { body: inner, .. } => magnify(inner),
            Block::Figures(figures) => {
                for figure in figures {
                    if let FigureContent::Picture(frame) = &mut figure.subject {
                        *frame = frame.clone().scaled(MAGNIFIED);
                    }
                }
            }
            _ => {}
        }
    }
}
