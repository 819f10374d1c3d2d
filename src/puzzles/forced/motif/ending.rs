//! The motifs of an ending that is won on points.

use super::Motif;
use super::line::Line;
use crate::rules::{AnyRecord, LegalMove, Mark, RulesError, Topology};

pub fn motif(line: &Line) -> Result<Motif, RulesError> {
    let (start, after) = (line.at(0)?, line.at(1)?);
    Ok(if line.game.contents().board.surface().is_for_pencil() {
        boxes(&*start, &*after)
    } else {
        discs(line, &*start)
    })
}

/// How many boxes the move between two positions closes.
pub(super) fn closed(before: &dyn AnyRecord, after: &dyn AnyRecord) -> usize {
    let total = |record: &dyn AnyRecord| record.scores().unwrap_or_default().iter().sum::<f32>();
    (total(after) - total(before)) as usize
}

/// How many boxes the player to move can close, one after another.
pub(super) fn on_offer(record: &dyn AnyRecord) -> usize {
    let mut branches = record.branches();
    let closing = branches.find(|(_, after)| closed(record, &**after) > 0);
    closing.map_or(0, |(_, after)| closed(record, &*after) + on_offer(&*after))
}

fn boxes(start: &dyn AnyRecord, after: &dyn AnyRecord) -> Motif {
    let has_safe_line = || start.branches().any(|(_, next)| on_offer(&*next) == 0);
    match (closed(start, after), on_offer(after)) {
        (count @ 1.., _) => Motif::TakeBox { count },
        (_, 0) => Motif::SafeLine {},
        (_, count) if on_offer(start) > 0 => Motif::GiveAway { count },
        (_, count) if has_safe_line() => Motif::Gift { count },
        (_, count) => Motif::OpenChain { count },
    }
}

pub(super) fn flips(played: &LegalMove) -> usize {
    let marks = played.marks.iter();
    marks.filter(|mark| matches!(mark, Mark::Flip(_))).count()
}

pub(super) fn takes_corner(played: &LegalMove, board: &Topology) -> bool {
    let (size, is_end) = (board.size(), |at: u8, of: u8| at == 0 || at + 1 == of);
    let is_on_discs = !board.surface().is_for_pencil();
    (played.end().filter(|_| is_on_discs))
        .is_some_and(|on| is_end(on.file, size.files) && is_end(on.rank, size.ranks))
}

fn discs(line: &Line, start: &dyn AnyRecord) -> Motif {
    let board = &line.game.contents().board;
    let reply = line.plies.get(1);
    let count = flips(line.first());
    let most = start.legal_moves().iter().map(flips).max().unwrap_or(0);
    let mut turns = line.plies.array_windows();
    if takes_corner(line.first(), board) {
        Motif::Corner {}
    } else if let Some(reply) = reply.filter(|reply| takes_corner(&reply.legal, board)) {
        let square = reply.name.clone();
        Motif::GiveCorner { square }
    } else if let Some([by, _]) = turns.find(|[by, next]| by.is_own && next.legal.end().is_none()) {
        let by = by.name.clone();
        Motif::Pass { by }
    } else if count < most {
        Motif::Fewer { count, most }
    } else {
        Motif::Most { count }
    }
}
