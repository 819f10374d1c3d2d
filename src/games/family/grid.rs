//! Something for each square of a board.

use std::ops::{Index, IndexMut};

use crate::rules::{BoardSize, Square};

/// What stands on each square, if anything.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: BoardSize,
    cells: Box<[Option<T>]>,
}

impl<T: Copy> Grid<T> {
    pub fn new(size: BoardSize, pieces: impl IntoIterator<Item = (Square, T)>) -> Self {
        let cells = vec![None; size.area()].into();
        let mut grid = Self { size, cells };
        for (square, piece) in pieces {
            grid[square] = Some(piece);
        }
        grid
    }

    /// The occupied squares, rank by rank from a1.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, T)> {
        let files = usize::from(self.size.files);
        self.cells
            .iter()
            .enumerate()
            .filter_map(move |(index, cell)| {
                cell.map(|piece| {
                    (
                        Square::new((index % files) as u8, (index / files) as u8),
                        piece,
                    )
                })
            })
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = Option<T>;

    fn index(&self, square: Square) -> &Option<T> {
        &self.cells[self.size.index(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut Option<T> {
        &mut self.cells[self.size.index(square)]
    }
}
