//! Games between two modest players, so that positions look like real ones.

use super::style::{Aim, Forcing, LONGEST_GAME};
use crate::puzzles::random::Random;
use crate::rules::{
    Chessman, Diagram, Disc, Mark, Move, Piece, Position, Seat, Side, Square, Turn,
};
use crate::solve::forced::{Budget, Search, Spent, gain};

/// What a plain piece is worth. One step towards an aim is worth 1.
pub const PIECE: i32 = 12;
/// A player this far ahead has as good as won, so the game is of no more use.
const RUNAWAY: i32 = 5 * PIECE;
/// How many quiet moves, and how many captures, a player thinks about.
const CONSIDERED: usize = 4;
/// How far a player may misjudge a move.
const CARELESSNESS: usize = 4;
const LOST: i32 = -1_000_000;

/// Adds positions to a game in which a puzzle of so many `moves` is sought.
pub fn play_on<G: Forcing>(
    game: &G,
    search: &mut Search<G>,
    played: &mut Vec<G::Position>,
    moves: usize,
    random: &mut Random,
) -> Result<(), Spent> {
    match G::STYLE.aim {
        Aim::Stay => Ok(()),
        Aim::March if moves == 1 => trade_on(game, played, random, &mut search.budget),
        Aim::Score | Aim::Wander => hurry_on(game, played, random, &mut search.budget),
        Aim::Advance | Aim::March | Aim::Gather | Aim::Hunt => {
            contend(game, search, played, random)
        }
    }
}

/// Players who look no further than the points that a move scores or gives away, if that far.
fn hurry_on<G: Forcing>(
    game: &G,
    played: &mut Vec<G::Position>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Spent> {
    while let Turn::Player(mover, mut moves) = budget.turn(game, &played[played.len() - 1])?
        && played.len() < G::STYLE.playout
    {
        let position = &played[played.len() - 1];
        random.shuffle(&mut moves);
        let gives = |chosen: &G::Move| {
            let next = game.play(position, chosen);
            let replies = game.turn(&next).into_moves();
            (replies.iter()).any(|reply| gain(game, &next, reply, mover.opponent()) > 0)
        };
        let thoughtful = || {
            let scoring = moves
                .iter()
                .find(|chosen| gain(game, position, chosen, mover) > 0);
            scoring.or_else(|| moves.iter().find(|chosen| !gives(chosen)))
        };
        let chosen = (G::STYLE.aim == Aim::Score).then(thoughtful).flatten();
        played.push(game.play(position, chosen.unwrap_or(&moves[0])));
    }
    Ok(())
}

/// Players who look one move ahead, until the game is over, too one-sided or too long.
fn contend<G: Forcing>(
    game: &G,
    search: &mut Search<G>,
    played: &mut Vec<G::Position>,
    random: &mut Random,
) -> Result<(), Spent> {
    let head_start = lead(game, &game.start(), Seat::FIRST);
    let longest = if search.frozen {
        LONGEST_GAME
    } else {
        G::STYLE.playout
    };
    while played.len() < longest {
        let position = &played[played.len() - 1];
        let Turn::Player(mover, mut moves) = search.budget.turn(game, position)? else {
            break;
        };
        if (lead(game, position, Seat::FIRST) - head_start).abs() > RUNAWAY {
            break;
        }
        random.shuffle(&mut moves);
        let (captures, quiet): (Vec<_>, Vec<_>) = moves.iter().partition(|m| m.captures());
        // A hastier opponent loses more often, and only games that the solver wins are of use.
        let is_hasty = mover != Seat::FIRST && !search.frozen;
        let considered = if is_hasty { 1 } else { CONSIDERED };
        let (likely, rest) = quiet.split_at(quiet.len().min(considered));
        let likely = captures.iter().take(CONSIDERED).chain(likely);
        let mut best: Option<(i32, G::Position)> = None;
        let mut weigh = |choice: &G::Move| {
            let next = game.play(position, choice);
            let worth = worth(game, search, &next, mover)? + random.below(CARELESSNESS) as i32;
            if best.as_ref().is_none_or(|(known, _)| worth > *known) {
                best = Some((worth, next));
            }
            Ok(best.as_ref().is_some_and(|(known, _)| *known > LOST / 2))
        };
        let mut safe = false;
        for choice in likely {
            safe = weigh(choice)?;
        }
        // A player who is about to lose keeps looking.
        for choice in rest {
            if safe {
                break;
            }
            safe = weigh(choice)?;
        }
        played.extend(best.map(|(_, next)| next));
    }
    Ok(())
}

/// Adds positions to a game in which both players capture or offer a capture whenever they can.
fn trade_on<G: Forcing>(
    game: &G,
    played: &mut Vec<G::Position>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(), Spent> {
    while let Turn::Player(mover, mut moves) = budget.turn(game, &played[played.len() - 1])? {
        random.shuffle(&mut moves);
        let mut options = Vec::new();
        for choice in &moves {
            let next = game.play(&played[played.len() - 1], choice);
            let offers = budget
                .turn(game, &next)?
                .into_moves()
                .iter()
                .any(Move::captures);
            // Otherwise the rearmost disc moves, so that none slips past the enemy.
            let behind =
                origin(choice).map(|from| from.rank.abs_diff(game.board().far_rank(mover)));
            options.push(((choice.captures(), offers, behind), next));
        }
        played.extend(
            options
                .into_iter()
                .max_by_key(|(keenness, _)| *keenness)
                .map(|(_, next)| next),
        );
    }
    Ok(())
}

fn origin(choice: &impl Move) -> Option<Square> {
    choice.marks().into_iter().find_map(|mark| match mark {
        Mark::Arrow(path) => path.first().copied(),
        _ => None,
    })
}

/// How good a position is for the player who has just moved, after the greediest reply.
fn worth<G: Forcing>(
    game: &G,
    search: &mut Search<G>,
    position: &G::Position,
    seat: Seat,
) -> Result<i32, Spent> {
    let replies = match search.budget.turn(game, position)? {
        Turn::Player(_, replies) => replies,
        over => {
            return Ok(if over == Turn::won_by(seat) {
                -LOST
            } else {
                LOST
            });
        }
    };
    let mut material = lead(game, position, seat);
    for reply in &replies {
        let next = game.play(position, reply);
        if !reply.captures() && search.rules_out(&next, seat.opponent(), 0) {
            continue;
        }
        match search.budget.turn(game, &next)? {
            Turn::Player(_, answers) if reply.captures() => {
                // An exchange is no loss, if one of the answers takes back.
                let taking_back = answers.iter().filter(|answer| answer.captures());
                let regained =
                    taking_back.map(|answer| lead(game, &game.play(&next, answer), seat));
                material = material.min(regained.fold(lead(game, &next, seat), i32::max));
            }
            over if over == Turn::won_by(seat.opponent()) => return Ok(LOST),
            _ => {}
        }
    }
    let diagram = position.diagram(game.equipment());
    Ok(material + progress(G::STYLE.aim, &diagram, game.equipment().side(seat), seat))
}

/// How much more material `seat` has than the opponent.
pub fn lead<G: Forcing>(game: &G, position: &G::Position, seat: Seat) -> i32 {
    let own = game.equipment().side(seat);
    let pieces = position.diagram(game.equipment()).pieces;
    let signed = |(side, value): (Side, i32)| if side == own { value } else { -value };
    pieces
        .iter()
        .filter_map(|(_, piece)| appraise(piece))
        .map(signed)
        .sum()
}

/// A piece's owner and worth.
pub fn appraise(piece: &Piece) -> Option<(Side, i32)> {
    let rank = |disc: &Disc| if disc.crowned { PIECE * 3 / 2 } else { PIECE };
    match *piece {
        Piece::Disc(disc) => Some((disc.side, rank(&disc))),
        Piece::Stack(ref discs) => {
            let side = discs.first()?.side;
            Some((
                side,
                discs
                    .iter()
                    .filter(|disc| disc.side == side)
                    .map(rank)
                    .sum(),
            ))
        }
        Piece::Chessman(side, Chessman::Pawn) => Some((side, PIECE / 2)),
        Piece::Chessman(side, Chessman::Knight | Chessman::Bishop) => Some((side, PIECE * 3 / 2)),
        Piece::Chessman(side, Chessman::Rook) => Some((side, PIECE * 5 / 2)),
        Piece::Chessman(side, Chessman::Queen) => Some((side, PIECE * 9 / 2)),
        Piece::Chessman(side, Chessman::King) | Piece::Town(side) => Some((side, 0)),
        Piece::Stone(side) => Some((side, PIECE)),
        Piece::Pile(side, count) => Some((side, PIECE * i32::from(count))),
        _ => None,
    }
}

/// How far a side has got with its aim, in steps.
fn progress(aim: Aim, diagram: &Diagram, side: Side, seat: Seat) -> i32 {
    let owned = diagram
        .pieces
        .iter()
        .filter_map(|(square, piece)| Some((*square, appraise(piece)?)));
    let (own, enemy): (Vec<_>, Vec<_>) = owned.partition(|(_, (owner, _))| *owner == side);
    // Kings and towns, which have no price, are what a hunter is after.
    let prize = enemy.iter().find(|(_, (_, value))| *value == 0);
    let size = diagram.board.size();
    let steps_to_go = |square: Square| match (aim, prize) {
        (Aim::Advance | Aim::March, _) => square.rank.abs_diff(diagram.board.far_rank(seat)),
        (Aim::Score | Aim::Wander | Aim::Stay, _) => 0,
        (Aim::Gather, _) => {
            let off_centre = |at: u8, length: u8| (2 * at + 1).abs_diff(length) / 2;
            off_centre(square.file, size.files) + off_centre(square.rank, size.ranks)
        }
        (Aim::Hunt, Some((target, _))) => square.distance(*target),
        (Aim::Hunt, None) => enemy
            .iter()
            .map(|(at, _)| square.distance(*at))
            .min()
            .unwrap_or(0),
    };
    let movers = own.iter().filter(|(_, (_, value))| *value > 0);
    -movers
        .map(|(square, _)| i32::from(steps_to_go(*square)))
        .sum::<i32>()
}
