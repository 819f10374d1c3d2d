//! From frames, where y runs down in millimetres, to PDF, where it runs up in points.

use lopdf::Object;

use crate::page::{Length, Point, Rect, Transform};

/// Points to the nearest hundredth, which keeps the numbers in a file short.
pub fn pt(length: Length) -> f32 {
    ((length.to_pt() * 100.0).round() / 100.0 + 0.0) as f32
}

/// A point in a space whose origin is `height` below the frame's.
pub fn xy(point: Point, height: Length) -> [f32; 2] {
    [pt(point.x), pt(height - point.y)]
}

/// Left, bottom, right and top.
pub fn edges(rect: Rect, height: Length) -> [f32; 4] {
    let [_, top_right, _, bottom_left] = rect.corners();
    let ([left, bottom], [right, top]) = (xy(bottom_left, height), xy(top_right, height));
    [left, bottom, right, top]
}

pub fn rectangle(edges: [f32; 4]) -> Object {
    Object::Array(edges.map(Object::Real).into())
}

pub fn matrix(transform: Transform) -> [f32; 6] {
    let [a, b, c, d, ..] = transform
        .0
        .map(|value| ((value * 1e6).round() / 1e6) as f32);
    let [e, f] = xy(transform.apply(Point::ZERO), Length::ZERO);
    [a, -b, -c, d, e, f].map(|value| value + 0.0)
}
