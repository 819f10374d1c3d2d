//! Forced wins in positions that a user types.

use crate::puzzles::key::{Answers, Key, Reply};
use crate::puzzles::typed::{Finding, SolveError, replays_to_a_win};
use crate::rules::{Game, Move, RulesError, Turn};
use crate::solve::forced::{Budget, ForcedWin, Search, Spent};

/// The longest win that is looked for.
const DEEPEST: usize = 12;
/// In moves listed: seconds in most games, and longer in those with stacks.
const BUDGET: usize = 300_000_000;

/// Looks for the quickest win of the player to move, and replays its main line.
pub fn solve<G: Game>(game: &G, position: &str) -> Result<Finding, SolveError> {
    let position = game.position(position)?;
    let Turn::Player(mover, _) = game.turn(&position) else {
        return Ok(Finding::Over);
    };
    let mut search = Search::new(game, mover, Budget(BUDGET));
    for moves in 1..=DEEPEST {
        let win = search
            .wins(&position, moves)
            .and_then(|wins| wins.then(|| search.key(&position, moves)).transpose());
        match win {
            Ok(Some(win)) => {
                replays_to_a_win(game, &position, mover, &win.line)?;
                return Ok(Finding::Key(written_key(game, &win)));
            }
            Ok(None) => {}
            Err(Spent) => return Ok(Finding::NoWinWithin(moves - 1)),
        }
    }
    Ok(Finding::NoWinWithin(DEEPEST))
}

/// The fewest moves in which the player to move wins, if `most` are enough.
pub fn moves_to_win<G: Game>(
    game: &G,
    position: &str,
    most: usize,
) -> Result<Option<usize>, SolveError> {
    let position = game.position(position)?;
    let Turn::Player(mover, _) = game.turn(&position) else {
        return Ok(None);
    };
    let fewest = Search::new(game, mover, Budget(BUDGET)).fewest(&position, most);
    let refusal = "that is beyond the search; take the move back and try another";
    fewest.map_err(|Spent| RulesError::Limit(refusal.into()).into())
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
