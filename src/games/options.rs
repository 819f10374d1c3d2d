//! The flags that set a game up.

use crate::rules::{BoardSize, Info, RulesError, Settings};

/// Choices that some games offer; `boardpress games` shows which.
#[derive(Debug, Clone, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Game")]
pub struct GameOptions {
    /// Play a variant of the rules; repeat for several (`boardpress games` lists them)
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',')]
    pub variants: Vec<String>,

    /// Board size as columns x rows, such as 13x13, where the game allows others
    #[arg(long, value_name = "CxR")]
    pub size: Option<BoardSize>,

    /// Number of players [default: the fewest allowed]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
}

impl GameOptions {
    /// Checks the choices against what a game offers.
    pub fn settings(&self, info: &Info) -> Result<Settings, RulesError> {
        info.settings(&self.variants, self.size, self.players)
    }
}
