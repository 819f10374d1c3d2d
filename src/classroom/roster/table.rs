//! Parting a roster's rows into tables, each with its titles, its headings and its body.

use super::Choices;
use super::error::RosterError;
use super::headings::{Content, Heading, heading_row, is_nameable, known_headings};
use super::names::{after_list_mark, looks_like_name};
use super::row::{Row, letter};
use super::vocabulary::{
    announces_adults, fold, is_label, is_no_figure, is_pupil_role, is_role, is_title, level_rank,
};

pub struct Table<'a> {
    pub titles: &'a [Row],
    pub header: Option<&'a Row>,
    headings: Vec<Option<Heading>>,
    pub body: &'a [Row],
}

impl<'a> Table<'a> {
    /// The main table, and any that follow it.
    pub fn all(rows: &'a [Row], choices: &Choices) -> (Self, Vec<Self>) {
        let (top, is_headed) = match heading_row(rows, choices) {
            Some(header) => {
                let may_be_later = choices.name_columns.is_empty() && is_set_off(rows, header);
                let earlier = earlier_list(&rows[..header]).filter(|_| may_be_later);
                (earlier.unwrap_or(header), true)
            }
            None => {
                let top = count_titles(rows);
                strange_headings(&rows[top..]).map_or((top, false), |index| (top + index, true))
            }
        };
        let starts_table = |&index: &usize| {
            is_headed && rows[index].cells == rows[top].cells
                || is_set_off(rows, index)
                    && known_headings(rows, index)
                        .iter()
                        .any(|heading| heading.is_name())
        };
        let headers: Vec<_> = (top + 1..rows.len()).filter(starts_table).collect();

        let (mut rest, mut later) = (rows, Vec::new());
        for (index, &header) in headers.iter().enumerate().rev() {
            let previous = index.checked_sub(1).map_or(top, |index| headers[index]);
            let titles = count_captions(&rows[previous..header], &rows[header]);
            let (before, own) = rest.split_at(header - titles);
            later.push(Self::new(own, titles, true));
            rest = before;
        }
        later.reverse();
        (Self::new(rest, top, is_headed), later)
    }

    /// One table, in which only the first row can be headings.
    pub fn verbatim(rows: &'a [Row], choices: &Choices) -> Self {
        let header = heading_row(&rows[..rows.len().min(1)], choices);
        Self::new(rows, 0, header.is_some())
    }

    fn new(rows: &'a [Row], titles: usize, is_headed: bool) -> Self {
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

    pub fn headed(&self, content: Content) -> impl Iterator<Item = usize> {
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
            Some(heading) => matches!(heading.content, Content::Role | Content::Status),
            // A column of adults alone says how each pupil's contact is related to them.
            None => self.wholly(column, is_role) && self.cells(column).any(is_pupil_role),
        }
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
            None if self.header.is_some() => Ok(self.headed(Content::Level).next()),
            None => Ok((0..self.width()).find(|&column| self.wholly(column, is_word))),
        }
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

    /// The first row, if nothing in it shows whether it is a pupil or headings for these columns.
    pub fn doubtful_row(&self, columns: &[usize]) -> Option<&'a Row> {
        let (first, rest) = self.body.split_first().filter(|_| self.header.is_none())?;
        let can_name = |&column: &usize| is_nameable(first.cell(column));
        (could_be_headings(first, rest) && columns.iter().all(can_name)).then_some(first)
    }
}

/// Whether the first row has one word in a column where every other row has a whole name.
pub fn stands_out(rows: &[Row], column: usize) -> bool {
    let is_whole = |row: &Row| row.cell(column).contains(' ') && looks_like_name(row.cell(column));
    rows.len() > 3
        && rows[0].cell(column).starts_with(char::is_uppercase)
        && !is_whole(&rows[0])
        && rows[1..].iter().all(is_whole)
}

/// Whether a row of several cells has a blank row or a caption above it.
fn is_set_off(rows: &[Row], index: usize) -> bool {
    let is_break = |above: &Row| rows[index].is_apart_from(above) || above.filled() == 1;
    rows[index].filled() > 1 && rows[..index].last().is_some_and(is_break)
}

/// The headings of a whole list among these rows, as where a later class has more columns.
fn earlier_list(rows: &[Row]) -> Option<usize> {
    const FEWEST: usize = 3;
    (0..rows.len().saturating_sub(FEWEST)).find(|&index| {
        let known = known_headings(rows, index);
        let goes_on = |pair: &[Row]| pair[1].filled() > 1 && !pair[1].is_apart_from(&pair[0]);
        known.len() > 1
            && known.iter().any(|heading| heading.is_name())
            && rows[index..=index + FEWEST].windows(2).all(goes_on)
    })
}

/// How many rows at the top are titles, supposing that there are no headings.
fn count_titles(rows: &[Row]) -> usize {
    let is_wide = |row: &Row| row.filled() > 1;
    let is_table = rows.len() > 2 && rows.iter().skip_while(|row| !is_wide(row)).all(is_wide);
    let reads_as_title = |row: &Row, set_apart: bool| {
        let line = row.texts().next().unwrap_or_default();
        let line = after_list_mark(line).unwrap_or(line);
        (looks_like_name(line) || !is_wide(row)) && is_title(line, set_apart)
    };
    let is_title = |pair: &&[Row]| {
        let set_apart = pair[1].is_apart_from(&pair[0]);
        let stands_over_table = is_table && set_apart && !is_wide(&pair[0]) && is_wide(&pair[1]);
        stands_over_table || reads_as_title(&pair[0], set_apart)
    };
    // As where every line is like "Sam Lee (Year 5)".
    if rows.iter().all(|row| reads_as_title(row, false)) {
        return 0;
    }
    rows.windows(2).take_while(is_title).count()
}

/// How many rows at the end of a table are really the titles of the next, which has this `header`.
fn count_captions(table: &[Row], header: &Row) -> usize {
    let is_caption = |pair: &&[Row]| {
        let is_just_above = header.filled() > 1 && !header.is_apart_from(&pair[1]);
        let is_set_off = is_just_above && pair[1].is_apart_from(&pair[0]);
        (pair[1].lone())
            .is_some_and(|line| is_set_off || is_title(line, false) || announces_adults(line))
    };
    table.windows(2).rev().take_while(is_caption).count()
}

/// The index of a row of unknown headings: the first row, or one under a title or wider headings.
fn strange_headings(rows: &[Row]) -> Option<usize> {
    let is_above_headings =
        |row: &Row| row.filled() == 1 || !row.cells.concat().contains(char::is_numeric);
    let is_second = rows.len() > 3
        && is_above_headings(&rows[0])
        && could_be_headings(&rows[1], &rows[2..])
        && starts_with_strange_headings(&rows[1..]);
    (is_second.then_some(1)).or_else(|| starts_with_strange_headings(rows).then_some(0))
}

/// Headings in an unknown language still show as words above numbers, codes or whole names.
fn starts_with_strange_headings(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else {
        return false;
    };
    let known = known_headings(rows, 0);
    if first.filled() == 1 {
        return known.iter().any(|heading| heading.content == Content::Id);
    }
    let is_figure = |cell: &str| !cell.contains(char::is_alphabetic) || cell.contains('@');
    let is_code =
        |cell: &str| is_figure(cell) || cell.contains(char::is_numeric) || cell.len() == 1;
    let heads_figures = |column: usize| {
        let top = first.cell(column);
        let below = || {
            rest.iter()
                .map(|row| row.cell(column))
                .filter(|cell| !cell.is_empty())
        };
        let is_word =
            looks_like_name(top) && !is_figure(top) && !is_label(top) && !is_no_figure(top);
        (is_word || ["#", "№"].contains(&top))
            && below().count() > (rest.len() / 2).max(1)
            && (below().all(is_figure) || !is_code(top) && below().all(is_code))
    };
    let columns = || 0..first.cells.len();
    let is_numbered = first.cell(0).starts_with(char::is_numeric) && is_figure(first.cell(0));
    let is_data = is_numbered || first.texts().any(|cell| cell.contains('@'));
    !is_data
        && (!known.is_empty()
            || columns().any(heads_figures)
            || could_be_headings(first, rest) && columns().any(|column| stands_out(rows, column)))
}

/// Whether a row is all words, none of which has its like lower in its column.
fn could_be_headings(first: &Row, rest: &[Row]) -> bool {
    let is_coded = |cell: &str| cell.contains(|c: char| c.is_numeric() || c == '@');
    let is_possible = |(column, cell): (usize, &String)| {
        let is_like = |other: &str| other == cell || is_coded(other) && is_coded(cell);
        let is_word =
            cell.contains(char::is_alphabetic) && !is_no_figure(cell) && level_rank(cell).is_none();
        cell.is_empty() || is_word && !rest.iter().any(|row| is_like(row.cell(column)))
    };
    !rest.is_empty() && first.cells.iter().enumerate().all(is_possible)
}
