//! What can be wrong with a game's settings, a position or a move.

/// A game, position or move that the rules refuse.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// An unknown game, or a variant, size or number of players that it does not have.
    #[error("{0}")]
    Settings(String),
    /// A position that is malformed or cannot arise.
    #[error("bad position: {0}")]
    Position(String),
    /// A move that is malformed or illegal.
    #[error("{0}")]
    Move(String),
    /// More work than the stated limit allows.
    #[error("{0}")]
    Limit(String),
}

impl RulesError {
    pub(crate) fn position(cause: impl Into<String>) -> Self {
        Self::Position(cause.into())
    }
}

/// The start of a user's text, short and plain enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text
        .chars()
        .take(LONGEST)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

/// The known name that `typed` most likely misspells.
pub fn suggestion<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase();
    known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, name), name))
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}
