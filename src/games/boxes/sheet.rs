//! A sheet of dots with its lines and claimed boxes: `lines=a1-b1,a1-a2,... first=a1 turn=second`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use smallvec::SmallVec;

use crate::rules::{
    Diagram, Direction, Equipment, FieldWriter, Fields, Mark, Move, Position, RulesError, Seat,
    Square, Surface, Topology, excerpt,
};

/// A line between two neighbouring dots, the lower or left one first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(Square, Square);

impl Line {
    pub fn new(one: Square, other: Square) -> Self {
        Self(one.min(other), one.max(other))
    }

    fn read(text: &str, board: &Topology) -> Result<Self, RulesError> {
        match dots(text, board)?[..] {
            [from, to] if board.neighbours(from).any(|dot| dot == to) => Ok(Self::new(from, to)),
            _ => Err(RulesError::position(format!(
                "'{}' is not a line: join two dots that are next to each other, as in a1-b1",
                excerpt(text)
            ))),
        }
    }
}

fn dots(text: &str, board: &Topology) -> Result<Vec<Square>, RulesError> {
    text.split('-').map(|name| board.square(name)).collect()
}

impl Move for Line {
    fn write(&self, _: &Topology) -> String {
        self.to_string()
    }

    fn marks(&self) -> Vec<Mark> {
        vec![Mark::NewEdge(self.0, self.1)]
    }

    fn answers_to(&self, text: &str, _: &Topology) -> bool {
        text == Self(self.1, self.0).to_string()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

/// A box or a small triangle, by its corners anticlockwise from the lowest.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(SmallVec<[Square; 4]>);

impl Cell {
    pub fn all(board: &Topology) -> Vec<Self> {
        use Direction::{Left, Right, Up, UpLeft};
        let shapes: &[&[Direction]] = match board.surface() {
            Surface::TriangleDots => &[&[Right, UpLeft], &[Up, Left]],
            _ => &[&[Right, Up, Left]],
        };
        let trace = |start, shape: &[Direction]| {
            let mut corners = SmallVec::from_elem(start, 1);
            for (index, &way) in shape.iter().enumerate() {
                corners.push(board.step(corners[index], way)?);
            }
            Some(Self(corners))
        };
        (board.squares())
            .flat_map(|dot| shapes.iter().filter_map(move |shape| trace(dot, shape)))
            .collect()
    }

    pub fn sides(&self) -> impl Iterator<Item = Line> {
        let onward = self.0.iter().cycle().skip(1);
        self.0
            .iter()
            .zip(onward)
            .map(|(&from, &to)| Line::new(from, to))
    }

    /// A box goes by its bottom left dot, and a triangle by all three.
    fn naming_dots(&self) -> &[Square] {
        if self.0.len() == 4 {
            &self.0[..1]
        } else {
            &self.0
        }
    }

    fn read(text: &str, board: &Topology, cells: &[Self]) -> Result<Self, RulesError> {
        let typed = dots(text, board)?;
        let is_meant = |cell: &&Self| {
            let name = cell.naming_dots();
            name.len() == typed.len() && name.iter().all(|dot| typed.contains(dot))
        };
        cells.iter().find(is_meant).cloned().ok_or_else(|| {
            RulesError::position(format!(
                "'{}' is not a box: name a square by its bottom left dot, and a triangle by its \
                 three corners, as in a1-b1-a2",
                excerpt(text)
            ))
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.naming_dots().iter().map(Square::to_string).collect();
        f.write_str(&names.join("-"))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct PencilLines {
    pub drawn: BTreeSet<Line>,
    pub claimed: BTreeMap<Cell, Seat>,
    pub mover: Seat,
}

impl PencilLines {
    pub fn blank() -> Self {
        Self {
            drawn: BTreeSet::new(),
            claimed: BTreeMap::new(),
            mover: Seat::FIRST,
        }
    }

    pub fn encloses(&self, cell: &Cell) -> bool {
        cell.sides().all(|side| self.drawn.contains(&side))
    }

    pub fn score(&self, seat: Seat) -> usize {
        self.cells_of(seat).count()
    }

    fn cells_of(&self, seat: Seat) -> impl Iterator<Item = &Cell> {
        (self.claimed.iter()).filter_map(move |(cell, &owner)| (owner == seat).then_some(cell))
    }
}

impl Position for PencilLines {
    /// The sides of a claimed box need not be listed under `lines`.
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let board = &equipment.board;
        let fields = Fields::read(text, equipment, &["lines", "first", "second"])?;
        fields.refuse_pieces("lines=a1-b1,a1-a2")?;
        let cells = Cell::all(board);
        let mut sheet = Self::blank();
        sheet.mover = fields.mover()?;
        for line in fields.items("lines") {
            sheet.drawn.insert(Line::read(line, board)?);
        }
        for seat in Seat::all(2) {
            for name in fields.items(equipment.side(seat).id()) {
                let cell = Cell::read(name, board, &cells)?;
                sheet.drawn.extend(cell.sides());
                if sheet.claimed.insert(cell, seat).is_some() {
                    return Err(RulesError::position(format!("{name} is claimed twice")));
                }
            }
        }
        let is_unclaimed = |cell: &&Cell| sheet.encloses(cell) && !sheet.claimed.contains_key(cell);
        match cells.iter().find(is_unclaimed) {
            Some(cell) => Err(RulesError::position(format!(
                "{cell} is closed, so somebody owns it: add first={cell} or second={cell}"
            ))),
            None => Ok(sheet),
        }
    }

    fn write(&self, equipment: &Equipment) -> String {
        let lines = FieldWriter::default().list("lines", &self.drawn);
        let claims =
            |fields: FieldWriter, seat| fields.list(equipment.side(seat).id(), self.cells_of(seat));
        Seat::all(2).fold(lines, claims).turn(equipment, self.mover)
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        let claim = |(cell, &seat): (&Cell, _)| Mark::Claim(cell.0.to_vec(), equipment.side(seat));
        Diagram::new(&equipment.board, [])
            .marked(self.claimed.iter().map(claim))
            .marked(self.drawn.iter().map(|line| Mark::Edge(line.0, line.1)))
    }
}
