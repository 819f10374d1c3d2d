//! Forced wins in positions that a user types.

use crate::puzzles::generator::{Answers, Key, Reply};
use crate::rules::{Game, Move, RulesError, Settings, Turn};
use crate::solve::forced::{Budget, ForcedWin, Search, Spent};

/// The longest win that is looked for.
const DEEPEST: usize = 12;
/// Some seconds of searching.
const BUDGET: usize = 300_000_000;

/// What the search makes of a position.
pub enum Verdict {
    Over,
    /// The player to move cannot force a win in so many moves. Longer ones are unknown.
    NoWinWithin(usize),
    Win(Key),
}

pub type Solver = fn(&Settings, &str) -> Result<Verdict, RulesError>;

/// Looks for the quickest win of the player to move.
pub fn solver<G: Game>(settings: &Settings, position: &str) -> Result<Verdict, RulesError> {
    let game = G::new(settings)?;
    let position = game.position(position)?;
    let Turn::Player(mover, _) = game.turn(&position) else {
        return Ok(Verdict::Over);
    };
    let mut search = Search::new(&game, mover, Budget(BUDGET));
    for moves in 1..=DEEPEST {
        let win = search
            .wins(&position, moves)
            .and_then(|wins| wins.then(|| search.key(&position, moves)).transpose());
        match win {
            Ok(Some(win)) => return Ok(Verdict::Win(written_key(&game, &win))),
            Ok(None) => {}
            Err(Spent) => return Ok(Verdict::NoWinWithin(moves - 1)),
        }
    }
    Ok(Verdict::NoWinWithin(DEEPEST))
}

pub fn written_key<G: Game>(game: &G, win: &ForcedWin<G::Move>) -> Key {
    let write = |chosen: &G::Move| chosen.write(game.board());
    let reply = |(defence, answer): &(_, _)| Reply {
        defence: write(defence),
        answer: write(answer),
    };
    Key {
        solution: win.line.iter().map(write).collect(),
        answers: Answers::WinningMoves(win.first_moves.iter().map(write).collect()),
        replies: win.exchanges.iter().map(reply).collect(),
    }
}
