//! Solves a game whose positions can all be listed, by working back from its ends.

use std::collections::HashMap;

use super::{Budget, Twist, Value, needs_two_players};
use crate::rules::{AnyGame, AnyRecord, RulesError, Seat, Status};

/// The value of every position that can follow from `start`, by notation. Play that nobody can
/// bring to an end is a draw.
pub fn solve(
    game: &dyn AnyGame,
    twist: Twist,
    start: &dyn AnyRecord,
    budget: &mut Budget,
) -> Result<impl Iterator<Item = (String, Value)> + use<>, RulesError> {
    let mut positions = vec![start.notation()];
    let mut numbers = HashMap::from([(start.notation(), 0)]);
    let mut values = Vec::new();
    // The positions still undecided, each with its mover and the positions that follow it.
    let mut open: Vec<(usize, Seat, Vec<usize>)> = Vec::new();
    while let Some(position) = positions.get(values.len()) {
        let record = game.begin(Some(position))?;
        let mover = match record.status() {
            Status::ToMove(seat) => seat,
            Status::ToRoll => return Err(needs_two_players()),
            Status::Over(outcome) => {
                values.push(Value::of_outcome(outcome));
                continue;
            }
        };
        let (mut following, mut value) = (Vec::new(), Value::default());
        twist.each_move(&*record, budget, |_, next, wins, _| {
            if wins {
                value = Value::won_by(mover);
            } else {
                following.push(*numbers.entry(next.notation()).or_insert_with_key(|new| {
                    positions.push(new.clone());
                    positions.len() - 1
                }));
            }
            Ok(true)
        })?;
        if value.winner.is_none() {
            open.push((values.len(), mover, following));
        }
        values.push(value);
    }

    for length in 1.. {
        let (before, undecided) = (values.clone(), open.len());
        open.retain(|&(number, mover, ref following)| {
            let mut winners = following.iter().map(|&next| before[next].winner);
            let winner = if winners.clone().any(|winner| winner == Some(mover)) {
                mover
            } else if winners.all(|winner| winner.is_some()) {
                mover.opponent()
            } else {
                return true;
            };
            values[number] = Value {
                length,
                ..Value::won_by(winner)
            };
            false
        });
        if open.len() == undecided {
            break;
        }
    }
    Ok(positions.into_iter().zip(values))
}
