//! The entries of a file of any length, whose form is told from its lines.

use std::io::{self, Read};

use super::entry::{Entry, Start};
use super::filter::Filter;
use super::table::Table;
use super::tagged::TaggedGame;
use super::{Dialect, chess};
use crate::decode::Lines;
use crate::rules::{AnyGame, RulesError};

/// How far down a file a table may begin.
const LATEST_HEADINGS: usize = 50;

/// Gives a file's entries in order, and holds only one at a time.
pub struct Reader<'a, R> {
    pub lines: Lines<R>,
    parser: Parser<'a>,
}

struct Parser<'a> {
    rules: &'a dyn AnyGame,
    dialect: Dialect,
    filter: &'a Filter,
    table: Option<Table>,
    game: Option<TaggedGame>,
    /// Inside braces, between games.
    in_comment: bool,
    /// Found on the same line as the end of a game.
    waiting: Option<Entry>,
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(rules: &'a dyn AnyGame, lines: Lines<R>, filter: &'a Filter) -> Self {
        let parser = Parser {
            rules,
            dialect: Dialect::of(rules.info()),
            filter,
            table: None,
            game: None,
            in_comment: false,
            waiting: None,
        };
        Self { lines, parser }
    }
}

impl<R: Read> Iterator for Reader<'_, R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        let parser = &mut self.parser;
        let mut found = parser.waiting.take();
        while found.is_none() {
            found = match self.lines.next_line() {
                Ok(Some((number, line))) => parser.read(number, line),
                Ok(None) => return parser.end_game().map(Ok),
                Err(cause) => return Some(Err(cause)),
            };
        }
        found.map(Ok)
    }
}

impl Parser<'_> {
    fn read(&mut self, number: usize, line: &str) -> Option<Entry> {
        let line = line.trim_start_matches('\u{feff}');
        if let Some(game) = self.game.as_mut().filter(|game| !game.ends_before(line)) {
            game.feed(line);
            return None;
        }
        let ended = self.end_game();
        self.waiting = self.begin(number, line).map(|entry| Entry {
            line: number,
            ..entry
        });
        ended.or_else(|| self.waiting.take())
    }

    fn end_game(&mut self) -> Option<Entry> {
        self.game.take()?.entry(self.filter)
    }

    /// Reads a line that is no part of an earlier game.
    fn begin(&mut self, number: usize, row: &str) -> Option<Entry> {
        let line = row.trim();
        self.game = TaggedGame::begin(self.dialect, number, line);
        let is_braced = self.game.is_none() && (self.in_comment || line.starts_with('{'));
        self.in_comment = is_braced && !line.contains('}');
        // A spreadsheet writes an empty row as its delimiters.
        let is_blank = line.chars().all(|c| ",;\t\" ".contains(c)) || line.starts_with("sep=");
        if self.game.is_some() || is_braced || is_blank || self.is_comment(line) {
            return None;
        }
        if self.table.is_none() && number <= LATEST_HEADINGS {
            self.table = Table::headed(self.dialect, row);
            if self.table.is_some() {
                return None;
            } else if self.dialect == Dialect::Chess {
                self.table = Table::of_lichess_row(row);
            }
        }
        match &mut self.table {
            Some(table) => table.entry(row, self.filter),
            None => self.filter.admits(&[], None).then(|| self.single(line)),
        }
    }

    /// A Roombas deal may begin with a wall, which is written `#`.
    fn is_comment(&self, line: &str) -> bool {
        let is_deal = || {
            let rows = line
                .split_whitespace()
                .next()
                .unwrap_or("")
                .matches('/')
                .count();
            self.dialect == Dialect::Plain && (rows > 3 || self.is_position(line))
        };
        // A row of a table may begin with an empty cell.
        let is_remark = line.starts_with(';') && !line.trim_start_matches(';').contains(';');
        is_remark
            || line.starts_with('%')
            || line.starts_with("//")
            || line.starts_with('#') && !is_deal()
    }

    fn is_position(&self, text: &str) -> bool {
        self.rules.begin(Some(text)).is_ok()
    }

    /// A position on a line of its own, perhaps in a spreadsheet's quotes or with a comment after it.
    fn single(&self, line: &str) -> Entry {
        let unquoted = line
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        let line = unquoted.map_or_else(|| line.to_owned(), |inside| inside.replace("\"\"", "\""));
        let comment = line
            .match_indices([' ', '\t'])
            .map(|(at, _)| at)
            .find(|&at| line[at + 1..].starts_with('#') || line[at + 1..].starts_with("//"));
        let comment = comment.filter(|&at| {
            line[..at].matches('"').count().is_multiple_of(2) && !self.is_position(&line)
        });
        let text = &line[..comment.unwrap_or(line.len())];
        match self.dialect {
            Dialect::Chess => chess::entry(text),
            Dialect::Checkers | Dialect::Plain => Entry {
                position: Some(text.to_owned()),
                ..Entry::default()
            },
        }
    }
}

/// One position in any of the forms that a file may hold.
pub fn typed(rules: &dyn AnyGame, text: &str) -> Result<Start, RulesError> {
    let (filter, mut entries) = (Filter::default(), Vec::new());
    if rules.begin(Some(text)).is_err()
        && let Ok(lines) = Lines::new(text.as_bytes(), "")
    {
        entries.extend(
            Reader::new(rules, lines, &filter)
                .map_while(Result::ok)
                .take(2),
        );
    }
    match &entries[..] {
        [entry] => entry.start(rules),
        [_, _] if Dialect::of(rules.info()) != Dialect::Plain => Err(RulesError::position(
            "there is more than one position here; give one, and begin any other line with #",
        )),
        // It is in the game's own notation, or else the rules can say best what is wrong with it.
        _ => Ok(Start {
            position: text.to_owned(),
            note: rules.assumed_turn(text),
        }),
    }
}
