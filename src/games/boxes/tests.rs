use std::collections::HashMap;

use super::*;
use crate::games::testing::Case;

fn boxes(variants: &[&str], size: &str) -> Result<Boxes, RulesError> {
    Boxes::new(&Boxes::INFO.settings(variants, Some(size.parse()?), None)?)
}

/// How many more of the boxes still open the mover gets than the opponent, with best play.
fn margin(game: &Boxes, sheet: &PencilLines, known: &mut HashMap<u32, i32>) -> i32 {
    let bit = |bits, line| bits * 2 + u32::from(sheet.drawn.contains(line));
    let key = game.lines.iter().fold(0, bit);
    if let Some(&margin) = known.get(&key) {
        return margin;
    }
    let worth = |line| {
        let next = game.play(sheet, &line);
        let closed = (next.claimed.len() - sheet.claimed.len()) as i32;
        let later = margin(game, &next, known);
        closed
            + if next.mover == sheet.mover {
                later
            } else {
                -later
            }
    };
    let best = game.turn(sheet).into_moves().into_iter().map(worth).max();
    *known.entry(key).or_insert(best.unwrap_or(0))
}

fn opening_margin(variants: &[&str], dots: &str) -> i32 {
    let game = boxes(variants, dots).unwrap();
    margin(&game, &game.start(), &mut HashMap::new())
}

#[test]
fn opening_counts() {
    // As counted by OpenSpiel.
    Case::of("boxes 3x3").assert_perft(&[12, 132, 1320, 12_552]);
}

#[test]
fn small_games_have_their_known_results() {
    let margins = ["2x2", "3x2", "3x3"].map(|dots| opening_margin(&[], dots));
    assert_eq!(margins, [-1, 0, 2]);
    assert_eq!(opening_margin(&["triangles"], "3x3"), -2);
}

#[test]
#[ignore = "slow: solves games of seventeen and eighteen lines"]
fn deep_counts() {
    Case::of("boxes 3x3").assert_perft_from(5, &[118_080, 1_137_600]);
    assert_eq!(opening_margin(&[], "4x3"), -2);
    assert_eq!(opening_margin(&["triangles"], "4x4"), -3);
}

#[test]
fn the_usual_sheets_have_their_dots_lines_and_boxes() {
    let parts = |game: Boxes| {
        (
            game.board().squares().count(),
            game.lines.len(),
            game.cells.len(),
        )
    };
    assert_eq!(parts(Boxes::standard()), (100, 180, 81));
    let triangles = Boxes::INFO.settings(&["triangles"], None, None).unwrap();
    assert_eq!(parts(Boxes::new(&triangles).unwrap()), (21, 45, 25));
    assert!(boxes(&["triangles"], "6x5").is_err());
}

#[test]
fn closing_is_free_and_earns_one_more_line() {
    let case = Case::of("boxes 4x2").at("lines=a1-b1,b1-c1,a2-b2,b2-c2,a1-a2,c1-c2");
    case.play("d1-d2").assert_turn("second");
    let double = case.play("b2-b1");
    double.assert_position("first=a1,b1 turn=first");
    double.assert_moves("c1-d1 c2-d2 d1-d2");
    double.play("d1-d2").assert_turn("second");
    double.play("d1-d2 c1-d1 c2-d2").assert_winner("first");
}

#[test]
fn an_even_sheet_can_tie() {
    Case::of("boxes 3x2").at("first=a1 second=b1").assert_draw();
}

#[test]
fn only_the_smallest_triangles_score() {
    let case = Case::of("boxes triangles 3x3").play("a1-b1 b1-c1 c1-b2 b2-a3 a3-a2 a2-a1");
    assert_eq!(case.record().scores(), Some(vec![0.0, 0.0]));
    (case.play("a2-b1 a2-b2 b1-b2")).assert_position("first=a1-b1-a2,a2-b2-a3,b1-c1-b2,b1-a2-b2");
}

#[test]
fn impossible_sheets_are_refused() {
    let case = Case::of("boxes");
    case.assert_illegal("a1-b2");
    case.assert_refuses("lines=a1-b2", "'a1-b2' is not a line");
    case.assert_refuses("lines=a1-b1,a1-a2,b1-b2,a2-b2", "add first=a1");
    case.assert_refuses("first=j1", "'j1' is not a box");
    case.assert_refuses("first=c3 second=c3", "c3 is claimed twice");
    case.assert_refuses("c3=f", "lines=");
}
