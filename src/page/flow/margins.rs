//! Margins that mirror each other across a spread.

use crate::page::{Length, Point, Rect, Size};

/// The blank paper around a page's text. The inner margin is at the fold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    pub top: Length,
    pub bottom: Length,
    pub inner: Length,
    pub outer: Length,
}

impl Margins {
    /// What is left of page `number`. Odd pages are on the right.
    pub fn area(self, paper: Size, number: usize) -> Rect {
        let left = if number.is_multiple_of(2) {
            self.outer
        } else {
            self.inner
        };
        let size = Size::new(
            paper.width - self.inner - self.outer,
            paper.height - self.top - self.bottom,
        );
        Rect::new(Point::new(left, self.top), size)
    }
}
