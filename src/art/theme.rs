//! The colours of each theme. None of them carries meaning that shape does not carry too.

use crate::page::{Color, Length, Stroke};
use crate::rules::{Roomba, Side};

const RED: u32 = 0xc23a17;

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
    /// Coloured lines and hollow pieces, to spare ink
    LowInk,
}

/// A theme's colours. All but the tints and the goal are dark enough to photocopy as black.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    pub theme: Theme,
    pub ink: Color,
    /// Captions and coordinates.
    pub muted: Color,
    /// Dark enough for small text, and for white text on it.
    pub accent: Color,
    /// The user's accent as it was given, which may be too pale for anything but an area.
    pub own_accent: Option<Color>,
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
            accent: Color::hex(RED),
            own_accent: None,
            tint: Color::hex(0xf6f1e7),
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
                own_accent: None,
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

    /// The same colours with a user's accent, if the theme has colours. Pieces keep theirs.
    pub fn with_accent(self, own: Option<Color>) -> Self {
        let Some(own) = own.filter(|_| self.theme != Theme::Mono) else {
            return self;
        };
        let accent = legible(own);
        Self {
            accent,
            own_accent: Some(own),
            tint: self.tinted(own, 0.94),
            ..self
        }
    }

    /// An area in the accent's hue, or white where the theme has no tints.
    pub fn accent_tint(&self) -> Color {
        self.tinted(self.accent, 0.89)
    }

    /// `color` as mostly white, and no darker than `lightness`.
    fn tinted(&self, color: Color, lightness: f64) -> Color {
        let white = (lightness - color.lightness()) / (1.0 - color.lightness());
        self.as_tint(color.mix(Color::WHITE, white.max(0.8)))
    }

    /// The same colours with no tint too pale for a print-on-demand press.
    pub fn with_deep_tints(self) -> Self {
        Self {
            tint: deepened(self.tint),
            has_deep_tints: true,
            ..self
        }
    }

    /// The colour of grids and rules: lighter than text, so that they stand back from it.
    pub fn rule(&self) -> Color {
        match self.theme {
            Theme::Mono => Color::BLACK,
            Theme::Color | Theme::LowInk if self.has_deep_tints => self.muted,
            Theme::Color | Theme::LowInk => Color::hex(0x63605c),
        }
    }

    pub fn hairline(&self) -> Stroke {
        Stroke::new(self.rule(), Self::HAIRLINE)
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
        self.as_tint(Color::hex(rgb))
    }

    fn as_tint(&self, color: Color) -> Color {
        match self.theme {
            Theme::Color if self.has_deep_tints => deepened(color),
            Theme::Color => color,
            Theme::Mono | Theme::LowInk => Color::WHITE,
        }
    }

    pub const fn roomba(&self, roomba: Roomba) -> Color {
        match roomba {
            Roomba::A => self.dark(RED),
            Roomba::B => self.dark(0x14639e),
            Roomba::C => self.dark(0x1b7549),
        }
    }

    /// The body of a side's pieces, and the colour of details drawn on it.
    pub fn side(&self, side: Side) -> (Color, Color) {
        match self.solid_side(side) {
            (color, _) if self.is_hollow(side) => (Color::WHITE, color),
            (_, detail) if self.theme == Theme::LowInk => (Color::WHITE, detail),
            colors => colors,
        }
    }

    /// Whether a side's dark pieces are drawn in outline, to spare ink.
    pub fn is_hollow(&self, side: Side) -> bool {
        self.theme == Theme::LowInk && self.solid_side(side).1 == Color::WHITE
    }

    /// The same as [`side`](Self::side), for a piece too thin to be hollow.
    pub const fn solid_side(&self, side: Side) -> (Color, Color) {
        match side {
            Side::White | Side::Geese | Side::First => (Color::WHITE, self.ink),
            Side::Black | Side::Second => (self.ink, Color::WHITE),
            Side::Red | Side::Fox => (self.dark(RED), Color::WHITE),
            Side::Green => (self.dark(0x1b7549), Color::WHITE),
            Side::Yellow => (self.goal, self.ink),
        }
    }
}

/// The colour, darkened until it reads as small text on any tint and photocopies as black.
fn legible(color: Color) -> Color {
    let shades = (0..50).map(|step| color.mix(Color::BLACK, f64::from(step) * 0.02));
    let mut dark = shades.filter(|shade| shade.contrast(Color::WHITE) >= 5.3);
    dark.next().unwrap_or(Color::BLACK)
}

/// A tint that prints as a grey of at least 10%. White stays white.
fn deepened(tint: Color) -> Color {
    const PALEST: f64 = 0.89;
    if tint == Color::WHITE || tint.lightness() <= PALEST {
        return tint;
    }
    tint.mix(Color::BLACK, 1.0 - PALEST / tint.lightness())
}
