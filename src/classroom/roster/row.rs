//! A roster as rows of cells, whatever kind of file it came from.

use unicode_normalization::UnicodeNormalization;

/// Gradebooks keep names on the left, so columns beyond this many are not read.
pub const MAX_COLUMNS: usize = 256;
/// Longer than any name may be, so a cell cut to this length is never printed.
const MAX_CELL_CHARS: usize = 300;

/// A row with something in it.
#[derive(Clone, Debug)]
pub struct Row {
    /// As an editor or spreadsheet shows it, from 1.
    pub number: usize,
    pub cells: Vec<String>,
    /// By a spreadsheet's filter, or by hand.
    pub hidden: bool,
}

impl Row {
    /// `None` if every cell is blank.
    pub fn new<'a>(number: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let cells: Vec<_> = cells.into_iter().take(MAX_COLUMNS).map(tidy).collect();
        let row = Self {
            number,
            cells,
            hidden: false,
        };
        (row.filled() > 0).then_some(row)
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.texts().count()
    }

    /// The cells that are not blank.
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// The text of a row that has only one.
    pub fn lone(&self) -> Option<&str> {
        self.texts().next().filter(|_| self.filled() == 1)
    }

    /// Whether there is a blank row between the one `above` and this.
    pub fn is_apart_from(&self, above: &Self) -> bool {
        self.number - above.number > 1
    }
}

/// Composes accents, evens out spaces and drops the invisible marks that pasting leaves behind.
pub fn tidy(cell: &str) -> String {
    let invisible = |c: char| {
        matches!(
            c,
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        ) || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}')
            || (c.is_control() && !c.is_whitespace())
    };
    let kept = cell.trim_start().chars().take(MAX_CELL_CHARS);
    let text: String = kept.filter(|&c| !invisible(c)).nfc().collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A spreadsheet's name for a column: A for 0, AA for 26.
pub fn letter(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        before => format!("{}{last}", letter(before - 1)),
    }
}
