//! One of a roster's tables: its titles, its headings, its body, and what its columns hold.

use super::Choices;
use super::error::RosterError;
use super::headings::{ColumnKind, Heading};
use super::row::{Row, letter};
use super::vocabulary::{
    asks_for_large, fold, heads_print_size, is_pupil_role, is_role, level_rank, says_large_print,
};

pub struct RosterTable<'a> {
    pub titles: &'a [Row],
    pub header: Option<&'a Row>,
    headings: Vec<Option<Heading>>,
    pub body: &'a [Row],
}

impl<'a> RosterTable<'a> {
    /// From rows that begin with so many titles.
    pub fn new(rows: &'a [Row], titles: usize, is_headed: bool) -> Self {
        let (titles, rest) = rows.split_at(titles);
        let header = rest.first().filter(|_| is_headed);
        let cells = header.map_or(&[][..], |row| &row.cells);
        Self {
            titles,
            header,
            headings: cells.iter().map(|cell| Heading::of(cell)).collect(),
            body: &rest[usize::from(is_headed)..],
        }
    }

    pub fn header_cells(&self) -> &'a [String] {
        self.header.map_or(&[], |row| &row.cells)
    }

    pub fn width(&self) -> usize {
        let rows = self.body.iter().chain(self.header);
        rows.map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub fn heading(&self, column: usize) -> Option<Heading> {
        self.headings.get(column).copied().flatten()
    }

    pub fn headed(&self, content: ColumnKind) -> impl Iterator<Item = usize> {
        (0..self.headings.len())
            .filter(move |&column| self.heading(column).is_some_and(|h| h.content == content))
    }

    /// The columns with a known heading for a name or a part of one.
    pub fn name_columns(&self) -> Vec<usize> {
        let columns = 0..self.headings.len();
        columns
            .filter(|&c| self.heading(c).is_some_and(Heading::is_name))
            .collect()
    }

    /// The cells of a column that are not blank.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        (self.body.iter().map(move |row| row.cell(column))).filter(|cell| !cell.is_empty())
    }

    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| test(cell)).count() > self.cells(column).count()
    }

    fn wholly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.cells(column).next().is_some() && self.cells(column).all(test)
    }

    /// Whether a column says who is a pupil and who a teacher, whatever its heading.
    pub fn holds_roles(&self, column: usize) -> bool {
        match self.heading(column) {
            Some(heading) => matches!(heading.content, ColumnKind::Role | ColumnKind::Status),
            // A column of adults alone says how each pupil's contact is related to them.
            None => self.wholly(column, is_role) && self.cells(column).any(is_pupil_role),
        }
    }

    /// Whether a column's cells are too short to be whole names.
    pub fn is_part(&self, column: usize) -> bool {
        self.mostly(column, |cell| !cell.contains(' '))
    }

    pub fn mostly_filled(&self, column: usize) -> bool {
        2 * self.cells(column).count() > self.body.len()
    }

    /// The column headed as levels, or, where there are no headings, one of level words.
    pub fn level_column(&self, choices: &Choices) -> Result<Option<usize>, RosterError> {
        let is_word = |cell: &str| level_rank(cell).is_some() && cell.contains(char::is_alphabetic);
        match choices.levels_named() {
            Some(name) => match self.column(name) {
                None => Err(RosterError::NoSuchLevelColumn(name.clone())),
                found => Ok(found),
            },
            None if choices.level_column.is_some() => Ok(None),
            None if self.header.is_some() => Ok(self.headed(ColumnKind::Level).next()),
            None => Ok((0..self.width()).find(|&column| self.wholly(column, is_word))),
        }
    }

    pub fn language_column(&self, choices: &Choices) -> Result<Option<usize>, RosterError> {
        match &choices.language_column {
            Some(name) if fold(name) == "none" => Ok(None),
            Some(name) => (self.column(name).map(Some))
                .ok_or_else(|| RosterError::NoSuchLanguageColumn(name.clone())),
            None => {
                // In a mark book, Language is a subject.
                let is_word = |cell: &str| !cell.contains(char::is_numeric) && cell.len() > 1;
                let columns = self.headed(ColumnKind::Language);
                let columns = columns.filter(|&column| self.mostly(column, is_word));
                Ok(columns.min_by_key(|&column| self.heading(column).map(|heading| heading.usage)))
            }
        }
    }

    /// By a yes under "Large print", "large" under "Print size", or "large print" in any column.
    pub fn wants_large_print(&self, row: &Row) -> Option<bool> {
        let headed = |is_it: fn(&str) -> bool| {
            let column = self.header_cells().iter().position(|cell| is_it(cell));
            column.map_or(Some(false), |column| asks_for_large(row.cell(column)))
        };
        if row.texts().any(says_large_print) || headed(heads_print_size) == Some(true) {
            return Some(true);
        }
        headed(says_large_print)
    }

    /// The column that a user means by a heading, a letter or a number.
    pub fn column(&self, name: &str) -> Option<usize> {
        let name = name.trim();
        let find = |is_it: &dyn Fn(usize) -> bool| (0..self.width()).find(|&column| is_it(column));
        let headed = |column| (self.header).is_some_and(|row| fold(row.cell(column)) == fold(name));
        find(&|column| letter(column).eq_ignore_ascii_case(name) && name.len() == 1)
            .or_else(|| find(&|column| (column + 1).to_string() == name))
            .or_else(|| find(&headed).filter(|_| !name.is_empty()))
            .or_else(|| find(&|column| letter(column).eq_ignore_ascii_case(name)))
    }

    /// A column's letter, with its heading if that is a known one and so nobody's data.
    pub fn describe(&self, column: usize) -> String {
        match (self.header, self.heading(column)) {
            (Some(header), Some(_)) => format!("{} ({})", letter(column), header.cell(column)),
            _ => letter(column),
        }
    }
}
