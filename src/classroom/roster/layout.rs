//! Finding where a roster's tables start, and whether they have headings.

use super::Choices;
use super::headings::{ColumnKind, heading_row, known_headings, surely_heads_names};
use super::names::{after_list_mark, looks_like_name};
use super::row::Row;
use super::table::RosterTable;
use super::vocabulary::{announces_adults, is_label, is_no_figure, is_title, level_rank};

/// The main table, and any that follow it.
pub fn tables<'a>(rows: &'a [Row], choices: &Choices) -> (RosterTable<'a>, Vec<RosterTable<'a>>) {
    if choices.verbatim {
        let header = heading_row(&rows[..1], choices);
        return (RosterTable::new(rows, 0, header.is_some()), Vec::new());
    }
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
            || is_set_off(rows, index) && surely_heads_names(rows, index)
    };
    let headers: Vec<_> = (top + 1..rows.len()).filter(starts_table).collect();

    let (mut rest, mut later) = (rows, Vec::new());
    for (index, &header) in headers.iter().enumerate().rev() {
        let previous = index.checked_sub(1).map_or(top, |index| headers[index]);
        let titles = count_captions(&rows[previous..header], &rows[header]);
        let (before, own) = rest.split_at(header - titles);
        later.push(RosterTable::new(own, titles, true));
        rest = before;
    }
    later.reverse();
    (RosterTable::new(rest, top, is_headed), later)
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
    let is_double_spaced =
        rows.len() > 2 && rows.windows(2).all(|pair| pair[1].is_apart_from(&pair[0]));
    let is_title = |pair: &&[Row]| {
        let set_apart = pair[1].is_apart_from(&pair[0]);
        let stands_over_table = is_table && set_apart && !is_wide(&pair[0]) && is_wide(&pair[1]);
        let is_numbered = pair[0]
            .lone()
            .is_some_and(|line| line.contains(char::is_numeric));
        stands_over_table
            || reads_as_title(&pair[0], set_apart && (is_numbered || !is_double_spaced))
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
        return known
            .iter()
            .any(|heading| heading.content == ColumnKind::Id);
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
pub fn could_be_headings(first: &Row, rest: &[Row]) -> bool {
    let is_coded = |cell: &str| cell.contains(|c: char| c.is_numeric() || c == '@');
    let is_possible = |(column, cell): (usize, &String)| {
        let is_like = |other: &str| other == cell || is_coded(other) && is_coded(cell);
        let is_word =
            cell.contains(char::is_alphabetic) && !is_no_figure(cell) && level_rank(cell).is_none();
        cell.is_empty() || is_word && !rest.iter().any(|row| is_like(row.cell(column)))
    };
    !rest.is_empty() && first.cells.iter().enumerate().all(is_possible)
}
