//! Half pages, two to a sheet, in an order that is right after one cut through the stack.

use crate::page::{Bookmark, Document, Duplex, Frame, Length, Meaning, Path, Point, Size};
use crate::press::{DocumentError, Press};

/// A half page's margin, unless the user has asked for more.
const MARGIN: Length = Length::mm(10.0);

/// A press for an upright half of the paper.
pub fn half_press(press: &Press) -> Result<Press, DocumentError> {
    let mut half = press.on(press.paper.folded())?;
    half.margin = press.nearest_edge().max(MARGIN);
    Ok(half)
}

/// The first half of the pages go down one side of the stack, and the rest down the other. Upright
/// pages stand side by side, and wide ones above each other.
pub fn two_up(press: &Press, halves: Document) -> Document {
    let half = halves.pages.first().map_or(Size::ZERO, Frame::size);
    let (inset, zero) = (press.nearest_edge(), Length::ZERO);
    let (second, cut) = if half.width < half.height {
        let x = half.width;
        (
            Point::new(x, zero),
            Path::line(Point::new(x, inset), Point::new(x, half.height - inset)),
        )
    } else {
        let y = half.height;
        (
            Point::new(zero, y),
            Path::line(Point::new(inset, y), Point::new(half.width - inset, y)),
        )
    };
    let size = Size::new(half.width + second.x, half.height + second.y);
    let pen = (press.colors.hairline()).dashed(Length::mm(1.6), Length::mm(1.2));

    let is_duplex = halves.sheets() < halves.pages.len();
    let sides = halves.sheets().div_ceil(2) * if is_duplex { 2 } else { 1 };
    let side = |index: usize| {
        let (mut side, mut places) = (Frame::new(size), [Point::ZERO, second]);
        if is_duplex && index % 2 == 1 {
            places.reverse();
        } else {
            side.stroke(cut.clone(), pen);
        }
        for (at, page) in places
            .into_iter()
            .zip(halves.pages[index..].iter().step_by(sides))
        {
            side.place(at, page.clone().means(Meaning::Section));
        }
        side
    };
    let moved = |mark: &Bookmark| Bookmark::new(&mark.title, mark.page % sides);
    Document {
        pages: (0..sides).map(side).collect(),
        bookmarks: halves.bookmarks.iter().map(moved).collect(),
        duplex: Some(if is_duplex {
            Duplex::ShortEdge
        } else {
            Duplex::OneSided
        }),
        ..halves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::press::PageOptions;

    /// Prints the pages, cuts the stack, puts the left pile on the right one, and reads them.
    fn cut_and_read(count: usize, duplex: Duplex) -> (usize, Vec<usize>) {
        let press = Press::for_tests(&PageOptions::default());
        let half = press.paper.folded().size();
        let page = |number: usize| {
            let mut page = Frame::new(half);
            page.anchor(Point::mm(70.0, 10.0), &number.to_string());
            page
        };
        let halves = Document {
            duplex: Some(duplex),
            ..Document::new("", (1..=count).map(page).collect())
        };
        let printed = two_up(&press, halves);
        let mut piles = [Vec::new(), Vec::new()];
        for (index, side) in printed.pages.iter().enumerate() {
            let is_back = printed.duplex == Some(Duplex::ShortEdge) && index % 2 == 1;
            for (number, at) in side.anchors() {
                piles[usize::from((at.x > half.width) != is_back)].push(number.parse().unwrap());
            }
        }
        (printed.sheets(), piles.concat())
    }

    #[test]
    fn one_cut_leaves_the_pages_in_order_on_the_fewest_sheets() {
        for count in 1..=33_usize {
            let in_order = |pages| (count.div_ceil(2), Vec::from_iter(1..=pages));
            assert_eq!(cut_and_read(count, Duplex::OneSided), in_order(count));
            assert_eq!(
                cut_and_read(2 * count, Duplex::LongEdge),
                in_order(2 * count)
            );
        }
    }
}
