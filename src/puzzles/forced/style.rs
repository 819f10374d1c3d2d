//! The little that the generator has to be told about each game.

use crate::puzzles::level::Level;
use crate::puzzles::random::Random;
use crate::puzzles::task::Task;
use crate::rules::{Game, Settings};

pub const LONGEST_GAME: usize = 160;

/// A game, or a task laid over one, that has puzzles.
pub trait Forcing: Game {
    const STYLE: Style;

    /// Where a playout begins, in search of a puzzle of so many moves.
    fn opening(&self, _moves: usize, _random: &mut Random) -> Self::Position {
        self.start()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub task: Task,
    pub aim: Aim,
    /// The longest puzzle that can be asked for.
    pub deepest: usize,
    pub grading: Grading,
    /// How many positions a playout may pass through, unless its seed is frozen.
    pub playout: usize,
    /// The side of the puzzles' board, where the game's usual one is too large.
    pub side: Option<u8>,
    /// Whether pack files of version 1 can hold these puzzles, and their first generator is frozen.
    pub is_original: bool,
}

/// What the players of a playout try to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Make for the far rank.
    Advance,
    /// The same, in a game where a disc one step from the far rank always has two ways to win.
    /// Its only single wins in one take the last disc, so they come from games of exchanges.
    March,
    /// Keep to the middle of the board.
    Gather,
    /// Close in on the enemy's king or town, or else on the nearest enemy.
    Hunt,
    /// Score points, and give none away.
    Score,
    /// Play anything.
    Wander,
    /// Play nothing: the opening is the puzzle.
    Stay,
}

/// How a puzzle's level follows from its length.
#[derive(Debug, Clone, Copy)]
pub enum Grading {
    /// Two or three moves are a level harder with so many first moves to choose from, which is
    /// about the median. A variant that has far more or far fewer gives its own figure.
    Choices(usize, &'static [(&'static str, usize)]),
    /// Each level has `step` lengths, counting from the `shortest`.
    Length { shortest: usize, step: usize },
}

impl Style {
    /// A task whose levels go by length and by `many` first moves.
    pub const fn of(task: Task, aim: Aim, deepest: usize, many: usize) -> Self {
        Self {
            task,
            aim,
            deepest,
            grading: Grading::Choices(many, &[]),
            playout: LONGEST_GAME,
            side: None,
            is_original: false,
        }
    }

    /// A task whose five levels go by length alone.
    pub const fn by_length(task: Task, aim: Aim, shortest: usize, step: usize) -> Self {
        Self {
            grading: Grading::Length { shortest, step },
            ..Self::of(task, aim, shortest + 5 * step - 1, 0)
        }
    }

    pub const fn original(self) -> Self {
        Self {
            is_original: true,
            ..self
        }
    }

    /// For an opening that is already near the end.
    pub const fn brief(self) -> Self {
        Self {
            playout: 12,
            ..self
        }
    }

    pub const fn on_a_board_of(self, side: u8) -> Self {
        Self {
            side: Some(side),
            ..self
        }
    }

    pub const fn many_in(mut self, variants: &'static [(&'static str, usize)]) -> Self {
        if let Grading::Choices(many, _) = self.grading {
            self.grading = Grading::Choices(many, variants);
        }
        self
    }
}

impl Grading {
    /// With the figure of the variant in force.
    pub fn under(self, settings: &Settings) -> Self {
        let Self::Choices(many, variants) = self else {
            return self;
        };
        let in_force = settings.variant_ids();
        let own = variants.iter().find(|(id, _)| in_force.contains(id));
        Self::Choices(own.map_or(many, |&(_, many)| many), &[])
    }

    pub fn level(self, moves: usize, choices: usize) -> Level {
        match self {
            Self::Choices(many, _) => match (moves, choices >= many) {
                (..=1, _) => Level::Beginner,
                (2, false) => Level::Easy,
                (2, true) => Level::Medium,
                (3, false) => Level::Hard,
                _ => Level::Expert,
            },
            Self::Length { shortest, step } => {
                let place = moves.saturating_sub(shortest) / step;
                Level::ALL.get(place).copied().unwrap_or(Level::Expert)
            }
        }
    }

    /// Whether a puzzle of this length can be of this level.
    pub fn allows(self, moves: usize, level: Level) -> bool {
        [0, usize::MAX]
            .map(|choices| self.level(moves, choices))
            .contains(&level)
    }

    pub fn shortest(self) -> usize {
        match self {
            Self::Choices(..) => 1,
            Self::Length { shortest, .. } => shortest,
        }
    }
}
