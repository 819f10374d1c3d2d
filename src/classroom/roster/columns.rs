//! Finding where a roster's pupils start and which columns hold their names and levels.

use std::collections::HashSet;

use super::error::RosterError;
use super::names::{after_list_mark, looks_like_name, without_private_parts};
use super::table::{Row, letter};
use super::vocabulary::{Heading, fold, heading_row, is_label, is_title, level_rank};

/// A roster's rows, parted into what stands above the pupils and the rest.
pub struct Columns<'a> {
    pub titles: &'a [Row],
    header: Option<&'a Row>,
    headings: Vec<Option<Heading>>,
    pub body: &'a [Row],
}

impl<'a> Columns<'a> {
    /// `named` are the user's words for columns, which may be headings in any language.
    pub fn of(rows: &'a [Row], named: &[String]) -> Self {
        let has_named = |row: &Row| {
            let mut headings = named.iter().filter(|name| name.trim().chars().count() > 2);
            headings.any(|name| row.cells.iter().any(|cell| fold(cell) == fold(name)))
        };
        let titles = count_titles(rows);
        let header = (rows.iter().position(has_named))
            .or_else(|| heading_row(rows))
            .or_else(|| starts_with_strange_headings(&rows[titles..]).then_some(titles));
        let cells = header.map_or(&[][..], |index| &rows[index].cells);
        Self {
            titles: &rows[..header.unwrap_or(titles)],
            header: header.map(|index| &rows[index]),
            headings: cells.iter().map(|cell| Heading::of(cell)).collect(),
            body: &rows[header.map_or(titles, |index| index + 1)..],
        }
    }

    /// The columns that make up a name, in the order in which to print them.
    pub fn names(&self, named: &[String]) -> Result<Vec<usize>, RosterError> {
        if !named.is_empty() {
            return named
                .iter()
                .map(|name| self.named_for_names(name))
                .collect();
        }
        let headed = |heading| -> Vec<usize> {
            let columns = self.headed(heading);
            columns.filter(|&c| !self.is_private(c)).collect()
        };
        let [full, given, preferred, family, name] = {
            use Heading::{Family, Full, Given, Name, Preferred};
            [Full, Given, Preferred, Family, Name].map(headed)
        };
        let whole = [&full[..], &name[..]].concat();
        let nickname = preferred.first().filter(|_| whole.is_empty());
        match (given.first().or(nickname), &family[..], name.first()) {
            (Some(_), [_, ..], _) if given.len() > 1 => self.only(given),
            (Some(&given), [_, ..], _) => Ok([&[given], &family[..]].concat()),
            _ if !full.is_empty() => self.only(whole),
            (Some(&given), [], Some(&name)) if !self.repeats(name, given) => Ok(vec![given, name]),
            (None, [first, ..], Some(&name)) if !self.repeats(name, *first) => {
                Ok([&[name], &family[..]].concat())
            }
            (_, _, Some(_)) => self.only(name),
            (Some(&given), [], None) => Ok(vec![given]),
            (None, _, None) => self.only(self.likely_names()),
        }
    }

    /// The column headed as levels, or, where there are no headings, one of level words.
    pub fn level(&self, named: Option<&str>) -> Result<Option<usize>, RosterError> {
        let is_word = |cell: &str| level_rank(cell).is_some() && cell.contains(char::is_alphabetic);
        let of_words = |&column: &usize| {
            self.cells(column).next().is_some() && self.cells(column).all(is_word)
        };
        match named {
            Some(name) if fold(name) == "none" => Ok(None),
            Some(name) => self.named(name).map(Some),
            None if self.header.is_some() => Ok(self.headed(Heading::Level).next()),
            None => Ok((0..self.width()).find(of_words)),
        }
    }

    /// Whether a row is marked as a teacher's, say, or as that of a pupil who has left.
    pub fn rules_out(&self, row: &Row) -> bool {
        (self.headings.iter().zip(&row.cells))
            .any(|(heading, cell)| heading.is_some_and(|heading| heading.rules_out(cell)))
    }

    /// A column's letter, with its heading if that is a known one and so nobody's data.
    pub fn describe(&self, column: usize) -> String {
        match (self.header, self.headings.get(column)) {
            (Some(header), Some(Some(_))) => {
                format!("{} ({})", letter(column), header.cell(column))
            }
            _ => letter(column),
        }
    }

    fn width(&self) -> usize {
        let rows = self.body.iter().chain(self.header);
        rows.map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn headed(&self, heading: Heading) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(move |&column| self.headings[column] == Some(heading))
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        (self.body.iter().map(move |row| row.cell(column))).filter(|cell| !cell.is_empty())
    }

    fn named(&self, name: &str) -> Result<usize, RosterError> {
        let name = name.trim();
        let find = |is_it: &dyn Fn(usize) -> bool| (0..self.width()).find(|&column| is_it(column));
        let headed = |column| {
            self.header
                .is_some_and(|row| fold(row.cell(column)) == fold(name))
        };
        find(&|column| letter(column).eq_ignore_ascii_case(name) && name.len() == 1)
            .or_else(|| find(&|column| (column + 1).to_string() == name))
            .or_else(|| find(&headed).filter(|_| !name.is_empty()))
            .or_else(|| find(&|column| letter(column).eq_ignore_ascii_case(name)))
            .ok_or_else(|| RosterError::NoSuchColumn(name.to_owned()))
    }

    fn named_for_names(&self, name: &str) -> Result<usize, RosterError> {
        let column = self.named(name)?;
        if self.is_private(column) {
            return Err(RosterError::NotNames(letter(column)));
        }
        Ok(column)
    }

    /// Whether most of a column is numbers, addresses or codes such as `s1042`.
    fn is_private(&self, column: usize) -> bool {
        let is_private = |cell: &&str| {
            let public = without_private_parts(after_list_mark(cell).unwrap_or(cell));
            let is_code =
                public.chars().all(char::is_alphanumeric) && public.contains(char::is_numeric);
            public.is_empty() || is_code
        };
        2 * self.cells(column).filter(is_private).count() > self.cells(column).count()
    }

    /// Whether column `whole` already holds what column `part` does, as a full name would.
    fn repeats(&self, whole: usize, part: usize) -> bool {
        (self.body.iter()).all(|row| fold(row.cell(whole)).contains(&fold(row.cell(part))))
    }

    /// The columns that could be names, to judge by their cells. Classes and houses repeat more.
    fn likely_names(&self) -> Vec<usize> {
        let is_open = |&column: &usize| {
            let heading = self.headings.get(column).copied().flatten();
            heading.is_none_or(Heading::is_name) && !self.is_private(column)
        };
        let used: Vec<_> = (0..self.width())
            .filter(|&c| self.cells(c).next().is_some())
            .collect();
        let is_varied = |&column: &usize| {
            let names: HashSet<_> = self.cells(column).filter(|c| looks_like_name(c)).collect();
            2 * names.len() > self.body.len()
        };
        let open: Vec<_> = used.into_iter().filter(is_open).collect();
        match open.len() {
            1 => open,
            _ => open.into_iter().filter(is_varied).collect(),
        }
    }

    fn only(&self, mut columns: Vec<usize>) -> Result<Vec<usize>, RosterError> {
        columns.retain(|&column| self.cells(column).next().is_some());
        columns.sort_unstable();
        columns.dedup_by(|a, b| self.cells(*a).eq(self.cells(*b)));
        match columns.len() {
            0 => Err(RosterError::NoNames),
            1 => Ok(columns),
            _ => Err(RosterError::AmbiguousNames {
                columns: columns.into_iter().map(letter).collect(),
            }),
        }
    }
}

/// How many rows at the top are titles, supposing that there are no headings.
fn count_titles(rows: &[Row]) -> usize {
    let is_wide = |row: &Row| row.filled() > 1;
    let is_table = rows.len() > 2 && rows.iter().skip_while(|row| !is_wide(row)).all(is_wide);
    let is_title = |pair: &&[Row]| {
        let first = pair[0].cells.iter().find(|cell| !cell.is_empty());
        let line = first.map_or("", |cell| after_list_mark(cell).unwrap_or(cell));
        let set_apart = pair[1].number > pair[0].number + 1;
        let stands_over_table = is_table && set_apart && !is_wide(&pair[0]) && is_wide(&pair[1]);
        stands_over_table
            || (looks_like_name(line) || !is_wide(&pair[0])) && is_title(line, set_apart)
    };
    rows.windows(2).take_while(is_title).count()
}

/// Headings in an unknown language still show as words above a column of numbers or addresses.
fn starts_with_strange_headings(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else {
        return false;
    };
    let heads_figures = |column: usize| {
        let is_figure = |cell: &str| {
            !cell.is_empty() && !cell.contains(char::is_alphabetic) || cell.contains('@')
        };
        let heading = first.cell(column);
        let is_word = looks_like_name(heading) && !is_figure(heading) && !is_label(heading);
        is_word && rest.len() > 1 && rest.iter().all(|row| is_figure(row.cell(column)))
    };
    let is_known = |cell: &String| Heading::of(cell).is_some();
    first.filled() > 1
        && (first.cells.iter().any(is_known) || (0..first.cells.len()).any(heads_figures))
}
