//! Fonts, and text that has been shaped into their glyphs.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use parley::FontData;
use skrifa::instance::{LocationRef, Size as FontSize};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::color::Color;
use super::geometry::{Point, Transform};
use super::length::Length;
use super::path::Path;

/// One face of a font file. Clones share the file.
#[derive(Clone)]
pub struct Font(Arc<Loaded>);

struct Loaded {
    data: FontData,
    fingerprint: u64,
}

impl Font {
    /// The face in `data`, unless it cannot be read.
    pub(super) fn new(data: FontData) -> Option<Self> {
        let face = FontRef::from_index(data.data.data(), data.index).ok()?;
        let mut hasher = DefaultHasher::new();
        for table in face.table_directory.table_records() {
            (table.checksum(), table.length()).hash(&mut hasher);
        }
        let fingerprint = hasher.finish();
        Some(Self(Arc::new(Loaded { data, fingerprint })))
    }

    /// The font file, and the number of this face within it.
    pub fn file(&self) -> (&[u8], u32) {
        (self.0.data.data.data(), self.0.data.index)
    }

    pub fn face(&self) -> FontRef<'_> {
        let (bytes, index) = self.file();
        FontRef::from_index(bytes, index).expect("the face was read when the font was made")
    }

    /// A glyph's outline at a font size of one millimetre, with its origin on the baseline.
    pub fn outline(&self, glyph: u16) -> Path {
        let face = self.face();
        let mut pen = Pen::default();
        if let Some(outline) = face.outline_glyphs().get(GlyphId::from(glyph)) {
            // A glyph that cannot be drawn has no ink; fonts are vetted when they are loaded.
            let _ = outline.draw(FontSize::unscaled(), &mut pen);
        }
        let metrics = face.metrics(FontSize::unscaled(), LocationRef::default());
        let scale = 1.0 / f64::from(metrics.units_per_em);
        pen.0
            .transformed(Transform([scale, 0.0, 0.0, -scale, 0.0, 0.0]))
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.0.fingerprint == other.0.fingerprint
    }
}

impl Eq for Font {}

impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.fingerprint.hash(state);
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Font({:016x})", self.0.fingerprint)
    }
}

#[derive(Default)]
struct Pen(Path);

impl Pen {
    fn extend(&mut self, step: impl FnOnce(Path) -> Path) {
        self.0 = step(std::mem::take(&mut self.0));
    }
}

fn point(x: f32, y: f32) -> Point {
    Point::mm(x.into(), y.into())
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.extend(|path| path.move_to(point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.extend(|path| path.line_to(point(x, y)));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.extend(|path| path.quad_to(point(cx, cy), point(x, y)));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.extend(|path| path.cubic_to(point(ax, ay), point(bx, by), point(x, y)));
    }

    fn close(&mut self) {
        self.extend(Path::close);
    }
}

/// One glyph of a run.
#[derive(Clone, Debug, Hash)]
pub struct Glyph {
    pub id: u16,
    /// From the start of the run's baseline.
    pub at: Point,
    /// The bytes of the run's text that this glyph stands for.
    pub text: std::ops::Range<u32>,
}

/// Glyphs of one font, size and colour, from left to right along a baseline.
#[derive(Clone, Debug, Hash)]
pub struct GlyphRun {
    pub font: Font,
    pub size: Length,
    pub color: Color,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

impl GlyphRun {
    /// Takes a glyph's [outline](Font::outline) to its size and place in this run.
    pub fn placement(&self, glyph: &Glyph) -> Transform {
        Transform::scale(self.size.to_mm()).then(Transform::translate(glyph.at))
    }
}
