//! Why a document could not be made.

use super::templates::TemplateError;
use crate::classroom::TournamentError;
use crate::page::{MissingCharacter, TooTall};
use crate::puzzles::FalseClaim;
use crate::rules::RulesError;

/// Why a document could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DocumentError {
    #[error(transparent)]
    Template(#[from] TemplateError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    MissingCharacter(#[from] MissingCharacter),
    #[error(transparent)]
    TooTall(#[from] TooTall),
    #[error(transparent)]
    Tournament(#[from] TournamentError),
    /// A user's text that cannot be printed. The origin is a flag or a row of a file.
    #[error("{origin}: {problem}")]
    Text { origin: String, problem: String },
    /// Options that cannot be met. The message says what to change.
    #[error("{0}")]
    Options(String),
    #[error("the closing challenge failed its check, which is a fault in Boardpress: {0}")]
    Challenge(FalseClaim),
}
