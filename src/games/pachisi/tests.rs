use super::*;
use crate::games::testing::Case;

fn at(position: &str) -> Case {
    Case::of("pachisi 4").at(position)
}

#[test]
fn each_colour_goes_round_the_ring_and_up_its_own_lane() {
    let names = |side, steps: &[u8]| -> String {
        let name = |&steps: &u8| Arm::of(side).name(Place::Track(steps));
        steps.iter().map(name).collect::<Vec<_>>().join(" ")
    };
    let corners = [
        0, 1, 8, 9, 16, 17, 18, 25, 26, 33, 34, 35, 42, 43, 50, 51, 52, 59, 60, 67, 68,
    ];
    let ring = "j1 k1 k8 l9 s9 s10 s11 l11 k12 k19 j19 i19 i12 h11 a11 a10 a9 h9 i8 i1 j1";
    assert_eq!(names(Side::Red, &corners), ring);
    let lanes = Arm::SIDES.map(|side| names(side, &[0, 69, 75]));
    assert_eq!(
        lanes,
        ["j1 j2 j8", "s10 r10 l10", "j19 j18 j12", "a10 b10 h10"]
    );
    assert_eq!(track::board().squares().count(), 96 + 9);
}

#[test]
fn players_take_their_arms_in_order() {
    Case::of("pachisi")
        .play("1 pass 5")
        .assert_moves("yard-j19");
    Case::of("pachisi 3")
        .play("1 pass 5")
        .assert_moves("yard-s10");
    Case::of("pachisi 3")
        .play("1 pass 1 pass 1 pass 5")
        .assert_turn("red");
    Case::of("pachisi 4")
        .play("1 pass 1 pass 1 pass 5")
        .assert_moves("yard-a10");
}

#[test]
fn only_a_five_or_six_enters_and_earns_no_extra_roll() {
    at("dice=4").assert_moves("pass");
    at("red=k1,k1 dice=5").assert_moves("yard-j1 k1-k6");
    at("dice=6")
        .play("yard-j1")
        .assert_position("red=j1 turn=green");
}

#[test]
fn landing_sends_every_enemy_there_back_and_passing_does_not() {
    let case = at("red=k1 green=k4,k4 yellow=k3,k3 dice=3").play("k1xk4");
    case.assert_position("red=k4 yellow=k3,k3 turn=green");
    at("black=j1 dice=5")
        .play("yard-j1")
        .assert_position("red=j1 turn=green");
}

#[test]
fn a_pawn_turns_into_its_own_lane_after_one_lap() {
    at("red=i2 dice=4").assert_moves("i2-j3");
    at("green=i2 dice=4 turn=green").assert_moves("i2-k2");
    at("red=j1,j1+ dice=2").assert_moves("j1-k2 j1-j3");
}

#[test]
fn the_centre_needs_the_exact_number_and_four_there_win() {
    let case = at("red=j7,centre,centre,centre");
    case.play("3").assert_moves("pass");
    case.play("2 j7-centre").assert_winner("red");
}

#[test]
fn impossible_races_are_refused() {
    let case = Case::of("pachisi");
    case.assert_refuses("yellow=j3", "'j3' is not on yellow's way");
    case.assert_refuses("red=k3 yellow=k3", "cannot share k3");
    case.assert_refuses("red=k1,k2,k3,k4,k5", "more than 4");
    case.assert_refuses("green=k1", "no field 'green'");
    case.assert_refuses("dice=0", "from 1 to 6");
}
