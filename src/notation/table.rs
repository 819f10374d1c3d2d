//! Rows of CSV: Lichess's puzzles, or a user's own table with a heading for each column.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::entry::{Credit, Entry};
use super::filter::{self, Filter};
use super::{Dialect, chess, movetext};
use crate::rules::excerpt;

const DELIMITERS: [u8; 3] = *b"\t,;";
/// Lichess's columns, for rows that have been parted from their headings.
const LICHESS: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

#[derive(Clone, Copy)]
enum Column {
    Position,
    Moves,
    Rating,
    Themes,
    Openings,
    LichessId,
    Title,
    Composer,
    Source,
}

/// What each [`Column`] may be called, in their order.
const HEADINGS: [&[&str]; 9] = [
    &["fen", "position"],
    &["moves", "solution", "answer", "key"],
    &["rating"],
    &["themes", "tags"],
    &["openingtags"],
    &["puzzleid"],
    &["title"],
    &["composer", "author"],
    &["source"],
];

pub struct Table {
    dialect: Dialect,
    row: Row,
    places: [Option<usize>; HEADINGS.len()],
    /// Lichess gives the opponent's last move before the answer.
    is_lichess: bool,
}

impl Table {
    /// The table that has this line for its headings.
    pub fn headed(dialect: Dialect, line: &str) -> Option<Self> {
        let lower = line.to_lowercase();
        let delimiters = HEADINGS[0]
            .iter()
            .any(|name| lower.contains(name))
            .then_some(DELIMITERS);
        delimiters?.into_iter().find_map(|delimiter| {
            let mut row = Row::new(delimiter);
            row.split(&lower);
            let place = |names: &[&str]| {
                let is_named =
                    |place: &usize| names.contains(&&*row.cell(*place).replace([' ', '_'], ""));
                (0..row.cells).find(is_named)
            };
            let places = HEADINGS.map(place);
            let is_lichess =
                place(&["puzzleid", "nbplays", "ratingdeviation", "gameurl"]).is_some();
            places[Column::Position as usize].map(|_| Self {
                dialect,
                row,
                places,
                is_lichess,
            })
        })
    }

    /// Lichess's table, if this line is one of its rows.
    pub fn of_lichess_row(line: &str) -> Option<Self> {
        let (before, _) = line.split_once('/')?;
        let delimiter = DELIMITERS
            .into_iter()
            .find(|&d| before.contains(char::from(d)))?;
        let mut table = Self::headed(Dialect::Chess, LICHESS)?;
        table.row = Row::new(delimiter);
        table.row.split(line);
        let is_rated = filter::rating(table.cell(Column::Rating)).is_some();
        (is_rated && table.cell(Column::Position).matches('/').count() == 7).then_some(table)
    }

    fn cell(&self, column: Column) -> &str {
        self.places[column as usize].map_or("", |place| self.row.cell(place))
    }

    /// `None` if the filter passes the row over, or it only repeats the headings.
    pub fn entry(&mut self, line: &str, filter: &Filter) -> Option<Entry> {
        self.row.split(line);
        let typed = self.cell(Column::Rating);
        let rating = filter::rating(typed);
        let is_heading = || typed.eq_ignore_ascii_case("rating");
        if rating.is_none() && filter.ratings.is_some() && !typed.is_empty() && !is_heading() {
            return Some(Entry {
                fault: Some(format!("its rating, '{}', is not a number", excerpt(typed))),
                ..Entry::default()
            });
        }
        if !filter.admits(
            &[self.cell(Column::Themes), self.cell(Column::Openings)],
            rating,
        ) {
            return None;
        }
        let position = self.cell(Column::Position);
        if HEADINGS[0]
            .iter()
            .any(|name| position.eq_ignore_ascii_case(name))
        {
            return None;
        }
        let mut answer = movetext::read(self.dialect, self.cell(Column::Moves));
        let lead_in = Vec::from_iter(answer.drain(..answer.len().min(self.is_lichess.into())));
        let fault = if !self.row.is_whole {
            Some("a quoted cell runs past the end of the line: keep each row on one line")
        } else if position.is_empty() {
            Some("the row has no position")
        } else if self.is_lichess && answer.is_empty() {
            Some("a Lichess row needs the opponent's move and then the answer")
        } else {
            None
        };
        let source = match (self.cell(Column::Source), self.cell(Column::LichessId)) {
            ("", id) if !id.is_empty() => format!("lichess.org/training/{id}"),
            (source, _) => source.to_owned(),
        };
        Some(Entry {
            fault: fault.map(str::to_owned),
            position: match self.dialect {
                Dialect::Chess => chess::entry(position).position,
                Dialect::Checkers | Dialect::Plain => Some(position.to_owned()),
            },
            lead_in,
            answer,
            is_played_out: self.is_lichess,
            rating,
            credit: Credit::new(
                self.cell(Column::Title),
                self.cell(Column::Composer),
                &source,
            ),
            ..Entry::default()
        })
    }
}

/// The cells of one line. Taking lines singly keeps a stray quote from swallowing the file.
struct Row {
    parser: csv_core::Reader,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    cells: usize,
    /// Whether its last quote is closed.
    is_whole: bool,
}

impl Row {
    fn new(delimiter: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            bytes: Vec::new(),
            ends: Vec::new(),
            cells: 0,
            is_whole: true,
        }
    }

    fn split(&mut self, line: &str) {
        let Self {
            parser,
            bytes,
            ends,
            ..
        } = self;
        if bytes.len() <= line.len() {
            bytes.resize(line.len() + 1, 0);
            ends.resize(line.len() + 2, 0);
        }
        parser.reset();
        let (_, _, written, cells) = parser.read_record(line.as_bytes(), bytes, ends);
        let (result, .., last) =
            parser.read_record(b"\n", &mut bytes[written..], &mut ends[cells..]);
        self.is_whole = result == ReadRecordResult::Record;
        self.cells = cells + last;
    }

    fn cell(&self, place: usize) -> &str {
        let ends = &self.ends[..self.cells];
        let Some(&end) = ends.get(place) else {
            return "";
        };
        let start = place.checked_sub(1).map_or(0, |before| ends[before]);
        str::from_utf8(&self.bytes[start..end]).map_or("", str::trim)
    }
}
