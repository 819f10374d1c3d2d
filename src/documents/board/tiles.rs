//! A drawing at true size, on as few sheets as will hold it.

use super::assembly::Directions;
use super::ruler::captioned_ruler;
use crate::page::{
    Align, Frame, Length, Meaning, Path, Point, Rect, Seams, Size, Stroke, Tile, Tiling,
};
use crate::press::{Press, Text};

const MOST_SHEETS: usize = 100;
const NARROWEST_TAB: Length = Length::mm(6.0);
const WIDEST_TAB: Length = Length::mm(12.0);
/// The width of the dashed line, which lies just outside the picture so that it is cut away.
const CUT_LINE: Length = Length::mm(0.4);
/// Between a tile and its directions.
const GAP: Length = Length::mm(2.5);

/// A drawing that is never shrunk, such as a board or the net of a box.
#[derive(Clone)]
pub struct Poster<'a> {
    pub press: &'a Press,
    /// With no white round it.
    pub drawing: Frame,
    pub seams: Seams,
    pub title: Text,
    pub subtitle: Text,
    /// How large it is, in words.
    pub measure: Text,
    /// The key of the four steps that put it together.
    pub steps: &'static str,
}

impl Poster<'_> {
    /// The drawing over a ruler, on a page of its own size, for a plotter or a cutter.
    pub fn in_one_piece(&self, heading: impl FnOnce(Length) -> Option<Frame>) -> Frame {
        let press = self.press;
        let width = self.drawing.width().max(press.styles.em() * 20.0);
        // The ruler's round figures dip below its frame.
        let ruler = captioned_ruler(press, width).padded(Length::ZERO, Length::mm(0.5));
        let parts = heading(width)
            .into_iter()
            .chain([self.drawing.clone(), ruler]);
        Frame::column(parts, press.styles.em(), Align::Center)
            .padded(press.least_margin, press.least_margin)
    }
}

/// One way to lay a poster's tiles on the paper.
pub struct TilePlan<'a> {
    pub poster: &'a Poster<'a>,
    pub tiling: Tiling,
    paper: Size,
    /// Whether the directions run up the right edge rather than along the foot.
    sideways: bool,
}

impl<'a> TilePlan<'a> {
    /// The first of `posters` that takes the fewest sheets, or why none can be printed.
    pub fn fewest(posters: &'a [Poster<'a>]) -> Result<Self, String> {
        let paper = posters[0].press.paper;
        let plans = posters.iter().flat_map(Self::all);
        match plans.min_by_key(|plan| plan.tiling.count()) {
            Some(plan) if plan.tiling.count() <= MOST_SHEETS => Ok(plan),
            Some(plan) => Err(format!(
                "would take {} sheets of {paper}, and the limit is {MOST_SHEETS}",
                plan.tiling.count()
            )),
            None => Err(format!("cannot be cut into parts that fit {paper}")),
        }
    }

    /// The ways that work, the best looking first.
    pub fn all(poster: &'a Poster) -> impl Iterator<Item = Self> {
        let (press, size) = (poster.press, poster.drawing.size());
        let paper = press.paper.size();
        let ways = [
            (paper, false),
            (paper.turned(), false),
            (paper.turned(), true),
            (paper, true),
        ];
        ways.into_iter().filter_map(move |(paper, sideways)| {
            let tiling = |room| Tiling::plan(size, &poster.seams, room, narrowest_tab(press));
            let area = Rect::from(paper).inset(press.least_margin).size;
            // The directions speak of the tiling, so they are measured on a first guess at it.
            let mut plan = Self {
                poster,
                tiling: tiling(area)?,
                paper,
                sideways,
            };
            for _ in 0..2 {
                let room = plan.room();
                plan.tiling = tiling(Size::new(room.width - CUT_LINE, room.height - CUT_LINE))?;
            }
            Some(plan)
        })
    }

    fn area(&self) -> Rect {
        Rect::from(self.paper).inset(self.poster.press.least_margin)
    }

    fn directions(&self, sheet: usize) -> Directions<'_> {
        Directions {
            poster: self.poster,
            tiling: &self.tiling,
            sheet,
        }
    }

    /// A size as the directions see it, with their lines running along its width.
    fn as_read(&self, size: Size) -> Size {
        if self.sideways { size.turned() } else { size }
    }

    /// What the briefest directions leave for a tile.
    fn room(&self) -> Size {
        let area = self.as_read(self.area().size);
        let strip = self.directions(self.tiling.count()).brief(area.width);
        self.as_read(Size::new(area.width, area.height - strip.height() - GAP))
    }

    pub fn pages(&self) -> Vec<Frame> {
        (1..)
            .zip(self.tiling.tiles())
            .map(|(sheet, tile)| self.page(sheet, tile).0)
            .collect()
    }

    /// A sheet, and where on it the tile's top left corner lies.
    pub fn page(&self, sheet: usize, tile: Tile) -> (Frame, Point) {
        let press = self.poster.press;
        let (area, room) = (self.area(), self.room());
        let spare = |room: Length, tile: Length| {
            (room - CUT_LINE - tile).clamp(narrowest_tab(press), WIDEST_TAB)
        };
        let tabs = Size::new(
            if tile.joins_right {
                spare(room.width, tile.area.size.width)
            } else {
                Length::ZERO
            },
            if tile.joins_below {
                spare(room.height, tile.area.size.height)
            } else {
                Length::ZERO
            },
        );
        let size = Size::new(
            CUT_LINE + tile.area.size.width + tabs.width,
            CUT_LINE + tile.area.size.height + tabs.height,
        );

        let (whole, used) = (self.as_read(area.size), self.as_read(size));
        let inset = press.margin - press.least_margin;
        let full = self
            .directions(sheet)
            .full(whole.width - inset * 2.0)
            .padded(inset, inset);
        let has_room =
            self.tiling.count() > 1 && (used.height + GAP + full.height()).fits(whole.height);
        let directions = if has_room {
            full
        } else {
            self.directions(sheet).brief(whole.width)
        };
        let left = self.as_read(Size::new(
            whole.width,
            whole.height - directions.height() - GAP,
        ));
        let free = Rect::new(area.origin, left);

        let mut page = Frame::new(self.paper);
        let directions = if self.sideways {
            directions.rotated(-90.0)
        } else {
            directions
        };
        page.place_aligned(area, Align::End, Align::End, directions);
        let corner =
            free.align(size, Align::Center, Align::Center) + Point::new(CUT_LINE, CUT_LINE);
        let picture = Rect::new(corner, tile.area.size);
        if tile.joins_right {
            let tab = glue_tab(press, Size::new(picture.size.height, tabs.width), sheet + 1);
            page.place(
                Point::new(picture.right(), picture.top()),
                tab.rotated(-90.0),
            );
        }
        if tile.joins_below {
            let tab = glue_tab(
                press,
                Size::new(picture.size.width, tabs.height),
                sheet + self.tiling.columns(),
            );
            page.place(Point::new(picture.left(), picture.bottom()), tab);
        }
        page.place(corner, self.poster.drawing.cropped(tile.area));
        cut_lines(press, &mut page, tile, corner, free);
        (page, corner)
    }
}

/// Wide enough to hold its words.
fn narrowest_tab(press: &Press) -> Length {
    NARROWEST_TAB.max(press.styles.small.size * 1.6)
}

/// A tab that hangs from its top edge, which is where the cut edge of `sheet` belongs.
fn glue_tab(press: &Press, size: Size, sheet: usize) -> Frame {
    let pen = press.colors.hairline().rounded();
    let [top_left, top_right, bottom_right, bottom_left] =
        Rect::from(size).inset(pen.width / 2.0).corners();
    let slope = Point::new(size.height.min(size.width / 4.0) * 0.6, Length::ZERO);
    let mut tab = Frame::new(size);
    tab.draw(
        Path::polygon([
            top_left,
            top_right,
            bottom_right - slope,
            bottom_left + slope,
        ]),
        press.colors.tint,
        pen,
    );
    let words = [
        press.say("board.tiles.tab", &tera::context! { sheet }),
        sheet.to_string().into(),
    ];
    let mut labels = words
        .into_iter()
        .map(|words| press.label(words, press.styles.small));
    if let Some(label) = labels.find(|label| label.width().fits(size.width - slope.x * 2.0)) {
        tab.place_centered(tab.rect().center(), label);
    }
    tab
}

/// Dashed lines right across `free`, along the edges that will lie on other sheets' tabs.
fn cut_lines(press: &Press, page: &mut Frame, tile: Tile, corner: Point, free: Rect) {
    let pen = Stroke::new(press.colors.ink, CUT_LINE).dashed(Length::mm(2.5), Length::mm(1.5));
    let free = free.inset(CUT_LINE / 2.0);
    let Point { x, y } = corner - Point::new(CUT_LINE, CUT_LINE) * 0.5;
    let label = press
        .label(press.word("board.tiles.cut").and(" ✂"), press.styles.small)
        .padded(CUT_LINE, CUT_LINE)
        .means(Meaning::Decoration);
    let middle = corner + Point::new(tile.area.size.width, tile.area.size.height) * 0.5;
    let off = (label.height() + CUT_LINE) / 2.0;
    let mut mark = |from: Point, to: Point, label: Frame, at: Point| {
        page.stroke(Path::line(from, to), pen);
        if free.contains(Rect::centered(at, label.size())) {
            page.place_centered(at, label);
        }
    };
    if tile.column > 0 {
        let at = Point::new(x - off, middle.y);
        mark(
            Point::new(x, free.top()),
            Point::new(x, free.bottom()),
            label.clone().rotated(-90.0),
            at,
        );
    }
    if tile.row > 0 {
        mark(
            Point::new(free.left(), y),
            Point::new(free.right(), y),
            label,
            Point::new(middle.x, y - off),
        );
    }
}
