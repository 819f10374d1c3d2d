//! Keys that say to go second.

use super::claim::FalseClaim;
use super::provers::ToTheEnd;
use crate::puzzles::key::{Key, Reply};
use crate::rules::{Game, Record, Turn, excerpt};

/// Proves that whoever moves first loses, and that each of the other player's moves in the main
/// line, and each answer to a first move, keeps the win.
pub fn check<G: Game>(
    game: &G,
    prover: &mut ToTheEnd<G>,
    position: &str,
    key: &Key,
) -> Result<(), FalseClaim> {
    let start = game.position(position)?;
    let Turn::Player(first, _) = game.turn(&start) else {
        return Err(FalseClaim::NoSolution);
    };
    let mut is_lost = |position: &G::Position| prover.winner(position, 0).map(|won| won != first);
    if !is_lost(&start)? {
        return Err(FalseClaim::FirstWins);
    }
    let mut record = Record::new(game, start.clone());
    for (number, text) in (1..).zip(&key.solution) {
        (record.play(text)).map_err(|cause| FalseClaim::IllegalMove { number, cause })?;
        if !is_lost(record.position())? {
            return Err(FalseClaim::NotWinning(excerpt(text)));
        }
    }
    for (index, Reply { defence, answer }) in key.replies.iter().enumerate() {
        let mut record = Record::new(game, start.clone());
        record.play(defence)?;
        record.play(answer)?;
        let (shown, answer) = (excerpt(defence), excerpt(answer));
        if !is_lost(record.position())? {
            return Err(FalseClaim::Reply {
                defence: shown,
                answer,
            });
        } else if key.replies[..index]
            .iter()
            .any(|earlier| earlier.defence == *defence)
        {
            return Err(FalseClaim::ReplyTwice(shown));
        }
    }
    Ok(())
}
