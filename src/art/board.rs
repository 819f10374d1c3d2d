//! Empty boards, drawn from the topology that the rules use.

use super::hatch::{hatch, hatch_gap};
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
            pen.colors.pale(0xfdf6e6),
        );
        frame.fill(
            cells(true).map(Path::rect).collect(),
            pen.colors.pale(0xdfb887),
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

/// What a dark square has besides its tone, for where the tone is lacking or is lost in copying.
fn dark_square(pen: Pen) -> Frame {
    let mut square = Frame::new(Size::square(pen.pitch));
    let area = square.rect();
    let inlay = Path::rounded_rect(area.inset(pen.pitch * 0.09), pen.pitch * 0.04);
    let is_figure = pen.pitch < Length::mm(20.0);
    match pen.colors.theme {
        Theme::Color if is_figure => {}
        Theme::Color => square.stroke(inlay, pen.line(Color::hex(0x96652f), 0.008)),
        // At this size a faint wash is calmer than a line, and takes less ink.
        Theme::LowInk if is_figure => square.fill(Path::rect(area), Color::hex(0xf0e0c8)),
        Theme::LowInk => square.stroke(inlay, pen.line(Color::hex(0xa06a2c), 0.014)),
        Theme::Mono => {
            let gap = hatch_gap(pen.pitch) * if is_figure { 1.25 } else { 1.0 };
            square.stroke(hatch(&area.corners(), gap), pen.line(Color::BLACK, 0.01));
        }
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

/// The empty wrapper, faintly ruled so that eaten squares can still be counted.
fn wrapper(pen: Pen, plan: &BoardPlan, frame: &mut Frame) {
    let (inner, outer) = sides(plan);
    let crease = match pen.colors.theme {
        Theme::Color | Theme::LowInk => pen.line(Color::hex(0xd0d4db), 0.008),
        Theme::Mono => {
            let period = pen.pitch / (pen.pitch / Length::mm(1.5)).round().max(3.0);
            (pen.line(Color::BLACK, 0.008)).dashed(period * 0.25, period * 0.75)
        }
    };
    frame.stroke(inner.and(outer), crease);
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
