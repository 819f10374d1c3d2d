//! Cuts a drawing that is too large for one sheet into tiles that are glued together.

use super::frame::{Frame, Item};
use super::geometry::{Point, Rect, Size, Transform};
use super::length::Length;
use super::path::Path;

/// The places where a drawing may be cut, each list in rising order.
#[derive(Clone, Debug, Default)]
pub struct Seams {
    /// Distances from the left edge.
    pub across: Vec<Length>,
    /// Distances from the top edge.
    pub down: Vec<Length>,
}

/// A drawing's division into rows and columns of tiles.
#[derive(Clone, Debug)]
pub struct Tiling {
    /// The edges of the tiles, those of the drawing included.
    across: Vec<Length>,
    down: Vec<Length>,
}

/// One piece of a drawing.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub row: usize,
    pub column: usize,
    /// The part of the drawing that it shows.
    pub area: Rect,
    /// Whether a tile joins it on the right, and so it has a glue tab there.
    pub joins_right: bool,
    pub joins_below: bool,
}

impl Tiling {
    /// The fewest tiles that each fit `room` with a `tab` beyond their right and lower seams, as
    /// nearly equal as the seams allow. `None` if two seams are too far apart.
    pub fn plan(drawing: Size, seams: &Seams, room: Size, tab: Length) -> Option<Self> {
        Some(Self {
            across: even_cuts(drawing.width, &seams.across, room.width, tab)?,
            down: even_cuts(drawing.height, &seams.down, room.height, tab)?,
        })
    }

    pub fn columns(&self) -> usize {
        self.across.len() - 1
    }

    pub fn rows(&self) -> usize {
        self.down.len() - 1
    }

    pub fn count(&self) -> usize {
        self.columns() * self.rows()
    }

    /// The tiles in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        (0..self.count()).map(|index| {
            let (row, column) = (index / self.columns(), index % self.columns());
            let corner = |step| Point::new(self.across[column + step], self.down[row + step]);
            Tile {
                row,
                column,
                area: Rect::between(corner(0), corner(1)),
                joins_right: column + 1 < self.columns(),
                joins_below: row + 1 < self.rows(),
            }
        })
    }
}

impl Frame {
    /// The part inside `area`, as a frame of that size.
    pub fn cropped(&self, area: Rect) -> Self {
        let mut part = Self::new(area.size);
        part.place(-area.origin, self.touching(area, Transform::IDENTITY));
        part.clipped(Path::rect(area.size.into()))
    }

    /// Without the items that lie wholly outside `area`. A clip would only hide them, and a search
    /// would still find their text.
    fn touching(&self, area: Rect, outer: Transform) -> Self {
        let mut kept = Self::new(self.size());
        for (at, item) in self.items() {
            let here = Transform::translate(*at).then(outer);
            let mut alone = Self::default();
            alone.push(Point::ZERO, item.clone());
            let ink = alone.ink_bounds().map(|ink| here.bounds(ink));
            let item = match item {
                _ if ink.and_then(|ink| ink.intersection(area)).is_none() => continue,
                _ if ink.is_some_and(|ink| area.contains(ink)) => item.clone(),
                Item::Frame(frame) => Item::Frame(frame.touching(area, here)),
                Item::Symbol(symbol) => Item::Frame(symbol.frame.touching(area, here)),
                Item::Group(group) => {
                    group.around(group.frame.touching(area, group.transform.then(here)))
                }
                leaf => leaf.clone(),
            };
            kept.push(*at, item);
        }
        kept
    }
}

/// The fewest cuts, placed to make the longest piece as short as it can be.
fn even_cuts(length: Length, seams: &[Length], room: Length, tab: Length) -> Option<Vec<Length>> {
    let mut best = greedy_cuts(length, seams, room, tab)?;
    let (mut too_tight, mut enough) = (Length::ZERO, room);
    while enough - too_tight > Length::mm(0.01) {
        let middle = (too_tight + enough) / 2.0;
        match greedy_cuts(length, seams, middle, tab) {
            Some(cuts) if cuts.len() == best.len() => (best, enough) = (cuts, middle),
            _ => too_tight = middle,
        }
    }
    Some(best)
}

/// Each cut at the furthest seam that leaves room for a tab.
fn greedy_cuts(length: Length, seams: &[Length], room: Length, tab: Length) -> Option<Vec<Length>> {
    let mut cuts = vec![Length::ZERO];
    let mut start = Length::ZERO;
    while !(length - start).fits(room) {
        start = *seams
            .iter()
            .rfind(|&&seam| seam > start && (seam - start + tab).fits(room))?;
        cuts.push(start);
    }
    cuts.push(length);
    Some(cuts)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TAB: Length = Length::mm(10.0);

    fn plan(squares: usize, side: f64, room: Size) -> Option<Tiling> {
        let lines: Vec<_> = (1..squares)
            .map(|line| Length::mm(side) * line as f64)
            .collect();
        let seams = Seams {
            across: lines.clone(),
            down: lines,
        };
        Tiling::plan(
            Size::square(Length::mm(side) * squares as f64),
            &seams,
            room,
            TAB,
        )
    }

    #[test]
    fn a_checkers_board_falls_into_four_equal_quarters() {
        let tiling = plan(8, 38.0, Size::mm(197.0, 284.0)).unwrap();
        assert_eq!(tiling.count(), 4);
        assert!(
            tiling
                .tiles()
                .all(|tile| tile.area.size == Size::mm(152.0, 152.0))
        );
    }

    #[test]
    fn no_choice_of_seams_gives_fewer_tiles() {
        for side in (15..150).step_by(7).map(f64::from) {
            let room = Size::mm(197.0, 197.0);
            let fits = |seams: u32| {
                let pieces = format!("{seams:08b}");
                let pieces: Vec<_> = pieces
                    .split('1')
                    .map(|run| (run.len() + 1) as f64 * side)
                    .collect();
                let (last, others) = pieces.split_last().unwrap();
                *last <= 197.0 && others.iter().all(|piece| piece + 10.0 <= 197.0)
            };
            let fewest = (0..256)
                .filter(|&seams| fits(seams))
                .map(u32::count_ones)
                .min()
                .unwrap();
            let tiling = plan(9, side, room).unwrap();
            assert_eq!(tiling.columns(), fewest as usize + 1, "{side} mm");
            for tile in tiling.tiles() {
                let tab = if tile.joins_right { TAB } else { Length::ZERO };
                assert!((tile.area.size.width + tab).fits(room.width));
            }
        }
    }

    #[test]
    fn a_square_larger_than_the_sheet_cannot_be_tiled() {
        assert!(plan(8, 190.0, Size::mm(197.0, 284.0)).is_none());
    }
}
