//! Where each square of a board falls on the page.

use crate::page::{Length, Path, Point, Rect, Size};
use crate::rules::{Direction, Square, Surface, Topology};

/// A Go board's ranks are 23.7 mm apart for every 22 mm between its files.
const GO_STRETCH: f64 = 23.7 / 22.0;
const EQUILATERAL: f64 = 0.866_025_403_784;
/// The length of a backgammon point, in discs. The two rows face each other across a gap.
pub(super) const POINT_LENGTH: f64 = 5.0;
const BACKGAMMON_ROW: f64 = POINT_LENGTH + 0.7;

/// How much of a board to draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct View {
    /// Two opposite corners of the part shown; `None` for the whole board.
    pub window: Option<(Square, Square)>,
    pub coordinates: bool,
    /// Seen from the far side, with a1 at the top right. A board that has a right way up, such as
    /// a frame of holes, stays as it is.
    pub turned: bool,
}

impl View {
    /// The whole board with its letters and numbers.
    pub const LABELLED: Self = Self {
        window: None,
        coordinates: true,
        turned: false,
    };
    /// The whole board without them.
    pub const BARE: Self = Self {
        coordinates: false,
        ..Self::LABELLED
    };

    /// Whether this board is in fact seen from the far side.
    pub fn turns(self, board: &Topology) -> bool {
        self.turned && can_turn(board.surface())
    }

    /// The lowest and the highest squares shown.
    pub fn corners(self, board: &Topology) -> (Square, Square) {
        let size = board.size();
        let last = Square::new(size.files.saturating_sub(1), size.ranks.saturating_sub(1));
        let Some((a, b)) = self.window else {
            return (Square::new(0, 0), last);
        };
        (
            Square::new(a.file.min(b.file), a.rank.min(b.rank)),
            Square::new(a.file.max(b.file), a.rank.max(b.rank)),
        )
    }
}

/// A board laid out at one scale, in the coordinates of the frame that it is drawn in.
#[derive(Debug, Clone)]
pub struct BoardPlan {
    pub(super) board: Topology,
    /// The side of a square, or the distance between files of points.
    pub pitch: Length,
    /// The squares shown, without border or coordinates. Points have half a step around them.
    pub field: Rect,
    pub size: Size,
    pub(super) low: Square,
    pub(super) high: Square,
    pub(super) turned: bool,
}

impl BoardPlan {
    /// `text` is the size of the coordinates.
    pub(super) fn new(board: &Topology, view: View, pitch: Length, text: Length) -> Self {
        let (low, high) = view.corners(board);
        let step = Self::step(board.surface(), pitch);
        let files = f64::from(high.file - low.file) + 1.0;
        let ranks = f64::from(high.rank - low.rank) + 1.0;
        let field = Size::new(step.width * files, step.height * ranks);

        let rim = Self::border_width(pitch);
        let label = if view.coordinates { text } else { Length::ZERO };
        let (left, top, bottom) = match board.surface() {
            Surface::Backgammon => (0.0, 1.4, 1.4),
            Surface::Heaps => (0.0, 0.0, 1.6),
            _ if high.rank >= 9 => (1.7, 0.0, 1.5),
            _ => (1.15, 0.0, 1.5),
        };
        let origin = Point::new(rim + label * left, rim + label * top);
        Self {
            board: board.clone(),
            pitch,
            field: Rect::new(origin, field),
            size: Size::new(
                origin.x + field.width + rim,
                origin.y + field.height + rim + label * bottom,
            ),
            low,
            high,
            turned: view.turns(board),
        }
    }

    fn step(surface: Surface, pitch: Length) -> Size {
        let (across, down) = match surface {
            Surface::Go => (1.0, GO_STRETCH),
            Surface::TriangleDots => (1.0, EQUILATERAL),
            Surface::Backgammon => (1.0, BACKGAMMON_ROW),
            Surface::Heaps => (1.6, 1.0),
            _ => (1.0, 1.0),
        };
        Size::new(pitch * across, pitch * down)
    }

    pub(super) fn border_width(pitch: Length) -> Length {
        (pitch * 0.07).clamp(Length::mm(0.5), Length::mm(1.4))
    }

    /// The room that belongs to a square or point.
    pub fn cell(&self, square: Square) -> Rect {
        let step = Self::step(self.board.surface(), self.pitch);
        let mut across = f64::from(square.file) - f64::from(self.low.file);
        if self.board.surface() == Surface::TriangleDots {
            across += (f64::from(square.rank) - f64::from(self.low.rank)) / 2.0;
        }
        let mut down = f64::from(self.high.rank) - f64::from(square.rank);
        if self.turned {
            across = f64::from(self.high.file - self.low.file) - across;
            down = f64::from(self.high.rank - self.low.rank) - down;
        }
        let corner = Point::new(step.width * across, step.height * down);
        Rect::new(self.field.origin + corner, step)
    }

    pub fn center(&self, square: Square) -> Point {
        self.cell(square).center()
    }

    /// The four sides of a square, each with the square beyond it, which may be off the board.
    pub(super) fn sides(&self, square: Square) -> impl Iterator<Item = (Path, Option<Square>)> {
        let mut corners = self.cell(square).corners();
        corners.rotate_left(if self.turned { 2 } else { 0 });
        (Direction::ORTHOGONAL.into_iter().enumerate()).map(move |(side, direction)| {
            let (files, ranks) = direction.delta();
            let line = Path::line(corners[side], corners[(side + 1) % 4]);
            (line, square.offset(files, ranks))
        })
    }

    /// The way that `direction` points on the page.
    pub(super) fn on_page(&self, direction: Direction) -> Direction {
        if self.turned {
            direction.opposite()
        } else {
            direction
        }
    }

    pub fn shows(&self, square: Square) -> bool {
        (self.low.file..=self.high.file).contains(&square.file)
            && (self.low.rank..=self.high.rank).contains(&square.rank)
    }

    /// The squares of the board that are shown.
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(|&square| self.shows(square))
    }

    pub(super) fn is_whole(&self) -> bool {
        self.board.squares().all(|square| self.shows(square))
    }
}

fn can_turn(surface: Surface) -> bool {
    use Surface::*;
    match surface {
        Squares | Chequered | DarkSquares | Points | Go | Dots => true,
        TriangleDots | Holes | Backgammon | Chocolate | Heaps => false,
    }
}
