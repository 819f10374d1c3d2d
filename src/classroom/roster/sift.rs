//! Telling the pupils in a table from everybody and everything else in it.

use std::collections::HashMap;

use super::columns::NameColumns;
use super::headings::{ColumnKind, Heading};
use super::names::after_list_mark;
use super::report::Reason;
use super::row::Row;
use super::table::RosterTable;
use super::vocabulary::{
    announces_adults, fold, is_adult_role, is_caption, is_label, is_no_figure, says_left, yes_or_no,
};

/// Remembers who has been listed, from one table to the next.
#[derive(Default)]
pub struct Roll<'a> {
    /// The headings of each table so far.
    layouts: Vec<&'a [String]>,
    /// By name.
    listed: HashMap<String, Vec<Listed<'a>>>,
}

struct Listed<'a> {
    /// The first table to have the headings that this one has.
    layout: usize,
    ids: Vec<&'a str>,
    reason: Option<Reason>,
}

impl<'a> Roll<'a> {
    /// For each row of the body, why it is not a pupil, or `None` if it is one.
    pub fn sift(&mut self, table: &RosterTable<'a>, names: &NameColumns) -> Vec<Option<Reason>> {
        let marks = StatusColumns::of(table, names);
        self.layouts.push(table.header_cells());
        let layout = self
            .layouts
            .iter()
            .take_while(|&&other| other != table.header_cells())
            .count();
        let mut among_adults =
            (table.titles.last().and_then(Row::lone)).is_some_and(announces_adults);
        let mut reasons = Vec::new();
        for (index, row) in table.body.iter().enumerate() {
            let above = index.checked_sub(1).map(|above| &table.body[above]);
            let is_apart = above.is_some_and(|above| row.is_apart_from(above));
            let name = names
                .preferred(row)
                .unwrap_or_else(|| names.registered(row));
            if is_apart && !above.and_then(Row::lone).is_some_and(announces_adults) {
                among_adults = false;
            }
            let reason = if is_furniture(row, &name, names, is_apart) {
                among_adults = row.texts().take(1).any(announces_adults);
                Some(Reason::NoPupil)
            } else {
                let reason = marks.reason(row).or(among_adults.then_some(Reason::Adult));
                self.list(
                    &name,
                    Listed {
                        layout,
                        ids: marks.ids(row),
                        reason,
                    },
                )
            };
            reasons.push(reason);
        }
        reasons
    }

    /// Notes a person, and says why they are no pupil or not a new one.
    fn list(&mut self, name: &str, mut new: Listed<'a>) -> Option<Reason> {
        let earlier = self.listed.entry(fold(name)).or_default();
        if new.reason.is_none() && earlier.iter().any(|earlier| new.repeats(earlier)) {
            new.reason = Some(Reason::Repeated);
        }
        earlier.push_mut(new).reason
    }
}

impl Listed<'_> {
    fn repeats(&self, earlier: &Self) -> bool {
        let have_ids = !self.ids.is_empty() && !earlier.ids.is_empty();
        if self.layout == earlier.layout {
            // A row that rules somebody out, such as last term's, does not cancel another.
            have_ids && self.ids == earlier.ids && earlier.reason.is_none()
        } else {
            !have_ids || self.ids.iter().any(|id| earlier.ids.contains(id))
        }
    }
}

/// Whether a row is a caption, a total, more headings, or has no name.
fn is_furniture(row: &Row, name: &str, names: &NameColumns, is_apart: bool) -> bool {
    let columns = names.all();
    let mut cells = columns
        .iter()
        .map(|&column| row.cell(column))
        .filter(|cell| !cell.is_empty());
    let is_class = |line: &str| is_apart && line.len() < 5 && line.starts_with(char::is_numeric);
    let is_lone_caption = |line: &str| match after_list_mark(line) {
        Some(rest) => is_caption(rest),
        None => is_caption(line) || is_class(line),
    };
    name.is_empty()
        || is_label(name)
        || announces_adults(name)
        || cells.all(|cell| Heading::alone(cell).is_some_and(Heading::is_name))
        || row.lone().is_some_and(is_lone_caption)
}

/// The columns in which a table says who somebody is, and whether they are one of its pupils.
struct StatusColumns {
    ids: Vec<usize>,
    names: Vec<usize>,
    roles: Vec<usize>,
    enrolled: Vec<usize>,
    left: Vec<usize>,
    leaving_dates: Vec<usize>,
}

impl StatusColumns {
    fn of(table: &RosterTable, names: &NameColumns) -> Self {
        // A whole class may share one login.
        let varies = |&c: &usize| {
            table
                .cells(c)
                .zip(table.cells(c).skip(1))
                .any(|(a, b)| a != b)
        };
        let left: Vec<_> = table.headed(ColumnKind::Left).collect();
        Self {
            ids: table.headed(ColumnKind::Id).filter(varies).collect(),
            names: names.all(),
            roles: (0..table.width())
                .filter(|&column| table.holds_roles(column))
                .collect(),
            enrolled: table.headed(ColumnKind::Enrolled).collect(),
            // Where most pupils have such a date, it is the end of the year.
            leaving_dates: left
                .iter()
                .copied()
                .filter(|&c| !table.mostly_filled(c))
                .collect(),
            left,
        }
    }

    fn ids<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        let ids = self.ids.iter().map(|&column| row.cell(column));
        ids.filter(|&id| id != "0" && !is_no_figure(id)).collect()
    }

    fn reason(&self, row: &Row) -> Option<Reason> {
        let any = |columns: &[usize], test: &dyn Fn(&str) -> bool| {
            columns.iter().any(|&column| test(row.cell(column)))
        };
        let is_marked = |test: fn(&str) -> bool| {
            any(&self.roles, &test) || any(&self.names, &|cell| remarks(cell).any(test))
        };
        let is_date = |cell: &str| cell.matches(char::is_numeric).count() > 3;
        let has_left = is_marked(says_left)
            || any(&self.enrolled, &|cell| yes_or_no(cell) == Some(false))
            || any(&self.left, &|cell| yes_or_no(cell) == Some(true))
            || any(&self.leaving_dates, &is_date);
        (row.hidden.then_some(Reason::Hidden))
            .or(is_marked(is_adult_role).then_some(Reason::Adult))
            .or(has_left.then_some(Reason::Left))
    }
}

/// What is said beside a name, as in `Teacher: Ms Kay`, `Sam Lee (left)` or `Sam Lee - left`.
fn remarks(cell: &str) -> impl Iterator<Item = &str> {
    let before = cell.split_once(':').map(|(before, _)| before);
    let after = [cell.rsplit_once(['(', '[']), cell.rsplit_once(" - ")];
    before
        .into_iter()
        .chain(after.into_iter().flatten().map(|(_, after)| after))
}
