//! Roombas by breadth-first search: the fewest moves, and how many routes take that few.

use rustc_hash::{FxHashMap, FxHashSet};

use super::claim::FalseClaim;
use crate::games::roombas::{Deal, Roombas, Slide};
use crate::puzzles::key::{Answers, Key};
use crate::rules::{Game, Square, find_move};

/// Counting gives up beyond this many part-routes at one depth.
const MOST_ROUTES: usize = 100_000;

/// Where the roombas stand. Nothing else in a deal changes.
type Places = [Square; 3];

/// The squares on which each roomba has stopped, in order.
type Route = [Vec<Square>; 3];

pub fn check(game: &Roombas, position: &str, key: &Key) -> Result<(), FalseClaim> {
    let (&Answers::Routes(claimed), []) = (&key.answers, &key.replies[..]) else {
        return Err(FalseClaim::OtherKind);
    };
    let start = game.position(position)?;
    if key.solution.is_empty() {
        return Err(FalseClaim::NoSolution);
    }
    let mut deal = start;
    for (number, text) in (1..).zip(&key.solution) {
        let slide = find_move(game.board(), &slides(game, &deal), text)
            .map_err(|cause| FalseClaim::IllegalMove { number, cause })?;
        deal = game.play(&deal, &slide);
    }
    if !deal.is_solved() {
        return Err(FalseClaim::Unsolved);
    }
    let (fewest, actual) =
        routes_within(game, &start, key.solution.len())?.ok_or(FalseClaim::Unsolved)?;
    if fewest < key.solution.len() {
        Err(FalseClaim::NotShortest {
            claimed: key.solution.len(),
            fewest,
        })
    } else if actual != claimed {
        Err(FalseClaim::Routes { claimed, actual })
    } else {
        Ok(())
    }
}

/// The fewest moves and the number of routes that take them; `None` if there is no solution.
#[cfg(test)]
pub fn shortest_routes(game: &Roombas, start: &Deal) -> Result<Option<(usize, u64)>, FalseClaim> {
    routes_within(game, start, usize::MAX)
}

/// The fewest moves and the number of routes that take them, if `most` moves are enough.
fn routes_within(
    game: &Roombas,
    start: &Deal,
    most: usize,
) -> Result<Option<(usize, u64)>, FalseClaim> {
    let Some(search) = Reachable::run(game, start, most) else {
        return Ok(None);
    };
    let mut routes = FxHashSet::from_iter([(*start, Route::default())]);
    let layers = search.shortest_paths();
    for layer in &layers {
        let mut longer = FxHashSet::default();
        for (deal, route) in &routes {
            for slide in slides(game, deal) {
                let next = game.play(deal, &slide);
                if layer.contains(&next.roombas) {
                    let mut route = route.clone();
                    route[slide.roomba as usize].push(slide.to);
                    longer.insert((next, route));
                }
            }
        }
        if longer.len() > MOST_ROUTES {
            return Err(FalseClaim::BeyondReach);
        }
        routes = longer;
    }
    Ok(Some((layers.len(), routes.len() as u64)))
}

fn slides(game: &Roombas, deal: &Deal) -> Vec<Slide> {
    game.turn(deal).into_moves()
}

/// Everything within the fewest moves of the start.
struct Reachable {
    /// By depth, every move that leads one move further from the start.
    steps: Vec<Vec<(Places, Places)>>,
    solved: FxHashSet<Places>,
}

impl Reachable {
    fn run(game: &Roombas, start: &Deal, most: usize) -> Option<Self> {
        let mut depths = FxHashMap::from_iter([(start.roombas, 0)]);
        let mut frontier = vec![*start];
        let mut steps = Vec::new();
        for depth in 1..=most {
            if frontier.is_empty() || frontier.iter().any(Deal::is_solved) {
                break;
            }
            if depth == most {
                // The last move is the runner's, so it must start in the goal's row or column.
                frontier.retain(|deal| {
                    deal.roombas[0].file == deal.goal.file || deal.roombas[0].rank == deal.goal.rank
                });
            }
            let mut onward = Vec::new();
            for deal in std::mem::take(&mut frontier) {
                for slide in slides(game, &deal) {
                    let next = game.play(&deal, &slide);
                    let first_reached = depths.entry(next.roombas).or_insert_with(|| {
                        frontier.push(next);
                        depth
                    });
                    if *first_reached == depth {
                        onward.push((deal.roombas, next.roombas));
                    }
                }
            }
            steps.push(onward);
        }
        let solved = frontier.iter().filter(|deal| deal.is_solved());
        let solved: FxHashSet<_> = solved.map(|deal| deal.roombas).collect();
        (!solved.is_empty()).then_some(Self { steps, solved })
    }

    /// For each move of a shortest solution, the places that it may lead to.
    fn shortest_paths(self) -> Vec<FxHashSet<Places>> {
        let mut layers = Vec::new();
        let mut useful = self.solved;
        for steps in self.steps.iter().rev() {
            let leading_there = steps.iter().filter(|(_, to)| useful.contains(to));
            let before = leading_there.map(|(from, _)| *from).collect();
            layers.push(std::mem::replace(&mut useful, before));
        }
        layers.reverse();
        layers
    }
}
