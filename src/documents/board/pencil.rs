//! Small boards, several to a sheet, each used for one game.

use super::ruler::captioned_ruler;
use super::scale::Scale;
use super::subject::Subject;
use crate::art::Palette;
use crate::page::{Align, Frame, Length, Path, Point, Rect, Size};
use crate::press::{DocumentError, Press};

/// A sheet of `copies` boards, as large as they can be unless a size was `asked` for.
pub fn sheet(
    subject: &Subject,
    copies: usize,
    asked: Option<Scale>,
) -> Result<(Vec<Frame>, Scale), DocumentError> {
    let (press, em) = (subject.press, subject.press.styles.em());
    let body = press.body_area().size;
    let goal =
        press.panel(subject.goal(press.styles.body, body.width - press.panel_padding() * 2.0));
    let mut top = vec![subject.heading(body.width), goal];
    top.extend(asked.map(|_| captioned_ruler(press, body.width)));
    let top = Frame::column(top, em * 0.8, Align::Start);
    let below = Point::new(Length::ZERO, top.height() + em);
    let area = Rect::new(below, Size::new(body.width, body.height - below.y));

    let padding = press.panel_padding() * 0.7;
    let cards = |columns: usize| {
        area.grid(columns, copies.div_ceil(columns), padding)
            .take(copies)
    };
    let cells = |columns: usize| cards(columns).map(|card| card.inset(padding));
    let pitch = |columns: usize| {
        let cell = cells(columns).next().unwrap_or_default().size;
        let record = record(press, cell.width);
        let room = Size::new(cell.width, cell.height - record.height());
        if record.width().fits(cell.width) {
            subject.pitch_to_fit(room)
        } else {
            Length::ZERO
        }
    };
    let (columns, most) = (1..=copies).map(|columns| (columns, pitch(columns))).fold(
        (1, Length::ZERO),
        |best, next| if next.1 > best.1 { next } else { best },
    );
    let scale = asked.unwrap_or(Scale::of_pitch(most, subject.surface()));
    let needed = scale.pitch.max(Scale::LEAST_PITCH);
    if !needed.fits(most) {
        return Err(DocumentError::option(
            "per-page",
            format!(
                "{copies} of these boards do not fit a sheet of {} with squares of {needed}; \
             use a lower --per-page, a smaller board or larger paper",
                press.paper
            ),
        ));
    }

    let board = subject.draw(scale.pitch);
    let mut page = Frame::new(body);
    page.place(Point::ZERO, top);
    for cell in cells(columns) {
        let outline = Path::rounded_rect(cell.inset(Palette::HAIRLINE / 2.0 - padding), padding);
        page.stroke(outline, press.colors.hairline());
        let width = board.width().max(em * 16.0).min(cell.size.width);
        let fitting = [width, cell.size.width].map(|width| record(press, width));
        let record = fitting
            .into_iter()
            .find(|record| (board.height() + record.height()).fits(cell.size.height));
        let card = Frame::column(
            [board.clone(), record.unwrap_or_default()],
            Length::ZERO,
            Align::Center,
        );
        page.place_centered(cell.center(), card);
    }
    Ok((vec![press.sheet(page, subject.name(), "")], scale))
}

/// Lines for who began and who won: side by side if they fit `width`, and else one under the other.
fn record(press: &Press, width: Length) -> Frame {
    let (style, gap) = (press.styles.caption, press.styles.em() * 0.5);
    let labels = ["began", "won"]
        .map(|key| press.label(press.word(&format!("board.record.{key}-short")), style));
    let field = |label: Frame, line: Length| {
        Frame::row_on_baseline([label, press.writing_line(line.max(gap * 5.0))], gap * 0.6)
    };
    let line = (width - labels[0].width() - labels[1].width() - gap * 3.2) / 2.0;
    if line >= Length::mm(14.0) {
        return Frame::row(
            labels.map(|label| field(label, line)),
            gap * 2.0,
            Align::End,
        );
    }
    let fields = labels.map(|label| {
        let line = width - label.width() - gap * 0.6;
        field(label, line)
    });
    Frame::column(fields, Length::ZERO, Align::Start)
}
