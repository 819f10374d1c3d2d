//! The glyphs that a document uses, and the subset fonts that hold them.

use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use subsetter::GlyphRemapper;

use crate::export::error::ExportError;
use crate::fingerprint::Fingerprint;
use crate::page::{Font, Glyph, GlyphRun, Length};

/// A glyph of an embedded font.
#[derive(Clone)]
pub struct Code {
    pub number: u16,
    /// In thousandths of the font size, rounded down as printpdf records it.
    pub advance: i32,
    /// What a viewer takes it to mean, in searching and copying.
    pub text: String,
}

/// A run in the codes of one embedded font, each with where it starts along the baseline.
pub struct Spelling<'a> {
    pub font: &'a FontId,
    pub codes: Vec<(Length, &'a Code)>,
    /// To part it from the words that follow.
    pub space: Option<&'a Code>,
}

/// The part of one font that is in use.
pub struct Subset {
    pub font: Font,
    id: FontId,
    remapper: GlyphRemapper,
    /// Indexed by a glyph's number in the whole font.
    codes: Vec<Option<Code>>,
    space: Option<u16>,
}

impl Subset {
    pub fn new(font: Font, number: usize) -> Self {
        let mut subset = Self {
            space: font.glyph(' '),
            font,
            id: FontId(format!("F{number}")),
            remapper: GlyphRemapper::new(),
            codes: Vec::new(),
        };
        if let Some(space) = subset.space {
            subset.add_glyph(space, " ");
        }
        subset
    }

    /// Whether a run's glyphs can be copied from its font, and read one at a time.
    pub fn suits(run: &GlyphRun) -> bool {
        let is_plain = |cluster: &[Glyph]| {
            matches!(cluster, [only] if only.at.y == Length::ZERO
                && !(run.right_to_left && run.text_of(only).chars().count() > 1))
        };
        run.font.is_stored() && run.clusters().all(is_plain)
    }

    /// Takes in a run that suits it. A glyph keeps the meaning that it first had.
    pub fn add(&mut self, run: &GlyphRun) {
        for glyph in &run.glyphs {
            self.add_glyph(glyph.id, run.text_of(glyph));
        }
    }

    fn add_glyph(&mut self, glyph: u16, text: &str) {
        let index = usize::from(glyph);
        if self.codes.len() <= index {
            self.codes.resize(index + 1, None);
        }
        self.codes[index].get_or_insert_with(|| Code {
            number: self.remapper.remap(glyph),
            advance: advance(&self.font, glyph),
            text: searchable(text).into(),
        });
    }

    /// A run that has been added, unless one of its glyphs means something else here.
    pub fn spell(&self, run: &GlyphRun) -> Option<Spelling<'_>> {
        let mut codes = Vec::with_capacity(run.glyphs.len());
        for glyph in &run.glyphs {
            let code = self.codes[usize::from(glyph.id)].as_ref();
            let code = code.filter(|code| code.text == searchable(run.text_of(glyph)))?;
            codes.push((glyph.at.x, code));
        }
        let space = self
            .space
            .and_then(|space| self.codes[usize::from(space)].as_ref());
        let font = &self.id;
        Some(Spelling { font, codes, space })
    }

    pub fn embed(&self) -> Result<Embedded, ExportError> {
        let (file, index) = self.font.file();
        let file = subsetter::subset(file, index, &self.remapper);
        Embedded::new(&self.id, &self.font, file.ok(), self.codes.iter().flatten())
    }
}

/// A font that is ready to go into the file.
pub struct Embedded {
    pub id: FontId,
    pub font: PdfFont,
    /// Text that uses each glyph once, from which printpdf learns their widths and meanings.
    pub specimen: [Op; 2],
}

impl Embedded {
    /// `file` holds glyphs of `original`, if that proved sound.
    pub fn new<'a>(
        id: &FontId,
        original: &Font,
        file: Option<Vec<u8>>,
        codes: impl Iterator<Item = &'a Code>,
    ) -> Result<Self, ExportError> {
        let mut parsed = file
            .and_then(|file| ParsedFont::from_bytes(&file, 0, &mut Vec::new()))
            .ok_or_else(|| ExportError::Font(original.name()))?;
        parsed.font_name = Some(tagged_name(original, &parsed.original_bytes));
        let codes = codes.map(|code| Codepoint::with_cid(code.number, 0.0, code.text.clone()));
        let items = vec![TextItem::GlyphIds(codes.collect())];
        Ok(Self {
            id: id.clone(),
            font: PdfFont::new(parsed),
            specimen: [select(id, Pt(1.0)), Op::ShowText { items }],
        })
    }
}

pub fn select(font: &FontId, size: Pt) -> Op {
    let font = PdfFontHandle::External(font.clone());
    Op::SetFont { font, size }
}

/// A font's name after six capitals that tell this subset from others, as PDF requires.
fn tagged_name(font: &Font, subset: &[u8]) -> String {
    let bytes = Fingerprint::of([subset]).to_be_bytes();
    let tag = bytes[..6].iter().map(|byte| char::from(b'A' + byte % 26));
    let name = font
        .name()
        .replace(|c: char| !c.is_ascii_alphanumeric(), "");
    format!("{}+{name}", String::from_iter(tag))
}

/// What a search should find: every kind of space counts as a plain one.
pub fn searchable(text: &str) -> &str {
    if text.chars().all(char::is_whitespace) {
        " "
    } else {
        text
    }
}

fn advance(font: &Font, glyph: u16) -> i32 {
    let face = font.face();
    let (size, location) = (Size::unscaled(), LocationRef::default());
    let units = face
        .glyph_metrics(size, location)
        .advance_width(glyph.into())
        .unwrap_or(0.0);
    (units * 1000.0 / f32::from(face.metrics(size, location).units_per_em)) as i32
}
