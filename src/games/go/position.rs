//! The stones, what a new one captures, and the memory that the repetition ban needs.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use crate::games::family::{Action, Discs, Grid, group};
use crate::rules::{
    Diagram, Equipment, FieldWriter, Fields, Position, RulesError, Seat, Square, Topology, excerpt,
};

/// A moment of a game of Go.
///
/// The notation gives the history only as far as it bears on this turn, as `ko=d4`, and positions
/// are equal when their notations are.
#[derive(Debug, Clone)]
pub struct Goban {
    pub stones: Discs,
    /// How many of the latest turns were passes.
    passes: u8,
    /// Where a stone would bring back an earlier arrangement.
    ko: Vec<Square>,
    earlier: Vec<Arc<Grid<Seat>>>,
    /// The points that have lost a stone. Only a stone on one of them can repeat an arrangement.
    emptied: BTreeSet<Square>,
}

/// The group on `point`, if there is one and it has no liberty.
pub fn smothered(
    board: &Topology,
    stones: &Discs,
    point: Square,
) -> Option<SmallVec<[Square; 16]>> {
    let owner = stones.grid[point]?;
    let breathes = |stone| board.neighbours(stone).any(|next| stones.is_empty(next));
    if breathes(point) {
        return None;
    }
    let members = group(board, point, |stone| stones.holds(stone, owner));
    (!members.iter().any(|&stone| breathes(stone))).then_some(members)
}

/// A stone on `point` with its captures, unless the point is taken or the stone would have no liberty.
fn placement(board: &Topology, stones: &Discs, point: Square) -> Option<Action> {
    if !stones.is_empty(point) {
        return None;
    }
    let mut action = Action::place(point);
    let placed = stones.after(&action);
    for next in board.neighbours(point) {
        if stones.holds(next, stones.mover.opponent()) && !action.taken.contains(&next) {
            action
                .taken
                .extend(smothered(board, &placed, next).unwrap_or_default());
        }
    }
    (!action.taken.is_empty() || smothered(board, &placed, point).is_none()).then_some(action)
}

impl Goban {
    pub fn new(stones: Discs) -> Self {
        Self {
            stones,
            passes: 0,
            ko: Vec::new(),
            earlier: Vec::new(),
            emptied: BTreeSet::new(),
        }
    }

    pub fn both_passed(&self) -> bool {
        self.passes == 2
    }

    pub fn placements(&self, board: &Topology) -> impl Iterator<Item = Action> {
        let open = board.squares().filter(|point| !self.ko.contains(point));
        open.filter_map(|point| placement(board, &self.stones, point))
    }

    pub fn after(&self, board: &Topology, action: &Action) -> Self {
        let stones = self.stones.after(action);
        let mut earlier = self.earlier.clone();
        earlier.push(Arc::new(self.stones.grid.clone()));
        let mut emptied = self.emptied.clone();
        emptied.extend(&action.taken);
        let repeats = |&point: &Square| {
            placement(board, &stones, point).is_some_and(|action| {
                let next = stones.after(&action).grid;
                earlier.iter().any(|grid| **grid == next)
            })
        };
        Self {
            passes: if action.to().is_none() {
                self.passes + 1
            } else {
                0
            },
            ko: emptied.iter().copied().filter(repeats).collect(),
            stones,
            earlier,
            emptied,
        }
    }

    /// Bans these points by remembering the arrangements that they would make.
    fn ban(&mut self, board: &Topology, points: &[Square]) -> Result<(), RulesError> {
        for point in board.squares().filter(|point| points.contains(point)) {
            let action = placement(board, &self.stones, point).ok_or_else(|| {
                let name = board.name(point);
                RulesError::position(format!(
                    "no stone could go on {name} anyway: take it out of 'ko'"
                ))
            })?;
            self.earlier.push(Arc::new(self.stones.after(&action).grid));
            self.emptied.insert(point);
            self.ko.push(point);
        }
        Ok(())
    }

    fn identity(&self) -> (&Discs, u8, &[Square]) {
        (&self.stones, self.passes, &self.ko)
    }
}

impl PartialEq for Goban {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Goban {}

impl Hash for Goban {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl Position for Goban {
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let board = &equipment.board;
        let fields = Fields::read(text, equipment, &["ko", "passes"])?;
        let stones = fields.pieces(|name| equipment.seat(name))?;
        let mut goban = Self::new(Discs::from_fields(&fields, stones, equipment)?);
        if let Some(point) =
            (board.squares()).find(|&p| smothered(board, &goban.stones, p).is_some())
        {
            return Err(RulesError::position(format!(
                "the group on {} has no liberty, so it would have been captured",
                board.name(point)
            )));
        }
        if let Some(passes) = fields.get("passes") {
            goban.passes = (passes.parse().ok().filter(|&count| count <= 2)).ok_or_else(|| {
                RulesError::position(format!("'passes={}' must be 0, 1 or 2", excerpt(passes)))
            })?;
        }
        if let Some(points) = fields.get("ko") {
            goban.ban(board, &board.square_list(points)?)?;
        }
        Ok(goban)
    }

    fn write(&self, equipment: &Equipment) -> String {
        let board = &equipment.board;
        FieldWriter::pieces(board, self.stones.letters(equipment))
            .list("ko", self.ko.iter().map(|&point| board.name(point)))
            .list("passes", Some(self.passes).filter(|&count| count > 0))
            .turn(equipment, self.stones.mover)
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        self.stones.diagram(equipment)
    }
}
