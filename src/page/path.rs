//! Outlines, and how they are filled and stroked.

use super::color::Color;
use super::geometry::{Point, Rect, Transform};
use super::length::Length;

/// One step of a path.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, then the end.
    Cubic(Point, Point, Point),
    Close,
}

/// An outline in one or more parts.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Path(Vec<Segment>);

impl Path {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn line(from: Point, to: Point) -> Self {
        Self::polyline([from, to])
    }

    pub fn polyline(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        let start = points.next().map(Segment::Move);
        Self(start.into_iter().chain(points.map(Segment::Line)).collect())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::polyline(points).close()
    }

    pub fn rect(rect: Rect) -> Self {
        Self::polygon(rect.corners())
    }

    pub fn rounded_rect(rect: Rect, radius: Length) -> Self {
        let radius = radius.min(rect.size.width.min(rect.size.height) / 2.0);
        let corners = rect.inset(radius).corners().into_iter();
        corners
            .zip([180.0, 270.0, 0.0, 90.0])
            .fold(Self::new(), |path, (center, from)| {
                path.arc(center, radius, from, 90.0)
            })
            .close()
    }

    pub fn circle(center: Point, radius: Length) -> Self {
        Self::new().arc(center, radius, 0.0, 360.0).close()
    }

    /// The ellipse that touches each side of `rect`.
    pub fn ellipse(rect: Rect) -> Self {
        let (width, height) = (rect.size.width.to_mm(), rect.size.height.to_mm());
        let stretch = Transform([width, 0.0, 0.0, height, 0.0, 0.0]);
        Self::circle(Point::ZERO, Length::mm(0.5))
            .transformed(stretch.then(Transform::translate(rect.center())))
    }

    pub fn move_to(self, to: Point) -> Self {
        self.with(Segment::Move(to))
    }

    /// A straight line from the current point; where there is none, the path starts at `to`.
    pub fn line_to(self, to: Point) -> Self {
        match self.0.last() {
            None | Some(Segment::Close) => self.move_to(to),
            Some(_) => self.with(Segment::Line(to)),
        }
    }

    pub fn cubic_to(self, first: Point, second: Point, to: Point) -> Self {
        self.with(Segment::Cubic(first, second, to))
    }

    pub fn quad_to(self, control: Point, to: Point) -> Self {
        let from = match self.0.last() {
            Some(Segment::Move(end) | Segment::Line(end) | Segment::Cubic(_, _, end)) => *end,
            _ => control,
        };
        self.cubic_to(
            from.lerp(control, 2.0 / 3.0),
            to.lerp(control, 2.0 / 3.0),
            to,
        )
    }

    /// A line to the start of a circular arc, then the arc. Degrees run clockwise from the right.
    pub fn arc(self, center: Point, radius: Length, from: f64, sweep: f64) -> Self {
        let pieces = (sweep.abs() / 90.0).ceil().max(1.0);
        let step = sweep / pieces;
        let handle = radius * (4.0 / 3.0 * libm::tan(step.to_radians() / 4.0));
        let on_circle = |angle| center + Point::polar(radius, angle);
        (0..pieces as usize).fold(self.line_to(on_circle(from)), |path, piece| {
            let start = from + step * piece as f64;
            let end = start + step;
            path.cubic_to(
                on_circle(start) + Point::polar(handle, start + 90.0),
                on_circle(end) - Point::polar(handle, end + 90.0),
                on_circle(end),
            )
        })
    }

    pub fn close(self) -> Self {
        if self.0.is_empty() {
            self
        } else {
            self.with(Segment::Close)
        }
    }

    /// Both outlines as one path.
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn transformed(mut self, transform: Transform) -> Self {
        let map = |point| transform.apply(point);
        for segment in &mut self.0 {
            *segment = match *segment {
                Segment::Move(to) => Segment::Move(map(to)),
                Segment::Line(to) => Segment::Line(map(to)),
                Segment::Cubic(a, b, to) => Segment::Cubic(map(a), map(b), map(to)),
                Segment::Close => Segment::Close,
            };
        }
        self
    }

    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// Each stretch that is drawn without lifting the pen.
    pub fn parts(&self) -> impl Iterator<Item = Self> {
        let parts = self.0.chunk_by(|_, next| !matches!(next, Segment::Move(_)));
        parts.map(|part| Self(part.to_vec()))
    }

    /// A rectangle that holds the path and its control points.
    pub fn bounds(&self) -> Option<Rect> {
        let points = self.0.iter().filter_map(|segment| match *segment {
            Segment::Move(to) | Segment::Line(to) => Some([to; 3]),
            Segment::Cubic(a, b, to) => Some([a, b, to]),
            Segment::Close => None,
        });
        Rect::around(points.flatten())
    }

    fn with(mut self, segment: Segment) -> Self {
        self.0.push(segment);
        self
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(parts: I) -> Self {
        parts.into_iter().fold(Self::new(), Self::and)
    }
}

/// How an open line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cap {
    Butt,
    Round,
}

/// How a line turns a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Join {
    Miter,
    Round,
}

/// What a cutting machine does along a line. On paper, all three are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layer {
    #[default]
    Print,
    Fold,
    Cut,
}

/// The pen that draws a line.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Stroke {
    pub color: Color,
    pub width: Length,
    /// The length of each dash, then of each gap.
    pub dash: Option<(Length, Length)>,
    pub cap: Cap,
    pub join: Join,
    pub layer: Layer,
}

impl Stroke {
    /// How many line widths a sharp corner may stick out before it is cut off. PDF's default.
    pub const MITER_LIMIT: f32 = 10.0;

    /// A solid line with flat ends and sharp corners.
    pub const fn new(color: Color, width: Length) -> Self {
        Self {
            color,
            width,
            dash: None,
            cap: Cap::Butt,
            join: Join::Miter,
            layer: Layer::Print,
        }
    }

    pub const fn dashed(self, dash: Length, gap: Length) -> Self {
        Self {
            dash: Some((dash, gap)),
            ..self
        }
    }

    /// With round ends and corners.
    pub const fn rounded(self) -> Self {
        Self {
            cap: Cap::Round,
            join: Join::Round,
            ..self
        }
    }

    pub const fn with_cap(self, cap: Cap) -> Self {
        Self { cap, ..self }
    }

    pub const fn on(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }
}

/// Which parts of a path are inside it. Only users' drawings need the even-odd rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FillRule {
    NonZero,
    EvenOdd,
}

/// A path with its paint. The stroke lies over the fill.
#[derive(Clone, Debug, Hash)]
pub struct Shape {
    pub path: Path,
    pub fill: Option<Color>,
    pub fill_rule: FillRule,
    pub stroke: Option<Stroke>,
}

impl Shape {
    pub fn layer(&self) -> Layer {
        self.stroke.map(|stroke| stroke.layer).unwrap_or_default()
    }
}
