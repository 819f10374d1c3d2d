//! One frame as a compressed stream of drawing operators.

use std::collections::BTreeSet;

use lopdf::{Stream, dictionary};
use miniz_oxide::deflate::compress_to_vec_zlib;
use printpdf::{
    Codepoint, CurTransMat, FontId, Greyscale, Line, LineCapStyle, LineDashPattern, LineJoinStyle,
    LinePoint, Mm, Op, PaintMode, PdfDocument, PdfPage, PdfSaveOptions, Polygon, PolygonRing, Pt,
    Rgb, TextItem, TextMatrix, WindingOrder, XObjectId, XObjectTransform,
};

use super::fonts::{Spelling, select};
use super::marking::{Inside, Marking, Stretch};
use super::resources::Resources;
use super::units::{edges, matrix, pt, xy};
use crate::export::error::ExportError;
use crate::page::{
    Cap, Color, FillRule, Frame, GlyphRun, Group, Item, Join, Length, Path, Point, Rect, Segment,
    Shape, Size, Stroke, Transform,
};

pub struct Content {
    pub stream: Stream,
    pub placed: BTreeSet<XObject>,
}

/// Something that the file stores once, by its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum XObject {
    Symbol(usize),
    Bitmap(usize),
}

impl XObject {
    pub fn name(self) -> String {
        match self {
            Self::Symbol(number) => format!("S{number}"),
            Self::Bitmap(number) => format!("B{number}"),
        }
    }
}

impl Content {
    /// Encodes a drawn frame whose top left corner is `height` above the origin. Only a page
    /// has a `marking`: a symbol is marked as a whole, where it is placed.
    pub fn encode(
        frame: &Frame,
        height: Length,
        resources: &Resources,
        marking: Option<&mut Marking>,
    ) -> Result<Self, ExportError> {
        let mut painter = Painter {
            resources,
            ops: Vec::new(),
            placed: BTreeSet::new(),
            state: State::default(),
            in_text: false,
            marking,
            to_page: Transform::IDENTITY,
            spaced_at: None,
        };
        painter.frame(frame, Point::new(Length::ZERO, -height));
        painter.end_stretch();

        let pdf = one_page(PdfDocument::new(""), painter.ops);
        let mut operators = Vec::new();
        for page in pdf.page_iter() {
            for stream in pdf.get_page_contents(page) {
                operators.extend_from_slice(&pdf.get_object(stream)?.as_stream()?.content);
            }
        }
        // Not lopdf's deflater, whose aligned buffers leave a 300 KB hole in the heap for each page.
        let mut compressed = compress_to_vec_zlib(&operators, 6);
        compressed.shrink_to_fit();
        let stream = Stream::new(dictionary! { "Filter" => "FlateDecode" }, compressed);
        Ok(Self {
            stream,
            placed: painter.placed,
        })
    }
}

/// Has printpdf write `ops` as the only page of `document`.
pub fn one_page(mut document: PdfDocument, ops: Vec<Op>) -> lopdf::Document {
    document.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), ops));
    let options = PdfSaveOptions {
        optimize: false,
        subset_fonts: false,
        ..Default::default()
    };
    document.to_lopdf_document(&options, &mut Vec::new())
}

/// The settings known to be in force. A symbol inherits its settings, so all start unknown.
#[derive(Clone, Default)]
struct State<'a> {
    fill: Option<Color>,
    stroke: Option<Stroke>,
    font: Option<(&'a FontId, Length)>,
}

struct Painter<'a> {
    resources: &'a Resources,
    ops: Vec<Op>,
    placed: BTreeSet<XObject>,
    state: State<'a>,
    in_text: bool,
    marking: Option<&'a mut Marking>,
    to_page: Transform,
    /// Where the last run ended, and the operator that shows it, if a space was put after it.
    spaced_at: Option<(Point, usize)>,
}

impl Painter<'_> {
    fn frame(&mut self, frame: &Frame, origin: Point) {
        for (at, item) in frame.items() {
            let at = origin + *at;
            match item {
                Item::Shape(shape) => self.shape(shape, at),
                Item::Text(run) if !run.glyphs.is_empty() => self.text(run, at),
                Item::Frame(frame) => self.frame(frame, at),
                Item::Group(group) if group.meaning.is_some() => self.part(group, at),
                Item::Group(group) => self.group(group, at),
                Item::Symbol(symbol) => {
                    let (number, has_text) = self.resources.symbol(symbol);
                    self.mark(if has_text {
                        Stretch::Text
                    } else {
                        Stretch::Artifact
                    });
                    self.place(XObject::Symbol(number), at, None);
                }
                Item::Bitmap(size, bitmap) => {
                    let foot = at + Point::new(Length::ZERO, size.height);
                    let bitmap = XObject::Bitmap(self.resources.bitmap_number(bitmap));
                    self.mark(Stretch::Artifact);
                    self.place(bitmap, foot, Some(*size));
                }
                Item::Text(_) | Item::Deferred(_) | Item::Anchor(_) => {}
            }
        }
    }

    /// A frame that has a meaning.
    fn part(&mut self, group: &Group, at: Point) {
        let area = self.to_page.bounds(Rect::new(at, group.frame.size()));
        let inside =
            (self.marking.as_mut()).map(|marking| marking.enter(group, edges(area, Length::ZERO)));
        if let Some(Inside::Whole(stretch)) = inside {
            self.mark(stretch);
            let marking = self.marking.take();
            self.frame(&group.frame, at);
            self.marking = marking;
        } else {
            self.frame(&group.frame, at);
        }
        if let (Some(marking), Some(inside)) = (&mut self.marking, inside) {
            marking.leave(inside);
        }
    }

    /// Says what the next thing drawn is.
    fn mark(&mut self, stretch: Stretch) {
        if (self.marking.as_ref()).is_some_and(|marking| !marking.runs_on(stretch)) {
            self.end_stretch();
            self.ops
                .extend(self.marking.as_mut().map(|marking| marking.begin(stretch)));
        }
    }

    fn end_stretch(&mut self) {
        self.end_text();
        self.ops
            .extend(self.marking.as_mut().and_then(|marking| marking.end()));
    }

    fn group(&mut self, group: &Group, at: Point) {
        if group
            .clip
            .as_ref()
            .is_some_and(|clip| clip.segments().is_empty())
        {
            return;
        }
        self.end_stretch();
        let outside = (self.state.clone(), self.to_page);
        let placement = group.transform.then(Transform::translate(at));
        self.to_page = placement.then(self.to_page);
        self.ops.push(Op::SaveGraphicsState);
        self.ops.push(Op::SetTransformationMatrix {
            matrix: CurTransMat::Raw(matrix(placement)),
        });
        if let Some(clip) = &group.clip {
            self.ops.push(polygon(
                subpaths(clip, Point::ZERO),
                PaintMode::Clip,
                FillRule::NonZero,
            ));
        }
        self.frame(&group.frame, Point::ZERO);
        self.end_stretch();
        self.ops.push(Op::RestoreGraphicsState);
        (self.state, self.to_page) = outside;
    }

    /// A bitmap is one point square until it is stretched to a `size`.
    fn place(&mut self, object: XObject, at: Point, size: Option<Size>) {
        self.end_text();
        self.placed.insert(object);
        let [translate_x, translate_y] = xy(at, Length::ZERO).map(|value| Some(Pt(value)));
        let transform = XObjectTransform {
            translate_x,
            translate_y,
            scale_x: size.map(|size| pt(size.width)),
            scale_y: size.map(|size| pt(size.height)),
            ..Default::default()
        };
        self.ops.push(Op::UseXobject {
            id: XObjectId(object.name()),
            transform,
        });
    }

    fn shape(&mut self, shape: &Shape, at: Point) {
        self.mark(Stretch::Artifact);
        self.end_text();
        let lines = subpaths(&shape.path, at);
        if let Some(color) = shape.fill {
            self.set_fill(color);
        }
        let Some(stroke) = shape.stroke else {
            return self
                .ops
                .push(polygon(lines, PaintMode::Fill, shape.fill_rule));
        };
        self.set_stroke(stroke);
        if shape.fill.is_some() {
            // printpdf closes the last part of a polygon and no other.
            if matches!(lines.as_slice(), [only] if only.is_closed) {
                return self
                    .ops
                    .push(polygon(lines, PaintMode::FillStroke, shape.fill_rule));
            }
            self.ops
                .push(polygon(lines.clone(), PaintMode::Fill, shape.fill_rule));
        }
        self.ops
            .extend(lines.into_iter().map(|line| Op::DrawLine { line }));
    }

    fn set_fill(&mut self, color: Color) {
        if self.state.fill.replace(color) != Some(color) {
            self.ops.push(Op::SetFillColor { col: ink(color) });
        }
    }

    fn set_stroke(&mut self, new: Stroke) {
        let old = self.state.stroke.replace(new);
        if old.map(|old| old.color) != Some(new.color) {
            self.ops.push(Op::SetOutlineColor {
                col: ink(new.color),
            });
        }
        if old.map(|old| old.width) != Some(new.width) {
            self.ops.push(Op::SetOutlineThickness {
                pt: Pt(pt(new.width)),
            });
        }
        if old.map(|old| old.dash) != Some(new.dash) {
            let pattern = new.dash.map(|(dash, gap)| [pt(dash), pt(gap)]);
            let dash = LineDashPattern::new(0.0, pattern.as_slice().as_flattened());
            self.ops.push(Op::SetLineDashPattern { dash });
        }
        if old.map(|old| old.cap) != Some(new.cap) {
            let cap = match new.cap {
                Cap::Butt => LineCapStyle::Butt,
                Cap::Round => LineCapStyle::Round,
            };
            self.ops.push(Op::SetLineCapStyle { cap });
        }
        if old.map(|old| old.join) != Some(new.join) {
            let join = match new.join {
                Join::Miter => LineJoinStyle::Miter,
                Join::Round => LineJoinStyle::Round,
            };
            self.ops.push(Op::SetLineJoinStyle { join });
        }
    }

    fn end_text(&mut self) {
        if std::mem::take(&mut self.in_text) {
            self.ops.push(Op::EndTextSection);
        }
    }

    fn text(&mut self, run: &GlyphRun, at: Point) {
        let Spelling { font, codes, space } = self.resources.spell(run);
        self.join_text(at);
        self.mark(Stretch::Text);
        if !std::mem::replace(&mut self.in_text, true) {
            self.ops.push(Op::StartTextSection);
        }
        self.set_fill(run.color);
        if self.state.font.replace((font, run.size)) != Some((font, run.size)) {
            self.ops.push(select(font, Pt(pt(run.size))));
        }

        let size = Length::pt(pt(run.size).into());
        let (start, _) = codes[0];
        let mut shown: Vec<Codepoint> = Vec::with_capacity(codes.len());
        let mut pen = 0;
        for (x, code) in codes {
            let wanted = ((x - start) / size * 1000.0).round() as i32;
            if let Some(previous) = shown.last_mut() {
                previous.offset = (pen - wanted) as f32;
            }
            shown.push(Codepoint::new(code.number, 0.0));
            pen = wanted + code.advance;
        }
        let [x, y] = xy(at + Point::new(start, Length::ZERO), Length::ZERO);
        self.ops.push(Op::SetTextMatrix {
            matrix: TextMatrix::Raw([1.0, 0.0, 0.0, 1.0, x, y]),
        });
        // A screen reader knows nothing of lines and gaps, and would run the words together.
        if let Some(space) = space.filter(|_| !run.text.ends_with([' ', '-'])) {
            shown.push(Codepoint::new(space.number, 0.0));
            let end = at + Point::new(run.width, Length::ZERO);
            self.spaced_at = Some((self.to_page.apply(end), self.ops.len()));
        }
        self.ops.push(Op::ShowText {
            items: vec![TextItem::GlyphIds(shown)],
        });
    }

    /// Takes back the space after the last run, if the next starts just where that ended.
    fn join_text(&mut self, start: Point) {
        if let Some((end, op)) = self.spaced_at.take()
            && end.distance(self.to_page.apply(start)).fits(Length::ZERO)
            && let Op::ShowText { items } = &mut self.ops[op]
            && let [TextItem::GlyphIds(shown)] = &mut items[..]
        {
            shown.pop();
        }
    }
}

/// Greys are written as greys, so that a colour printer uses black ink alone for them.
fn ink(color: Color) -> printpdf::Color {
    let level = |channel: u8| (f32::from(channel) / 0.255).round() / 1000.0;
    let Color { red, green, blue } = color;
    if red == green && green == blue {
        printpdf::Color::Greyscale(Greyscale::new(level(red), None))
    } else {
        printpdf::Color::Rgb(Rgb::new(level(red), level(green), level(blue), None))
    }
}

fn subpaths(path: &Path, at: Point) -> Vec<Line> {
    let point = |point: Point, bezier| {
        let [x, y] = xy(at + point, Length::ZERO).map(Pt);
        LinePoint {
            p: printpdf::Point { x, y },
            bezier,
        }
    };
    let line = |part: Path| {
        let mut line = Line::default();
        for segment in part.segments() {
            match *segment {
                Segment::Move(to) | Segment::Line(to) => line.points.push(point(to, false)),
                Segment::Cubic(a, b, to) => {
                    line.points
                        .extend([point(a, true), point(b, true), point(to, false)]);
                }
                Segment::Close => line.is_closed = true,
            }
        }
        line
    };
    path.parts().map(line).collect()
}

fn polygon(lines: Vec<Line>, mode: PaintMode, rule: FillRule) -> Op {
    let rings = lines
        .into_iter()
        .map(|line| PolygonRing {
            points: line.points,
        })
        .collect();
    Op::DrawPolygon {
        polygon: Polygon {
            rings,
            mode,
            winding_order: match rule {
                FillRule::NonZero => WindingOrder::NonZero,
                FillRule::EvenOdd => WindingOrder::EvenOdd,
            },
        },
    }
}
