//! Boxes: join the dots, and claim each box that you close.

mod sheet;
#[cfg(test)]
mod tests;

use self::sheet::{Cell, Line, PencilLines};
use crate::rules::{
    BoardSize, Direction, Equipment, Family, Game, Horizon, Info, Outcome, RulesError, Seat,
    Settings, Side, Sizes, Square, Surface, Topology, Turn, Variant,
};

const TRIANGLES: Variant = Variant {
    id: "triangles",
    about: "close small triangles inside a large one, 6 dots to a side",
};

pub struct Boxes {
    equipment: Equipment,
    lines: Vec<Line>,
    cells: Vec<Cell>,
}

impl Boxes {
    /// The sides of each box.
    pub fn boxes(&self) -> impl Iterator<Item = Vec<Line>> {
        self.cells.iter().map(|cell| cell.sides().collect())
    }
}

fn triangle(size: BoardSize) -> Result<Topology, RulesError> {
    if size.files != size.ranks {
        return Err(RulesError::Settings(format!(
            "a triangle has as many dots on each side: ask for {0}x{0}, not {size}",
            size.files
        )));
    }
    let inside = |dot: Square| dot.file + dot.rank < size.files;
    let joins = |_, way| !matches!(way, Direction::UpRight | Direction::DownLeft);
    Ok(Topology::shaped(size, Surface::TriangleDots, inside, joins))
}

impl Game for Boxes {
    type Position = PencilLines;
    type Move = Line;

    const INFO: &'static Info = &Info {
        id: "boxes",
        name: "Boxes",
        aliases: &["dots-and-boxes"],
        family: Family::Territory,
        players: &[2],
        minutes: (10, 30),
        horizon: Horizon::Local,
        variants: &[TRIANGLES],
        sizes: Sizes::Between(BoardSize::square(2), BoardSize::square(26)),
    };
    const MOVES_AGAIN: bool = true;

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let dots = |usual| settings.size.unwrap_or(BoardSize::square(usual));
        let board = if settings.has(&TRIANGLES) {
            triangle(dots(6))?
        } else {
            Topology::grid(dots(10), Surface::Dots, &Direction::ORTHOGONAL)
        };
        Ok(Self {
            lines: board.edges().map(|(a, b)| Line::new(a, b)).collect(),
            cells: Cell::all(&board),
            equipment: Equipment {
                board,
                sides: vec![Side::First, Side::Second],
                pieces: Vec::new(),
            },
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> PencilLines {
        PencilLines::blank()
    }

    fn turn(&self, sheet: &PencilLines) -> Turn<Line> {
        let mut open = self.lines.clone();
        open.retain(|line| !sheet.drawn.contains(line));
        if open.is_empty() {
            Turn::Over(Outcome::by_score(
                sheet.score(Seat::FIRST),
                sheet.score(Seat::SECOND),
            ))
        } else {
            Turn::Player(sheet.mover, open)
        }
    }

    fn play(&self, sheet: &PencilLines, line: &Line) -> PencilLines {
        let mut next = sheet.clone();
        next.drawn.insert(*line);
        for cell in &self.cells {
            if cell.sides().any(|side| side == *line) && next.encloses(cell) {
                next.claimed.insert(cell.clone(), sheet.mover);
            }
        }
        if next.claimed.len() == sheet.claimed.len() {
            next.mover = sheet.mover.opponent();
        }
        next
    }

    fn scores(&self, sheet: &PencilLines) -> Option<Vec<f32>> {
        Some(Seat::all(2).map(|seat| sheet.score(seat) as f32).collect())
    }
}
