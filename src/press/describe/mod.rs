//! Diagrams in words, for a reader who cannot see them.
//!
//! A description knows nothing but the [`Diagram`], so it can give away no more than the picture.

mod board;
mod marks;
mod pieces;
mod sentences;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use tera::Context;

use self::sentences::{Sentence, Sentences};
use super::Press;
use crate::art::{BAR, View, point_number};
use crate::page::{Description, Frame, Meaning};
use crate::rules::{Diagram, Square, Surface};

impl Press {
    /// The same press with an artist who describes diagrams in its words.
    pub(super) fn describing(self) -> Self {
        let sentences = Sentences::new(self.clone());
        let describe = move |diagram: &Diagram, view| {
            let mut account = Account {
                sentences: &sentences,
                diagram,
                view,
                words: String::new(),
            };
            account.board();
            account.pieces();
            account.marks();
            account.words
        };
        Self {
            artist: self.artist.describing(Arc::new(describe)),
            ..self
        }
    }

    /// A picture that is not of a position, as a figure that the words under `describe.pictures`
    /// describe.
    pub fn figure(&self, picture: Frame, key: &'static str, variables: Context) -> Frame {
        let press = self.clone();
        let words = move || {
            press
                .say(&format!("describe.pictures.{key}"), &variables)
                .to_string()
        };
        picture.means(Meaning::Figure(Description::new(words)))
    }
}

/// The description of one diagram, as far as it has got.
struct Account<'a> {
    sentences: &'a Sentences,
    diagram: &'a Diagram,
    view: View,
    words: String,
}

impl Account<'_> {
    fn say(&mut self, sentence: impl Into<Sentence>, blanks: &[(&str, &str)]) {
        if !self.words.is_empty() {
            self.words.push(' ');
        }
        self.words += &self.sentences.fill(sentence.into(), blanks);
    }

    /// A sentence about some places, unless there are none.
    fn say_of(
        &mut self,
        sentence: impl Into<Sentence>,
        places: &[String],
        blanks: &[(&str, &str)],
    ) {
        if !places.is_empty() {
            let squares = places.join(", ");
            let sentence = sentence.into().counting(places.len());
            self.say(sentence, &[blanks, &[("squares", &squares)]].concat());
        }
    }

    fn surface(&self) -> Surface {
        self.diagram.board.surface()
    }

    fn shows(&self, square: Square) -> bool {
        let (low, high) = self.view.corners(&self.diagram.board);
        (low.file..=high.file).contains(&square.file)
            && (low.rank..=high.rank).contains(&square.rank)
    }

    fn name(&self, square: Square) -> String {
        if self.surface() != Surface::Backgammon {
            return self.diagram.board.name(square);
        }
        let words = |key: &'static str, blanks: &[_]| self.sentences.fill(key.into(), blanks);
        match point_number(square) {
            Some(number) => words("places.point", &[("number", &number.to_string())]),
            None if square.file == BAR => words("places.bar", &[]),
            None => words("places.tray", &[]),
        }
    }

    /// Squares with hyphens between them: a line, or the corners of a box.
    fn joined(&self, squares: &[Square]) -> String {
        Vec::from_iter(squares.iter().map(|&square| self.name(square))).join("-")
    }

    fn heap(&self, file: u8) -> String {
        self.diagram
            .board
            .file_letter(file)
            .to_uppercase()
            .to_string()
    }
}

/// Places gathered by what is on them, in the order that each thing first comes.
fn gathered<T: PartialEq>(places: impl IntoIterator<Item = (T, String)>) -> Vec<(T, Vec<String>)> {
    let mut groups: Vec<(T, Vec<String>)> = Vec::new();
    for (thing, place) in places {
        match groups.iter_mut().find(|(known, _)| *known == thing) {
            Some((_, places)) => places.push(place),
            None => groups.push((thing, vec![place])),
        }
    }
    groups
}

fn numbers(numbers: &[u8]) -> String {
    Vec::from_iter(numbers.iter().map(u8::to_string)).join(", ")
}
