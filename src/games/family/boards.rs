//! Boards that several games are played on.

use crate::rules::{BoardSize, Surface, Topology};

/// Points joined along every rank and file, with diagonals through every other point.
pub fn alquerque_board(size: BoardSize) -> Topology {
    Topology::shaped(
        size,
        Surface::Points,
        |_| true,
        |point, way| point.is_dark() || !way.is_diagonal(),
    )
}
