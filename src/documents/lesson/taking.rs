//! The exercises that the Chomp and Nim lessons share.

use tera::context;

use super::exercise::{Exercise, Prompt};
use crate::art::View;
use crate::games::Stock;
use crate::page::{Length, Size};
use crate::press::{Press, Text};
use crate::rules::{Diagram, Mark, Move};
use crate::solve::Oracle;

/// Sets exercises whose answers come from an oracle.
pub struct ExerciseMaker<'a, O: Oracle> {
    pub press: &'a Press,
    pub oracle: &'a O,
    /// The size of a square or counter, where there is room.
    pub pitch: Length,
    pub view: View,
    pub diagram: fn(&O::Stock) -> Diagram,
}

impl<'a, O: Oracle<Stock: 'a>> ExerciseMaker<'a, O> {
    /// A position to play from, with a log of who began and who won.
    pub fn game(&self, number: usize, stock: O::Stock) -> Exercise<'a> {
        let prompts = ["began", "won"].map(|key| Prompt::line(self.press, key, ""));
        Exercise {
            title: self.press.say("lesson.game", &context! { number }),
            ..self.exercise((self.diagram)(&stock), Vec::new(), prompts.into())
        }
    }

    /// A position with nothing to answer.
    pub fn picture(&self, stock: O::Stock) -> Exercise<'a> {
        self.exercise((self.diagram)(&stock), Vec::new(), Vec::new())
    }

    /// Would you rather go first or second?
    pub fn first_or_second(&self, stock: O::Stock) -> Exercise<'a> {
        let choice = Prompt::choice(self.press, ["first", "second"], !self.oracle.loses(&stock));
        self.exercise(
            (self.diagram)(&stock),
            self.winning_marks(&stock),
            vec![choice],
        )
    }

    /// Find the winning move, and write what `describe` says of it after the word under `key`.
    pub fn winning_move(
        &self,
        stock: O::Stock,
        key: &str,
        describe: impl Fn(<O::Stock as Stock>::Take) -> String,
    ) -> Exercise<'a> {
        let wins: Vec<_> = self
            .oracle
            .winning_moves(&stock)
            .into_iter()
            .map(describe)
            .collect();
        let line = Prompt::line(self.press, key, wins.join(" / "));
        self.exercise(
            (self.diagram)(&stock),
            self.winning_marks(&stock),
            vec![line],
        )
    }

    pub fn winning_marks(&self, stock: &O::Stock) -> Vec<Mark> {
        self.oracle
            .winning_moves(stock)
            .first()
            .map(Move::marks)
            .unwrap_or_default()
    }

    /// A picture that gains the marks of its `answer` on the teacher's copy.
    pub fn exercise(
        &self,
        diagram: Diagram,
        answer: Vec<Mark>,
        prompts: Vec<Prompt>,
    ) -> Exercise<'a> {
        let Self {
            press, pitch, view, ..
        } = *self;
        let pitch = pitch.max(press.styles.smallest * 1.2);
        let wanted = if press.large_print {
            pitch * 1.35
        } else {
            pitch
        };
        Exercise {
            title: Text::default(),
            least_width: press.artist.plan(&diagram.board, view, pitch).size.width,
            picture: Box::new(move |width, answered| {
                let diagram = diagram
                    .clone()
                    .marked(answer.iter().filter(|_| answered).cloned());
                let fitting = press.artist.pitch_to_fit(
                    &diagram.board,
                    view,
                    Size::new(width, pitch * 100.0),
                );
                press.artist.draw(&diagram, view, wanted.min(fitting))
            }),
            prompts,
        }
    }
}

/// Positions written in the source, separated by spaces.
pub fn positions<S: Stock>(list: &str) -> impl Iterator<Item = S> {
    list.split(' ').map(position)
}

pub fn position<S: Stock>(text: &str) -> S {
    text.parse().expect("a lesson's positions are well formed")
}

/// Numbers as they are printed in a sentence or a table: `3, 4, 5`.
pub fn spaced(numbers: &[u8]) -> String {
    let shown: Vec<_> = numbers
        .iter()
        .filter(|&&number| number > 0)
        .map(u8::to_string)
        .collect();
    shown.join(",\u{a0}")
}
