//! A page as SVG, in millimetres, with its text as outlines so that it needs no fonts.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use svg::Node;
use svg::node::element::{self, ClipPath, Definitions, Description, Title, Use};

use super::error::ExportError;
use crate::page::{
    Bitmap, Cap, Encoding, FillRule, Font, Frame, GlyphRun, Group, Item, Join, Layer, Length,
    Meaning, Path, Point, Segment, Shape, Size, Stroke, Symbol, Transform,
};

/// Glyphs are defined at this size, so that rounding does not spoil their curves.
const EM: f64 = 100.0;
/// In the order in which a cutter must work.
const LAYERS: [(Layer, &str); 3] = [
    (Layer::Print, "print"),
    (Layer::Fold, "fold"),
    (Layer::Cut, "cut"),
];
/// SVG has no layers of its own. Cutters' programs read these attributes, or else the groups' ids.
const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";

/// One page, whose `width` and `height` in millimetres equal its `viewBox`.
pub fn svg(page: &Frame, title: &str, language: &str) -> Result<Vec<u8>, ExportError> {
    let mut writer = Writer::default();
    let page = &page.drawn()?;
    let is_for_cutter = !page.paths_on(Layer::Cut).is_empty();
    let layers = if is_for_cutter {
        let named = |&(layer, name): &(Layer, &str)| {
            (writer.layer(page, layer).set("id", name))
                .set("xmlns:inkscape", INKSCAPE)
                .set("inkscape:groupmode", "layer")
                .set("inkscape:label", name)
        };
        LAYERS.iter().map(named).collect()
    } else {
        vec![writer.layer(page, Layer::Print)]
    };

    let (width, height) = (mm(page.width()), mm(page.height()));
    let mut document = svg::Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("xml:lang", printable(language))
        .set("width", format!("{width}mm"))
        .set("height", format!("{height}mm"))
        .set("viewBox", format!("0 0 {width} {height}"))
        // A white rectangle would do for a screen, but a plotter would trace it.
        .set("style", "background-color:white")
        .set("stroke-miterlimit", Stroke::MITER_LIMIT)
        .add(Title::new(printable(title)));
    // A page with one figure is, to whoever asks for its description, that figure.
    let mut figures = page.figures();
    if let (Some(only), None) = (figures.next(), figures.next()) {
        document.append(desc(&only));
    }
    document.append(writer.definitions);
    let document = layers.into_iter().fold(document, svg::Document::add);
    Ok(format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{document}\n").into_bytes())
}

#[derive(Default)]
struct Writer {
    /// The one that is being written.
    layer: Layer,
    definitions: Definitions,
    defined: usize,
    symbols: HashMap<u64, String>,
    /// A glyph without ink has no definition.
    glyphs: HashMap<(Font, u16), Option<String>>,
}

impl Writer {
    fn layer(&mut self, page: &Frame, layer: Layer) -> element::Group {
        self.layer = layer;
        let mut node = element::Group::new();
        self.frame(&mut node, page, Point::ZERO);
        node
    }

    fn frame(&mut self, parent: &mut element::Group, frame: &Frame, origin: Point) {
        for (at, item) in frame.items() {
            let at = origin + *at;
            let is_print = self.layer == Layer::Print;
            match item {
                Item::Shape(shape) if shape.layer() != self.layer => {}
                Item::Text(_) | Item::Bitmap(..) if !is_print => {}
                Item::Group(group) if !is_print && group.frame.paths_on(self.layer).is_empty() => {}
                // A cutter wants each path written out.
                Item::Symbol(symbol) if !is_print => self.frame(parent, &symbol.frame, at),
                Item::Shape(shape) => parent.append(painted(shape, at)),
                Item::Text(run) => parent.append(self.text(run, at)),
                Item::Bitmap(size, bitmap) => parent.append(image(bitmap, at, *size)),
                Item::Frame(frame) => self.frame(parent, frame, at),
                Item::Group(group) if group.meaning.is_some() => self.part(parent, group, at),
                Item::Group(group) => parent.append(self.group(group, at)),
                Item::Symbol(symbol) => parent.append(reference(&self.symbol(symbol), at)),
                Item::Deferred(_) | Item::Anchor(_) => {}
            }
        }
    }

    /// Adds a definition and returns its id.
    fn define(&mut self, mut node: impl Node) -> String {
        self.defined += 1;
        let id = format!("d{}", self.defined);
        node.assign("id", id.as_str());
        self.definitions.append(node);
        id
    }

    /// Of all the meanings, an SVG has a place only for a figure's description.
    fn part(&mut self, parent: &mut element::Group, group: &Group, at: Point) {
        let words = match &group.meaning {
            Some(Meaning::Figure(description)) if self.layer == Layer::Print => description.words(),
            _ => String::new(),
        };
        if words.is_empty() {
            return self.frame(parent, &group.frame, at);
        }
        let mut node = element::Group::new().set("role", "img").add(desc(&words));
        self.frame(&mut node, &group.frame, at);
        parent.append(node);
    }

    fn group(&mut self, group: &Group, at: Point) -> element::Group {
        let transform = group.transform.then(Transform::translate(at));
        let mut node = element::Group::new().set("transform", matrix(transform));
        if let Some(clip) = &group.clip {
            let id = self.define(ClipPath::new().add(outline(clip, Point::ZERO)));
            node.assign("clip-path", format!("url(#{id})"));
        }
        self.frame(&mut node, &group.frame, Point::ZERO);
        node
    }

    fn symbol(&mut self, symbol: &Symbol) -> String {
        if let Some(id) = self.symbols.get(&symbol.id) {
            return id.clone();
        }
        let mut node = element::Group::new();
        self.frame(&mut node, &symbol.frame, Point::ZERO);
        let id = self.define(node);
        self.symbols.insert(symbol.id, id.clone());
        id
    }

    fn text(&mut self, run: &GlyphRun, at: Point) -> element::Group {
        let scale = run.size.to_mm() / EM;
        let mut node = element::Group::new()
            .set("aria-label", printable(&run.text))
            .set("fill", run.color.to_string())
            .set(
                "transform",
                matrix(Transform::scale(scale).then(Transform::translate(at))),
            );
        for glyph in &run.glyphs {
            if let Some(id) = self.glyph(&run.font, glyph.id) {
                node.append(reference(&id, glyph.at * scale.recip()));
            }
        }
        node
    }

    fn glyph(&mut self, font: &Font, glyph: u16) -> Option<String> {
        let key = (font.clone(), glyph);
        if let Some(id) = self.glyphs.get(&key) {
            return id.clone();
        }
        let path = font.outline(glyph).transformed(Transform::scale(EM));
        let id = path
            .bounds()
            .map(|_| self.define(outline(&path, Point::ZERO)));
        self.glyphs.insert(key, id.clone());
        id
    }
}

fn desc(words: &str) -> Description {
    Description::new().add(svg::node::Text::new(printable(words)))
}

fn reference(id: &str, at: Point) -> Use {
    Use::new()
        .set("xlink:href", format!("#{id}"))
        .set("x", mm(at.x))
        .set("y", mm(at.y))
}

fn image(bitmap: &Bitmap, at: Point, size: Size) -> element::Image {
    let kind = match bitmap.encoding() {
        Encoding::Png => "png",
        Encoding::Jpeg => "jpeg",
    };
    let data = BASE64_STANDARD.encode(bitmap.file());
    element::Image::new()
        .set("x", mm(at.x))
        .set("y", mm(at.y))
        .set("width", mm(size.width))
        .set("height", mm(size.height))
        .set("xlink:href", format!("data:image/{kind};base64,{data}"))
}

fn painted(shape: &Shape, at: Point) -> element::Path {
    let fill = shape.fill.map_or("none".into(), |color| color.to_string());
    let mut node = outline(&shape.path, at).set("fill", fill);
    if shape.fill_rule == FillRule::EvenOdd {
        node.assign("fill-rule", "evenodd");
    }
    let Some(stroke) = shape.stroke else {
        return node;
    };
    node.assign("stroke", stroke.color.to_string());
    node.assign("stroke-width", mm(stroke.width));
    if let Some((dash, gap)) = stroke.dash {
        node.assign("stroke-dasharray", format!("{} {}", mm(dash), mm(gap)));
    }
    match stroke.cap {
        Cap::Butt => {}
        Cap::Round => node.assign("stroke-linecap", "round"),
    }
    if stroke.join == Join::Round {
        node.assign("stroke-linejoin", "round");
    }
    node
}

fn outline(path: &Path, at: Point) -> element::Path {
    let xy = |point: Point| format!("{} {}", mm(at.x + point.x), mm(at.y + point.y));
    let steps = path.segments().iter().map(|segment| match *segment {
        Segment::Move(to) => format!("M{}", xy(to)),
        Segment::Line(to) => format!("L{}", xy(to)),
        Segment::Cubic(a, b, to) => format!("C{} {} {}", xy(a), xy(b), xy(to)),
        Segment::Close => "Z".into(),
    });
    element::Path::new().set("d", steps.collect::<String>())
}

fn matrix(transform: Transform) -> String {
    let values = transform
        .0
        .map(|value| ((value * 1e6).round() / 1e6 + 0.0).to_string());
    format!("matrix({})", values.join(" "))
}

/// Millimetres, to the nearest thousandth.
fn mm(length: Length) -> f64 {
    (length.to_mm() * 1e3).round() / 1e3 + 0.0
}

/// The text with spaces in place of the characters that XML cannot hold.
pub(super) fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}
