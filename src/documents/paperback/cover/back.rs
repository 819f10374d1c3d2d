//! The back: the blurb, a sample, and a clear place for the printer's barcode.

use super::lettering::{raised, stacked};
use super::{Cover, SAFE, Sample, no_room};
use crate::documents::paperback::binding::written;
use crate::page::{Align, Color, Face, Frame, Length, Path, Point, Rect, Size};
use crate::press::{DocumentError, Text};

const BARCODE: Size = Size::new(Length::inch(2.0), Length::inch(1.2));
/// From the barcode to the spine and to the trim.
const BARCODE_MARGIN: Length = Length::inch(0.25);
const PLATE_RIM: Length = Length::inch(0.07);

impl Cover<'_> {
    pub(super) fn draw_back(&self, page: &mut Frame) -> Result<(), DocumentError> {
        let (press, unit) = (&self.press, self.unit());
        let corner = (self.back.inset(BARCODE_MARGIN)).align(BARCODE, Align::End, Align::End);
        let barcode = Rect::new(corner, BARCODE);
        let plate = Path::rounded_rect(barcode.inset(-PLATE_RIM), PLATE_RIM);
        self.draw_raised(page, plate, Color::WHITE);

        let (safe, gap) = (self.back.inset(SAFE), unit * 4.5);
        let floor = barcode.top().min(self.band().top() - unit * 4.0) - gap;
        let area = Rect::between(safe.origin, Point::new(safe.right(), floor)).inset(unit);
        let (width, height) = (area.size.width.min(unit * 110.0), area.size.height);
        let style = self.style(Face::Heading, 10.0, press.colors.goal);
        let (heading, room) = (
            self.copy.heading.to_string(),
            Size::new(width * 0.9, unit * 13.0),
        );
        let heading = stacked(press, &heading, style, style.color, room);
        let heading = raised(heading, unit * 0.6, press.colors.ink);

        let left = height - heading.height() - gap;
        let sample = self.copy.sample.as_ref().and_then(|sample| {
            let blurb = self.blurb(Size::new(width, left * 0.44))?;
            let rest = Size::new(width, left - blurb.height() - gap);
            Some(vec![blurb, self.sample(sample, rest)?])
        });
        // The sample gives way to a long blurb.
        let panels = sample.or_else(|| Some(vec![self.blurb(Size::new(width, left))?]));
        let parts = [heading]
            .into_iter()
            .chain(panels.ok_or_else(|| no_room("blurb"))?);
        let parts = Frame::column(parts, gap, Align::Center);
        page.place_aligned(area, Align::Center, Align::Center, parts);
        Ok(())
    }

    fn blurb(&self, room: Size) -> Option<Frame> {
        let own = written(self.book.options.blurb.as_deref());
        let blurb = own.map_or(self.copy.blurb.clone(), Text::from);
        let (style, padding) = (
            self.style(Face::Regular, 3.0, Color::WHITE),
            self.unit() * 4.0,
        );
        let inside = Rect::from(room).inset(padding).size;
        let words = self.press.fit(blurb, style, inside, Align::Start);
        (words.height().fits(inside.height)).then(|| self.panel(words, self.press.colors.ink))
    }

    /// The board beside its words, unless either would be too small to read in `room`.
    fn sample(&self, sample: &Sample, room: Size) -> Option<Frame> {
        let (press, unit, colors) = (&self.press, self.unit(), self.press.colors);
        let inside = Rect::from(room).inset(unit * 4.0).size;
        let most = Size::new(inside.width * 0.55, inside.height);
        let pitch = press
            .artist
            .pitch_to_fit(&sample.diagram.board, sample.view, most);
        let board = press
            .artist
            .draw(&sample.diagram, sample.view, pitch.min(unit * 9.0));

        let beside = |height| Size::new(inside.width - board.width() - unit * 3.5, height);
        let style = self.style(Face::Heading, 5.0, colors.accent);
        let heading = press.fit(
            &sample.heading,
            style,
            beside(style.line_height()),
            Align::Start,
        );
        let left = beside(inside.height - heading.height() - unit);
        let style = self.style(Face::Regular, 2.45, colors.ink);
        let (mut parts, mut left) = (vec![heading], left);
        for text in &sample.words {
            let words = press.paragraph(text, style, left.width);
            left.height -= words.height() + unit;
            parts.extend((left.height >= -unit).then_some(words));
        }
        let is_legible = pitch >= press.artist.least_lettered_pitch() * 0.8;
        (is_legible && parts.len() > 1).then(|| {
            let words = Frame::column(parts, unit, Align::Start);
            let row = Frame::row([board, words], unit * 3.5, Align::Center);
            self.panel(row, Color::WHITE)
        })
    }

    fn panel(&self, content: Frame, color: Color) -> Frame {
        let content = content.padded(self.unit() * 4.0, self.unit() * 4.0);
        let mut panel = Frame::new(content.size());
        let shape = Path::rounded_rect(content.rect(), self.unit() * 2.5);
        if color == self.press.colors.ink {
            panel.fill(shape, color);
        } else {
            self.draw_raised(&mut panel, shape, color);
        }
        panel.place(Point::ZERO, content);
        panel
    }
}
