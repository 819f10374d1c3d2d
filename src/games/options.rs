//! The flags that set a game up.

use super::catalogue::{find, open};
use crate::rules::{AnyGame, BoardSize, Info, RulesError, Settings};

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

    /// The game with this id, name or alias, set up with these choices.
    pub fn open(&self, name: &str) -> Result<Box<dyn AnyGame>, RulesError> {
        let info = find(name)?;
        open(info, &self.settings(info)?)
    }
}
