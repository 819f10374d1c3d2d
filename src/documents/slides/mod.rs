//! Slides for a screen: one idea or one puzzle to each, and answers a move at a time.

mod ideas;
mod lesson;
mod puzzles;
mod rules;
#[cfg(test)]
mod tests;

use tera::context;

pub use self::lesson::lesson_slides;
pub(super) use self::puzzles::pack_slides;
pub use self::rules::rule_slides;
use super::livery::Livery;
use crate::art::View;
use crate::page::{
    Align, Document, Frame, Length, Meaning, OutlineEntry, Path, Point, Rect, Size, Stroke, Style,
    bookmarks,
};
use crate::press::{DocumentError, Press, Text};
use crate::rules::Diagram;

/// The share of a slide's width that words take beside a picture.
const WORDS_SHARE: f64 = 0.45;
/// So that a board of very few squares is not blown up.
const LARGEST_PITCH: Length = Length::mm(26.0);

/// One slide, before it is numbered.
#[derive(Clone)]
struct Slide {
    heading: Text,
    body: Frame,
    /// Stands to the right of all else, at the slide's full height.
    picture: Option<Frame>,
}

/// The slides so far, and the room on each.
pub(super) struct Deck {
    pub press: Press,
    title: Text,
    cover: Frame,
    slides: Vec<Slide>,
}

impl Deck {
    /// No slides yet but the first, which shows the title beside any `picture`.
    pub fn new(
        press: &Press,
        title: Text,
        subtitle: &Text,
        picture: Option<(&Diagram, View)>,
    ) -> Self {
        let mut deck = Self {
            press: press.for_slides(),
            title,
            cover: Frame::default(),
            slides: Vec::new(),
        };
        deck.cover = deck.cover(subtitle, picture);
        deck
    }

    fn cover(&self, subtitle: &Text, picture: Option<(&Diagram, View)>) -> Frame {
        let (press, area, gap) = (&self.press, self.press.area(), self.gap());
        let (styles, livery) = (&press.styles, Livery::of(&press.colors));
        let mut page = Frame::new(press.paper.size());
        let share = if picture.is_some() { 0.56 } else { 1.0 };
        let panel = Rect::new(
            area.origin,
            Size::new(area.size.width * share, area.size.height),
        );
        let edge = (livery.ground.is_none()).then(|| Stroke::new(livery.bright, Length::pt(2.0)));
        page.draw(Path::rounded_rect(panel, gap * 0.6), livery.ground, edge);

        let inside = panel.inset(gap * 1.2);
        let words = |text: &Text, style: Style, share: f64| {
            let room = Size::new(inside.size.width, inside.size.height * share);
            press.fit(text, style, room, Align::Start)
        };
        let logo = press.logo_plate(Size::new(inside.size.width * 0.5, gap * 2.2));
        let parts = logo.into_iter().chain([
            words(&self.title, styles.title.with_color(livery.words), 0.42)
                .means(Meaning::Heading(1)),
            words(subtitle, styles.subtitle.with_color(livery.bright), 0.32),
        ]);
        let parts = Frame::column(parts, gap * 0.5, Align::Start);
        page.place_aligned(inside, Align::Start, Align::Center, parts);
        if let Some((diagram, view)) = picture {
            let view = View {
                coordinates: false,
                ..view
            };
            let room = Size::new(area.size.width - panel.size.width - gap, area.size.height);
            let picture =
                self.board(diagram, view, room)
                    .aligned_in(room, Align::Center, Align::Center);
            page.place_aligned(
                area,
                Align::End,
                Align::Center,
                picture.means(Meaning::Decoration),
            );
        }
        page
    }

    fn gap(&self) -> Length {
        Length::mm(8.0)
    }

    fn heading_height(&self) -> Length {
        self.press.styles.heading.line_height() + self.gap() * 0.5
    }

    /// The room between the heading and the foot of a slide without a picture.
    fn whole_room(&self) -> Size {
        let Size { width, height } = self.press.area().size;
        let foot = self.press.styles.small.line_height() + self.gap() * 0.25;
        Size::new(width, height - self.heading_height() - foot)
    }

    /// The same beside a picture.
    fn words_room(&self) -> Size {
        let Size { width, height } = self.whole_room();
        Size::new(width * WORDS_SHARE, height)
    }

    fn picture_room(&self) -> Size {
        let Size { width, height } = self.press.area().size;
        Size::new(width * (1.0 - WORDS_SHARE) - self.gap(), height)
    }

    fn board(&self, diagram: &Diagram, view: View, room: Size) -> Frame {
        let artist = &self.press.artist;
        let pitch = artist.pitch_to_fit(&diagram.board, view, room);
        artist.draw(diagram, view, pitch.min(LARGEST_PITCH))
    }

    fn page(&self, slide: &Slide, number: usize) -> Frame {
        let (press, area) = (&self.press, self.press.area());
        let room = match slide.picture {
            Some(_) => self.words_room(),
            None => self.whole_room(),
        };
        let mut page = Frame::new(press.paper.size());
        let line = Size::new(room.width, self.heading_height());
        let heading = press.fit(&slide.heading, press.styles.heading, line, Align::Start);
        page.place(area.origin, heading.means(Meaning::Heading(2)));
        page.place(
            area.origin + Point::new(Length::ZERO, line.height),
            slide.body.clone(),
        );
        if let Some(picture) = slide.picture.clone() {
            let picture = picture.aligned_in(self.picture_room(), Align::Center, Align::Center);
            page.place_aligned(area, Align::End, Align::Center, picture);
        }
        let foot = Text::dotted([Text::from(number.to_string()).bold(), self.title.clone()]);
        let foot = press.shortened(foot, press.styles.small, room.width);
        page.place_aligned(area, Align::Start, Align::End, foot.means(Meaning::Foot));
        page
    }

    /// The numbered slides, with a bookmark wherever the heading changes.
    pub fn document(self) -> Result<Document, DocumentError> {
        let (mut pages, mut outline) = (vec![self.cover.clone()], vec![None]);
        for run in self.slides.chunk_by(|a, b| a.heading == b.heading) {
            let mut title = Some(run[0].heading.to_string()).filter(|title| !title.is_empty());
            for slide in run {
                pages.push(self.page(slide, pages.len() + 1));
                outline.push(title.take().map(|title| OutlineEntry { title, depth: 0 }));
            }
        }
        let title = self.title.to_string();
        Ok(Document {
            bookmarks: bookmarks(outline.iter().map(Option::as_slice)),
            ..(self.press).document(self.press.say("slides.title", &context! { title }), pages)?
        })
    }
}
