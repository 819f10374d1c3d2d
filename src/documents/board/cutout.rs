//! One piece to cut out, in each of the shapes that it can be made in.

use super::folding::{cut_line, die, fold_line, glue_stripes};
use super::pieces::faces;
use super::scale::Scale;
use crate::page::{Align, Frame, Length, Path, Point, Rect, Size};
use crate::press::Press;
use crate::rules::Piece;

/// Room for scissors between pieces that do not share their cuts.
const GAP: Length = Length::mm(2.0);
const DIE_FACE: Length = Length::mm(19.0);
/// The depth of a standing piece's base, as a share of its width.
const BASE: f64 = 0.55;

/// How pieces are cut out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PieceShape {
    /// Discs, to cut round with scissors
    #[default]
    Round,
    /// Squares that share their cuts: minutes with a ruler
    Square,
    /// Strips that fold and stand up, for chess and the race games
    Standing,
}

/// How a cut-out is made, which decides what the directions say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Craft {
    Disc,
    /// Square, but cut out by itself among discs.
    Tile,
    HingedDiscs,
    Square,
    HingedSquares,
    Standing,
    Die,
}

/// A piece as it is printed.
#[derive(Clone)]
pub struct Cutout {
    /// With room for scissors round it, unless it shares its cuts.
    pub frame: Frame,
    pub craft: Craft,
    /// How thick the piece is once it is folded, beyond its card.
    pub bulk: Length,
}

impl Craft {
    pub fn shares_cuts(self) -> bool {
        match self {
            Self::Square | Self::HingedSquares | Self::Standing => true,
            Self::Disc | Self::Tile | Self::HingedDiscs | Self::Die => false,
        }
    }
}

impl Cutout {
    pub fn new(press: &Press, piece: &Piece, scale: Scale, shape: PieceShape) -> Self {
        let side = scale.disc;
        let die_face = DIE_FACE.min(press.area().size.width / 4.5);
        let (craft, frame, bulk) = match (piece, faces(piece), shape) {
            (Piece::Die, ..) => (Craft::Die, die(press, die_face), die_face),
            (_, Some(faces), PieceShape::Round) => (
                Craft::HingedDiscs,
                hinged_discs(press, &faces, side),
                Length::ZERO,
            ),
            // A piece that is turned over cannot stand.
            (_, Some(faces), _) => (
                Craft::HingedSquares,
                hinged_squares(press, &faces, side),
                Length::ZERO,
            ),
            // The goal is wider than a roomba, so that it still shows under one.
            (Piece::Goal, _, PieceShape::Round) => (
                Craft::Tile,
                disc(press, piece, scale.pitch * 0.96),
                Length::ZERO,
            ),
            (Piece::Goal, ..) => (
                Craft::Square,
                outlined(press, tile(press, piece, scale.pitch * 0.96)),
                Length::ZERO,
            ),
            (Piece::Wall, _, PieceShape::Round) => {
                (Craft::Tile, disc(press, piece, side), Length::ZERO)
            }
            (.., PieceShape::Round) => (Craft::Disc, disc(press, piece, side), Length::ZERO),
            (.., PieceShape::Square) => (
                Craft::Square,
                outlined(press, tile(press, piece, side)),
                Length::ZERO,
            ),
            (.., PieceShape::Standing) => {
                (Craft::Standing, standing(press, piece, side), side * BASE)
            }
        };
        let room = if craft.shares_cuts() {
            Length::ZERO
        } else {
            GAP / 2.0
        };
        Self {
            frame: frame.padded(room, room).into_symbol(),
            craft,
            bulk,
        }
    }
}

fn disc(press: &Press, piece: &Piece, side: Length) -> Frame {
    let mut disc = press.artist.token(piece, side);
    let outline = match piece {
        Piece::Wall => Path::rounded_rect(disc.rect(), side * 0.16),
        Piece::Goal => Path::rounded_rect(disc.rect(), side * 0.1),
        _ => Path::circle(disc.rect().center(), side / 2.0),
    };
    disc.stroke(outline, cut_line(press));
    disc
}

/// Two round faces joined by a short hinge.
fn hinged_discs(press: &Press, faces: &[Piece; 2], side: Length) -> Frame {
    const NECK: f64 = 0.3;
    let (radius, hinge) = (side / 2.0, Length::mm(1.2));
    let tokens = faces.iter().map(|face| press.artist.token(face, side));
    let mut pair = Frame::row(tokens, hinge, Align::Start);
    let (middle, across) = (
        pair.rect().center(),
        Point::new(radius + hinge / 2.0, Length::ZERO),
    );
    let opening = libm::asin(NECK).to_degrees();
    let sweep = 360.0 - opening * 2.0;
    let outline = Path::new()
        .arc(middle - across, radius, opening, sweep)
        .arc(middle + across, radius, 180.0 + opening, sweep);
    let reach = Point::new(Length::ZERO, radius * NECK);
    pair.stroke(Path::line(middle - reach, middle + reach), fold_line(press));
    pair.stroke(outline.close(), cut_line(press));
    pair
}

/// A piece's picture on a square, with a little white for the knife to wander in.
fn tile(press: &Press, piece: &Piece, side: Length) -> Frame {
    let picture = match piece {
        Piece::Chessman(..) | Piece::Town(_) | Piece::Goal => {
            press.artist.piece(piece, side * 0.95)
        }
        _ => press.artist.token(piece, side * 0.88),
    };
    picture.aligned_in(Size::square(side), Align::Center, Align::Center)
}

fn outlined(press: &Press, mut card: Frame) -> Frame {
    card.stroke(Path::rect(card.rect()), cut_line(press));
    card
}

fn hinged_squares(press: &Press, faces: &[Piece; 2], side: Length) -> Frame {
    let [front, back] = faces.each_ref().map(|face| tile(press, face, side));
    strip(press, vec![front.rotated(180.0), back])
}

/// A tent with the piece on both slopes, over a base that a tab closes.
fn standing(press: &Press, piece: &Piece, side: Length) -> Frame {
    let foot = Size::new(side, side * 0.16);
    let mut plinth = Frame::new(foot);
    if let Piece::Chessman(owner, _) | Piece::Town(owner) = *piece {
        let bar = Rect::centered(
            plinth.rect().center(),
            Size::new(side * 0.8, foot.height * 0.5),
        );
        let (body, _) = press.colors.side(owner);
        plinth.draw(Path::rounded_rect(bar, side), body, press.colors.hairline());
    }
    let face = Frame::column(
        [tile(press, piece, side), plinth],
        Length::ZERO,
        Align::Start,
    );
    let mut tab = Frame::new(Size::new(side, side * BASE * 0.6));
    let [top_left, top_right, ..] = tab.rect().corners();
    let out = Point::new(Length::ZERO, tab.height());
    glue_stripes(press, &mut tab, [top_left, top_right], out);
    let base = Frame::new(Size::new(side, side * BASE));
    strip(press, vec![tab, face.clone().rotated(180.0), face, base])
}

/// Panels one under another, with a fold between each two.
fn strip(press: &Press, panels: Vec<Frame>) -> Frame {
    let mut strip = Frame::column(panels.clone(), Length::ZERO, Align::Start);
    let mut y = Length::ZERO;
    for panel in &panels[..panels.len() - 1] {
        y += panel.height();
        let fold = Path::line(Point::new(Length::ZERO, y), Point::new(strip.width(), y));
        strip.stroke(fold, fold_line(press));
    }
    outlined(press, strip)
}
