//! A font made for the text that a subset of the original cannot carry.
//!
//! A PDF font gives each glyph one shape and one meaning, and viewers turn right-to-left text round
//! a character at a time. So here every character has a glyph to itself: the leftmost of a cluster
//! draws all of it, marks included, and the others are blank. Viewers disagree about `ActualText`,
//! and some ignore it.

use std::collections::HashMap;

use printpdf::FontId;
use skrifa::Tag;
use subsetter::GlyphRemapper;

use super::fonts::{Code, Embedded, Spelling, searchable};
use super::truetype::{self, EM};
use crate::export::error::ExportError;
use crate::page::{Font, GlyphRun, Length, Path, Point, Transform};

pub struct Redrawn {
    pub font: Font,
    id: FontId,
    /// In the order of their codes, which start at 1.
    characters: Vec<Character>,
    codes: HashMap<Character, Code>,
}

/// One glyph of the new font, in font units.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Character {
    text: String,
    /// Glyphs of the original font, and where they go.
    ink: Vec<(u16, [i16; 2])>,
    advance: i16,
}

impl Character {
    fn space() -> Self {
        Self {
            text: " ".into(),
            ink: Vec::new(),
            advance: EM / 4,
        }
    }
}

impl Redrawn {
    pub fn new(font: Font, number: usize) -> Self {
        let mut redrawn = Self {
            font,
            id: FontId(format!("R{number}")),
            characters: Vec::new(),
            codes: HashMap::new(),
        };
        redrawn.add_character(Character::space());
        redrawn
    }

    pub fn add(&mut self, run: &GlyphRun) {
        for (_, character) in characters(run) {
            self.add_character(character);
        }
    }

    fn add_character(&mut self, character: Character) {
        self.codes.entry(character).or_insert_with_key(|character| {
            self.characters.push(character.clone());
            Code {
                number: self.characters.len() as u16,
                advance: character.advance.into(),
                text: character.text.clone(),
            }
        });
    }

    /// A run that has been added.
    pub fn spell(&self, run: &GlyphRun) -> Spelling<'_> {
        let code = |(x, character)| (x, &self.codes[&character]);
        Spelling {
            font: &self.id,
            codes: characters(run).into_iter().map(code).collect(),
            space: self.codes.get(&Character::space()),
        }
    }

    pub fn embed(&self) -> Result<Embedded, ExportError> {
        let count = u16::try_from(self.characters.len() + 1)
            .map_err(|_| ExportError::TooManyGlyphs(self.font.name()))?;
        let mut glyphs = vec![(Path::new(), 0)];
        for character in &self.characters {
            let outlines = character.ink.iter().map(|&(glyph, [x, y])| {
                let at = Point::mm(x.into(), y.into()) * f64::from(EM).recip();
                self.font
                    .outline(glyph)
                    .transformed(Transform::translate(at))
            });
            glyphs.push((outlines.fold(Path::new(), Path::and), character.advance));
        }
        let mut tables = truetype::tables(&glyphs);
        // The copyright notice travels with the outlines.
        let name = Tag::new(b"name");
        let names = self.font.face().table_data(name);
        tables.extend(names.map(|names| (name, names.as_bytes().to_vec())));

        let all = GlyphRemapper::new_from_glyphs(&Vec::from_iter(0..count));
        let file = subsetter::subset(&truetype::file(tables), 0, &all);
        let codes = self.characters.iter().map(|each| &self.codes[each]);
        Embedded::new(&self.id, &self.font, file.ok(), codes)
    }
}

/// The characters of a run from left to right, each with where it starts.
fn characters(run: &GlyphRun) -> Vec<(Length, Character)> {
    let units = |length: Length| (length / run.size * f64::from(EM)).round() as i16;
    let mut characters = Vec::new();
    let mut pen = Length::ZERO;
    for cluster in run.clusters() {
        let mut ink: Vec<_> = (cluster.iter())
            .map(|glyph| (glyph.id, [units(glyph.at.x - pen), units(glyph.at.y)]))
            .collect();
        let mut text: Vec<_> = run.text_of(&cluster[0]).chars().collect();
        if run.right_to_left {
            text.reverse();
        }
        let width: Length = cluster.iter().map(|glyph| glyph.advance).sum();
        let share = width / text.len() as f64;
        for each in text {
            let character = Character {
                text: searchable(&each.to_string()).into(),
                ink: std::mem::take(&mut ink),
                advance: units(share).max(0),
            };
            characters.push((pen, character));
            pen += share;
        }
    }
    characters
}
