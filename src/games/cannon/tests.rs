use crate::games::testing::Case;

fn at(soldiers: &str) -> Case {
    Case::of("cannon").at(&format!("b1=wt g8=bt {soldiers}"))
}

fn shots(case: &Case) -> Vec<String> {
    let moves = case.moves().into_iter();
    moves.filter(|text| text.starts_with('x')).collect()
}

#[test]
fn opening_counts() {
    Case::of("cannon").assert_perft(&[3, 9, 432, 20_925, 969_984]);
    Case::of("cannon designer-steps").assert_perft(&[3, 9, 261, 7695, 228_276]);
}

#[test]
fn the_towns_go_down_first() {
    Case::of("cannon").assert_moves("b1 d1 f1");
    Case::of("cannon").play("d1").assert_moves("c8 e8 g8");
}

#[test]
fn a_cannon_slides_both_ways_and_fires_at_two_ranges() {
    let case = at("d2-d4=w d6,d7=b");
    assert_eq!(case.moves().len(), 17);
    assert_eq!(shots(&case), ["xd6", "xd7"]);
    for (order, result) in [
        ("d2-d5", "d3-d5=w d6,d7=b"),
        ("d4-d1", "d1-d3=w d6,d7=b"),
        ("xd7", "d2-d4=w d6=b"),
        ("d4xd6", "d2-d4=w d7=b"),
    ] {
        (case.play(order)).assert_position(&format!("b1=wt g8=bt {result} turn=b"));
    }
}

#[test]
fn a_blocked_muzzle_neither_fires_nor_slides() {
    let case = at("d2-d4=w d5,d6=b");
    case.assert_illegal("xd6");
    case.assert_illegal("d2xd5");
}

#[test]
fn cannons_fire_sideways_and_backward() {
    assert_eq!(shots(&at("c5-e5=w a5,h5=b")), ["xa5", "xh5"]);
    assert_eq!(shots(&at("e5,f6,g7=w c3=b")), ["xc3"]);
}

#[test]
fn shots_at_one_square_are_one_move() {
    let case = at("e2-e4,a6-c6=w e6=b");
    assert_eq!(shots(&case), ["xe6"]);
    for order in ["e4xe6", "c6xe6"] {
        (case.play(order)).assert_position("b1=wt g8=bt e2-e4,a6-c6=w turn=b");
    }
}

#[test]
fn a_town_is_no_part_of_a_cannon() {
    at("b2,b3=w b5=b").assert_illegal("xb5");
}

#[test]
fn a_soldier_beside_an_enemy_may_retreat_over_empty_squares() {
    at("d5=w e6,c4=b").assert_moves("d5-c5 d5-c6 d5-d6 d5-e5 d5xe6 d5-d3 d5-f3");
    at("d5=w a8=b").assert_illegal("d5-d3");
    at("g7=w a8=b").play("g7-g5").assert_turn("black");
}

#[test]
fn the_designer_steps_sideways_only_to_capture() {
    let case = Case::of("cannon designer-steps").at("b1=wt g8=bt d2=w e2=b");
    case.assert_moves("d2-c3 d2-d3 d2-e3 d2xe2");
}

#[test]
fn taking_or_shooting_the_town_wins() {
    at("f7=w a8=b").play("f7xg8").assert_winner("white");
    at("g3-g5=w a8=b").play("xg8").assert_winner("white");
}

#[test]
fn a_player_with_only_a_town_loses() {
    at("a8=b").assert_winner("black");
}

#[test]
fn towns_are_checked() {
    let case = Case::of("cannon");
    case.assert_refuses("c1=wt g8=bt", "on c1, no such town");
    case.assert_refuses("b1=wt d4=w", "black has no town");
    case.assert_refuses("b1,d1=wt g8=bt", "white has more than one town");
    case.assert_refuses("a2-h2,a3-e3=w g8=bt", "white has more than 12");
}
