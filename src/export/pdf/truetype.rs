//! Writes outlines as a TrueType font, with only the tables that a PDF needs.

use skrifa::Tag;

use crate::page::{Length, Path, Point, Segment, Transform};

/// Font units to the font size.
pub const EM: i16 = 1000;

pub type Tables = Vec<(Tag, Vec<u8>)>;

/// The tables for some glyphs, each an outline as [`Font::outline`](crate::page::Font::outline)
/// gives it and an advance in font units.
pub fn tables(glyphs: &[(Path, i16)]) -> Tables {
    let (mut glyf, mut loca, mut hmtx) = (Vec::new(), vec![0; 4], Vec::new());
    let mut everything = Vec::new();
    let (mut most_points, mut most_contours, mut widest) = (0, 0, 0);
    for (outline, advance) in glyphs {
        let em = f64::from(EM);
        let upright = Transform([em, 0.0, 0.0, -em, 0.0, 0.0]);
        let outline = outline.clone().transformed(upright);
        let contours: Vec<_> = outline.parts().map(|part| contour(&part)).collect();
        let nodes = contours.concat();
        if !nodes.is_empty() {
            glyf.extend(description(&contours));
        }
        loca.extend((glyf.len() as u32).to_be_bytes());
        hmtx.extend(bytes(&[*advance, bounds(&nodes)[0]]));
        most_points = most_points.max(nodes.len() as i16);
        most_contours = most_contours.max(contours.len() as i16);
        widest = widest.max(*advance);
        everything.extend(nodes);
    }

    let count = glyphs.len() as i16;
    let extent @ [left, bottom, right, top] = bounds(&everything);
    let (version, magic, dates, long_offsets) = ([1, 0], [0x5f0f, 0x3cf5], [0; 8], 1);
    let head: [&[i16]; 7] = [
        &version,
        &[0; 4],
        &magic,
        &[0, EM],
        &dates,
        &extent,
        &[0, 0, 2, long_offsets, 0],
    ];
    let hhea: [&[i16]; 4] = [
        &version,
        &[top, bottom, 0, widest, left, 0, right, 1],
        &[0; 7],
        &[count],
    ];
    let maxp: [&[i16]; 3] = [
        &version,
        &[count, most_points, most_contours, 0, 0, 1],
        &[0; 8],
    ];
    vec![
        (Tag::new(b"glyf"), glyf),
        (Tag::new(b"head"), bytes(&head.concat())),
        (Tag::new(b"hhea"), bytes(&hhea.concat())),
        (Tag::new(b"hmtx"), hmtx),
        (Tag::new(b"loca"), loca),
        (Tag::new(b"maxp"), bytes(&maxp.concat())),
    ]
}

/// A font file, short of the search hints and the overall checksum that subsetting fills in.
pub fn file(mut tables: Tables) -> Vec<u8> {
    tables.sort_unstable_by_key(|&(tag, _)| tag);
    let mut directory = bytes(&[1, 0, tables.len() as i16, 0, 0, 0]);
    let start = directory.len() + 16 * tables.len();
    let mut body = Vec::new();
    for (tag, mut table) in tables {
        let (offset, length) = (start + body.len(), table.len());
        table.resize(length.next_multiple_of(4), 0);
        let words = table.as_chunks().0.iter().copied().map(u32::from_be_bytes);
        let record = [
            words.fold(0, u32::wrapping_add),
            offset as u32,
            length as u32,
        ];
        directory.extend(tag.to_be_bytes());
        directory.extend(record.map(u32::to_be_bytes).as_flattened());
        body.extend(table);
    }
    [directory, body].concat()
}

pub fn bytes(words: &[i16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

/// A point of a contour, in font units.
#[derive(Clone, Copy)]
struct Node {
    at: [i16; 2],
    on_curve: bool,
}

impl Node {
    fn new(point: Point, on_curve: bool) -> Self {
        // Halving the range keeps the step between any two points within it.
        let units = |length: Length| (length.to_mm().round() as i16).clamp(-0x3fff, 0x3fff);
        let at = [units(point.x), units(point.y)];
        Self { at, on_curve }
    }
}

fn contour(part: &Path) -> Vec<Node> {
    let mut nodes = Vec::new();
    let mut pen = Point::ZERO;
    for segment in part.segments() {
        match *segment {
            Segment::Move(to) | Segment::Line(to) => {
                nodes.push(Node::new(to, true));
                pen = to;
            }
            Segment::Cubic(a, b, to) => {
                add_curve(&mut nodes, [pen, a, b, to]);
                pen = to;
            }
            Segment::Close => {}
        }
    }
    nodes
}

/// TrueType has only quadratic curves, so a cubic is halved until one of those will do.
fn add_curve(nodes: &mut Vec<Node>, [from, a, b, to]: [Point; 4]) {
    let (control, other) = (from.lerp(a, 1.5), to.lerp(b, 1.5));
    // The curves then stay within half a font unit of each other.
    if control.distance(other) < Length::mm(5.0) {
        let control = control.lerp(other, 0.5);
        return nodes.extend([Node::new(control, false), Node::new(to, true)]);
    }
    let (early, between, late) = (from.lerp(a, 0.5), a.lerp(b, 0.5), b.lerp(to, 0.5));
    let (before, after) = (early.lerp(between, 0.5), between.lerp(late, 0.5));
    let middle = before.lerp(after, 0.5);
    add_curve(nodes, [from, early, before, middle]);
    add_curve(nodes, [middle, after, late, to]);
}

/// Left, bottom, right and top.
fn bounds(nodes: &[Node]) -> [i16; 4] {
    let along = |axis: usize| nodes.iter().map(move |node| node.at[axis]);
    [
        along(0).min(),
        along(1).min(),
        along(0).max(),
        along(1).max(),
    ]
    .map(Option::unwrap_or_default)
}

/// A glyph's entry in the `glyf` table.
fn description(contours: &[Vec<Node>]) -> Vec<u8> {
    const OVERLAPPING: u8 = 0x40;
    let nodes = contours.concat();
    let mut words = vec![contours.len() as i16];
    words.extend(bounds(&nodes));
    let mut count = 0;
    for contour in contours {
        count += contour.len();
        words.push((count - 1) as i16);
    }
    let instructions = 0;
    words.push(instructions);

    let mut flags: Vec<_> = nodes.iter().map(|node| u8::from(node.on_curve)).collect();
    flags[0] |= OVERLAPPING;
    let mut steps = Vec::new();
    for axis in 0..2 {
        let mut pen = 0;
        for node in &nodes {
            steps.push(node.at[axis] - pen);
            pen = node.at[axis];
        }
    }
    [bytes(&words), flags, bytes(&steps)].concat()
}
