//! Fonts, and text that has been shaped into their glyphs.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use parley::FontData;
use skrifa::instance::Size as FontSize;
use skrifa::outline::pen::NullPen;
use skrifa::outline::{OutlineGlyphCollection, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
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
    /// Tells fonts apart while the program runs.
    identity: u64,
    cap_height: f64,
}

/// Why a font file cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FontError {
    #[error("it is not a TrueType or OpenType font; use a .ttf, .otf or .ttc file")]
    NotAFont,
    #[error(
        "it has no outlines that a PDF can hold; use a static font, not a colour or bitmap one"
    )]
    NoOutlines,
    #[error("the font is damaged or cut short; get a fresh copy")]
    Damaged,
}

impl Font {
    /// The first face in a user's font file, once every glyph has proved readable.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, FontError> {
        let font = Self::new(FontData::new(bytes.into(), 0)).ok_or(FontError::NotAFont)?;
        let face = font.face();
        let mut tables = face.table_directory.table_records().iter();
        if tables.any(|table| table.length() > 0 && face.table_data(table.tag()).is_none()) {
            return Err(FontError::Damaged);
        }
        if !has_outlines(&face) {
            return Err(FontError::NoOutlines);
        }
        let outlines = face.outline_glyphs();
        let count = face.maxp().map_or(0, |maxp| maxp.num_glyphs());
        let sound = count > 0
            && face.hmtx().is_ok()
            && face.head().is_ok_and(|head| head.units_per_em() > 0)
            && face.charmap().has_map()
            && (0..count).all(|glyph| draws(&outlines, glyph.into()));
        if sound {
            Ok(font)
        } else {
            Err(FontError::Damaged)
        }
    }

    /// The face in `data`, unless it cannot be read.
    pub fn new(data: FontData) -> Option<Self> {
        let face = FontRef::from_index(data.data.data(), data.index).ok()?;
        let mut hasher = DefaultHasher::new();
        for table in face.table_directory.table_records() {
            (table.checksum(), table.length()).hash(&mut hasher);
        }
        (data.index, data.data.len()).hash(&mut hasher);
        let identity = hasher.finish();
        let capital = face
            .charmap()
            .map('H')
            .and_then(|glyph| outline(&face, glyph).bounds());
        let cap_height = capital.map_or(0.7, |capital| -capital.top().to_mm());
        Some(Self(Arc::new(Loaded {
            data,
            identity,
            cap_height,
        })))
    }

    pub(super) fn data(&self) -> &FontData {
        &self.0.data
    }

    /// The name that people know it by.
    pub fn name(&self) -> String {
        let name = self
            .face()
            .localized_strings(StringId::FULL_NAME)
            .english_or_first()
            .map(|name| name.to_string());
        name.unwrap_or_else(|| "Unnamed".into())
    }

    /// The height of a capital, as a multiple of the font size.
    pub(super) fn cap_height(&self) -> f64 {
        self.0.cap_height
    }

    pub fn glyph(&self, character: char) -> Option<u16> {
        let glyph = self.face().charmap().map(character)?;
        glyph.to_u32().try_into().ok().filter(|&glyph| glyph != 0)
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
        outline(&self.face(), glyph.into())
    }
}

/// Whether face `index` of a font file has an outline for `character`.
#[cfg(feature = "cli")]
pub fn can_draw(file: &[u8], index: u32, character: char) -> bool {
    FontRef::from_index(file, index).is_ok_and(|face| {
        let glyph = face
            .charmap()
            .map(character)
            .filter(|&glyph| glyph != GlyphId::NOTDEF);
        glyph.is_some_and(|glyph| has_outlines(&face) && outline(&face, glyph).bounds().is_some())
    })
}

fn has_outlines(face: &FontRef) -> bool {
    face.glyf().is_ok() || face.cff().is_ok()
}

fn draws(outlines: &OutlineGlyphCollection, glyph: GlyphId) -> bool {
    outlines
        .get(glyph)
        .is_some_and(|outline| outline.draw(FontSize::unscaled(), &mut NullPen).is_ok())
}

fn outline(face: &FontRef, glyph: GlyphId) -> Path {
    let mut pen = Tracer::default();
    let drawn = face
        .outline_glyphs()
        .get(glyph)
        .map(|outline| outline.draw(FontSize::unscaled(), &mut pen));
    let (Some(Ok(_)), Ok(head)) = (drawn, face.head()) else {
        return Path::new();
    };
    let scale = 1.0 / f64::from(head.units_per_em().max(1));
    pen.0
        .transformed(Transform([scale, 0.0, 0.0, -scale, 0.0, 0.0]))
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.0.identity == other.0.identity
    }
}

impl Eq for Font {}

impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.identity.hash(state);
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Font({:016x})", self.0.identity)
    }
}

#[derive(Default)]
struct Tracer(Path);

impl Tracer {
    fn extend(&mut self, step: impl FnOnce(Path) -> Path) {
        self.0 = step(std::mem::take(&mut self.0));
    }
}

fn point(x: f32, y: f32) -> Point {
    Point::mm(x.into(), y.into())
}

impl OutlinePen for Tracer {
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
    pub width: Length,
    /// In reading order.
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

impl GlyphRun {
    /// The characters that a glyph stands for, alone or with its neighbours.
    pub fn text_of(&self, glyph: &Glyph) -> &str {
        &self.text[glyph.text.start as usize..glyph.text.end as usize]
    }

    /// Takes a glyph's [outline](Font::outline) to its size and place in this run.
    pub fn placement(&self, glyph: &Glyph) -> Transform {
        Transform::scale(self.size.to_mm()).then(Transform::translate(glyph.at))
    }
}
