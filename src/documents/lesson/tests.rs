use super::chomp::loses_with_small_bites;
use super::material::Age;
use super::roombas::{AIDED, ALONE, UNAIDED, deal, route};
use super::{Lesson, LessonOptions};
use crate::games::chomp::Bar;
use crate::games::roombas::Deal;
use crate::page::{Document, Frame, Length, Paper};
use crate::press::{PageOptions, Press};
use crate::rules::{Direction, Roomba};
use crate::solve::roombas::Lone;

fn lesson(game: &str, age: Age) -> Lesson {
    Lesson::new(crate::games::find(game).unwrap(), &LessonOptions { age }).unwrap()
}

fn every_lesson() -> impl Iterator<Item = Lesson> {
    ["chomp", "nim", "roombas"]
        .into_iter()
        .flat_map(|game| [Age::Younger, Age::Older].map(|age| lesson(game, age)))
}

fn press(paper: Paper, large_print: bool) -> Press {
    Press::for_tests(&PageOptions {
        paper: Some(paper),
        large_print,
        ..PageOptions::default()
    })
}

/// The words of a document, with every kind of space made plain.
fn text(document: &Document) -> String {
    let all: Vec<_> = document.pages.iter().map(Frame::text).collect();
    all.join(" ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn teacher_text(game: &str) -> String {
    text(
        &lesson(game, Age::Older)
            .teacher_notes(&press(Paper::A4, false))
            .unwrap(),
    )
}

#[test]
fn a_pupil_needs_two_sheets_of_paper() {
    for paper in [Paper::A4, Paper::LETTER] {
        let press = press(paper, false);
        for lesson in every_lesson() {
            let sheets = lesson.pupil_sheets(&press).unwrap();
            assert_eq!(sheets.pages.len(), 4, "{} on {paper}", sheets.title);
        }
    }
}

#[test]
fn large_print_is_large_and_stays_inside_the_margins() {
    let press = press(Paper::A4, true);
    for lesson in every_lesson() {
        for page in lesson.teacher_notes(&press).unwrap().pages {
            assert!(
                Length::pt(16.0).fits(page.smallest_text().unwrap()),
                "{}",
                page.text()
            );
            assert!(
                press
                    .area()
                    .inset(Length::mm(-1.0))
                    .contains(page.ink_bounds().unwrap())
            );
        }
    }
}

#[test]
fn only_the_teacher_gets_the_answers() {
    for (game, answer) in [
        ("chomp", "Bite b2, which leaves an L"),
        ("nim", "Take the whole heap."),
        ("roombas", "A left, A down, A left, A up"),
    ] {
        let sheets = lesson(game, Age::Older)
            .pupil_sheets(&press(Paper::A4, false))
            .unwrap();
        assert!(!text(&sheets).contains(answer), "{game}");
        assert!(teacher_text(game).contains(answer), "{game}");
    }
}

#[test]
fn the_tables_hold_the_known_results() {
    let chomp = teacher_text("chomp");
    assert!(chomp.contains("Bite c2 d3 c3 c2 d3 d3"), "{chomp}");
    assert!(chomp.contains("2 in the top row – W T W W W W"), "{chomp}");
    let nim = teacher_text("nim");
    assert!(nim.contains("go first and leave 1, 4, 5"), "{nim}");
    assert!(
        nim.contains("There are 7: 1 2 3 1 4 5 1 6 7 2 4 6 2 5 7 3 4 7 3 5 6"),
        "{nim}"
    );
    assert!(
        nim.contains(
            "Last wins no yes no yes yes no no yes Last loses yes no no yes yes yes no yes"
        ),
        "{nim}"
    );
}

/// The sheets speak of "the" winning move, and several would be printed with a stroke between them.
#[test]
fn each_exercise_has_one_winning_move() {
    for lesson in every_lesson() {
        assert!(!text(&lesson.teacher_notes(&press(Paper::A4, false)).unwrap()).contains(" / "));
    }
}

#[test]
fn small_bites_leave_traps_one_more_than_the_limit_apart() {
    for most in [2, 3] {
        for length in 1..=10_u8 {
            let is_trap = usize::from(length) % (most + 1) == 1;
            assert_eq!(
                loses_with_small_bites(Bar::from_staircase([length]), most),
                is_trap
            );
        }
    }
}

fn has_a_wall_beside_its_star(deal: &Deal) -> bool {
    let beside = Direction::ORTHOGONAL.map(|way| deal.goal.offset(way.delta().0, way.delta().1));
    beside
        .into_iter()
        .flatten()
        .any(|square| deal.is_wall(square))
}

#[test]
fn the_deals_are_what_the_sheets_say_they_are() {
    for (moves, deal) in (2..).zip(UNAIDED.map(deal)) {
        let slides = route(&deal, Roomba::A);
        assert_eq!(slides.len(), moves);
        assert!(slides.iter().all(|slide| slide.roomba == Roomba::A));
        let end = route(&deal, Roomba::B).iter().fold(deal, |deal, slide| {
            deal.after(&deal.slide(slide.roomba, slide.direction).unwrap())
        });
        assert_eq!(end.roombas[1], deal.goal);
    }
    for (moves, deal) in (2..).zip(AIDED.map(deal)) {
        assert_eq!(route(&deal, Roomba::A).len(), moves);
        assert!(!has_a_wall_beside_its_star(&deal));
    }
    let alone = ALONE.map(deal).map(|deal| {
        (
            has_a_wall_beside_its_star(&deal),
            Lone::new(&deal).route().is_some(),
        )
    });
    assert_eq!(alone, [(true, true), (false, false), (true, false)]);
}

#[test]
fn other_games_have_no_lesson() {
    let game = crate::games::find("breakthrough").unwrap();
    let message = Lesson::new(game, &LessonOptions::default())
        .err()
        .unwrap()
        .to_string();
    assert!(
        message.ends_with("choose from chomp, nim, roombas"),
        "{message}"
    );
}

/// The answers draw each route on one board, where an arrow through a number would hide it.
#[test]
fn no_slide_passes_over_another_one_s_number() {
    let unaided = UNAIDED
        .map(deal)
        .into_iter()
        .flat_map(|deal| [(deal, Roomba::A), (deal, Roomba::B)]);
    for (deal, runner) in unaided.chain(AIDED.map(|text| (deal(text), Roomba::A))) {
        let slides = route(&deal, runner);
        for slide in &slides {
            let mut passed = slide
                .from
                .rectangle_to(slide.to)
                .filter(|at| ![slide.from, slide.to].contains(at));
            assert!(
                !passed.any(|at| slides.iter().any(|other| other.to == at)),
                "{deal}"
            );
        }
    }
}
