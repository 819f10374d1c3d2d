//! What a lesson's templates can draw on.

use serde::Serialize;
use tera::Context;

use super::exercise::{Exercise, ExerciseRows};
use crate::page::Frame;
use crate::press::Press;

/// Who a lesson is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Age {
    /// About 7 to 9: smaller cases, and more pictures
    Younger,
    /// About 10 to 14: tables, and reasons that amount to proofs
    #[default]
    Older,
}

impl Age {
    /// The one of two things that suits this age.
    pub fn choose<T>(self, younger: T, older: T) -> T {
        match self {
            Self::Younger => younger,
            Self::Older => older,
        }
    }
}

/// The pictures and facts of one lesson, with its exercises blank or answered.
pub struct Material<'a> {
    pub press: &'a Press,
    pub age: Age,
    pub answered: bool,
    pub facts: Context,
    pub pictures: Vec<(&'static str, Frame)>,
}

impl<'a> Material<'a> {
    pub fn new(press: &'a Press, age: Age, answered: bool) -> Self {
        let facts = tera::context! { older => &(age == Age::Older), answers => &answered };
        Self {
            press,
            age,
            answered,
            facts,
            pictures: Vec::new(),
        }
    }

    pub fn fact(&mut self, name: &'static str, value: impl Serialize) {
        self.facts.insert(name, &value);
    }

    /// Exercises in rows of up to `across`, all under one name.
    pub fn gallery(&mut self, name: &'static str, across: usize, exercises: &[Exercise]) {
        let gallery = ExerciseRows {
            press: self.press,
            answered: self.answered,
            across,
        };
        self.pictures
            .extend(gallery.rows(exercises).into_iter().map(|row| (name, row)));
    }
}
