use super::*;
use crate::puzzles::check::FalseClaim;
use crate::puzzles::verify::Faults;
use crate::puzzles::{Level, PuzzleRequest, Random};

/// A pack with only the fields that every pack must have.
const PLAIN: &str = r#"{"format": "boardpress-pack", "version": 1, "seed": "42", "puzzles": [
 {"number": 1, "game": "ricochet-roombas", "level": "easy",
  "position": ".A....../....#.*C/...#...#/......../......../..#B..../.#..#.../.....#.#",
  "solution": ["A-right", "C-left", "A-down", "A-left"]},
 {"number": 2, "game": "chomp", "position": "5", "level": "beginner", "solution": ["b1"]}]}"#;

fn refusal(from: &str, to: &str) -> String {
    assert!(PLAIN.contains(from));
    Pack::from_json(&PLAIN.replace(from, to))
        .unwrap_err()
        .to_string()
}

fn faults(pack: &Pack) -> Vec<(usize, FalseClaim)> {
    pack.verify(&|_| ())
        .err()
        .map_or_else(Vec::new, |Faults(faults)| faults)
}

#[test]
fn a_pack_reads_back_as_it_was_written() {
    let options = GameOptions {
        variants: vec!["misere".into()],
        size: "4x6".parse().ok(),
        players: None,
    };
    let games = PuzzleGame::several(&["nim".into(), "chomp".into()], &options).unwrap();
    let request = PuzzleRequest {
        games: games.clone(),
        ..PuzzleRequest::new(games[0].clone(), 10, u64::MAX)
    };
    let pack = Pack {
        title: Some("\"5B\" \\ é\n".into()),
        ..request.generate(&|_| ()).unwrap()
    };
    assert_eq!(Pack::from_json(&pack.to_json()).unwrap(), pack);
}

#[test]
fn the_required_fields_are_enough() {
    assert_eq!(faults(&Pack::from_json(PLAIN).unwrap()), []);
}

#[test]
fn case_spaces_and_unknown_fields_change_nothing() {
    let untidy = format!("\u{feff}{PLAIN}")
        .replace('\n', "\r\n")
        .replace("\"42\"", "42, \"later\": [{}]")
        .replace("ricochet-roombas", " Roombas")
        .replace("easy", "EASY ")
        .replace("C-left", " c-LEFT")
        .replace("\"5\"", "\" 5x1 \"")
        .replace("b1", "B1");
    assert_eq!(
        Pack::from_json(&untidy).unwrap(),
        Pack::from_json(PLAIN).unwrap()
    );
}

#[test]
fn each_kind_of_bad_file_says_what_is_wrong() {
    assert!(refusal("\"version\": 1", "\"version\": 3, \"puzzles\": 0").contains("version 3 pack"));
    assert!(refusal("boardpress-pack", "other").contains("not a Boardpress pack"));
    assert!(refusal("]}]}", "]}").contains("at line 5"));
    assert!(refusal("\"42\"", "-1").contains("seed"));
    assert!(refusal("\"number\": 2", "\"number\": 1").contains("numbers must rise"));
    assert!(refusal("\"chomp\"", "\"chimp\"").starts_with("puzzle 2: there is no game"));
    assert!(refusal("\"easy\"", "\"soft\"").contains("not a level"));
    assert!(refusal("*C", "*?").starts_with("puzzle 1: bad position: h7"));
    assert!(refusal("\"b1\"", &["\"b1\""; 1001].join(",")).contains("limit of 1000"));
}

#[test]
fn a_false_level_fails() {
    let mut pack = Pack::from_json(PLAIN).unwrap();
    pack.puzzles[0].level = Level::Hard;
    assert_eq!(
        faults(&pack),
        [(
            1,
            FalseClaim::Level {
                claimed: Level::Hard,
                actual: Level::Easy
            }
        )]
    );
}

#[test]
fn a_mirror_image_is_the_same_puzzle() {
    let mut pack = Pack::from_json(PLAIN).unwrap();
    let mut mirrored = Puzzle {
        number: 3,
        ..pack.puzzles[0].clone()
    };
    mirrored.position = mirrored
        .position
        .split('/')
        .rev()
        .collect::<Vec<_>>()
        .join("/");
    mirrored.key.solution[2] = "A-up".into();
    pack.puzzles.push(mirrored);
    assert_eq!(faults(&pack), [(3, FalseClaim::Repeats(1))]);
}

#[test]
fn no_damage_causes_a_panic() {
    let mut accepted = 0;
    for index in 0..3000 {
        let mut random = Random::new(1, "damage", index);
        let mut bytes = PLAIN.as_bytes().to_vec();
        let place = random.below(bytes.len());
        match random.below(3) {
            0 => drop(bytes.remove(place)),
            1 => bytes[place] = *random.pick(b"0129aAbC#*.-/,\"[]{} ").unwrap(),
            _ => bytes.insert(place, bytes[random.below(PLAIN.len())]),
        }
        if let Ok(pack) = Pack::from_json(&String::from_utf8(bytes).unwrap()) {
            assert_eq!(Pack::from_json(&pack.to_json()).unwrap(), pack);
            accepted += usize::from(faults(&pack).is_empty());
        }
    }
    assert!((1..1000).contains(&accepted), "{accepted}");
}
