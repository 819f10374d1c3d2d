//! The covers: words above a tilted spread of boards from the book's own chapters.

use std::cmp::Reverse;

use tera::Context;

use super::design::chequers;
use super::options::Book;
use crate::art::View;
use crate::documents::livery::Livery;
use crate::page::{
    Align, Color, Frame, Length, Meaning, Path, Point, Rect, Size, Stroke, Style, Transform,
};
use crate::press::{DocumentError, Press, Text};
use crate::prose::{Chapter, Scene};

/// How far the spread of boards is turned, in degrees clockwise.
const TILT: f64 = -9.0;

/// What the covers are made from.
pub(super) struct Cover<'a> {
    pub press: &'a Press,
    pub book: Book,
    pub variables: &'a Context,
    pub title: &'a Text,
    pub dedication: Option<&'a str>,
    pub chapters: &'a [Chapter],
}

impl Cover<'_> {
    pub fn front(&self) -> Result<Frame, DocumentError> {
        let (press, inks, unit) = (self.press, self.inks(), self.unit());
        let room = |height: f64| Size::new(self.measure(), self.panel().size.height * height);
        let set =
            |text: &Text, style: Style, height| press.fit(text, style, room(height), Align::Start);
        let title = press
            .styles
            .title
            .with_size(unit * 17.0)
            .with_color(inks.words)
            .with_leading(0.98);
        let overline = self
            .style(press.styles.overline, 2.9, inks.bright)
            .with_tracking(0.12);
        let logo = press.logo_plate(Size::new(unit * 26.0, unit * 13.0));
        let beside_logo = self.measure() - logo.iter().map(Frame::width).sum();
        let overline = press.fit(
            self.say("overline").in_capitals(),
            overline,
            Size::new(beside_logo, room(0.04).height),
            Align::Start,
        );
        let mut words = vec![
            Frame::row([overline].into_iter().chain(logo), Length::ZERO, Align::End),
            set(self.title, title, 0.235)
                .padded(Length::ZERO, unit * 0.8)
                .means(Meaning::Heading(1)),
            set(
                &self.say("tagline"),
                self.style(press.styles.body, 3.5, inks.words),
                0.07,
            ),
        ];
        if let Some(dedication) = self
            .dedication
            .filter(|dedication| !dedication.trim().is_empty())
        {
            let style = self.style(press.styles.body.bold().italic(), 3.7, inks.bright);
            words.push(set(&dedication.into(), style, 0.1).padded(Length::ZERO, unit));
        }
        let words = Frame::column(words, unit * 1.6, Align::Start);
        if !words.height().fits(self.panel().size.height - unit * 12.0) {
            let problem = "the cover has no room for its words; shorten --title or --dedication, or use larger paper";
            return Err(DocumentError::option("title", problem));
        }
        Ok(self.page(words, 0.44, 0))
    }

    pub fn back(&self) -> Frame {
        let (press, inks, unit) = (self.press, self.inks(), self.unit());
        let room = |height: f64| Size::new(self.measure(), self.panel().size.height * height);
        let heading = self.style(press.styles.title, 8.0, inks.words);
        let names: Vec<String> = self
            .chapters
            .iter()
            .map(|chapter| chapter.title.to_string().replace(' ', "\u{a0}"))
            .collect();
        let blocks = [
            press
                .fit(self.say("back-heading"), heading, room(0.13), Align::Start)
                .means(Meaning::Heading(1)),
            press.fit(
                self.say("back"),
                self.style(press.styles.body, 3.2, inks.words),
                room(0.2),
                Align::Start,
            ),
            press.fit(
                names.join("\u{a0}· "),
                self.style(press.styles.body.bold(), 2.9, inks.bright),
                room(0.2),
                Align::Start,
            ),
        ];
        // The later blocks give way on a page too small for them all.
        let mut left = self.panel().size.height - unit * 16.0;
        let blocks = blocks.into_iter().take_while(|block| {
            left -= block.height() + unit * 3.5;
            left > Length::ZERO
        });
        self.page(Frame::column(blocks, unit * 3.5, Align::Start), 0.66, 7)
    }

    fn say(&self, key: &str) -> Text {
        self.press
            .say(&format!("manual.{}.{key}", self.book.id()), self.variables)
    }

    fn inks(&self) -> Livery {
        Livery::of(&self.press.colors)
    }

    fn panel(&self) -> Rect {
        Rect::from(self.press.paper.size()).inset(self.press.nearest_edge().max(Length::mm(7.5)))
    }

    /// A hundredth of the panel's width, so that the design is the same on any paper.
    fn unit(&self) -> Length {
        let Size { width, height } = self.panel().size;
        width.min(height * 0.72) / 100.0
    }

    fn measure(&self) -> Length {
        self.panel().size.width - self.unit() * 16.0
    }

    fn style(&self, style: Style, units: f64, color: Color) -> Style {
        style
            .with_size((self.unit() * units).max(self.press.styles.smallest))
            .with_color(color)
    }

    /// The boards begin at least `share` of the way down, with the `first` of them at the top left.
    fn page(&self, words: Frame, share: f64, first: usize) -> Frame {
        let (panel, unit, inks) = (self.panel(), self.unit(), self.inks());
        let outline = Path::rounded_rect(panel, unit * 3.0);
        let corner = panel.origin + Point::new(unit * 8.0, unit * 9.0);
        let rise = panel.size.width * -libm::tan(TILT.to_radians());
        let top = (corner.y + words.height() + unit * 2.0 + rise)
            .max(panel.top() + panel.size.height * share);

        let mut boards = Frame::new(self.press.paper.size());
        let place =
            Transform::rotate(TILT).then(Transform::translate(Point::new(panel.left(), top)));
        boards.place_transformed(place, self.spread(place, first));

        let mut page = Frame::new(self.press.paper.size());
        page.draw(outline.clone(), inks.ground, None);
        page.place(corner, words);
        page.place(
            Point::ZERO,
            boards.clipped(outline.clone()).means(Meaning::Decoration),
        );
        page.stroke(outline, Stroke::new(self.press.colors.ink, Length::pt(1.5)));
        page
    }

    /// A chequered edge and rows of cards under it, as many as `place` brings on to the panel.
    fn spread(&self, place: Transform, first: usize) -> Frame {
        let (panel, unit, inks) = (self.panel(), self.unit(), self.inks());
        let (side, gap, square) = (unit * 33.0, unit * 2.6, unit * 2.2);
        let (left, reach) = (-(side + gap), panel.size.width + panel.size.height);
        let mut spread = Frame::default();
        spread.place(
            Point::new(left, Length::ZERO),
            chequers(reach, square, self.press.colors.accent),
        );
        let table = Rect::new(Point::new(left, square * 2.0), Size::square(reach));
        spread.draw(
            Path::rect(table),
            inks.ground.map(|_| self.press.colors.accent),
            None,
        );

        let scenes = self.scenes(side * 0.88);
        let mut scenes = scenes.iter().cycle().skip(first);
        let count = (reach / (side + gap)) as u32;
        for (row, column) in (0..count).flat_map(|row| (0..count).map(move |column| (row, column)))
        {
            let stagger = if row % 2 == 0 { 0.93 } else { 0.43 };
            let step = Point::new(
                (side + gap) * (f64::from(column) + stagger),
                (side + gap) * f64::from(row),
            );
            let card = Rect::new(
                table.origin + Point::new(Length::ZERO, gap * 1.3) + step,
                Size::square(side),
            );
            if place.bounds(card).intersection(panel).is_some()
                && let Some(scene) = scenes.next()
            {
                let edge = inks.ground.is_none().then(|| self.press.colors.hairline());
                spread.draw(Path::rounded_rect(card, unit * 1.8), Color::WHITE, edge);
                let view = View {
                    coordinates: false,
                    ..scene.view
                };
                spread.place_centered(
                    card.center(),
                    self.press
                        .artist
                        .fit(&scene.diagram, view, card.size * 0.88),
                );
            }
        }
        spread
    }

    /// Each chapter's liveliest figure that can be read at `side`, then each one's next, and so on.
    fn scenes(&self, side: Length) -> Vec<&Scene> {
        let mut ranked = Vec::new();
        // About seven cards show in full, so they are taken from all through the book.
        let stride = self.chapters.len().div_ceil(7);
        for (index, chapter) in self.chapters.iter().enumerate() {
            let mut scenes = chapter.scenes();
            scenes.retain(|scene| {
                // A long, low strip would leave its card half empty.
                let Size { width, height } = scene.least_size(self.press);
                !scene.diagram.pieces.is_empty()
                    && (scene.view.window.is_none() || width.fits(height * 1.4))
                    && scene.survives_at(self.press, Size::square(side))
            });
            scenes.sort_by_key(|scene| {
                Reverse(scene.diagram.pieces.len().min(12) + scene.diagram.marks.len().min(3) * 2)
            });
            ranked.extend((0..).map(|rank| (rank, index % stride)).zip(scenes));
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, scene)| scene).collect()
    }
}
