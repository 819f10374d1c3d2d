//! Which games have puzzles, and of what kind.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use thiserror::Error;

use super::kind::Kind;
use super::{chomp, forced, nim, roombas};
use crate::games::chomp::Chomp;
use crate::games::nim::Nim;
use crate::games::roombas::Roombas;
use crate::games::{self, GameOptions};
use crate::rules::{AnyGame, Game, Info, RulesError, Settings, Sizes};

/// Names a [`Kind`], so that its presenter can be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KindId {
    Roombas,
    Chomp,
    Nim,
    ForcedWin,
}

/// A game that has puzzles, their kind, and how to set it up.
pub(super) type Enrolment = (&'static Info, KindId, MakeKind);
type MakeKind = fn(&Settings) -> Result<Arc<dyn Kind>, RulesError>;

/// A line here, or in the table of forced-win games, gives a game its puzzles in every command.
const GAMES: &[Enrolment] = &[
    (Roombas::INFO, KindId::Roombas, roombas::kind),
    (Chomp::INFO, KindId::Chomp, chomp::kind),
    (Nim::INFO, KindId::Nim, nim::kind),
];

impl KindId {
    /// The kind of puzzle that a game has, if any.
    pub fn of(game: &Info) -> Option<Self> {
        enrolment(game).map(|(_, kind, _)| kind)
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

fn enrolled() -> impl Iterator<Item = Enrolment> {
    GAMES.iter().chain(forced::GAMES).copied()
}

fn enrolment(game: &Info) -> Option<Enrolment> {
    enrolled().find(|(info, ..)| info.id == game.id)
}

#[derive(Debug, Error)]
pub enum GameError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{0} has no puzzles; these games have: {list}", list = enrolled_ids())]
    NoPuzzles(&'static str),
}

fn enrolled_ids() -> String {
    let ids: Vec<_> = enrolled().map(|(info, ..)| info.id).collect();
    ids.join(", ")
}

/// A game that has puzzles, with its variants and size chosen.
#[derive(Clone)]
pub struct PuzzleGame {
    info: &'static Info,
    settings: Settings,
    pub kind_id: KindId,
    pub(super) kind: Arc<dyn Kind>,
}

// The library's packs have these marks. A kind changes only by filling a cache, all at once.
impl UnwindSafe for PuzzleGame {}
impl RefUnwindSafe for PuzzleGame {}

impl fmt::Debug for PuzzleGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.info().id, self.settings)
    }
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
        let (_, kind_id, set_up) = enrolment(info).ok_or(GameError::NoPuzzles(info.name))?;
        let settings = options.settings(info)?;
        Ok(Self {
            info,
            kind_id,
            kind: set_up(&settings)?,
            settings,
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
        self.info
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The rules, for replaying a puzzle's text.
    pub fn open(&self) -> Result<Box<dyn AnyGame>, RulesError> {
        games::open(self.info(), &self.settings)
    }

    /// The id and variants, such as `nim misere`: games with one label share their puzzles.
    pub fn label(&self) -> String {
        [vec![self.info().id], self.settings.variant_ids()]
            .concat()
            .join(" ")
    }
}
