//! What was read from a roster and what was left out, for the teacher to check.

use std::fmt;

/// Like an error, a report names rows and columns and never quotes a pupil's cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub pupils: usize,
    /// The sheet that was read, where a workbook has several.
    pub sheet: Option<String>,
    pub name_columns: Vec<String>,
    pub level_column: Option<String>,
    /// How many names were written family name first.
    pub turned_round: usize,
    /// Rows that are neither blank, the headings, nor a pupil.
    pub left_out: Vec<usize>,
    pub guessed_encoding: Option<&'static str>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ROWS_LISTED: usize = 12;
        let s = |count: usize| if count == 1 { "" } else { "s" };

        write!(f, "read {} pupil{}", self.pupils, s(self.pupils))?;
        let columns = &self.name_columns;
        write!(
            f,
            " from column{} {}",
            s(columns.len()),
            columns.join(" and ")
        )?;
        if let Some(sheet) = &self.sheet {
            write!(f, " of sheet \"{sheet}\" (--roster-sheet chooses another)")?;
        }
        if let Some(column) = &self.level_column {
            write!(f, ", with levels in column {column}")?;
        }
        if self.turned_round > 0 {
            let turned = self.turned_round;
            write!(
                f,
                "; put the given name first in {turned} name{}",
                s(turned)
            )?;
        }
        if !self.left_out.is_empty() {
            let listed = self.left_out.iter().take(ROWS_LISTED);
            let listed: Vec<_> = listed.map(usize::to_string).collect();
            write!(
                f,
                "; found no pupil in row{} {}",
                s(listed.len()),
                listed.join(", ")
            )?;
            if self.left_out.len() > ROWS_LISTED {
                write!(f, " and {} more", self.left_out.len() - ROWS_LISTED)?;
            }
        }
        if let Some(encoding) = self.guessed_encoding {
            write!(
                f,
                "; took the text as {encoding} (save it as UTF-8 if a name looks wrong)"
            )?;
        }
        Ok(())
    }
}
