//! Pieces to cut out, drawn round the origin so that their outline is one pitch across.

use super::pen::Pen;
use super::pieces;
use super::theme::Theme;
use crate::page::{Color, Frame, Path, Point, Rect, Size, Stroke};
use crate::rules::{Piece, Side};

pub(super) fn token(pen: Pen, piece: &Piece) -> Frame {
    let drawn = |share: f64| {
        pieces::piece(
            Pen {
                pitch: pen.pitch * share,
                rims: false,
                ..pen
            },
            piece,
        )
    };
    let round = |edge: Stroke| Path::circle(Point::ZERO, (pen.pitch - edge.width) / 2.0);
    let square = |edge: Stroke| {
        let area = Rect::centered(Point::ZERO, Size::square(pen.pitch - edge.width));
        Path::rounded_rect(area, pen.pitch * 0.1)
    };
    let thin = pen.line(pen.colors.ink, 0.02);
    let mut frame = Frame::default();
    match piece {
        // A figure stands on a card of its own. Black's has a heavy rim, to show whose it is.
        Piece::Chessman(side, _) | Piece::Town(side) => {
            let edge = if *side == Side::White {
                thin
            } else {
                pen.line(pen.colors.ink, 0.07)
            };
            frame.fill(round(edge), Color::WHITE);
            frame.place(Point::ZERO, drawn(0.78));
            frame.stroke(round(edge), edge);
        }
        Piece::Goal => {
            frame.draw(square(thin), pen.colors.pale(0xfff6dc), thin);
            frame.place(Point::ZERO, drawn(1.0));
        }
        // The rest are their own outline, which takes this share of a square on a board.
        _ => {
            let share = match piece {
                Piece::Wall if pen.colors.theme == Theme::LowInk => 0.86,
                Piece::Wall => 0.8,
                Piece::Stone(_) => 0.94,
                Piece::Counter => 0.88,
                Piece::Roomba(_) => 0.805,
                _ => 0.82,
            };
            frame.place(Point::ZERO, drawn(1.0 / share));
        }
    }
    frame
}
