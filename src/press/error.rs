//! Why a document could not be made.

use crate::classroom::TournamentError;
use crate::page::{MissingCharacter, TooTall};
use crate::puzzles::FalseClaim;
use crate::rules::RulesError;
use crate::templates::TemplateError;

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
    #[error("{origin}: {missing}")]
    Unprintable {
        origin: String,
        missing: MissingCharacter,
    },
    #[error(
        "{origin}: this is longer than {} characters; shorten it",
        super::LONGEST_TEXT
    )]
    LongText { origin: String },
    /// Options that cannot be met. `option` is the long flag, without its dashes, that is at fault
    /// or most likely to mend it, or the name of a positional argument.
    #[error("{problem}")]
    Option {
        option: &'static str,
        problem: String,
    },
    #[error("the closing challenge failed its check, which is a fault in Boardpress: {0}")]
    Challenge(FalseClaim),
}

impl DocumentError {
    pub fn option(option: &'static str, problem: impl Into<String>) -> Self {
        let problem = problem.into();
        Self::Option { option, problem }
    }
}
