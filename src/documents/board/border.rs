//! The frame round a board that is to be mounted, with its words facing each player.

use super::folding::cut_line;
use crate::documents::livery::Livery;
use crate::documents::manual::chequers;
use crate::page::{Align, Frame, Length, Meaning, Path, Point, Rect, Size, Stroke};
use crate::press::{Press, Text};

const BAND: Length = Length::mm(15.0);
/// Between the words and the band's edges.
const PADDING: Length = Length::mm(3.0);
/// The least pale paper between the squares and the band.
const NARROWEST_MAT: Length = Length::mm(4.0);

/// What a border says.
#[derive(Clone)]
pub struct Border {
    pub title: Text,
    pub dedication: Text,
}

impl Border {
    /// The border for a drawing of `size` whose squares fill `field`, in that drawing's coordinates.
    pub fn round(&self, press: &Press, field: Rect, size: Size) -> Frame {
        let (colors, livery) = (&press.colors, Livery::of(&press.colors));
        let coordinates = field.left().max(size.height - field.bottom());
        let mat = field.inset(-(coordinates + Length::mm(0.8)).max(NARROWEST_MAT));
        let words = self.words(press, mat.size.width);
        let band = words.height();
        let outer = mat.inset(-band);

        let mut border = Frame::new(size);
        let keyline = Stroke::new(livery.bright, Length::mm(0.35));
        border.draw(Path::rect(outer), livery.ground, None);
        border.stroke(Path::rect(outer.inset(Length::mm(1.6))), keyline);
        let inner_edge = Stroke::new(colors.accent, Length::mm(1.0));
        border.draw(Path::rect(mat), colors.pale(0xfffaf0), inner_edge);

        let pattern = self.pattern(press, Size::new(mat.size.height, band));
        border.place(Point::new(mat.left(), mat.bottom()), words.clone());
        border.place(
            Point::new(mat.left(), outer.top()),
            words.rotated(180.0).means(Meaning::Decoration),
        );
        border.place(
            Point::new(outer.left(), mat.top()),
            pattern.clone().rotated(90.0),
        );
        border.place(Point::new(mat.right(), mat.top()), pattern.rotated(-90.0));
        for corner in outer.inset(band * 0.52).corners() {
            let radius = BAND * 0.24;
            let ring = Stroke::new(livery.bright, radius * 0.16);
            border.stroke(Path::circle(corner, radius), ring);
            border.fill(Path::circle(corner, radius * 0.55), livery.bright);
        }
        border.stroke(Path::rect(outer), cut_line(press));
        border
    }

    /// The title in one half and the dedication in the other, clear of the seam between them.
    /// The band grows to hold a long one.
    fn words(&self, press: &Press, width: Length) -> Frame {
        let (livery, styles) = (Livery::of(&press.colors), &press.styles);
        let room = Size::new(width / 2.0 - PADDING * 4.0, BAND - PADDING * 2.0);
        let title = styles.title.with_color(livery.words).with_leading(1.12);
        let title = press.fit(&self.title, title, room, Align::Center);
        let other = if self.dedication.is_empty() {
            let pattern = || self.pattern(press, Size::new(width / 2.0, room.height));
            press.logo_plate(room).unwrap_or_else(pattern)
        } else {
            let style = styles.body.bold().italic().with_size(styles.heading.size);
            let style = style.with_color(livery.bright).with_leading(1.15);
            press.fit(&self.dedication, style, room, Align::Center)
        };
        let height = BAND.max(title.height().max(other.height()) + PADDING * 2.0);
        let half = Size::new(width / 2.0, height);
        let halves = [title, other].map(|part| part.aligned_in(half, Align::Center, Align::Center));
        Frame::row(halves, Length::ZERO, Align::Start)
    }

    fn pattern(&self, press: &Press, room: Size) -> Frame {
        let square = BAND * 0.16;
        chequers(room.width - PADDING * 4.0, square, press.colors.accent).aligned_in(
            room,
            Align::Center,
            Align::Center,
        )
    }
}
