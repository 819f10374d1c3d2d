//! Cut-outs that are folded and glued: their lines, and the die.

use crate::page::{Frame, Layer, Length, Path, Point, Rect, Size, Stroke};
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

pub fn cut_line(press: &Press) -> Stroke {
    let pen = Stroke::new(press.colors.ink, press.colors.hairline().width);
    pen.rounded().on(Layer::Cut)
}

pub fn fold_line(press: &Press) -> Stroke {
    let pen = Stroke::new(press.colors.ink, Length::mm(0.4)).on(Layer::Fold);
    pen.rounded().dashed(Length::mm(0.01), Length::mm(1.0))
}

/// The sign for glue, on a tab that reaches `out` from the edge between two points.
pub fn glue_stripes(press: &Press, frame: &mut Frame, [from, to]: [Point; 2], out: Point) {
    let stripe = |n: u8| {
        let foot = from.lerp(to, f64::from(n) / 10.0);
        Path::line(foot + out * 0.3, foot + out * 0.75)
    };
    frame.stroke((3..=7).map(stripe).collect(), press.colors.hairline());
}

/// The net of a die with faces `side` across.
pub fn die(press: &Press, side: Length) -> Frame {
    let tab = side * 0.3;
    let mut net = Frame::new(Size::new(side * 4.0 + tab, (side * 1.5 + tab) * 2.0));
    // The stretches of the outline, each running clockwise.
    let mut stretches: Vec<Vec<Point>> = Vec::new();
    for (column, row, number) in DIE_NET {
        let corner = Point::new(side * f64::from(column), tab + side * f64::from(row));
        let face = Rect::new(corner, Size::square(side));
        net.place_centered(face.center(), press.artist.die(number, side * 0.92));
        let corners = face.corners();
        for (edge, (across, down)) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().enumerate() {
            let (from, to) = (corners[edge], corners[(edge + 1) % 4]);
            let next = (
                column.wrapping_add_signed(across),
                row.wrapping_add_signed(down),
            );
            if DIE_TABS.contains(&(number, edge)) {
                let out = Point::new(tab * f64::from(across), tab * f64::from(down));
                let shoulders = [from.lerp(to, 0.32) + out, to.lerp(from, 0.32) + out];
                stretches.push(vec![from, shoulders[0], shoulders[1], to]);
                glue_stripes(press, &mut net, [from, to], out);
                net.stroke(Path::line(from, to), fold_line(press));
            } else if (DIE_NET.iter()).all(|&(column, row, _)| (column, row) != next) {
                stretches.push(vec![from, to]);
            } else if next > (column, row) {
                net.stroke(Path::line(from, to), fold_line(press));
            }
        }
    }
    net.stroke(joined(stretches), cut_line(press));
    net
}

/// One closed outline from stretches that meet end to end, in any order.
fn joined(mut stretches: Vec<Vec<Point>>) -> Path {
    let mut outline = stretches.swap_remove(0);
    while let Some(end) = outline.pop()
        && let Some(next) =
            (stretches.iter()).position(|stretch| stretch[0].distance(end).fits(Length::ZERO))
    {
        outline.extend(stretches.swap_remove(next));
    }
    Path::polygon(outline)
}
