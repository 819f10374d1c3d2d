//! Frames side by side, one above another, and with room around them.

use super::frame::Frame;
use super::geometry::{Align, Point, Size};
use super::length::Length;

impl Frame {
    /// Frames from left to right, aligned by their tops, middles or bottoms.
    pub fn row(frames: impl IntoIterator<Item = Frame>, gap: Length, align: Align) -> Self {
        let frames: Vec<_> = frames.into_iter().collect();
        let height = longest(&frames, Frame::height);
        side_by_side(frames, gap, |frame| align.offset(height - frame.height()))
    }

    /// Frames from left to right, standing on one baseline.
    pub fn row_on_baseline(frames: impl IntoIterator<Item = Frame>, gap: Length) -> Self {
        let frames: Vec<_> = frames.into_iter().collect();
        let baseline = longest(&frames, Frame::baseline);
        side_by_side(frames, gap, |frame| baseline - frame.baseline())
    }

    /// Frames from top to bottom, aligned left, centre or right.
    pub fn column(frames: impl IntoIterator<Item = Frame>, gap: Length, align: Align) -> Self {
        let frames: Vec<_> = frames.into_iter().collect();
        let width = longest(&frames, Frame::width);
        let mut column = Frame::default();
        let mut y = Length::ZERO;
        for frame in frames {
            let at = Point::new(align.offset(width - frame.width()), y);
            y += frame.height() + gap;
            column.place(at, frame);
        }
        column.with_size(Size::new(width, (y - gap).max(Length::ZERO)))
    }

    /// With `across` added to the left and right, and `down` above and below.
    pub fn padded(self, across: Length, down: Length) -> Self {
        let size = Size::new(self.width() + across * 2.0, self.height() + down * 2.0);
        self.aligned_in(size, Align::Center, Align::Center)
    }

    /// Moved right and down, if need be, until no ink lies left of the frame or above it. The tail
    /// of a large j, or an accent on a capital, can reach further than a margin allows for.
    pub fn without_overhang(self) -> Self {
        let ink = self.ink_bounds().unwrap_or_default().origin;
        let shift = -Point::new(ink.x.min(Length::ZERO), ink.y.min(Length::ZERO));
        let mut moved = Frame::new(Size::new(self.width(), self.height() + shift.y));
        moved.place(shift, self);
        moved
    }

    /// Inside a frame of another size.
    pub fn aligned_in(self, size: Size, across: Align, down: Align) -> Self {
        let mut outer = Frame::new(size);
        outer.place_aligned(size.into(), across, down, self);
        outer
    }
}

fn longest(frames: &[Frame], measure: fn(&Frame) -> Length) -> Length {
    frames.iter().map(measure).fold(Length::ZERO, Length::max)
}

fn side_by_side(frames: Vec<Frame>, gap: Length, top: impl Fn(&Frame) -> Length) -> Frame {
    let mut row = Frame::default();
    let (mut x, mut height) = (Length::ZERO, Length::ZERO);
    for frame in frames {
        let at = Point::new(x, top(&frame));
        x += frame.width() + gap;
        height = height.max(at.y + frame.height());
        row.place(at, frame);
    }
    row.with_size(Size::new((x - gap).max(Length::ZERO), height))
}
