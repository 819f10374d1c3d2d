//! The deals and answers of the Roombas lesson.

use serde_json::json;
use tera::context;

use super::exercise::{Exercise, Prompt};
use super::material::Material;
use crate::art::View;
use crate::games::roombas::{Deal, Roombas, Slide};
use crate::page::{Frame, Length, Size};
use crate::press::{Press, Text};
use crate::rules::{Diagram, Direction, Game, Mark, Piece, Position, Roomba};
use crate::solve::roombas::{Lone, new_positions, solve};

const SLIDING: &str = "......#./#.#...../......#./#......./...#.#../..*..A../.....B../.#C.....";
/// The runner alone solves each of these, and they grow by a move at a time.
pub(super) const UNAIDED: [&str; 5] = [
    ".#.....#/.*.#.#../...B..C./......../..#...../......../A.#...#./#.......",
    "..#...../.....#../#......./...*#.B#/......../......A./...C..../.#..#..#",
    ".#.....A/.*...#../#......#/C.#...../......#./....#.../..B...../......#.",
    ".#...#../......../......../.....*#./.A..#.../#CB...../..#.#.../#.......",
    "..#....A/.......#/......../#..#C.../......#./#.....*./.....#../...#.B..",
];
/// With no helpers: a star that can be reached, one in the open, and one whose wall is of no use.
pub(super) const ALONE: [&str; 3] = [
    "#...#.../..#...../C......B/.#..A.../......../#*..#.../..#...../.....#..",
    "...#..#./.#....../B.*...../......#./.#.....A/....#.../.......C/...#.#..",
    ".#....../.C.#..../.A...#../......../#......./...B.#../..#...*#/#.......",
];
/// Each star is in the open, and they grow by a move at a time.
pub(super) const AIDED: [&str; 4] = [
    "......../B.#..#../.*..A.../#...#.../.......C/.#....#./......../.#...#..",
    "..#...C./.A...*.#/...#..../.......#/#......./....B..#/......../..#.#...",
    "C.#.#.../......../...#.A../.....*.#/#...#.../......#./B......./....#...",
    "....#.../..#...../...*..../#......#/..B#..../#......./...#.A.C/.....#..",
];
/// Searched by hand: the younger pupils' board, then the older ones'.
const SEARCHED: [&str; 2] = [
    "..#.#.../.......#/C.#...../.....A../......../...#B..#/.#*...../....#...",
    ".B#....#/....#*../......../#......#/.A.C#.../.#....../.....#../........",
];

pub fn prepare(material: &mut Material) {
    let (press, age) = (material.press, material.age);
    sliding(material);

    let unaided: Vec<_> = age
        .choose(&UNAIDED[..3], &UNAIDED[2..])
        .iter()
        .map(|text| deal(text))
        .collect();
    let aided: Vec<_> = age
        .choose(&AIDED[..3], &AIDED[1..])
        .iter()
        .map(|text| deal(text))
        .collect();
    for (name, deals) in [("play", &unaided), ("helpers", &aided)] {
        let puzzles = (1..)
            .zip(deals)
            .map(|(number, deal)| puzzle(press, number, deal, Roomba::A));
        material.gallery(name, 3, &puzzles.collect::<Vec<_>>());
    }
    let alone = ALONE[..age.choose(2, 3)]
        .iter()
        .map(|text| alone(press, &deal(text)));
    material.gallery("alone", 3, &alone.collect::<Vec<_>>());
    searches(material, &deal(age.choose(SEARCHED[0], SEARCHED[1])));
    material.fact("new_positions", new_positions(&deal(AIDED[1]), 6));

    let swapped = (1..)
        .zip(&unaided)
        .map(|(number, deal)| puzzle(press, number, deal, Roomba::B));
    material.gallery("swapped", 3, &swapped.collect::<Vec<_>>());
    let blank = Diagram::new(Roombas::standard().board(), []);
    material
        .pictures
        .push(("blank", board(press, &blank, Length::mm(66.0))));
}

/// A shortest way to bring `runner` to the star.
pub(super) fn route(deal: &Deal, runner: Roomba) -> Vec<Slide> {
    let (mut swapped, mut names) = (*deal, Roomba::ALL);
    swapped.roombas.swap(0, runner as usize);
    names.swap(0, runner as usize);
    let renamed = |slide: Slide| Slide {
        roomba: names[slide.roomba as usize],
        ..slide
    };
    solve(&swapped).into_iter().flatten().map(renamed).collect()
}

fn sliding(material: &mut Material) {
    let (press, deal) = (material.press, deal(SLIDING));
    let asked = [
        (Roomba::A, Direction::Right),
        (Roomba::A, Direction::Left),
        (Roomba::B, Direction::Left),
        (Roomba::C, Direction::Up),
    ];
    let slides = asked
        .into_iter()
        .filter_map(|(roomba, direction)| deal.slide(roomba, direction));
    let slides = slides
        .map(|slide| json!({ "name": in_words(press, &[slide]), "to": slide.to.to_string() }));
    material.fact("slides", slides.collect::<Vec<_>>());
    material
        .pictures
        .push(("sliding", board(press, &diagram(&deal), Length::mm(54.0))));
}

/// One board numbered backwards from the star, and then forwards from the runner.
fn searches(material: &mut Material, deal: &Deal) {
    let (press, lone, answered) = (material.press, Lone::new(deal), material.answered);
    let numbered = |mut diagram: Diagram, rounds: &[Vec<_>]| {
        for (number, squares) in (1_usize..).zip(rounds).filter(|_| answered) {
            diagram.marks.extend(
                squares
                    .iter()
                    .map(|&square| Mark::Label(square, number.to_string())),
            );
        }
        board(press, &diagram, Length::mm(66.0))
    };
    let backwards = lone.rounds_back();
    let asked = backwards.len().min(material.age.choose(2, 3));
    material.pictures.push((
        "backwards",
        numbered(without(deal, &Roomba::ALL), &backwards[..asked]),
    ));
    material.pictures.push((
        "all-backwards",
        numbered(without(deal, &Roomba::ALL), &backwards),
    ));
    let furthest: Vec<_> = backwards
        .last()
        .into_iter()
        .flatten()
        .map(ToString::to_string)
        .collect();
    material.fact(
        "furthest",
        json!({ "moves": backwards.len(), "squares": furthest }),
    );

    let forwards = lone.rounds_on();
    material.pictures.push((
        "forwards",
        numbered(without(deal, &[Roomba::B, Roomba::C]), &forwards),
    ));
    material.fact("fewest_alone", forwards.len());
}

fn puzzle<'a>(press: &'a Press, number: usize, deal: &Deal, runner: Roomba) -> Exercise<'a> {
    let route = route(deal, runner);
    let prompts = vec![
        Prompt::line(press, "fewest", route.len().to_string()),
        Prompt::Answer(in_words(press, &route).into()),
    ];
    Exercise {
        title: press.say("lesson.puzzle", &context! { number }),
        ..exercise(press, diagram(deal), route, prompts)
    }
}

fn alone<'a>(press: &'a Press, deal: &Deal) -> Exercise<'a> {
    let route = Lone::new(deal).route();
    let choice = Prompt::choice(press, ["yes", "no"], route.is_some());
    exercise(
        press,
        without(deal, &[Roomba::B, Roomba::C]),
        route.unwrap_or_default(),
        vec![choice],
    )
}

fn exercise(
    press: &Press,
    diagram: Diagram,
    route: Vec<Slide>,
    prompts: Vec<Prompt>,
) -> Exercise<'_> {
    let least = least_pitch(press).max(Length::mm(6.0));
    Exercise {
        title: Text::default(),
        least_width: press
            .artist
            .plan(&diagram.board, View::LABELLED, least)
            .size
            .width,
        picture: Box::new(move |width, answered| {
            let slides = (1..)
                .zip(&route)
                .filter(|_| answered)
                .map(|(number, slide)| Mark::Slide {
                    roomba: slide.roomba,
                    from: slide.from,
                    to: slide.to,
                    number: Some(number),
                });
            board(
                press,
                &diagram.clone().marked(slides),
                width.min(Length::mm(62.0)),
            )
        }),
        prompts,
    }
}

/// A board `width` across, or more if its letters need it and the page allows.
fn board(press: &Press, diagram: &Diagram, width: Length) -> Frame {
    let artist = &press.artist;
    let fitting = |width| {
        artist.pitch_to_fit(
            &diagram.board,
            View::LABELLED,
            Size::new(width, width * 2.0),
        )
    };
    let pitch = fitting(width)
        .max(least_pitch(press))
        .min(fitting(press.body_area().size.width));
    artist.draw(diagram, View::LABELLED, pitch)
}

/// A shade under what a key allows, which lets two large-print boards share a row.
fn least_pitch(press: &Press) -> Length {
    press.artist.least_lettered_pitch() * 0.95
}

fn diagram(deal: &Deal) -> Diagram {
    deal.diagram(Roombas::standard().equipment())
}

fn without(deal: &Deal, absent: &[Roomba]) -> Diagram {
    let mut diagram = diagram(deal);
    diagram
        .pieces
        .retain(|(_, piece)| !matches!(piece, Piece::Roomba(roomba) if absent.contains(roomba)));
    diagram
}

/// Such as `A up, B left`.
fn in_words(press: &Press, route: &[Slide]) -> String {
    let slides = route.iter().map(|slide| {
        let key = format!("lesson.roombas.{:?}", slide.direction).to_lowercase();
        press
            .say(&key, &context! { roomba => &slide.roomba.letter() })
            .to_string()
    });
    slides.collect::<Vec<_>>().join(", ")
}

pub(super) fn deal(text: &str) -> Deal {
    text.parse().expect("a lesson's deals are well formed")
}
