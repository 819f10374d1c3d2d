//! Telling when two positions are one puzzle.

use crate::rules::{Diagram, Disc, Mark, Piece, Side, Square};

/// Text that stays the same when the board is turned or mirrored, or the sides change colours.
pub fn fingerprint(diagram: &Diagram, mover: Side) -> String {
    let size = diagram.board.size();
    let pieces: Vec<_> = diagram
        .pieces
        .iter()
        .map(|(at, piece)| (*at, code(piece, mover)))
        .collect();
    let image = |symmetry: u8| {
        let flip = |bit: u8, at: u8, length: u8| {
            if symmetry & bit == 0 {
                at
            } else {
                length - 1 - at
            }
        };
        let moved = |square: Square| {
            let (file, rank) = (
                flip(1, square.file, size.files),
                flip(2, square.rank, size.ranks),
            );
            if symmetry & 4 == 0 {
                Square::new(file, rank)
            } else {
                Square::new(rank, file)
            }
        };
        let mut placed: Vec<_> = pieces
            .iter()
            .map(|(at, code)| format!("{}{code}", moved(*at)))
            .collect();
        let drawn = |corners: &[Square], owner: &str| {
            let mut corners: Vec<_> = corners.iter().map(|&at| moved(at).to_string()).collect();
            corners.sort();
            corners.concat() + owner
        };
        placed.extend(diagram.marks.iter().filter_map(|mark| match mark {
            Mark::Edge(from, to) => Some(drawn(&[*from, *to], "")),
            Mark::Claim(corners, side) => {
                Some(drawn(corners, if *side == mover { "m" } else { "o" }))
            }
            _ => None,
        }));
        placed.sort();
        placed.join(" ")
    };
    (0..8).map(image).min().unwrap_or_default()
}

/// A piece, with its side given as the mover's or the opponent's.
fn code(piece: &Piece, mover: Side) -> String {
    let owner = |side: Side| if side == mover { 'm' } else { 'o' };
    let disc = |disc: &Disc| format!("{}{}", owner(disc.side), u8::from(disc.crowned));
    match piece {
        Piece::Disc(one) => disc(one),
        Piece::Stack(discs) => discs.iter().map(disc).collect(),
        Piece::Chessman(side, man) => format!("{}{man:?}", owner(*side)),
        Piece::Town(side) => format!("{}t", owner(*side)),
        Piece::Stone(side) | Piece::Reversible(side) => owner(*side).to_string(),
        Piece::Pile(side, count) => format!("{}{count}", owner(*side)),
        other => format!("{other:?}"),
    }
}
