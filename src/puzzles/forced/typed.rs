//! Forced wins in positions that a user types.

use super::style::Forcing;
use crate::puzzles::key::{Answers, Key, Reply};
use crate::puzzles::task::Task;
use crate::puzzles::typed::{Finding, SolveError, replays_to_a_win};
use crate::rules::{Game, Move, RulesError, Seat, Turn};
use crate::solve::forced::{Budget, ForcedWin, Search, Spent, TO_THE_END};

/// The longest win that is looked for.
const DEEPEST: usize = 12;
/// In moves listed: seconds in most games, and longer in those with stacks.
const BUDGET: usize = 300_000_000;
/// The same in the games of other tasks, whose moves are dearer.
const TASK_BUDGET: usize = 20_000_000;

/// Looks for the quickest win of the player to move, and replays its main line.
pub fn solve<G: Forcing>(game: &G, position: &str) -> Result<Finding, SolveError> {
    let position = game.position(position)?;
    let Some((mover, mut search)) = search_from(game, &position)? else {
        return Ok(Finding::Over);
    };
    let found = |win: ForcedWin<G::Move>| {
        replays_to_a_win(game, &position, mover, &win.line)?;
        Ok(Finding::Key(written_key(game, &win)))
    };
    if G::STYLE.task == Task::Ending {
        let wins = search.wins(&position, TO_THE_END);
        return match wins.and_then(|wins| wins.then(|| search.ending_key(&position)).transpose()) {
            Ok(Some(win)) => found(win),
            Ok(None) => Ok(Finding::NoSolution),
            Err(Spent) => Ok(Finding::NoWinWithin(0)),
        };
    }
    for moves in 1..=DEEPEST {
        let wins = search.wins(&position, moves);
        match wins.and_then(|wins| wins.then(|| search.key(&position, moves)).transpose()) {
            Ok(Some(win)) => return found(win),
            Ok(None) => {}
            Err(Spent) => return Ok(Finding::NoWinWithin(moves - 1)),
        }
    }
    Ok(Finding::NoWinWithin(DEEPEST))
}

/// The fewest moves in which the player to move wins, if `most` are enough. A won ending counts as 0.
pub fn moves_to_win<G: Forcing>(
    game: &G,
    position: &str,
    most: usize,
) -> Result<Option<usize>, SolveError> {
    let position = game.position(position)?;
    let Some((_, mut search)) = search_from(game, &position)? else {
        return Ok(None);
    };
    let fewest = match G::STYLE.task {
        Task::Ending => (search.wins(&position, TO_THE_END)).map(|wins| wins.then_some(0)),
        Task::Win | Task::Capture | Task::Home => search.fewest(&position, most),
    };
    let refusal = "that is beyond the search; take the move back and try another";
    fewest.map_err(|Spent| RulesError::Limit(refusal.into()).into())
}

/// The player to move and a search on their behalf, unless the game is over.
fn search_from<'a, G: Forcing>(
    game: &'a G,
    position: &G::Position,
) -> Result<Option<(Seat, Search<'a, G>)>, RulesError> {
    let Turn::Player(mover, _) = game.turn(position) else {
        return Ok(None);
    };
    let budget = match G::STYLE.task {
        Task::Win => BUDGET,
        Task::Capture | Task::Home | Task::Ending => TASK_BUDGET,
    };
    if game.equipment().sides.len() > 2 && has_a_third_player(game, position, mover) {
        return Err(RulesError::position(
            "a win can be forced only between two players: give a position in which the third is out",
        ));
    }
    Ok(Some((mover, Search::new(game, mover, Budget(budget)))))
}

/// Whether some move and reply leave the turn with yet another player.
fn has_a_third_player<G: Game>(game: &G, position: &G::Position, mover: Seat) -> bool {
    let after = |position: &G::Position| -> Vec<_> {
        let moves = game.turn(position).into_moves();
        moves
            .iter()
            .map(|chosen| game.play(position, chosen))
            .collect()
    };
    let mut later = after(position).into_iter().flat_map(|next| after(&next));
    later.any(|later| matches!(game.turn(&later), Turn::Player(seat, _) if seat != mover))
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
