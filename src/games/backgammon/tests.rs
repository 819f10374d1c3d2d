use super::*;
use crate::games::testing::Case;

fn at(position: &str) -> Case {
    Case::of("backgammon").at(position)
}

#[test]
fn each_roll_has_its_number_of_plays_from_the_start() {
    // OpenSpiel agrees on all but the doubles, which cannot open a game.
    let expected: [&[usize]; 6] = [
        &[42],
        &[15, 75],
        &[16, 17, 73],
        &[14, 18, 17, 52],
        &[8, 8, 9, 9, 4],
        &[10, 14, 14, 14, 7, 11],
    ];
    let start = Backgammon::standard().start();
    for (high, row) in (1..).zip(expected) {
        let counts: Vec<_> = (1..=high)
            .map(|low| plays(&start, high, low).len())
            .collect();
        assert_eq!(counts, row, "rolls with a {high}");
    }
}

#[test]
fn the_higher_opening_die_plays_both_numbers() {
    let case = Case::of("backgammon");
    assert_eq!(case.moves().len(), 30);
    case.play("3-1").assert_turn("white");
    let played = case.play("1-3 6/5,8/5 2-6");
    played.assert_position("white=24:2,13:5,8:3,6:5 black=24:2,13:5,8:2,6:4,5:2 dice=6,2");
}

#[test]
fn later_rolls_are_weighted_as_two_dice_fall() {
    let game = Backgammon::standard();
    let Turn::Chance(rolls) = game.turn(&game.position("white=6 black=6").unwrap()) else {
        panic!("the dice are to be rolled");
    };
    let ways: u32 = rolls.iter().map(|(_, ways)| ways).sum();
    assert_eq!((rolls.len(), ways), (21, 36));
}

#[test]
fn every_landing_must_be_open() {
    at("white=24 black=4:2,6:2 dice=5,3").assert_moves("pass");
    at("white=24 black=6:2 dice=5,3").assert_moves("24/21,21/16");
    at("white=24 black=13:2 dice=4,4").assert_moves("24/20,20/16");
}

#[test]
fn both_dice_are_played_if_possible_and_otherwise_the_larger() {
    at("white=24 black=9:2 dice=5,3").assert_moves("24/19");
    // After 13/8 neither piece could play the 3.
    at("white=24,13 black=4:2,9:2,20:2 dice=5,3").assert_moves("24/19,13/10");
    at("white=24,13 black=4:2,6:2,17:2,20:2 dice=5,3").assert_moves("13/10");
}

#[test]
fn a_hit_piece_must_enter_before_anything_else_moves() {
    let case = at("white=13,6:2,5:2 black=15,3 dice=3,1");
    case.assert_moves("13/10*,10/9 13/10*,6/5 13/10*,5/4 6/3,13/12 6/3,6/5 6/3,5/4 6/3,3/2 5/2,13/12 5/2,5/4 5/2,2/1 13/12,12/9");
    case.play("13/9")
        .assert_position("white=9,6:2,5:2 black=15,3 turn=black");
    let hit = case.play("13/10*/9");
    hit.assert_position("white=9,6:2,5:2 black=bar,3 turn=black");
    hit.play("6-5").assert_moves("pass");
    hit.play("6-1").assert_moves("bar/24,24/18");
}

#[test]
fn a_double_is_played_four_times() {
    (at("white=13:2 black=2 dice=3,3").play("13/7(2)")).assert_position("white=7:2 black=2 turn=b");
}

#[test]
fn bearing_off_waits_until_all_are_home() {
    at("white=13,2 black=2 dice=2,2").assert_moves("13/11,11/9,9/7,7/5");
    at("white=7,6,1 black=2 dice=6,6").assert_moves("7/1,6/off,1/off,1/off");
}

#[test]
fn a_large_number_bears_off_only_the_rearmost_piece() {
    at("white=4,3,1 black=2 dice=6,5").assert_moves("4/off,3/off");
    at("white=6:2,3 black=2 dice=5,4").assert_moves("6/1,6/2");
}

#[test]
fn the_last_piece_may_go_off_with_one_die() {
    let case = at("white=6 black=20 dice=6,1");
    case.assert_moves("6/off 6/5*,5/off");
    case.play("6/off").assert_winner("white");
}

#[test]
fn the_scoring_variant_counts_gammons() {
    let scores = |game, black| {
        let case = Case::of(game).at(&format!("white=1 black={black} dice=2,1"));
        case.play("1/off").record().scores()
    };
    for (black, points) in [
        ("bar,6:13", 1.0),
        ("18,6:14", 2.0),
        ("19,6:14", 3.0),
        ("bar,6:14", 3.0),
    ] {
        assert_eq!(scores("backgammon scoring", black), Some(vec![points, 0.0]));
    }
    assert_eq!(scores("backgammon", "6:15"), None);
}

#[test]
fn impossible_tables_are_refused() {
    let case = Case::of("backgammon");
    case.assert_refuses("white=6:10,5:6", "white has more than 15");
    case.assert_refuses("black=25", "black cannot have '25'");
    case.assert_refuses("white=6 black=19", "point 6 is black's 19");
    case.assert_refuses("white=6 dice=7,1", "from 1 to 6");
    case.assert_refuses("turn=white", "no pieces");
}
