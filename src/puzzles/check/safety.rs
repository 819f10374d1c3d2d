//! One-move puzzles whose answer is the only move that gives nothing away.

use super::claim::FalseClaim;
use crate::games::{GameVisitor, with_game};
use crate::rules::{Game, Info, Mark, Move, Outcome, Seat, Settings, Turn};

/// How many moves may be listed in judging one puzzle.
const BUDGET: usize = 20_000_000;

/// Every move after which the next player can neither capture nor win.
pub fn safe_moves(
    info: &Info,
    settings: &Settings,
    position: &str,
) -> Result<Vec<String>, FalseClaim> {
    with_game(info, settings, SafeMoves { position })?
}

struct SafeMoves<'a> {
    position: &'a str,
}

impl GameVisitor for SafeMoves<'_> {
    type Output = Result<Vec<String>, FalseClaim>;

    fn run<G: Game>(self, game: G) -> Self::Output {
        let start = game.position(self.position)?;
        let Turn::Player(mover, choices) = game.turn(&start) else {
            return Err(FalseClaim::OtherKind);
        };
        let (mut safe, mut budget) = (Vec::new(), BUDGET);
        for choice in &choices {
            if is_safe(&game, &game.play(&start, choice), mover, &mut budget)? {
                safe.push(choice.write(game.board()));
            }
        }
        Ok(safe)
    }
}

fn is_safe<G: Game>(
    game: &G,
    position: &G::Position,
    mover: Seat,
    budget: &mut usize,
) -> Result<bool, FalseClaim> {
    let is_lost = |turn: &Turn<_>| matches!(turn, Turn::Over(Outcome::Win(seat)) if *seat != mover);
    let replies = match game.turn(position) {
        Turn::Player(next, replies) if next != mover => replies,
        over @ Turn::Over(_) => return Ok(!is_lost(&over)),
        _ => return Err(FalseClaim::OtherKind),
    };
    for reply in &replies {
        let turn = game.turn(&game.play(position, reply));
        let captures = (reply.marks().iter()).any(|mark| matches!(mark, Mark::Capture(_)));
        if captures || is_lost(&turn) {
            return Ok(false);
        }
        let listed = turn.into_moves().len();
        *budget = budget.checked_sub(listed).ok_or(FalseClaim::BeyondReach)?;
    }
    Ok(true)
}
