//! The games that have forced-win puzzles.

use super::generator::generator;
use super::style::{Aim, Forcing};
use super::typed::{Solver, Verdict, solver};
use crate::games::{
    bashni, breakthrough, cannon, checkers, chess, connect_four, fanorona, four_field_kono,
    go_bang, hobbit_checkers, lines_of_action, vault,
};
use crate::puzzles::generator::MakeGenerator;
use crate::rules::{Game, Info, RulesError, Settings};

macro_rules! forcing {
    ($($game:ty: $aim:ident, $deepest:literal, $many_choices:literal $(, $variant:literal => $many:literal)*;)*) => {
        pub const GAMES: &[(&Info, MakeGenerator, Solver)] =
            &[$((<$game>::INFO, generator::<$game>, solver::<$game>)),*];

        $(impl Forcing for $game {
            const AIM: Aim = Aim::$aim;
            const DEEPEST: usize = $deepest;
            const MANY_CHOICES: usize = $many_choices;
            const MANY_IN_VARIANTS: &[(&str, usize)] = &[$(($variant, $many)),*];
        })*
    };
}

// Each game's aim, deepest win, and number of choices that counts as many, by variant if need be.
forcing! {
    hobbit_checkers::HobbitCheckers: Hunt, 4, 12;
    vault::Vault: Advance, 3, 40;
    breakthrough::Breakthrough: March, 4, 22;
    lines_of_action::LinesOfAction: Gather, 3, 30;
    bashni::Bashni: Hunt, 5, 9;
    cannon::Cannon: Hunt, 3, 36, "designer-steps" => 12;
    connect_four::ConnectFour: Gather, 6, 7;
    go_bang::GoBang: Gather, 4, 16, "five" => 40;
    four_field_kono::FourFieldKono: Hunt, 6, 7;
    checkers::Checkers: Hunt, 6, 7;
    chess::Chess: Hunt, 3, 38;
    fanorona::Fanorona: Hunt, 5, 10;
}

/// Looks for the quickest forced win in a typed position of one of these games.
pub fn solve(game: &Info, settings: &Settings, position: &str) -> Result<Verdict, RulesError> {
    match GAMES.iter().find(|(info, ..)| info.id == game.id) {
        Some((.., solver)) => solver(settings, position),
        None => Err(RulesError::Settings(format!("{} has no solver", game.name))),
    }
}
