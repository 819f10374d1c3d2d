use crate::games::GameOptions;
use crate::puzzles::{Answers, Detail, FalseClaim, Finding, Key, Pack, PuzzleGame};

/// Two boxes are on offer beside a loop of four. Whoever takes them has to open the loop.
const DOUBLE_DEAL: &str = "lines=a1-b1,a1-a2,a2-a3,b1-b2,b2-b3,b1-c1,c1-d1,d1-d2,d2-d3,c3-d3,b3-c3";
/// The stones on b3 and c2 each have two liberties, and c3 is one of both.
const DOUBLE_ATARI: &str = "b3,c2=w a3,b2,c1=b";
/// The disc on d4 hops over c5 into the last gap.
const ONE_OUT: &str = "a7-c8,a6,d4=w c5,h1=b";

fn game(name: &str, size: Option<&str>) -> PuzzleGame {
    let options = GameOptions {
        size: size.map(|size| size.parse().unwrap()),
        ..GameOptions::default()
    };
    PuzzleGame::new(name, &options).unwrap()
}

fn solve(game: &PuzzleGame, position: &str) -> Key {
    match game.solve(&[position], Detail::Full).unwrap().remove(0) {
        Finding::Key(key) => key,
        other => panic!("{position}: {other:?}"),
    }
}

/// What `verify` makes of a pack file with this one puzzle.
fn verdict(game: &PuzzleGame, position: &str, key: Key) -> Result<(), FalseClaim> {
    let file = Pack::new(1, vec![game.puzzle(position, key).unwrap()]).to_json();
    assert!(file.contains("\"version\": 2"), "{file}");
    let pack = Pack::from_json(&file).unwrap();
    pack.verify(&|_| ())
        .map_err(|mut faults| faults.0.remove(0).1)
}

fn forged(solution: &str) -> Key {
    let solution = Vec::from_iter(solution.split(' ').map(str::to_owned));
    Key {
        answers: Answers::WinningMoves(vec![solution[0].clone()]),
        solution,
        replies: Vec::new(),
    }
}

fn answers(moves: &[&str]) -> Answers {
    Answers::WinningMoves(moves.iter().map(|&text| text.to_owned()).collect())
}

#[test]
fn a_double_atari_captures_in_two() {
    let go = game("go", None);
    let key = solve(&go, DOUBLE_ATARI);
    assert_eq!((&key.answers, key.solution.len()), (&answers(&["c3"]), 3));
    assert_eq!(verdict(&go, DOUBLE_ATARI, key), Ok(()));
}

#[test]
fn a_forged_capture_fails() {
    let check = |line| verdict(&game("go", None), DOUBLE_ATARI, forged(line));
    assert_eq!(check("b4 f6 c3"), Err(FalseClaim::NotWinning("b4".into())));
    assert_eq!(check("c3 b4 f6"), Err(FalseClaim::Unsolved));
}

#[test]
fn a_capture_that_comes_second_does_not_count() {
    // White closes the mill on g1 or a7 next move, but Black closes one on f6 first.
    let (morris, threat) = (game("morris", None), "d1,a4=w b6,d6=b hand=7,7");
    let key = forged("a1 f6:a4 g1:b6");
    assert!(matches!(
        verdict(&morris, threat, key),
        Err(FalseClaim::IllegalMove { number: 3, .. })
    ));
}

#[test]
fn the_way_home_is_the_shortest() {
    let halma = game("checkers-halma", None);
    let key = solve(&halma, ONE_OUT);
    assert_eq!(key.solution, ["d4-b6"]);
    assert_eq!(verdict(&halma, ONE_OUT, key), Ok(()));
    assert_eq!(
        verdict(&halma, ONE_OUT, forged("d4-d5 d5-c6 c6-b6")),
        Err(FalseClaim::NotShortest {
            claimed: 3,
            fewest: 1
        })
    );
    assert_eq!(
        verdict(&halma, ONE_OUT, forged("d4-d5")),
        Err(FalseClaim::Unsolved)
    );
}

#[test]
fn giving_two_boxes_away_wins_the_loop() {
    let boxes = game("boxes", Some("4x3"));
    let key = solve(&boxes, DOUBLE_DEAL);
    assert_eq!(
        (&key.answers, key.solution.len()),
        (&answers(&["a3-b3"]), 6)
    );
    assert_eq!(verdict(&boxes, DOUBLE_DEAL, key), Ok(()));
}

#[test]
fn a_forged_ending_fails() {
    let boxes = game("boxes", Some("4x3"));
    // The greedy line is a win only because the opponent hands the loop back.
    let greedy = forged("a2-b2 a3-b3 b2-c2 c2-d2 c1-c2 c2-c3");
    assert_eq!(
        verdict(&boxes, DOUBLE_DEAL, greedy),
        Err(FalseClaim::NotWinning("a2-b2".into()))
    );
    let key = Key {
        answers: answers(&["a3-b3", "a2-b2"]),
        ..solve(&boxes, DOUBLE_DEAL)
    };
    assert!(matches!(
        verdict(&boxes, DOUBLE_DEAL, key),
        Err(FalseClaim::WinningMoves { .. })
    ));
}

#[test]
fn squava_needs_its_third_player_out() {
    let refusal = game("squava", None).solve(&["c3=w d4=b e5=r"], Detail::Full);
    assert!(
        refusal
            .unwrap_err()
            .1
            .to_string()
            .contains("the third is out")
    );
}
