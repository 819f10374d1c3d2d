//! The title page, and the page on its back.

use tera::context;

use crate::art::View;
use crate::documents::manual::{PageDesign, chequers};
use crate::documents::pack::options::{KeyPlace, PackOptions};
use crate::page::{Align, Frame, Length, Point, Size};
use crate::present::Runs;
use crate::press::{DocumentError, Text};
use crate::prose::{Chapter, Prose, ProseLayout, Sources};
use crate::puzzles::Pack;

/// The most games that the title page names and shows.
const MOST_SHOWN: usize = 4;

pub fn title_page(
    design: &PageDesign,
    title: &Text,
    pack: &Pack,
    runs: &Runs,
) -> Result<Frame, DocumentError> {
    let (press, room) = (&design.press, design.room());
    let (styles, em) = (&press.styles, press.styles.em());
    let centred = |text: Text, style, share: f64| {
        press.fit(
            text,
            style,
            Size::new(room.width, room.height * share),
            Align::Center,
        )
    };
    let games: Vec<_> = runs
        .iter()
        .map(|(printer, _)| printer.name().to_string())
        .collect();
    let named = title.to_string() == games[0];
    let subtitle = press.say(
        "book.subtitle",
        &context! { count => &pack.puzzles.len(), games => &games, named },
    );
    let titles = [
        centred(
            title.clone(),
            styles
                .title
                .with_size(room.width * 0.125)
                .with_leading(1.05),
            0.26,
        ),
        centred(subtitle, styles.subtitle.with_size(em * 1.3), 0.14),
    ];
    let titles = Frame::column(titles, em * 0.8, Align::Center);
    let author = pack.author.as_ref().map(|name| {
        centred(
            name.into(),
            styles.heading.with_color(press.colors.ink),
            0.1,
        )
    });
    let author = author.unwrap_or_default();

    let band = chequers(
        room.width,
        room.width / 41.0 - Length::mm(0.001),
        press.colors.accent,
    );
    let left = room.height - band.height() * 2.0 - titles.height() - author.height();
    let emblem = emblem(design, runs, Size::new(room.width * 0.8, left * 0.68))?;
    let gap = (left - emblem.height()) / 3.6;
    let mut page = Frame::new(room);
    page.place_aligned(room.into(), Align::Center, Align::End, band.clone());
    let mut y = Length::ZERO;
    for (part, below) in [(band, 1.2), (titles, 0.8), (emblem, 0.8), (author, 0.0)] {
        let at = Point::new((room.width - part.width()) / 2.0, y);
        y += part.height() + gap * below;
        page.place(at, part);
    }
    Ok(page)
}

/// A middling puzzle from each of the first few games, if they can be shown legibly in `room`.
fn emblem(design: &PageDesign, runs: &Runs, room: Size) -> Result<Frame, DocumentError> {
    let (artist, gap) = (&design.press.artist, design.press.styles.em() * 1.6);
    let shown = &runs[..runs.len().min(MOST_SHOWN)];
    let (across, down) = (shown.len().min(2), shown.len().div_ceil(2));
    let cell = Size::new(room.width.share(across, gap), room.height.share(down, gap));
    let mut boards = Vec::new();
    for (printer, puzzles) in shown {
        let (diagram, pitches) = (
            printer.presenter.diagram(&puzzles[puzzles.len() * 2 / 3])?,
            printer.presenter.pitches(),
        );
        let pitch = artist.pitch_to_fit(&diagram.board, View::BARE, cell);
        if pitch >= *pitches.start() {
            boards.push(artist.draw(&diagram, View::BARE, pitch.min(*pitches.end())));
        }
    }
    let rows = boards
        .chunks(across)
        .map(|row| Frame::row(row.to_vec(), gap, Align::Center));
    Ok(Frame::column(rows, gap, Align::Center))
}

/// How to use the book, and who made its games.
pub fn about(
    design: &PageDesign,
    pack: &Pack,
    runs: &Runs,
    options: &PackOptions,
) -> Result<Vec<Frame>, DocumentError> {
    let (press, room) = (&design.press, design.room());
    let mut credits = Vec::new();
    for (printer, _) in runs {
        let chapter = Chapter::of_game(press, printer.game.info(), None)?;
        let credit = chapter.credit.to_string();
        credits.push(serde_json::json!({ "game": chapter.title.to_string(), "credit": credit.trim_end_matches('.') }));
    }
    let variables = context! {
        one_answer => &pack.puzzles.iter().all(|puzzle| puzzle.key.answers.count() == 1),
        hints => &options.hints,
        answers => &(options.key_place() != KeyPlace::None),
        credits => &credits,
        code => &pack.code(),
        seed => &pack.seed.to_string(),
    };
    let prose = Prose::read(press, "book/about.md", &variables, Sources::default())?;
    let flow = ProseLayout {
        room,
        ..ProseLayout::new(press)
    }
    .flow(&prose.blocks)?;
    Ok(flow
        .columns(room.height)?
        .into_iter()
        .map(|column| column.frame)
        .collect())
}
