//! What a printing command makes, before any of it has a file name.

use std::num::NonZeroUsize;

use crate::documents::SetPart;
use crate::page::Document;
use crate::press::{DocumentError, Press};
use crate::puzzles::Puzzle;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Svg,
    Png,
    /// The pack file, with no pages.
    Json,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Pdf, Self::Svg, Self::Png, Self::Json];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Json => "json",
        }
    }
}

/// Which of a command's documents this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Main,
    Hints,
    Key,
    Teacher,
    Cover,
    /// Of a whole term.
    Overview,
    Slides,
    /// Bound after all the others.
    Set(SetPart),
}

impl Part {
    /// In the order in which they are bound, so that hints are met before the answers.
    pub const ALL: [Self; 7] = [
        Self::Main,
        Self::Hints,
        Self::Key,
        Self::Teacher,
        Self::Cover,
        Self::Overview,
        Self::Slides,
    ];

    /// What follows NAME in the file's name.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Main => "",
            Self::Key => "-key",
            Self::Hints => "-hints",
            Self::Teacher => "-teacher",
            Self::Cover => "-cover",
            Self::Overview => "-overview",
            Self::Slides => "-slides",
            Self::Set(part) => part.suffix(),
        }
    }
}

/// Everything that one printing command makes.
#[derive(Default)]
pub struct Printout {
    /// The start of the files' name when the user gives none, such as `chomp-seed-42`.
    pub name: String,
    pub documents: Vec<(Part, Document)>,
    /// Those of a term's weeks, which come before the rest.
    pub weekly: Vec<(usize, Part, Document)>,
    pub puzzles: Vec<Puzzle>,
    /// The number that `--pick` knows each of them by. Empty if they cannot be picked.
    pub former_numbers: Vec<usize>,
    /// The pack file, written as `NAME.json`.
    pub pack: Option<String>,
    /// Printing advice and other notes, shown once the files are written.
    pub notes: Vec<String>,
    /// What the pages were set with. Deferred pages show their faults there as they are exported.
    pub presses: Vec<Press>,
}

impl Printout {
    /// Fails if any page drawn so far lacked words or characters.
    pub fn check(&self) -> Result<(), DocumentError> {
        self.presses.iter().try_for_each(Press::finish)
    }

    /// Its own notes, and then those on the fonts and pictures of the pages drawn so far.
    pub fn all_notes(&self) -> Vec<String> {
        let mut notes = self.notes.clone();
        for note in self.presses.iter().flat_map(Press::notes) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        notes
    }

    /// Every document, with its week if it has one.
    pub fn all(&self) -> impl Iterator<Item = (Option<usize>, Part, &Document)> {
        let weekly = (self.weekly.iter()).map(|(week, part, pages)| (Some(*week), *part, pages));
        weekly.chain((self.documents.iter()).map(|(part, pages)| (None, *part, pages)))
    }

    /// Cuts the printout down to one page of its first main document.
    pub fn keep_only(&mut self, page: NonZeroUsize) -> Result<(), String> {
        let first_week = self.weekly.drain(..).take(1);
        (self.documents).extend(first_week.map(|(_, part, document)| (part, document)));
        self.documents.retain(|(part, _)| *part == Part::Main);
        self.notes.clear();
        for (_, document) in &mut self.documents {
            let count = document.pages.len();
            let kept = document.pages.get(page.get() - 1).cloned();
            let kept =
                kept.ok_or_else(|| format!("there is no --page {page}: the last is {count}"))?;
            *document = Document {
                language: document.language.clone(),
                ..Document::new(&document.title, vec![kept])
            };
        }
        Ok(())
    }

    /// A printout of one document.
    pub fn new(name: impl Into<String>, document: Document) -> Self {
        Self {
            name: name.into(),
            documents: vec![(Part::Main, document)],
            ..Self::default()
        }
    }
}
