//! Tables to read and tables to fill in.

use super::Press;
use super::text::Text;
use crate::page::{Align, Flow, Frame, Length, Meaning, Path, Point, Size, Stroke, Style};

/// A table of text. One with an empty cell gets a full grid, with rows tall enough to write in.
#[derive(Debug, Clone, Default)]
pub struct Table {
    pub head: Vec<Text>,
    /// A short row ends in empty cells.
    pub rows: Vec<Vec<Text>>,
    /// By column; columns beyond the end are ranged left.
    pub align: Vec<Align>,
}

/// How wide a column must be for its longest word, and would like to be for its longest cell.
#[derive(Clone, Copy)]
struct WidthNeeded {
    least: Length,
    most: Length,
}

impl Table {
    /// The table at exactly `width`, ready to split between pages under a repeated head.
    pub fn flow(&self, press: &Press, style: Style, width: Length) -> Flow {
        self.flow_with_widths(press, style, &self.widths(press, style, width))
    }

    /// The same with the width of each column given.
    pub fn flow_with_widths(&self, press: &Press, style: Style, widths: &[Length]) -> Flow {
        let head = self.row(press, &self.head, style.bold(), widths, true);
        let rows = self
            .rows
            .iter()
            .map(|cells| self.row(press, cells, style, widths, false));
        let mut flow = Flow::new();
        flow.table(head, rows.collect());
        flow
    }

    fn has_blank(&self, cells: &[Text]) -> bool {
        cells.len() < self.head.len() || cells.iter().any(Text::is_empty)
    }

    fn is_form(&self) -> bool {
        self.rows.iter().any(|cells| self.has_blank(cells))
    }

    fn demand(&self, press: &Press, style: Style, column: usize) -> WidthNeeded {
        let body = self
            .rows
            .iter()
            .map(|cells| (cells.get(column).cloned().unwrap_or_default(), style));
        let mut demand = WidthNeeded {
            least: style.size,
            most: style.size,
        };
        for (text, style) in body.chain([(self.head[column].clone(), style.bold())]) {
            let room_to_write = style.size * 7.0;
            let whole = if text.is_empty() {
                room_to_write
            } else {
                press.label(&text, style).width()
            };
            demand.most = demand.most.max(whole);
            if let Some(word) = text
                .to_string()
                .split([' ', '\n'])
                .max_by_key(|word| word.chars().count())
            {
                demand.least = demand
                    .least
                    .max(press.label(word, style.bold()).width().min(whole));
            }
        }
        let padding = padding(style) * 2.0 + Length::mm(0.1);
        WidthNeeded {
            least: demand.least + padding,
            most: demand.most + padding,
        }
    }

    fn widths(&self, press: &Press, style: Style, width: Length) -> Vec<Length> {
        let demands: Vec<_> = (0..self.head.len())
            .map(|column| self.demand(press, style, column))
            .collect();
        let least: Length = demands.iter().map(|demand| demand.least).sum();
        let most: Length = demands.iter().map(|demand| demand.most).sum();
        let share = |demand: &WidthNeeded| {
            if most <= width {
                demand.most * (width / most)
            } else if least >= width {
                demand.least * (width / least)
            } else {
                demand.least + (demand.most - demand.least) * ((width - least) / (most - least))
            }
        };
        demands.iter().map(share).collect()
    }

    fn row(
        &self,
        press: &Press,
        cells: &[Text],
        style: Style,
        widths: &[Length],
        is_head: bool,
    ) -> Frame {
        let (padding, is_form) = (padding(style), self.is_form());
        let set = |(column, &width): (usize, &Length)| {
            let spans = cells
                .get(column)
                .map(|text| text.spans(style))
                .unwrap_or_default();
            let align = self.align.get(column).copied().unwrap_or(Align::Start);
            let inside = (width - padding * 2.0).max(width / 2.0);
            press
                .typesetter
                .paragraph(&spans, inside, align)
                .padded(Length::ZERO, padding * 0.7)
        };
        let contents: Vec<Frame> = widths.iter().enumerate().map(set).collect();
        let least = if !is_head && self.has_blank(cells) {
            press.writing_height()
        } else {
            Length::ZERO
        };
        let height = contents.iter().map(Frame::height).fold(least, Length::max);

        let mut row = Frame::new(Size::new(widths.iter().copied().sum(), height));
        let [top_left, top_right, bottom_right, bottom_left] = row.rect().corners();
        if is_head {
            row.fill(Path::rect(row.rect()), press.colors.tint);
        }
        let down = if is_form || is_head {
            Align::Center
        } else {
            Align::Start
        };
        let mut x = Length::ZERO;
        for (content, &width) in contents.into_iter().zip(widths) {
            let at = Point::new(x, Length::ZERO);
            if is_form {
                row.stroke(
                    Path::line(at, Point::new(x, height)),
                    press.colors.hairline(),
                );
            }
            let cell = content.aligned_in(Size::new(width, height), Align::Center, down);
            row.place(
                at,
                cell.means(if is_head {
                    Meaning::ColumnHead
                } else {
                    Meaning::Cell
                }),
            );
            x += width;
        }
        if is_form {
            row.stroke(Path::line(top_right, bottom_right), press.colors.hairline());
        }
        if is_form && is_head {
            row.stroke(Path::line(top_left, top_right), press.colors.hairline());
        }
        let pen = if is_head {
            Stroke::new(press.colors.ink, Length::pt(1.1))
        } else {
            press.colors.hairline()
        };
        row.stroke(Path::line(bottom_left, bottom_right), pen);
        row
    }
}

fn padding(style: Style) -> Length {
    (style.size * 0.55).min(Length::mm(2.2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::press::PageOptions;

    #[test]
    fn a_table_keeps_its_width_and_leaves_room_to_write() {
        let press = Press::for_tests(&PageOptions::default());
        let table = Table {
            head: vec![
                "Heap".into(),
                "Who wins, and how do you know that they do?".into(),
            ],
            rows: vec![vec!["1".into()]; 10],
            ..Table::default()
        };
        let frame = table
            .flow(&press, press.styles.body, Length::mm(60.0))
            .into_frame();
        assert!((frame.width() - Length::mm(60.0)).abs() < Length::mm(0.01));
        assert!(frame.height() > press.writing_height() * 10.0);
        assert!(frame.text().starts_with("Heap Who wins"));
    }
}
