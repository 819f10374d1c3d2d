//! Sizes figures, and sets them in rows with their captions.

use super::figure::{Figure, FigureContent};
use super::scene::{Scene, Width};
use crate::art::Arrow;
use crate::page::{Align, Frame, Length, Meaning, PageNumbers, Point, Size, evenly_across};
use crate::press::{Press, Text};

/// The widest column that figures keep pace with, in ems.
const WIDEST_COLUMN: f64 = 38.0;
/// The narrowest caption, in ems of its own type.
const NARROWEST_CAPTION: f64 = 8.5;
/// The largest square, in ems, so that a board of very few is not blown up.
const LARGEST_SQUARE: f64 = 2.7;
/// The share of a page's height that a picture may take.
const MOST_OF_PAGE_HEIGHT: f64 = 0.62;

/// The figures of one column.
pub(super) struct Gallery<'a> {
    pub press: &'a Press,
    pub room: Size,
    pub scale: f64,
    pub pages: Option<&'a PageNumbers>,
}

impl Gallery<'_> {
    /// Rows as wide as the column, each of figures of about one size.
    pub fn rows(&self, figures: &[Figure]) -> Vec<Frame> {
        let mut rows = Vec::new();
        for mut run in
            figures.chunk_by(|a, b| (class(a) == Width::Large) == (class(b) == Width::Large))
        {
            let most = run
                .iter()
                .map(|figure| self.most_across(figure))
                .min()
                .unwrap_or(1);
            let cells: usize = run.iter().map(Figure::cells).sum();
            let across = evenly_across(cells, most);
            while !run.is_empty() {
                let fits = |&count: &usize| {
                    run[..count].iter().map(Figure::cells).sum::<usize>() <= across
                };
                let (row, rest) =
                    run.split_at((2..=run.len()).take_while(fits).last().unwrap_or(1));
                rows.push(match row {
                    [only] => self.alone(only),
                    _ => self.row(row, across),
                });
                run = rest;
            }
        }
        rows
    }

    /// The figures one under another, if there are any and they can be read at `widest`.
    pub fn stack(&self, figures: &[Figure], widest: Length) -> Option<Frame> {
        let fits = |figure: &Figure| {
            self.least_width(figure).fits(widest) && class(figure) != Width::Large
        };
        if figures.is_empty() || !figures.iter().all(fits) {
            return None;
        }
        let pictures: Vec<_> = figures
            .iter()
            .map(|figure| self.picture(figure, widest, 1.15))
            .collect();
        let width = pictures
            .iter()
            .map(Frame::width)
            .fold((self.narrowest_caption() * 1.3).min(widest), Length::max);
        let captioned = figures
            .iter()
            .zip(pictures)
            .map(|(figure, picture)| self.captioned(figure, picture, width));
        Some(Frame::column(captioned, self.gap(), Align::Start))
    }

    fn gap(&self) -> Length {
        self.press.styles.em()
    }

    fn narrowest_caption(&self) -> Length {
        self.press.styles.caption.size * NARROWEST_CAPTION
    }

    /// The width of a figure in a row of so many cells.
    fn share(&self, figure: &Figure, across: usize) -> Length {
        (self.room.width.share(across, self.gap()) + self.gap()) * figure.cells() as f64
            - self.gap()
    }

    fn most_across(&self, figure: &Figure) -> usize {
        let most = match &figure.subject {
            FigureContent::Position(scene) if scene.width.is_none() && scene.span() <= 5 => {
                if scene.span() <= 4 || self.scale < 0.8 {
                    4
                } else {
                    3
                }
            }
            FigureContent::Position(scene)
                if scene.width.is_none() && scene.class() == Width::Large =>
            {
                let comfortable = self.least_width(figure) * 1.2;
                if comfortable.fits(self.room.width.share(2, self.gap())) {
                    2
                } else {
                    1
                }
            }
            _ => class(figure).across(),
        };
        let fits = |across: &usize| self.least_width(figure).fits(self.share(figure, *across));
        (2..=most).rev().find(fits).unwrap_or(1)
    }

    fn least_width(&self, figure: &Figure) -> Length {
        let picture = match &figure.subject {
            FigureContent::Picture(frame) => frame.width(),
            FigureContent::Position(scene) => scene.least_size(self.press).width,
            FigureContent::Change(scenes) => {
                scenes[0].least_size(self.press).width * 2.0 + self.gap()
            }
        };
        picture.max(self.narrowest_caption())
    }

    fn row(&self, figures: &[Figure], across: usize) -> Frame {
        // Small figures that have a row to themselves can afford to be larger.
        let growth = |figure: &Figure| {
            if class(figure).across() > across {
                1.15
            } else {
                1.0
            }
        };
        let pictures: Vec<_> = figures
            .iter()
            .map(|figure| self.picture(figure, self.share(figure, across), growth(figure)))
            .collect();
        let height = pictures
            .iter()
            .map(Frame::height)
            .fold(Length::ZERO, Length::max);
        let level = |(figure, picture): (&Figure, Frame)| {
            let cell = self.share(figure, across);
            self.captioned(
                figure,
                picture.aligned_in(Size::new(cell, height), Align::Start, Align::End),
                cell,
            )
        };
        Frame::row(
            figures.iter().zip(pictures).map(level),
            self.gap(),
            Align::Start,
        )
    }

    /// With its caption beside it if there is room, and under it if not.
    fn alone(&self, figure: &Figure) -> Frame {
        let (width, gap) = (self.room.width, self.gap() * 1.2);
        let picture = self.picture(figure, width, 1.0);
        let beside = width - picture.width() - gap;
        let set = if figure.caption.is_empty() {
            picture
        } else if class(figure) != Width::Large && (self.narrowest_caption() * 1.6).fits(beside) {
            Frame::row(
                [picture, self.caption(&figure.caption, beside)],
                gap,
                Align::Center,
            )
        } else {
            let caption = self.press.with_page_numbers(&figure.caption, self.pages);
            let width = picture.width().max(width * 0.9);
            let caption = (self.press)
                .label_or_paragraph(caption, self.press.styles.caption, width)
                .means(Meaning::Caption);
            Frame::column([picture, caption], self.gap() * 0.3, Align::Center)
        };
        let size = Size::new(width, set.height());
        set.aligned_in(size, Align::Center, Align::Start)
            .means(Meaning::Block)
    }

    /// Over a caption that lines up with the board, not with its row numbers.
    fn captioned(&self, figure: &Figure, picture: Frame, width: Length) -> Frame {
        let is_numbered = figure
            .subject
            .scenes()
            .iter()
            .any(|scene| scene.view.coordinates);
        let indent = if is_numbered && !self.press.large_print {
            self.press.styles.smallest * 1.15
        } else {
            Length::ZERO
        };
        let mut frame = Frame::new(Size::new(width, picture.height()));
        frame.place(Point::ZERO, picture);
        if figure.caption.is_empty() {
            return frame;
        }
        let caption = self.caption(&figure.caption, width - indent);
        Frame::column([frame, caption], self.gap() * 0.25, Align::End).means(Meaning::Block)
    }

    fn caption(&self, caption: &Text, width: Length) -> Frame {
        self.press
            .paragraph(
                self.press.with_page_numbers(caption, self.pages),
                self.press.styles.caption,
                width,
            )
            .means(Meaning::Caption)
    }

    /// A figure's picture at `growth` times its usual size, but no wider than `widest`.
    fn picture(&self, figure: &Figure, widest: Length, growth: f64) -> Frame {
        let (press, room) = (
            self.press,
            Size::new(widest, self.room.height * MOST_OF_PAGE_HEIGHT),
        );
        match &figure.subject {
            FigureContent::Picture(frame)
                if frame.size().fits(self.room) && frame.width().fits(widest) =>
            {
                frame.clone()
            }
            FigureContent::Picture(frame) => frame.clone().scaled(frame.size().scale_to_fit(room)),
            FigureContent::Position(scene) => self.scene(scene, room, growth),
            FigureContent::Change(scenes) => {
                let half = widest.share(2, self.gap());
                let is_level = (scenes[0].least_size(press).width * 0.8).fits(half);
                let room = if is_level {
                    Size::new(half, room.height)
                } else {
                    Size::new(widest, room.height * 0.55)
                };
                let [before, after] = [0, 1].map(|index| self.scene(&scenes[index], room, growth));
                let mut arrow = Frame::new(Size::square(self.gap()));
                let (middle, reach) = (
                    arrow.rect().center(),
                    Point::polar(self.gap() * 0.48, if is_level { 0.0 } else { 90.0 }),
                );
                Arrow::new(
                    middle - reach,
                    middle + reach,
                    press.colors.ink,
                    self.gap() * 0.16,
                )
                .draw(&mut arrow);
                let join = if is_level { Frame::row } else { Frame::column };
                join([before, arrow, after], Length::ZERO, Align::Center)
            }
        }
    }

    fn scene(&self, scene: &Scene, room: Size, growth: f64) -> Frame {
        let column = self.room.width.min(self.press.styles.em() * WIDEST_COLUMN);
        let usual = match scene.class() {
            Width::Large => column * 0.74,
            class => column.share(class.across(), self.gap()),
        };
        let (side, least) = (usual * self.scale * growth, scene.least_size(self.press));
        // A long, low board may be wider than a square one.
        let shape = (least.width / least.height).sqrt().clamp(1.0, 1.35);
        let wanted = Size::new((side * shape).max(least.width), side.max(least.height));
        let room = Size::new(wanted.width.min(room.width), wanted.height.min(room.height));
        let artist = &self.press.artist;
        let largest = self.press.styles.em()
            * LARGEST_SQUARE
            * if scene.width == Some(Width::Large) {
                2.0
            } else {
                self.scale
            };
        let pitch = artist
            .pitch_to_fit(&scene.diagram.board, scene.view, room)
            .min(largest);
        artist.draw(&scene.diagram, scene.view, pitch)
    }
}

fn class(figure: &Figure) -> Width {
    figure
        .subject
        .scenes()
        .first()
        .map_or(Width::Small, Scene::class)
}

impl Figure {
    /// The cells that it takes in a row.
    fn cells(&self) -> usize {
        self.subject.scenes().len().max(1)
    }
}

impl Width {
    /// How many fill a row.
    fn across(self) -> usize {
        match self {
            Self::Small => 3,
            Self::Medium => 2,
            Self::Large => 1,
        }
    }
}
