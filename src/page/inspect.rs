//! Questions about what a frame holds.

use super::frame::{Frame, Item};
use super::geometry::{Point, Rect, Transform};
use super::length::Length;
use super::path::{Cap, Layer, Path, Segment};

impl Frame {
    /// Visits each shape, run, bitmap and anchor, with the transform from its own origin to this
    /// frame's. A deferred frame that cannot be drawn counts as empty: exporting reports it.
    pub fn visit(&self, visitor: &mut impl FnMut(Transform, &Item)) {
        self.walk(Transform::IDENTITY, None, &mut |transform, _, item| {
            visitor(transform, item)
        });
    }

    fn walk(
        &self,
        outer: Transform,
        clip: Option<Rect>,
        visitor: &mut impl FnMut(Transform, Option<Rect>, &Item),
    ) {
        for (at, item) in self.items() {
            let here = Transform::translate(*at).then(outer);
            match item {
                Item::Frame(frame) => frame.walk(here, clip, visitor),
                Item::Symbol(symbol) => symbol.frame.walk(here, clip, visitor),
                Item::Deferred(later) => later.draw().unwrap_or_default().walk(here, clip, visitor),
                Item::Group(group) => {
                    let inner = group.transform.then(here);
                    let own = group.clip.as_ref().and_then(|path| path.bounds());
                    let clip = match (clip, own.map(|own| inner.bounds(own))) {
                        (Some(a), Some(b)) => Some(a.intersection(b).unwrap_or_default()),
                        (a, b) => a.or(b),
                    };
                    group.frame.walk(inner, clip, visitor);
                }
                leaf => visitor(here, clip, leaf),
            }
        }
    }

    /// The rectangle that holds everything drawn, or `None` for a blank frame.
    pub fn ink_bounds(&self) -> Option<Rect> {
        let mut inked = Vec::new();
        self.walk(Transform::IDENTITY, None, &mut |transform, clip, item| {
            let ink = ink_of(item, transform);
            inked.extend(ink.and_then(|ink| clip.map_or(Some(ink), |clip| clip.intersection(ink))));
        });
        inked.into_iter().reduce(Rect::union)
    }

    /// The words in the frame, in the order they were placed, with single spaces between them.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut last_end = Point::ZERO;
        self.visit(&mut |transform, item| {
            if let Item::Text(run) = item {
                if !transform
                    .apply(Point::ZERO)
                    .distance(last_end)
                    .fits(Length::ZERO)
                {
                    text.push(' ');
                }
                text.push_str(&run.text);
                last_end = transform.apply(Point::new(run.width, Length::ZERO));
            }
        });
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The size of the smallest text, as printed.
    #[cfg(test)]
    pub fn smallest_text(&self) -> Option<Length> {
        let mut sizes = Vec::new();
        self.visit(&mut |transform, item| {
            if let Item::Text(run) = item {
                sizes.push(run.size * transform.magnification());
            }
        });
        sizes.into_iter().reduce(Length::min)
    }

    /// The paths of one layer, in this frame's coordinates.
    pub fn paths_on(&self, layer: Layer) -> Vec<Path> {
        let mut paths = Vec::new();
        self.visit(&mut |transform, item| match item {
            Item::Shape(shape) if shape.layer() == layer => {
                paths.push(shape.path.clone().transformed(transform));
            }
            _ => {}
        });
        paths
    }

    /// The name and place of each anchor.
    pub fn anchors(&self) -> Vec<(String, Point)> {
        let mut anchors = Vec::new();
        self.visit(&mut |transform, item| {
            if let Item::Anchor(name) = item {
                anchors.push((name.to_string(), transform.apply(Point::ZERO)));
            }
        });
        anchors
    }
}

fn ink_of(item: &Item, transform: Transform) -> Option<Rect> {
    match item {
        Item::Shape(shape) => {
            let pen = shape.stroke.map_or(Length::ZERO, |stroke| stroke.width);
            let reach = pen * transform.magnification() / 2.0;
            let outline = shape.path.clone().transformed(transform);
            let is_flat_ended = shape.stroke.is_some_and(|stroke| stroke.cap == Cap::Butt);
            match *outline.segments() {
                // A rule across a page stops where it ends.
                [Segment::Move(from), Segment::Line(to)] if is_flat_ended => {
                    let aside = Point::polar(reach, from.angle_to(to) + 90.0);
                    Rect::around([from + aside, from - aside, to + aside, to - aside])
                }
                _ => Some(outline.bounds()?.inset(-reach)),
            }
        }
        Item::Bitmap(size, _) => Some(transform.bounds((*size).into())),
        Item::Text(run) => {
            let glyphs = run.glyphs.iter().filter_map(|glyph| {
                let placement = run.placement(glyph).then(transform);
                run.font.outline(glyph.id).transformed(placement).bounds()
            });
            glyphs.reduce(Rect::union)
        }
        _ => None,
    }
}
