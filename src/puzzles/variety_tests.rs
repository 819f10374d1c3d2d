//! The figures that the docs give for word seeds, measured on the puzzles themselves.

use std::collections::{BTreeMap, HashSet};

use crate::games::GameOptions;
use crate::games::chomp::Bar;
use crate::games::roombas::Deal;
use crate::games::{Stock, nim::Heaps};
use crate::puzzles::roombas::{Trick, replay};
use crate::puzzles::{ClassRequest, Level, Pack, Puzzle, PuzzleGame, PuzzleRequest, Seed, Sheet};

fn game(name: &str) -> PuzzleGame {
    PuzzleGame::new(name, &GameOptions::default()).unwrap()
}

fn request(game: &PuzzleGame, count: usize, levels: &[Level], seed: u64) -> PuzzleRequest {
    PuzzleRequest {
        levels: levels.to_vec(),
        ..PuzzleRequest::new(game.clone(), count, Seed::drawn(seed))
    }
}

fn found(game: &PuzzleGame, count: usize, levels: &[Level], seed: u64) -> Vec<Puzzle> {
    let found = request(game, count, levels, seed).find(&|_| ());
    found.unwrap().pack.puzzles
}

fn class(game: &PuzzleGame, level: Level, seed: u64) -> Vec<Vec<Puzzle>> {
    let request = ClassRequest {
        each: request(game, 4, &[level], seed),
        sheets: vec![(Sheet::default(), None); 28],
    };
    let pack = request.generate(&|_| ()).unwrap();
    Vec::from_iter(pack.sheets.iter().map(|sheet| pack.puzzles_on(sheet)))
}

/// Whether writing one move everywhere would get more than a third of them right.
fn can_be_guessed<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> bool {
    let mut counts = BTreeMap::new();
    for puzzle in puzzles {
        *counts.entry(&puzzle.key.solution[0]).or_insert(0) += 1;
    }
    3 * counts.values().max().unwrap() > counts.values().sum::<usize>()
}

fn trick(puzzle: &Puzzle) -> Trick {
    let deal = puzzle.position.parse().unwrap();
    Trick::of(&deal, &replay(deal, &puzzle.key.solution).unwrap())
}

fn walls(puzzle: &Puzzle) -> u64 {
    puzzle.position.parse::<Deal>().unwrap().walls
}

#[test]
fn two_default_packs_share_less_than_one_puzzle() {
    const PACKS: usize = 24;
    for game in [game("chomp"), game("nim")] {
        let mut holders = BTreeMap::new();
        for puzzle in (0..PACKS).flat_map(|seed| found(&game, 12, &[], seed as u64)) {
            *holders
                .entry(game.kind.fingerprint(&puzzle.position))
                .or_insert(0) += 1;
        }
        let shared: usize = holders.values().map(|packs| packs * (packs - 1)).sum();
        let mean = shared as f64 / (PACKS * (PACKS - 1)) as f64;
        println!("{}: {mean:.2}", game.label());
        assert!(mean < 1.0, "{game:?}: {mean}");
    }
}

#[test]
fn no_pack_or_sheet_is_passed_by_guessing() {
    let requests = [
        (12, &[][..]),
        (12, &[Level::Beginner]),
        (12, &[Level::Easy]),
        (100, &[]),
    ];
    for game in [game("chomp"), game("nim")] {
        for (seed, (count, levels)) in (0..24).zip(requests.into_iter().cycle()) {
            let puzzles = found(&game, count, levels, seed);
            assert!(!can_be_guessed(&puzzles), "{game:?} {seed}");
            for per_page in [4, 6, 9] {
                let mut sheets = puzzles.windows(per_page);
                assert!(!sheets.any(can_be_guessed), "{game:?} {seed} {per_page}");
            }
        }
    }
}

#[test]
fn no_class_sheet_or_question_is_passed_by_guessing() {
    for game in [game("chomp"), game("nim")] {
        for (seed, level) in (0..8).zip([Level::Easy, Level::Beginner].into_iter().cycle()) {
            let sheets = class(&game, level, seed);
            let guessed = sheets.iter().filter(|sheet| can_be_guessed(*sheet));
            assert_eq!(guessed.count(), 0, "{game:?} {seed}");
            for question in 0..4 {
                let across = sheets.iter().map(|sheet| &sheet[question]);
                assert!(!can_be_guessed(across), "{game:?} {seed} {question}");
            }
        }
    }
}

#[test]
fn a_pack_does_not_open_with_one_row_or_one_heap() {
    let (chomp, nim) = (game("chomp"), game("nim"));
    for (seed, count) in (0..12).zip([12, 100, 300].into_iter().cycle()) {
        let first = |game| found(game, count, &[], seed).remove(0).position;
        let bar: Bar = first(&chomp).parse().unwrap();
        assert!(
            bar.height() > 1 && bar.width() > 1 && bar.count() > 3,
            "{bar}"
        );
        let heaps: Heaps = first(&nim).parse().unwrap();
        assert!(heaps.sizes().len() > 1 && heaps.tallest() > 1, "{heaps}");
    }
}

#[test]
fn neighbouring_roombas_differ_in_walls_and_in_trick() {
    let (game, levels) = (
        game("roombas"),
        [Level::Beginner, Level::Easy, Level::Medium],
    );
    for seed in 0..8 {
        let puzzles = found(&game, 12, &levels, seed);
        assert!(puzzles[0].moves() > 2);
        assert!(puzzles.is_sorted_by_key(|puzzle| (puzzle.level, puzzle.moves())));
        for pair in puzzles.windows(2) {
            assert_ne!(walls(&pair[0]), walls(&pair[1]));
            assert_ne!(
                trick(&pair[0]),
                trick(&pair[1]),
                "{seed} {}",
                pair[0].number
            );
        }
    }
}

#[test]
fn a_class_never_meets_the_same_walls_twice() {
    let sheets = class(&game("roombas"), Level::Easy, 1);
    let layouts = HashSet::<u64>::from_iter(sheets.iter().flatten().map(walls));
    assert_eq!(layouts.len(), 28 * 4);
    let lengths = |sheet: &Vec<Puzzle>| Vec::from_iter(sheet.iter().map(Puzzle::moves));
    assert!(
        sheets
            .iter()
            .all(|sheet| lengths(sheet) == lengths(&sheets[0]))
    );
}

#[test]
fn a_word_seed_gives_one_pack_on_any_threads_in_a_file_of_version_1() {
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let request = request(&game("roombas"), 6, &[Level::Easy], 1);
        pool.unwrap().install(|| request.generate(&|_| ()).unwrap())
    };
    let pack = on_threads(1);
    assert_eq!(pack, on_threads(5));
    let file: serde_json::Value = serde_json::from_str(&pack.to_json()).unwrap();
    assert_eq!(file["version"], 1);
    assert!(file["seed"].as_str().unwrap().parse::<u64>().is_ok());
    assert_eq!(Pack::from_json(&pack.to_json()).unwrap(), pack);
}
