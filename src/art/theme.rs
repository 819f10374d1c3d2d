//! The colours of each theme. None of them carries meaning that shape does not carry too.

use crate::page::{Color, Length, Stroke};
use crate::rules::{Roomba, Side};

/// How much ink, and of what colours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, clap::ValueEnum)]
#[non_exhaustive]
pub enum Theme {
    /// Full colour
    #[default]
    #[value(alias = "colour")]
    Color,
    /// Black and white only, for a photocopier
    Mono,
    /// Coloured lines with no tinted areas
    LowInk,
}

/// A theme's colours. All but the tints and the goal are dark enough to photocopy as black.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    pub theme: Theme,
    pub ink: Color,
    /// Captions, coordinates and grid lines.
    pub muted: Color,
    pub accent: Color,
    /// Behind a panel. White where the theme has no tints.
    pub tint: Color,
    pub goal: Color,
    has_deep_tints: bool,
}

impl Theme {
    pub(crate) const fn palette(self) -> Palette {
        let color = Palette {
            theme: self,
            ink: Color::hex(0x1d2430),
            muted: Color::hex(0x323a47),
            accent: Color::hex(0xc23a17),
            tint: Color::hex(0xeef1f5),
            goal: Color::hex(0xffd45c),
            has_deep_tints: false,
        };
        match self {
            Self::Color => color,
            Self::LowInk => Palette {
                tint: Color::WHITE,
                ..color
            },
            Self::Mono => Palette {
                theme: self,
                ink: Color::BLACK,
                muted: Color::BLACK,
                accent: Color::BLACK,
                tint: Color::WHITE,
                goal: Color::WHITE,
                has_deep_tints: false,
            },
        }
    }
}

impl Palette {
    /// The thinnest line that survives a photocopier and a print-on-demand press.
    pub const HAIRLINE: Length = Length::pt(0.75);

    /// The same colours with no tint too pale for a print-on-demand press.
    pub fn with_deep_tints(self) -> Self {
        Self {
            tint: deepened(self.tint),
            has_deep_tints: true,
            ..self
        }
    }

    /// A line in the grid colour.
    pub const fn hairline(&self) -> Stroke {
        Stroke::new(self.muted, Self::HAIRLINE)
    }

    /// A dark colour, or black where the theme has no colours.
    pub const fn dark(&self, rgb: u32) -> Color {
        match self.theme {
            Theme::Mono => Color::BLACK,
            _ => Color::hex(rgb),
        }
    }

    /// A pale colour for an area, or white where the theme has no tints.
    pub fn pale(&self, rgb: u32) -> Color {
        match self.theme {
            Theme::Color if self.has_deep_tints => deepened(Color::hex(rgb)),
            Theme::Color => Color::hex(rgb),
            _ => Color::WHITE,
        }
    }

    pub const fn roomba(&self, roomba: Roomba) -> Color {
        match roomba {
            Roomba::A => self.accent,
            Roomba::B => self.dark(0x14639e),
            Roomba::C => self.dark(0x1b7549),
        }
    }

    /// The body of a side's pieces, and the colour of details drawn on it.
    pub const fn side(&self, side: Side) -> (Color, Color) {
        match side {
            Side::White | Side::Geese | Side::First => (Color::WHITE, self.ink),
            Side::Black | Side::Second => (self.ink, Color::WHITE),
            Side::Red | Side::Fox => (self.dark(0xc23a17), Color::WHITE),
            Side::Green => (self.dark(0x1b7549), Color::WHITE),
            Side::Yellow => (self.goal, self.ink),
        }
    }
}

/// A tint that prints as a grey of at least 10%. White stays white.
fn deepened(tint: Color) -> Color {
    const PALEST: f64 = 0.89;
    if tint == Color::WHITE || tint.lightness() <= PALEST {
        return tint;
    }
    tint.mix(Color::BLACK, 1.0 - PALEST / tint.lightness())
}
