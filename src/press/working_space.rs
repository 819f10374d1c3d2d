//! What fills room that a pack's pages leave over.

use super::Press;
use crate::page::{Align, Frame, Length, Size};

/// Ruled lines under a heading, for room that would otherwise be blank; nothing if it is too small.
pub fn working_space(press: &Press, room: Size) -> Frame {
    const FEWEST_LINES: usize = 3;
    let heading = press.paragraph(
        press.word("pack.working-space"),
        press.styles.subtitle,
        room.width,
    );
    let count = ((room.height - heading.height()) / press.writing_height()) as usize;
    if count < FEWEST_LINES {
        return Frame::default();
    }
    let lines = std::iter::repeat_n(press.writing_line(room.width), count);
    Frame::column(
        [heading].into_iter().chain(lines),
        Length::ZERO,
        Align::Start,
    )
}
