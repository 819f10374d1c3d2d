use super::*;
use crate::games::breakthrough::Breakthrough;
use crate::games::chomp::Chomp;
use crate::games::nim::Nim;
use crate::puzzles::key::{Answers, Reply};

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

fn judge<G: Game>(position: &str, key: &Key) -> Checked {
    duel::check_winning_moves(
        &G::standard(),
        &mut ToTheEnd::new(&G::standard()),
        position,
        key,
    )
}

fn roombas(position: &str, solution: &str, routes: u64) -> Checked {
    let key = Key {
        solution: words(solution),
        answers: Answers::Routes(routes),
        replies: Vec::new(),
    };
    check_route(position, &key)
}

/// `replies` holds defences and their answers, by turns.
fn duel_key(solution: &str, winning: &str, replies: &str) -> Key {
    let reply = |pair: &[String]| Reply {
        defence: pair[0].clone(),
        answer: pair[1].clone(),
    };
    Key {
        solution: words(solution),
        answers: Answers::WinningMoves(words(winning)),
        replies: words(replies).chunks(2).map(reply).collect(),
    }
}

/// The runner can go round either side of the board to the far corner.
const TWO_WAYS: &str = ".......*/......../......../....C.../...B..../......../......../A.......";

#[test]
fn a_true_roombas_key_passes() {
    assert_eq!(roombas(TWO_WAYS, "A-up A-right", 2), Ok(()));
}

#[test]
fn a_wrong_roombas_key_fails() {
    assert_eq!(
        roombas(TWO_WAYS, "A-up A-down", 2),
        Err(FalseClaim::Unsolved)
    );
    assert_eq!(roombas(TWO_WAYS, "", 2), Err(FalseClaim::NoSolution));
    let into_the_edge = roombas(TWO_WAYS, "A-up A-up", 2);
    assert!(matches!(
        into_the_edge,
        Err(FalseClaim::IllegalMove { number: 2, .. })
    ));
}

#[test]
fn a_key_that_is_not_shortest_fails() {
    let verdict = roombas(TWO_WAYS, "C-left A-right A-up", 2);
    assert_eq!(
        verdict,
        Err(FalseClaim::NotShortest {
            claimed: 3,
            fewest: 2
        })
    );
}

#[test]
fn a_false_claim_of_one_route_fails() {
    assert_eq!(
        roombas(TWO_WAYS, "A-up A-right", 1),
        Err(FalseClaim::Routes {
            claimed: 1,
            actual: 2
        })
    );
}

#[test]
fn the_same_slides_in_another_order_are_one_route() {
    let deal = ".A....../....#.*C/...#...#/......../......../..#B..../.#..#.../.....#.#";
    assert_eq!(roombas(deal, "A-right C-left A-down A-left", 1), Ok(()));
    assert_eq!(roombas(deal, "C-left A-right A-down A-left", 1), Ok(()));
}

#[test]
fn known_deals_have_their_published_lengths_and_routes() {
    let solve = |deal: &str| shortest_routes(&Roombas::standard(), &deal.parse().unwrap()).unwrap();
    let one_route = "...A#..#/...#..../#......#/.....C../.......#/...*..../#......./B#......";
    let longest = "#...#.#./......../......#C/..*..A../#......./......../.......#/..#...#B";
    let walled_in = "*#....../#......./......../......../......../......../......../ABC.....";
    assert_eq!(solve(one_route), Some((89, 1)));
    assert_eq!(solve(longest), Some((116, 4)));
    assert_eq!(solve(walled_in), None);
}

/// The disc on b8 takes on a7, but cannot touch one that stands straight in front of it.
const SIDESTEP: &str = "a6=w b8,h3=b";

fn forced(position: &str, solution: &str, winning: &str, replies: &str) -> Checked {
    check_forced_win(
        Breakthrough::INFO,
        &Breakthrough::INFO.standard(),
        position,
        &duel_key(solution, winning, replies),
    )
}

#[test]
fn a_true_forced_win_passes() {
    assert_eq!(
        forced(SIDESTEP, "a6-b7 h3-h2 b7-a8", "a6-b7", "b8-c7 b7-b8"),
        Ok(())
    );
}

#[test]
fn a_win_that_needs_the_defender_to_help_fails() {
    let verdict = forced(SIDESTEP, "a6-a7 h3-h2 a7-a8", "a6-a7", "");
    assert_eq!(verdict, Err(FalseClaim::NotWinning("a6-a7".into())));
    assert_eq!(
        forced(SIDESTEP, "a6-b7", "a6-b7", ""),
        Err(FalseClaim::Unsolved)
    );
}

#[test]
fn a_forced_win_that_could_be_quicker_fails() {
    let verdict = forced("a7,h2=w h6=b", "h2-h3 h6-h5 a7-a8", "h2-h3", "");
    assert_eq!(
        verdict,
        Err(FalseClaim::NotShortest {
            claimed: 2,
            fewest: 1
        })
    );
}

#[test]
fn a_second_winning_move_must_be_listed() {
    let claim = |winning| forced("a6=w h3=b", "a6-a7 h3-h2 a7-a8", winning, "");
    assert!(matches!(
        claim("a6-a7"),
        Err(FalseClaim::WinningMoves { .. })
    ));
    assert!(matches!(
        claim("a6-a7 a6-a7"),
        Err(FalseClaim::WinningMoves { .. })
    ));
    assert_eq!(claim("a6-b7 a6-a7"), Ok(()));
}

#[test]
fn a_slow_answer_to_a_defence_fails() {
    let verdict = forced(
        "a6,d2=w b8,h4=b",
        "a6-b7 h4-h3 b7-a8",
        "a6-b7",
        "b8-c7 d2-d3",
    );
    assert!(matches!(verdict, Err(FalseClaim::Reply { .. })));
}

#[test]
fn a_forged_long_win_spends_the_budget_instead_of_hanging() {
    let game = Breakthrough::standard();
    let line = "b2-a3 g7-h6 a3-a4 h6-h5 a4-a5 h5-h4 a5-a6 h4-h3 a6-a7 f7-f6 a7xb8";
    let mut prover = WithinMoves::with_budget(&game, Task::Win, 10_000);
    let position = "b1-g2=w b7-g8=b";
    let verdict = duel::check_forced_win(
        &game,
        Task::Win,
        &mut prover,
        position,
        &duel_key(line, "b2-a3", ""),
    );
    assert_eq!(verdict, Err(FalseClaim::BeyondReach));
}

fn chomp(position: &str, solution: &str, winning: &str, replies: &str) -> Checked {
    judge::<Chomp>(position, &duel_key(solution, winning, replies))
}

#[test]
fn the_published_winning_bites_pass() {
    assert_eq!(chomp("4x4", "b2 a3 c1", "b2", "d1 a4 b1 a2"), Ok(()));
    assert_eq!(chomp("7x4", "d3", "d3", ""), Ok(()));
    assert_eq!(chomp("10x8", "f5", "i4 f5", ""), Ok(()));
}

#[test]
fn false_chomp_keys_fail() {
    assert_eq!(
        chomp("4x4", "c3", "c3", ""),
        Err(FalseClaim::NotWinning("c3".into()))
    );
    assert_eq!(
        chomp("4x4", "b2 a3 d1", "b2", ""),
        Err(FalseClaim::NotWinning("d1".into()))
    );
    assert!(matches!(
        chomp("4x4", "b2", "b2", "d1 a3"),
        Err(FalseClaim::Reply { .. })
    ));
    assert_eq!(
        chomp("4x4", "b2", "b2", "d1 a4 d1 a4"),
        Err(FalseClaim::ReplyTwice("d1".into()))
    );
    // Biting b2 or c1 wins as well.
    assert!(matches!(
        chomp("3,2,1", "a3", "a3", ""),
        Err(FalseClaim::WinningMoves { .. })
    ));
}

#[test]
fn nim_keys_follow_the_rule_of_three_four_five() {
    let nim = |take| judge::<Nim>("3,4,5", &duel_key(take, take, ""));
    assert_eq!(nim("1:2"), Ok(()));
    assert_eq!(nim("2:2"), Err(FalseClaim::NotWinning("2:2".into())));
}
