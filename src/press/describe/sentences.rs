//! The sentences of `words/describe.toml`, each rendered once and then only filled in.

use std::collections::HashMap;
use std::sync::RwLock;

use crate::press::Press;
use crate::rules::Side;

/// Stand for a sentence's blanks, in order. No language writes with them.
const BLANKS: [char; 4] = ['\u{e000}', '\u{e001}', '\u{e002}', '\u{e003}'];
const UNPOISONED: &str = "nothing panics while the sentences are locked";

/// All that a sentence's grammar may depend on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sentence {
    key: &'static str,
    count: usize,
    side: Option<Side>,
}

impl Sentence {
    pub fn of(key: &'static str, side: Option<Side>) -> Self {
        let count = 0;
        Self { key, count, side }
    }

    pub fn counting(self, count: usize) -> Self {
        Self { count, ..self }
    }
}

impl From<&'static str> for Sentence {
    fn from(key: &'static str) -> Self {
        Self::of(key, None)
    }
}

/// A pack says the same few things of thousands of diagrams, and rendering each would take longer
/// than drawing it.
pub struct Sentences {
    press: Press,
    known: RwLock<HashMap<Sentence, String>>,
}

impl Sentences {
    pub fn new(press: Press) -> Self {
        let known = RwLock::default();
        Self { press, known }
    }

    /// `blanks` are names and values. A key must always be given the same names, in the same order.
    pub fn fill(&self, sentence: Sentence, blanks: &[(&str, &str)]) -> String {
        if let Some(known) = self.known.read().expect(UNPOISONED).get(&sentence) {
            return filled(known, blanks);
        }
        let mut variables = tera::context! { count => &sentence.count };
        if let Some(side) = sentence.side {
            variables.insert("side", &self.press.side_name(side).to_string());
        }
        for ((name, _), blank) in blanks.iter().zip(BLANKS) {
            variables.insert(name.to_string(), &blank);
        }
        let key = format!("describe.{}", sentence.key);
        let rendered = self.press.say(&key, &variables).to_string();
        let words = filled(&rendered, blanks);
        self.known
            .write()
            .expect(UNPOISONED)
            .insert(sentence, rendered);
        words
    }
}

fn filled(sentence: &str, blanks: &[(&str, &str)]) -> String {
    let mut words = String::with_capacity(sentence.len() * 2);
    for character in sentence.chars() {
        match BLANKS
            .iter()
            .zip(blanks)
            .find(|(blank, _)| **blank == character)
        {
            Some((_, (_, value))) => words.push_str(value),
            None => words.push(character),
        }
    }
    words
}
