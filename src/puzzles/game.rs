//! Which games have puzzles, and of what kind.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use thiserror::Error;

use super::first_or_second::Ask;
use super::kind::Kind;
use super::task::Task;
use super::{chomp, forced, nim, roombas};
use crate::games::chomp::Chomp;
use crate::games::nim::Nim;
use crate::games::roombas::Roombas;
use crate::games::{self, GameOptions};
use crate::rules::{AnyGame, BoardSize, Game, Info, RulesError, Seat, Settings, Sizes};

/// Names a [`Kind`], so that its presenter can be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KindId {
    Roombas,
    Chomp,
    Nim,
    ForcedWin,
}

/// A game that has puzzles, and how to set them up.
#[derive(Clone, Copy)]
pub(super) struct Enrolment {
    pub info: &'static Info,
    pub kind_id: KindId,
    pub set_up: MakeKind,
    /// The rules by which a puzzle is played.
    pub open: OpenRules,
    pub task: Task,
    /// The side of the puzzles' board, where the game's usual one is too large.
    pub side: Option<u8>,
    /// Whether pack files of version 1 can hold these puzzles, and their first generator is frozen.
    pub is_original: bool,
}

type OpenRules = fn(&Info, &Settings) -> Result<Box<dyn AnyGame>, RulesError>;
type MakeKind = fn(&Settings) -> Result<Arc<dyn Kind>, RulesError>;

impl Enrolment {
    pub const fn new(info: &'static Info, kind_id: KindId, set_up: MakeKind) -> Self {
        Self {
            info,
            kind_id,
            set_up,
            open: games::open,
            task: Task::Win,
            side: None,
            is_original: true,
        }
    }
}

/// A line here, or in the table of forced-win games, gives a game its puzzles in every command.
const GAMES: &[Enrolment] = &[
    Enrolment::new(Roombas::INFO, KindId::Roombas, roombas::kind),
    Enrolment::new(Chomp::INFO, KindId::Chomp, chomp::kind),
    Enrolment::new(Nim::INFO, KindId::Nim, nim::kind),
];

impl KindId {
    /// The kind of puzzle that a game has, if any.
    pub fn of(game: &Info) -> Option<Self> {
        enrolment(game).map(|enrolment| enrolment.kind_id)
    }

    /// What a game's puzzles are called in the `games` listing.
    pub fn name_for(game: &Info) -> Option<&'static str> {
        let Enrolment { kind_id, task, .. } = enrolment(game)?;
        Some(match (kind_id, task) {
            (Self::Roombas, _) | (Self::ForcedWin, Task::Home) => "fewest-moves",
            (Self::Chomp | Self::Nim, _) | (Self::ForcedWin, Task::Ending) => "winning-move",
            (Self::ForcedWin, Task::Win) => "forced-win",
            (Self::ForcedWin, Task::Capture) => "first-capture",
        })
    }
}

fn enrolled() -> impl Iterator<Item = &'static Enrolment> {
    GAMES.iter().chain(forced::GAMES)
}

fn enrolment(game: &Info) -> Option<&'static Enrolment> {
    enrolled().find(|enrolment| enrolment.info.id == game.id)
}

#[derive(Debug, Error)]
pub enum GameError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{0} has no puzzles, as it is played with dice; every other game has")]
    NoPuzzles(&'static str),
    #[error("only Chomp and Nim puzzles can ask who should go first; choose one of them")]
    CannotAsk,
}

/// A game that has puzzles, with its variants and size chosen.
#[derive(Clone)]
pub struct PuzzleGame {
    enrolment: &'static Enrolment,
    settings: Settings,
    pub kind_id: KindId,
    pub ask: Ask,
    pub(super) kind: Arc<dyn Kind>,
}

// The library's packs have these marks. A kind changes only by filling a cache, all at once.
impl UnwindSafe for PuzzleGame {}
impl RefUnwindSafe for PuzzleGame {}

impl fmt::Debug for PuzzleGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.info().id, (&self.settings, self.ask))
    }
}

impl PartialEq for PuzzleGame {
    fn eq(&self, other: &Self) -> bool {
        self.info().id == other.info().id
            && self.settings == other.settings
            && self.ask == other.ask
    }
}

impl PuzzleGame {
    /// The game with this id, name or alias.
    pub fn new(name: &str, options: &GameOptions) -> Result<Self, GameError> {
        let info = games::find(name)?;
        let enrolment = enrolment(info).ok_or(GameError::NoPuzzles(info.name))?;
        let mut settings = options.settings(info)?;
        settings.size = settings.size.or(enrolment.side.map(BoardSize::square));
        Self::set_up(info, settings)
    }

    /// The game with just these settings, on its usual board if they name no size.
    pub fn set_up(info: &'static Info, settings: Settings) -> Result<Self, GameError> {
        let enrolment = enrolment(info).ok_or(GameError::NoPuzzles(info.name))?;
        Ok(Self {
            enrolment,
            kind_id: enrolment.kind_id,
            ask: Ask::Move,
            kind: (enrolment.set_up)(&settings)?,
            settings,
        })
    }

    /// The same game, whose puzzles ask `ask`.
    pub fn asking(&self, ask: Ask) -> Result<Self, GameError> {
        let kind = match ask {
            Ask::Move => self.kind.clone(),
            Ask::FirstOrSecond => self.kind.first_or_second().ok_or(GameError::CannotAsk)?,
        };
        Ok(Self {
            ask,
            kind,
            ..self.clone()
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
        self.enrolment.info
    }

    pub fn task(&self) -> Task {
        self.enrolment.task
    }

    pub(super) fn is_original(&self) -> bool {
        self.enrolment.is_original && self.ask == Ask::Move
    }

    /// See [`Kind::proves`].
    pub fn proves(&self, position: &str, seat: Seat, moves: usize) -> Option<bool> {
        self.kind.proves(position, seat, moves)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The rules, for replaying a puzzle's text. Their game is over once the task is done.
    pub fn open(&self) -> Result<Box<dyn AnyGame>, RulesError> {
        (self.enrolment.open)(self.info(), &self.settings)
    }

    /// The id and variants, such as `nim misere`: games with one label share their puzzles.
    pub fn label(&self) -> String {
        [vec![self.info().id], self.settings.variant_ids()]
            .concat()
            .join(" ")
    }
}
