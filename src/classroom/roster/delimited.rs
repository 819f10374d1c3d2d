//! Text to rows: a typed list, or a table with any usual separator.

use super::Choices;
use super::error::{MAX_ROWS, RosterError};
use super::headings::{Heading, heading_row};
use super::names::{is_suffix, looks_like_name};
use super::row::Row;
use super::vocabulary::{level_rank, says_large_print};

/// The comma comes last because it is also found inside names and numbers.
const SEPARATORS: [u8; 4] = *b"\t;|,";

pub fn rows(text: &str, choices: &Choices) -> Result<Vec<Row>, RosterError> {
    let text = &checked(text)?;
    let lines = whole_lines(text)?;
    if let Some(separator) = lines.first().and_then(declared_separator) {
        let mut rows = split(&closed_up(text, separator), separator)?;
        rows.retain(|row| row.number != lines[0].number);
        return Ok(rows);
    }
    if choices.verbatim {
        // Only headings can make a table, so that nothing in a name is taken for a separator.
        let top = text.trim_start().lines().next().unwrap_or_default();
        let is_used = |&separator: &u8| has_headings(&records(top, separator).0, choices);
        let separator = SEPARATORS.into_iter().find(is_used);
        return separator.map_or(Ok(lines), |separator| split(text, separator));
    }
    let Some(separator) = likely_separator(text, &lines, choices) else {
        let spaced = split(&gaps_as_tabs(text), b'\t').ok();
        return Ok(spaced
            .filter(|rows| has_headings(rows, choices))
            .unwrap_or(lines));
    };

    let mut rows = split(&closed_up(text, separator), separator)?;
    if let Some(names) = names_along_one_line(&rows) {
        return Ok(names);
    }
    let width = heading_row(&rows, choices).map(|index| rows[index].cells.len());
    // Without headings, a user who names a column has counted every comma.
    if separator == b',' && (width.is_some() || choices.name_columns.is_empty()) {
        rejoin_names(&mut rows, text, width);
    }
    Ok(rows)
}

/// The text with only `\n` between lines, unless it is text to a computer but not to a teacher.
fn checked(text: &str) -> Result<String, RosterError> {
    const BREAKS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    const DOCUMENTS: [&str; 10] = [
        "%pdf",
        "{\\rtf",
        "<?xml",
        "<!doctype",
        "<html",
        "<table",
        "{\"",
        "[{",
        "{\n",
        "[\n",
    ];
    let text = text
        .trim_end_matches(['\0', '\u{1a}'])
        .replace(BREAKS, "\n");
    let start: String = text.trim_start().chars().take(16).collect();
    if (DOCUMENTS.iter()).any(|mark| start.to_lowercase().starts_with(mark)) {
        return Err(RosterError::NotAList);
    }
    match text.find(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace()) {
        Some(at) => Err(RosterError::Binary(text[..at].matches('\n').count() + 1)),
        None => Ok(text),
    }
}

fn whole_lines(text: &str) -> Result<Vec<Row>, RosterError> {
    let unquoted = |line: &str| {
        let inner = (line.trim().strip_prefix('"')).and_then(|rest| rest.strip_suffix('"'));
        let inner = inner.filter(|inner| !inner.replace("\"\"", "").contains('"'));
        inner.map_or_else(|| line.to_owned(), |inner| inner.replace("\"\"", "\""))
    };
    let lines = (text.lines().zip(1..))
        .filter(|(line, _)| !line.bytes().all(|byte| SEPARATORS.contains(&byte)))
        .filter_map(|(line, number)| Row::new(number, [unquoted(line).as_str()]));
    let lines: Vec<_> = lines.take(MAX_ROWS + 1).collect();
    if lines.len() > MAX_ROWS {
        return Err(RosterError::TooManyRows);
    }
    Ok(lines)
}

/// Excel's `sep=;` line. A tab after the sign has been trimmed away by now.
fn declared_separator(line: &Row) -> Option<u8> {
    let line = line.cell(0).to_ascii_lowercase();
    let separator = line.strip_prefix("sep=")?.bytes().next().unwrap_or(b'\t');
    separator.is_ascii().then_some(separator)
}

/// The separator that reveals a row of headings, or else one that splits most of the lines.
fn likely_separator(text: &str, lines: &[Row], choices: &Choices) -> Option<u8> {
    let tables = SEPARATORS.map(|mark| (mark, records(&closed_up(text, mark), mark).0));
    let splits_most = |rows: &[Row]| {
        let split = rows.iter().filter(|row| row.cells.len() > 1).count();
        split > 0 && 2 * split >= rows.len()
    };
    let one_heading = heading_row(lines, choices).is_some();
    let headed = (tables.iter())
        .find(|(_, rows)| has_headings(rows, choices) && (!one_heading || splits_most(rows)));
    let chosen = headed.or_else(|| tables.iter().find(|(_, rows)| splits_most(rows)));
    // A few lines with a second column must not have it printed as part of the name.
    let sparse = || {
        let is_setting = |cell: &str| level_rank(cell).is_some() || says_large_print(cell);
        let has_setting = |row: &Row| row.texts().any(is_setting);
        tables.iter().find(|(separator, rows)| {
            (rows.iter()).any(|row| row.filled() > 1 && (*separator != b',' || has_setting(row)))
        })
    };
    chosen.or_else(sparse).map(|&(separator, _)| separator)
}

fn has_headings(rows: &[Row], choices: &Choices) -> bool {
    heading_row(rows, choices).is_some_and(|index| rows[index].cells.len() > 1)
}

/// For columns that were lined up with spaces.
fn gaps_as_tabs(text: &str) -> String {
    let tabbed = |line: &str| {
        let cells: Vec<_> = (line.split("  ").filter(|cell| !cell.trim().is_empty())).collect();
        cells.join("\t") + "\n"
    };
    text.lines().map(tabbed).collect()
}

/// A quotation mark counts only straight after the separator, but people type a space there.
fn closed_up(text: &str, separator: u8) -> String {
    let mark = char::from(separator);
    text.replace(&format!("{mark} \""), &format!("{mark}\""))
}

fn split(text: &str, separator: u8) -> Result<Vec<Row>, RosterError> {
    match records(text, separator) {
        (rows, None) => Ok(rows),
        (_, Some(row)) => Err(RosterError::OpenQuote(row)),
    }
}

/// The rows, and the number of the row whose open quotation mark swallowed the rest, if one did.
fn records(text: &str, separator: u8) -> (Vec<Row>, Option<usize>) {
    // Checked text has no control characters, so this stands alone unless a quotation is open.
    const END: &str = "\u{4}";
    let text = format!("{text}\n{END}");
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());

    let mut rows = Vec::new();
    for record in reader.records().flatten() {
        // A record's position is that of the blank lines before it.
        let number = record.position().map_or(0, |start| {
            let rest = text.bytes().skip(start.byte() as usize);
            start.line() as usize + rest.take_while(|&byte| byte == b'\n').count()
        });
        if record.as_slice() != END && record.as_slice().ends_with(END) {
            return (rows, Some(number));
        }
        if record.iter().any(|cell| !cell.is_empty()) {
            rows.extend(Row::new(number, &record));
        }
    }
    (rows, None)
}

/// A whole class typed as `Zoë, José, Sam`.
fn names_along_one_line(rows: &[Row]) -> Option<Vec<Row>> {
    let [row] = rows else { return None };
    let is_pupil =
        |cell: &str| looks_like_name(cell) && !is_suffix(cell) && Heading::of(cell).is_none();
    let names = row.texts();
    (row.filled() > 2 && names.clone().all(is_pupil))
        .then(|| (names.filter_map(|name| Row::new(row.number, [name]))).collect())
}

/// Puts `Lee, Sam` back together where it was typed without quotation marks.
fn rejoin_names(rows: &mut [Row], text: &str, columns: Option<usize>) {
    let lines: Vec<_> = text.lines().collect();
    for row in rows {
        let line = lines.get(row.number - 1).copied().unwrap_or_default();
        let was_typed = columns.is_some() || line.contains(", ") && !line.contains('"');
        let Some(family) = row.cells.iter().position(|cell| looks_like_name(cell)) else {
            continue;
        };
        while was_typed && columns.is_none_or(|columns| row.cells.len() > columns) {
            let next = row.cell(family + 1);
            let is_whole = row
                .cell(family)
                .split(", ")
                .filter(|p| !is_suffix(p))
                .count()
                > 1;
            if !is_suffix(next) && (is_whole || !looks_like_name(next) || says_large_print(next)) {
                break;
            }
            let next = row.cells.remove(family + 1);
            row.cells[family] += &format!(", {next}");
        }
    }
}
