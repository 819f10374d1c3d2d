//! Cards of one size: how each face is dressed, and how fronts and backs line up on a sheet.

use crate::documents::board::cut_line;
use crate::documents::livery::Livery;
use crate::page::{Align, Frame, Length, Meaning, Path, Point, Rect, Size, Stroke};
use crate::press::{Press, Text};

/// The bare paper round a card's outline, which hides a back that is printed a little out of true.
const RIM: Length = Length::mm(2.5);
const PADDING: Length = Length::mm(2.8);

/// A pile of cards.
pub struct Cards {
    pub press: Press,
    pub size: Size,
    /// Each card's front and back.
    pub faces: Vec<[Frame; 2]>,
}

impl Cards {
    /// No cards yet. They are `usual` in size, larger in large print, and smaller if the paper is.
    pub fn new(press: &Press, usual: Size) -> Self {
        let wanted = usual * (press.styles.em() / Length::pt(10.0));
        let room = printable(press).size;
        Self {
            press: press.clone(),
            size: Size::new(wanted.width.min(room.width), wanted.height.min(room.height)),
            faces: Vec::new(),
        }
    }

    /// The room on a face, under its head.
    pub fn room(&self) -> Size {
        let inside = Rect::from(self.size).inset(RIM + PADDING).size;
        Size::new(inside.width, inside.height - self.head_height())
    }

    fn head_height(&self) -> Length {
        self.press.styles.em() * 1.3 + self.size.height * 0.04
    }

    /// A face with a title and an `aside` across its head. A front's head is dark, where the theme allows.
    pub fn face(&self, title: &Text, aside: &Text, is_front: bool, body: Frame) -> Frame {
        let (press, colors) = (&self.press, &self.press.colors);
        let livery = match is_front {
            true => Livery::of(colors),
            false => Livery {
                ground: Some(colors.tint),
                words: colors.ink,
                bright: colors.accent,
            },
        };
        let outline = Rect::from(self.size).inset(RIM);
        let head = Rect::new(
            outline.origin,
            Size::new(outline.size.width, self.head_height()),
        );
        let radius = RIM * 0.9;
        let [left, right] = [outline.corners()[0], outline.corners()[1]];
        let [.., lower_right, lower_left] = head.corners();
        let band = Path::new()
            .arc(left + Point::new(radius, radius), radius, 180.0, 90.0)
            .arc(right + Point::new(-radius, radius), radius, 270.0, 90.0)
            .line_to(lower_right)
            .line_to(lower_left);

        let mut face = Frame::new(self.size);
        face.draw(band.close(), livery.ground, None);
        let edge = Stroke::new(colors.accent, Length::mm(0.7));
        face.stroke(Path::line(lower_left, lower_right), edge);
        face.stroke(
            Path::rounded_rect(outline, radius),
            Stroke::new(colors.ink, Length::pt(1.0)),
        );

        let line = Rect::centered(
            head.center(),
            Size::new(self.room().width, head.size.height),
        );
        let aside = press.label(aside, press.styles.caption.bold().with_color(livery.bright));
        let room = Size::new(
            line.size.width - aside.width() - PADDING,
            line.size.height * 0.7,
        );
        let style = press.styles.title.with_size(line.size.height * 0.55);
        let title = press.fit(title, style.with_color(livery.words), room, Align::Start);
        face.place_aligned(
            line,
            Align::Start,
            Align::Center,
            title.means(Meaning::Heading(1)),
        );
        face.place_aligned(line, Align::End, Align::Center, aside);
        face.place(Point::new(line.left(), head.bottom() + PADDING), body);
        face.means(Meaning::Section)
    }

    /// Where the fronts lie on a sheet: edge to edge, in the middle of the paper.
    fn places(&self) -> Vec<Rect> {
        let (area, Size { width, height }) = (printable(&self.press), self.size);
        let across = area.size.width.holds(width, Length::ZERO).max(1);
        let down = area.size.height.holds(height, Length::ZERO).max(1);
        let block = Size::new(width * across as f64, height * down as f64);
        Rect::centered(area.center(), block)
            .grid(across, down, Length::ZERO)
            .collect()
    }

    pub fn fill_sheet(&mut self) {
        let copies = (self.places().len() / self.faces.len()).max(1);
        self.faces = vec![self.faces.clone(); copies].concat();
    }

    /// A page of fronts and then a page of backs for each sheet, which is turned on its long edge.
    pub fn pages(&self) -> Vec<Frame> {
        let (places, paper) = (self.places(), upright(&self.press));
        let sheet = |cards: &[[Frame; 2]]| {
            let [mut fronts, mut backs] = [(); 2].map(|()| Frame::new(paper));
            for ([front, back], place) in cards.iter().zip(&places) {
                fronts.place(place.origin, front.clone());
                fronts.stroke(Path::rect(*place), cut_line(&self.press));
                backs.place(
                    Point::new(paper.width - place.right(), place.top()),
                    back.clone(),
                );
            }
            self.remind(&mut fronts, places[places.len() - 1].bottom());
            [fronts, backs]
        };
        self.faces.chunks(places.len()).flat_map(sheet).collect()
    }

    /// Says how to print the sheet, if there is room `below` its cards.
    fn remind(&self, page: &mut Frame, below: Length) {
        let (press, area) = (&self.press, printable(&self.press));
        let reminder = press.label(press.word("cards.reminder"), press.styles.small);
        let room = Size::new(area.size.width, area.bottom() - below - Length::mm(0.5));
        if reminder.size().fits(room) {
            page.place_aligned(
                area,
                Align::Center,
                Align::End,
                reminder.means(Meaning::Foot),
            );
        }
    }
}

fn upright(press: &Press) -> Size {
    let Size { width, height } = press.paper.size();
    Size::new(width.min(height), width.max(height))
}

fn printable(press: &Press) -> Rect {
    Rect::from(upright(press)).inset(press.least_margin + cut_line(press).width / 2.0)
}
