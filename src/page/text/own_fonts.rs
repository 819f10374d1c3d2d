//! A user's fonts in place of the bundled ones.

use super::library;
use super::style::Face;
use crate::page::font::Font;

/// The faces that a user has replaced. The default replaces none.
#[derive(Clone, Default, Hash)]
pub struct OwnFonts {
    heading: Option<Font>,
    /// Regular, bold, italic and bold italic.
    body: Option<[Font; 4]>,
    /// Whether the body's bold or italic had to be made from its regular face.
    pub(super) imitates: bool,
}

impl OwnFonts {
    /// Each of the `body` fonts takes the face that it says it is, in whatever order they come.
    pub fn new(heading: Option<Font>, body: &[Font]) -> Self {
        let heading = heading.map(|font| {
            if font.has_own_bold() {
                font.bolder()
            } else {
                font
            }
        });
        let (italics, uprights): (Vec<_>, Vec<_>) = body.iter().partition(|font| font.is_italic());
        let Some(regular) = nearest(&uprights, 400.0).or(nearest(&italics, 400.0)) else {
            return Self {
                heading,
                ..Self::default()
            };
        };
        let heavier = |fonts: &[&Font], than: &Font| {
            let heaviest = nearest(fonts, 700.0).filter(|font| font.weight() > than.weight());
            heaviest.or_else(|| than.has_own_bold().then(|| than.bolder()))
        };
        let (bold, italic) = (heavier(&uprights, &regular), nearest(&italics, 400.0));
        let imitates = bold.is_none() || italic.is_none();
        let bold = bold.unwrap_or_else(|| regular.bolder());
        let bold_italic = (italic.as_ref())
            .and_then(|italic| heavier(&italics, italic))
            .unwrap_or_else(|| bold.slanted());
        let italic = italic.unwrap_or_else(|| regular.slanted());
        Self {
            heading,
            body: Some([regular, bold, italic, bold_italic]),
            imitates,
        }
    }

    pub(super) fn of(&self, face: Face) -> Option<&Font> {
        let body = |index: usize| self.body.as_ref().map(|faces| &faces[index]);
        match face {
            Face::Regular => body(0),
            Face::Bold => body(1),
            Face::Italic => body(2),
            Face::BoldItalic => body(3),
            Face::Heading => self.heading.as_ref(),
        }
    }

    /// The font that sets a face's Latin letters.
    pub(super) fn primary(&self, face: Face) -> &Font {
        self.of(face).unwrap_or_else(|| library::primary(face))
    }

    /// The fonts that a face draws on before any fallback, best first.
    pub(super) fn in_order(&self, face: Face) -> impl Iterator<Item = &Font> {
        let own = self.of(face);
        // League Spartan would stand out among another font's letters more than Noto Sans does.
        let bundled = library::bundled(match face {
            Face::Heading if own.is_some() => Face::Bold,
            _ => face,
        });
        let others = [Face::Regular, Face::Heading].map(|other| self.of(other));
        (own.into_iter())
            .chain(bundled.into_iter().map(|font| -> &Font { font }))
            .chain(others.into_iter().flatten())
    }
}

fn nearest(fonts: &[&Font], weight: f32) -> Option<Font> {
    let distance = |font: &&Font| (font.weight() - weight).abs() as u32;
    fonts.iter().copied().min_by_key(distance).cloned()
}
