//! The one set of text styles that every document uses.

use crate::art::Palette;
use crate::page::{Face, Length, Style};

/// Text styles, from the largest down.
#[derive(Debug, Clone, Copy)]
pub struct TypeScale {
    pub title: Style,
    /// In the accent colour.
    pub heading: Style,
    pub subheading: Style,
    /// Under a title.
    pub subtitle: Style,
    pub body: Style,
    /// Under figures, and in tables and keys.
    pub caption: Style,
    /// Running feet and asides, in the muted colour.
    pub small: Style,
    /// Spaced bold, for a few capitals above a title or a value.
    pub overline: Style,
    /// No text may be shrunk below this.
    pub smallest: Length,
}

impl TypeScale {
    pub fn normal(colors: Palette) -> Self {
        Self::sized(colors, [26.0, 14.0, 11.0, 11.0, 10.0, 8.75, 8.0, 7.5, 7.0])
    }

    pub fn large_print(colors: Palette) -> Self {
        Self::sized(
            colors,
            [32.0, 22.0, 18.0, 16.0, 16.0, 16.0, 16.0, 16.0, 16.0],
        )
    }

    /// For a slide ten inches wide, or for what will be `magnified` on one.
    pub fn slides(colors: Palette, large_print: bool, magnified: f64) -> Self {
        let (body, caption, least) = match large_print {
            true => (22.0, 20.0, 16.0),
            false => (20.0, 17.0, 14.0),
        };
        let points = [44.0, 28.0, 24.0, 22.0, body, caption, least, least, least];
        Self::sized(colors, points.map(|size| size / magnified))
    }

    fn sized(colors: Palette, points: [f64; 9]) -> Self {
        let [
            title,
            heading,
            subheading,
            subtitle,
            body,
            caption,
            small,
            overline,
            smallest,
        ] = points.map(Length::pt);
        Self {
            title: Style::new(Face::Heading, title, colors.ink),
            heading: Style::new(Face::Heading, heading, colors.accent),
            subheading: Style::new(Face::Bold, subheading, colors.ink),
            subtitle: Style::new(Face::Regular, subtitle, colors.muted),
            body: Style::new(Face::Regular, body, colors.ink).with_leading(1.4),
            caption: Style::new(Face::Regular, caption, colors.ink).with_leading(1.3),
            small: Style::new(Face::Regular, small, colors.muted),
            overline: Style::new(Face::Bold, overline, colors.muted).with_tracking(0.06),
            smallest,
        }
    }

    /// Every style multiplied by `factor`, but none below the smallest size.
    pub fn scaled(self, factor: f64) -> Self {
        let scale = |style: Style| style.with_size((style.size * factor).max(self.smallest));
        Self {
            title: scale(self.title),
            heading: scale(self.heading),
            subheading: scale(self.subheading),
            subtitle: scale(self.subtitle),
            body: scale(self.body),
            caption: scale(self.caption),
            small: scale(self.small),
            overline: scale(self.overline),
            smallest: self.smallest,
        }
    }

    /// The same sizes in other colours.
    pub fn recolored(self, colors: Palette) -> Self {
        let sizes = [
            self.title.size,
            self.heading.size,
            self.subheading.size,
            self.subtitle.size,
            self.body.size,
            self.caption.size,
            self.small.size,
            self.overline.size,
            self.smallest,
        ];
        Self::sized(colors, sizes.map(Length::to_pt))
    }

    /// The size of body text, by which gaps are measured so that they grow with the type.
    pub fn em(&self) -> Length {
        self.body.size
    }
}
