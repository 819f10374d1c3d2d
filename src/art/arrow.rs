//! The arrow that stands for a move.

use crate::page::{Color, Frame, Length, Path, Point, Stroke};

/// How finely a curve is searched for the places where it starts and stops.
const CURVE_SAMPLES: u32 = 100;

/// An arrow, straight or bowed, on a white edge that keeps it clear of the board.
#[derive(Debug, Clone, Copy)]
pub struct Arrow {
    from: Point,
    /// The control point of a quadratic curve.
    bend: Point,
    to: Point,
    color: Color,
    width: Length,
    dashed: bool,
}

impl Arrow {
    pub fn new(from: Point, to: Point, color: Color, width: Length) -> Self {
        Self {
            from,
            bend: from.lerp(to, 0.5),
            to,
            color,
            width,
            dashed: false,
        }
    }

    pub fn dashed(self) -> Self {
        Self {
            dashed: true,
            ..self
        }
    }

    /// Curved so that its middle lies `by` to one side: the side where `towards` is.
    pub(super) fn bowed(self, by: Length, towards: Point) -> Self {
        let across = Point::polar(by * 2.0, self.from.angle_to(self.to) - 90.0);
        let (left, right) = (self.bend + across, self.bend - across);
        let nearer_right = right.distance(towards) + Length::mm(0.01) < left.distance(towards);
        Self {
            bend: if nearer_right { right } else { left },
            ..self
        }
    }

    /// Without the parts within `tail` of its start and `head` of its end.
    pub(super) fn trimmed(self, tail: Length, head: Length) -> Self {
        let steps = || (0..=CURVE_SAMPLES).map(|step| f64::from(step) / f64::from(CURVE_SAMPLES));
        let start = steps().find(|&t| self.at(t).distance(self.from) >= tail);
        let end = steps().rfind(|&t| self.at(t).distance(self.to) >= head);
        let (start, end) = (start.unwrap_or(0.0), end.unwrap_or(1.0));
        self.part(start.min(end - 0.01), end)
    }

    fn at(&self, t: f64) -> Point {
        self.from
            .lerp(self.bend, t)
            .lerp(self.bend.lerp(self.to, t), t)
    }

    fn part(self, start: f64, end: f64) -> Self {
        let bend = (self.from.lerp(self.bend, start)).lerp(self.bend.lerp(self.to, start), end);
        Self {
            from: self.at(start),
            bend,
            to: self.at(end),
            ..self
        }
    }

    fn head_length(&self) -> Length {
        self.width * 3.1
    }

    /// The middle of the shaft, and the heading there.
    pub(super) fn middle(&self) -> (Point, f64) {
        let shaft = self.trimmed(Length::ZERO, self.head_length());
        (shaft.at(0.5), self.from.angle_to(self.to))
    }

    pub fn draw(&self, frame: &mut Frame) {
        let length = self.head_length();
        let has_shaft = self.from.distance(self.to) > length;
        let shaft = self.trimmed(Length::ZERO, length * 0.85);
        let heading = if has_shaft { shaft.to } else { self.from }.angle_to(self.to);
        let base = self.to - Point::polar(length, heading);
        let wing = Point::polar(length * 0.52, heading + 90.0);
        let head = Path::polygon([self.to, base + wing, base - wing]);
        let line = Path::new()
            .move_to(shaft.from)
            .quad_to(shaft.bend, shaft.to);

        let clearance = (self.width * 0.7).max(Length::mm(0.5));
        let mut stroke = Stroke::new(self.color, self.width);
        if self.dashed {
            stroke = stroke.dashed(self.width * 1.5, self.width * 0.9);
        }
        frame.stroke(head.clone(), Stroke::new(Color::WHITE, clearance).rounded());
        if has_shaft {
            frame.stroke(
                line.clone(),
                Stroke::new(Color::WHITE, self.width + clearance),
            );
            frame.stroke(line, stroke);
        }
        frame.fill(head, self.color);
    }
}
