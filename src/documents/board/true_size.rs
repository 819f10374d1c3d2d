//! A board whose size is fixed: on one sheet, in tiles, or in one piece.

use super::border::Border;
use super::folding::cut_line;
use super::scale::Scale;
use super::sheet;
use super::subject::Subject;
use super::tiles::{Poster, TilePlan};
use crate::page::{Frame, Length, Path, Point, Seams};
use crate::press::{DocumentError, Text};
use crate::rules::{Square, Surface};

/// One sheet if that will hold the board, and otherwise tiles, with a border if it costs no more.
pub fn sheets(subject: &Subject, scale: Scale) -> Result<Vec<Frame>, DocumentError> {
    // Smaller letters and numbers are a fair price for a sheet or two.
    let tight = Subject {
        artist: subject.artist.with_small_coordinates(),
        ..subject.clone()
    };
    if let Some(page) = sheet::true_size(subject, scale).or_else(|| sheet::true_size(&tight, scale))
    {
        return Ok(vec![page]);
    }
    let bordered = Subject {
        border: Some(Border {
            title: subject.title(),
            dedication: Text::default(),
        }),
        ..subject.clone()
    };
    let posters = [&bordered, subject, &tight].map(|subject| poster(subject, scale));
    let plan = TilePlan::fewest(&posters).map_err(|problem| {
        let problem = format!(
            "with squares of {} this board {problem}; use smaller squares, larger paper or --one-piece",
            scale.pitch
        );
        DocumentError::option("square", problem)
    })?;
    Ok(plan.pages())
}

/// The board with a line to cut round it, under the user's title if they gave one.
pub fn one_piece(subject: &Subject, scale: Scale) -> Frame {
    let (press, mut drawing) = (subject.press, subject.draw(scale.pitch));
    let pen = cut_line(press);
    let overhang = pen.width / 2.0;
    drawing.stroke(Path::rect(drawing.rect()), pen);
    let poster = Poster {
        drawing: drawing.padded(overhang, overhang),
        ..poster(subject, scale)
    };
    poster.in_one_piece(|width| (!press.title("").is_empty()).then(|| subject.heading(width)))
}

pub fn poster<'a>(subject: &Subject<'a>, scale: Scale) -> Poster<'a> {
    let (drawing, origin) = subject.trimmed(scale.pitch);
    Poster {
        press: subject.press,
        drawing,
        seams: seams(subject, scale.pitch, origin),
        title: subject.title(),
        subtitle: subject.subtitle(),
        measure: subject.measure(scale),
        steps: "board.tiles",
    }
}

/// On the lines between squares, or midway between points. `origin` is the drawing's corner.
fn seams(subject: &Subject, pitch: Length, origin: Point) -> Seams {
    let board = &subject.start.board;
    let plan = subject.artist.plan(board, subject.view, pitch);
    let cell = |file, rank| plan.cell(Square::new(file, rank));
    // Every other row of a triangle's dots lies on the edges of the cells.
    let stagger = if board.surface() == Surface::TriangleDots {
        pitch / 4.0
    } else {
        Length::ZERO
    };
    Seams {
        across: (1..board.size().files)
            .map(|file| cell(file, 0).left() + stagger - origin.x)
            .collect(),
        down: (1..board.size().ranks)
            .rev()
            .map(|rank| cell(0, rank).bottom() - origin.y)
            .collect(),
    }
}
