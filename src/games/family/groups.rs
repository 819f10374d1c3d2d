//! Groups: squares that are connected through the links of the board.

use smallvec::{SmallVec, smallvec};

use crate::rules::{Square, Topology};

/// `start`, and every square that can be reached from it through squares that `belong`.
pub fn group(
    board: &Topology,
    start: Square,
    belongs: impl Fn(Square) -> bool,
) -> SmallVec<[Square; 16]> {
    let mut members: SmallVec<_> = smallvec![start];
    let mut explored = 0;
    while let Some(&member) = members.get(explored) {
        explored += 1;
        for neighbour in board.neighbours(member) {
            if belongs(neighbour) && !members.contains(&neighbour) {
                members.push(neighbour);
            }
        }
    }
    members
}
