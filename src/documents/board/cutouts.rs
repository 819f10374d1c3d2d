//! Sheets of pieces to cut out.

use super::folding::{die, two_sided};
use super::scale::{Scale, millimetres};
use super::subject::Subject;
use crate::page::{Align, Frame, Length, Point, Size};
use crate::press::{Byline, DocumentError, Text};
use crate::rules::{Disc, Piece, Side};

const MOST_SHEETS: usize = 100;
/// Room for scissors between pieces.
const GAP: Length = Length::mm(2.5);
const DIE_FACE: Length = Length::mm(19.0);

/// Every piece that the game needs, to suit a board of this scale.
pub fn sheets(subject: &Subject, scale: Scale) -> Result<Vec<Frame>, DocumentError> {
    let press = subject.press;
    let body = press.body_area().size;
    let copies = |(piece, count): &(Piece, usize)| {
        vec![cutout(subject, piece, scale, body).into_symbol(); *count]
    };
    // A plain disc needs no cut-out of its own when it is the other face of a crowned one.
    let is_on_the_back = |piece: &Piece| {
        subject.pieces.iter().any(|(other, _)| {
            other != piece
                && matches!(piece, Piece::Disc(_))
                && faces(other).is_some_and(|faces| faces.contains(piece))
        })
    };
    let cutouts: Vec<_> = subject
        .pieces
        .iter()
        .filter(|(piece, _)| !is_on_the_back(piece))
        .flat_map(copies)
        .collect();

    let mut bodies = Vec::new();
    let mut page = Frame::new(body);
    let heading = heading(subject, body.width);
    let mut y = heading.height() + press.styles.em();
    page.place(Point::ZERO, heading);
    for row in rows(cutouts, body.width) {
        if !row.size().fits(body) || bodies.len() >= MOST_SHEETS {
            return Err(DocumentError::option(
                "pieces",
                format!(
                    "pieces {} across do not fit on {} in {MOST_SHEETS} sheets or fewer; \
                 use smaller squares or larger paper, or leave out --pieces",
                    scale.disc, press.paper
                ),
            ));
        }
        if !(y + row.height()).fits(body.height) {
            bodies.push(std::mem::replace(&mut page, Frame::new(body)));
            y = Length::ZERO;
        }
        let at = Point::new(Length::ZERO, y);
        y += row.height() + GAP;
        page.place(at, row);
    }
    bodies.push(page);

    let size = subject.say(
        "board.pieces.size",
        tera::context! { disc => &millimetres(scale.disc) },
    );
    let foot = Text::from(subject.name()).and(" · ").and(size);
    let count = bodies.len();
    let sheet = |(number, body)| press.sheet(body, &foot, press.page_number(number, count));
    Ok((1..).zip(bodies).map(sheet).collect())
}

/// The two faces of a piece that is turned over in play.
fn faces(piece: &Piece) -> Option<[Piece; 2]> {
    match *piece {
        Piece::Reversible(_) => Some([Side::Black, Side::White].map(Piece::Reversible)),
        Piece::Disc(Disc {
            side,
            crowned: true,
        }) => Some([Piece::disc(side), piece.clone()]),
        _ => None,
    }
}

fn cutout(subject: &Subject, piece: &Piece, scale: Scale, room: Size) -> Frame {
    let token = |piece: &Piece| subject.artist.token(piece, scale.disc);
    match (piece, faces(piece)) {
        (Piece::Die, _) => die(subject, DIE_FACE.min(room.width / 4.5)),
        (_, Some([front, back])) => two_sided(subject.press, token(&front), token(&back)),
        // The goal is wider than a roomba, so that it still shows under one.
        (Piece::Goal, _) => subject.artist.token(piece, scale.pitch * 0.96),
        _ => token(piece),
    }
}

fn heading(subject: &Subject, width: Length) -> Frame {
    let press = subject.press;
    let any = |test: fn(&Piece) -> bool| subject.pieces.iter().any(|(piece, _)| test(piece));
    let sentences = [
        ("two-sided", any(|piece| faces(piece).is_some())),
        (
            "crowned",
            any(|piece| matches!(piece, Piece::Disc(disc) if disc.crowned)),
        ),
        ("die", any(|piece| *piece == Piece::Die)),
    ];
    let word = |key: &str| press.word(&format!("board.pieces.{key}"));
    let needed = sentences.into_iter().filter(|(_, needed)| *needed);
    let how = needed.fold(word("how"), |how, (key, _)| how.and(" ").and(word(key)));
    let parts = [
        press.title_block(
            subject.title(),
            Text::dotted([word("title"), subject.subtitle()]),
            Byline::None,
            width,
        ),
        press.paragraph(how, press.styles.body, width),
    ];
    Frame::column(parts, press.styles.em() * 0.4, Align::Start)
}

/// The frames in order, as many to a row as fit `width`.
fn rows(frames: Vec<Frame>, width: Length) -> Vec<Frame> {
    let mut rows: Vec<(Vec<Frame>, Length)> = Vec::new();
    for frame in frames {
        match rows.last_mut() {
            Some((row, used)) if (*used + GAP + frame.width()).fits(width) => {
                *used += GAP + frame.width();
                row.push(frame);
            }
            _ => rows.push((vec![frame.clone()], frame.width())),
        }
    }
    rows.into_iter()
        .map(|(row, _)| Frame::row(row, GAP, Align::Start))
        .collect()
}
