//! Moves, numbers and lists as the reader's language writes them.

use tera::context;

use super::Press;
use crate::page::Length;

const WAYS: [&str; 4] = ["up", "down", "left", "right"];
const WORDS: [&str; 4] = ["pass", "out", "bar", "off"];
const LETTERS: [(&str, &str); 5] = [
    ("K", "king"),
    ("Q", "queen"),
    ("R", "rook"),
    ("B", "bishop"),
    ("N", "knight"),
];

impl Press {
    /// A move that the rules have named, in the reader's words and piece letters.
    pub fn move_name(&self, name: &str) -> String {
        if let Some((roomba, way)) = name.split_once('-').filter(|(_, way)| WAYS.contains(way)) {
            let words = self.say(&format!("notation.slides.{way}"), &context! { roomba });
            return words.to_string();
        }
        let letters = Vec::from_iter(name.chars());
        let parts = letters.chunk_by(|a, b| a.is_lowercase() && b.is_lowercase());
        let printed = parts.map(String::from_iter).map(|part| {
            match LETTERS.iter().find(|(letter, _)| *letter == part) {
                Some((_, man)) => self.word(&format!("notation.letters.{man}")).to_string(),
                None if WORDS.contains(&&*part) => {
                    self.word(&format!("notation.{part}")).to_string()
                }
                None => part,
            }
        });
        printed.collect()
    }

    /// `a, b and c`.
    pub fn listed(&self, items: &[String]) -> String {
        match items {
            [first @ .., last] if !first.is_empty() => {
                let first = first.join(", ");
                self.say("page.and", &context! { first, last }).to_string()
            }
            _ => items.concat(),
        }
    }

    /// A number to at most two decimal places: `38`, `23.7` or `23,7`.
    pub fn decimal(&self, number: f64) -> String {
        let mark = self.word("page.decimal").to_string();
        let rounded = (number * 100.0).round() / 100.0;
        rounded.to_string().replace('.', &mark)
    }

    pub fn millimetres(&self, length: Length) -> String {
        self.decimal(length.to_mm())
    }
}
