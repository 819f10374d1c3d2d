//! A game of PGN or PDN: tags in square brackets, and then moves.

use std::collections::BTreeMap;

use super::Dialect;
use super::entry::{Credit, Entry};
use super::filter::{self, Filter};
use super::movetext::Movetext;
use crate::rules::excerpt;

/// The tags that are used, in lower case.
const KEPT: &str = "event site date white black fen variant gametype title chaptername studyname \
                    composer author source themes tags rating";

/// A game that is being read.
pub struct TaggedGame {
    dialect: Dialect,
    line: usize,
    tags: BTreeMap<String, String>,
    movetext: Movetext,
}

/// The name in lower case and the value of the tag that `text` begins with, and what follows it.
fn tag(text: &str) -> Option<(String, String, &str)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let (name, rest) = text.trim_start().strip_prefix('[')?.split_once(QUOTES)?;
    let name = name.trim();
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return None;
    }
    // Not every program escapes the quotes inside a value.
    let (value, after) = rest.match_indices(QUOTES).find_map(|(at, quote)| {
        let after = rest[at + quote.len()..].trim_start().strip_prefix(']')?;
        Some((&rest[..at], after))
    })?;
    let value = value.replace("\\\"", "\"").replace("\\\\", "\\");
    Some((name.to_ascii_lowercase(), value, after))
}

impl TaggedGame {
    /// The game that begins with `text`, if that begins with a tag.
    pub fn begin(dialect: Dialect, line: usize, text: &str) -> Option<Self> {
        tag(text)?;
        let mut game = Self {
            dialect,
            line,
            tags: BTreeMap::new(),
            movetext: Movetext::new(dialect),
        };
        game.feed(text);
        Some(game)
    }

    /// Whether a line of text belongs to something after this game.
    pub fn ends_before(&self, text: &str) -> bool {
        let Movetext {
            in_comment,
            has_result,
            ..
        } = self.movetext;
        let has_moves = !self.movetext.moves.is_empty();
        match tag(text) {
            Some((name, ..)) if name == "event" => {
                has_moves || in_comment || self.has_any(&["event", "fen"])
            }
            Some((name, ..)) => has_moves || has_result || self.tags.contains_key(&name),
            None => has_result && !in_comment,
        }
    }

    fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.tags.contains_key(*name))
    }

    pub fn feed(&mut self, mut text: &str) {
        while let Some((name, value, after)) = tag(text) {
            if KEPT.split_whitespace().any(|kept| kept == name) {
                self.tags.insert(name, value);
            }
            text = after;
        }
        if !text.starts_with('%') {
            self.movetext.feed(text);
        }
    }

    /// The first of these tags that says something. PGN writes `?` for what is not known.
    fn known(&self, names: &[&str]) -> &str {
        let values = names.iter().filter_map(|name| self.tags.get(*name));
        let mut values = values.map(|value| value.trim());
        values
            .find(|value| value.contains(char::is_alphanumeric))
            .unwrap_or("")
    }

    /// `None` if the filter passes it over.
    pub fn entry(self, filter: &Filter) -> Option<Entry> {
        let rating = filter::rating(self.known(&["rating"]));
        if !filter.admits(&[self.known(&["themes"]), self.known(&["tags"])], rating) {
            return None;
        }
        let position = self.tags.get("fen").cloned();
        let moves = self.movetext.moves.clone();
        let (lead_in, answer) = match position {
            Some(_) => (Vec::new(), moves),
            None => (moves, Vec::new()),
        };
        Some(Entry {
            line: self.line,
            fault: self.other_rules().or(self.movetext.fault()),
            position,
            lead_in,
            answer,
            length: stipulation(self.known(&["black"])),
            rating,
            credit: self.credit(),
            ..Entry::default()
        })
    }

    fn other_rules(&self) -> Option<String> {
        let (name, value, ours): (_, _, &[&str]) = match self.dialect {
            Dialect::Chess => (
                "Variant",
                self.known(&["variant"]),
                &["standard", "chess", "normal", "from position"],
            ),
            Dialect::Checkers => ("GameType", self.known(&["gametype"]), &["21"]),
            Dialect::Plain => return None,
        };
        let kind = value.split(',').next().unwrap_or("").trim().to_lowercase();
        (!kind.is_empty() && !ours.contains(&&*kind))
            .then(|| format!("its {name} tag, '{}', is for other rules", excerpt(value)))
    }

    /// Collections of problems name the problem or its composer as White, and the task as Black.
    fn credit(&self) -> Credit {
        let joined = |parts: &[&str], joint| {
            Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(joint)
        };
        let players = ["white", "black"].map(|side| self.known(&[side]));
        let players = players.map(|name| stipulation(name).map_or(name, |_| ""));
        let title = match self.known(&["title", "chaptername"]) {
            "" => joined(&players, " – "),
            title => title.to_owned(),
        };
        // A web address is no place, and the date beside one is when the file was made.
        let site = self.known(&["site"]);
        let year = self
            .known(&["date"])
            .get(..4)
            .filter(|year| year.parse::<u16>().is_ok());
        let (place, year) = match site.contains("://") {
            true => ("", ""),
            false => (site, year.unwrap_or("")),
        };
        let source = match self.known(&["source"]) {
            "" => joined(&[self.known(&["studyname", "event"]), place, year], ", "),
            source => source.to_owned(),
        };
        Credit::new(&title, self.known(&["composer", "author"]), &source)
    }
}

/// The number in a task such as `#2` or `Mate in 2`.
fn stipulation(text: &str) -> Option<usize> {
    let text = text.to_lowercase();
    let mut leads = ["#", "mate in", "win in"].into_iter();
    let number = leads.find_map(|lead| text.strip_prefix(lead))?;
    number.trim().parse().ok().filter(|&moves| moves > 0)
}
