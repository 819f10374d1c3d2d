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
        let mut cells = self.cells.iter();
        let (files, mut next) = (self.size.files, Square::new(0, 0));
        // Searches spend much of their time here, where a division would be most of the cost.
        std::iter::from_fn(move || {
            loop {
                let (square, cell) = (next, cells.next()?);
                next.file += 1;
                if next.file == files {
                    next = Square::new(0, next.rank.wrapping_add(1));
                }
                if let Some(piece) = cell {
                    return Some((square, *piece));
                }
            }
        })
    }

    /// The pieces without their squares.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.cells.iter().flatten().copied()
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
