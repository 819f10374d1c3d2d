//! The positions and answers of the Chomp lesson.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tera::context;

use super::exercise::{Exercise, Prompt};
use super::material::Material;
use super::taking::{ExerciseMaker, position, positions, spaced};
use crate::art::View;
use crate::games::Stock;
use crate::games::chomp::{Bar, Bite};
use crate::page::Length;
use crate::press::Text;
use crate::rules::{Move, Square};
use crate::solve::Oracle;
use crate::solve::chomp::Sieve;

/// Every bar of the lesson fits inside this one, which is known for having two winning bites.
const LARGEST: &str = "10x8";

pub fn prepare(material: &mut Material) {
    let sieve = Sieve::inside(position(LARGEST)).expect("the lesson's bars are small");
    exercises(material, &sieve);
    small_traps(material, &sieve, position("5x4"));
    material.fact("two_rows", two_rows(&sieve));
    material.fact("small_bites", small_bites(material.age.choose(2, 3)));

    let wins = |bar: Bar| {
        sieve
            .winning_moves(&bar)
            .iter()
            .map(Bite::to_string)
            .collect::<Vec<_>>()
    };
    let whole_bars = positions::<Bar>("4x3 5x3 5x4 6x4 7x4 6x5").filter_map(|bar| {
        let win = sieve.win(&bar)?;
        Some(json!({ "size": size(bar), "bite": wins(bar).join(" "), "left": spaced(win.left.rows()) }))
    });
    material.fact("whole_bars", whole_bars.collect::<Vec<_>>());
    let (largest, oblong) = (position(LARGEST), position::<Bar>("4x3"));
    material.fact(
        "two_bites",
        json!({ "size": size(largest), "bites": wins(largest) }),
    );
    let answer = wins(oblong.after(bite(oblong, Square::at("b2")))).join(" ");
    material.fact(
        "not_square",
        json!({ "size": size(oblong), "answer": answer }),
    );
    let trap = |squares: usize| {
        let mut traps = positions::<Bar>("3,2 4,2,2").filter(|bar| sieve.loses(bar));
        traps
            .find(|bar| bar.count() % 2 == squares)
            .map(|bar| spaced(bar.rows()))
    };
    material.fact("parity", json!({ "odd": trap(1), "even": trap(0) }));
}

fn exercises(material: &mut Material, sieve: &Sieve) {
    let (press, age) = (material.press, material.age);
    let setter = |mm, view| ExerciseMaker {
        press,
        oracle: sieve,
        pitch: Length::mm(mm),
        view,
        diagram: Bar::diagram,
    };
    let choices = |list, mm| -> Vec<_> {
        positions(list)
            .map(|bar| setter(mm, View::BARE).first_or_second(bar))
            .collect()
    };

    let (boards, pitch) = age.choose(
        ("4x3 4x3 4x3 5x3 5x3 5x3", 10.5),
        ("4x3 4x3 5x3 5x4 6x4 6x4", 8.5),
    );
    let games = (1..)
        .zip(positions(boards))
        .map(|(number, bar)| setter(pitch, View::BARE).game(number, bar));
    material.gallery("play", 3, &games.collect::<Vec<_>>());
    material.gallery("one-row", 4, &choices("1 2 3 5", 7.0));
    let two_rows = age.choose("1,1 2,1 2,2 3,1 3,2 3,3 4,2 4,3", "2,1 2,2 3,1 3,2");
    material.gallery("two-rows", 4, &choices(two_rows, 7.5));
    material.gallery(
        "two-rows-test",
        3,
        &choices(age.choose("5,5 6,3 6,5", "8,8 8,4 8,7"), 6.75),
    );
    material.gallery("arms", 4, &choices("3,1,1 4,1,1 2,1,1,1 4,1,1,1", 6.5));

    let labelled = setter(6.0, View::LABELLED);
    let squares = positions("3x3 4x4 5x5")
        .map(|bar| labelled.winning_move(bar, "bite", |bite| bite.to_string()));
    let challenge = positions(age.choose("5,3,1 4,4,2,2 5,5,2,1", "4x3 5x3 5,4,3,3"))
        .map(|bar| setter(9.0, View::LABELLED).winning_move(bar, "bite", |bite| bite.to_string()));
    material.gallery("challenge", 3, &challenge.collect::<Vec<_>>());
    material.gallery("squares", 3, &squares.collect::<Vec<_>>());
    material.gallery(
        "stealing",
        4,
        &stealing(&labelled, position(age.choose("4x3", "5x4"))),
    );
}

/// Pictures of every trap inside `frame`, smallest first and without mirror images.
fn small_traps(material: &mut Material, sieve: &Sieve, frame: Bar) {
    let mut bars = BTreeSet::from([frame]);
    let mut traps = BTreeSet::new();
    // A bite always gives a bar that sorts earlier, so each is met once.
    while let Some(bar) = bars.pop_last() {
        bars.extend(bar.takes().map(|bite| bar.after(bite)));
        traps.extend(sieve.loses(&bar).then(|| (bar.count(), bar.lying_flat())));
    }
    let setter = ExerciseMaker {
        press: material.press,
        oracle: sieve,
        pitch: Length::mm(4.75),
        view: View::BARE,
        diagram: Bar::diagram,
    };
    let pictures: Vec<_> = traps
        .into_iter()
        .map(|(_, bar)| setter.picture(bar))
        .collect();
    material.fact("gallery_size", size(frame));
    material.gallery("traps", 6, &pictures);
}

/// The nibble, the answer that beats it, the trap that they leave, and the bar on which to steal that answer.
fn stealing<'a>(setter: &ExerciseMaker<'a, Sieve>, bar: Bar) -> Vec<Exercise<'a>> {
    let corner = Square::new(bar.extent().files - 1, bar.extent().ranks - 1);
    let nibble = bite(bar, corner);
    let nibbled = bar.after(nibble);
    let answer = setter.oracle.winning_moves(&nibbled)[0];
    let panel = |shown: Bar, bite: Option<Bite>, key: &str| {
        let diagram = shown
            .diagram_within(bar.extent())
            .marked(bite.iter().flat_map(Move::marks));
        let bite = bite.map(|bite| bite.to_string());
        let caption: Text = setter
            .press
            .say(&format!("lesson.chomp.{key}"), &context! { bite => &bite });
        (diagram, vec![Prompt::Caption(caption)])
    };
    let story = [
        panel(bar, Some(nibble), "nibble"),
        panel(nibbled, Some(answer), "answer"),
        panel(nibbled.after(answer), None, "trap"),
    ];
    let mut panels: Vec<_> = story
        .into_iter()
        .map(|(diagram, caption)| setter.exercise(diagram, Vec::new(), caption))
        .collect();
    let (diagram, caption) = panel(bar, None, "again");
    panels.push(setter.exercise(diagram, setter.winning_marks(&bar), caption));
    panels
}

fn two_rows(sieve: &Sieve) -> Value {
    let bottoms = 1..=7_u8;
    let row = |top: u8| {
        let cell = |bottom: u8| {
            let exists = top <= bottom;
            json!({ "exists": exists, "trap": exists && sieve.loses(&Bar::from_staircase([bottom, top])) })
        };
        json!({ "top": top, "cells": bottoms.clone().map(cell).collect::<Vec<_>>() })
    };
    json!({ "bottoms": bottoms.clone().collect::<Vec<_>>(), "rows": (1..=5).map(row).collect::<Vec<_>>() })
}

fn small_bites(most: usize) -> Value {
    let row = |length: u8| json!({ "length": length, "trap": loses_with_small_bites(Bar::from_staircase([length]), most) });
    json!({ "most": most, "rows": (1..=10).map(row).collect::<Vec<_>>() })
}

/// Plain search, for the changed rule that no bite eats more than `most` squares.
pub(super) fn loses_with_small_bites(bar: Bar, most: usize) -> bool {
    let mut reachable = bar
        .takes()
        .map(|bite| bar.after(bite))
        .filter(|left| bar.count() - left.count() <= most);
    !reachable.any(|left| loses_with_small_bites(left, most))
}

fn bite(bar: Bar, square: Square) -> Bite {
    bar.takes()
        .find(|bite| bite.square == square)
        .expect("the square is on the bar")
}

fn size(bar: Bar) -> String {
    format!("{}\u{a0}×\u{a0}{}", bar.width(), bar.height())
}
