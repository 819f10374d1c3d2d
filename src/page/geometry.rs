//! Points, sizes, rectangles and the transforms between frames.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Neg, Sub};

use super::length::Length;

/// A place in a frame, or the step from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub const ZERO: Self = Self::new(Length::ZERO, Length::ZERO);

    pub const fn new(x: Length, y: Length) -> Self {
        Self { x, y }
    }

    pub const fn mm(x: f64, y: f64) -> Self {
        Self::new(Length::mm(x), Length::mm(y))
    }

    /// The step of length `radius` at an angle measured clockwise from the right.
    pub fn polar(radius: Length, degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        Self::new(radius * cos, radius * sin)
    }

    pub fn distance(self, other: Self) -> Length {
        let step = other - self;
        Length::mm(libm::hypot(step.x.to_mm(), step.y.to_mm()))
    }

    /// The direction of `other`, in degrees clockwise from the right.
    pub fn angle_to(self, other: Self) -> f64 {
        let step = other - self;
        libm::atan2(step.y.to_mm(), step.x.to_mm()).to_degrees()
    }

    /// The point that lies `fraction` of the way to `other`.
    pub fn lerp(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Size {
    pub width: Length,
    pub height: Length,
}

impl Size {
    pub const ZERO: Self = Self::square(Length::ZERO);

    pub const fn new(width: Length, height: Length) -> Self {
        Self { width, height }
    }

    pub const fn mm(width: f64, height: f64) -> Self {
        Self::new(Length::mm(width), Length::mm(height))
    }

    pub const fn square(side: Length) -> Self {
        Self::new(side, side)
    }

    /// The same size after a quarter turn.
    pub const fn turned(self) -> Self {
        Self::new(self.height, self.width)
    }

    pub fn fits(self, room: Self) -> bool {
        self.width.fits(room.width) && self.height.fits(room.height)
    }

    /// The largest factor by which this can be scaled and still fit `room`.
    pub fn scale_to_fit(self, room: Self) -> f64 {
        (room.width / self.width).min(room.height / self.height)
    }
}

impl Mul<f64> for Size {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.width * factor, self.height * factor)
    }
}

/// Where something sits along one axis: left or top, middle, right or bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Align {
    #[default]
    Start,
    Center,
    End,
}

impl Align {
    /// How much of the `spare` room goes before the thing aligned.
    pub fn offset(self, spare: Length) -> Length {
        match self {
            Self::Start => Length::ZERO,
            Self::Center => spare / 2.0,
            Self::End => spare,
        }
    }
}

/// An upright rectangle, from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Rect {
    pub origin: Point,
    pub size: Size,
}

impl Rect {
    pub const fn new(origin: Point, size: Size) -> Self {
        Self { origin, size }
    }

    /// The rectangle with these two opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        let origin = Point::new(a.x.min(b.x), a.y.min(b.y));
        Self::new(origin, Size::new((a.x - b.x).abs(), (a.y - b.y).abs()))
    }

    pub fn centered(center: Point, size: Size) -> Self {
        Self::new(center - Point::new(size.width, size.height) * 0.5, size)
    }

    /// The smallest rectangle that holds all the points, if there are any.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let dots = points.into_iter().map(|at| Self::new(at, Size::ZERO));
        dots.reduce(Self::union)
    }

    pub fn left(self) -> Length {
        self.origin.x
    }

    pub fn top(self) -> Length {
        self.origin.y
    }

    pub fn right(self) -> Length {
        self.origin.x + self.size.width
    }

    pub fn bottom(self) -> Length {
        self.origin.y + self.size.height
    }

    pub fn center(self) -> Point {
        self.align(Size::ZERO, Align::Center, Align::Center)
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        [
            self.origin,
            Point::new(self.right(), self.top()),
            Point::new(self.right(), self.bottom()),
            Point::new(self.left(), self.bottom()),
        ]
    }

    /// Moves every edge inwards; a negative length moves them outwards.
    pub fn inset(self, by: Length) -> Self {
        let size = Size::new(self.size.width - by * 2.0, self.size.height - by * 2.0);
        Self::new(self.origin + Point::new(by, by), size)
    }

    pub fn union(self, other: Self) -> Self {
        Self::between(
            Point::new(self.left().min(other.left()), self.top().min(other.top())),
            Point::new(
                self.right().max(other.right()),
                self.bottom().max(other.bottom()),
            ),
        )
    }

    /// The area that both rectangles cover, if they do more than touch.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let from = Point::new(self.left().max(other.left()), self.top().max(other.top()));
        let to = Point::new(
            self.right().min(other.right()),
            self.bottom().min(other.bottom()),
        );
        (!to.x.fits(from.x) && !to.y.fits(from.y)).then(|| Self::between(from, to))
    }

    /// Whether `inner` lies wholly inside, forgiving rounding errors.
    pub fn contains(self, inner: Self) -> bool {
        self.union(inner).size.fits(self.size)
    }

    /// Where the top left corner of something of this `size` goes, to be aligned inside.
    pub fn align(self, size: Size, across: Align, down: Align) -> Point {
        let x = across.offset(self.size.width - size.width);
        let y = down.offset(self.size.height - size.height);
        self.origin + Point::new(x, y)
    }

    /// Equal cells with `gap` between them, row by row.
    pub fn grid(self, columns: usize, rows: usize, gap: Length) -> impl Iterator<Item = Self> {
        let Size { width, height } = self.size;
        let size = Size::new(width.share(columns, gap), height.share(rows, gap));
        (0..columns * rows).map(move |cell| {
            let (column, row) = ((cell % columns) as f64, (cell / columns) as f64);
            let origin =
                self.origin + Point::new((size.width + gap) * column, (size.height + gap) * row);
            Self::new(origin, size)
        })
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::new(Point::ZERO, size)
    }
}

/// An affine map: the matrix `a b c d e f` of PDF and SVG, with `e` and `f` in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform(pub [f64; 6]);

impl Transform {
    pub const IDENTITY: Self = Self::scale(1.0);

    pub const fn translate(by: Point) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, by.x.to_mm(), by.y.to_mm()])
    }

    pub const fn scale(factor: f64) -> Self {
        Self([factor, 0.0, 0.0, factor, 0.0, 0.0])
    }

    /// Turns clockwise about the origin.
    pub fn rotate(degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        Self([cos, sin, -sin, cos, 0.0, 0.0])
    }

    /// This transform followed by `next`.
    pub fn then(self, next: Self) -> Self {
        let [a, b, c, d, e, f] = self.0;
        let [p, q, r, s, t, u] = next.0;
        let moved = (e * p + f * r + t, e * q + f * s + u);
        Self([
            a * p + b * r,
            a * q + b * s,
            c * p + d * r,
            c * q + d * s,
            moved.0,
            moved.1,
        ])
    }

    pub fn apply(self, point: Point) -> Point {
        let [a, b, c, d, e, f] = self.0;
        let (x, y) = (point.x.to_mm(), point.y.to_mm());
        Point::mm(a * x + c * y + e, b * x + d * y + f)
    }

    /// The upright rectangle that holds `rect` once it is transformed.
    pub fn bounds(self, rect: Rect) -> Rect {
        let [a, b, c, d] = rect.corners().map(|corner| self.apply(corner));
        Rect::between(a, c).union(Rect::between(b, d))
    }

    /// How much lengths grow.
    pub fn magnification(self) -> f64 {
        let [a, b, c, d, ..] = self.0;
        (a * d - b * c).abs().sqrt()
    }
}

impl Hash for Transform {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.map(Length::mm).hash(state);
    }
}
