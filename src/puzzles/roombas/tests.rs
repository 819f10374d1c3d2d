use std::collections::HashSet;

use super::kind::replay;
use super::long::DEEP_DEALS;
use super::walls::Spread;
use super::*;
use crate::games::GameOptions;
use crate::games::roombas::{Deal, Roombas, Slide};
use crate::puzzles::check::shortest_routes;
use crate::puzzles::{Level, MoveRange, Pack, Puzzle, PuzzleGame, PuzzleRequest};
use crate::rules::{Game, Square};
use crate::solve::roombas::{self as solver, FloorPlan};

fn request(count: usize, levels: &[Level], moves: Option<&str>) -> PuzzleRequest {
    let game = PuzzleGame::new("roombas", &GameOptions::default()).unwrap();
    let mut request = PuzzleRequest::new(game, count, 1);
    request.levels = levels.to_vec();
    request.wanted.moves = moves.map(|moves| moves.parse::<MoveRange>().unwrap());
    request
}

/// Generating has the plain checker prove each puzzle's length and count of routes.
fn proved(request: &PuzzleRequest) -> Pack {
    request.generate(&|_| ()).unwrap()
}

fn played(position: &str, moves: &str) -> (Deal, Vec<Slide>) {
    let deal = position.parse().unwrap();
    let moves: Vec<_> = moves.split(' ').map(str::to_owned).collect();
    (deal, replay(deal, &moves).unwrap())
}

fn trick(puzzle: &Puzzle) -> Trick {
    let (deal, solution) = played(&puzzle.position, &puzzle.key.solution.join(" "));
    Trick::of(&deal, &solution)
}

/// Nine discs and three roombas on twelve squares, with walls in every quarter and none side by side.
fn assert_fairly_dealt(position: &str) {
    let deal: Deal = position.parse().unwrap();
    assert_eq!(position.matches('#').count(), 8, "{position}");
    assert!(!deal.roombas.contains(&deal.goal), "{position}");
    let squares = Square::at("a1").rectangle_to(Square::at("h8"));
    let walls: Vec<_> = squares.filter(|&square| deal.is_wall(square)).collect();
    let quarters: HashSet<_> = walls.iter().map(|at| (at.file / 4, at.rank / 4)).collect();
    assert_eq!(quarters.len(), 4, "{position}");
    for wall in &walls {
        let mut beside = [wall.offset(1, 0), wall.offset(0, 1)].into_iter().flatten();
        assert!(!beside.any(|square| walls.contains(&square)), "{position}");
    }
}

fn assert_lengths_on_demand(lengths: impl IntoIterator<Item = usize>) {
    for moves in lengths {
        let pack = proved(&request(1, &[], Some(&moves.to_string())));
        let Puzzle { position, key, .. } = &pack.puzzles[0];
        assert_eq!((key.solution.len(), key.answers.count()), (moves, 1));
        assert_fairly_dealt(position);
    }
}

#[test]
fn tricks_are_named_after_what_stops_each_slide() {
    use Trick::*;
    for (expected, top, bottom, moves) in [
        (Ricochet, ".......B", "......../A.*#...C", "A-right"),
        (Bystander, ".......B", "......../A.*C....", "A-right"),
        (ClearTheWay, ".......B", "......../AC*#....", "C-up A-right"),
        (Backstop, "C......B", "......../A.....*.", "B-down A-right"),
        (
            SteppingStone,
            "C.....*B",
            "......../A.......",
            "B-down A-right A-up",
        ),
        (Relay, ".......B", "A.....*./.......C", "B-down A-right"),
        (
            RunnerAsWall,
            "C......B",
            "......../*......A",
            "B-down A-left",
        ),
        (
            Leapfrog,
            "........",
            "...C..../A.*....B",
            "B-left A-up A-right A-down A-left",
        ),
    ] {
        let (deal, solution) = played(&format!("{top}/{}{bottom}", "......../".repeat(5)), moves);
        assert!(
            solution
                .iter()
                .fold(deal, |deal, slide| deal.after(slide))
                .is_solved()
        );
        assert_eq!(Trick::of(&deal, &solution), expected);
    }
}

#[test]
fn the_level_is_the_first_that_fits() {
    let corners = "B......./......../......../...*..../......../......../......../A......C";
    let level = |helpers: &str, runner_moves: usize| {
        let shuttle = ["A-up", "A-down"].into_iter().cycle().take(runner_moves);
        let moves: Vec<_> = helpers.split_whitespace().chain(shuttle).collect();
        grade::level(&played(corners, &moves.join(" ")).1)
    };
    assert_eq!(level("", 4), Level::Beginner);
    assert_eq!(level("", 5), Level::Easy);
    assert_eq!(level("C-up", 1), Level::Easy);
    assert_eq!(level("C-up C-down C-up", 3), Level::Easy);
    assert_eq!(level("C-up B-right", 1), Level::Medium);
    assert_eq!(level("", 7), Level::Medium);
    assert_eq!(level("", 9), Level::Medium);
    assert_eq!(level("", 10), Level::Hard);
    assert_eq!(level("", 14), Level::Hard);
    assert_eq!(level("", 15), Level::Expert);
}

#[test]
fn a_mixed_pack_has_every_level_on_fair_boards() {
    let pack = proved(&request(10, &[], None));
    let levels: Vec<_> = pack.puzzles.iter().map(|puzzle| puzzle.level).collect();
    assert_eq!(levels, Level::ALL.map(|level| [level; 2]).concat());
    for puzzle in &pack.puzzles {
        assert_fairly_dealt(&puzzle.position);
        let (_, solution) = played(&puzzle.position, &puzzle.key.solution.join(" "));
        assert_eq!(grade::level(&solution), puzzle.level);
    }
}

#[test]
fn a_pack_varies_in_layouts_goals_and_tricks() {
    let puzzles = proved(&request(15, &[Level::Medium], None)).puzzles;
    let deals = puzzles
        .iter()
        .map(|puzzle| puzzle.position.parse::<Deal>().unwrap());
    let (walls, goals): (HashSet<_>, HashSet<_>) =
        deals.map(|deal| (deal.walls, deal.goal)).unzip();
    assert_eq!(walls.len(), 15);
    assert!(goals.len() >= 10);
    assert!(puzzles.iter().map(trick).collect::<HashSet<_>>().len() >= 5);
}

#[test]
fn each_level_reaches_its_shortest_length() {
    for (level, moves) in [
        (Level::Beginner, "2"),
        (Level::Easy, "2"),
        (Level::Medium, "3"),
    ] {
        assert_eq!(proved(&request(2, &[level], Some(moves))).puzzles.len(), 2);
    }
}

#[test]
fn lengths_come_on_demand() {
    assert_lengths_on_demand([2, 14, 21]);
}

#[test]
#[ignore = "slow: anneals a layout for each length"]
fn every_length_comes_on_demand() {
    assert_lengths_on_demand(grade::LENGTHS);
}

#[test]
fn a_length_out_of_reach_is_refused_with_the_limits() {
    for moves in ["1", "61..200"] {
        let error = request(1, &[], Some(moves)).generate(&|_| ()).unwrap_err();
        assert!(error.to_string().contains("from 2 to 60 moves"), "{error}");
    }
}

#[test]
fn any_solutions_lets_in_puzzles_with_several_routes() {
    let mut request = request(12, &[Level::Medium], None);
    request.wanted.any_solutions = true;
    let pack = proved(&request);
    assert!(
        pack.puzzles
            .iter()
            .any(|puzzle| puzzle.key.answers.count() > 1)
    );
}

#[test]
fn the_thread_count_does_not_change_a_pack() {
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        let pack = pool.install(|| proved(&request(5, &[], None)));
        Vec::from_iter(
            pack.puzzles
                .into_iter()
                .map(|puzzle| (puzzle.position, puzzle.key)),
        )
    };
    assert_eq!(on_threads(1), on_threads(3));
}

fn assert_golden(request: &PuzzleRequest, expected: &[&str]) {
    let pack = proved(request);
    let positions: Vec<_> = pack.puzzles.iter().map(|puzzle| &puzzle.position).collect();
    assert_eq!(positions, expected);
}

/// Seeds are a promise: these must never change.
#[test]
fn a_seed_keeps_its_puzzles() {
    assert_golden(
        &request(5, &[], None),
        &[
            "......../#..B#.../......#./C..#..../......#./..#.#.../.......#/...A.*..",
            "......../...#..#./C......./#......./.....#.#/...#..../.......*/.A#B#...",
            "....#.../......../.A#...#*/......../#.#.#.../......#./....C.../.B.#....",
            "...C...B/#..#..../....*.../.......#/#......./....#.#./..#...../#.A.....",
            "....B.../...#.CA./#....#.#/......../..*...../...#.#../......../#......#",
        ],
    );
}

#[test]
#[ignore = "slow: anneals two long puzzles"]
fn a_seed_keeps_its_long_puzzles() {
    assert_golden(
        &request(1, &[], Some("36")),
        &["..#C#.../#......./.A....../...*...#/......../.....B.#/......../..#.#.#."],
    );
    assert_golden(
        &request(1, &[], Some("60")),
        &["..#....#/......#C/......../...*..../......../#......./B.#.#.../.#..A#.."],
    );
}

#[test]
fn the_deep_deals_are_what_annealing_needs() {
    assert_eq!(DEEP_DEALS.lines().count(), 64);
    for position in DEEP_DEALS.lines() {
        let deal = position.parse().unwrap();
        let routes = solver::shortest_routes(&deal).unwrap();
        assert_eq!((routes.len(), routes[0].len()), (1, 60), "{position}");
        assert!(Spread::for_length(60).allows(FloorPlan::split(&deal).0));
    }
}

#[test]
fn the_plain_checker_agrees_on_the_longest_known() {
    let deal = LONGEST_KNOWN.parse().unwrap();
    let (moves, routes) = shortest_routes(&Roombas::standard(), &deal)
        .unwrap()
        .unwrap();
    assert_eq!(moves, 118);
    assert_eq!(solver::solve(&deal).unwrap().len(), moves);
    assert_eq!(solver::shortest_routes(&deal).unwrap().len() as u64, routes);
}

#[test]
fn the_hunt_reports_true_lengths() {
    let mut finds = Vec::new();
    hunt(1, 20, |moves, position| {
        finds.push((moves, position.to_owned()))
    });
    assert_eq!(finds.len(), 20);
    let (moves, position) = finds.into_iter().max().unwrap();
    let checked = shortest_routes(&Roombas::standard(), &position.parse().unwrap());
    assert_eq!(checked.unwrap().unwrap().0, moves);
}
