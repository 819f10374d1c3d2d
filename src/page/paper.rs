//! Paper sizes.

use std::fmt;
use std::str::FromStr;

use super::geometry::Size;
use super::length::{Length, LengthError, split_unit};

/// The size of a sheet of paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(Size);

const NAMED: [(&str, Paper); 7] = [
    ("A3", Paper::A3),
    ("A4", Paper::A4),
    ("A5", Paper::A5),
    ("Letter", Paper::LETTER),
    ("Half-Letter", Paper::HALF_LETTER),
    ("Legal", Paper::LEGAL),
    ("Tabloid", Paper::TABLOID),
];

/// The regions whose shops sell Letter rather than A4, as Unicode's CLDR lists them.
const LETTER_REGIONS: [&str; 14] = [
    "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE",
];

impl Paper {
    pub const A3: Self = Self(Size::mm(297.0, 420.0));
    pub const A4: Self = Self(Size::mm(210.0, 297.0));
    pub const A5: Self = Self(Size::mm(148.0, 210.0));
    pub const LETTER: Self = Self::inches(8.5, 11.0);
    pub const HALF_LETTER: Self = Self::inches(5.5, 8.5);
    pub const LEGAL: Self = Self::inches(8.5, 14.0);
    pub const TABLOID: Self = Self::inches(11.0, 17.0);

    const SHORTEST_SIDE: Length = Length::mm(100.0);
    const LONGEST_SIDE: Length = Length::mm(2000.0);

    pub const fn inches(width: f64, height: f64) -> Self {
        Self(Size::new(Length::inch(width), Length::inch(height)))
    }

    /// The usual paper where a locale such as `en-US` or `de_DE.UTF-8` is used.
    pub fn for_locale(locale: &str) -> Self {
        let mut subtags = locale.split(['-', '_', '.', '@']).skip(1);
        if subtags.any(|tag| LETTER_REGIONS.contains(&tag.to_uppercase().as_str())) {
            Self::LETTER
        } else {
            Self::A4
        }
    }

    /// The papers that have names, as they are typed.
    pub fn names() -> impl Iterator<Item = String> {
        NAMED.iter().map(|(name, _)| name.to_lowercase())
    }

    pub const fn size(self) -> Size {
        self.0
    }

    /// The upright page that this sheet makes when it is folded once.
    pub fn folded(self) -> Self {
        let Size { width, height } = self.0;
        Self(Size::new(width.max(height) / 2.0, width.min(height)))
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{} x {}", self.0.width, self.0.height),
        }
    }
}

/// Why some text is not a paper size.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PaperError {
    #[error(
        "{0:?} is not a paper size; use a3, a4, a5, letter, half-letter, legal, tabloid, \
         or a width and height such as 6x9in or 200x250mm"
    )]
    Unknown(String),
    #[error(transparent)]
    Length(#[from] LengthError),
    #[error(
        "a side of {0} cannot be printed; each side of the paper is from {min} to {max}",
        min = Paper::SHORTEST_SIDE,
        max = Paper::LONGEST_SIDE
    )]
    OutOfRange(Length),
}

impl FromStr for Paper {
    type Err = PaperError;

    fn from_str(text: &str) -> Result<Self, PaperError> {
        let clean = text.trim_start_matches('\u{feff}').trim().to_lowercase();
        let name = clean.replace([' ', '_'], "-");
        if let Some((_, paper)) = NAMED
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name))
        {
            return Ok(*paper);
        }
        let (width, height) = clean
            .split_once(['x', '×'])
            .filter(|_| clean.starts_with(|c: char| c.is_ascii_digit()))
            .ok_or_else(|| PaperError::Unknown(text.into()))?;
        let (_, shared_unit) = split_unit(height);
        let height: Length = height.parse()?;
        let width: Length = match split_unit(width) {
            (number, "") => format!("{number}{shared_unit}").parse()?,
            _ => width.parse()?,
        };
        let printable = Self::SHORTEST_SIDE..=Self::LONGEST_SIDE;
        match [width, height]
            .into_iter()
            .find(|side| !printable.contains(side))
        {
            Some(side) => Err(PaperError::OutOfRange(side)),
            None => Ok(Self(Size::new(width, height))),
        }
    }
}
