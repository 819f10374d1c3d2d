//! The letters and numbers beside a board.

use super::backgammon::point_number;
use super::pen::Pen;
use super::plan::BoardPlan;
use crate::page::{Align, Face, Frame, Length, Point, Style};
use crate::rules::{Square, Surface};

pub(super) fn coordinates(pen: Pen, plan: &BoardPlan, size: Length, frame: &mut Frame) {
    // A heap's letter is half of an answer.
    let face = if plan.board.surface() == Surface::Heaps {
        Face::Bold
    } else {
        Face::Regular
    };
    let style = Style::new(face, size, pen.colors.ink);
    let cap = pen.typesetter.cap_height(style);
    let gap = BoardPlan::border_width(pen.pitch) / 2.0 + size * 0.42;
    let (above, below) = (plan.field.top() - gap, plan.field.bottom() + gap + cap);
    let mut write = |text: String, x, baseline, align| {
        let label = pen.typesetter.label(&text, style);
        frame.place_on_baseline(Point::new(x, baseline), align, label);
    };
    // On a tiny board only every second or third line has room for its name.
    let every = |room: Length| (room / pen.pitch).ceil().max(1.0) as usize;

    let surface = plan.board.surface();
    if surface == Surface::Backgammon {
        for square in plan.squares() {
            let shown = |number: &u8| usize::from(*number - 1) % every(size * 1.3) == 0;
            if let Some(number) = point_number(square).filter(shown) {
                let baseline = if square.rank == 0 { below } else { above };
                write(
                    number.to_string(),
                    plan.center(square).x,
                    baseline,
                    Align::Center,
                );
            }
        }
        return;
    }
    for file in (plan.low.file..=plan.high.file).step_by(every(size * 0.95)) {
        let name = match surface {
            Surface::Heaps => plan.board.file_letter(file).to_uppercase().to_string(),
            _ => plan.board.file_letter(file).to_string(),
        };
        write(
            name,
            plan.center(Square::new(file, plan.low.rank)).x,
            below,
            Align::Center,
        );
    }
    if surface != Surface::Heaps {
        for rank in (plan.low.rank..=plan.high.rank).step_by(every(size * 0.95)) {
            let leftmost = if plan.turned { plan.high } else { plan.low };
            let cell = plan.cell(Square::new(leftmost.file, rank));
            let baseline = cell.center().y + cap / 2.0;
            write(
                (rank + 1).to_string(),
                cell.left() - gap,
                baseline,
                Align::End,
            );
        }
    }
}
