//! A stack seen from the side, so that every disc shows.

use super::emblems;
use super::pen::Pen;
use super::theme::Palette;
use crate::page::{Color, Frame, Length, Path, Point, Rect, Size, Stroke};
use crate::rules::Disc;

/// The height of a tall stack, and the most that one disc takes, as shares of the pitch.
const FULL_HEIGHT: f64 = 0.88;
const THICKEST: f64 = 0.36;
/// The top two discs of a crowded stack, which decide who owns it now and after a capture.
const TOP_DISC_HEIGHTS: [f64; 2] = [0.26, 0.17];
/// A taller stack is hard to count, so it carries its height.
const TALLEST_UNLABELLED: usize = 7;

/// The thickness of each disc, top first.
fn thicknesses(discs: &[Disc]) -> Vec<f64> {
    let count = discs.len();
    let has_crown = discs.iter().any(|disc| disc.crowned);
    if count <= if has_crown { 4 } else { TALLEST_UNLABELLED } {
        return vec![(FULL_HEIGHT / count as f64).min(THICKEST); count];
    }
    let buried = count - TOP_DISC_HEIGHTS.len();
    let thin = (FULL_HEIGHT - TOP_DISC_HEIGHTS.iter().sum::<f64>()) / buried as f64;
    TOP_DISC_HEIGHTS
        .into_iter()
        .chain(std::iter::repeat_n(thin, buried))
        .collect()
}

pub(super) fn stack(pen: Pen, frame: &mut Frame, discs: &[Disc]) {
    let shares = thicknesses(discs);
    let size = Size::new(pen.pitch * 0.8, pen.pitch * shares.iter().sum::<f64>());
    let whole = Rect::centered(Point::ZERO, size);
    let clearing = Path::rounded_rect(whole, pen.pitch * shares[0] * 0.35);
    let rim = pen.rims.then(|| pen.line(Color::WHITE, 0.11).rounded());
    frame.draw(clearing, Color::WHITE, rim);

    let mut corner = whole.origin;
    for (share, disc) in shares.into_iter().zip(discs) {
        let slot = Rect::new(corner, Size::new(size.width, pen.pitch * share));
        edge_on(pen, frame, slot, *disc);
        corner.y = slot.bottom();
    }
    if discs.len() > TALLEST_UNLABELLED {
        let (body, detail) = pen.colors.solid_side(discs[0].side);
        let radius = (pen.pitch * 0.2).max(pen.smallest_text * 0.64);
        let at = Point::new(Length::ZERO, whole.bottom() - radius);
        frame.stroke(Path::circle(at, radius), pen.halo(Length::ZERO));
        frame.draw(Path::circle(at, radius), body, pen.outline());
        pen.letters(frame, at, &discs.len().to_string(), 0.28, detail);
    }
}

/// One disc, whose edge is solid in every theme: a rim would not show on it.
/// A gap parts it from the next where there is room; thin white ones touch.
fn edge_on(pen: Pen, frame: &mut Frame, slot: Rect, disc: Disc) {
    let (thickness, (body, detail)) = (slot.size.height, pen.colors.solid_side(disc.side));
    let edge = Stroke::new(pen.colors.ink, (thickness * 0.13).max(Palette::HAIRLINE));
    let gap = (thickness * 0.13)
        .max(Length::mm(0.22))
        .min(thickness * 0.3);
    let rounded = |area: Rect| Path::rounded_rect(area, thickness * 0.35);
    if body != Color::WHITE {
        frame.fill(rounded(slot.inset(gap / 2.0)), body);
    } else if thickness > edge.width * 4.5 {
        frame.stroke(rounded(slot.inset((gap + edge.width) / 2.0)), edge);
    } else {
        frame.stroke(rounded(slot), edge);
    }
    if disc.crowned {
        let scale = thickness / pen.pitch * 0.74;
        frame.fill(pen.sized(emblems::crown(), scale, slot.center()), detail);
    }
}
