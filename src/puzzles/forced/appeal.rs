//! Whether a forced win makes a good puzzle.

use super::playout::{PIECE, appraise, lead};
use super::style::Forcing;
use crate::puzzles::task::Task;
use crate::rules::{Mark, Move, Piece, Position, Seat, Square};
use crate::solve::forced::{Budget, ForcedWin, Search, Spent, gain};

/// A puzzle with this much appeal ends the search for a better one.
pub const DELIGHTFUL: i32 = 7;
/// One with less than this is used only for want of a better.
pub const PLEASANT: i32 = 2;
/// The solver may be no further ahead than this.
pub const GREATEST_LEAD: i32 = 4 * PIECE;
/// Enough to look two moves ahead from every position after a wrong move.
const GLANCE: usize = 3_000_000;

/// How good a puzzle the first player's win in `moves` makes; `None` if it is too obvious.
pub fn appeal<G: Forcing>(
    game: &G,
    search: &mut Search<G>,
    position: &G::Position,
    win: &ForcedWin<G::Move>,
    moves: usize,
) -> Result<Option<i32>, Spent> {
    let key = &win.line[0];
    let mut wrong = search.choices(position)?;
    wrong.retain(|choice| !win.first_moves.contains(choice));
    let only_capture = key.captures() && !wrong.iter().any(Move::captures);
    if wrong.len() < moves.min(2) || (only_capture && moves > 1) {
        return Ok(None);
    }

    match G::STYLE.task {
        Task::Home => return Ok(hops(&win.line)),
        Task::Ending => return Ok(restraint(game, position, key, &wrong)),
        Task::Win | Task::Capture => {}
    }

    let (mut tempting, mut fatal) = (0, 0);
    let glance = if search.frozen { 2 } else { 1 };
    let mut opponent = Search::new(game, Seat::SECOND, Budget(GLANCE));
    opponent.frozen = search.frozen;
    for choice in &wrong {
        if tempting >= 3 && !search.frozen {
            break;
        }
        let next = game.play(position, choice);
        tempting += i32::from(choice.captures() || threatens(game, search, &next, moves)?);
        fatal += i32::from(opponent.wins(&next, glance) == Ok(true));
    }
    if tempting == 0 {
        return Ok(None);
    }

    let defences = search.choices(&game.play(position, key))?;
    let offered = |defence: &G::Move| {
        let lands = |mark: &Mark| matches!(*mark, Mark::Landing(at) if defence.marks().contains(&Mark::Capture(at)));
        key.marks().iter().any(lands)
    };
    let sacrifice = defences.iter().any(offered) || win.line.get(1).is_some_and(Move::captures);
    let points = [
        tempting.min(3),
        2 * i32::from(!key.captures()),
        3 * i32::from(sacrifice),
        2 * i32::from(fatal > 0),
        -3 * i32::from(only_capture),
        -2 * i32::from(position.diagram(game.equipment()).pieces.iter().any(towers)),
        -((lead(game, position, Seat::FIRST) - lead(game, &game.start(), Seat::FIRST)) / PIECE)
            .max(0),
    ];
    let depth = if search.frozen {
        Some(0)
    } else {
        depth(game, position, win)
    };
    Ok(depth.map(|depth| depth + points.iter().sum::<i32>()))
}

/// More for a defence that has some fight in it; `None` if the game merely runs down.
fn depth<G: Forcing>(game: &G, position: &G::Position, win: &ForcedWin<G::Move>) -> Option<i32> {
    let leaves = |chosen: &G::Move| {
        chosen
            .marks()
            .iter()
            .any(|mark| matches!(mark, Mark::Exit(..)))
    };
    if leaves(&win.line[0]) || win.line.last().is_some_and(leaves) {
        return None;
    }
    let defenders = |position: &G::Position| {
        let pieces = position.diagram(game.equipment()).pieces;
        let owners = pieces.iter().filter_map(|(_, piece)| appraise(piece));
        owners
            .filter(|(side, _)| *side == game.equipment().side(Seat::SECOND))
            .count()
    };
    let is_last_one = defenders(position) == 1 && defenders(&game.start()) != 1;
    let has_variations = win.exchanges.windows(2).any(|pair| pair[0].1 != pair[1].1);
    Some(2 * i32::from(has_variations) - 4 * i32::from(is_last_one))
}

/// A way home is a puzzle if it has a chain of hops, and the better for every hop.
fn hops(line: &[impl Move]) -> Option<i32> {
    let marks = line.iter().flat_map(Move::marks);
    let hops = |mark| {
        if let Mark::Leap(path) = mark {
            path.len() - 1
        } else {
            0
        }
    };
    let chains: Vec<_> = marks.map(hops).collect();
    let in_all = chains.iter().sum::<usize>() as i32;
    (chains.iter().max() > Some(&1)).then_some(in_all + 3 - 2 * line.len() as i32)
}

/// An ending is best where greed loses it, and below nought where the one greedy move wins it.
fn restraint<G: Forcing>(
    game: &G,
    position: &G::Position,
    key: &G::Move,
    wrong: &[G::Move],
) -> Option<i32> {
    let gain = |chosen| gain(game, position, chosen, Seat::FIRST);
    let given_up = wrong.iter().map(gain).max()? - gain(key);
    Some(DELIGHTFUL * given_up.signum())
}

/// A tall stack is hard to read on paper.
fn towers((_, piece): &(Square, Piece)) -> bool {
    matches!(piece, Piece::Stack(discs) if discs.len() > 7)
}

/// Whether a wrong move looks as if it works: some reply to it loses as fast as in the solution.
fn threatens<G: Forcing>(
    game: &G,
    search: &mut Search<G>,
    next: &G::Position,
    moves: usize,
) -> Result<bool, Spent> {
    let follow_up = (moves - 1).clamp(1, 2);
    for reply in search.choices(next)?.iter().take(4) {
        if search.wins(&game.play(next, reply), follow_up)? {
            return Ok(true);
        }
    }
    Ok(false)
}
