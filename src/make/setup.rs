//! The game that a command names, set up as its options say.

use std::fmt::Display;

use super::Result;
use super::error::Error;
use crate::games::{self, CATALOGUE, GameOptions};
use crate::press::Suggesting;
use crate::puzzles::{KindId, PuzzleGame};
use crate::rules::{AnyGame, Info, Settings};

pub fn find(name: &str) -> Result<&'static Info> {
    games::find(name).map_err(|cause| Error::usage("game", cause))
}

pub fn open(name: &str, options: &GameOptions) -> Result<(Box<dyn AnyGame>, Settings)> {
    let info = find(name)?;
    let refuse = |cause| refusal(cause, &[info], options);
    let settings = options.settings(info).map_err(refuse)?;
    Ok((games::open(info, &settings).map_err(refuse)?, settings))
}

pub fn puzzle_games(names: &[String], options: &GameOptions) -> Result<Vec<PuzzleGame>> {
    let games = (names.iter().map(|name| find(name))).collect::<Result<Vec<_>>>()?;
    PuzzleGame::several(names, options).map_err(|cause| refusal(cause, &games, options))
}

pub fn puzzle_game(name: &str, options: &GameOptions) -> Result<PuzzleGame> {
    Ok(puzzle_games(&[name.to_owned()], options)?.remove(0))
}

/// Lays a refusal at the option that none of the games takes, or else at the game.
fn refusal(cause: impl Display, games: &[&Info], options: &GameOptions) -> Error {
    let is_refused = |variants: &[String], size, players| {
        (games.iter()).all(|game| game.settings(variants, size, players).is_err())
    };
    let option = if is_refused(&options.variants, None, None) {
        "variant"
    } else if is_refused(&[], options.size, None) {
        "size"
    } else if is_refused(&[], None, options.players) {
        "players"
    } else {
        "game"
    };
    Error::usage(option, cause)
}

/// Reads a game's name, and offers every game to forms and completions.
pub fn any_game() -> Suggesting<String> {
    Suggesting::text(CATALOGUE.iter().map(|game| game.id))
}

/// Reads a game's name, and offers those that have puzzles.
pub fn game_with_puzzles() -> Suggesting<String> {
    let games = CATALOGUE.iter().filter(|game| KindId::of(game).is_some());
    Suggesting::text(games.map(|game| game.id))
}
