//! Shading in black and white.

use crate::page::{Length, Path, Point};

/// Rising diagonal lines across a convex outline, `gap` apart from left to right.
pub(super) fn hatch(corners: &[Point], gap: Length) -> Path {
    // Each line joins the points whose coordinates have one sum.
    let sum = |point: Point| point.x + point.y;
    let first = corners.iter().copied().map(sum).reduce(Length::min);
    let line = |index: u32| {
        let level = first? + gap * (f64::from(index) + 0.5);
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut ends = edges
            .filter(|&(&from, &to)| (sum(from) < level) != (sum(to) < level))
            .map(|(&from, &to)| from.lerp(to, (level - sum(from)) / (sum(to) - sum(from))));
        Some(Path::line(ends.next()?, ends.next()?))
    };
    (0..).map_while(line).collect()
}

/// A spacing that divides the pitch evenly and looks like a light tone at any size.
pub(super) fn hatch_gap(pitch: Length) -> Length {
    let wanted = Length::mm(1.2) + pitch * 0.045;
    pitch / (pitch / wanted).round().max(2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_stop_at_the_outline() {
        let triangle = [
            Point::mm(0.0, 0.0),
            Point::mm(4.0, 0.0),
            Point::mm(4.0, 4.0),
        ];
        let expected = [
            Path::line(Point::mm(2.0, 0.0), Point::mm(1.0, 1.0)),
            Path::line(Point::mm(4.0, 2.0), Point::mm(3.0, 3.0)),
        ];
        assert_eq!(
            hatch(&triangle, Length::mm(4.0)),
            expected.into_iter().collect()
        );
    }
}
