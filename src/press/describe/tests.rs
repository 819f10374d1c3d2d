use std::collections::HashMap;

use crate::art::View;
use crate::games::{self, CATALOGUE};
use crate::page::Length;
use crate::press::{PageOptions, Press};
use crate::rules::{Diagram, Square};

fn words(press: &Press, diagram: &Diagram, view: View) -> String {
    let picture = press.artist.draw(diagram, view, Length::mm(8.0));
    Vec::from_iter(picture.figures()).concat()
}

/// The description of a position, with the marks of a move if one is named.
fn described(game: &str, position: &str, marked: &str, view: View) -> String {
    let info = CATALOGUE.iter().find(|info| info.id == game).unwrap();
    let game = games::open(info, &info.standard()).unwrap();
    let record = game
        .begin(Some(position).filter(|typed| !typed.is_empty()))
        .unwrap();
    let moves = record.legal_moves().into_iter();
    let marks = moves
        .filter(|legal| legal.text == marked)
        .flat_map(|legal| legal.marks);
    let press = Press::for_tests(&PageOptions::default());
    words(&press, &record.diagram().marked(marks), view)
}

#[test]
fn a_roombas_deal_is_told_square_by_square() {
    let deal = "...A#..#/......../......../.....C../......../...*..../......../B#......";
    assert_eq!(
        described("ricochet-roombas", deal, "", View::LABELLED),
        "A board of 8 by 8 squares. The picture runs from a1 at the bottom left to h8 at the top \
         right. Roomba A is on d8. Roomba B is on a1. Roomba C is on f5. The star is on d3. \
         Walls are on b1, e8, h8."
    );
}

#[test]
fn only_what_shows_is_told_and_from_the_side_that_it_is_seen() {
    let view = View {
        window: Some((Square::at("d1"), Square::at("f2"))),
        turned: true,
        ..View::BARE
    };
    assert_eq!(
        described("chess", "", "", view),
        "A board of 8 by 8 squares. The picture runs from f2 at the bottom left to d1 at the top \
         right. White: the king on e1. White: a queen on d1. White: a bishop on f1. \
         White: pawns on d2, e2, f2."
    );
}

#[test]
fn each_board_is_told_in_its_own_terms() {
    let cases = [
        (
            "chomp",
            "4,4,1",
            "c1",
            "Row 2 has 4 squares. Row 3 has 1 square. The poisoned square is a1. A bite at c1 takes 4 squares.",
        ),
        (
            "nim",
            "3,1",
            "1:2",
            "Heap A has 3 counters. Heap B has 1 counter. In heap A, 2 counters are crossed out.",
        ),
        ("backgammon", "", "", "White: a pile of 2 on point 24."),
        (
            "nine-mens-morris",
            "",
            "",
            "a1-g1, b2-f2, c3-e3, a4-c4, e4-g4, c5-e5, b6-f6, a7-g7",
        ),
        (
            "nine-mens-morris",
            "",
            "d2",
            "began: 9, 9. A new piece goes on d2.",
        ),
        (
            "fox-and-geese",
            "",
            "",
            "leaves out the block from a1 to b2, the block from f1 to g2,",
        ),
    ];
    for (game, position, marked, expected) in cases {
        let words = described(game, position, marked, View::LABELLED);
        assert!(words.contains(expected), "{words}");
    }
}

/// If two positions or moves had the same words, one of them could not be set up from those.
#[test]
fn different_diagrams_of_any_game_are_told_differently() {
    let press = Press::for_tests(&PageOptions::default());
    for info in CATALOGUE {
        let game = games::open(info, &info.standard()).unwrap();
        let (mut record, mut told) = (game.begin(None).unwrap(), HashMap::new());
        for ply in 0..60 {
            let (diagram, moves) = (record.diagram(), record.legal_moves());
            let marked =
                |legal: &crate::rules::LegalMove| diagram.clone().marked(legal.marks.clone());
            for diagram in moves.iter().take(4).map(marked).chain([diagram.clone()]) {
                let words = words(&press, &diagram, View::LABELLED);
                let earlier = told.entry(words.clone()).or_insert(diagram.clone());
                assert!(*earlier == diagram, "{}: {words}", info.id);
            }
            if moves.is_empty() {
                break;
            }
            record
                .make_move(&moves[ply * 7 % moves.len()].text)
                .unwrap();
        }
    }
    press.finish().unwrap();
}
