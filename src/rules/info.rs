//! The facts about a game that hold before it is set up, and the choices that set it up.

use super::error::{RulesError, excerpt, suggestion};
use super::square::BoardSize;

/// A game's entry in the catalogue.
#[derive(Debug)]
pub struct Info {
    pub id: &'static str,
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub family: Family,
    /// Every allowed number of players, fewest first.
    pub players: &'static [usize],
    /// An estimate of the shortest and longest usual game.
    pub minutes: (u16, u16),
    pub horizon: Horizon,
    pub variants: &'static [Variant],
    pub sizes: Sizes,
}

/// The part of the manuals that a game belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    Arcade,
    Expansion,
    LineMaking,
    HuntingAndRacing,
    Battle,
    Territory,
    TakingAway,
}

impl Family {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Arcade => "arcade",
            Self::Expansion => "expansion",
            Self::LineMaking => "line-making",
            Self::HuntingAndRacing => "hunting-and-racing",
            Self::Battle => "battle",
            Self::Territory => "territory",
            Self::TakingAway => "taking-away",
        }
    }
}

/// How far ahead a player has to think: an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Horizon {
    Immediate,
    Local,
    FarReaching,
}

impl Horizon {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Immediate => "immediate",
            Self::Local => "local",
            Self::FarReaching => "far-reaching",
        }
    }
}

/// An optional change to a game's rules.
#[derive(Debug, PartialEq, Eq)]
pub struct Variant {
    pub id: &'static str,
    /// A few words for the `games` listing.
    pub about: &'static str,
}

/// The board sizes that a game can be asked for.
#[derive(Debug)]
pub enum Sizes {
    Fixed,
    /// Any number of files and of ranks between the two.
    Between(BoardSize, BoardSize),
}

/// Choices that [`Info::settings`] has found to be on offer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    /// In catalogue order.
    pub variants: Vec<&'static Variant>,
    /// `None` for the game's usual size.
    pub size: Option<BoardSize>,
    pub players: usize,
}

impl Settings {
    pub fn has(&self, variant: &Variant) -> bool {
        self.variants.contains(&variant)
    }

    pub fn variant_ids(&self) -> Vec<&'static str> {
        self.variants.iter().map(|variant| variant.id).collect()
    }
}

impl Info {
    /// The standard game, for the fewest players.
    pub fn standard(&self) -> Settings {
        Settings {
            variants: Vec::new(),
            size: None,
            players: self.players[0],
        }
    }

    /// Checks a user's choices against what the game offers.
    pub fn settings(
        &self,
        variants: &[impl AsRef<str>],
        size: Option<BoardSize>,
        players: Option<usize>,
    ) -> Result<Settings, RulesError> {
        let chosen = (variants.iter())
            .map(|name| self.variant(name.as_ref().trim()))
            .collect::<Result<Vec<_>, _>>()?;
        if let Some(size) = size {
            self.check_size(size)?;
        }
        let players = players.unwrap_or(self.players[0]);
        if !self.players.contains(&players) {
            let allowed: Vec<_> = self.players.iter().map(usize::to_string).collect();
            return Err(RulesError::Settings(format!(
                "{} is for {} players, not {players}",
                self.name,
                allowed.join(" or ")
            )));
        }
        Ok(Settings {
            variants: self
                .variants
                .iter()
                .filter(|v| chosen.contains(v))
                .collect(),
            size,
            players,
        })
    }

    fn variant(&self, name: &str) -> Result<&'static Variant, RulesError> {
        let wanted = name.to_lowercase().replace('è', "e");
        if let Some(variant) = self.variants.iter().find(|variant| variant.id == wanted) {
            return Ok(variant);
        }
        let ids: Vec<_> = self.variants.iter().map(|variant| variant.id).collect();
        let advice = match suggestion(name, ids.iter().copied()) {
            Some(near) => format!("did you mean '{near}'?"),
            None if ids.is_empty() => "it has none".to_owned(),
            None => format!("choose from {}", ids.join(", ")),
        };
        Err(RulesError::Settings(format!(
            "{} has no variant '{}': {advice}",
            self.name,
            excerpt(name)
        )))
    }

    fn check_size(&self, size: BoardSize) -> Result<(), RulesError> {
        let cause = match self.sizes {
            Sizes::Fixed => "has only one board size: leave the size out".to_owned(),
            Sizes::Between(least, most) => {
                if (least.files..=most.files).contains(&size.files)
                    && (least.ranks..=most.ranks).contains(&size.ranks)
                {
                    return Ok(());
                }
                format!("is played on boards from {least} to {most}, not {size}")
            }
        };
        Err(RulesError::Settings(format!("{} {cause}", self.name)))
    }
}
