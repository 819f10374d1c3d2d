use std::collections::HashMap;

use super::presenter::Explainer;
use super::solved::Solved;
use super::{ChompExplainer, NimExplainer};
use crate::games::nim::LastCounter;
use crate::games::{GameOptions, Stock};
use crate::page::{Frame, Length};
use crate::present::printer::Printer;
use crate::press::{PageOptions, Press};
use crate::puzzles::{Ask, Detail, Finding, Puzzle, PuzzleGame, PuzzleRequest, Seed};

fn game(name: &str, variants: &[&str]) -> PuzzleGame {
    let variants = variants.iter().map(ToString::to_string).collect();
    PuzzleGame::new(
        name,
        &GameOptions {
            variants,
            ..GameOptions::default()
        },
    )
    .unwrap()
}

fn printer(game: &PuzzleGame, large_print: bool) -> Printer {
    Printer::new(
        &Press::for_tests(&PageOptions {
            large_print,
            ..PageOptions::default()
        }),
        game,
    )
    .unwrap()
}

fn solved(game: &PuzzleGame, position: &str) -> Puzzle {
    let Finding::Key(key) = game.solve(&[position], Detail::Full).unwrap().remove(0) else {
        panic!("{position} has no winning move");
    };
    game.puzzle(position, key).unwrap()
}

fn key_text(game: &PuzzleGame, position: &str) -> String {
    let rows = printer(game, false)
        .presenter
        .solution(&solved(game, position), Length::mm(180.0))
        .unwrap();
    let words: Vec<_> = rows.iter().map(Frame::text).collect();
    words
        .join(" ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_chomp_key_gives_the_bite_the_idea_and_the_mirrored_answers() {
    let text = key_text(&game("chomp", &[]), "3x3");
    for part in [
        "Bite b2",
        "equal arms",
        "After c1, bite a3",
        "After a3, bite c1",
        "After b1, bite a2",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn an_upright_bar_is_told_in_columns() {
    assert!(key_text(&game("chomp", &[]), "2x4").contains("two columns"));
    assert!(key_text(&game("chomp", &[]), "4x2").contains("two rows"));
}

#[test]
fn a_key_lists_every_winning_move() {
    assert!(key_text(&game("chomp", &[]), "10x8").contains("Bite f5. Bite i4 wins too"));
}

#[test]
fn a_nim_key_follows_the_variant() {
    let text = key_text(&game("nim", &[]), "3,4,5");
    assert!(
        text.contains("Take 2 from heap A") && text.contains("odd number of 2s"),
        "{text}"
    );
    assert!(key_text(&game("nim", &[]), "1,5").contains("Take 4 from heap B"));
    let misere = game("nim", &["misere"]);
    assert!(key_text(&misere, "1,5").contains("Take 5 from heap B"));
    let rules = printer(&misere, false).presenter.rules(&[]).unwrap();
    assert!(
        rules
            .iter()
            .any(|rule| rule.text.to_string().contains("last counter loses"))
    );
}

#[test]
fn a_nim_hint_names_every_bundle_that_the_heaps_need() {
    let nim = game("nim", &[]);
    for (position, bundles) in [
        ("3,4,5", "of 4, 2 and 1,"),
        ("3,17,19", "of 16, 8, 4, 2 and 1,"),
    ] {
        let hint = printer(&nim, false).presenter.hint(&solved(&nim, position));
        let hint = hint.unwrap().both().to_string();
        assert!(hint.contains(bundles), "{hint}");
    }
}

/// An L of five squares has four bites, and one of nine has eight.
#[test]
fn a_key_says_whether_it_gives_every_reply() {
    assert!(key_text(&game("chomp", &[]), "3x3").contains("Their replies"));
    assert!(key_text(&game("chomp", &[]), "5x5").contains("Some of their replies"));
}

#[test]
fn keys_fit_their_column_and_hints_keep_the_secret() {
    for game in [
        game("chomp", &[]),
        game("nim", &[]),
        game("nim", &["misere"]),
    ] {
        let pack = PuzzleRequest::new(game.clone(), 15, 3)
            .generate(&|_| ())
            .unwrap();
        for (large_print, width) in [(false, 180.0), (false, 110.0), (true, 125.0)] {
            let (printer, width) = (printer(&game, large_print), Length::mm(width));
            for puzzle in &pack.puzzles {
                for row in printer.presenter.solution(puzzle, width).unwrap() {
                    assert!(row.width().fits(width), "{}", puzzle.position);
                    assert!(
                        printer
                            .press
                            .styles
                            .smallest
                            .fits(row.smallest_text().unwrap())
                    );
                }
                assert!(
                    !printer
                        .presenter
                        .hint(puzzle)
                        .unwrap()
                        .both()
                        .to_string()
                        .contains(&puzzle.key.solution[0])
                );
            }
            printer.press.finish().unwrap();
        }
    }
}

#[test]
fn a_key_shows_how_the_tempting_move_fails() {
    // b2 leaves arms of 4 and 2, and c1 makes them equal.
    let text = key_text(&game("chomp", &[]), "4,2");
    assert!(
        text.contains("Why not b2?") && text.contains("They bite c1"),
        "{text}"
    );
    // Making 1,5 into 1,1 wins the usual game, but in misère play the other takes one of them.
    let text = key_text(&game("nim", &["misere"]), "1,5");
    assert!(
        text.contains("Why not 4 from B?") && text.contains("a single counter"),
        "{text}"
    );
}

/// Plain minimax, which knows no pattern.
fn loses<S: Stock>(stock: S, last_loses: bool, known: &mut HashMap<S, bool>) -> bool {
    if let Some(&loses) = known.get(&stock) {
        return loses;
    }
    let takes = Vec::from_iter(stock.takes());
    let is_lost = match takes[..] {
        [] => !last_loses,
        _ => !takes
            .iter()
            .any(|&take| loses(stock.after(take), last_loses, known)),
    };
    known.insert(stock, is_lost);
    is_lost
}

fn assert_mistakes_lose<T: Explainer>(explainer: &T, game: &PuzzleGame, last_loses: bool) {
    let request = PuzzleRequest::new(game.clone(), 40, Seed::drawn(1));
    let (mut known, mut shown) = (HashMap::new(), 0);
    for puzzle in request.generate(&|_| ()).unwrap().puzzles {
        if let Some(mistake) = explainer.mistake(&Solved::replay(&puzzle).unwrap()) {
            assert!(
                loses(mistake.answered.left, last_loses, &mut known),
                "{}",
                puzzle.position
            );
            shown += 1;
        }
    }
    assert!(shown >= 38, "{shown}");
}

#[test]
fn the_answer_to_a_tempting_move_really_wins() {
    let press = Press::for_tests(&PageOptions::default());
    assert_mistakes_lose(&ChompExplainer(press.clone()), &game("chomp", &[]), false);
    for (variants, last_counter) in [
        (&[][..], LastCounter::Wins),
        (&["misere"], LastCounter::Loses),
    ] {
        let press = press.clone();
        let explainer = NimExplainer {
            press,
            last_counter,
        };
        assert_mistakes_lose(
            &explainer,
            &game("nim", variants),
            last_counter == LastCounter::Loses,
        );
    }
}

#[test]
fn a_choice_of_who_starts_is_given_away_only_by_its_key() {
    for game in [
        game("chomp", &[]),
        game("nim", &[]),
        game("nim", &["misere"]),
    ] {
        let game = game.asking(Ask::FirstOrSecond).unwrap();
        let pack = PuzzleRequest::new(game.clone(), 30, 1).generate(&|_| ());
        let Printer {
            press, presenter, ..
        } = printer(&game, false);
        for puzzle in &pack.unwrap().puzzles {
            let answer = if puzzle.key.goes_second() {
                "Go second"
            } else {
                "Go first"
            };
            let width = Length::mm(180.0);
            let key = presenter.solution(puzzle, width).unwrap().remove(0);
            let short = presenter.short_answer(puzzle, width).unwrap();
            assert!(key.text().contains(answer) && short.text().contains(answer));
            assert!(
                !presenter
                    .hint(puzzle)
                    .unwrap()
                    .both()
                    .to_string()
                    .contains("winning")
            );
            let is_marked =
                presenter.key_diagram(puzzle).unwrap() != presenter.diagram(puzzle).unwrap();
            assert_eq!(is_marked, !puzzle.key.goes_second());
        }
        press.finish().unwrap();
    }
}
