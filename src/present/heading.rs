//! The line above a puzzle or its answer: its number, its task and its level.

use crate::page::{Align, Frame, Length, Meaning, Path, Size, Stroke};
use crate::press::{Press, Text};
use crate::puzzles::Level;

const LEAST_TASK_SCALE: f64 = 0.7;

pub struct CardHeading {
    pub frame: Frame,
    pub has_aside: bool,
}

/// The number, any piece and the task at exactly `width`, with the first of `asides` that fits at
/// the right.
pub fn heading(
    press: &Press,
    number: usize,
    piece: Option<Frame>,
    task: &Text,
    asides: &[Frame],
    width: Length,
) -> CardHeading {
    let em = press.styles.em();
    let gap = em * if piece.is_some() { 0.25 } else { 0.6 };
    let style = press.styles.subheading;
    let task_width = press.label(task, style).width();
    // A task with a piece is long, and is set smaller where it would push the last aside out.
    let least_scale = (press.styles.smallest / style.size).clamp(LEAST_TASK_SCALE, 1.0);
    let give = task_width * piece.as_ref().map_or(0.0, |_| 1.0 - least_scale);
    let badge = [press.badge(&number.to_string())].into_iter().chain(piece);
    let badge = Frame::row(badge, em * 0.35, Align::Center);
    let room = width - badge.width() - gap;
    let spare = room - task_width - em * 0.6;
    let aside = (asides.iter().find(|aside| aside.width().fits(spare)))
        .or(asides.last().filter(|last| last.width().fits(spare + give)));
    let taken = aside.map_or(Length::ZERO, |aside| aside.width() + em * 0.6);
    let own_room = Size::new(room - taken, badge.height());
    let task = press.fit(task, style.with_leading(1.1), own_room, Align::Start);
    let size = Size::new(room, task.height());
    let mut line =
        Frame::row([badge, task.with_size(size)], gap, Align::Center).means(Meaning::Heading(3));
    if let Some(aside) = aside {
        line.place_aligned(line.rect(), Align::End, Align::Center, aside.clone());
    }
    CardHeading {
        frame: line,
        has_aside: aside.is_some(),
    }
}

/// Each level as its name with its dots, and as its dots alone.
pub struct LevelMarks {
    marks: [[Frame; 2]; 5],
    /// Narrower headings all go without the name, rather than only those with a long one.
    named_from: Length,
}

impl LevelMarks {
    pub fn new(press: &Press) -> Self {
        let em = press.styles.em();
        let marks = Level::ALL.map(|level| {
            let (name, dots) = (
                press.label(level_name(press, level), press.styles.caption),
                level_dots(press, level),
            );
            [
                Frame::row([name, dots.clone()], em * 0.5, Align::Center).into_symbol(),
                dots.described(level_name(press, level)),
            ]
        });
        Self {
            marks,
            named_from: em * 16.5,
        }
    }

    /// The ways to show a level in a heading of `width`, the best first.
    pub fn marks(&self, level: Level, width: Length) -> &[Frame] {
        &self.marks[level as usize][usize::from(width < self.named_from)..]
    }
}

pub fn level_name(press: &Press, level: Level) -> Text {
    press.word(&format!("pack.levels.{level}"))
}

/// Five dots, filled up to the level.
pub fn level_dots(press: &Press, level: Level) -> Frame {
    let (ink, across) = (press.colors.ink, press.styles.em() * 0.62);
    let pen = Stroke::new(ink, Length::pt(0.75));
    let dot = |place: Level| {
        let mut dot = Frame::new(Size::square(across));
        let outline = Path::circle(dot.rect().center(), (across - pen.width) / 2.0);
        dot.draw(outline, (place <= level).then_some(ink), pen);
        dot
    };
    Frame::row(Level::ALL.map(dot), across * 0.25, Align::Center).into_symbol()
}
