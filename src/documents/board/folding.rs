//! Cut-outs that are folded and glued: pieces with two faces, and the die.

use super::subject::Subject;
use crate::page::{Align, Frame, Length, Path, Point, Rect, Size, Stroke};
use crate::press::Press;

/// The faces of a die laid out as a cross: column, row and number. Opposite faces add up to seven.
pub const DIE_NET: [(u8, u8, u8); 6] = [
    (1, 0, 3),
    (0, 1, 1),
    (1, 1, 2),
    (2, 1, 6),
    (3, 1, 5),
    (1, 2, 4),
];
/// The faces that carry a tab, each with its side, counted clockwise from the top. Of the two
/// edges that meet when the die is folded, exactly one has a tab.
pub const DIE_TABS: [(u8, usize); 7] = [(3, 3), (3, 0), (3, 1), (4, 3), (4, 2), (4, 1), (5, 1)];

fn fold_line(press: &Press) -> Stroke {
    let pen = Stroke::new(press.colors.ink, Length::mm(0.4));
    pen.rounded().dashed(Length::mm(0.01), Length::mm(1.0))
}

/// Two round faces joined by a short hinge.
pub fn two_sided(press: &Press, front: Frame, back: Frame) -> Frame {
    let side = front.width();
    let hinge = Size::new(Length::mm(1.2), side * 0.3);
    let mut pair = Frame::new(Size::new(side * 2.0 + hinge.width, side));
    let middle = pair.rect().center();
    let neck = Rect::centered(middle, Size::new(side * 0.3, hinge.height));
    pair.stroke(Path::rect(neck), press.colors.hairline());
    let reach = Point::new(Length::ZERO, side * 0.3);
    pair.stroke(Path::line(middle - reach, middle + reach), fold_line(press));
    pair.place_aligned(pair.rect(), Align::Start, Align::Start, front);
    pair.place_aligned(pair.rect(), Align::End, Align::Start, back);
    // Pairs stand further apart than the two faces of one.
    pair.padded(hinge.width * 0.75, Length::ZERO)
}

/// The net of a die with faces `side` across.
pub fn die(subject: &Subject, side: Length) -> Frame {
    let press = subject.press;
    let cut = Stroke {
        color: press.colors.ink,
        ..press.colors.hairline()
    }
    .rounded();
    let tab = side * 0.3;
    let corner = Point::new(cut.width, tab + cut.width);
    let mut net = Frame::new(Size::new(
        corner.x * 2.0 + side * 4.0 + tab,
        corner.y * 2.0 + side * 3.0,
    ));
    for (column, row, number) in DIE_NET {
        let step = Point::new(side * f64::from(column), side * f64::from(row));
        let face = Rect::new(corner + step, Size::square(side));
        net.place_centered(face.center(), subject.artist.die(number, side * 0.92));
        let corners = face.corners();
        for (edge, (across, down)) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().enumerate() {
            let (from, to) = (corners[edge], corners[(edge + 1) % 4]);
            let next = (
                column.wrapping_add_signed(across),
                row.wrapping_add_signed(down),
            );
            if DIE_TABS.contains(&(number, edge)) {
                let out = Point::new(tab * f64::from(across), tab * f64::from(down));
                let outline = [
                    from,
                    from.lerp(to, 0.32) + out,
                    to.lerp(from, 0.32) + out,
                    to,
                ];
                let stripe = |n: u8| {
                    let foot = from.lerp(to, f64::from(n) / 10.0);
                    Path::line(foot + out * 0.3, foot + out * 0.75)
                };
                net.draw(Path::polyline(outline), press.colors.tint, cut);
                net.stroke((3..=7).map(stripe).collect(), press.colors.hairline());
                net.stroke(Path::line(from, to), fold_line(press));
            } else if !DIE_NET
                .iter()
                .any(|&(column, row, _)| (column, row) == next)
            {
                net.stroke(Path::line(from, to), cut);
            } else if next > (column, row) {
                net.stroke(Path::line(from, to), fold_line(press));
            }
        }
    }
    net
}
