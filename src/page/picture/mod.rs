//! A user's picture: a PNG, JPEG or SVG file, read into a frame.

mod bitmap;
mod drawing;
mod jpeg;
mod orientation;

use std::sync::Arc;

pub use self::bitmap::{Bitmap, Encoding, Pixels};
use super::color::Color;
use super::frame::{Frame, Item};
use super::geometry::Size;
use super::length::Length;
use super::path::Shape;

/// How large a browser shows one pixel of a file.
const PIXEL: Length = Length::inch(1.0 / 96.0);
const MOST_PIXELS: u64 = 60_000_000;

/// A picture that has proved readable. Clones share its contents.
#[derive(Clone, Debug)]
pub struct Picture {
    /// What to call it in a message.
    pub name: String,
    /// As large as a browser would show it.
    pub size: Size,
    frame: Frame,
}

/// Why a file cannot be printed as a picture.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("it is not a PNG, JPEG or SVG file, whatever its name says; save it as one of those")]
    Unsupported,
    #[error("it is damaged or cut short, or of a rare kind; save it again from a picture editor")]
    Damaged,
    #[error("it has more than {} million pixels; save a smaller copy", MOST_PIXELS / 1_000_000)]
    TooLarge,
    #[error(
        "it holds text, whose fonts would be lost; convert the text to outlines, or save it as a PNG"
    )]
    LiveText,
    #[error("it links to another file; embed that file in it, or save it as a PNG")]
    Linked,
    #[error("it mixes an embedded picture with gradients or effects; save it as a PNG")]
    MixedEffects,
    #[error("nothing in it would show on white paper; use a version made for a light background")]
    Blank,
}

impl Picture {
    /// Reads a file by what it holds, not by its name.
    pub fn read(name: &str, file: Vec<u8>) -> Result<Self, PictureError> {
        let (frame, size) = match Encoding::of(&file) {
            Some(encoding) => {
                let frame = bitmap::read(file, encoding)?;
                (frame.clone(), frame.size())
            }
            None => drawing::read(&file)?,
        };
        let mut shows = false;
        frame.visit(&mut |_, item| match item {
            Item::Shape(shape) => shows |= shape.fill.is_some_and(shows_on_white),
            Item::Bitmap(_, bitmap) => shows |= !bitmap.is_blank(),
            _ => {}
        });
        if !shows {
            return Err(PictureError::Blank);
        }
        let name = name.to_owned();
        Ok(Self { name, size, frame })
    }

    /// As large as fits `room`, and stored once in a file however often it is placed.
    pub fn fitted(&self, room: Size) -> Frame {
        let scale = self.frame.size().scale_to_fit(room);
        self.frame.clone().into_symbol().scaled(scale)
    }

    pub fn in_grey(&self) -> Self {
        Self {
            frame: in_grey(&self.frame),
            ..self.clone()
        }
    }

    /// The fewest pixels to the inch that it has in `room`, unless it is all outlines.
    pub fn dpi_in(&self, room: Size) -> Option<f64> {
        let mut all = Vec::new();
        self.fitted(room).visit(&mut |transform, item| {
            if let Item::Bitmap(size, bitmap) = item {
                let width = size.width * transform.magnification();
                all.push(f64::from(bitmap.width()) / width.to_inches());
            }
        });
        all.into_iter().reduce(f64::min)
    }
}

fn shows_on_white(color: Color) -> bool {
    color.red.min(color.green).min(color.blue) < 250
}

fn in_grey(frame: &Frame) -> Frame {
    let mut grey = Frame::new(frame.size());
    for (at, item) in frame.items() {
        let item = match item {
            Item::Shape(shape) => Item::Shape(Arc::new(Shape {
                fill: shape.fill.map(Color::in_grey),
                ..Shape::clone(shape)
            })),
            Item::Bitmap(size, bitmap) => Item::Bitmap(*size, bitmap.in_grey()),
            Item::Frame(inner) => Item::Frame(in_grey(inner)),
            Item::Group(group) => group.around(in_grey(&group.frame)),
            other => other.clone(),
        };
        grey.push(*at, item);
    }
    grey
}
