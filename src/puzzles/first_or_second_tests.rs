use super::*;
use crate::games::GameOptions;
use crate::puzzles::{
    Attempt, ClassRequest, Pack, Puzzle, PuzzleGame, PuzzleRequest, Seed, Sheet, Standing,
};

/// Two equal heaps are lost, since each move can be copied, and 2,3 is won by making them equal.
const PACK: &str = r#"{"format": "boardpress-pack", "version": 2, "seed": "1", "puzzles": [
 {"number": 1, "game": "nim", "ask": "first-or-second", "position": "2,2", "level": "beginner",
  "solution": ["1:1", "2:1", "1:1", "2:1"], "winning_moves": [], "replies": [["2:2", "1:2"]]},
 {"number": 2, "game": "nim", "ask": "first-or-second", "position": "2,3", "level": "beginner",
  "solution": ["2:1", "1:1", "2:1", "1:1", "2:1"], "winning_moves": ["2:1"]}]}"#;

fn request(name: &str, variants: &[&str], count: usize, seed: u64) -> PuzzleRequest {
    let options = GameOptions {
        variants: variants.iter().map(ToString::to_string).collect(),
        ..GameOptions::default()
    };
    let game = PuzzleGame::new(name, &options).unwrap();
    let game = game.asking(Ask::FirstOrSecond).unwrap();
    PuzzleRequest::new(game, count, Seed::drawn(seed))
}

fn traps(puzzles: &[Puzzle]) -> usize {
    puzzles
        .iter()
        .filter(|puzzle| puzzle.key.goes_second())
        .count()
}

#[test]
fn about_half_are_lost_and_no_sheet_has_one_answer_throughout() {
    for name in ["chomp", "nim"] {
        for seed in 0..8 {
            let puzzles = request(name, &[], 12, seed)
                .find(&|_| ())
                .unwrap()
                .pack
                .puzzles;
            assert!((4..=8).contains(&traps(&puzzles)), "{name} {seed}");
            let is_mixed = |sheet: &[Puzzle]| (1..=3).contains(&traps(sheet));
            assert!(puzzles.chunks(4).all(is_mixed), "{name} {seed}");
        }
    }
}

#[test]
fn every_pupil_meets_both_answers() {
    for (name, level) in [
        ("chomp", Level::Easy),
        ("nim", Level::Easy),
        ("nim", Level::Beginner),
    ] {
        let class = ClassRequest {
            each: request(name, &[], 4, 1),
            sheets: vec![(Sheet::default(), Some(level)); 28],
        };
        let pack = class.generate(&|_| ()).unwrap();
        let is_mixed = |sheet| (1..=3).contains(&traps(&pack.puzzles_on(sheet)));
        assert!(pack.sheets.iter().all(is_mixed), "{name} {level}");
    }
}

#[test]
fn nim_is_lost_just_when_bouton_says_so() {
    for variants in [&[][..], &["misere"]] {
        let pack = request("nim", variants, 30, 1).generate(&|_| ()).unwrap();
        for puzzle in &pack.puzzles {
            let sizes =
                Vec::from_iter(puzzle.position.split(',').map(|n| n.parse::<u8>().unwrap()));
            let is_reversed = !variants.is_empty() && sizes.iter().all(|&size| size == 1);
            let is_lost = (sizes.iter().fold(0, |sum, size| sum ^ size) == 0) != is_reversed;
            assert_eq!(puzzle.key.goes_second(), is_lost, "{}", puzzle.position);
        }
        assert!(pack.to_json().contains("\"version\": 2"));
        assert_eq!(Pack::from_json(&pack.to_json()).unwrap(), pack);
    }
}

#[test]
fn forged_keys_fail() {
    let faults = |old: &str, new: &str| {
        assert!(PACK.contains(old), "{old}");
        let pack = Pack::from_json(&PACK.replacen(old, new, 1)).unwrap();
        pack.verify(&|_| ()).err().map(|faults| faults.to_string())
    };
    assert_eq!(faults("first-or-second", " First-Or-Second"), None);
    for (old, new, fault) in [
        (
            r#"["2:1"]}"#,
            "[]}",
            "puzzle 2: the key says to go second, but",
        ),
        (
            r#"moves": []"#,
            r#"moves": ["1:1"]"#,
            "1:1 does not force the win",
        ),
        (
            r#"["1:1", "2:1""#,
            r#"["1:1", "2:2""#,
            "2:2 does not force the win",
        ),
        (r#""2:2", "1:2""#, r#""2:2", "1:1""#, "meets 2:2 with 1:1"),
        (r#""1:2"]"#, r#""1:2"], ["2:2", "1:2"]"#, "meets 2:2 twice"),
        (
            r#""1:1", "2:1"], "w"#,
            r#""1:9", "2:1"], "w"#,
            "move 3 of the key",
        ),
        ("beginner", "hard", "its level is beginner"),
        (r#""ask": "first-or-second","#, "", "puzzle 1: "),
    ] {
        let said = faults(old, new).unwrap_or_default();
        assert!(said.contains(fault), "{new}: {said}");
    }
    let other_game = PACK.replacen("\"nim\"", "\"chess\"", 1);
    let refusal = Pack::from_json(&other_game).unwrap_err().to_string();
    assert!(refusal.contains("Chomp and Nim"), "{refusal}");
}

#[test]
fn a_try_begins_with_the_choice_of_who_starts() {
    let pack = Pack::from_json(PACK).unwrap();
    let rules = pack.puzzles[0].game.open().unwrap();
    let standing = |index: usize, own: &str| {
        let own = Vec::from_iter(own.split(' ').map(str::to_owned));
        let attempt = Attempt::new(&*rules, &pack.puzzles[index], &own);
        attempt.unwrap().standing
    };
    assert_eq!(standing(0, "second"), Standing::Open);
    assert_eq!(standing(0, "second 2:1 2:1"), Standing::Solved);
    assert_eq!(standing(0, "second 2:2"), Standing::Failed);
    assert_eq!(standing(0, "1:1"), Standing::Failed);
    assert_eq!(standing(1, "second"), Standing::Failed);
    assert_eq!(standing(1, "2:1"), Standing::Open);
}
