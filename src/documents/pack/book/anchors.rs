//! What the contents and cross-references point to.

use crate::page::{Frame, Point};

/// A frame that the contents or a cross-reference can point to.
pub fn anchored(mut frame: Frame, anchor: &str) -> Frame {
    frame.anchor(Point::ZERO, anchor);
    frame
}

pub fn puzzle_anchor(number: usize) -> String {
    format!("puzzle-{number}")
}
