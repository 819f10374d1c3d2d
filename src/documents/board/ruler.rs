//! The ruler by which anyone can check that a sheet was printed at its true size.

use crate::page::{Align, Frame, Length, Path, Point, Size, Stroke};
use crate::press::Press;

const LONGEST: Length = Length::mm(100.0);
const TICK: Length = Length::mm(2.6);

/// As many whole centimetres as fit `width`, up to ten, with inches under them.
pub fn ruler(press: &Press, width: Length) -> Frame {
    let style = press
        .styles
        .small
        .with_size(press.styles.smallest)
        .with_color(press.colors.ink);
    let cap = press.typesetter.cap_height(style);
    let pen = Stroke {
        color: press.colors.ink,
        ..press.colors.hairline()
    };
    let label = |text: &str| press.typesetter.tight_label(text, style);
    let units =
        ["board.ruler.cm", "board.ruler.inch"].map(|key| label(&press.word(key).to_string()));
    let gap = style.size * 0.45;
    let overhang = units[0].width().max(units[1].width()) + label("10").width() / 2.0 + gap;
    let centimetres = ((width - overhang - pen.width).min(LONGEST).to_mm() / 10.0)
        .floor()
        .max(1.0);
    let length = Length::mm(centimetres * 10.0);

    let half = TICK + gap * 0.6 + cap;
    let mut frame = Frame::new(Size::new(length + overhang + pen.width, half * 2.0));
    let along = |distance: Length, up: Length| Point::new(pen.width + distance, half - up);
    let mut lines = vec![Path::line(
        along(Length::ZERO, Length::ZERO),
        along(length, Length::ZERO),
    )];
    let scales = [(Length::mm(10.0), 2, 1.0), (Length::inch(1.0), 4, -1.0)];
    for ((unit, parts, side), name) in scales.into_iter().zip(units) {
        let numbers = (half - cap / 2.0) * side;
        let marks = (0..).map(|mark| (mark, unit * (f64::from(mark) / f64::from(parts))));
        for (mark, at) in marks.take_while(|(_, at)| at.fits(length)) {
            let whole = mark % parts == 0;
            let reach = TICK * side * if whole { 1.0 } else { 0.5 };
            lines.push(Path::line(along(at, Length::ZERO), along(at, reach)));
            if whole && mark > 0 {
                frame.place_centered(along(at, numbers), label(&(mark / parts).to_string()));
            }
        }
        let down = if side > 0.0 { Align::Start } else { Align::End };
        frame.place_aligned(frame.rect(), Align::End, down, name);
    }
    frame.stroke(lines.into_iter().collect(), pen);
    press.figure(frame, "ruler", tera::Context::new())
}

/// The ruler under a reminder to print at 100%.
pub fn captioned_ruler(press: &Press, width: Length) -> Frame {
    let caption = press.paragraph(press.word("board.ruler.check"), press.styles.caption, width);
    Frame::column(
        [caption, ruler(press, width)],
        press.styles.em() * 0.4,
        Align::Start,
    )
}
