use super::*;
use crate::games::testing::{Case, progress};

fn at(position: &str) -> Case {
    Case::of("hobbit-checkers").at(position)
}

#[test]
fn opening_counts() {
    Case::of("hobbit-checkers").assert_perft(&[7, 49, 392, 3136, 26_592, 218_775, 1_821_322]);
}

#[test]
fn a_hobbit_is_a_ranger_after_its_first_leap() {
    let case = at("a1=w b2,f6,h2=b");
    case.assert_moves("a1xc3xg7");
    case.play("a1xg7").assert_position("g7=wbb h2=b turn=b");
}

#[test]
fn a_ranger_goes_as_far_as_it_is_tall() {
    at("a1=ww e5,h2=b").assert_moves("a1-b2 a1-c3");
    at("a1=ww d4,h2=b").assert_moves("a1xe5");
    at("h8=wb a7=b").assert_moves("h8-g7 h8-f6");
}

#[test]
fn no_adventurer_is_leapt_twice() {
    let case = at("c3=w d4=bb h8=b");
    case.assert_moves("c3xe5");
    case.play("c3xe5").assert_position("e5=wb d4,h8=b turn=b");
}

#[test]
fn a_chain_may_reverse_over_an_emptied_square_but_not_a_remnant() {
    at("d4=w e5,c3=b").assert_moves("d4xf6xb2 d4xb2xf6");
    at("d4=w e5=bb c3=b").assert_moves("d4xf6 d4xb2xf6");
}

#[test]
fn a_feather_is_optional() {
    let case = at("c7=w h2=b hand=1,0");
    case.assert_moves("c7-b8 c7-b8+ c7-d8 c7-d8+");
    case.play("c7-b8+").assert_position("b8=ww h2=b turn=b");
    at("c7=w h2=b").assert_moves("c7-b8 c7-d8");
}

#[test]
fn the_home_village_gives_feathers_too() {
    let case = at("b2=wb h8=b hand=2,0").play("b2-a1+");
    case.assert_position("a1=wwb h8=b hand=1,0 turn=b");
}

#[test]
fn a_feather_in_mid_chain_lengthens_the_next_leap() {
    // From b8, f4 is four squares off: too far for two discs, near enough for three.
    let case = at("d6=w c7,f4=b hand=1,0");
    case.assert_moves("d6xb8 d6xb8+xg3");
    case.play("D6-B8+-G3").assert_position("g3=wwbb turn=b");
}

#[test]
fn a_hobbit_on_the_far_rank_leaves_only_by_leaping() {
    at("b8=w h2=b hand=4,4").assert_winner("black");
    at("b8=w c7=b").assert_moves("b8xd6");
}

#[test]
fn the_variant_stops_only_hobbits_leaping_backward() {
    let strict = Case::of("hobbit-checkers forward-leaps");
    strict.at("e5=w d4=b").assert_moves("e5-d6 e5-f6");
    strict.at("e5=ww d4=b").assert_moves("e5xc3");
}

#[test]
fn there_and_back_pays_in_each_village_by_turns() {
    let variant = Case::of("hobbit-checkers there-and-back");
    variant.at("b2=ww h8=b hand=1,0").assert_illegal("b2-a1+");
    variant.at("c7=Ww h2=b hand=1,0").assert_illegal("c7-b8+");
    let there = variant.at("c7=w h2=b hand=1,0");
    there.play("c7-b8+").assert_position("b8=Ww h2=b turn=b");
    (there.play("c7-b8")).assert_position("b8=W h2=b hand=1,0 turn=b");
    let back = variant.at("b2=Ww h8=b hand=1,0").play("b2-a1+");
    back.assert_position("a1=www h8=b turn=b");
}

#[test]
fn a_journey_outlasts_a_leap_but_not_a_change_of_owner() {
    let variant = Case::of("hobbit-checkers there-and-back");
    let kept = variant.at("c3=w d4=Bb").play("c3xe5");
    kept.assert_position("e5=wb d4=B turn=b");
    let reset = variant.at("c3=w d4=Bw").play("c3xe5");
    reset.assert_position("e5=wb d4=w turn=b");
    variant.assert_refuses("c3=wW", "on c3, only the top disc");
}

#[test]
fn a_rangers_move_is_progress_only_with_a_feather() {
    let found = progress(&HobbitCheckers::standard(), "h2=ww a3=w h8=b hand=1,0");
    assert_eq!(found, ["h2-g1+", "a3-b4"]);
}

#[test]
fn positions_are_checked() {
    at("C3=WB H8=B").assert_position("c3=wb h8=b");
    let case = Case::of("hobbit-checkers");
    case.assert_refuses("c3=bwb", "on c3, the colours alternate");
    case.assert_refuses("c3=w hand=5,0", "at most 4");
}
