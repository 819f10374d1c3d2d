//! The pack file: JSON, with one puzzle to a line.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;

use super::first_or_second::Ask;
use super::game::PuzzleGame;
use super::key::{Answers, Key, Reply};
use super::pack::{MOST_PER_SHEET, MOST_PUZZLES, MOST_SHEETS, Pack, Puzzle, Sheet};
use super::seed::Seed;
use crate::games::GameOptions;
use crate::notation::Credit;
use crate::rules::{AnyGame, RulesError, excerpt};

const FORMAT: &str = "boardpress-pack";
/// The latest version. A pack is written in the earliest that can hold it.
const VERSION: u64 = 2;
/// The largest pack file that is read.
pub const PACK_FILE_MEGABYTES: u64 = 64;
/// The longest list of moves in a key.
const MOST_MOVES: usize = 1000;

#[derive(Debug, Error)]
pub enum PackFileError {
    #[error("it is larger than the limit of {PACK_FILE_MEGABYTES} MB for a pack")]
    TooLarge,
    #[error("it is not a Boardpress pack; give the .json file that `boardpress puzzles` wrote")]
    NotAPack,
    #[error(
        "it is a version {0} pack, and this Boardpress reads versions up to {VERSION}; install a newer release"
    )]
    Newer(u64),
    #[error("the pack is damaged: {0}; restore it from a copy, or make it again with its seed")]
    Damaged(String),
    #[error("it has {0} puzzles, and a pack holds from 1 to {MOST_PUZZLES}")]
    Count(usize),
    #[error("puzzle {number}: {cause}")]
    Puzzle { number: usize, cause: String },
}

impl From<serde_json::Error> for PackFileError {
    fn from(error: serde_json::Error) -> Self {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string();
        // The message may quote any amount of the file.
        let cause: String = message.trim_end_matches(&place).chars().take(100).collect();
        Self::Damaged(cause + &place)
    }
}

/// What must be understood before the rest is read.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Deserialize)]
struct Contents {
    seed: Value,
    seed_words: Option<String>,
    seeded: Option<bool>,
    title: Option<String>,
    author: Option<String>,
    puzzles: Vec<StoredPuzzle>,
    #[serde(default)]
    sheets: Vec<Sheet>,
    #[serde(default)]
    excluded: BTreeMap<String, Vec<String>>,
}

#[derive(Serialize, Deserialize)]
struct StoredPuzzle {
    number: usize,
    game: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variants: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ask: Option<String>,
    position: String,
    level: String,
    solution: Vec<String>,
    /// Without this and the next, a puzzle claims to have one answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winning_moves: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replies: Vec<(String, String)>,
    /// `false` for a key that is only its source's word.
    #[serde(skip_serializing_if = "Option::is_none")]
    proved: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    credit: Option<Credit>,
}

impl Pack {
    pub fn to_json(&self) -> String {
        // The seed is a string because JavaScript rounds large numbers, and version 1 needs a number.
        let mut fields = vec![
            ("format", json(&FORMAT)),
            ("version", json(&self.version())),
            ("seed", json(&self.seed.number().to_string())),
        ];
        if let Seed::Words(words) = &self.seed {
            fields.push(("seed_words", json(words)));
        }
        fields.extend((!self.seeded).then(|| ("seeded", json(&false))));
        fields.extend(self.title.as_ref().map(|title| ("title", json(title))));
        fields.extend(self.author.as_ref().map(|author| ("author", json(author))));
        fields.push((
            "puzzles",
            json_lines(self.puzzles.iter().map(StoredPuzzle::of)),
        ));
        if !self.sheets.is_empty() {
            fields.push(("sheets", json_lines(self.sheets.iter())));
        }
        if !self.excluded.is_empty() {
            fields.push(("excluded", json(&self.excluded)));
        }
        let lines: Vec<_> = (fields.iter())
            .map(|(name, value)| format!("  \"{name}\": {value}"))
            .collect();
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    fn version(&self) -> u64 {
        match self.weeks() > 0 || self.puzzles.iter().any(Puzzle::needs_version_2) {
            true => 2,
            false => 1,
        }
    }

    /// Reads a pack file. Its claims are not proved until [`Pack::verify`].
    pub fn from_json(text: &str) -> Result<Self, PackFileError> {
        if text.len() as u64 > PACK_FILE_MEGABYTES * 1_000_000 {
            return Err(PackFileError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        check_header(text)?;
        let contents: Contents = serde_json::from_str(text)?;
        if !(1..=MOST_PUZZLES).contains(&contents.puzzles.len()) {
            return Err(PackFileError::Count(contents.puzzles.len()));
        }
        let seed = match contents.seed_words.as_deref().or(contents.seed.as_str()) {
            Some(text) => text.parse().ok(),
            None => contents.seed.as_u64().map(Seed::Number),
        };
        let seed = seed.ok_or_else(|| PackFileError::Damaged("its seed cannot be read".into()))?;
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for stored in contents.puzzles {
            let number = stored.number;
            let previous = puzzles.last().map_or(0, |puzzle| puzzle.number);
            let puzzle = if (previous + 1..=MOST_PUZZLES).contains(&number) {
                stored
                    .into_puzzle(puzzles.last())
                    .map_err(|cause| cause.to_string())
            } else {
                Err(format!(
                    "numbers must rise, from 1 to at most {MOST_PUZZLES}"
                ))
            };
            puzzles.push(puzzle.map_err(|cause| PackFileError::Puzzle { number, cause })?);
        }
        let pack = Self {
            seed,
            seeded: contents.seeded.unwrap_or(true),
            title: contents.title,
            author: contents.author,
            puzzles,
            sheets: contents.sheets,
            excluded: contents.excluded,
        };
        pack.check_sheets().map_err(PackFileError::Damaged)?;
        Ok(pack)
    }

    fn check_sheets(&self) -> Result<(), String> {
        let is_term = self.sheets.iter().any(|sheet| sheet.week.is_some());
        let mut sets = self.sheets.chunk_by(|a, b| a.week == b.week);
        if sets.any(|set| set.len() > MOST_SHEETS) {
            return Err(format!("a class set has at most {MOST_SHEETS} sheets"));
        }
        if !is_term && !self.sheets.is_empty() && self.by_game().count() > 1 {
            return Err("a class set is of one game".into());
        }
        let is_sound = |Sheet { puzzles, .. }: &Sheet| {
            (1..=MOST_PER_SHEET).contains(&puzzles.len())
                && puzzles.iter().all(|&number| self.puzzle(number).is_some())
        };
        match self.sheets.iter().position(|sheet| !is_sound(sheet)) {
            Some(place) => Err(format!(
                "sheet {} must list from 1 to {MOST_PER_SHEET} of the pack's puzzles",
                place + 1
            )),
            None if is_term => self.check_term(),
            None => Ok(()),
        }
    }
}

impl Puzzle {
    /// Whether a release that knows only version 1 would refuse or misread it.
    fn needs_version_2(&self) -> bool {
        !self.game.is_original() || !self.key.is_proved()
    }
}

fn check_header(text: &str) -> Result<(), PackFileError> {
    if !text.trim_start().starts_with('{') {
        return Err(PackFileError::NotAPack);
    }
    let header: Header = serde_json::from_str(text)?;
    if !header
        .format
        .is_some_and(|format| format.trim().eq_ignore_ascii_case(FORMAT))
    {
        return Err(PackFileError::NotAPack);
    }
    match header.version {
        Some(1..=VERSION) => Ok(()),
        None | Some(0) => Err(PackFileError::Damaged("it has no version".into())),
        Some(newer) => Err(PackFileError::Newer(newer)),
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings, numbers and lists are always JSON")
}

/// A list with one item to a line.
fn json_lines(items: impl Iterator<Item = impl Serialize>) -> String {
    let lines: Vec<_> = items.map(|item| format!("    {}", json(&item))).collect();
    format!("[\n{}\n  ]", lines.join(",\n"))
}

impl StoredPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let Key {
            solution,
            answers,
            replies,
        } = puzzle.key.clone();
        let (routes, winning_moves) = match answers {
            Answers::Routes(routes) => (Some(routes), None),
            Answers::WinningMoves(moves) => (None, Some(moves)),
            Answers::Trusted => (None, None),
        };
        let settings = puzzle.game.settings();
        Self {
            number: puzzle.number,
            game: puzzle.game.info().id.to_owned(),
            variants: settings.variant_ids().into_iter().map(Into::into).collect(),
            size: settings.size.map(|size| size.to_string()),
            ask: (puzzle.game.ask != Ask::Move).then(|| puzzle.game.ask.name().into()),
            position: puzzle.position.clone(),
            level: puzzle.level.to_string(),
            solution,
            routes,
            winning_moves,
            replies: replies
                .into_iter()
                .map(|reply| (reply.defence, reply.answer))
                .collect(),
            proved: (!puzzle.key.is_proved()).then_some(false),
            credit: Some(puzzle.credit.clone()).filter(|credit| *credit != Credit::default()),
        }
    }

    /// A run of one game's puzzles shares the set-up of the one `before`.
    fn into_puzzle(self, before: Option<&Puzzle>) -> Result<Puzzle, Box<dyn std::error::Error>> {
        let winning_moves = self.winning_moves.as_ref().map_or(0, Vec::len);
        let lengths = [self.solution.len(), self.replies.len(), winning_moves];
        if lengths.iter().any(|&length| length > MOST_MOVES) {
            let cause = format!("a list of its moves is longer than the limit of {MOST_MOVES}");
            return Err(cause.into());
        }
        let ask = (self.ask.as_deref()).map_or(Ok(Ask::Move), Ask::named)?;
        let size = self.size.as_deref().map(str::parse).transpose()?;
        let options = GameOptions {
            variants: self.variants,
            size,
            players: None,
        };
        let game = PuzzleGame::new(&self.game, &options)?.asking(ask)?;
        let shared = before.filter(|before| before.game == game);
        let game = shared.map_or(game, |before| before.game.clone());
        let rules = game.open()?;
        let speller = Speller::new(&*rules, &self.position)?;
        let solution = speller.spell(self.solution);
        // A key that says to go second has no first move for its replies to follow.
        let is_won = self
            .winning_moves
            .as_ref()
            .is_none_or(|moves| !moves.is_empty());
        let first_move = &solution[..solution.len().min(is_won.into())];
        let winning_moves = self.winning_moves.unwrap_or_else(|| first_move.to_vec());
        let spelt = winning_moves
            .into_iter()
            .flat_map(|text| speller.spell(vec![text]));
        let answers = match self.proved {
            Some(false) => Answers::Trusted,
            _ => (game.kind).stored_answers(self.routes.unwrap_or(1), spelt.collect()),
        };
        let Credit {
            title,
            composer,
            source,
        } = self.credit.unwrap_or_default();
        let spell_reply = |(defence, answer)| {
            let line = speller.spell([first_move, &[defence, answer]].concat());
            let [defence, answer] = [0, 1].map(|n| line[first_move.len() + n].clone());
            Reply { defence, answer }
        };
        let replies = self.replies.into_iter().map(spell_reply).collect();
        Ok(Puzzle {
            number: self.number,
            level: excerpt(self.level.trim()).parse()?,
            position: speller.position,
            game,
            key: Key {
                solution,
                answers,
                replies,
            },
            credit: Credit::new(&title, &composer, &source),
        })
    }
}

/// Puts typed moves into the game's own spelling, so that an edited pack prints like a clean one.
struct Speller<'a> {
    rules: &'a dyn AnyGame,
    position: String,
}

impl<'a> Speller<'a> {
    fn new(rules: &'a dyn AnyGame, position: &str) -> Result<Self, RulesError> {
        Ok(Self {
            rules,
            position: rules.begin(Some(position))?.notation(),
        })
    }

    /// An illegal move and those after it stay as they are, for the checker to report.
    fn spell(&self, mut line: Vec<String>) -> Vec<String> {
        if let Ok(mut record) = self.rules.begin(Some(&self.position)) {
            for text in &mut line {
                let Ok(legal) = record.make_move(text) else {
                    break;
                };
                *text = legal.text;
            }
        }
        line
    }
}

#[cfg(test)]
#[path = "file_tests.rs"]
mod tests;
