//! What to tell a user whose names could be in other columns: a `--name-column` to paste.

use super::columns::likely_names;
use super::error::{RosterError, pasteable};
use super::headings::{ColumnKind, is_nameable};
use super::layout::{could_be_headings, stands_out};
use super::row::{Row, letter};
use super::table::RosterTable;

/// What may have been misread, and the option that would mend it.
pub fn doubt(table: &RosterTable, columns: &[usize], were_named: bool) -> Option<String> {
    let looks_odd = were_named && columns.len() > 1 || stands_out(table.body, columns[0]);
    if let Some(row) = doubtful_row(table, columns).filter(|_| looks_odd) {
        let advice = advice(columns, |column| pasteable(row.cell(column)));
        return Some(format!(
            "took row {} for a pupil (if it holds headings, give {advice})",
            row.number
        ));
    }
    let &[column] = columns else { return None };
    let is_beside = |&other: &usize| other.abs_diff(column) == 1 && table.heading(other).is_none();
    let other = likely_names(table).into_iter().find(is_beside)?;
    let is_family = table
        .heading(column)
        .is_some_and(|h| h.content == ColumnKind::Family);
    let both = if is_family {
        [other, column]
    } else {
        [column, other]
    };
    (!were_named && table.is_part(column)).then(|| {
        let (other, advice) = (letter(other), advice(&both, letter));
        format!("did not read column {other} (if it is part of the names, give {advice})")
    })
}

/// The error for two or more columns that could each be the names, or a part of them.
pub fn ambiguous(table: &RosterTable, columns: &[usize]) -> RosterError {
    let (parts, wholes): (Vec<_>, Vec<_>) =
        columns.iter().partition(|&&column| table.is_part(column));
    let mut ways: Vec<_> = wholes.iter().map(|&column| vec![column]).collect();
    match parts[..] {
        [a, b, ..] => ways.extend([vec![a, b], vec![b, a]]),
        [a] => ways.push(vec![a]),
        [] => {}
    }
    choice_between(table, columns, &ways)
}

/// The error that offers these ways of naming columns.
pub fn choice_between(table: &RosterTable, columns: &[usize], ways: &[Vec<usize>]) -> RosterError {
    const SHOWN: usize = 4;
    let spelt = |spell: &dyn Fn(usize) -> String| {
        let ways = ways.iter().take(SHOWN).map(|way| advice(way, spell));
        ways.collect::<Vec<_>>().join(" or ")
    };
    let advice = match doubtful_row(table, columns) {
        None => spelt(&letter),
        Some(row) => {
            let by_heading = spelt(&|column| pasteable(row.cell(column)));
            format!(
                "{by_heading} if row {} holds headings, and {} if it is a pupil",
                row.number,
                spelt(&letter)
            )
        }
    };
    let columns = columns
        .iter()
        .map(|&column| table.describe(column))
        .collect();
    RosterError::AmbiguousNames { columns, advice }
}

fn advice(columns: &[usize], spell: impl Fn(usize) -> String) -> String {
    let columns: Vec<_> = columns.iter().map(|&column| spell(column)).collect();
    format!("--name-column {}", columns.join(","))
}

/// The first row, if nothing in it shows whether it is a pupil or headings for these columns.
fn doubtful_row<'a>(table: &RosterTable<'a>, columns: &[usize]) -> Option<&'a Row> {
    let (first, rest) = table
        .body
        .split_first()
        .filter(|_| table.header.is_none())?;
    let can_name = |&column: &usize| is_nameable(first.cell(column));
    (could_be_headings(first, rest) && columns.iter().all(can_name)).then_some(first)
}
