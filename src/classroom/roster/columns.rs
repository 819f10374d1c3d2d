//! Finding the columns that hold a table's names, and putting a row's name together from them.

use std::collections::HashSet;

use super::Choices;
use super::advice::{ambiguous, choice_between};
use super::error::RosterError;
use super::headings::{ColumnKind, Heading, Usage};
use super::names::{
    family_within, holds, looks_like_login, looks_like_name, public_part, turned_round,
};
use super::row::{Row, letter, tidy};
use super::table::RosterTable;

/// Columns for one part of a name. The first that is filled in a row is used.
type Alternatives = Vec<usize>;

#[derive(Clone, Default)]
pub struct NameColumns {
    /// In the order of printing: a whole name alone, or the given name and then the family's.
    parts: Vec<Alternatives>,
    /// Takes the place of the given name.
    preferred: Alternatives,
    /// Whether the preferred names have family names in them already.
    preferred_is_whole: bool,
}

impl NameColumns {
    /// The columns that the user has `named`, or else those that the table points to.
    pub fn of(table: &RosterTable, choices: &Choices) -> Result<Self, RosterError> {
        let find = |name: &String| match table.column(name) {
            None => Err(RosterError::NoSuchColumn(name.trim().to_owned())),
            Some(column) if is_private(table, column) => Err(RosterError::NotNames(letter(column))),
            Some(column) => Ok(vec![column]),
        };
        let parts = match (&choices.name_columns[..], &table.name_columns()[..]) {
            ([], []) if choices.verbatim => vec![vec![0]],
            ([], &[only]) if choices.verbatim => vec![vec![only]],
            ([], _) => return Self::found_in(table),
            (named, _) => named.iter().map(find).collect::<Result<_, _>>()?,
        };
        Ok(Self {
            parts,
            ..Self::default()
        })
    }

    fn found_in(table: &RosterTable) -> Result<Self, RosterError> {
        let usable = |content: ColumnKind| -> Vec<usize> {
            let columns = table.headed(content);
            columns
                .filter(|&c| table.cells(c).next().is_some() && !is_private(table, c))
                .collect()
        };
        let [mut full, mut given, mut family, mut name] = [
            ColumnKind::Full,
            ColumnKind::Given,
            ColumnKind::Family,
            ColumnKind::Name,
        ]
        .map(usable);
        let is_login = |&column: &usize| table.mostly(column, looks_like_login);
        if ![&full, &given, &name].into_iter().flatten().all(is_login) {
            full.retain(|column| !is_login(column));
            name.retain(|column| !is_login(column));
        }
        let is = |column: &usize, wanted: Usage| usage(table, *column) == wanted;
        let preferred: Vec<_> = [&mut given, &mut name, &mut full]
            .into_iter()
            .flat_map(|columns| {
                columns
                    .extract_if(.., |c| is(c, Usage::Preferred))
                    .collect::<Vec<_>>()
            })
            .collect();

        // A column headed just "Name" is the part that is missing, unless it has the other part too.
        let is_sure =
            |column: &&usize| !is(column, Usage::Preferred) && !is(column, Usage::Informal);
        let sure_given = given.iter().find(is_sure).copied();
        let lacks = |part: usize| full.is_empty() && !name.iter().any(|&c| repeats(table, c, part));
        match (sure_given, family.iter().find(is_sure)) {
            (Some(part), None) if lacks(part) => family.append(&mut name),
            (None, Some(&part)) if lacks(part) => given.append(&mut name),
            _ => full.append(&mut name),
        }
        let beats_full =
            |&given: &usize| full.iter().all(|&c| usage(table, given) <= usage(table, c));
        let is_in_parts = if full.is_empty() {
            !given.is_empty() || !preferred.is_empty()
        } else {
            given.iter().any(beats_full) && family.iter().any(|column| is_sure(&column))
        };

        let parts = if is_in_parts {
            in_parts(table, given, family)?
        } else {
            let whole = if full.is_empty() {
                likely_names(table)
            } else {
                full
            };
            match rivals(table, &whole)[..] {
                [] => return Err(RosterError::NoNames),
                [_] => vec![by_usage(table, whole)],
                ref rivals => return Err(ambiguous(table, rivals)),
            }
        };
        let mut others = parts.last().into_iter().flatten();
        let preferred_is_whole = preferred.first().is_some_and(|&column| {
            table.mostly(column, |cell| cell.contains(' '))
                && others.any(|&c| ends_alike(table, column, c))
        });
        Ok(Self {
            parts,
            preferred,
            preferred_is_whole,
        })
    }

    /// Every column that a name may come from.
    pub fn all(&self) -> Vec<usize> {
        self.preferred
            .iter()
            .chain(self.parts.iter().flatten())
            .copied()
            .collect()
    }

    /// Each part of the name, as the columns that it may come from.
    pub fn describe(&self, table: &RosterTable) -> Vec<String> {
        let describe = |(index, part): (usize, &Alternatives)| {
            let columns = self.preferred.iter().filter(|_| index == 0).chain(part);
            let columns: Vec<_> = columns.map(|&column| table.describe(column)).collect();
            (!columns.is_empty()).then(|| columns.join(" or "))
        };
        self.parts.iter().enumerate().filter_map(describe).collect()
    }

    /// Whether names come from one cell, and so may be written family name first.
    pub fn is_one_cell(&self) -> bool {
        self.parts.iter().filter(|part| !part.is_empty()).count() == 1
    }

    pub fn as_typed(&self, row: &Row) -> String {
        let parts = self.all().into_iter().map(|column| row.cell(column));
        tidy(&parts.collect::<Vec<_>>().join(" "))
    }

    /// A row's name as the register has it.
    pub fn registered(&self, row: &Row) -> String {
        joined(row, &self.parts)
    }

    /// A row's name as the pupil would have it, if that is another.
    pub fn preferred(&self, row: &Row) -> Option<String> {
        let preferred = public_part(filled(row, &self.preferred));
        let registered = self.registered(row);
        let family = match &self.parts[..] {
            [_] => family_within(&registered).unwrap_or_default(),
            parts => joined(row, &parts[1..]),
        };
        // Of a whole name, nothing is cut that cannot be told from the preferred one.
        let is_unclear = self.parts.len() == 1 && (family.is_empty() || holds(&preferred, &family));
        if preferred.is_empty() || is_unclear && holds(&registered, &preferred) {
            return None;
        }
        let is_whole =
            preferred.contains(' ') && (self.preferred_is_whole || holds(&preferred, &family));
        Some(match is_whole {
            true => turned_round(&preferred).unwrap_or(preferred),
            false => tidy(&format!("{preferred} {family}")),
        })
    }
}

fn in_parts(
    table: &RosterTable,
    given: Vec<usize>,
    family: Vec<usize>,
) -> Result<Vec<Alternatives>, RosterError> {
    let (givens, families) = (rivals(table, &given), rivals(table, &family));
    if givens.len() > 1 {
        let with_family = |(index, &given): (usize, &usize)| {
            let family = families.get(index).or(families.first());
            [given].into_iter().chain(family.copied()).collect()
        };
        let ways: Vec<_> = givens.iter().enumerate().map(with_family).collect();
        return Err(choice_between(table, &givens, &ways));
    }
    let mut parts = vec![by_usage(table, given)];
    parts.extend(
        table
            .headed(ColumnKind::Particle)
            .take(1)
            .map(|column| vec![column]),
    );
    match families[..] {
        // As in Spain, where a pupil has two family names.
        [_, _, ..] => parts.extend(families.into_iter().map(|column| vec![column])),
        _ => parts.push(by_usage(table, family)),
    }
    Ok(parts)
}

/// The first cell of these columns that has something in it.
fn filled<'a>(row: &'a Row, columns: &[usize]) -> &'a str {
    let mut cells = columns.iter().map(|&column| row.cell(column));
    cells
        .find(|cell| !cell.is_empty() && !is_placeholder(cell))
        .unwrap_or_default()
}

/// Matched exactly, because Na and Null are names.
fn is_placeholder(cell: &str) -> bool {
    ["-", "N/A", "n/a", "#N/A", "NULL", "null", "#REF!"].contains(&cell)
}

fn joined(row: &Row, parts: &[Alternatives]) -> String {
    let mut parts: Vec<_> = parts
        .iter()
        .map(|part| public_part(filled(row, part)))
        .collect();
    // Some registers have "van" both in its own column and in the family name's.
    if let [.., particle, family] = &mut parts[..]
        && particle.starts_with(char::is_lowercase)
        && family.to_lowercase().starts_with(&format!("{particle} "))
    {
        particle.clear();
    }
    tidy(&parts.join(" "))
}

fn usage(table: &RosterTable, column: usize) -> Usage {
    table
        .heading(column)
        .map_or(Usage::Plain, |heading| heading.usage)
}

fn by_usage(table: &RosterTable, mut columns: Vec<usize>) -> Alternatives {
    columns.sort_by_key(|&column| (usage(table, column), column));
    columns
}

/// The columns that have the best claim to be printed, less any that only copy another.
fn rivals(table: &RosterTable, columns: &[usize]) -> Vec<usize> {
    let mut rivals = by_usage(table, columns.to_vec());
    let best = rivals.first().map(|&column| usage(table, column));
    rivals.retain(|&column| Some(usage(table, column)) == best);
    rivals.dedup_by(|a, b| table.cells(*a).eq(table.cells(*b)));
    rivals
}

/// Whether most of a column is numbers, addresses or codes such as `s1042`.
fn is_private(table: &RosterTable, column: usize) -> bool {
    table.mostly(column, |cell| {
        let public = public_part(cell);
        let is_code =
            public.chars().all(char::is_alphanumeric) && public.contains(char::is_numeric);
        public.is_empty() && cell != "-" || is_code
    })
}

/// Whether column `whole` already holds what column `part` does, as a full name would.
fn repeats(table: &RosterTable, whole: usize, part: usize) -> bool {
    in_most_rows(table, [whole, part], holds)
}

/// Whether the last word in column `a` is also in column `b`, as a family name would be.
fn ends_alike(table: &RosterTable, a: usize, b: usize) -> bool {
    in_most_rows(table, [a, b], |a, b| {
        a.rsplit(' ').take(1).any(|last| holds(b, last))
    })
}

fn in_most_rows(
    table: &RosterTable,
    columns: [usize; 2],
    test: impl Fn(&str, &str) -> bool,
) -> bool {
    let pairs = table
        .body
        .iter()
        .map(|row| columns.map(|column| row.cell(column)));
    let pairs = pairs.filter(|pair| !pair.contains(&""));
    2 * pairs.clone().filter(|[a, b]| test(a, b)).count() > pairs.count()
}

/// The columns that could be names, to judge by their cells. Classes and houses repeat more.
pub fn likely_names(table: &RosterTable) -> Vec<usize> {
    let is_open = |&column: &usize| {
        table.heading(column).is_none_or(Heading::is_name)
            && table.cells(column).next().is_some()
            && !is_private(table, column)
            && !table.holds_roles(column)
    };
    let is_varied = |&column: &usize| {
        let names: HashSet<_> = table
            .cells(column)
            .filter(|cell| looks_like_name(cell))
            .collect();
        2 * names.len() > table.body.len()
    };
    let mut columns: Vec<_> = (0..table.width()).filter(is_open).collect();
    if columns.len() > 1 {
        columns.retain(is_varied);
    }
    if columns.iter().any(|&column| !table.is_part(column)) {
        columns.retain(|&column| !table.mostly(column, looks_like_login));
    }
    columns
}
