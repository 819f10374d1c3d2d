//! A lesson as slides: each task of the pupils' sheets, and then the same with its answers.

use super::Deck;
use crate::documents::Lesson;
use crate::page::{Document, Length, Size};
use crate::press::{DocumentError, Press};
use crate::prose::{Block, FigureContent};

/// Exercises give their squares in millimetres of paper, which are this much larger on a slide.
const MAGNIFIED: f64 = 2.0;

pub fn lesson_slides(press: &Press, lesson: &Lesson) -> Result<Document, DocumentError> {
    let mut deck = Deck::new(press, lesson.title(press)?, &lesson.subtitle(press), None);
    // An exercise's picture takes only part of a page's height, but may take more of a slide's.
    let room = deck.whole_room();
    let small = press.for_magnifying(
        MAGNIFIED,
        Size::new(room.width - Length::mm(1.0), room.height * 1.15),
    );
    let [blank, answered] = [false, true].map(|answered| {
        lesson.blocks(&small, answered, 1.0).map(|mut blocks| {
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
