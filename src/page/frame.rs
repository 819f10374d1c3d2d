//! The one thing that layout makes and exporters read.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::color::Color;
use super::font::GlyphRun;
use super::geometry::{Align, Point, Rect, Size, Transform};
use super::length::Length;
use super::meaning::Meaning;
use super::path::{FillRule, Path, Shape, Stroke};
use super::picture::Bitmap;

/// A size and the things placed in it, later ones on top. Clones share their contents.
///
/// Ink may stray outside the size, which only tells layout how much room to leave.
#[derive(Clone, Debug, Default, Hash)]
pub struct Frame {
    size: Size,
    baseline: Option<Length>,
    items: Arc<Vec<(Point, Item)>>,
    /// Whether anything inside, however deep, is still to be drawn.
    pending: bool,
}

/// Something placed in a frame.
#[derive(Clone, Debug, Hash)]
pub enum Item {
    Shape(Arc<Shape>),
    /// Placed by the start of its baseline.
    Text(Arc<GlyphRun>),
    /// Stretched to fill the size.
    Bitmap(Size, Bitmap),
    Frame(Frame),
    Group(Arc<Group>),
    Symbol(Arc<Symbol>),
    Deferred(Deferred),
    /// A place that links can name.
    Anchor(Arc<str>),
}

impl Item {
    fn is_pending(&self) -> bool {
        match self {
            Self::Deferred(_) => true,
            Self::Frame(frame) => frame.pending,
            Self::Group(group) => group.frame.pending,
            Self::Symbol(symbol) => symbol.frame.pending,
            _ => false,
        }
    }
}

/// A frame that has a meaning, or else is clipped, in its own coordinates, and then transformed.
#[derive(Debug)]
pub struct Group {
    pub frame: Frame,
    pub clip: Option<Path>,
    pub transform: Transform,
    pub meaning: Option<Meaning>,
    /// Whether it is more of the last thing with that meaning.
    pub continues: bool,
}

/// Of the drawing alone, which is all that a symbol keeps.
impl Hash for Group {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.frame, &self.clip, self.transform).hash(state);
    }
}

impl Group {
    fn of(frame: Frame) -> Self {
        Self {
            frame,
            clip: None,
            transform: Transform::IDENTITY,
            meaning: None,
            continues: false,
        }
    }

    /// The same group round other contents.
    pub(super) fn around(&self, frame: Frame) -> Item {
        Item::Group(Arc::new(Self {
            frame,
            clip: self.clip.clone(),
            transform: self.transform,
            meaning: self.meaning.clone(),
            continues: self.continues,
        }))
    }
}

/// A drawing that a file stores once, however often it is placed.
#[derive(Debug)]
pub struct Symbol {
    /// A hash of the drawing, so that equal symbols are shared wherever they were made.
    /// It differs from machine to machine, so it must never be written.
    pub id: u64,
    pub frame: Frame,
}

impl Hash for Symbol {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// Where a click leads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    Anchor(String),
    Url(String),
}

/// Why a deferred frame could not be drawn.
pub type DrawError = Box<dyn std::error::Error + Send + Sync>;

/// A frame that is drawn each time it is needed, and not kept.
#[derive(Clone)]
pub struct Deferred(Arc<dyn Fn() -> Result<Frame, DrawError> + Send + Sync>);

impl Deferred {
    pub fn draw(&self) -> Result<Frame, DrawError> {
        (self.0)()
    }
}

impl fmt::Debug for Deferred {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Deferred")
    }
}

impl Hash for Deferred {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).cast::<()>().hash(state);
    }
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    /// A frame that `draw` fills in only while it is exported, on any thread.
    ///
    /// A document of thousands of such pages holds only a few in memory at once.
    pub fn deferred(
        size: Size,
        draw: impl Fn() -> Result<Frame, DrawError> + Send + Sync + 'static,
    ) -> Self {
        Self::holding(size, Item::Deferred(Deferred(Arc::new(draw))))
    }

    /// The same frame with everything that was deferred drawn.
    pub fn drawn(&self) -> Result<Self, DrawError> {
        if !self.pending {
            return Ok(self.clone());
        }
        let mut drawn = Self {
            baseline: self.baseline,
            ..Self::new(self.size)
        };
        for (at, item) in self.items() {
            let item = match item {
                Item::Deferred(later) => Item::Frame(later.draw()?.drawn()?),
                Item::Frame(frame) => Item::Frame(frame.drawn()?),
                Item::Symbol(symbol) => Item::Frame(symbol.frame.drawn()?.into_symbol()),
                Item::Group(group) => group.around(group.frame.drawn()?),
                leaf => leaf.clone(),
            };
            drawn.push(*at, item);
        }
        Ok(drawn)
    }

    pub(super) fn holding(size: Size, item: Item) -> Self {
        Self {
            size,
            baseline: None,
            pending: item.is_pending(),
            items: Arc::new(vec![(Point::ZERO, item)]),
        }
    }

    /// The same frame as one group, which `settle` completes.
    pub(super) fn grouped(self, settle: impl FnOnce(Group) -> Group) -> Self {
        let (size, baseline) = (self.size, self.baseline);
        let group = Item::Group(Arc::new(settle(Group::of(self))));
        Self {
            baseline,
            ..Self::holding(size, group)
        }
    }

    /// The same frame with each of its own items replaced.
    pub(super) fn with_items(&self, replace: impl Fn(&Item) -> Item) -> Self {
        let mut changed = Self {
            baseline: self.baseline,
            ..Self::new(self.size)
        };
        for (at, item) in self.items() {
            changed.push(*at, replace(item));
        }
        changed
    }

    /// The same row or column, to be read from its last part to its first.
    pub fn read_backwards(mut self) -> Self {
        Arc::make_mut(&mut self.items).reverse();
        self
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn width(&self) -> Length {
        self.size.width
    }

    pub fn height(&self) -> Length {
        self.size.height
    }

    /// The frame's own area.
    pub fn rect(&self) -> Rect {
        self.size.into()
    }

    /// How far down the first line of text stands; the bottom edge if there is none.
    pub fn baseline(&self) -> Length {
        self.baseline.unwrap_or(self.size.height)
    }

    pub fn items(&self) -> &[(Point, Item)] {
        &self.items
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Changes the room that the frame takes, leaving its contents where they are.
    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub fn with_baseline(self, baseline: Length) -> Self {
        Self {
            baseline: Some(baseline),
            ..self
        }
    }

    pub(super) fn push(&mut self, at: Point, item: Item) {
        self.pending |= item.is_pending();
        Arc::make_mut(&mut self.items).push((at, item));
    }

    pub fn fill(&mut self, path: Path, color: Color) {
        self.draw(path, Some(color), None);
    }

    pub fn stroke(&mut self, path: Path, stroke: Stroke) {
        self.draw(path, None, Some(stroke));
    }

    /// Fills and then strokes a path. Either paint may be `None`.
    pub fn draw(
        &mut self,
        path: Path,
        fill: impl Into<Option<Color>>,
        stroke: impl Into<Option<Stroke>>,
    ) {
        let (fill, stroke) = (fill.into(), stroke.into());
        if !path.segments().is_empty() && (fill.is_some() || stroke.is_some()) {
            self.push(
                Point::ZERO,
                Item::Shape(Arc::new(Shape {
                    path,
                    fill,
                    fill_rule: FillRule::NonZero,
                    stroke,
                })),
            );
        }
    }

    /// Places a frame by its top left corner. The first text placed gives the baseline.
    pub fn place(&mut self, at: Point, frame: Frame) {
        self.baseline = self
            .baseline
            .or(frame.baseline.map(|baseline| at.y + baseline));
        match frame.items() {
            [] => {}
            [(offset, only)] => self.push(at + *offset, only.clone()),
            _ => self.push(at, Item::Frame(frame)),
        }
    }

    pub fn place_centered(&mut self, center: Point, frame: Frame) {
        self.place(Rect::centered(center, frame.size).origin, frame);
    }

    pub fn place_aligned(&mut self, area: Rect, across: Align, down: Align, frame: Frame) {
        self.place(area.align(frame.size, across, down), frame);
    }

    /// Places a frame so that its baseline starts, is centred or ends at `at`.
    pub fn place_on_baseline(&mut self, at: Point, align: Align, frame: Frame) {
        self.place(
            at - Point::new(align.offset(frame.width()), frame.baseline()),
            frame,
        );
    }

    /// Places a frame whose coordinates `transform` takes to this one's.
    pub fn place_transformed(&mut self, transform: Transform, frame: Frame) {
        self.push(
            Point::ZERO,
            Item::Group(Arc::new(Group {
                transform,
                ..Group::of(frame)
            })),
        );
    }

    /// Names a place for links to lead to.
    pub fn anchor(&mut self, at: Point, name: &str) {
        self.push(at, Item::Anchor(name.into()));
    }

    /// The same drawing, stored once in a file however often it is placed. Any text in it is read
    /// as one paragraph, whatever its meanings were.
    pub fn into_symbol(self) -> Self {
        let mut hasher = DefaultHasher::new();
        self.items.hash(&mut hasher);
        let (size, baseline) = (self.size, self.baseline);
        let symbol = Symbol {
            id: hasher.finish(),
            frame: self,
        };
        Self {
            baseline,
            ..Self::holding(size, Item::Symbol(Arc::new(symbol)))
        }
    }

    /// Only what lies inside `outline`.
    pub fn clipped(self, outline: Path) -> Self {
        self.grouped(|group| Group {
            clip: Some(outline),
            ..group
        })
    }

    /// Larger or smaller, text and line widths included.
    pub fn scaled(self, factor: f64) -> Self {
        let mut scaled = Self::new(self.size * factor);
        scaled.baseline = self.baseline.map(|baseline| baseline * factor);
        scaled.place_transformed(Transform::scale(factor), self);
        scaled
    }

    /// Turned clockwise, in a frame just large enough to hold it.
    pub fn rotated(self, degrees: f64) -> Self {
        let turn = Transform::rotate(degrees);
        let bounds = turn.bounds(self.rect());
        let mut turned = Self::new(bounds.size);
        turned.place_transformed(turn.then(Transform::translate(-bounds.origin)), self);
        turned
    }
}
