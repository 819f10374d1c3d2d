//! The fonts that text may use, in the order they are tried.

use std::sync::{Arc, LazyLock};

use parley::FontData;
use parley::fontique::Blob;

use super::han::HanForms;
use super::style::Face;
use crate::page::font::Font;

macro_rules! bundled {
    ($($name:ident = $file:literal;)*) => {$(
        static $name: LazyLock<Font> = LazyLock::new(|| {
            let bytes: &[u8] = include_bytes!(concat!("../../../fonts/", $file));
            Font::new(FontData::new(Blob::new(Arc::new(bytes)), 0)).expect("bundled fonts are sound")
        });
    )*};
}

bundled! {
    REGULAR = "NotoSans-Regular.ttf";
    BOLD = "NotoSans-Bold.ttf";
    ITALIC = "NotoSans-Italic.ttf";
    BOLD_ITALIC = "NotoSans-BoldItalic.ttf";
    HEADING = "LeagueSpartan-Bold.otf";
    ARABIC = "NotoSansArabic-Regular.ttf";
    ARABIC_BOLD = "NotoSansArabic-Bold.ttf";
    HEBREW = "NotoSansHebrew-Regular.ttf";
    HEBREW_BOLD = "NotoSansHebrew-Bold.ttf";
    SYMBOLS = "NotoSansSymbols2-Regular.ttf";
    MATH = "NotoSansMath-Regular.ttf";
}

/// The font that sets a face's Latin letters.
pub fn primary(face: Face) -> &'static Font {
    match face {
        Face::Regular => &REGULAR,
        Face::Bold => &BOLD,
        Face::Italic => &ITALIC,
        Face::BoldItalic => &BOLD_ITALIC,
        Face::Heading => &HEADING,
    }
}

/// Every bundled font that a face may draw on, best first.
pub fn bundled(face: Face) -> [&'static Font; 6] {
    match face {
        Face::Regular | Face::Italic => {
            [primary(face), &REGULAR, &ARABIC, &HEBREW, &SYMBOLS, &MATH]
        }
        _ => [
            primary(face),
            &BOLD,
            &ARABIC_BOLD,
            &HEBREW_BOLD,
            &SYMBOLS,
            &MATH,
        ],
    }
}

/// The fonts installed on a computer, which are tried last.
pub trait InstalledFonts: Send + Sync {
    /// The plainest font that has `character`, with these `forms` if any has.
    ///
    /// The answer does not depend on earlier questions.
    fn font_for(&self, character: char, forms: Option<HanForms>) -> Option<Font>;
}
