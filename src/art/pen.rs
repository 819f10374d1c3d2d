//! Colours, type and scale, shared by everything drawn in one diagram.

use super::theme::Palette;
use crate::page::{Color, Face, Frame, Length, Path, Point, Stroke, Style, Transform, Typesetter};

/// The radius of a disc, as a share of the pitch.
pub(super) const DISC_RADIUS: f64 = 0.39;

/// Draws at one pitch.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub colors: &'a Palette,
    pub typesetter: &'a Typesetter,
    pub smallest_text: Length,
    pub pitch: Length,
    /// Whether a piece has a white rim, to keep it clear of the hatching under it.
    pub rims: bool,
}

impl Pen<'_> {
    /// A line whose width is a share of the pitch, but never too thin to print.
    pub fn line(&self, color: Color, share: f64) -> Stroke {
        Stroke::new(color, (self.pitch * share).max(Palette::HAIRLINE))
    }

    pub fn outline(&self) -> Stroke {
        self.line(self.colors.ink, 0.04).rounded()
    }

    pub fn grid(&self) -> Stroke {
        self.line(self.colors.rule(), 0.014)
    }

    pub fn circle(&self, center: Point, share: f64) -> Path {
        Path::circle(center, self.pitch * share)
    }

    /// A dashed circle whose dashes meet evenly.
    pub fn dashed_ring(&self, color: Color, radius: f64, width: f64) -> Stroke {
        let period = self.pitch * (radius * std::f64::consts::TAU / 10.0);
        self.line(color, width).dashed(period * 0.64, period * 0.36)
    }

    /// An emblem, which is drawn for a pitch of 1 mm, at `scale` times this pitch.
    pub fn sized(&self, emblem: Path, scale: f64, at: Point) -> Path {
        let grow = Transform::scale(self.pitch.to_mm() * scale);
        emblem.transformed(grow.then(Transform::translate(at)))
    }

    /// The white that keeps a line or shape clear of whatever lies under it.
    pub fn halo(&self, around: Length) -> Stroke {
        let clearance = (self.pitch * 0.045).max(Length::mm(0.3));
        Stroke::new(Color::WHITE, around + clearance * 2.0).rounded()
    }

    pub fn stroke_clear(&self, frame: &mut Frame, path: Path, stroke: Stroke) {
        frame.stroke(path.clone(), self.halo(stroke.width));
        frame.stroke(path, stroke);
    }

    /// Bold characters centred on their capitals, `share` of the pitch in size if that is legible.
    pub fn letters(&self, frame: &mut Frame, at: Point, text: &str, share: f64, color: Color) {
        let size = (self.pitch * share).max(self.smallest_text);
        let style = Style::new(Face::Bold, size, color);
        frame.place_centered(at, self.typesetter.tight_label(text, style));
    }
}
