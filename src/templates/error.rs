//! What can be wrong in a template, and where.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::suggestion;

/// A line of a template file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    /// The file's name inside the templates folder, such as `games/vault.md`.
    pub file: String,
    /// The line, counted from 1, unless the whole file is meant.
    pub line: Option<usize>,
}

impl Location {
    /// A whole file.
    pub fn file(file: &str) -> Self {
        Self {
            file: file.to_owned(),
            line: None,
        }
    }

    /// The line that holds byte `offset` of `source`, a text that begins at this place.
    pub(super) fn at(&self, source: &str, offset: usize) -> Self {
        self.down(
            source
                .bytes()
                .take(offset)
                .filter(|&byte| byte == b'\n')
                .count(),
        )
    }

    pub(super) fn down(&self, lines: usize) -> Self {
        Self {
            file: self.file.clone(),
            line: Some(self.line.unwrap_or(1) + lines),
        }
    }

    /// An error at this place.
    pub fn error(&self, problem: impl fmt::Display) -> TemplateError {
        TemplateError {
            place: self.clone(),
            problem: problem.to_string(),
            is_untranslated: false,
        }
    }
}

impl TemplateError {
    /// `part` is a key of the words file `name`, or else that whole file is missing.
    pub(super) fn untranslated(code: &str, name: &str, part: Option<&str>) -> Self {
        let part = part.map_or("this file".to_owned(), |key| format!("`{key}`"));
        let problem = format!(
            "{part} is not translated into {code}, and a document is never a mixture; \
             use another language, or add it to a --templates folder"
        );
        Self {
            is_untranslated: true,
            ..Location::file(&super::languages::file(code, name)).error(problem)
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}, line {line}", self.file),
            None => f.write_str(&self.file),
        }
    }
}

/// A fault in a template or a words file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("template {place}: {problem}")]
pub struct TemplateError {
    /// Where the fault is.
    pub place: Location,
    /// What is wrong, and the way out.
    pub problem: String,
    /// Whether the fault is only that the chosen language lacks this part.
    pub is_untranslated: bool,
}

/// "; did you mean ...?" when one of `known` is close to `wrong`, and nothing otherwise.
pub fn hint<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    suggestion(wrong, known)
        .map(|name| format!("; did you mean `{name}`?"))
        .unwrap_or_default()
}
