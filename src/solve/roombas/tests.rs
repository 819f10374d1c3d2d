use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rules::{Direction, Roomba};

fn deal(text: &str) -> Deal {
    text.parse().unwrap()
}

/// Replays `slides` by the plain rules.
fn assert_solves(start: &Deal, slides: &[Slide]) {
    let end = slides.iter().fold(*start, |deal, slide| {
        assert_eq!(deal.slide(slide.roomba, slide.direction), Some(*slide));
        deal.after(slide)
    });
    assert!(end.is_solved(), "{start} is left as {end}");
}

/// What each roomba does, whatever the order of their turns.
fn route(slides: &[Slide]) -> Vec<Slide> {
    let mut route = slides.to_vec();
    route.sort_by_key(|slide| slide.roomba);
    route
}

/// Every shortest route, by a breadth-first search over the plain rules.
fn plain_routes(start: &Deal) -> BTreeSet<Vec<Slide>> {
    let mut arrivals: HashMap<Deal, (usize, Vec<(Deal, Slide)>)> = HashMap::new();
    arrivals.insert(*start, (0, Vec::new()));
    let (mut layer, mut moves) = (vec![*start], 0);
    while !layer.is_empty() && !layer.iter().any(Deal::is_solved) {
        moves += 1;
        for deal in std::mem::take(&mut layer) {
            let ways = Roomba::ALL.map(|who| Direction::ORTHOGONAL.map(|way| deal.slide(who, way)));
            for slide in ways.into_iter().flatten().flatten() {
                let (first_seen, from) = arrivals.entry(deal.after(&slide)).or_insert_with(|| {
                    layer.push(deal.after(&slide));
                    (moves, Vec::new())
                });
                if *first_seen == moves {
                    from.push((deal, slide));
                }
            }
        }
    }
    let solved = layer.into_iter().filter(Deal::is_solved);
    let mut endings: BTreeSet<_> = solved.map(|deal| (deal, Vec::new())).collect();
    for _ in 0..moves {
        for (deal, ending) in std::mem::take(&mut endings) {
            for (earlier, slide) in &arrivals[&deal].1 {
                endings.insert((*earlier, route(&[&[*slide], &ending[..]].concat())));
            }
        }
    }
    endings.into_iter().map(|(_, route)| route).collect()
}

#[test]
fn known_deals_take_their_known_moves_and_routes() {
    for (text, moves, routes) in [
        (
            "......../..#..B../....#.../.#....*./A..#..../......#./..C.#.../#......#",
            7,
            None,
        ),
        (
            "A....#../#.#.#.../...#..#./...*..../......C./......../...#.#../......B.",
            26,
            None,
        ),
        (
            "......#./......../#......./......../.......#/#..*..#./.C....../.#B.#.#A",
            77,
            Some(4),
        ),
        (
            "...A#..#/...#..../#......#/.....C../.......#/...*..../#......./B#......",
            89,
            Some(1),
        ),
        (
            "#...#.#./......../......#C/..*..A../#......./......../.......#/..#...#B",
            116,
            Some(4),
        ),
    ] {
        let deal = deal(text);
        let solution = solve(&deal).unwrap();
        assert_eq!(solution.len(), moves);
        assert_solves(&deal, &solution);
        if let Some(routes) = routes {
            assert_eq!(shortest_routes(&deal).unwrap().len(), routes);
        }
    }
}

#[test]
fn a_walled_in_goal_has_no_solution() {
    let deal = deal("A......B/......../...#..../..#*#.../...#..../......../......../C.......");
    assert_eq!(solve(&deal), None);
    assert_eq!(shortest_routes(&deal), Some(Vec::new()));
}

#[test]
fn a_solved_deal_needs_no_moves() {
    let deal = deal("a......B/......../......../......../......../......../......../C.......");
    assert_eq!(solve(&deal), Some(Vec::new()));
    assert_eq!(shortest_routes(&deal), Some(vec![Vec::new()]));
}

#[test]
fn counting_stops_past_its_limit() {
    // The runner can go round either side of the empty board.
    let deal = deal(".......*/......../......../...BC.../......../......../......../A.......");
    let (plan, start) = FloorPlan::split(&deal);
    let mut distances = Distances::new(plan);
    assert_eq!(distances.fewest_moves(start), Some(2));
    assert_eq!(distances.routes(start, 2, 1), None);
    assert_eq!(distances.routes(start, 2, 2).unwrap().len(), 2);
}

/// Deals with any number of walls, where a roomba may start on the goal.
fn deals() -> impl Strategy<Value = Deal> {
    let squares = prop_oneof![3 => 10..=12usize, 1 => 3..=40usize]
        .prop_flat_map(|count| subsequence(Vec::from_iter(0..64u8), count).prop_shuffle());
    (squares, 0..64u8).prop_map(|(squares, goal)| {
        let walls = squares[3..].iter().fold(0, |walls, at| walls | 1u64 << at) & !(1 << goal);
        FloorPlan { walls, goal }.deal([squares[0], squares[1], squares[2]])
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_search_agrees_with_the_plain_rules(deal in deals()) {
        let expected = plain_routes(&deal);
        let solution = solve(&deal);
        prop_assert_eq!(solution.as_ref().map(Vec::len), expected.first().map(Vec::len));
        let routes = shortest_routes(&deal).unwrap();
        for slides in routes.iter().chain(&solution) {
            assert_solves(&deal, slides);
        }
        prop_assert_eq!(routes.len(), expected.len());
        prop_assert_eq!(BTreeSet::from_iter(routes.iter().map(|slides| route(slides))), expected);
    }
}
