//! Fonts, and text that has been shaped into their glyphs.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use parley::FontData;
use parley::fontique::Blob;
use skrifa::attribute::Style as Slope;
use skrifa::instance::{Location, Size as FontSize};
use skrifa::outline::pen::NullPen;
use skrifa::outline::{DrawSettings, OutlineGlyphCollection, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::color::Color;
use super::geometry::{Point, Transform};
use super::length::Length;
use super::path::Path;

const REGULAR_WEIGHT: f32 = 400.0;
const BOLD_WEIGHT: f32 = 700.0;

/// One face of a font file, at one weight if it is variable. Clones share the file.
#[derive(Clone)]
pub struct Font(Arc<Loaded>);

struct Loaded {
    data: FontData,
    /// Tells fonts apart while the program runs.
    identity: u64,
    cap_height: f64,
    instance: Location,
    variation: Variation,
}

/// How a font differs from the regular face that its file holds.
#[derive(Clone, Copy, Default, Hash)]
struct Variation {
    /// Set along the file's own axis of weight.
    heavy: bool,
    thickened: bool,
    slanted: bool,
}

/// Why a font file cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FontError {
    #[error("it is not a TrueType or OpenType font; use a .ttf, .otf or .ttc file")]
    NotAFont,
    #[error("it has no outlines that a PDF can hold; use another font, not a colour or bitmap one")]
    NoOutlines,
    #[error(
        "its licence forbids embedding its outlines in a document; use a font that allows that"
    )]
    NotEmbeddable,
    #[error("the font is damaged or cut short; get a fresh copy")]
    Damaged,
}

impl Font {
    /// The first face in a user's font file, once every glyph has proved readable.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, FontError> {
        let font = Self::from_face(bytes, 0).ok_or(FontError::NotAFont)?;
        let face = font.face();
        let mut tables = face.table_directory.table_records().iter();
        if tables.any(|table| table.length() > 0 && face.table_data(table.tag()).is_none()) {
            return Err(FontError::Damaged);
        }
        if !has_outlines(&face) {
            return Err(FontError::NoOutlines);
        }
        if !may_embed(&face) {
            return Err(FontError::NotEmbeddable);
        }
        let outlines = face.outline_glyphs();
        let count = face.maxp().map_or(0, |maxp| maxp.num_glyphs());
        let sound = count > 0
            && face.hmtx().is_ok()
            && face.head().is_ok_and(|head| head.units_per_em() > 0)
            && face.charmap().has_map()
            && (0..count)
                .all(|glyph| draw(&outlines, &font.0.instance, glyph.into(), &mut NullPen));
        if sound {
            Ok(font)
        } else {
            Err(FontError::Damaged)
        }
    }

    /// Face `index` of a font file, unless it cannot be read.
    pub fn from_face(mut file: Vec<u8>, index: u32) -> Option<Self> {
        FontRef::from_index(&file, index).ok()?;
        // Parley cannot be told which face of a collection to use, so the others are struck off.
        if file.starts_with(b"ttcf") {
            let entry = 12 + 4 * index as usize;
            file.copy_within(entry..entry + 4, 12);
            let (version, count) = (0x1_0000, 1);
            file[4..12].copy_from_slice([version, count].map(u32::to_be_bytes).as_flattened());
        }
        Self::new(FontData::new(file.into(), 0))
    }

    /// The face in `data`, unless it cannot be read.
    pub(super) fn new(data: FontData) -> Option<Self> {
        Self::varied(data, Variation::default())
    }

    fn varied(data: FontData, variation: Variation) -> Option<Self> {
        let face = FontRef::from_index(data.data.data(), data.index).ok()?;
        let mut hasher = DefaultHasher::new();
        for table in face.table_directory.table_records() {
            (table.checksum(), table.length()).hash(&mut hasher);
        }
        (data.index, data.data.len(), variation).hash(&mut hasher);
        let identity = hasher.finish();
        let instance = instance(&face, variation.weight());
        let capital = face
            .charmap()
            .map('H')
            .and_then(|glyph| outline(&face, &instance, glyph).bounds());
        let cap_height = capital.map_or(0.7, |capital| -capital.top().to_mm());
        Some(Self(Arc::new(Loaded {
            data,
            identity,
            cap_height,
            instance,
            variation,
        })))
    }

    /// The font's own bold if it is variable, or else its outlines thickened.
    pub(super) fn bolder(&self) -> Self {
        let heavy = self.has_own_bold();
        self.with(Variation {
            heavy,
            thickened: !heavy,
            ..self.0.variation
        })
    }

    /// Its outlines leaning, to stand in for an italic.
    pub(super) fn slanted(&self) -> Self {
        self.with(Variation {
            slanted: true,
            ..self.0.variation
        })
    }

    fn with(&self, variation: Variation) -> Self {
        // Parley tells fonts apart by their blobs, so each variation needs its own.
        let file = Blob::new(Arc::new(self.0.data.data.clone()));
        Self::varied(FontData::new(file, self.0.data.index), variation)
            .expect("the face was read when the font was made")
    }

    pub(super) fn has_own_bold(&self) -> bool {
        let axis = self.face().axes().get_by_tag(skrifa::Tag::new(b"wght"));
        axis.is_some_and(|axis| axis.min_value() < axis.max_value() && axis.max_value() >= 600.0)
    }

    /// The weight to ask of the shaper, so that its advances suit these outlines.
    pub(super) fn shaping_weight(&self) -> f32 {
        self.0.variation.weight()
    }

    /// The weight that its maker gives it, from 100 to 900.
    pub(super) fn weight(&self) -> f32 {
        if self.has_own_bold() {
            self.shaping_weight()
        } else {
            self.face().attributes().weight.value()
        }
    }

    pub(super) fn is_italic(&self) -> bool {
        self.face().attributes().style != Slope::Normal
    }

    pub(super) fn data(&self) -> &FontData {
        &self.0.data
    }

    /// The name that people know it by.
    pub fn name(&self) -> String {
        let face = self.face();
        // A variable font's full name is that of its default instance, such as "Thin".
        let kinds: &[_] = if self.is_variable() {
            &[StringId::TYPOGRAPHIC_FAMILY_NAME, StringId::FAMILY_NAME]
        } else {
            &[StringId::FULL_NAME]
        };
        let named = |&kind| face.localized_strings(kind).english_or_first();
        let name = kinds.iter().find_map(named);
        name.map_or_else(|| "Unnamed".into(), |name| name.to_string())
    }

    fn is_variable(&self) -> bool {
        !self.0.instance.coords().is_empty()
    }

    /// Whether its outlines are stored in the file, rather than worked out from those that are.
    pub fn is_stored(&self) -> bool {
        !(self.is_variable() || self.0.variation.thickened || self.0.variation.slanted)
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
        let outline = outline(&self.face(), &self.0.instance, glyph.into());
        self.0.variation.applied_to(outline)
    }
}

impl Variation {
    fn weight(self) -> f32 {
        if self.heavy {
            BOLD_WEIGHT
        } else {
            REGULAR_WEIGHT
        }
    }

    fn applied_to(self, mut outline: Path) -> Path {
        if self.thickened {
            let shifts = [-0.018, 0.0, 0.018].map(|x| Transform::translate(Point::mm(x, 0.0)));
            let copies = shifts.map(|shift| outline.clone().transformed(shift));
            outline = copies.into_iter().collect();
        }
        if self.slanted {
            outline = outline.transformed(Transform([1.0, 0.0, -0.2, 1.0, -0.05, 0.0]));
        }
        outline
    }
}

/// Whether a face has an outline for `character`, and may be embedded.
#[cfg(feature = "cli")]
pub fn can_draw(face: &FontRef, character: char) -> bool {
    let glyph = face.charmap().map(character);
    glyph.is_some_and(|glyph| {
        let outline = || outline(face, &instance(face, REGULAR_WEIGHT), glyph);
        glyph != GlyphId::NOTDEF
            && has_outlines(face)
            && may_embed(face)
            && outline().bounds().is_some()
    })
}

fn has_outlines(face: &FontRef) -> bool {
    face.glyf().is_ok() || face.cff().is_ok() || (face.cff2().is_ok() && !face.axes().is_empty())
}

/// Whether the font's maker allows a subset of its outlines to travel in a document.
fn may_embed(face: &FontRef) -> bool {
    const RESTRICTED: u16 = 0x2;
    const WHOLE_ONLY: u16 = 0x100;
    const BITMAPS_ONLY: u16 = 0x200;
    let rights = face.os2().map_or(0, |os2| os2.fs_type());
    // An old font may name a wider permission beside the restriction, and the wider one holds.
    rights & 0xe != RESTRICTED && rights & (WHOLE_ONLY | BITMAPS_ONLY) == 0
}

/// The instance that parley shapes with. A variable font's own default is often its thinnest.
fn instance(face: &FontRef, weight: f32) -> Location {
    face.axes().location([("wght", weight), ("wdth", 100.0)])
}

/// Says whether the glyph could be read.
fn draw(
    outlines: &OutlineGlyphCollection,
    instance: &Location,
    glyph: GlyphId,
    pen: &mut impl OutlinePen,
) -> bool {
    let settings = DrawSettings::unhinted(FontSize::unscaled(), instance);
    let outline = outlines.get(glyph);
    outline.is_some_and(|outline| outline.draw(settings, pen).is_ok())
}

fn outline(face: &FontRef, instance: &Location, glyph: GlyphId) -> Path {
    let mut pen = Tracer::default();
    let (true, Ok(head)) = (
        draw(&face.outline_glyphs(), instance, glyph, &mut pen),
        face.head(),
    ) else {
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
    /// How far it moves the pen, with kerning and tracking.
    pub advance: Length,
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
    pub right_to_left: bool,
    pub glyphs: Vec<Glyph>,
}

impl GlyphRun {
    /// The characters that a glyph stands for, alone or with its neighbours.
    pub fn text_of(&self, glyph: &Glyph) -> &str {
        &self.text[glyph.text.start as usize..glyph.text.end as usize]
    }

    /// The glyphs, in groups that share their characters.
    pub fn clusters(&self) -> impl Iterator<Item = &[Glyph]> {
        self.glyphs.chunk_by(|a, b| a.text == b.text)
    }

    /// Takes a glyph's [outline](Font::outline) to its size and place in this run.
    pub fn placement(&self, glyph: &Glyph) -> Transform {
        Transform::scale(self.size.to_mm()).then(Transform::translate(glyph.at))
    }
}
