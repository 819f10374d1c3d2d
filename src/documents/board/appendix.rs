//! What a few games need on paper besides their board.

use super::subject::Subject;
use crate::page::{Align, Frame, Length, Size};
use crate::press::{Table, Text};
use crate::rules::Surface;

/// Room for one child to stand in.
const CHALK_SQUARE: Length = Length::mm(500.0);

/// The game's extra matter, as wide as `room`, and as tall as that if it can stretch.
pub fn appendix(subject: &Subject, room: Size) -> Option<Frame> {
    if subject.on_foot {
        Some(chalking(subject, room.width))
    } else {
        (subject.surface() == Surface::Heaps).then(|| record(subject, room))
    }
}

/// The same matter on a sheet of its own, for when the board leaves no room.
pub fn appendix_sheet(subject: &Subject) -> Option<Frame> {
    let (press, body) = (subject.press, subject.press.body_area().size);
    let (heading, gap) = (subject.heading(body.width), press.styles.em());
    let matter = appendix(
        subject,
        Size::new(body.width, body.height - heading.height() - gap),
    )?;
    let page = Frame::column([heading, matter], gap, Align::Start);
    page.size()
        .fits(body)
        .then(|| press.sheet(page, subject.name(), ""))
}

fn chalking(subject: &Subject, width: Length) -> Frame {
    let size = subject.start.board.size();
    let metres = |squares: u8| {
        subject
            .press
            .decimal(CHALK_SQUARE.to_mm() * f64::from(squares) / 1000.0)
    };
    let variables = tera::context! {
        files => &size.files,
        ranks => &size.ranks,
        width => &metres(size.files),
        length => &metres(size.ranks),
        square => &(CHALK_SQUARE.to_mm() / 10.0).to_string(),
    };
    let parts = [
        subject.overline("board.chalk.title", width),
        subject.press.four_steps("board.chalk", &variables, width),
    ];
    Frame::column(parts, subject.press.styles.em() * 0.3, Align::Start)
}

/// A table of who began and who won, from which a pattern may be guessed.
fn record(subject: &Subject, room: Size) -> Frame {
    const FEWEST_GAMES: usize = 4;
    const MOST_GAMES: usize = 20;
    let press = subject.press;
    let table = |games: usize| {
        let head =
            ["game", "heaps", "began", "won"].map(|key| press.word(&format!("board.record.{key}")));
        let rows = (1..=games)
            .map(|game| vec![Text::from(game.to_string())])
            .collect();
        let table = Table {
            head: head.into(),
            rows,
            align: vec![Align::Center],
        };
        table
            .flow(press, press.styles.caption, room.width)
            .into_frame()
    };
    let fitting = (FEWEST_GAMES..=MOST_GAMES)
        .map(table)
        .take_while(|table| table.height().fits(room.height));
    fitting.last().unwrap_or_else(|| table(FEWEST_GAMES))
}
