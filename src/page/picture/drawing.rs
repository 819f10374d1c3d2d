//! SVG files. Flat colours stay outlines; a drawing with gradients or effects becomes a bitmap.

use std::sync::Arc;

use resvg::usvg::{self, ImageKind, Node, Paint, PaintOrder, roxmltree};
use tiny_skia::{PathSegment, Pixmap};

use super::bitmap::{self, Encoding};
use super::{PIXEL, PictureError};
use crate::decode;
use crate::page::{Color, FillRule, Frame, Item, Path, Point, Shape, Size, Transform};

/// Outlines are traced this many millimetres across, so that rounding does not spoil them.
const TRACED_SIZE: f32 = 200.0;
/// The longer side of the bitmap: 300 to the inch across a sheet of A4 and more.
const PAINTED_PIXELS: f32 = 3000.0;

/// The drawing, and the size that it asks for.
pub(super) fn read(file: &[u8]) -> Result<(Frame, Size), PictureError> {
    let text = decode::unicode(file).or(Err(PictureError::Unsupported))?;
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    let xml = match roxmltree::Document::parse_with_options(text.trim_start(), options) {
        Ok(xml) if xml.root_element().has_tag_name("svg") => xml,
        Err(_) if text.contains("<svg") => return Err(PictureError::Damaged),
        _ => return Err(PictureError::Unsupported),
    };
    let has_pictures = check(&xml)?;

    let mut resolvers = usvg::Resolvers::default();
    // The usual one would read the file system.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let options = usvg::Options {
        max_depth: 128,
        ..Default::default()
    };
    let tree =
        usvg::Tree::from_xmltree(&xml, &options, &resolvers).or(Err(PictureError::Damaged))?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let size = Size::new(PIXEL * f64::from(width), PIXEL * f64::from(height));

    let scale = TRACED_SIZE / width.max(height);
    let frame = match traced(tree.root(), usvg::Transform::from_scale(scale, scale)) {
        Some(outlines) => {
            let area = Size::mm((width * scale).into(), (height * scale).into());
            outlines.with_size(area).clipped(Path::rect(area.into()))
        }
        None if has_pictures => return Err(PictureError::MixedEffects),
        None => painted(&tree)?,
    };
    Ok((frame, size))
}

/// Refuses what would be left out without a word, and says whether there are embedded pictures.
fn check(xml: &roxmltree::Document) -> Result<bool, PictureError> {
    let elements = |name| {
        xml.descendants()
            .filter(move |node| node.has_tag_name(name))
    };
    let mut texts = elements("text")
        .chain(elements("flowRoot"))
        .flat_map(|text| text.descendants());
    if texts.any(|node| node.is_text() && node.text().is_some_and(|words| !words.trim().is_empty()))
    {
        return Err(PictureError::LiveText);
    }
    let attributes = elements("image").flat_map(|image| image.attributes());
    let mut addresses = attributes.filter(|attribute| attribute.name() == "href");
    if addresses.any(|address| !address.value().trim_start().starts_with("data:")) {
        return Err(PictureError::Linked);
    }
    Ok(elements("image").next().is_some())
}

/// A group as outlines, unless it needs more than opaque, flat colours and simple clips.
fn traced(group: &usvg::Group, outer: usvg::Transform) -> Option<Frame> {
    let is_plain = group.opacity() == usvg::Opacity::ONE
        && group.blend_mode() == usvg::BlendMode::Normal
        && group.mask().is_none()
        && group.filters().is_empty();
    let here = is_plain.then(|| outer.pre_concat(group.transform()))?;
    let mut frame = Frame::default();
    for node in group.children() {
        match node {
            Node::Group(inner) => frame.place(Point::ZERO, traced(inner, here)?),
            Node::Path(path) if path.is_visible() => {
                for shape in shapes(path, here)? {
                    frame.push(Point::ZERO, Item::Shape(Arc::new(shape)));
                }
            }
            Node::Image(image) if image.is_visible() => {
                let (ImageKind::PNG(file) | ImageKind::JPEG(file)) = image.kind() else {
                    return None;
                };
                let picture = bitmap::read(file.to_vec(), Encoding::of(file)?).ok()?;
                let room = Size::mm(image.size().width().into(), image.size().height().into());
                let scale = Transform::scale(picture.size().scale_to_fit(room));
                frame.place_transformed(scale.then(transform(here)), picture);
            }
            _ => {}
        }
    }
    let Some(clip) = group.clip_path() else {
        return Some(frame);
    };
    let ([Node::Path(path)], None) = (clip.root().children(), clip.clip_path()) else {
        return None;
    };
    let edge = outline(path.data(), here.pre_concat(clip.transform()));
    let is_non_zero = path.fill()?.rule() == usvg::FillRule::NonZero;
    (is_non_zero || edge.parts().count() == 1).then(|| frame.clipped(edge))
}

/// A path's fill and its stroke, each as a filled shape, in the order that they are painted.
fn shapes(path: &usvg::Path, here: usvg::Transform) -> Option<Vec<Shape>> {
    let shape = |data: &tiny_skia::Path, paint: &Paint, opacity, fill_rule| {
        let &Paint::Color(usvg::Color { red, green, blue }) = paint else {
            return None;
        };
        (opacity == usvg::Opacity::ONE).then(|| Shape {
            path: outline(data, here),
            fill: Some(Color { red, green, blue }),
            fill_rule,
            stroke: None,
        })
    };
    let mut shapes = Vec::new();
    if let Some(fill) = path
        .fill()
        .filter(|fill| fill.opacity() != usvg::Opacity::ZERO)
    {
        let rule = match fill.rule() {
            usvg::FillRule::NonZero => FillRule::NonZero,
            usvg::FillRule::EvenOdd => FillRule::EvenOdd,
        };
        shapes.push(shape(path.data(), fill.paint(), fill.opacity(), rule)?);
    }
    if let Some(stroke) = path.stroke() {
        let pen = stroke.to_tiny_skia();
        let precision = tiny_skia::PathStroker::compute_resolution_scale(&here) * 10.0;
        let dashes = pen
            .dash
            .as_ref()
            .and_then(|dash| path.data().dash(dash, precision));
        if let Some(edge) = dashes
            .as_ref()
            .unwrap_or(path.data())
            .stroke(&pen, precision)
        {
            shapes.push(shape(
                &edge,
                stroke.paint(),
                stroke.opacity(),
                FillRule::NonZero,
            )?);
        }
    }
    if path.paint_order() == PaintOrder::StrokeAndFill {
        shapes.reverse();
    }
    Some(shapes)
}

fn outline(data: &tiny_skia::Path, here: usvg::Transform) -> Path {
    let at = |point: tiny_skia::Point| Point::mm(point.x.into(), point.y.into());
    let path = data
        .segments()
        .fold(Path::new(), |path, segment| match segment {
            PathSegment::MoveTo(to) => path.move_to(at(to)),
            PathSegment::LineTo(to) => path.line_to(at(to)),
            PathSegment::QuadTo(control, to) => path.quad_to(at(control), at(to)),
            PathSegment::CubicTo(first, second, to) => path.cubic_to(at(first), at(second), at(to)),
            PathSegment::Close => path.close(),
        });
    path.transformed(transform(here))
}

fn transform(from: usvg::Transform) -> Transform {
    Transform([from.sx, from.ky, from.kx, from.sy, from.tx, from.ty].map(f64::from))
}

fn painted(tree: &usvg::Tree) -> Result<Frame, PictureError> {
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = PAINTED_PIXELS / width.max(height);
    let pixels = |length: f32| (length * scale).round().max(1.0) as u32;
    let mut pixmap = Pixmap::new(pixels(width), pixels(height)).ok_or(PictureError::Damaged)?;
    resvg::render(
        tree,
        usvg::Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    let painting = bitmap::Pixels {
        width: pixmap.width(),
        height: pixmap.height(),
        layout: png::ColorType::Rgba,
        samples: pixmap.take_demultiplied(),
    };
    bitmap::read(painting.to_png(), Encoding::Png)
}
