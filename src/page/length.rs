//! Distances on paper.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};
use std::str::FromStr;

const MM_PER_INCH: f64 = 25.4;
const MM_PER_POINT: f64 = MM_PER_INCH / 72.0;

/// A distance on paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(f64);

impl Length {
    pub const ZERO: Self = Self(0.0);
    /// The longest length that a user may type.
    const LIMIT: Self = Self::mm(5000.0);

    pub const fn mm(mm: f64) -> Self {
        Self(mm)
    }

    pub const fn pt(points: f64) -> Self {
        Self(points * MM_PER_POINT)
    }

    pub const fn inch(inches: f64) -> Self {
        Self(inches * MM_PER_INCH)
    }

    pub const fn to_mm(self) -> f64 {
        self.0
    }

    pub const fn to_pt(self) -> f64 {
        self.0 / MM_PER_POINT
    }

    pub const fn to_inches(self) -> f64 {
        self.0 / MM_PER_INCH
    }

    pub const fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub const fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub const fn clamp(self, low: Self, high: Self) -> Self {
        self.max(low).min(high)
    }

    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// Whether this is no longer than `room`, forgiving rounding errors.
    pub fn fits(self, room: Self) -> bool {
        self.0 <= room.0 + 1e-3
    }
}

impl Hash for Length {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding zero turns -0.0 into 0.0, so that equal lengths hash alike.
        (self.0 + 0.0).to_bits().hash(state);
    }
}

impl Add for Length {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Length {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Length {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Length {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Neg for Length {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<f64> for Length {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<f64> for Length {
    type Output = Self;
    fn div(self, divisor: f64) -> Self {
        Self(self.0 / divisor)
    }
}

impl Div for Length {
    type Output = f64;
    fn div(self, other: Self) -> f64 {
        self.0 / other.0
    }
}

impl Sum for Length {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, Add::add)
    }
}

/// Millimetres to two decimal places at most, as in `6.35 mm`.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} mm", (self.0 * 100.0).round() / 100.0)
    }
}

/// Why some text is not a length.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LengthError {
    #[error("{0:?} is not a length; write a number and a unit, such as 38mm or 1.5in")]
    NotANumber(String),
    #[error("{0} needs a unit: mm, cm, in or pt, as in {0}mm")]
    NoUnit(String),
    #[error("{0:?} is not a unit; use mm, cm, in or pt")]
    UnknownUnit(String),
    #[error("{0:?} is out of range; a length is from 0 to {limit}", limit = Length::LIMIT)]
    OutOfRange(String),
}

/// Parts `38 mm` into `38` and `mm`.
pub(super) fn split_unit(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches('\u{feff}').trim();
    let number = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '"');
    (number.trim_end(), &text[number.len()..])
}

impl FromStr for Length {
    type Err = LengthError;

    fn from_str(text: &str) -> Result<Self, LengthError> {
        let (digits, unit) = split_unit(text);
        // A decimal comma is welcome, but "1,000mm" could mean two things.
        let ambiguous = digits
            .split_once(',')
            .is_some_and(|(_, end)| end.len() == 3);
        let number: f64 = match digits.replace(',', ".").parse() {
            Ok(number) if !ambiguous => number,
            _ => return Err(LengthError::NotANumber(text.into())),
        };
        let length = match unit.to_lowercase().as_str() {
            "mm" => Self::mm(number),
            "cm" => Self::mm(number * 10.0),
            "in" | "inch" | "inches" | "\"" => Self::inch(number),
            "pt" => Self::pt(number),
            "" => return Err(LengthError::NoUnit(digits.into())),
            _ => return Err(LengthError::UnknownUnit(unit.into())),
        };
        if (Self::ZERO..=Self::LIMIT).contains(&length) {
            Ok(length)
        } else {
            Err(LengthError::OutOfRange(text.into()))
        }
    }
}
