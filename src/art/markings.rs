//! What is printed on a board besides its lines: zones, yards, spots and signposts.

use super::emblems;
use super::pen::Pen;
use super::pieces::sign;
use super::plan::BoardPlan;
use crate::page::{Color, Frame, Length, Path, Point, Stroke, Transform};
use crate::rules::{Marking, Side, Square, Surface};

/// The line and the tint of a side's part of the board.
fn colors(pen: Pen, side: Option<Side>) -> (Color, Color) {
    let (line, tint) = match side {
        Some(Side::Red | Side::Fox) => (0xc23a17, 0xf9d6cb),
        Some(Side::Green) | None => (0x1b7549, 0xd3ebd9),
        Some(Side::Yellow) => (0x8a6500, 0xffefb3),
        Some(Side::Black | Side::Second) => (0x1d2430, 0xd5d9e0),
        Some(Side::White | Side::Geese | Side::First) => (0x14639e, 0xd6e8f7),
    };
    (pen.colors.dark(line), pen.colors.pale(tint))
}

/// The colour of each zone, which goes under the grid.
pub(super) fn tints(pen: Pen, plan: &BoardPlan, frame: &mut Frame) {
    let plain = plan.board.surface() == Surface::Squares;
    for marking in plan.board.markings() {
        if let Marking::Zone(squares, side) = marking {
            let tinted = squares
                .iter()
                .filter(|&&s| plan.shows(s) && (plain || !s.is_dark()));
            let cells = tinted.map(|&square| Path::rect(plan.cell(square)));
            frame.fill(cells.collect(), colors(pen, *side).1);
        }
    }
}

/// The lines round zones and courts, which go over the grid.
pub(super) fn outlines(pen: Pen, plan: &BoardPlan, frame: &mut Frame) {
    for marking in plan.board.markings() {
        match marking {
            Marking::Zone(squares, side) => {
                let width = BoardPlan::border_width(pen.pitch) * 1.6;
                let line = Stroke::new(colors(pen, *side).0, width);
                frame.stroke(zone_edge(plan, squares), line.rounded());
            }
            Marking::Court(from, to, side) => court(pen, plan, frame, (*from, *to), *side),
            _ => {}
        }
    }
}

/// The sides of a zone's squares that face out of it.
pub(super) fn zone_edge(plan: &BoardPlan, zone: &[Square]) -> Path {
    let shown = zone.iter().filter(|&&square| plan.shows(square));
    (shown.flat_map(|&square| plan.sides(square)))
        .filter(|(_, beyond)| !beyond.is_some_and(|next| zone.contains(&next)))
        .map(|(line, _)| line)
        .collect()
}

fn court(
    pen: Pen,
    plan: &BoardPlan,
    frame: &mut Frame,
    corners: (Square, Square),
    side: Option<Side>,
) {
    let whole = plan.cell(corners.0).union(plan.cell(corners.1));
    let Some(area) = whole.intersection(plan.field) else {
        return;
    };
    let (line, tint) = colors(pen, side);
    let edge = Stroke::new(line, BoardPlan::border_width(pen.pitch));
    let Some(side) = side else {
        let edge = Stroke {
            color: pen.colors.ink,
            ..edge
        };
        frame.draw(Path::rect(area), pen.colors.pale(0xfff6dc), edge);
        let scale = area.size.width.min(area.size.height) / pen.pitch * 0.5;
        let star = pen.sized(emblems::star(0.46), scale, area.center());
        frame.draw(star, pen.colors.goal, pen.outline());
        return;
    };
    let mut yard = Frame::new(plan.size);
    yard.draw(Path::rounded_rect(whole, pen.pitch * 0.5), tint, edge);
    let sign = sign(side).unwrap_or_else(|| Path::circle(Point::ZERO, Length::mm(0.42)));
    for corner in whole.inset(pen.pitch * 0.55).corners() {
        yard.fill(pen.sized(sign.clone(), 0.45, corner), line);
    }
    frame.place(
        Point::ZERO,
        if area == whole {
            yard
        } else {
            yard.clipped(Path::rect(area))
        },
    );
}

/// The small signs on single squares.
pub(super) fn signs(pen: Pen, plan: &BoardPlan, frame: &mut Frame) {
    let ink = pen.colors.ink;
    for marking in plan.board.markings() {
        match *marking {
            Marking::Spot(square) if plan.shows(square) => {
                let at = plan.center(square);
                if plan.board.surface() == Surface::Go {
                    frame.fill(pen.circle(at, 0.11), ink);
                } else {
                    let diamond = pen.sized(emblems::diamond(), 0.66, at);
                    frame.draw(diamond, pen.colors.pale(0xffefb3), pen.line(ink, 0.025));
                }
            }
            Marking::TownSite(square) if plan.shows(square) => {
                let walls = pen.sized(emblems::town().0, 0.45, plan.center(square));
                frame.draw(walls, Color::WHITE, pen.line(pen.colors.muted, 0.02));
            }
            Marking::Signpost(square, direction) if plan.shows(square) => {
                let turn =
                    Transform::rotate(f64::from(plan.on_page(direction) as u8) * 45.0 - 90.0);
                let chevron = emblems::chevron().transformed(turn);
                let line = pen.line(pen.colors.muted, 0.07).rounded();
                frame.stroke(pen.sized(chevron, 0.5, plan.center(square)), line);
            }
            _ => {}
        }
    }
}
