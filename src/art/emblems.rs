//! Small pictures, each drawn round the origin to fill a square of about 1 mm.

use crate::page::{
    Color, Face, Frame, Item, Length, Path, Point, Rect, Size, Style, Transform, Typesetter,
};
use crate::rules::Chessman;

fn at(x: f64, y: f64) -> Point {
    Point::mm(x, y)
}

fn polygon(corners: &[(f64, f64)]) -> Path {
    Path::polygon(corners.iter().map(|&(x, y)| at(x, y)))
}

/// A polygon from its right half, listed from top to bottom.
fn symmetric(half: &[(f64, f64)]) -> Path {
    let mirrored = half.iter().rev().map(|&(x, y)| at(-x, y));
    Path::polygon(half.iter().map(|&(x, y)| at(x, y)).chain(mirrored))
}

fn dot(x: f64, y: f64, radius: f64) -> Path {
    Path::circle(at(x, y), Length::mm(radius))
}

/// A five-pointed star whose notches are `waist` of the way out.
pub fn star(waist: f64) -> Path {
    Path::polygon((0..10).map(|corner| {
        let radius = if corner % 2 == 0 { 0.5 } else { 0.5 * waist };
        at(0.0, 0.04) + Point::polar(Length::mm(radius), f64::from(corner) * 36.0 - 90.0)
    }))
}

pub fn crown() -> Path {
    symmetric(&[(0.0, -0.42), (0.22, 0.0), (0.5, -0.27), (0.38, 0.36)])
}

pub fn triangle() -> Path {
    symmetric(&[(0.0, -0.55), (0.5, 0.32)])
}

pub fn diamond() -> Path {
    symmetric(&[(0.0, -0.5), (0.5, 0.0), (0.0, 0.5)])
}

pub fn square() -> Path {
    symmetric(&[(0.38, -0.38), (0.38, 0.38)])
}

/// The two strokes of a diagonal cross.
pub fn cross() -> Path {
    Path::line(at(-0.5, -0.5), at(0.5, 0.5)).and(Path::line(at(-0.5, 0.5), at(0.5, -0.5)))
}

/// The joints between three courses of bricks.
pub fn mortar() -> Path {
    let third = 1.0 / 6.0;
    let beds = [-third, third].map(|y| Path::line(at(-0.5, y), at(0.5, y)));
    let bricks = [(0.0, -0.5), (-0.25, -third), (0.25, -third), (0.0, third)];
    let joints = bricks.map(|(x, y)| Path::line(at(x, y), at(x, y + 2.0 * third)));
    beds.into_iter().chain(joints).collect()
}

/// An open arrowhead that points right.
pub fn chevron() -> Path {
    Path::polyline([at(-0.22, -0.42), at(0.22, 0.0), at(-0.22, 0.42)])
}

/// A gatehouse, and its door.
pub fn town() -> (Path, Path) {
    let walls = symmetric(&[
        (0.11, -0.45),
        (0.11, -0.27),
        (0.25, -0.27),
        (0.25, -0.45),
        (0.47, -0.45),
        (0.47, -0.12),
        (0.38, -0.03),
        (0.38, 0.45),
    ]);
    let door = Path::new()
        .move_to(at(-0.14, 0.4))
        .arc(at(0.0, 0.15), Length::mm(0.14), 180.0, 180.0)
        .line_to(at(0.14, 0.4));
    (walls, door.close())
}

/// A fox's head, and its eyes and nose.
pub fn fox() -> (Path, Path) {
    let head = symmetric(&[
        (0.15, -0.22),
        (0.42, -0.46),
        (0.4, -0.06),
        (0.5, 0.08),
        (0.06, 0.5),
    ]);
    let eye = |side: f64| polygon(&[(0.1 * side, 0.13), (0.3 * side, 0.02), (0.15 * side, -0.01)]);
    (head, eye(1.0).and(eye(-1.0)).and(dot(0.0, 0.38, 0.06)))
}

/// A swimming goose.
pub fn goose() -> Path {
    Path::new()
        .move_to(at(0.5, -0.3))
        .line_to(at(0.31, -0.4))
        .cubic_to(at(0.24, -0.55), at(0.05, -0.5), at(0.06, -0.33))
        .cubic_to(at(0.06, -0.2), at(0.14, -0.08), at(0.1, 0.02))
        .cubic_to(at(-0.1, -0.08), at(-0.3, 0.08), at(-0.5, -0.04))
        .cubic_to(at(-0.46, 0.3), at(-0.25, 0.42), at(0.0, 0.42))
        .cubic_to(at(0.35, 0.42), at(0.42, 0.18), at(0.32, 0.0))
        .cubic_to(at(0.26, -0.12), at(0.2, -0.22), at(0.28, -0.26))
        .close()
}

/// A skull, and its eyes, nose and teeth.
pub fn skull() -> (Path, Path) {
    let block = |x, y, width, height| Rect::centered(at(x, y), Size::mm(width, height));
    let bone = Path::ellipse(block(0.0, -0.1, 0.9, 0.78)).and(Path::rounded_rect(
        block(0.0, 0.3, 0.52, 0.38),
        Length::mm(0.08),
    ));
    let holes = [
        dot(-0.19, -0.06, 0.13),
        dot(0.19, -0.06, 0.13),
        polygon(&[(0.0, 0.08), (0.07, 0.22), (-0.07, 0.22)]),
        Path::rect(block(-0.09, 0.42, 0.055, 0.18)),
        Path::rect(block(0.09, 0.42, 0.055, 0.18)),
    ];
    (bone, holes.into_iter().collect())
}

/// The pips of one face of a die.
pub fn pips(number: u8) -> Path {
    let pairs = [(0.26, -0.26), (0.26, 0.26), (0.26, 0.0)].into_iter();
    let paired = pairs
        .take(usize::from(number / 2))
        .flat_map(|(x, y)| [(x, y), (-x, -y)]);
    let middle = (number % 2 == 1).then_some((0.0, 0.0));
    paired
        .chain(middle)
        .map(|(x, y)| dot(x, y, 0.095))
        .collect()
}

/// The bundled symbol font's drawing of a chessman: in outline, or `solid`.
pub fn chessman(typesetter: &Typesetter, man: Chessman, solid: bool) -> Path {
    let symbols = if solid {
        "♚♛♜♝♞♟"
    } else {
        "♔♕♖♗♘♙"
    };
    let symbol: String = symbols.chars().skip(man as usize).take(1).collect();
    let style = Style::new(Face::Regular, Length::mm(10.0), Color::BLACK);
    let label: Frame = typesetter.label(&symbol, style);
    let mut drawing = Path::new();
    label.visit(&mut |_, item| {
        if let Item::Text(run) = item {
            drawing = run
                .glyphs
                .iter()
                .map(|glyph| run.font.outline(glyph.id))
                .collect();
        }
    });
    let Some(bounds) = drawing.bounds() else {
        return drawing;
    };
    let foot = Point::new(bounds.center().x, bounds.bottom());
    let stand = Transform::translate(-foot)
        .then(Transform::scale(1.1))
        .then(Transform::translate(at(0.0, 0.4)));
    drawing.transformed(stand)
}
