//! Which games have puzzles, and of what kind.

use thiserror::Error;

use super::forced;
use super::generator::{Generator, MakeGenerator};
use crate::games::chomp::Chomp;
use crate::games::nim::Nim;
use crate::games::roombas::Roombas;
use crate::games::{self, GameOptions};
use crate::rules::{AnyGame, Game, Info, RulesError, Settings, Sizes};

/// What a puzzle asks, which decides how it is proved and printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Roombas,
    Chomp,
    Nim,
    ForcedWin,
}

/// A game that has puzzles.
#[derive(Clone, Copy, Debug)]
struct Offer {
    game: &'static Info,
    kind: Kind,
    generator: MakeGenerator,
}

/// A line here, or in the table of forced-win games, gives a game its puzzles in every command.
const OFFERS: &[Offer] = &[
    Offer {
        game: Roombas::INFO,
        kind: Kind::Roombas,
        generator: super::roombas::generator,
    },
    Offer {
        game: Chomp::INFO,
        kind: Kind::Chomp,
        generator: super::chomp::generator,
    },
    Offer {
        game: Nim::INFO,
        kind: Kind::Nim,
        generator: super::nim::generator,
    },
];

impl Kind {
    /// The kind of puzzle that a game has, if any.
    pub fn of(game: &Info) -> Option<Self> {
        offer(game).map(|offer| offer.kind)
    }

    /// The name in the `games` listing.
    pub fn name(self) -> &'static str {
        match self {
            Self::Roombas => "fewest-moves",
            Self::Chomp | Self::Nim => "winning-move",
            Self::ForcedWin => "forced-win",
        }
    }
}

fn offers() -> impl Iterator<Item = Offer> {
    let forced = |&(game, generator, _)| Offer {
        game,
        kind: Kind::ForcedWin,
        generator,
    };
    OFFERS
        .iter()
        .copied()
        .chain(forced::GAMES.iter().map(forced))
}

fn offer(game: &Info) -> Option<Offer> {
    offers().find(|offer| offer.game.id == game.id)
}

#[derive(Debug, Error)]
pub enum GameError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{0} has no puzzles; these games have: {list}", list = offered())]
    NoPuzzles(&'static str),
}

fn offered() -> String {
    let ids: Vec<_> = offers().map(|offer| offer.game.id).collect();
    ids.join(", ")
}

/// A game that has puzzles, with its variants and size chosen.
#[derive(Clone, Debug)]
pub struct PuzzleGame {
    offer: Offer,
    settings: Settings,
}

impl PartialEq for PuzzleGame {
    fn eq(&self, other: &Self) -> bool {
        self.info().id == other.info().id && self.settings == other.settings
    }
}

impl PuzzleGame {
    /// The game with this id, name or alias.
    pub fn new(name: &str, options: &GameOptions) -> Result<Self, GameError> {
        let info = games::find(name)?;
        let offer = offer(info).ok_or(GameError::NoPuzzles(info.name))?;
        Ok(Self {
            offer,
            settings: options.settings(info)?,
        })
    }

    /// Several games, each once. A variant or size goes to those games that have it, and is an
    /// error only if none has.
    pub fn several(names: &[String], options: &GameOptions) -> Result<Vec<Self>, GameError> {
        let infos = names
            .iter()
            .map(|name| games::find(name))
            .collect::<Result<Vec<_>, _>>()?;
        let concerns = |info: &Info, has: &dyn Fn(&Info) -> bool| {
            has(info) || !infos.iter().any(|other| has(other))
        };
        let mut games = Vec::new();
        for info in &infos {
            let mut own = options.clone();
            own.variants.retain(|variant| {
                concerns(info, &|info| info.settings(&[variant], None, None).is_ok())
            });
            own.size
                .take_if(|_| !concerns(info, &|info| !matches!(info.sizes, Sizes::Fixed)));
            let game = Self::new(info.id, &own)?;
            if !games.contains(&game) {
                games.push(game);
            }
        }
        Ok(games)
    }

    pub fn info(&self) -> &'static Info {
        self.offer.game
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn kind(&self) -> Kind {
        self.offer.kind
    }

    /// The rules, for replaying a puzzle's text.
    pub fn open(&self) -> Result<Box<dyn AnyGame>, RulesError> {
        games::open(self.info(), &self.settings)
    }

    pub(super) fn generator(&self) -> Result<Box<dyn Generator>, RulesError> {
        (self.offer.generator)(&self.settings)
    }

    /// The id and variants, such as `nim misere`: games with one label share their puzzles.
    pub fn label(&self) -> String {
        [vec![self.info().id], self.settings.variant_ids()]
            .concat()
            .join(" ")
    }
}
