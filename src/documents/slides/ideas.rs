//! Prose as slides: cut into ideas, each a few words with the pictures that they lead to.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Deck, Slide};
use crate::art::Arrow;
use crate::page::{Align, Frame, Length, Meaning, Path, Point, Rect, Size, evenly_across};
use crate::press::{DocumentError, Text};
use crate::prose::{Aside, Block, Figure, FigureContent, ProseLayout, stacked};

/// Words that would fill more of their column than this are parted, if they can be.
const FULLEST: f64 = 0.9;
/// Words with a slide to themselves are set this much larger.
const ALONE: f64 = 1.6;
const MOST_IN_A_ROW: usize = 3;
/// A board shares a slide with others only if its squares are this large.
const LEAST_PITCH_IN_A_ROW: Length = Length::mm(11.5);

/// Words under a heading, and what they lead to.
#[derive(Default)]
struct Idea {
    heading: Text,
    words: Vec<Block>,
    figures: Vec<Figure>,
    /// A table, a user's picture or a written answer.
    exhibit: Option<Block>,
}

/// Cuts blocks into ideas wherever words come to a picture, a table or room for an answer.
fn ideas(blocks: &[Block]) -> Vec<Idea> {
    let mut ideas = vec![Idea::default()];
    for block in flattened(blocks) {
        let last = ideas.len() - 1;
        let (idea, mut heading) = (&mut ideas[last], None);
        match block {
            Block::Heading { text, .. } => heading = Some(text),
            Block::Figures(figures) => idea.figures = figures,
            Block::Lines { written, .. } if !written.is_empty() => {
                idea.exhibit = Some(Block::Aside {
                    kind: Aside::Note,
                    title: None,
                    body: vec![Block::Paragraph(written)],
                });
            }
            Block::Table(_) | Block::Picture(_) => idea.exhibit = Some(block),
            Block::Lines { .. } | Block::Space { .. } | Block::PageBreak | Block::Rule => {}
            Block::Anchor(_) => continue,
            words => {
                idea.words.push(words);
                continue;
            }
        }
        let heading = heading.unwrap_or_else(|| idea.heading.clone());
        ideas.push(Idea {
            heading,
            ..Idea::default()
        });
    }
    ideas
}

/// With figures after the words that they stand beside, and out of their boxes.
fn flattened(blocks: &[Block]) -> Vec<Block> {
    let flat = blocks.iter().flat_map(|block| match block {
        Block::Beside(inner) => flattened(&stacked(inner)),
        Block::Aside {
            kind: Aside::Note,
            title,
            body,
        } if !body.iter().all(Block::is_text) => {
            let heading = title.clone().map(|text| Block::Heading { level: 3, text });
            heading.into_iter().chain(flattened(body)).collect()
        }
        other => vec![other.clone()],
    });
    flat.collect()
}

impl Deck {
    pub fn add_prose(&mut self, blocks: &[Block]) -> Result<(), DocumentError> {
        for idea in ideas(blocks) {
            self.slides.extend(self.set(&idea)?);
        }
        Ok(())
    }

    /// An exercise's slides, each followed by the same with its answers, if it has any.
    pub fn add_exercises(
        &mut self,
        blank: &[Block],
        answered: &[Block],
    ) -> Result<(), DocumentError> {
        let (blank, answered) = (ideas(blank), ideas(answered));
        for place in 0..blank.len().max(answered.len()) {
            let set = |ideas: &[Idea]| {
                ideas
                    .get(place)
                    .map_or(Ok(Vec::new()), |idea| self.set(idea))
            };
            let (asked, told) = (set(&blank)?, set(&answered)?);
            let slides: Vec<_> = match asked.len() == told.len() {
                true => asked
                    .into_iter()
                    .zip(told)
                    .flat_map(<[Slide; 2]>::from)
                    .collect(),
                false => [asked, told].concat(),
            };
            let mut seen = HashSet::new();
            (self.slides).extend(slides.into_iter().filter(|slide| seen.insert(slide.look())));
        }
        Ok(())
    }

    fn set(&self, idea: &Idea) -> Result<Vec<Slide>, DocumentError> {
        let slide = |body, picture| Slide {
            heading: idea.heading.clone(),
            body,
            picture,
        };
        let beside = Size::new(self.words_room().width, self.words_room().height * FULLEST);
        let mut parts = self.parted(&idea.words, beside)?;
        // Nothing says which of several pictures goes with which words, so all the words come first.
        let comes_first = idea.figures.len() > 1 && parts.len() > 1;
        if comes_first || idea.figures.is_empty() {
            parts = self.parted(&idea.words, Size::new(beside.width * 1.4, beside.height))?;
        }
        let last = match (&idea.figures[..], &idea.exhibit) {
            ([], None) => None,
            _ if comes_first => Some(&[][..]),
            _ => Some(parts.pop().unwrap_or_default()),
        };
        let mut bodies = Vec::new();
        for words in parts {
            match &idea.figures[..] {
                [only] => bodies.extend(self.beside(words, only)?),
                _ => bodies.extend(self.alone(words)?),
            }
        }
        match (last, &idea.exhibit) {
            (None, _) => {}
            (Some(words), Some(exhibit)) => {
                bodies.extend(self.alone(&[words, std::slice::from_ref(exhibit)].concat())?);
            }
            (Some(words), None) => match self.rows(words, &idea.figures)? {
                Some(rows) => bodies.extend(rows.into_iter().map(|row| (row, None))),
                None => {
                    for (place, figure) in idea.figures.iter().enumerate() {
                        let is_said = place > 0 && !figure.caption.is_empty();
                        bodies.extend(self.beside(if is_said { &[] } else { words }, figure)?);
                    }
                }
            },
        }
        Ok(Vec::from_iter(
            bodies
                .into_iter()
                .map(|(body, picture)| slide(body, picture)),
        ))
    }

    /// Runs of blocks that each fit `room`. The last is the fullest, since the pictures go with it.
    fn parted<'a>(
        &self,
        mut words: &'a [Block],
        room: Size,
    ) -> Result<Vec<&'a [Block]>, DocumentError> {
        let mut parts = Vec::new();
        while let Some(mut start) = words.len().checked_sub(1) {
            while start > 0 {
                let height = self.words(&words[start - 1..], room.width, 1.0)?.height();
                if !height.fits(room.height) && !words[start - 1].leads_on() {
                    break;
                }
                start -= 1;
            }
            parts.insert(0, &words[start..]);
            words = &words[..start];
        }
        Ok(parts)
    }

    fn words(&self, blocks: &[Block], width: Length, scale: f64) -> Result<Frame, DocumentError> {
        let mut press = self.press.clone();
        press.styles = press.styles.scaled(scale);
        let layout = ProseLayout {
            room: Size::new(width, self.whole_room().height * 0.98),
            body: press.styles.body.with_leading(1.3),
            ..ProseLayout::new(&press)
        };
        Ok(layout.flow(blocks)?.into_frame())
    }

    /// The words in the largest type, from `scale` down, that fits `room`.
    fn fitted(
        &self,
        blocks: &[Block],
        room: Size,
        scale: f64,
    ) -> Result<Option<Frame>, DocumentError> {
        let least = self.press.styles.smallest / self.press.styles.em() + 0.09;
        let scales = (0..).map(|step| scale - 0.1 * f64::from(step));
        for scale in scales.take_while(|&scale| scale >= least) {
            let words = self.words(blocks, room.width, scale)?;
            if words.height().fits(room.height) {
                return Ok(Some(words));
            }
        }
        Ok(None)
    }

    /// On one slide if any type is small enough, and otherwise on several.
    fn alone(&self, blocks: &[Block]) -> Result<Vec<(Frame, Option<Frame>)>, DocumentError> {
        let room = self.whole_room();
        let inside = Rect::from(room).inset(self.gap());
        let is_text = blocks.iter().all(Block::is_text);
        if is_text && let Some(words) = self.fitted(blocks, inside.size, ALONE)? {
            let mut panel = Frame::new(room);
            panel.fill(
                Path::rounded_rect(panel.rect(), self.gap() * 0.6),
                self.press.colors.tint,
            );
            panel.place_aligned(inside, Align::Start, Align::Center, words);
            return Ok(vec![(panel, None)]);
        } else if let Some(words) = self.fitted(blocks, room, 1.3)? {
            return Ok(vec![(words, None)]);
        }
        let layout = ProseLayout {
            room,
            ..ProseLayout::new(&self.press)
        };
        let columns = layout.flow(blocks)?.columns(room.height)?.into_iter();
        Ok(columns.map(|column| (column.frame, None)).collect())
    }

    /// A figure to the right of its words, or else of its caption.
    fn beside(
        &self,
        words: &[Block],
        figure: &Figure,
    ) -> Result<Vec<(Frame, Option<Frame>)>, DocumentError> {
        let shown = |room| self.captioned(std::slice::from_ref(figure), room);
        let is_wide = match &figure.subject {
            FigureContent::Position(_) => false,
            FigureContent::Picture(frame) => !frame.width().fits(self.picture_room().width),
            FigureContent::Change(_) => true,
        };
        if !is_wide && !words.is_empty() {
            if let Some(body) = self.fitted(words, self.words_room(), 1.1)? {
                return Ok(vec![(body, Some(shown(self.picture_room())))]);
            }
        } else if !is_wide && !figure.caption.is_empty() {
            let caption = [Block::Paragraph(figure.caption.clone())];
            if let Some(body) = self.fitted(&caption, self.words_room(), 1.3)? {
                return Ok(vec![(
                    body,
                    Some(self.picture(figure, self.picture_room())),
                )]);
            }
        }
        let (whole, gap) = (self.whole_room(), self.gap() * 0.5);
        let above = self.words(words, whole.width, 1.0)?;
        let under = Size::new(whole.width, whole.height - above.height() - gap);
        if words.is_empty()
            || self.is_legible(figure, self.cells(std::slice::from_ref(figure), under).0)
        {
            return Ok(vec![(
                Frame::column([above, shown(under)], gap, Align::Start),
                None,
            )]);
        }
        Ok(self
            .alone(words)?
            .into_iter()
            .chain([(shown(whole), None)])
            .collect())
    }

    /// The words over each row of figures, if several can share a slide and still be seen.
    fn rows(
        &self,
        words: &[Block],
        figures: &[Figure],
    ) -> Result<Option<Vec<Frame>>, DocumentError> {
        let (whole, gap) = (self.whole_room(), self.gap() * 0.5);
        let words = self.words(words, whole.width, 1.0)?;
        let room = Size::new(whole.width, whole.height - words.height() - gap);
        for most in (2..=MOST_IN_A_ROW.min(figures.len())).rev() {
            let rows = figures.chunks(evenly_across(figures.len(), most));
            let is_legible = |row: &[Figure]| {
                let (cell, _) = self.cells(row, room);
                row.iter().all(|figure| self.is_legible(figure, cell))
            };
            if rows.clone().all(is_legible) {
                let set = |row| {
                    Frame::column(
                        [words.clone(), self.captioned(row, room)],
                        gap,
                        Align::Start,
                    )
                };
                return Ok(Some(rows.map(set).collect()));
            }
        }
        Ok(None)
    }

    /// The room for each picture of a row, and their captions.
    fn cells(&self, figures: &[Figure], room: Size) -> (Size, Vec<Frame>) {
        let (press, width) = (&self.press, room.width.share(figures.len(), self.gap()));
        let caption = |figure: &Figure| match press.with_page_numbers(&figure.caption, None) {
            caption if caption.is_empty() => Frame::default(),
            caption => {
                let room = Size::new(width, self.whole_room().height * 0.4);
                (press.fit(caption, press.styles.caption, room, Align::Center))
                    .means(Meaning::Caption)
                    .padded(Length::ZERO, self.gap() * 0.2)
            }
        };
        let captions = Vec::from_iter(figures.iter().map(caption));
        let tallest = captions
            .iter()
            .map(Frame::height)
            .fold(Length::ZERO, Length::max);
        (Size::new(width, room.height - tallest), captions)
    }

    /// Figures side by side in the middle of `room`, each over its caption.
    fn captioned(&self, figures: &[Figure], room: Size) -> Frame {
        let (cell, captions) = self.cells(figures, room);
        let pictures = Vec::from_iter(figures.iter().map(|figure| self.picture(figure, cell)));
        let tallest = pictures
            .iter()
            .map(Frame::height)
            .fold(Length::ZERO, Length::max);
        let set = |(picture, caption): (Frame, Frame)| {
            let picture =
                picture.aligned_in(Size::new(cell.width, tallest), Align::Center, Align::Center);
            Frame::column([picture, caption], Length::ZERO, Align::Center).means(Meaning::Block)
        };
        let row = Frame::row(
            pictures.into_iter().zip(captions).map(set),
            self.gap(),
            Align::Start,
        );
        row.aligned_in(room, Align::Center, Align::Center)
    }

    fn is_legible(&self, figure: &Figure, room: Size) -> bool {
        match &figure.subject {
            FigureContent::Picture(frame) => frame.size().fits(room),
            boards => {
                let scenes = boards.scenes();
                let room = Size::new(room.width.share(scenes.len(), self.gap()), room.height);
                scenes.iter().all(|scene| {
                    let (board, artist) = (&scene.diagram.board, &self.press.artist);
                    artist
                        .plan(board, scene.view, LEAST_PITCH_IN_A_ROW)
                        .size
                        .fits(room)
                })
            }
        }
    }

    fn picture(&self, figure: &Figure, room: Size) -> Frame {
        const MOST_ENLARGED: f64 = 3.0;
        match &figure.subject {
            FigureContent::Picture(frame) => {
                (frame.clone()).scaled(frame.size().scale_to_fit(room).min(MOST_ENLARGED))
            }
            FigureContent::Position(scene) => self.board(&scene.diagram, scene.view, room),
            FigureContent::Change(scenes) => {
                let gap = self.gap();
                let half = Size::new(room.width.share(2, gap), room.height);
                let [before, after] = [&scenes[0], &scenes[1]]
                    .map(|scene| self.board(&scene.diagram, scene.view, half));
                let mut arrow = Frame::new(Size::square(gap));
                let (middle, reach) = (arrow.rect().center(), Point::polar(gap * 0.4, 0.0));
                Arrow::new(
                    middle - reach,
                    middle + reach,
                    self.press.colors.ink,
                    gap * 0.14,
                )
                .draw(&mut arrow);
                Frame::row([before, arrow, after], Length::ZERO, Align::Center)
            }
        }
    }
}

impl Slide {
    /// The same for slides that look the same.
    fn look(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.body, &self.picture).hash(&mut hasher);
        hasher.finish()
    }
}
