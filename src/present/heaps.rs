//! Nim's pictures for puzzles and lessons: heaps with their sizes, and tables of their bundles.

use serde_json::json;
use tera::context;

use crate::games::Stock;
use crate::games::nim::{Heaps, letter};
use crate::page::{Frame, Length, Path, Point, Rect, Size, Stroke};
use crate::press::Press;
use crate::rules::{BoardSize, Diagram, Mark, Square};
use crate::solve::nim::bundles;

/// Heaps on a board of `frame`, with the size of each written above it to save counting.
pub fn counted(heaps: &Heaps, frame: BoardSize) -> Diagram {
    let sizes = (0..).zip(heaps.sizes()).filter(|&(_, &size)| size > 0);
    let labels = sizes.map(|(heap, &size)| Mark::Label(Square::new(heap, size), size.to_string()));
    heaps
        .diagram_within(BoardSize::new(frame.files, frame.ranks.saturating_add(1)))
        .marked(labels)
}

/// A row for each heap and a column for each size of bundle, with the columns' counts below.
pub struct BundleTable {
    pub heaps: Heaps,
    /// The same heaps a move earlier. The bundles that they have lost are crossed out.
    pub before: Heaps,
    pub largest_bundle: u8,
    /// Whether the marks and counts are printed, or left for a pupil.
    pub filled: bool,
    pub cell: Length,
}

impl BundleTable {
    pub fn draw(&self, press: &Press) -> Frame {
        let (style, cell) = (press.styles.caption, self.cell);
        let changes = self.before.sizes().iter().zip(self.heaps.sizes());
        let sizes = Vec::from_iter(
            (0..)
                .map(letter)
                .zip(changes)
                .filter(|(_, (was, _))| **was > 0),
        );
        let columns: Vec<u8> = bundles(self.largest_bundle | (self.largest_bundle - 1)).collect();
        let [head, foot] =
            ["nim.table.heap", "nim.table.count"].map(|key| press.label(press.word(key), style));
        let side = head.width().max(foot.width()) + style.size * 0.9;
        let mut table = Frame::new(Size::new(
            side + cell * columns.len() as f64,
            cell * (sizes.len() + 2) as f64,
        ));
        let (width, height, last) = (table.width(), table.height(), sizes.len() + 1);
        let middle = |row: usize| cell * (row as f64 + 0.5);

        table.fill(
            Path::rect(Rect::from(Size::new(width, cell))),
            press.colors.tint,
        );
        table.place_centered(Point::new(side / 2.0, middle(0)), head);
        table.place_centered(Point::new(side / 2.0, middle(last)), foot);
        for (row, (heap, (_, size))) in (1..).zip(&sizes) {
            let name = press.say("nim.table.row", &context! { heap, size });
            table.place_centered(
                Point::new(side / 2.0, middle(row)),
                press.label(name, style),
            );
        }
        for (column, &bundle) in columns.iter().enumerate() {
            let left = side + cell * column as f64;
            let center = |row| Point::new(left + cell / 2.0, middle(row));
            table.stroke(
                Path::line(Point::new(left, Length::ZERO), Point::new(left, height)),
                press.colors.hairline(),
            );
            table.place_centered(center(0), press.label(bundle.to_string(), style.bold()));
            if self.filled {
                let rows: Vec<_> = (1..)
                    .zip(&sizes)
                    .filter(|(_, (_, (_, size)))| **size & bundle != 0)
                    .collect();
                let dots = rows
                    .iter()
                    .map(|&(row, _)| Path::circle(center(row), style.size * 0.33));
                table.fill(dots.collect(), press.colors.accent);
                let lost = (1..)
                    .zip(&sizes)
                    .filter(|(_, (_, (was, size)))| **was & !**size & bundle != 0);
                let arm = style.size * 0.27;
                let strokes = lost.flat_map(|(row, _)| {
                    [Point::new(arm, arm), Point::new(arm, -arm)]
                        .map(|half| Path::line(center(row) - half, center(row) + half))
                });
                table.stroke(
                    strokes.collect(),
                    Stroke::new(press.colors.ink, Length::pt(0.9)),
                );
                table.place_centered(
                    center(last),
                    press.label(rows.len().to_string(), style.bold()),
                );
            }
        }
        let heavy = Stroke::new(press.colors.ink, Length::pt(1.1));
        for row in 1..=last {
            let y = cell * row as f64;
            let pen = if row == 1 || row == last {
                heavy
            } else {
                press.colors.hairline()
            };
            table.stroke(
                Path::line(Point::new(Length::ZERO, y), Point::new(width, y)),
                pen,
            );
        }
        table.stroke(Path::rect(table.rect()), press.colors.hairline());

        let shown = |size: u8| Vec::from_iter(bundles(size).filter(|_| self.filled));
        let rows = Vec::from_iter(sizes.iter().map(|&(heap, (&was, &size))| {
            json!({ "heap": heap, "size": size, "dots": shown(size), "crosses": shown(was & !size) })
        }));
        let count = |bundle| {
            self.heaps
                .sizes()
                .iter()
                .filter(|&size| size & bundle != 0)
                .count()
        };
        let counts = Vec::from_iter(columns.iter().filter(|_| self.filled).map(count));
        press.figure(
            table,
            "bundles",
            context! { bundles => &columns, rows, counts },
        )
    }
}
