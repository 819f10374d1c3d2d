use std::collections::BTreeSet;

use super::GAMES;
use crate::games::CATALOGUE;
use crate::games::GameOptions;
use crate::puzzles::game::Enrolment;
use crate::puzzles::{Detail, Finding, Level, PuzzleGame, PuzzleRequest, Wanted};
use crate::puzzles::{KindId, Seed};
use crate::rules::Info;

fn originals() -> impl Iterator<Item = &'static Info> {
    GAMES
        .iter()
        .filter(|game| game.is_original)
        .map(|game| game.info)
}

fn game(name: &str) -> PuzzleGame {
    PuzzleGame::new(name, &GameOptions::default()).unwrap()
}

/// The first puzzle of seed 1, by game and length. Seeds are a promise: these must never change.
const GOLDEN: &str = include_str!("../../../tests/fixtures/forced-win-seeds.tsv");

/// `generate` has the plain checker prove each puzzle, so a pack that comes back is true.
fn makes_wins_in(name: &str, moves: usize) {
    let wanted = Wanted {
        moves: Some(moves.to_string().parse().unwrap()),
        ..Wanted::default()
    };
    let request = PuzzleRequest {
        wanted,
        ..PuzzleRequest::new(game(name), 2, 1)
    };
    let pack = request
        .generate(&|_| ())
        .unwrap_or_else(|cause| panic!("{name} in {moves}: {cause}"));
    let first = format!("{name}\t{moves}\t{}", pack.puzzles[0].position);
    assert!(GOLDEN.lines().any(|line| line == first), "{first}");
    for puzzle in &pack.puzzles {
        assert_eq!(
            (puzzle.moves(), puzzle.key.answers.count()),
            (moves, 1),
            "{name}"
        );
        let rules = puzzle.game.open().unwrap();
        let choices = rules.begin(Some(&puzzle.position)).unwrap().legal_moves();
        assert!(
            choices.len() > moves.min(2),
            "{name} at {} leaves too little choice",
            puzzle.position
        );
    }
}

#[test]
fn seeds_keep_their_wins_in_two() {
    for info in originals() {
        makes_wins_in(info.id, 2);
    }
}

#[test]
#[ignore = "slow: generates wins in one and in three for every game"]
fn seeds_keep_their_wins_in_one_and_three() {
    for info in originals() {
        makes_wins_in(info.id, 1);
        makes_wins_in(info.id, 3);
    }
}

/// Without move ordering, the checker lists over 100 million moves for the tenth puzzle.
#[test]
#[ignore = "slow: generates a whole pack of the game with the most moves"]
fn the_checker_reaches_a_whole_pack_of_vault() {
    let pack = PuzzleRequest::new(game("vault"), 12, 1).generate(&|_| ());
    assert_eq!(pack.unwrap().puzzles.len(), 12);
}

#[test]
#[ignore = "slow: generates puzzles for every variant"]
fn every_variant_has_easy_and_medium_puzzles() {
    for &Enrolment { info, .. } in GAMES {
        for variant in info.variants {
            let options = GameOptions {
                variants: vec![variant.id.into()],
                ..GameOptions::default()
            };
            let request = PuzzleRequest {
                levels: vec![Level::Easy, Level::Medium],
                ..PuzzleRequest::new(PuzzleGame::new(info.id, &options).unwrap(), 2, words())
            };
            let puzzles = request.generate(&|_| ()).unwrap().puzzles;
            let levels: Vec<_> = puzzles.iter().map(|puzzle| puzzle.level).collect();
            assert_eq!(levels, request.levels, "{} {}", info.id, variant.id);
        }
    }
}

fn words() -> Seed {
    "maple-otter".parse().unwrap()
}

/// The same promise for the later games: each one's first easy puzzle of seed 1.
#[test]
fn seeds_keep_their_puzzles_in_the_later_games() {
    let first = |info: &Info| {
        let request = PuzzleRequest {
            levels: vec![Level::Easy],
            ..PuzzleRequest::new(game(info.id), 1, 1)
        };
        let pack = request.generate(&|_| ()).unwrap();
        format!("{}\t{}", info.id, pack.puzzles[0].position)
    };
    let later = GAMES.iter().filter(|game| !game.is_original);
    let golden = include_str!("../../../tests/fixtures/task-seeds.tsv");
    assert_eq!(
        Vec::from_iter(later.map(|game| first(game.info))),
        Vec::from_iter(golden.lines())
    );
}

#[test]
fn every_game_without_dice_has_puzzles() {
    let without = CATALOGUE.iter().filter(|info| KindId::of(info).is_none());
    assert_eq!(
        Vec::from_iter(without.map(|info| info.id)),
        ["pachisi", "backgammon"]
    );
}

#[test]
#[ignore = "slow: generates a pack for every game"]
fn every_game_has_three_levels_or_more() {
    for &Enrolment { info, .. } in GAMES {
        let pack = PuzzleRequest::new(game(info.id), 5, words()).generate(&|_| ());
        let levels = BTreeSet::from_iter(pack.unwrap().puzzles.iter().map(|puzzle| puzzle.level));
        assert!(levels.len() >= 3, "{} has {levels:?}", info.id);
    }
}

#[test]
fn a_length_beyond_the_game_is_refused_with_its_limit() {
    let wanted = Wanted {
        moves: Some("9".parse().unwrap()),
        ..Wanted::default()
    };
    let error = PuzzleRequest {
        wanted,
        ..PuzzleRequest::new(game("chess"), 1, 1)
    }
    .generate(&|_| ())
    .unwrap_err();
    assert!(error.to_string().contains("1 to 3 moves"), "{error}");
}

/// Morphy's problem: the rook is given up on a6, and a pawn mates.
#[test]
fn a_published_mate_in_two_is_found() {
    let position = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
    let findings = game("chess").solve(&[position], Detail::Full).unwrap();
    let [Finding::Key(key)] = &findings[..] else {
        panic!("{findings:?}")
    };
    assert_eq!(
        (
            key.solution[0].as_str(),
            key.solution.len(),
            key.answers.count()
        ),
        ("a1-a6", 3, 1)
    );
    let taking = key
        .replies
        .iter()
        .find(|reply| reply.defence == "b7xa6")
        .unwrap();
    assert_eq!(taking.answer, "b6-b7");
    assert_eq!(
        game("chess").puzzle(position, key.clone()).unwrap().level,
        Level::Easy
    );
}

#[test]
fn mirrored_and_recoloured_positions_are_one_puzzle() {
    let kind = game("breakthrough").kind;
    let print = |position| kind.fingerprint(position).unwrap();
    assert_eq!(print("b5,c5=w d7=b"), print("g5,f5=w e7=b"));
    assert_eq!(print("b5,c5=w d7=b"), print("b4,c4=b d2=w turn=black"));
    assert_ne!(print("b5,c5=w d7=b"), print("b5,c5=w e7=b"));
}
