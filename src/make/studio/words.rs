//! Moves and squares in words, for a list of moves and for a screen reader.

use serde_json::{Map, Value, json};
use tera::context;

use crate::games::CATALOGUE;
use crate::games::nim::letter;
use crate::make::page_setup::open_press;
use crate::make::{Memory, Result};
use crate::press::{PageOptions, Press};
use crate::puzzles::Ply;
use crate::rules::{Diagram, Disc, Mark, Piece, Side, Square};

/// Each built-in language, with the names that its pages give the games and their variants.
pub fn languages() -> Result<Value> {
    let english = open_press(&PageOptions::default(), &Memory::new())?;
    let described = english.templates.languages()?.into_iter().map(|language| {
        let press = english.in_language(&language.code)?;
        let games = CATALOGUE.iter().map(|game| {
            let variants = game.variants.iter().map(|variant| {
                (
                    variant.id.into(),
                    press.variant_name(game, variant.id).to_string().into(),
                )
            });
            let name = press.game_name(game).to_string();
            (
                game.id.into(),
                json!({"name": name, "variants": Map::from_iter(variants)}),
            )
        });
        Ok(json!({"code": language.code, "name": language.name(), "games": Map::from_iter(games)}))
    });
    described.collect()
}

/// A move as the printed keys would give it.
pub fn of_move(
    press: &Press,
    Ply {
        legal: played,
        name,
        ..
    }: &Ply,
) -> String {
    let words = match played.marks[..] {
        [
            Mark::Slide {
                roomba, from, to, ..
            },
        ] => {
            let (start, stop) = (from.to_string(), to.to_string());
            press.say(
                "play.slide",
                &context! { roomba => &roomba.letter(), start, stop },
            )
        }
        [Mark::Bite(square, _)] => {
            press.say("chomp.order", &context! { bite => &square.to_string() })
        }
        [Mark::Capture(lowest), ..] => {
            let (count, heap) = (played.marks.len(), letter(lowest.file));
            press.say("nim.order", &context! { count, heap })
        }
        _ => return press.move_name(name),
    };
    words.to_string()
}

/// A square's name and all that stands on it, from the top down.
pub fn square(press: &Press, diagram: &Diagram, square: Square) -> String {
    let on_it = diagram.pieces.iter().rev().filter(|(at, _)| *at == square);
    let pieces = Vec::from_iter(on_it.flat_map(|(_, piece)| names(press, piece)));
    let square = diagram.board.name(square);
    press
        .say("play.square", &context! { square, pieces })
        .to_string()
}

fn names(press: &Press, piece: &Piece) -> Vec<String> {
    let owned = |key: &str, side: Side| {
        let side = press.side_name(side).to_string();
        press
            .say(&format!("play.pieces.{key}"), &context! { side })
            .to_string()
    };
    let plain = |key: &str| press.word(&format!("play.pieces.{key}")).to_string();
    let disc = |disc: &Disc| owned(if disc.crowned { "crowned" } else { "disc" }, disc.side);
    vec![match piece {
        Piece::Stack(discs) => return discs.iter().map(disc).collect(),
        Piece::Pile(side, count) => return vec![owned("disc", *side); usize::from(*count)],
        Piece::Disc(one) => disc(one),
        Piece::Reversible(side) => owned("disc", *side),
        Piece::Stone(side) => owned("stone", *side),
        Piece::Town(side) => owned("town", *side),
        Piece::Chessman(side, man) => owned(man.id(), *side),
        Piece::Roomba(roomba) => {
            let letter = roomba.letter();
            press
                .say("play.pieces.roomba", &context! { letter })
                .to_string()
        }
        Piece::Wall => plain("wall"),
        Piece::Goal => plain("goal"),
        Piece::Chocolate => plain("chocolate"),
        Piece::Poison => plain("poison"),
        Piece::Counter => plain("counter"),
        Piece::CrossedOut => plain("crossed-out"),
        Piece::Die => plain("die"),
    }]
}
