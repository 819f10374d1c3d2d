//! Shading that survives a photocopier.

use crate::page::{Length, Path, Point, Rect};

/// Rising diagonal lines across a rectangle, `gap` apart along its edges.
pub(super) fn hatch(area: Rect, gap: Length) -> Path {
    let (width, height) = (area.size.width, area.size.height);
    let count = ((width + height) / gap).round() as usize;
    let line = |index: usize| {
        let reach = gap * (index as f64 + 0.5);
        let on_left = Point::new((reach - height).max(Length::ZERO), reach.min(height));
        let on_top = Point::new(reach.min(width), (reach - width).max(Length::ZERO));
        Path::line(area.origin + on_left, area.origin + on_top)
    };
    (0..count).map(line).collect()
}

/// A spacing that divides the pitch evenly and looks like a light tone at any size.
pub(super) fn hatch_gap(pitch: Length) -> Length {
    let wanted = Length::mm(1.2) + pitch * 0.045;
    pitch / (pitch / wanted).round().max(2.0)
}

/// Staggered dots over a square, each just large enough to be copied.
pub(super) fn stipple(area: Rect) -> Path {
    let across = (area.size.width / Length::mm(1.0)).round().max(3.0) as usize;
    let spots = area.grid(across, across, Length::ZERO).enumerate();
    let staggered = spots.filter(|(index, _)| (index / across + index % across).is_multiple_of(2));
    staggered
        .map(|(_, spot)| Path::circle(spot.center(), Length::mm(0.17)))
        .collect()
}
