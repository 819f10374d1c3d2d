//! The positions and answers of the Nim lesson.

use serde_json::{Value, json};

use super::exercise::Exercise;
use super::material::Material;
use super::taking::{ExerciseMaker, position, positions, spaced};
use crate::art::View;
use crate::games::Stock;
use crate::games::nim::{Heaps, LastCounter};
use crate::page::Length;
use crate::present::{BundleTable, counted};
use crate::press::Press;
use crate::solve::Oracle;
use crate::solve::nim::Bouton;

const NORMAL: Bouton = Bouton(LastCounter::Wins);
const MISERE: Bouton = Bouton(LastCounter::Loses);

pub fn prepare(material: &mut Material) {
    exercises(material);
    let age = material.age;
    let all = |list| positions(list).map(verdict).collect::<Vec<_>>();
    material.fact(
        "two_heap_tests",
        all(age.choose("6,4 5,5 3,8 9,9", "9,4 12,12 7,20 100,99")),
    );
    material.fact(
        "misere",
        all(age.choose(
            "1 2 1,1 1,2 2,2 1,1,1",
            "1 1,1 1,2 2,2 3,3 1,1,1 1,1,2 1,2,3",
        )),
    );
    for (name, heaps) in [
        ("opening", "3,4,5"),
        ("even_win", "2,4"),
        ("equal_win", "2,2,2"),
        ("sum_win", "1,3,4"),
        ("four_heaps", "1,3,5,7"),
        ("many_wins", "5,6,7"),
    ] {
        material.fact(name, verdict(position(heaps)));
    }
    small_traps(material, 7);
}

fn exercises(material: &mut Material) {
    let (press, age) = (material.press, material.age);
    let setter = |mm| setter(press, mm);
    let choices = |list| -> Vec<_> {
        positions(list)
            .map(|heaps| setter(age.choose(6.5, 5.5)).first_or_second(heaps))
            .collect()
    };

    let boards = age.choose(
        "2,3,4 2,3,4 2,3,4 3,4,5 3,4,5 3,4,5",
        "3,4,5 3,4,5 3,4,5 2,5,6 2,5,6 2,5,6",
    );
    let games = (1..)
        .zip(positions(boards))
        .map(|(number, heaps)| setter(age.choose(7.0, 6.0)).game(number, heaps));
    material.gallery("play", 3, &games.collect::<Vec<_>>());
    material.gallery(
        "two-heaps",
        5,
        &choices(age.choose("1,1 1,2 2,2 3,2", "1,1 1,2 2,2 3,1 3,3")),
    );
    material.gallery(
        "three-heaps",
        5,
        &choices(age.choose("1,1,2 1,2,2 1,2,3 1,2,4", "1,1,1 1,2,2 1,2,3 1,2,4 2,3,4")),
    );

    let (tables, largest_bundle) = age.choose(
        ("1,4,5 1,2,3 2,3,4 2,4,6", 4),
        ("3,5,6 1,2,3 2,3,4 2,9,11", 8),
    );
    let tables = positions(tables)
        .enumerate()
        .map(|(place, heaps)| bundles(press, heaps, largest_bundle, place == 0));
    material.gallery("bundles", 4, &tables.collect::<Vec<_>>());
    let tests = age.choose("1,2,5 3,4,5 2,4,7", "3,4,5 2,5,6 3,6,8");
    let challenge = age.choose("1,1,2,4 1,2,3,5 2,3,4,4", "1,3,4,5 1,2,4,6 3,5,7,8");
    for (name, list) in [("three-heaps-test", tests), ("challenge", challenge)] {
        let find = |heaps: Heaps| {
            setter(5.0).winning_move(heaps, "leave", |take| spaced(heaps.after(take).sizes()))
        };
        material.gallery(name, 3, &positions(list).map(find).collect::<Vec<_>>());
    }
}

/// A table to fill in, under the verdict that its counts are to explain.
fn bundles(press: &Press, heaps: Heaps, largest_bundle: u8, is_example: bool) -> Exercise<'_> {
    let cell = (press.styles.caption.size * 1.5).max(Length::mm(7.0));
    let table = move |filled| {
        BundleTable {
            heaps,
            before: heaps,
            largest_bundle,
            filled,
            cell,
        }
        .draw(press)
    };
    Exercise {
        title: press.word(if NORMAL.loses(&heaps) {
            "lesson.trap"
        } else {
            "lesson.not-a-trap"
        }),
        least_width: table(false).width(),
        picture: Box::new(move |_, answered| table(answered || is_example)),
        prompts: Vec::new(),
    }
}

fn verdict(heaps: Heaps) -> Value {
    let win = NORMAL.win(&heaps);
    json!({
        "heaps": spaced(heaps.sizes()),
        "trap": NORMAL.loses(&heaps),
        "misere_trap": MISERE.loses(&heaps),
        "wins": win.as_ref().map_or(0, |win| win.moves.len()),
        "left": win.map_or("–".to_owned(), |win| spaced(win.left.sizes())),
    })
}

/// Every trap of three heaps up to `tallest`.
fn small_traps(material: &mut Material, tallest: u8) {
    let from = move |least| least..=tallest;
    let triples =
        from(1).flat_map(|a| from(a).flat_map(move |b| from(b).map(move |c| Heaps::of([a, b, c]))));
    let setter = setter(material.press, 4.25);
    let traps: Vec<_> = triples
        .filter(|heaps| NORMAL.loses(heaps))
        .map(|heaps| setter.picture(heaps))
        .collect();
    material.fact(
        "small_traps",
        json!({ "tallest": tallest, "count": traps.len() }),
    );
    material.gallery("traps", 7, &traps);
}

fn setter(press: &Press, pitch_mm: f64) -> ExerciseMaker<'_, Bouton> {
    ExerciseMaker {
        press,
        oracle: &NORMAL,
        pitch: Length::mm(pitch_mm),
        view: View::BARE,
        diagram: |heaps| counted(heaps, heaps.extent()),
    }
}
