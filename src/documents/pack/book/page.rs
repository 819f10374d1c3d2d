//! A book's pages before they are numbered.

use crate::page::{Frame, Point};
use crate::press::Text;

#[derive(Clone)]
pub struct Leaf {
    pub body: Frame,
    /// What the running foot calls this part of the book. The first pages have no foot.
    pub part: Option<Text>,
}

impl Leaf {
    /// The pages of one part.
    pub fn part(name: &Text, bodies: impl IntoIterator<Item = Frame>) -> Vec<Self> {
        bodies
            .into_iter()
            .map(|body| Self {
                body,
                part: Some(name.clone()),
            })
            .collect()
    }
}

/// A frame that the contents or a cross-reference can point to.
pub fn anchored(mut frame: Frame, anchor: &str) -> Frame {
    frame.anchor(Point::ZERO, anchor);
    frame
}

pub fn puzzle_anchor(number: usize) -> String {
    format!("puzzle-{number}")
}
