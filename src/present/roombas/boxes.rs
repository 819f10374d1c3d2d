//! Room to write a solution.

use super::storyboard::Storyboard;
use crate::page::{Align, Color, Frame, Length, Meaning, Path, Point, Size};
use crate::press::Press;
use crate::rules::{Direction, Roomba};

const GAP: Length = Length::mm(0.7);

/// One box for each move, unless they would be too small to write in.
pub fn boxes(press: &Press, moves: usize, room: Size) -> Option<Frame> {
    let line = press.writing_height();
    let (roomy, narrow, least) = (line * 1.1, line * 0.86, line * 0.68);
    let width_for = |across: usize| room.width.share(across, GAP).min(roomy);
    let height_for = |rows: usize| room.height.share(rows, GAP).min(line * 0.9);
    let size_for = |rows: usize| {
        let width = width_for(moves.div_ceil(rows));
        Size::new(width, height_for(rows).min(width))
    };
    let fits = |rows: &usize, width| Size::new(width, least).fits(size_for(*rows));
    let rows = ((1..=moves).find(|rows| fits(rows, narrow)))
        .or_else(|| (1..=moves).find(|rows| fits(rows, least)))?;
    let size = size_for(rows);
    let across = (((room.width + GAP * 1.01) / (size.width + GAP)) as usize).max(1);

    let (one, mut all) = (answer_box(press, size).into_symbol(), Frame::default());
    for place in 0..moves {
        let (column, row) = ((place % across) as f64, (place / across) as f64);
        all.place(
            Point::new((size.width + GAP) * column, (size.height + GAP) * row),
            one.clone(),
        );
    }
    let height = (size.height + GAP) * moves.div_ceil(across) as f64 - GAP;
    Some(all.with_size(Size::new(room.width, height)).into_symbol())
}

/// Ruled lines for so many moves, as far as they fit.
pub fn lines(press: &Press, moves: usize, room: Size) -> Frame {
    let line = press.writing_height();
    let wanted = (line * moves as f64 / room.width)
        .ceil()
        .min(room.height / line + 0.01)
        .max(1.0);
    let lines = std::iter::repeat_n(press.writing_line(room.width), wanted as usize);
    Frame::column(lines, Length::ZERO, Align::Start)
}

/// Boxes filled in as a solver would.
pub fn example(press: &Press, storyboard: &Storyboard, height: Length) -> Frame {
    let filled = |(roomba, direction)| {
        let mut frame = answer_box(press, Size::new(height * 1.3, height));
        frame.place_centered(frame.rect().center(), storyboard.sign(roomba, direction));
        frame
    };
    let moves = [
        (Roomba::A, Direction::Right),
        (Roomba::B, Direction::Up),
        (Roomba::A, Direction::Down),
    ];
    Frame::row(moves.map(filled), GAP, Align::Start).means(Meaning::Decoration)
}

fn answer_box(press: &Press, size: Size) -> Frame {
    let (mut frame, pen) = (Frame::new(size), press.colors.hairline());
    let outline = Path::rounded_rect(frame.rect().inset(pen.width / 2.0), size.height * 0.17);
    frame.draw(outline, Color::WHITE, pen);
    frame
}
