//! What text looks like.

use std::hash::{Hash, Hasher};

use crate::page::color::Color;
use crate::page::frame::Link;
use crate::page::length::Length;

/// One of the typefaces, each of which is bundled unless the user gives another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Italic,
    BoldItalic,
    Heading,
}

/// The face, size, colour and spacing of some text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: Length,
    pub color: Color,
    /// The height of a line, as a multiple of the size.
    pub leading: f64,
    /// Extra room after each letter, as a multiple of the size.
    pub tracking: f64,
}

impl Style {
    pub const fn new(face: Face, size: Length, color: Color) -> Self {
        let leading = if matches!(face, Face::Heading) {
            1.15
        } else {
            1.35
        };
        Self {
            face,
            size,
            color,
            leading,
            tracking: 0.0,
        }
    }

    pub const fn bold(self) -> Self {
        self.with_face(match self.face {
            Face::Regular => Face::Bold,
            Face::Italic => Face::BoldItalic,
            already => already,
        })
    }

    pub const fn italic(self) -> Self {
        self.with_face(match self.face {
            Face::Regular => Face::Italic,
            Face::Bold => Face::BoldItalic,
            already => already,
        })
    }

    pub const fn with_face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub const fn with_size(self, size: Length) -> Self {
        Self { size, ..self }
    }

    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn with_leading(self, leading: f64) -> Self {
        Self { leading, ..self }
    }

    pub const fn with_tracking(self, tracking: f64) -> Self {
        Self { tracking, ..self }
    }

    pub fn line_height(self) -> Length {
        self.size * self.leading
    }
}

impl Hash for Style {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let spacing = [self.leading, self.tracking].map(f64::to_bits);
        (self.face, self.size, self.color, spacing).hash(state);
    }
}

/// A stretch of text in one style. A newline in it starts a new line.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Span {
    pub text: String,
    pub style: Style,
    pub link: Option<Link>,
}

impl Span {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self {
            text: text.into(),
            style,
            link: None,
        }
    }
}
