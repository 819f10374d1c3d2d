//! Poster type: a title in lines that each fill the width, and letters as shapes.

use crate::page::{Align, Color, Frame, Item, Length, Path, Point, Size, Stroke, Style};
use crate::press::Press;

/// A title of more words is wrapped as a paragraph.
const MOST_WORDS: usize = 10;
const MOST_LINES: u32 = 4;
/// How many times larger than the smallest line another may be.
const MOST_CONTRAST: f64 = 2.1;

/// The title broken into the lines that cover most of `room`. The last is in the `last` colour.
pub fn stacked(press: &Press, title: &str, style: Style, last: Color, room: Size) -> Frame {
    let words = Vec::from_iter(title.split_whitespace());
    let wrapped = || cropped(press.fit(title, style.with_leading(1.05), room, Align::Center));
    if !(1..=MOST_WORDS).contains(&words.len()) {
        return wrapped();
    }
    // Each bit says whether a line ends after one of the words.
    let breaks = (0..1_u32 << (words.len() - 1)).filter(|ends| ends.count_ones() < MOST_LINES);
    let stack = |ends: u32| {
        let mut lines = vec![Vec::new()];
        for (place, word) in words.iter().enumerate() {
            let count = lines.len();
            lines[count - 1].push(*word);
            lines.extend((ends >> place & 1 == 1).then(Vec::new));
        }
        let line = |(place, words): (usize, &Vec<&str>)| {
            let is_last = place > 0 && place + 1 == lines.len();
            let color = if is_last { last } else { style.color };
            cropped(press.label(words.join(" "), style.with_color(color)))
        };
        justified(lines.iter().enumerate().map(line).collect(), room)
    };
    let best = breaks.map(stack).max_by(|a, b| a.0.total_cmp(&b.0));
    let best = best.map(|(_, stack)| stack);
    best.filter(|stack| stack.height() > room.height * 0.2)
        .unwrap_or_else(wrapped)
}

/// The lines, each as wide as it may be, and how well they would read from afar.
fn justified(lines: Vec<Frame>, room: Size) -> (f64, Frame) {
    let gap = room.height * 0.035;
    let widest = lines.iter().map(Frame::width).fold(gap, Length::max);
    let least = room.width / widest;
    let scales = lines.iter().map(|line| {
        let scale = line.size().scale_to_fit(room);
        scale.min(least * MOST_CONTRAST)
    });
    let scales = Vec::from_iter(scales);
    let height: Length = (lines.iter().zip(&scales))
        .map(|(line, &scale)| line.height() * scale)
        .sum();
    let shrink = ((room.height - gap * (lines.len() - 1) as f64) / height).min(1.0);
    // A title's last word tends to say what the book is, and gains from a line of its own.
    let last = libm::pow(scales[scales.len() - 1] / least, 0.3);
    let covered: f64 = (lines.iter().zip(&scales))
        .map(|(line, scale)| line.width().to_mm() * (scale * shrink).sqrt())
        .sum();
    let scaled = (lines.into_iter().zip(scales)).map(|(line, scale)| line.scaled(scale * shrink));
    (covered * last, Frame::column(scaled, gap, Align::Center))
}

/// In a frame that just holds its ink.
pub fn cropped(frame: Frame) -> Frame {
    let ink = frame.ink_bounds().unwrap_or_default();
    let mut cropped = Frame::new(ink.size);
    cropped.place(-ink.origin, frame);
    cropped
}

/// The words on an outline of `depth`, which is drawn out downwards into a shadow.
pub fn raised(words: Frame, depth: Length, color: Color) -> Frame {
    const STEPS: u32 = 4;
    let mut letters = Frame::new(words.size());
    let pen = Stroke::new(color, depth * 1.3).rounded();
    for (outline, _) in outlines(&words) {
        letters.draw(outline, color, pen);
    }
    let (letters, mut raised) = (letters.into_symbol(), Frame::new(words.size()));
    for step in 0..=STEPS {
        let fall = depth * f64::from(step) / f64::from(STEPS);
        raised.place(Point::new(fall * 0.6, fall), letters.clone());
    }
    raised.place(Point::ZERO, words);
    raised
}

/// A drawing whose letters are only shapes, so that it may run off the edge without being
/// taken for text that does.
pub fn as_picture(drawing: &Frame) -> Frame {
    let mut picture = Frame::new(drawing.size());
    drawing.visit(&mut |transform, item| {
        if let Item::Shape(shape) = item {
            let mut part = Frame::default();
            part.draw(shape.path.clone(), shape.fill, shape.stroke);
            picture.place_transformed(transform, part);
        }
    });
    for (outline, color) in outlines(drawing) {
        picture.fill(outline, color);
    }
    picture
}

pub fn outlines(words: &Frame) -> Vec<(Path, Color)> {
    let mut outlines = Vec::new();
    words.visit(&mut |transform, item| {
        if let Item::Text(run) = item {
            let glyphs = run.glyphs.iter().map(|glyph| {
                let outline = run.font.outline(glyph.id);
                outline.transformed(run.placement(glyph).then(transform))
            });
            outlines.push((glyphs.collect(), run.color));
        }
    });
    outlines
}
