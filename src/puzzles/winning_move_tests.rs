use std::collections::HashSet;

use crate::games::GameOptions;
use crate::games::chomp::Bar;
use crate::puzzles::check::FalseClaim;
use crate::puzzles::{Level, Pack, PuzzleGame, PuzzleRequest};

/// A game's id, then a size or variants.
fn request(description: &str, count: usize) -> PuzzleRequest {
    let mut words = description.split(' ');
    let name = words.next().unwrap();
    let mut options = GameOptions::default();
    for word in words {
        match word.parse() {
            Ok(size) => options.size = Some(size),
            Err(_) => options.variants.push(word.to_owned()),
        }
    }
    PuzzleRequest::new(PuzzleGame::new(name, &options).unwrap(), count, 42)
}

fn pack(request: &PuzzleRequest) -> Pack {
    request.generate(&|_| ()).unwrap()
}

fn refusal(request: &PuzzleRequest) -> String {
    request.generate(&|_| ()).unwrap_err().to_string()
}

fn positions(request: &PuzzleRequest) -> Vec<String> {
    pack(request)
        .puzzles
        .into_iter()
        .map(|puzzle| puzzle.position)
        .collect()
}

#[test]
fn seeds_keep_their_puzzles() {
    assert_eq!(
        positions(&request("chomp", 5)),
        ["1,1,1", "5,5,4,1", "5,5,4", "5,5,4,3", "7,7,7,7"]
    );
    assert_eq!(
        positions(&request("nim", 5)),
        ["3", "1,1,1,4", "4,2,3", "1,5,2,1,1", "3,1,7,8,8"]
    );
    assert_eq!(
        positions(&request("nim misere", 5)),
        ["2,3", "3,1,1", "4,1,3,2", "2,2,1,3,4", "1,1,1,10,8"]
    );
}

#[test]
fn a_mixed_pack_climbs_through_every_level_with_one_answer_each() {
    for game in ["chomp", "nim", "nim misere"] {
        let puzzles = pack(&request(game, 30)).puzzles;
        assert!(
            puzzles.is_sorted_by_key(|puzzle| (puzzle.level, puzzle.moves())),
            "{game}"
        );
        let levels: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.level).collect();
        assert_eq!(levels.len(), Level::ALL.len(), "{game}");
        assert!(
            puzzles.iter().all(|puzzle| puzzle.key.answers.count() == 1),
            "{game}"
        );
        let answers: HashSet<_> = puzzles
            .iter()
            .map(|puzzle| &puzzle.key.solution[0])
            .collect();
        assert!(
            answers.len() >= 12,
            "{game} has only the answers {answers:?}"
        );
    }
}

#[test]
fn a_chomp_pack_has_whole_and_part_eaten_bars() {
    let bars = positions(&request("chomp", 30));
    let is_whole = |text: &&String| {
        text.parse::<Bar>()
            .is_ok_and(|bar| bar.is_whole() && bar.lying_flat().height() > 1)
    };
    assert!(
        (3..15).contains(&bars.iter().filter(is_whole).count()),
        "{bars:?}"
    );
}

#[test]
fn small_bars_run_out_at_the_known_counts() {
    for (size, count) in [
        ("4x3", 17),
        ("3x4", 17),
        ("4x4", 23),
        ("6x4", 107),
        ("7x5", 359),
    ] {
        let message = refusal(&request(&format!("chomp {size}"), count + 1));
        assert!(
            message.contains(&format!("only {count} different")),
            "{message}"
        );
    }
    let frame: Bar = "3x4".parse().unwrap();
    let bars = positions(&request("chomp 3x4", 17));
    assert!(bars.iter().all(|text| frame.holds(&text.parse().unwrap())));
}

#[test]
fn nim_puzzles_are_counted_up_to_relabelling() {
    // The heaps 1; 2; 3; 1,2; 1,3; 2,3. In misère play 1 loses, and 1,1 has two answers.
    assert!(refusal(&request("nim 2x3", 99)).contains("only 6 different"));
    assert!(refusal(&request("nim 2x3 misere", 99)).contains("only 5 different"));
}

#[test]
fn moves_choose_the_depth() {
    for game in ["chomp 7x7", "nim 4x9", "nim 4x9 misere"] {
        let mut request = request(game, 8);
        request.wanted.moves = Some("5".parse().unwrap());
        assert!(
            pack(&request)
                .puzzles
                .iter()
                .all(|puzzle| puzzle.moves() == 5)
        );
        request.wanted.moves = Some("90".parse().unwrap());
        assert!(refusal(&request).contains("--moves from 1 to"));
    }
}

#[test]
fn several_answers_come_only_when_allowed() {
    let mut request = request("chomp 4x4", 30);
    request.wanted.any_solutions = true;
    assert!(
        pack(&request)
            .puzzles
            .iter()
            .any(|puzzle| puzzle.key.answers.count() > 1)
    );
}

#[test]
fn sizes_beyond_the_checker_are_refused() {
    assert!(refusal(&request("chomp 11x3", 1)).contains("inside 10x10"));
    assert!(refusal(&request("nim 7x3", 1)).contains("up to 6x20"));
}

#[test]
fn a_main_line_cut_short_fails_verification() {
    let mut pack = pack(&request("nim", 5));
    pack.puzzles[4].key.solution.truncate(1);
    assert_eq!(
        pack.verify(&|_| ()).unwrap_err().0,
        [(5, FalseClaim::Ungraded)]
    );
}
