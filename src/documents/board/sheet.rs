//! A board on a single sheet. The board comes first, and the words take what room is left.

use super::appendix::{appendix, appendix_sheet};
use super::ruler::captioned_ruler;
use super::scale::Scale;
use super::subject::Subject;
use crate::page::{Align, Frame, Length, Rect, Size};
use crate::press::{DocumentError, Text};
use crate::rules::Surface;

/// The tallest that the picture of the set-up is drawn.
const TALLEST_SET_UP: Length = Length::mm(44.0);
/// How much larger the board must be for a plainer layout to be chosen.
const LEAST_GAIN: f64 = 1.02;

/// The largest board that fits the paper either way up.
pub fn largest(subject: &Subject) -> Result<(Vec<Frame>, Scale), DocumentError> {
    let press = subject.press;
    let mut best: Option<(SheetLayout, Length)> = None;
    for layout in SheetLayout::all(subject, false) {
        let mut room = layout.room();
        // Heaps gain nothing by being huge, and the record of games needs the rest of the sheet.
        if subject.surface() == Surface::Heaps {
            room.height = room.height * 0.42;
        }
        let pitch = subject.pitch_to_fit(room);
        if best
            .as_ref()
            .is_none_or(|(_, most)| pitch > *most * LEAST_GAIN)
        {
            best = Some((layout, pitch));
        }
    }
    let Some((layout, pitch)) = best.filter(|(_, pitch)| Scale::LEAST_PITCH.fits(*pitch)) else {
        return Err(DocumentError::option(
            "paper",
            format!(
                "this board does not fit one sheet of {} with squares of {} or more; \
             use larger paper, or give a --square to spread it over several sheets",
                press.paper,
                Scale::LEAST_PITCH
            ),
        ));
    };
    let scale = |share: f64| {
        let tenths = (pitch.to_mm() * share * 10.0 + 1e-6).floor();
        Scale::of_pitch(Length::mm(tenths / 10.0), subject.surface())
    };
    let Some(own_sheet) = appendix_sheet(subject) else {
        return Ok((vec![layout.page(scale(1.0)).0], scale(1.0)));
    };
    // A slightly smaller board is better than a second sheet.
    for scale in [1.0, 0.96, 0.92, 0.88].map(scale) {
        if let (page, true) = layout.page(scale) {
            return Ok((vec![page], scale));
        }
    }
    Ok((vec![layout.page(scale(1.0)).0, own_sheet], scale(1.0)))
}

/// The board at a true size, if it fits one sheet with its ruler.
pub fn true_size(subject: &Subject, scale: Scale) -> Option<Frame> {
    let size = subject.trimmed(scale.pitch).0.size();
    let layout = SheetLayout::all(subject, true).find(|layout| size.fits(layout.room()))?;
    Some(layout.page(scale).0)
}

/// One way up for the paper, with the words above and below the board or in a column beside it.
struct SheetLayout<'a> {
    subject: &'a Subject<'a>,
    paper: Size,
    beside: bool,
    with_ruler: bool,
    /// Whether the title keeps its size. Only a true-size board gives that up, to stay on one sheet.
    is_headed: bool,
}

impl<'a> SheetLayout<'a> {
    fn all(subject: &'a Subject, with_ruler: bool) -> impl Iterator<Item = Self> {
        let paper = subject.press.paper.size();
        let (short, long) = (paper.width.min(paper.height), paper.width.max(paper.height));
        let upright = Size::new(short, long);
        [
            (upright, false, true),
            (upright.turned(), true, true),
            (upright.turned(), false, true),
            (upright, false, false),
            (upright.turned(), false, false),
        ]
        .into_iter()
        .map(move |(paper, beside, is_headed)| Self {
            subject,
            paper,
            beside,
            with_ruler,
            is_headed,
        })
        .filter(|layout| layout.is_headed || layout.with_ruler)
        .filter(|layout| {
            !layout.beside
                || layout
                    .column(layout.least_column(), None)
                    .height()
                    .fits(layout.area().size.height)
        })
    }

    fn area(&self) -> Rect {
        Rect::from(self.paper).inset(self.subject.press.least_margin)
    }

    fn gap(&self) -> Length {
        self.subject.press.styles.em() * 1.2
    }

    fn least_column(&self) -> Length {
        self.subject.press.styles.em() * 15.0
    }

    /// The most that the board may take.
    fn room(&self) -> Size {
        let Size { width, height } = self.area().size;
        if self.beside {
            Size::new(width - self.least_column() - self.gap() * 1.5, height)
        } else {
            Size::new(
                width,
                height - self.strip(width).height() - self.gap() / 2.0,
            )
        }
    }

    /// The page, and whether the game's appendix is on it.
    fn page(&self, scale: Scale) -> (Frame, bool) {
        let ((board, _), area) = (self.subject.trimmed(scale.pitch), self.area());
        let (content, has_appendix) = if self.beside {
            let spare = area.size.width - board.width() - self.gap() * 1.5;
            let width = spare.min(self.least_column() * 1.4);
            let columns = [Some(scale), None].map(|scale| self.column(width, scale));
            let column = columns
                .into_iter()
                .find(|column| column.height().fits(area.size.height));
            (
                Frame::row(
                    [column.unwrap_or_default(), board],
                    self.gap() * 1.5,
                    Align::Center,
                ),
                false,
            )
        } else {
            self.stacked(board, scale)
        };
        (
            content.aligned_in(self.paper, Align::Center, Align::Center),
            has_appendix,
        )
    }

    /// The least that is said: the name of the game, and the ruler if there must be one.
    fn strip(&self, width: Length) -> Frame {
        let (subject, press) = (self.subject, self.subject.press);
        if !self.with_ruler {
            return subject.banner(width);
        }
        let half = width.share(2, self.gap());
        let name = if self.is_headed {
            subject.heading(half)
        } else {
            let line = Text::dotted([subject.title().bold(), subject.subtitle()]);
            (press.paragraph(line, press.styles.caption, half)).without_overhang()
        };
        Frame::row([name, captioned_ruler(press, half)], self.gap(), Align::End)
    }

    /// The words beside the board: all of them if there is a `scale` to speak of.
    fn column(&self, width: Length, scale: Option<Scale>) -> Frame {
        let (subject, press) = (self.subject, self.subject.press);
        let facts = press.paragraph(subject.facts(), press.styles.caption, width);
        let mut parts = vec![Frame::column(
            [subject.heading(width), facts],
            self.gap() / 4.0,
            Align::Start,
        )];
        if let Some(scale) = scale {
            parts.push(subject.goal(press.styles.body, width));
            parts.extend(subject.set_up_picture(Size::new(width, TALLEST_SET_UP)));
            parts.push(press.paragraph(subject.small_print(scale), press.styles.small, width));
        }
        parts.extend(self.with_ruler.then(|| captioned_ruler(press, width)));
        Frame::column(parts, self.gap(), Align::Start)
    }

    /// The title above the board and as much as fits below it, and whether that includes the appendix.
    fn stacked(&self, board: Frame, scale: Scale) -> (Frame, bool) {
        let (subject, area, gap) = (self.subject, self.area().size, self.gap());
        let width = board
            .width()
            .max(self.paper.width - subject.press.margin * 2.0);
        let banner = subject.banner(width);
        let above = area.height - board.height() - gap;
        let below = above - banner.height() - gap;
        let stack = |top: Frame, bottom: Vec<Frame>| {
            Frame::column(
                [top, board.clone()].into_iter().chain(bottom),
                gap,
                Align::Center,
            )
        };

        let brief = self.legend(width, scale, None);
        let after_brief = Size::new(width, below - brief.height() - gap);
        if let Some(matter) =
            appendix(subject, after_brief).filter(|matter| matter.size().fits(after_brief))
        {
            return (stack(banner, vec![brief, matter]), true);
        }
        let padding = subject.press.panel_padding() * 1.5;
        let picture =
            subject.set_up_picture(Size::new(width * 0.45, TALLEST_SET_UP.min(below - padding)));
        let legends = [self.legend(width, scale, picture), brief];
        if let Some(legend) = legends
            .into_iter()
            .find(|legend| legend.height().fits(below))
        {
            return (stack(banner, vec![legend]), false);
        }
        let tops = [self.crowded_banner(Size::new(width, above)), banner];
        let page = match tops
            .into_iter()
            .find(|top| !self.with_ruler && top.height().fits(above))
        {
            Some(top) => stack(top, Vec::new()),
            None => Frame::column([self.strip(area.width), board], gap / 2.0, Align::Center),
        };
        (page, false)
    }

    /// The title, the aim and the set-up in one band, for a board that leaves no room below it.
    fn crowded_banner(&self, room: Size) -> Frame {
        let (subject, gap) = (self.subject, self.gap() * 2.0);
        let heading = subject.heading(room.width * 0.36);
        let picture = subject.set_up_picture(Size::new(room.width * 0.2, room.height));
        let taken = picture
            .as_ref()
            .map_or(Length::ZERO, |picture| picture.width() + gap);
        let goal = subject.goal(
            subject.press.styles.body,
            room.width - heading.width() - gap - taken,
        );
        Frame::row([heading, goal].into_iter().chain(picture), gap, Align::End)
    }

    /// A panel with the aim of the game and the small print, and a picture beside them.
    fn legend(&self, width: Length, scale: Scale, picture: Option<Frame>) -> Frame {
        let (subject, press, gap) = (self.subject, self.subject.press, self.gap() * 2.0);
        let taken = picture
            .as_ref()
            .map_or(Length::ZERO, |picture| picture.width() + gap);
        let width = width - press.panel_padding() * 2.0 - taken;
        let mut style = press.styles.body;
        if picture.is_some() && !self.with_ruler && !press.large_print {
            style.size = press.styles.heading.size;
        }
        let small_print = subject.small_print(scale);
        let mut words = vec![subject.goal(style, width)];
        words.extend(
            (!small_print.is_empty())
                .then(|| press.paragraph(small_print, press.styles.small, width)),
        );
        words.extend(self.with_ruler.then(|| captioned_ruler(press, width)));
        let words = Frame::column(words, style.size * 0.5, Align::Start);
        press.panel(Frame::row(
            [words].into_iter().chain(picture),
            gap,
            Align::Center,
        ))
    }
}
