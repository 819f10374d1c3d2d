//! The little that the generator has to be told about each game.

use crate::rules::{Game, Settings};

/// What the players of a playout try to do, besides keeping their pieces.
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
}

/// A game that has forced-win puzzles.
pub trait Forcing: Game {
    const AIM: Aim;
    /// The longest win that can be asked for.
    const DEEPEST: usize;
    /// With this many first moves to choose from, a puzzle is a level harder. About the median.
    const MANY_CHOICES: usize;
    /// The same for each variant that has far more moves or far fewer.
    const MANY_IN_VARIANTS: &[(&str, usize)];

    fn many_choices(settings: &Settings) -> usize {
        let in_force = settings.variant_ids();
        (Self::MANY_IN_VARIANTS.iter())
            .find(|(variant, _)| in_force.contains(variant))
            .map_or(Self::MANY_CHOICES, |&(_, many)| many)
    }
}
