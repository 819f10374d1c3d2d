use rayon::prelude::*;

use super::position::smothered;
use super::*;
use crate::games::testing::Case;

/// How many ways there are to set stones out so that every group has a liberty.
fn legal_arrangements(files: u8, ranks: u8) -> usize {
    let size = BoardSize::new(files, ranks);
    let board = Topology::grid(size, Surface::Go, &Direction::ORTHOGONAL);
    let is_legal = |&number: &u32| {
        let mut stones = Discs::set_up(&board, &[]);
        let mut digits = number;
        for point in size.squares() {
            stones.grid[point] = [None, Some(Seat::FIRST), Some(Seat::SECOND)][digits as usize % 3];
            digits /= 3;
        }
        (size.squares()).all(|point| smothered(&board, &stones, point).is_none())
    };
    let arrangements = 0..3_u32.pow(size.area() as u32);
    arrangements.into_par_iter().filter(is_legal).count()
}

#[test]
fn opening_counts() {
    // As counted by OpenSpiel, but for the last two on 2x2, where longer cycles are banned.
    Case::of("go").assert_perft(&[82, 6643]);
    Case::of("go 3x3").assert_perft(&[10, 91, 738, 5281, 33_384]);
    Case::of("go 2x2").assert_perft(&[5, 21, 68, 156, 316, 604, 1088, 2184]);
}

// The counts for square boards are OEIS A094777.
#[test]
fn legal_positions_are_as_published() {
    let counts = [(1, 1), (2, 1), (2, 2), (3, 2), (3, 3)].map(|(f, r)| legal_arrangements(f, r));
    assert_eq!(counts, [1, 5, 57, 489, 12_675]);
}

#[test]
#[ignore = "slow: forty-three million arrangements"]
fn deep_counts() {
    Case::of("go").assert_perft_from(3, &[531_522]);
    Case::of("go 3x3").assert_perft_from(6, &[179_712]);
    assert_eq!(legal_arrangements(4, 3), 321_689);
    assert_eq!(legal_arrangements(4, 4), 24_318_165);
}

#[test]
fn every_group_left_without_liberties_is_taken() {
    let case = Case::of("go").at("a2,c2,d2,e1=b a1,c1,d1=w").play("b1");
    case.assert_position("b1,a2,c2,d2,e1=b turn=white");
}

#[test]
fn a_stone_needs_a_liberty_once_its_captures_are_off() {
    let case = Case::of("go");
    case.at("a2,b1=w").assert_illegal("a1");
    case.at("b1=b a2,b2,c1=w").assert_illegal("a1");
    (case.at("a3,b2=b a2,b1=w").play("a1")).assert_position("a1,a3,b2=b b1=w ko=a2 turn=white");
}

#[test]
fn a_ko_may_be_retaken_only_after_play_elsewhere() {
    let played = Case::of("go").at("a3,b2=b a2,b1=w").play("a1");
    for ko in [played.clone(), played.at(&played.record().notation())] {
        ko.assert_illegal("a2");
        ko.play("j9 j1 a2").assert_illegal("a1");
    }
}

#[test]
fn two_passes_end_the_game_and_area_is_scored() {
    let case = Case::of("go").at("e1-e9=b f1-f9=w");
    case.play("pass a1 pass").assert_turn("white");
    let ended = case.play("pass pass");
    assert_eq!(ended.record().scores(), Some(vec![45.0, 36.0 + 7.5]));
    ended.assert_winner("black");
    // A stone that was not captured counts, and spoils the region round it.
    let spoilt = case.play("pass a1 pass pass");
    assert_eq!(spoilt.record().scores(), Some(vec![9.0, 37.0 + 7.5]));
    let empty = Case::of("go").play("pass pass");
    assert_eq!(empty.record().scores(), Some(vec![0.0, 7.5]));
    empty.assert_winner("white");
}

#[test]
fn the_usual_boards_have_their_marked_points() {
    for (side, expected) in [
        (9, "c3,g3,e5,c7,g7"),
        (13, "d4,k4,g7,d10,k10"),
        (19, "d4,k4,q4,d10,k10,q10,d16,k16,q16"),
    ] {
        let size = BoardSize::square(side);
        let mut points = marked_points(size);
        points.sort();
        let board = Topology::grid(size, Surface::Go, &[]);
        assert_eq!(board.square_list(expected), Ok(points));
    }
}

#[test]
fn impossible_positions_are_refused() {
    let case = Case::of("go");
    case.assert_refuses("j1=b h1,j2=w", "j1 has no liberty");
    case.assert_refuses("i1=b", "i1 is not on");
    case.assert_refuses("e5=b ko=e5", "on e5");
    case.assert_refuses("passes=3", "0, 1 or 2");
}
