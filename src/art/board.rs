//! Empty boards, drawn from the topology that the rules use.

use super::hatch::{hatch, hatch_gap, stipple};
use super::pen::Pen;
use super::plan::BoardPlan;
use super::theme::Theme;
use super::{backgammon, markings};
use crate::page::{Cap, Color, Frame, Length, Path, Point, Rect, Size, Stroke};
use crate::rules::{Square, Surface};

/// The board of a plan. A `faint` grid is dotted, to leave the stage to many arrows.
pub(super) fn board(pen: Pen, plan: &BoardPlan, faint: bool) -> Frame {
    let mut frame = Frame::new(plan.size);
    match plan.board.surface() {
        Surface::Squares | Surface::Chequered | Surface::DarkSquares => {
            squares(pen, plan, &mut frame, faint);
        }
        Surface::Points | Surface::Go => lines(pen, plan, &mut frame),
        Surface::Dots | Surface::TriangleDots => frame.place(Point::ZERO, dots(pen, plan)),
        Surface::Holes => holes(pen, plan, &mut frame),
        Surface::Backgammon => backgammon::board(pen, plan, &mut frame),
        Surface::Chocolate => wrapper(pen, plan, &mut frame),
        Surface::Heaps => shelves(pen, plan, &mut frame),
    }
    markings::signs(pen, plan, &mut frame);
    frame
}

/// Pale wood under plain squares. Other boards have colours of their own.
pub(super) fn ground(pen: Pen, plan: &BoardPlan) -> Frame {
    let mut frame = Frame::new(plan.size);
    if plan.board.surface() == Surface::Squares {
        let squares = plan.squares().map(|square| Path::rect(plan.cell(square)));
        frame.fill(squares.collect(), pen.colors.pale(0xfbf3df));
    }
    frame
}

fn border(pen: Pen) -> Stroke {
    Stroke::new(pen.colors.ink, BoardPlan::border_width(pen.pitch))
}

fn squares(pen: Pen, plan: &BoardPlan, frame: &mut Frame, faint: bool) {
    let chequered = plan.board.surface() != Surface::Squares;
    let cells = |dark: bool| {
        let squares = plan
            .squares()
            .filter(move |square| square.is_dark() == dark);
        squares.map(|square| plan.cell(square))
    };
    if chequered {
        frame.fill(
            cells(false).map(Path::rect).collect(),
            pen.colors.pale(0xfffaf0),
        );
        frame.fill(
            cells(true).map(Path::rect).collect(),
            pen.colors.pale(0xe9d3a8),
        );
    }
    markings::tints(pen, plan, frame);
    if chequered {
        let square = dark_square(pen).into_symbol();
        for cell in cells(true) {
            frame.place(cell.origin, square.clone());
        }
    }

    let (inner, outer) = sides(plan);
    let dotted = Stroke::new(pen.colors.muted, pen.grid().width * 1.25).rounded();
    let dotted = dotted.dashed(Length::mm(0.01), pen.pitch / 6.0 - Length::mm(0.01));
    frame.stroke(inner, if faint { dotted } else { pen.grid() });
    frame.stroke(outer, border(pen).rounded());
    markings::outlines(pen, plan, frame);
}

/// The texture that keeps a dark square dark on a photocopy. Dots are calmer under a figure's
/// small pieces and arrows than lines are, but they need a tint or a colour to look like shading.
fn dark_square(pen: Pen) -> Frame {
    let mut square = Frame::new(Size::square(pen.pitch));
    let (area, brown) = (square.rect(), pen.colors.dark(0x7d5e32));
    let is_figure = pen.pitch < Length::mm(16.0);
    if is_figure && pen.colors.theme != Theme::Mono {
        square.fill(stipple(area), brown);
    } else {
        let gap = hatch_gap(pen.pitch) * if is_figure { 1.25 } else { 1.0 };
        square.stroke(hatch(&area.corners(), gap), pen.line(brown, 0.01));
    }
    square
}

/// The sides of the squares shown: those between two squares, and those on the board's edge.
fn sides(plan: &BoardPlan) -> (Path, Path) {
    let (mut inner, mut outer) = (Vec::new(), Vec::new());
    for square in plan.squares() {
        for (line, beyond) in plan.sides(square) {
            match beyond.filter(|&next| plan.board.contains(next)) {
                None => outer.push(line),
                Some(next) if next > square || !plan.shows(next) => inner.push(line),
                Some(_) => {}
            }
        }
    }
    (inner.into_iter().collect(), outer.into_iter().collect())
}

fn lines(pen: Pen, plan: &BoardPlan, frame: &mut Frame) {
    let is_go = plan.board.surface() == Surface::Go;
    let panel = Path::rounded_rect(plan.field, (pen.pitch * 0.2).min(Length::mm(4.0)));
    frame.fill(
        panel.clone(),
        pen.colors.pale(if is_go { 0xf3dfb2 } else { 0xf8eed8 }),
    );

    let mut drawing = Frame::new(plan.size);
    let join = |(from, to)| Path::line(plan.center(from), plan.center(to));
    let weight = if is_go { 0.025 } else { 0.04 };
    let line = pen.line(pen.colors.ink, weight).with_cap(Cap::Round);
    drawing.stroke(plan.board.edges().map(join).collect(), line);
    if is_go {
        let size = plan.board.size();
        let far = plan.center(Square::new(size.files - 1, size.ranks - 1));
        let edge = Path::rect(Rect::between(plan.center(Square::new(0, 0)), far));
        drawing.stroke(edge, pen.line(pen.colors.ink, 0.06));
    } else {
        let points = plan
            .squares()
            .map(|point| pen.circle(plan.center(point), 0.1));
        drawing.fill(points.collect(), pen.colors.ink);
    }
    let drawing = if plan.is_whole() {
        drawing
    } else {
        drawing.clipped(panel)
    };
    frame.place(Point::ZERO, drawing);
}

pub(super) fn dots(pen: Pen, plan: &BoardPlan) -> Frame {
    let radius = (pen.pitch * 0.075).clamp(Length::mm(0.5), Length::mm(1.3));
    let mut frame = Frame::new(plan.size);
    let dots = plan
        .squares()
        .map(|dot| Path::circle(plan.center(dot), radius));
    frame.fill(dots.collect(), pen.colors.ink);
    frame
}

fn holes(pen: Pen, plan: &BoardPlan, frame: &mut Frame) {
    let blue = pen.colors.dark(0x14639e);
    let stand = Path::rounded_rect(plan.field, pen.pitch * 0.25);
    frame.draw(
        stand,
        pen.colors.pale(0xbfdaf2),
        Stroke {
            color: blue,
            ..border(pen)
        },
    );
    let holes = plan
        .squares()
        .map(|hole| pen.circle(plan.center(hole), 0.41));
    frame.draw(holes.collect(), Color::WHITE, pen.line(blue, 0.025));
}

/// Dots at the corners of every square, so that eaten ones can still be counted.
fn wrapper(pen: Pen, plan: &BoardPlan, frame: &mut Frame) {
    let mut corners: Vec<Point> = Vec::new();
    for square in plan.squares() {
        let [top_left, top_right, bottom_right, _] = plan.cell(square).corners();
        corners.push(top_right);
        corners.extend((square.file == plan.low.file).then_some(top_left));
        corners.extend((square.rank == plan.low.rank).then_some(bottom_right));
    }
    let radius = (pen.pitch * 0.018).max(Length::mm(0.25));
    let dots = corners
        .into_iter()
        .map(|corner| Path::circle(corner, radius));
    frame.fill(dots.collect(), pen.colors.muted);
}

fn shelves(pen: Pen, plan: &BoardPlan, frame: &mut Frame) {
    let half = Point::new(pen.pitch * 0.6, Length::ZERO);
    let shelf = |file| {
        let cell = plan.cell(Square::new(file, plan.low.rank));
        let middle = Point::new(cell.center().x, cell.bottom());
        Path::line(middle - half, middle + half)
    };
    frame.stroke(
        (plan.low.file..=plan.high.file).map(shelf).collect(),
        border(pen).rounded(),
    );
}
