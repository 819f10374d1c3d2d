//! Numbered puzzles with their keys.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::game::PuzzleGame;
use super::key::Key;
use super::level::Level;
use super::seed::Seed;
use crate::fingerprint::Fingerprint;
use crate::notation::Credit;

/// The most puzzles that a pack may hold.
pub const MOST_PUZZLES: usize = 50_000;
/// The most sheets in a class set, and the most puzzles on one.
pub const MOST_SHEETS: usize = 1200;
pub const MOST_PER_SHEET: usize = 36;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// As printed beside the puzzle and its answer.
    pub number: usize,
    pub game: PuzzleGame,
    /// In the game's notation.
    pub position: String,
    pub level: Level,
    pub key: Key,
    pub credit: Credit,
}

impl Puzzle {
    /// How many moves of the main line are the solver's own.
    pub fn moves(&self) -> usize {
        self.game.kind.moves(&self.key)
    }
}

/// All that is needed to print a set of puzzles, without their generator.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub seed: Seed,
    /// Whether the puzzles came from the seed, as those that were imported or merged did not.
    pub seeded: bool,
    /// The title that the user gave, if any.
    pub title: Option<String>,
    /// The name for a book's title page, if any.
    pub author: Option<String>,
    /// Their numbers rise.
    pub puzzles: Vec<Puzzle>,
    /// In a class set, who gets which puzzles, in roster order; in a term, the same for each
    /// week in turn. Otherwise empty.
    pub sheets: Vec<Sheet>,
    /// The positions of the earlier packs that it avoids, under each game's label.
    pub excluded: BTreeMap<String, Vec<String>>,
}

/// One pupil's share of a class set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// In a term, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub week: Option<usize>,
    /// In a term, a number that stays with the pupil.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pupil: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spare: bool,
    /// In a term, the level that the pupil climbs from.
    #[serde(default, skip_serializing_if = "Option::is_none", with = "by_name")]
    pub level: Option<Level>,
    /// Whether everyone on the pupil's level has these puzzles.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shared: bool,
    #[serde(flatten)]
    pub needs: Needs,
    /// Their numbers in the pack, from easy to hard.
    pub puzzles: Vec<usize>,
}

/// How one pupil's pages differ from the class's.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Needs {
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub large_print: bool,
    /// The code of the language that they read, whichever the teacher's is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

mod by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Level;

    pub fn serialize<S: Serializer>(level: &Option<Level>, to: S) -> Result<S::Ok, S::Error> {
        level.map(Level::name).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Level>, D::Error> {
        let name = Option::<String>::deserialize(from)?;
        name.map(|name| name.parse().map_err(D::Error::custom))
            .transpose()
    }
}

impl Pack {
    pub fn new(seed: impl Into<Seed>, puzzles: Vec<Puzzle>) -> Self {
        Self {
            seed: seed.into(),
            seeded: true,
            title: None,
            author: None,
            puzzles,
            sheets: Vec::new(),
            excluded: BTreeMap::new(),
        }
    }

    /// Remembers the `earlier` puzzles of its games, so that no reprint gives one away as an example.
    pub fn note_excluded(&mut self, earlier: &[Puzzle]) {
        for label in BTreeSet::from_iter(self.by_game().map(|run| run[0].game.label())) {
            for puzzle in earlier.iter().filter(|puzzle| puzzle.game.label() == label) {
                let positions = self.excluded.entry(label.clone()).or_default();
                positions.push(puzzle.position.clone());
            }
        }
    }

    pub fn unseeded(puzzles: Vec<Puzzle>) -> Self {
        Self {
            seeded: false,
            ..Self::new(0, puzzles)
        }
    }

    pub fn puzzle(&self, number: usize) -> Option<&Puzzle> {
        let place = self
            .puzzles
            .binary_search_by_key(&number, |puzzle| puzzle.number);
        place.ok().map(|place| &self.puzzles[place])
    }

    /// Five characters that depend on every puzzle, printed on the sheets and on their key.
    pub fn code(&self) -> String {
        // No vowels, so that it spells nothing, and no look-alikes.
        const ALPHABET: &[u8] = b"234679CDFGHJKMNPRTVWXZ";
        let mut hash = Fingerprint::of(self.puzzles.iter().map(|puzzle| {
            format!(
                "{} {} {}\n",
                puzzle.number,
                puzzle.game.label(),
                puzzle.position
            )
        }));
        let base = ALPHABET.len() as u64;
        let mut next_character = || {
            let digit = hash % base;
            hash /= base;
            char::from(ALPHABET[digit as usize])
        };
        (0..5).map(|_| next_character()).collect()
    }

    /// The runs of puzzles that belong to one game.
    pub fn by_game(&self) -> impl Iterator<Item = &[Puzzle]> {
        self.puzzles.chunk_by(|a, b| a.game == b.game)
    }
}
