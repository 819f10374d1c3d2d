//! The glyphs that a document uses, and the subset fonts that hold them.

use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use subsetter::GlyphRemapper;

use crate::export::error::ExportError;
use crate::fingerprint::Fingerprint;
use crate::page::{Font, GlyphRun};

/// The part of one font that is in use.
pub struct Subset {
    pub font: Font,
    pub id: FontId,
    remapper: GlyphRemapper,
    /// Indexed by a glyph's number in the whole font.
    glyphs: Vec<Option<UsedGlyph>>,
}

#[derive(Clone)]
pub struct UsedGlyph {
    /// Its number in the subset.
    pub code: u16,
    /// In thousandths of the font size, rounded down as printpdf records it.
    pub advance: i32,
    /// The text that it first stood for, which is what a viewer's search takes it to mean.
    pub text: String,
}

impl Subset {
    pub fn new(font: Font, number: usize) -> Self {
        let id = FontId(format!("F{number}"));
        Self {
            font,
            id,
            remapper: GlyphRemapper::new(),
            glyphs: Vec::new(),
        }
    }

    pub fn add(&mut self, run: &GlyphRun) {
        for glyph in &run.glyphs {
            let index = usize::from(glyph.id);
            if self.glyphs.len() <= index {
                self.glyphs.resize(index + 1, None);
            }
            self.glyphs[index].get_or_insert_with(|| UsedGlyph {
                code: self.remapper.remap(glyph.id),
                advance: advance(&self.font, glyph.id),
                text: searchable(run.text_of(glyph)).into(),
            });
        }
    }

    pub fn glyph(&self, id: u16) -> &UsedGlyph {
        self.glyphs[usize::from(id)]
            .as_ref()
            .expect("glyphs are added before they are drawn")
    }

    pub fn select(&self, size: Pt) -> Op {
        Op::SetFont {
            font: PdfFontHandle::External(self.id.clone()),
            size,
        }
    }

    /// Text that uses each glyph once, from which printpdf learns their widths and meanings.
    pub fn specimen(&self) -> [Op; 2] {
        let glyphs = self.glyphs.iter().flatten();
        let codes = glyphs.map(|glyph| Codepoint::with_cid(glyph.code, 0.0, glyph.text.clone()));
        [
            self.select(Pt(1.0)),
            Op::ShowText {
                items: vec![TextItem::GlyphIds(codes.collect())],
            },
        ]
    }

    pub fn embed(&self) -> Result<PdfFont, ExportError> {
        let (file, index) = self.font.file();
        let mut parsed = subsetter::subset(file, index, &self.remapper)
            .ok()
            .and_then(|subset| ParsedFont::from_bytes(&subset, 0, &mut Vec::new()))
            .ok_or_else(|| ExportError::Font(self.font.name()))?;
        parsed.font_name = Some(self.name());
        Ok(PdfFont::new(parsed))
    }

    /// The font's name after six capitals that tell this subset from others, as PDF requires.
    fn name(&self) -> String {
        let glyphs = self.remapper.remapped_gids().map(u16::to_be_bytes);
        let bytes = Fingerprint::of(glyphs).to_be_bytes();
        let tag: String = bytes[..6]
            .iter()
            .map(|byte| char::from(b'A' + byte % 26))
            .collect();
        format!(
            "{tag}+{}",
            self.font
                .name()
                .replace(|c: char| !c.is_ascii_alphanumeric(), "")
        )
    }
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
