//! The backgammon table, where pieces line up along points instead of standing on squares.

use super::hatch::{hatch, hatch_gap};
use super::pen::Pen;
use super::plan::{BoardPlan, POINT_LENGTH};
use super::theme::Theme;
use crate::page::{Frame, Length, Path, Point, Rect, Stroke};
use crate::rules::Square;

/// The file that stands for the bar.
pub const BAR: u8 = 6;
const TRAY: u8 = 13;
/// A longer pile shows its count on the last disc.
pub(super) const MOST_SHOWN: u8 = POINT_LENGTH as u8;
/// Discs on neighbouring points nearly touch.
pub(super) const DISC_SCALE: f64 = 1.16;

/// The first player's number for a point; the bar and trays have none.
pub fn point_number(square: Square) -> Option<u8> {
    let from_left = match square.file {
        BAR | TRAY => return None,
        file if file < BAR => file,
        file => file - 1,
    };
    Some(if square.rank == 0 {
        12 - from_left
    } else {
        13 + from_left
    })
}

/// The place `depth` discs in from the edge of the table, along a point.
fn along(plan: &BoardPlan, square: Square, depth: f64) -> Point {
    let (cell, depth) = (plan.cell(square), plan.pitch * depth);
    let y = if square.rank == 0 {
        cell.bottom() - depth
    } else {
        cell.top() + depth
    };
    Point::new(cell.center().x, y)
}

/// The centre of a pile's disc, counted from zero at the edge.
pub(super) fn slot(plan: &BoardPlan, square: Square, index: u8) -> Point {
    let depth = 0.55 + f64::from(index.min(MOST_SHOWN - 1)) * 0.97;
    // Pieces wait in the middle of the bar, where they cannot be taken for a point's.
    along(
        plan,
        square,
        if square.file == BAR {
            POINT_LENGTH + 0.6 - depth
        } else {
            depth
        },
    )
}

pub(super) fn board(pen: Pen, plan: &BoardPlan, frame: &mut Frame) {
    frame.fill(Path::rect(plan.field), pen.colors.pale(0xfaf2df));
    let half = Point::new(pen.pitch * 0.48, Length::ZERO);
    for square in plan
        .squares()
        .filter(|&square| point_number(square).is_some())
    {
        let base = along(plan, square, 0.0);
        let corners = [base - half, along(plan, square, POINT_LENGTH), base + half];
        let point = Path::polygon(corners);
        let dark = point_number(square).is_some_and(|number| number % 2 == 1);
        frame.fill(
            point.clone(),
            pen.colors.pale(if dark { 0xd99873 } else { 0xffffff }),
        );
        if dark && pen.colors.theme == Theme::Mono {
            let lines = hatch(&corners, hatch_gap(pen.pitch));
            frame.stroke(lines, pen.line(pen.colors.ink, 0.012));
        } else if dark {
            let heart = along(plan, square, 0.46);
            let inlay = Path::polygon(corners.map(|corner| heart.lerp(corner, 0.62)));
            frame.stroke(inlay, pen.line(pen.colors.dark(0x9c4a26), 0.012).rounded());
        }
        frame.stroke(point, pen.grid().rounded());
    }
    let border = Stroke::new(pen.colors.ink, BoardPlan::border_width(pen.pitch)).rounded();
    let bar = plan.squares().filter(|square| square.file == BAR);
    if let Some(bar) = bar.map(|square| plan.cell(square)).reduce(Rect::union) {
        frame.draw(Path::rect(bar), pen.colors.pale(0xdfc08c), border);
    }
    for tray in plan.squares().filter(|square| square.file == TRAY) {
        frame.draw(
            Path::rect(plan.cell(tray)),
            pen.colors.pale(0xeef1f5),
            border,
        );
    }
    frame.stroke(Path::rect(plan.field), border);
}

/// Where the dice lie: between the rows of the right-hand half, or else in the middle of what is shown.
pub(super) fn dice_spot(plan: &BoardPlan) -> Point {
    let below = Square::new(BAR + 3, 0);
    if plan.shows(below) && plan.shows(Square::new(BAR + 4, 1)) {
        Point::new(plan.cell(below).right(), plan.cell(below).top())
    } else {
        plan.field.center()
    }
}
