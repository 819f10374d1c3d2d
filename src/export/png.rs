//! A page as pixels.

use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap, PixmapPaint,
    PremultipliedColorU8, StrokeDash,
};

use super::error::ExportError;
use crate::page::{
    self, Bitmap, Cap, Color, Frame, Item, Join, Length, Path, Pixels, Point, Segment, Size,
    Stroke, Transform,
};

/// Enough for a square metre at 200 dots to the inch.
const MAX_PIXELS: u64 = 64_000_000;

/// A page on white, at `dpi` dots to the inch. The file records its true size.
pub fn png(page: &Frame, dpi: f64) -> Result<Vec<u8>, ExportError> {
    let pixmap = rasterize(page, dpi)?;
    let rgb: Vec<u8> = pixmap
        .pixels()
        .iter()
        .flat_map(|p| [p.red(), p.green(), p.blue()])
        .collect();
    let per_metre = (Length::mm(1000.0).to_inches() * dpi).round() as u32;

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit,
    }));
    encoder.add_text_chunk("Software".into(), "Boardpress".into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}

pub(super) fn rasterize(page: &Frame, dpi: f64) -> Result<Pixmap, ExportError> {
    let dots = |length: Length| (length.to_inches() * dpi).round().max(1.0) as u32;
    let (width, height) = (dots(page.width()), dots(page.height()));
    let mut pixmap = (u64::from(width) * u64::from(height) <= MAX_PIXELS)
        .then(|| Pixmap::new(width, height))
        .flatten()
        .ok_or(ExportError::TooManyPixels { width, height })?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let scale = Transform::scale(Length::mm(1.0).to_inches() * dpi);
    paint(&mut pixmap, &page.drawn()?, scale, None);
    Ok(pixmap)
}

fn paint(pixmap: &mut Pixmap, frame: &Frame, outer: Transform, mask: Option<&Mask>) {
    for (at, item) in frame.items() {
        let here = Transform::translate(*at).then(outer);
        match item {
            Item::Shape(shape) => {
                if let Some(color) = shape.fill {
                    let rule = match shape.fill_rule {
                        page::FillRule::NonZero => FillRule::Winding,
                        page::FillRule::EvenOdd => FillRule::EvenOdd,
                    };
                    fill(pixmap, &shape.path, (color, rule), here, mask);
                }
                if let (Some(stroke), Some(path)) = (shape.stroke, outline(&shape.path)) {
                    pixmap.stroke_path(&path, &ink(stroke.color), &pen(stroke), matrix(here), mask);
                }
            }
            Item::Text(run) => {
                for glyph in &run.glyphs {
                    let placement = run.placement(glyph).then(here);
                    fill(
                        pixmap,
                        &run.font.outline(glyph.id),
                        (run.color, FillRule::Winding),
                        placement,
                        mask,
                    );
                }
            }
            Item::Bitmap(size, bitmap) => draw_bitmap(pixmap, bitmap, *size, here, mask),
            Item::Frame(frame) => paint(pixmap, frame, here, mask),
            Item::Symbol(symbol) => paint(pixmap, &symbol.frame, here, mask),
            Item::Group(group) => {
                let inner = group.transform.then(here);
                match &group.clip {
                    None => paint(pixmap, &group.frame, inner, mask),
                    Some(clip) => {
                        if let Some(mask) = narrowed(pixmap, mask, clip, inner) {
                            paint(pixmap, &group.frame, inner, Some(&mask));
                        }
                    }
                }
            }
            Item::Deferred(_) | Item::Anchor(_) => {}
        }
    }
}

fn draw_bitmap(
    pixmap: &mut Pixmap,
    bitmap: &Bitmap,
    size: Size,
    here: Transform,
    mask: Option<&Mask>,
) {
    let dots_across = size.width.to_mm() * here.magnification();
    let factor = (f64::from(bitmap.width()) / dots_across)
        .round()
        .clamp(1.0, 1000.0);
    let Some(source) = shrunk(&bitmap.pixels(), factor as u32) else {
        return;
    };
    let placement = matrix(here).pre_scale(
        mm(size.width) / source.width() as f32,
        mm(size.height) / source.height() as f32,
    );
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    pixmap.draw_pixmap(0, 0, source.as_ref(), &paint, placement, mask);
}

/// Each block `factor` pixels across averaged into one, since sampling alone would skip detail.
fn shrunk(pixels: &Pixels, factor: u32) -> Option<Pixmap> {
    let (width, height) = (
        pixels.width.div_ceil(factor),
        pixels.height.div_ceil(factor),
    );
    let mut small = Pixmap::new(width, height)?;
    let mut source = pixels.each();
    for (band, row) in (0..).zip(small.pixels_mut().chunks_mut(width as usize)) {
        let mut sums = vec![([0_u32; 4], 0); row.len()];
        for _ in 0..factor.min(pixels.height - band * factor) {
            for (x, (color, opacity)) in (0..pixels.width).zip(&mut source) {
                let (sum, count) = &mut sums[(x / factor) as usize];
                let channels = [color.red, color.green, color.blue, u8::MAX];
                for (total, channel) in sum.iter_mut().zip(channels) {
                    *total += u32::from(channel) * u32::from(opacity) / 255;
                }
                *count += 1;
            }
        }
        for (pixel, (sum, count)) in row.iter_mut().zip(sums) {
            let [red, green, blue, opacity] = sum.map(|total| (total / count) as u8);
            *pixel = PremultipliedColorU8::from_rgba(red, green, blue, opacity)?;
        }
    }
    Some(small)
}

/// The part of `mask` inside `clip`, or `None` if the clip is empty.
fn narrowed(
    pixmap: &Pixmap,
    mask: Option<&Mask>,
    clip: &Path,
    transform: Transform,
) -> Option<Mask> {
    let clip = outline(clip)?;
    let Some(mut mask) = mask.cloned() else {
        let mut mask = Mask::new(pixmap.width(), pixmap.height())?;
        mask.fill_path(&clip, FillRule::Winding, true, matrix(transform));
        return Some(mask);
    };
    mask.intersect_path(&clip, FillRule::Winding, true, matrix(transform));
    Some(mask)
}

fn fill(
    pixmap: &mut Pixmap,
    path: &Path,
    (color, rule): (Color, FillRule),
    transform: Transform,
    mask: Option<&Mask>,
) {
    if let Some(path) = outline(path) {
        pixmap.fill_path(&path, &ink(color), rule, matrix(transform), mask);
    }
}

fn mm(length: Length) -> f32 {
    length.to_mm() as f32
}

fn matrix(transform: Transform) -> tiny_skia::Transform {
    let [a, b, c, d, e, f] = transform.0.map(|value| value as f32);
    tiny_skia::Transform::from_row(a, b, c, d, e, f)
}

fn outline(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for segment in path.segments() {
        match *segment {
            Segment::Move(Point { x, y }) => builder.move_to(mm(x), mm(y)),
            Segment::Line(Point { x, y }) => builder.line_to(mm(x), mm(y)),
            Segment::Cubic(a, b, to) => {
                builder.cubic_to(mm(a.x), mm(a.y), mm(b.x), mm(b.y), mm(to.x), mm(to.y));
            }
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

fn ink(color: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(color.red, color.green, color.blue, u8::MAX);
    paint
}

fn pen(stroke: Stroke) -> tiny_skia::Stroke {
    tiny_skia::Stroke {
        width: mm(stroke.width),
        miter_limit: Stroke::MITER_LIMIT,
        line_cap: match stroke.cap {
            Cap::Butt => LineCap::Butt,
            Cap::Round => LineCap::Round,
        },
        line_join: match stroke.join {
            Join::Miter => LineJoin::Miter,
            Join::Round => LineJoin::Round,
        },
        dash: stroke
            .dash
            .and_then(|(dash, gap)| StrokeDash::new(vec![mm(dash), mm(gap)], 0.0)),
    }
}
