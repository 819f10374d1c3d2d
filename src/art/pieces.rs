//! Pieces, drawn round the origin. Sides differ in shape as well as colour.

use super::emblems;
use super::pen::{DISC_RADIUS, Pen};
use super::stack::stack;
use super::theme::Theme;
use crate::page::{Color, Frame, Length, Path, Point, Rect, Size};
use crate::rules::{Chessman, Disc, Piece, Roomba, Side};

const ORIGIN: Point = Point::ZERO;

pub(super) fn piece(pen: Pen, piece: &Piece) -> Frame {
    let mut art = Frame::default();
    let frame = &mut art;
    match piece {
        Piece::Disc(one) => disc(pen, frame, *one),
        Piece::Stack(discs) => stack(pen, frame, discs),
        Piece::Pile(side, 1) => disc(
            pen,
            frame,
            Disc {
                side: *side,
                crowned: false,
            },
        ),
        Piece::Pile(side, count) => pile(pen, frame, *side, *count),
        Piece::Stone(side) => stone(pen, frame, *side, 0.45),
        Piece::Reversible(side) => stone(pen, frame, *side, DISC_RADIUS),
        Piece::Chessman(side, man) => chessman(pen, frame, *side, *man),
        Piece::Town(side) => town(pen, frame, *side),
        Piece::Roomba(which) => roomba(pen, frame, *which),
        Piece::Wall => wall(pen, frame),
        Piece::Goal => {
            let star = pen.sized(emblems::star(0.46), 0.86, ORIGIN);
            frame.draw(star, pen.colors.goal, pen.outline());
        }
        Piece::Chocolate => chocolate(pen, frame),
        Piece::Poison => poison(pen, frame),
        Piece::Counter => {
            round(pen, frame, pen.colors.pale(0xffd45c), 0.42);
            frame.stroke(
                pen.circle(ORIGIN, 0.27),
                pen.line(pen.colors.dark(0x7a5410), 0.025),
            );
        }
        Piece::CrossedOut => {
            let chalk = pen.line(pen.colors.muted, 0.07).rounded();
            frame.stroke(pen.sized(emblems::cross(), 0.56, ORIGIN), chalk);
        }
        Piece::Die => return die(pen, 5),
    }
    art
}

fn tile(pen: Pen, share: f64) -> Rect {
    Rect::centered(ORIGIN, Size::square(pen.pitch * share))
}

fn round(pen: Pen, frame: &mut Frame, body: Color, radius: f64) {
    if pen.rims && radius <= DISC_RADIUS {
        frame.fill(pen.circle(ORIGIN, radius + 0.065), Color::WHITE);
    }
    frame.draw(pen.circle(ORIGIN, radius), body, pen.outline());
}

/// A round piece with nothing on it yet. A hollow one has a heavy rim in place of its colour.
fn blank(pen: Pen, frame: &mut Frame, side: Side, radius: f64) {
    let (body, detail) = pen.colors.side(side);
    round(pen, frame, body, radius);
    if pen.colors.is_hollow(side) {
        frame.stroke(pen.circle(ORIGIN, radius - 0.02), pen.line(detail, 0.08));
    } else if (side, pen.colors.theme) == (Side::Yellow, Theme::LowInk) {
        let rim = pen.line(pen.colors.goal, 0.07);
        frame.stroke(pen.circle(ORIGIN, radius - 0.055), rim);
    }
}

fn stone(pen: Pen, frame: &mut Frame, side: Side, radius: f64) {
    blank(pen, frame, side, radius);
    if pen.colors.is_hollow(side) {
        frame.fill(pen.circle(ORIGIN, 0.13), pen.colors.side(side).1);
    }
}

fn disc(pen: Pen, frame: &mut Frame, Disc { side, crowned }: Disc) {
    let (body, detail) = pen.colors.side(side);
    blank(pen, frame, side, DISC_RADIUS);
    match side {
        _ if crowned && pen.colors.theme == Theme::LowInk && !pen.colors.is_hollow(side) => {
            let crown = pen.sized(emblems::crown(), 0.46, ORIGIN);
            frame.stroke(crown, pen.line(detail, 0.022).rounded());
        }
        _ if crowned => frame.fill(pen.sized(emblems::crown(), 0.48, ORIGIN), detail),
        Side::Fox => {
            let (head, face) = emblems::fox();
            frame.fill(pen.sized(head, 0.56, ORIGIN), detail);
            frame.fill(pen.sized(face, 0.56, ORIGIN), body);
        }
        Side::Geese => frame.fill(pen.sized(emblems::goose(), 0.46, ORIGIN), detail),
        _ => match sign(side) {
            Some(sign) => frame.fill(pen.sized(sign, 0.4, ORIGIN), detail),
            None if pen.colors.is_hollow(side) => frame.fill(pen.circle(ORIGIN, 0.13), detail),
            // Beside a heavy rim, any ring makes a light piece look like a dark one.
            None if pen.colors.theme == Theme::LowInk => {}
            None => frame.stroke(pen.circle(ORIGIN, 0.24), pen.line(detail, 0.022)),
        },
    }
}

/// What tells a coloured side from black and white ones on a photocopy.
pub(super) fn sign(side: Side) -> Option<Path> {
    match side {
        Side::Red => Some(emblems::triangle()),
        Side::Green => Some(emblems::square()),
        Side::Yellow => Some(emblems::diamond()),
        _ => None,
    }
}

fn pile(pen: Pen, frame: &mut Frame, side: Side, count: u8) {
    let (_, detail) = pen.colors.side(side);
    blank(pen, frame, side, DISC_RADIUS);
    pen.letters(frame, ORIGIN, &count.to_string(), 0.5, detail);
}

fn chessman(pen: Pen, frame: &mut Frame, side: Side, man: Chessman) {
    let solid = side != Side::White;
    let drawing = pen.sized(emblems::chessman(pen.typesetter, man, solid), 1.0, ORIGIN);
    // Filling each part by itself leaves no holes for the board to show through.
    for contour in drawing.parts() {
        frame.draw(
            contour,
            Color::WHITE,
            pen.rims.then(|| pen.halo(Length::ZERO)),
        );
    }
    frame.fill(drawing, pen.colors.ink);
}

fn town(pen: Pen, frame: &mut Frame, side: Side) {
    let (body, detail) = pen.colors.side(side);
    let (walls, door) = emblems::town();
    let walls = pen.sized(walls, 0.8, ORIGIN);
    let edge = if pen.colors.is_hollow(side) {
        pen.line(detail, 0.1).rounded()
    } else {
        pen.outline()
    };
    if pen.rims {
        frame.stroke(walls.clone(), pen.halo(edge.width));
    }
    frame.draw(walls, body, edge);
    frame.fill(pen.sized(door, 0.8, ORIGIN), detail);
}

/// The runner is solid, or a double ring to spare ink, and its helpers are rings.
fn roomba(pen: Pen, frame: &mut Frame, roomba: Roomba) {
    let color = pen.colors.roomba(roomba);
    let ring = |radius| pen.circle(ORIGIN, radius);
    let mut letter = color;
    if roomba != Roomba::A {
        frame.draw(ring(0.365), Color::WHITE, pen.line(color, 0.075));
    } else if pen.colors.theme == Theme::LowInk {
        frame.draw(ring(0.38), Color::WHITE, pen.line(color, 0.045));
        frame.stroke(ring(0.295), pen.line(color, 0.045));
    } else {
        frame.draw(ring(0.365), color, pen.line(color, 0.075));
        letter = Color::WHITE;
    }
    pen.letters(frame, ORIGIN, &roomba.letter().to_string(), 0.48, letter);
}

fn wall(pen: Pen, frame: &mut Frame) {
    let block = tile(pen, 0.8);
    if pen.colors.theme == Theme::LowInk {
        let mortar = pen.sized(emblems::mortar(), 0.8, ORIGIN);
        frame.stroke(mortar, pen.line(pen.colors.ink, 0.03));
        frame.stroke(Path::rect(block), pen.line(pen.colors.ink, 0.06).rounded());
    } else {
        frame.fill(
            Path::rounded_rect(block, pen.pitch * 0.13),
            pen.colors.dark(0x39424f),
        );
    }
}

fn chocolate(pen: Pen, frame: &mut Frame) {
    let cocoa = pen.colors.dark(0x5a3218);
    let edge = pen.line(cocoa, 0.04).rounded();
    frame.draw(Path::rect(tile(pen, 1.0)), pen.colors.pale(0xd9ab7e), edge);
    let top = Path::rounded_rect(tile(pen, 0.68), pen.pitch * 0.08);
    frame.draw(top, pen.colors.pale(0xe9c7a1), pen.line(cocoa, 0.016));
}

fn poison(pen: Pen, frame: &mut Frame) {
    let (body, detail) = pen.colors.side(Side::Black);
    frame.draw(Path::rect(tile(pen, 1.0)), body, pen.outline());
    let (bone, holes) = emblems::skull();
    frame.fill(pen.sized(bone, 0.7, ORIGIN), detail);
    frame.fill(pen.sized(holes, 0.7, ORIGIN), body);
}

/// A die with `number` on top.
pub(super) fn die(pen: Pen, number: u8) -> Frame {
    let mut frame = Frame::default();
    let face = Path::rounded_rect(tile(pen, 0.9), pen.pitch * 0.16);
    frame.draw(face, Color::WHITE, pen.outline());
    frame.fill(
        pen.sized(emblems::pips(number), 0.9, ORIGIN),
        pen.colors.ink,
    );
    frame
}
