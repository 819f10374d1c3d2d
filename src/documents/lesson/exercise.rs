//! Pictures with something to tick or write under them, set in rows.

use crate::page::{Align, Frame, Length, Path, Point, Size, Stroke, evenly_across};
use crate::press::{Press, Text};

/// Draws a picture within a width, with or without its answer.
pub type Picture<'a> = Box<dyn Fn(Length, bool) -> Frame + 'a>;

pub struct Exercise<'a> {
    pub title: Text,
    pub picture: Picture<'a>,
    /// The least width at which the picture is of use.
    pub least_width: Length,
    pub prompts: Vec<Prompt>,
}

pub enum Prompt {
    /// Two boxes, of which the first is right or else the second.
    Choice {
        options: [Text; 2],
        first_is_right: bool,
    },
    /// A label and a line to write on. The answer may be empty.
    Line {
        label: Text,
        answer: Text,
    },
    /// Printed only with the answers.
    Answer(Text),
    Caption(Text),
}

impl Prompt {
    /// A choice between two of the lesson's words.
    pub fn choice(press: &Press, keys: [&str; 2], first_is_right: bool) -> Self {
        let options = keys.map(|key| press.word(&format!("lesson.{key}")));
        Self::Choice {
            options,
            first_is_right,
        }
    }

    pub fn line(press: &Press, key: &str, answer: impl Into<Text>) -> Self {
        Self::Line {
            label: press.word(&format!("lesson.{key}")),
            answer: answer.into(),
        }
    }
}

pub struct ExerciseRows<'a> {
    pub press: &'a Press,
    pub answered: bool,
    pub across: usize,
}

impl ExerciseRows<'_> {
    /// Rows as wide as the page, with fewer exercises in each where they would be cramped.
    pub fn rows(&self, exercises: &[Exercise]) -> Vec<Frame> {
        let (width, gap) = (self.press.body_area().size.width, Length::mm(5.0));
        let least = exercises
            .iter()
            .map(|exercise| self.least_width(exercise))
            .fold(Length::ZERO, Length::max);
        let cell = |across: usize| width.share(across, gap);
        let most = (1..=self.across)
            .rfind(|&across| least.fits(cell(across)))
            .unwrap_or(1);
        let across = evenly_across(exercises.len(), most);
        let row = |exercises: &[Exercise]| {
            let pictures: Vec<_> = exercises
                .iter()
                .map(|each| (each.picture)(cell(across), self.answered))
                .collect();
            let room = Size::new(
                cell(across),
                pictures
                    .iter()
                    .map(Frame::height)
                    .fold(Length::ZERO, Length::max),
            );
            let cards = exercises
                .iter()
                .zip(pictures)
                .map(|(each, picture)| self.card(each, picture, room));
            let row = Frame::row(cards, gap, Align::Start);
            row.clone().with_size(Size::new(width, row.height()))
        };
        exercises.chunks(across).map(row).collect()
    }

    fn least_width(&self, exercise: &Exercise) -> Length {
        let widths = exercise.prompts.iter().map(|prompt| match prompt {
            Prompt::Choice { .. } => self.prompt(prompt, Length::ZERO).width(),
            Prompt::Line { label, .. } => {
                self.press.label(label, self.press.styles.caption).width() + Length::mm(15.0)
            }
            Prompt::Answer(_) | Prompt::Caption(_) => self.press.styles.em() * 7.0,
        });
        widths.fold(exercise.least_width, Length::max)
    }

    /// Pictures stand on one line, so that the prompts under them line up.
    fn card(&self, exercise: &Exercise, picture: Frame, room: Size) -> Frame {
        let press = self.press;
        let mut parts = Vec::new();
        if !exercise.title.is_empty() {
            parts.push(press.paragraph(
                exercise.title.clone().bold(),
                press.styles.caption,
                room.width,
            ));
        }
        parts.push(picture.aligned_in(room, Align::Start, Align::End));
        let shown = exercise
            .prompts
            .iter()
            .filter(|prompt| self.answered || !matches!(prompt, Prompt::Answer(_)));
        parts.extend(shown.map(|prompt| self.prompt(prompt, room.width)));
        Frame::column(parts, Length::mm(1.0), Align::Start)
    }

    fn prompt(&self, prompt: &Prompt, width: Length) -> Frame {
        let (press, style) = (self.press, self.press.styles.caption);
        let written = style.bold().with_color(press.colors.accent);
        match prompt {
            Prompt::Caption(text) => press.paragraph(text, style, width),
            Prompt::Answer(text) => press.paragraph(text, written, width),
            Prompt::Choice {
                options,
                first_is_right,
            } => {
                let boxes = options.iter().zip([*first_is_right, !first_is_right]).map(
                    |(option, is_right)| {
                        let parts = [
                            self.tick_box(self.answered && is_right),
                            press.label(option, style),
                        ];
                        Frame::row(parts, style.size * 0.3, Align::Center)
                    },
                );
                Frame::row(boxes, style.size * 0.8, Align::Center)
                    .padded(Length::ZERO, Length::mm(0.6))
            }
            Prompt::Line { label, answer } => {
                let (label, gap) = (press.label(label, style), style.size * 0.4);
                let size = Size::new(width - label.width() - gap, press.writing_height() * 0.75);
                let mut line = press
                    .rule(size.width)
                    .aligned_in(size, Align::Start, Align::End);
                if self.answered {
                    line.place_aligned(
                        line.rect(),
                        Align::Center,
                        Align::End,
                        press.label(answer, written),
                    );
                }
                Frame::row([label, line], gap, Align::End)
            }
        }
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
        }
        frame
    }
}
