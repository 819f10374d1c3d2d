//! Pictures with something to tick or write under them, set in rows.

use crate::page::{Align, Frame, Length, Meaning, Path, Point, Size, Stroke, evenly_across};
use crate::press::{Press, Text};

/// Draws a picture within a width, with or without its answer.
pub type Picture<'a> = Box<dyn Fn(Length, bool) -> Frame + 'a>;

pub struct Exercise<'a> {
    pub title: Text,
    pub picture: Picture<'a>,
    /// The least width at which the picture is of use.
    pub least_width: Length,
    pub prompts: Vec<Prompt>,
    /// Whether it is answered on the pupils' copy too.
    pub is_example: bool,
}

pub enum Prompt {
    /// Boxes to tick, and which is right.
    Choice {
        options: Vec<Text>,
        right: usize,
    },
    /// Yes or no for those who cannot read yet: a happy and a sad face, to ring.
    Faces {
        is_happy: bool,
    },
    /// A label and a line to write on, or with no label a box. The answer may be empty.
    Line {
        label: Text,
        answer: Text,
    },
    /// Printed only with the answers.
    Answer(Text),
    Caption(Text),
}

pub struct ExerciseRows<'a> {
    pub press: &'a Press,
    pub answered: bool,
    /// Whether each stands in the middle of a frame of its own, which young eyes need.
    pub is_framed: bool,
}

impl ExerciseRows<'_> {
    /// Rows as wide as the page, with fewer than `most` in each where they would be cramped.
    pub fn rows(&self, exercises: &[Exercise], most: usize) -> Vec<Frame> {
        let width = self.press.body_area().size.width;
        let (gap, padding) = if self.is_framed {
            (Length::mm(3.5), Length::mm(2.5))
        } else {
            (Length::mm(5.0), Length::ZERO)
        };
        let least = exercises
            .iter()
            .map(|exercise| self.least_width(exercise))
            .fold(Length::ZERO, Length::max);
        let cell = |across: usize| width.share(across, gap) - padding * 2.0;
        let most = (1..=most)
            .rfind(|&across| least.fits(cell(across)))
            .unwrap_or(1);
        let across = evenly_across(exercises.len(), most);
        let row = |exercises: &[Exercise]| {
            let pictures: Vec<_> = exercises
                .iter()
                .map(|each| (each.picture)(cell(across), self.is_answered(each)))
                .collect();
            let room = Size::new(cell(across), tallest(&pictures));
            let cards: Vec<_> = exercises
                .iter()
                .zip(pictures)
                .map(|(each, picture)| self.card(each, picture, room))
                .collect();
            let size = Size::new(room.width, tallest(&cards));
            let framed = |card: Frame| {
                let mut card =
                    (card.aligned_in(size, self.align(), Align::Start)).padded(padding, padding);
                if self.is_framed {
                    let outline = Path::rounded_rect(card.rect(), Length::mm(3.0));
                    card.stroke(outline, self.press.colors.hairline());
                }
                card
            };
            let row = Frame::row(cards.into_iter().map(framed), gap, Align::Start);
            row.clone().with_size(Size::new(width, row.height()))
        };
        exercises.chunks(across).map(row).collect()
    }

    /// No wider than it need be, so that text can stand beside it.
    pub fn alone(&self, exercise: &Exercise) -> Frame {
        let page = self.press.body_area().size.width;
        let picture = (exercise.picture)(page, self.is_answered(exercise));
        let width = picture.width().max(self.least_width(exercise)).min(page);
        let room = Size::new(width, picture.height());
        self.card(exercise, picture, room)
    }

    fn is_answered(&self, exercise: &Exercise) -> bool {
        self.answered || exercise.is_example
    }

    fn align(&self) -> Align {
        if self.is_framed {
            Align::Center
        } else {
            Align::Start
        }
    }

    fn least_width(&self, exercise: &Exercise) -> Length {
        let widths = exercise.prompts.iter().map(|prompt| match prompt {
            Prompt::Choice { .. } | Prompt::Faces { .. } => {
                self.prompt(prompt, Length::ZERO, false).width()
            }
            Prompt::Line { label, .. } => {
                self.press.label(label, self.press.styles.caption).width() + Length::mm(15.0)
            }
            Prompt::Answer(_) | Prompt::Caption(_) => self.press.styles.em() * 7.0,
        });
        widths.fold(exercise.least_width, Length::max)
    }

    /// Pictures stand on one line, so that the prompts under them line up.
    fn card(&self, exercise: &Exercise, picture: Frame, room: Size) -> Frame {
        let (press, answered) = (self.press, self.is_answered(exercise));
        let mut parts = Vec::new();
        if !exercise.title.is_empty() {
            let title = exercise.title.clone().bold();
            parts.push(press.label_or_paragraph(title, press.styles.caption, room.width));
        }
        parts.push(picture.aligned_in(room, self.align(), Align::End));
        let shown = exercise
            .prompts
            .iter()
            .filter(|prompt| answered || !matches!(prompt, Prompt::Answer(_)));
        parts.extend(shown.map(|prompt| self.prompt(prompt, room.width, answered)));
        Frame::column(parts, Length::mm(1.0), self.align()).means(Meaning::Block)
    }

    fn prompt(&self, prompt: &Prompt, width: Length, answered: bool) -> Frame {
        let (press, style) = (self.press, self.press.styles.caption);
        let written = style.bold().with_color(press.colors.accent);
        match prompt {
            Prompt::Caption(text) => press.label_or_paragraph(text, style, width),
            Prompt::Answer(text) => press.label_or_paragraph(text, written, width),
            Prompt::Choice { options, right } => {
                let boxes = options.iter().enumerate().map(|(index, option)| {
                    let parts = [
                        self.tick_box(answered && index == *right),
                        press.label(option, style),
                    ];
                    Frame::row(parts, style.size * 0.3, Align::Center).means(Meaning::ListItem)
                });
                // Three answers would make a row wider than most pictures.
                let choice = match options.len() {
                    ..=2 => Frame::row(boxes, style.size * 0.8, Align::Center),
                    _ => Frame::column(boxes, style.size * 0.2, Align::Start),
                };
                choice.padded(Length::ZERO, Length::mm(0.6))
            }
            Prompt::Faces { is_happy } => {
                let faces =
                    [true, false].map(|smiles| self.face(smiles, answered && smiles == *is_happy));
                Frame::row(faces, Length::mm(2.0), Align::Center)
            }
            Prompt::Line { label, answer } if label.is_empty() => {
                let mut space = Frame::new(Size::square(Length::mm(13.0)));
                let outline = Path::rounded_rect(space.rect(), Length::mm(2.0));
                space.stroke(outline, Stroke::new(press.colors.ink, Length::pt(0.9)));
                if answered {
                    let number = press.label(answer, written.with_size(Length::pt(20.0)));
                    space.place_centered(space.rect().center(), number);
                }
                space.padded(Length::ZERO, Length::mm(0.6))
            }
            Prompt::Line { label, answer } => {
                let (label, gap) = (press.label(label, style), style.size * 0.4);
                let size = Size::new(width - label.width() - gap, press.writing_height() * 0.75);
                let mut line = press
                    .rule(size.width)
                    .aligned_in(size, Align::Start, Align::End);
                if answered {
                    line.place_aligned(
                        line.rect(),
                        Align::Center,
                        Align::End,
                        press.label(answer, written),
                    );
                }
                Frame::row([label, line], gap, Align::End).means(Meaning::Paragraph)
            }
        }
    }

    fn face(&self, smiles: bool, is_ringed: bool) -> Frame {
        let (colors, unit) = (self.press.colors, Length::mm(5.0));
        let mut frame = Frame::new(Size::square(unit * 2.8));
        let middle = frame.rect().center();
        let at = |x: f64, y: f64| middle + Point::new(unit * x, unit * y);
        let (corners, lip) = if smiles { (0.22, 0.9) } else { (0.55, -0.05) };
        let mouth =
            (Path::new().move_to(at(-0.48, corners))).quad_to(at(0.0, lip), at(0.48, corners));
        let pen = Stroke::new(colors.ink, Length::pt(1.2)).rounded();
        frame.stroke(Path::circle(middle, unit).and(mouth), pen);
        let eyes = [-0.33, 0.33].map(|x| Path::circle(at(x, -0.28), unit * 0.12));
        frame.fill(eyes.into_iter().collect(), colors.ink);
        let face = self
            .press
            .word(if smiles { "lesson.yes" } else { "lesson.no" });
        if !is_ringed {
            return frame.described(face);
        }
        let ring = Stroke::new(colors.accent, Length::pt(2.2));
        frame.stroke(Path::circle(middle, unit * 1.3), ring);
        self.press.figure(
            frame,
            "ringed",
            tera::context! { face => &face.to_string() },
        )
    }

    fn tick_box(&self, ticked: bool) -> Frame {
        let (colors, side) = (self.press.colors, self.press.styles.caption.size * 1.15);
        let mut frame = Frame::new(Size::square(side));
        frame.stroke(
            Path::rounded_rect(frame.rect(), side * 0.18),
            Stroke::new(colors.ink, Length::pt(0.8)),
        );
        if ticked {
            let tick = [(0.2, 0.5), (0.45, 0.8), (0.95, 0.05)]
                .map(|(x, y)| Point::new(side * x, side * y));
            frame.stroke(
                Path::polyline(tick),
                Stroke::new(colors.accent, side * 0.18).rounded(),
            );
            return self.press.figure(frame, "ticked", tera::Context::new());
        }
        frame
    }
}

fn tallest(frames: &[Frame]) -> Length {
    let heights = frames.iter().map(Frame::height);
    heights.fold(Length::ZERO, Length::max)
}
