//! The game that a command names, set up as its options say.

use std::fmt::Display;

use super::Result;
use super::error::Error;
use crate::games::{self, CATALOGUE, GameOptions};
use crate::press::Suggesting;
use crate::puzzles::{KindId, PuzzleGame};
use crate::rules::{AnyGame, Family, Info, Settings};

/// Stands for the ten games of the Checkers Arcade, where several games may be named.
const ARCADE: &str = "arcade";

pub fn find(name: &str) -> Result<&'static Info> {
    games::find(name).map_err(|cause| Error::usage("game", cause))
}

pub fn open(name: &str, options: &GameOptions) -> Result<(Box<dyn AnyGame>, Settings)> {
    let info = find(name)?;
    let refuse = |cause| refusal(cause, &[info], options);
    let settings = options.settings(info).map_err(refuse)?;
    Ok((games::open(info, &settings).map_err(refuse)?, settings))
}

/// The games named, each once, in the order of the manuals. Commas may part their names.
pub fn several(names: &[String]) -> Result<Vec<&'static Info>> {
    let names = names
        .iter()
        .flat_map(|names| names.split(','))
        .map(str::trim);
    let (arcade, others): (Vec<_>, Vec<_>) =
        (names.filter(|name| !name.is_empty())).partition(|name| name.eq_ignore_ascii_case(ARCADE));
    let named = others.into_iter().map(find).collect::<Result<Vec<_>>>()?;
    let is_named = |game: &&Info| {
        (game.family == Family::Arcade && !arcade.is_empty())
            || named.iter().any(|named| named.id == game.id)
    };
    let games: Vec<_> = CATALOGUE.iter().copied().filter(is_named).collect();
    if games.is_empty() {
        return Err(Error::usage(
            "game",
            "no game is named; give arcade, or any that `boardpress games` lists",
        ));
    }
    Ok(games)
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

/// Reads a name for [`several`].
pub fn game_or_arcade() -> Suggesting<String> {
    Suggesting::text(
        [ARCADE]
            .into_iter()
            .chain(CATALOGUE.iter().map(|game| game.id)),
    )
}

/// Reads a game's name, and offers those that have puzzles.
pub fn game_with_puzzles() -> Suggesting<String> {
    let games = CATALOGUE.iter().filter(|game| KindId::of(game).is_some());
    Suggesting::text(games.map(|game| game.id))
}
