//! A book's cover: back, spine and front in one piece, with bleed.

mod back;
mod front;
mod lettering;
#[cfg(test)]
mod tests;

use super::binding::Paperback;
use crate::art::View;
use crate::documents::manual::chequers;
use crate::page::{Align, Color, Face, Frame, Length, Path, Point, Rect, Size, Style};
use crate::press::{DocumentError, Press, Text};
use crate::rules::Diagram;

const BLEED: Length = Length::inch(0.125);
/// How far inside the trim text stays, which is the most that any of the large printers asks.
const SAFE: Length = Length::inch(0.5);
const CLEAR_OF_FOLD: Length = Length::inch(0.0625);
const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
const RAYS: u32 = 14;

/// What a cover says and shows, where the user has not said otherwise.
pub struct CoverCopy {
    /// How many puzzles or games the book has, and the word for them.
    pub count: (usize, Text),
    pub subtitle: Text,
    /// A few words on what else the book offers, for the foot of the front.
    pub features: Text,
    /// For the front, the most striking first.
    pub boards: Vec<Diagram>,
    pub heading: Text,
    pub blurb: Text,
    pub sample: Option<Sample>,
}

/// A taste of the book, for its back.
pub struct Sample {
    pub diagram: Diagram,
    pub view: View,
    pub heading: Text,
    /// Paragraphs, of which the later ones are left out where there is no room.
    pub words: Vec<Text>,
}

struct Cover<'a> {
    book: &'a Paperback<'a>,
    copy: &'a CoverCopy,
    press: Press,
    /// The whole sheet, and the parts of it that are left after trimming.
    sheet: Rect,
    back: Rect,
    spine: Rect,
    front: Rect,
}

pub fn spine_width(book: &Paperback, pages: usize) -> Length {
    (book.options.spine).unwrap_or_else(|| book.format.spine(pages))
}

/// The cover of a book of so many pages. It is in colour, whatever is inside.
pub fn cover(book: &Paperback, copy: &CoverCopy, pages: usize) -> Result<Frame, DocumentError> {
    let (trim, spine) = (book.format.trim.0.size(), spine_width(book, pages));
    let panel = |left, width| Rect::new(Point::new(left, BLEED), Size::new(width, trim.height));
    let cover = Cover {
        book,
        copy,
        press: book.design.press.in_full_color(),
        sheet: panel(BLEED, trim.width * 2.0 + spine).inset(-BLEED),
        back: panel(BLEED, trim.width),
        spine: panel(BLEED + trim.width, spine),
        front: panel(BLEED + trim.width + spine, trim.width),
    };
    let mut page = cover.ground();
    cover.draw_front(&mut page)?;
    cover.draw_back(&mut page)?;
    if pages >= FEWEST_PAGES_FOR_SPINE_TEXT {
        cover.draw_spine(&mut page);
    }
    Ok(page.clipped(Path::rect(cover.sheet)))
}

impl Cover<'_> {
    /// A hundredth of the front's width, or less on a squat trim, so that one design suits them all.
    fn unit(&self) -> Length {
        self.front.size.width.min(self.front.size.height * 0.72) / 100.0
    }

    fn style(&self, face: Face, units: f64, color: Color) -> Style {
        let size = (self.unit() * units).max(self.press.styles.smallest);
        Style::new(face, size, color)
    }

    /// The user's accent is darkened for text, but a cover can take it as it is.
    fn ground_color(&self) -> Color {
        let colors = self.press.colors;
        colors.own_accent.unwrap_or(colors.accent)
    }

    /// The colour of words that stand on the bare ground.
    fn on_ground(&self) -> Color {
        if self.ground_color().lightness() > 0.55 {
            self.press.colors.ink
        } else {
            Color::WHITE
        }
    }

    /// The dark band along the foot.
    fn band(&self) -> Rect {
        let top = self.front.bottom() - SAFE - self.unit() * 13.5;
        let corner = Point::new(self.sheet.right(), self.sheet.bottom() + BLEED);
        Rect::between(Point::new(Length::ZERO, top), corner)
    }

    /// Rays from behind the front's boards. They cross the folds, so a fold that drifts does not show.
    fn ground(&self) -> Frame {
        let (color, mut page) = (self.ground_color(), Frame::new(self.sheet.size));
        page.fill(Path::rect(self.sheet), color);
        let sun = Point::new(self.front.center().x, self.sheet.size.height * 0.64);
        let (reach, turn) = (self.sheet.size.width * 2.0, 180.0 / f64::from(RAYS));
        let ray = |index: u32| {
            let edge = |side: f64| sun + Point::polar(reach, turn * (f64::from(index * 2) + side));
            Path::polygon([sun, edge(0.5), edge(1.5)])
        };
        page.fill((0..RAYS).map(ray).collect(), brighter(color));
        let above_band = Size::new(self.sheet.size.width, self.band().top());
        page.clipped(Path::rect(above_band.into()))
    }

    /// The band, under a chequered edge.
    fn draw_band(&self, page: &mut Frame) {
        let (band, square, colors) = (self.band(), self.unit() * 1.9, self.press.colors);
        let edge = Point::new(Length::ZERO, band.top() - square * 2.0);
        let edged = Rect::between(edge, Point::new(band.right(), band.bottom()));
        page.fill(Path::rect(edged), colors.ink);
        page.place(
            edge,
            chequers(band.size.width + square, square, colors.goal),
        );
    }

    /// The title and the author from the top down, as large as the spine allows, or not at all.
    fn draw_spine(&self, page: &mut Frame) {
        let (press, unit) = (&self.press, self.unit());
        let top = self.spine.top() + SAFE;
        let length = self.band().top() - unit * 7.0 - top;
        let room = Size::new(length, self.spine.size.width - CLEAR_OF_FOLD * 2.2);
        let style = self.style(Face::Heading, 6.5, self.on_ground());
        let one_line = |text: String| Vec::from_iter(text.split_whitespace()).join(" ");
        let title = press.label(one_line(self.book.title.to_string()), style);
        let author = self.book.author.map(|author| {
            let name = press.label(one_line(author.to_owned()), style);
            Frame::row_on_baseline([title.clone(), name], style.size * 2.0)
        });
        let fitted = author.into_iter().chain([title.clone()]).find_map(|line| {
            let line = lettering::cropped(line);
            let scale = line.size().scale_to_fit(room).min(1.0);
            (style.size * scale >= press.styles.smallest).then(|| line.scaled(scale))
        });
        let center = Point::new(self.spine.center().x, top + length / 2.0);
        page.place_centered(center, fitted.unwrap_or_default().rotated(90.0));
    }

    /// Words centred in `room`, or a refusal that blames `option`.
    fn fitted(
        &self,
        text: impl Into<Text>,
        style: Style,
        room: Size,
        option: &'static str,
    ) -> Result<Frame, DocumentError> {
        let words = self.press.fit(text, style, room, Align::Center);
        (words.height().fits(room.height).then_some(words)).ok_or_else(|| no_room(option))
    }
}

fn no_room(option: &'static str) -> DocumentError {
    let problem = format!("the cover has no room for so long a --{option}; shorten it");
    DocumentError::option(option, problem)
}

/// The same hue with more light in it. Mixing in white would dull it.
fn brighter(color: Color) -> Color {
    let lift = |channel: u8| (f64::from(channel) * 1.13 + 6.0).min(255.0) as u8;
    Color {
        red: lift(color.red),
        green: lift(color.green),
        blue: lift(color.blue),
    }
}
