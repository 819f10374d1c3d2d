//! The motifs of a race home.

use super::Motif;
use super::line::Line;
use crate::rules::{LegalMove, Square};

/// The squares that a move hops over.
fn hopped(played: &LegalMove) -> impl Iterator<Item = Square> {
    let hops = played.path().array_windows();
    let hops = hops.filter(|[from, to]| from.distance(*to) == 2);
    hops.map(|[from, to]| Square::new(from.file.midpoint(to.file), from.rank.midpoint(to.rank)))
}

pub fn motif(line: &Line) -> Motif {
    let (first, later) = (line.first(), &line.plies[1..]);
    let name = |square| line.diagrams[0].board.name(square);
    let (Some(from), Some(to)) = (first.start(), first.end()) else {
        return Motif::Direct {};
    };
    let while_it_stays = || later.iter().take_while(|ply| ply.legal.start() != Some(to));
    let moves_away = |over: &Square| later.iter().any(|ply| ply.legal.start() == Some(*over));
    if let Some(ply) = while_it_stays().find(|ply| hopped(&ply.legal).any(|over| over == to)) {
        Motif::SteppingStone {
            square: name(to),
            by: name(ply.legal.path()[0]),
        }
    } else if let Some(ply) = while_it_stays().find(|ply| ply.legal.path().contains(&from)) {
        Motif::MakeRoom {
            square: name(from),
            by: name(ply.legal.path()[0]),
        }
    } else if let Some(over) = hopped(first).find(moves_away) {
        Motif::HopFirst { square: name(over) }
    } else if let count @ 2.. = hopped(first).count() {
        Motif::Hops { count }
    } else {
        Motif::Direct {}
    }
}
