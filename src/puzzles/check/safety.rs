//! One-move puzzles whose answer is the only move that gives nothing away.

use super::claim::FalseClaim;
use crate::rules::{AnyRecord, Outcome, Status};

/// How many replies may be looked at in judging one puzzle.
const MOST_REPLIES: usize = 100_000;

/// Every move after which the next player can neither capture nor win.
pub fn safe_moves(start: &dyn AnyRecord) -> Result<Vec<String>, FalseClaim> {
    let mover = start.status();
    let is_lost = |record: &dyn AnyRecord| matches!(record.status(), Status::Over(Outcome::Win(seat)) if Status::ToMove(seat) != mover);
    let (mut safe, mut replies) = (Vec::new(), 0);
    for (choice, after) in start.branches() {
        if [mover, Status::ToRoll].contains(&after.status()) {
            return Err(FalseClaim::OtherKind);
        }
        let mut branches = after.branches().inspect(|_| replies += 1);
        let punished =
            branches.any(|(reply, end)| reply.victims().next().is_some() || is_lost(&*end));
        drop(branches);
        if replies > MOST_REPLIES {
            return Err(FalseClaim::BeyondReach);
        } else if !punished && !is_lost(&*after) {
            safe.push(choice.text);
        }
    }
    Ok(safe)
}
