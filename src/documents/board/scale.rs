//! How large a board's squares are, and the pieces that suit them.

use super::options::BoardOptions;
use crate::page::Length;
use crate::press::DocumentError;
use crate::rules::Surface;

/// The size of a board.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    /// The side of a square, or the distance between points.
    pub pitch: Length,
    /// The width of a piece.
    pub disc: Length,
}

impl Scale {
    pub const LEAST_PITCH: Length = Length::mm(4.0);
    const MOST_PITCH: Length = Length::mm(180.0);

    /// The size that the user asked for, if they did.
    pub fn asked(options: &BoardOptions, surface: Surface) -> Result<Option<Self>, DocumentError> {
        let (option, scale) = match (options.square, options.disc) {
            (Some(pitch), _) => ("square", Self::of_pitch(pitch, surface)),
            (None, Some(disc)) => ("disc", Self::of_disc(disc, surface)),
            (None, None) => return Ok(None),
        };
        scale.checked(option).map(Some)
    }

    /// Refuses a size that cannot be printed, as the fault of `option`.
    pub fn checked(self, option: &'static str) -> Result<Self, DocumentError> {
        if Self::LEAST_PITCH.fits(self.pitch) && self.pitch.fits(Self::MOST_PITCH) {
            return Ok(self);
        }
        Err(DocumentError::option(
            option,
            format!(
                "squares of {} cannot be printed; choose a --{option} that makes them from {} to {}",
                self.pitch,
                Self::LEAST_PITCH,
                Self::MOST_PITCH
            ),
        ))
    }

    /// Squares come to a whole number of tenths of a millimetre.
    pub fn of_disc(disc: Length, surface: Surface) -> Self {
        let tenths = (disc.to_mm() / fill(surface) * 10.0).round();
        Self {
            pitch: Length::mm(tenths / 10.0),
            disc,
        }
    }

    /// Pieces come to a whole number of half millimetres.
    pub fn of_pitch(pitch: Length, surface: Surface) -> Self {
        let halves = (pitch.to_mm() * fill(surface) * 2.0 + 1e-6).floor();
        Self {
            pitch,
            disc: Length::mm(halves / 2.0),
        }
    }
}

/// The share of the pitch that a piece covers.
fn fill(surface: Surface) -> f64 {
    match surface {
        // Go stones touch, and backgammon pieces nearly do.
        Surface::Go => 1.0,
        Surface::Backgammon => 0.94,
        // Toy checkers are 32 mm across, on squares of 38 mm.
        _ => 32.0 / 38.0,
    }
}
