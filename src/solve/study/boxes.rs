//! Solves Boxes on points. What is still to be won depends only on which lines are drawn.

use super::{Budget, Value};
use crate::games::boxes::Boxes;
use crate::rules::{Game, Outcome, RulesError, Seat};

const MOST_LINES: usize = 18;

/// The value of each legal move, in the order of the rules.
pub fn values(game: &Boxes, position: &str, budget: &mut Budget) -> Result<Vec<Value>, RulesError> {
    let sheet = game.position(position)?;
    let lines = game.turn(&sheet).into_moves();
    if lines.len() > MOST_LINES {
        return Err(RulesError::Limit(format!(
            "more than {MOST_LINES} lines are still to be drawn; use a later position"
        )));
    }
    budget.spend(1 << lines.len().saturating_sub(3))?;
    // Each open box, as a bit for each side that it lacks.
    let lacking = |sides: Vec<_>| -> usize {
        let missing = (0..lines.len()).filter(|&line| sides.contains(&lines[line]));
        missing.map(|line| 1 << line).sum()
    };
    let open: Vec<_> = (game.boxes().map(lacking))
        .filter(|&sides| sides != 0)
        .collect();

    // By the set of lines drawn: how many more boxes the player to move gets.
    let mut gets = vec![0_u8; 1 << lines.len()];
    let left = |drawn: usize| open.iter().filter(|&&sides| sides & !drawn != 0).count() as u8;
    let left: Vec<_> = (0..gets.len()).map(left).collect();
    let by_drawing = |gets: &[u8], drawn: usize, line: usize| {
        let next = drawn | 1 << line;
        match left[drawn] - left[next] {
            0 => left[next] - gets[next],
            closed => closed + gets[next],
        }
    };
    for drawn in (0..gets.len()).rev() {
        let free = (0..lines.len()).filter(|line| drawn >> line & 1 == 0);
        let most = free.map(|line| by_drawing(&gets, drawn, line)).max();
        gets[drawn] = most.unwrap_or(0);
    }

    let value = |line| {
        let got = usize::from(by_drawing(&gets, 0, line));
        let scores = [Seat::FIRST, Seat::SECOND].map(|seat| {
            let share = if seat == sheet.mover {
                got
            } else {
                open.len() - got
            };
            sheet.score(seat) + share
        });
        Value {
            scores,
            ..Value::of_outcome(Outcome::by_score(scores[0], scores[1]))
        }
    };
    Ok((0..lines.len()).map(value).collect())
}
