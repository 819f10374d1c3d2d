//! The position of every game whose pieces differ only in their owner.

use super::action::Action;
use super::grid::Grid;
use crate::rules::{
    Diagram, Equipment, FieldWriter, Fields, Piece, Position, RulesError, Seat, Square, Topology,
};

/// Discs on a board and in hand, and the player to move.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Discs {
    pub grid: Grid<Seat>,
    /// By seat: discs still to be placed, in games with a placing phase.
    pub hand: [u8; 4],
    pub mover: Seat,
}

impl Discs {
    /// A starting position from each seat's squares, such as `["a1-h1", "a8-h8"]`.
    pub fn set_up(board: &Topology, squares: &[&str]) -> Self {
        let pieces = Seat::all(squares.len())
            .zip(squares)
            .flat_map(|(seat, list)| {
                let squares = board
                    .square_list(list)
                    .expect("set-ups lie on their boards");
                squares.into_iter().map(move |square| (square, seat))
            });
        Self {
            grid: Grid::new(board.size(), pieces),
            hand: [0; 4],
            mover: Seat::FIRST,
        }
    }

    pub fn is_empty(&self, square: Square) -> bool {
        self.grid[square].is_none()
    }

    pub fn holds(&self, square: Square, seat: Seat) -> bool {
        self.grid[square] == Some(seat)
    }

    /// The squares of one player's discs.
    pub fn of(&self, seat: Seat) -> impl Iterator<Item = Square> {
        (self.grid.pieces()).filter_map(move |(square, owner)| (owner == seat).then_some(square))
    }

    /// A player's discs on the board and in hand.
    pub fn count(&self, seat: Seat) -> usize {
        self.of(seat).count() + usize::from(self.hand[seat.index()])
    }

    /// The one of two players who has no more than so many discs left, the mover first.
    pub fn player_down_to(&self, count: usize) -> Option<Seat> {
        let seats = [self.mover, self.mover.opponent()];
        seats.into_iter().find(|&seat| self.count(seat) <= count)
    }

    /// The position after the mover's action, with the other of two players to move.
    pub fn after(&self, action: &Action) -> Self {
        let mut next = self.clone();
        for &victim in &action.taken {
            next.grid[victim] = None;
        }
        if let Some(to) = action.to() {
            let hand = &mut next.hand[self.mover.index()];
            match action.from() {
                Some(from) => next.grid[from] = None,
                None => *hand = hand.saturating_sub(1),
            }
            next.grid[to] = Some(self.mover);
        }
        next.mover = self.mover.opponent();
        next
    }

    /// Refuses discs in hand, in a game that has no placing phase.
    pub fn check_no_hand(&self) -> Result<(), RulesError> {
        if self.hand == [0; 4] {
            return Ok(());
        }
        Err(RulesError::position(
            "this game has no 'hand': leave that field out",
        ))
    }
}

/// A seat's piece and how many the box holds: equipment lists them first, in seat order.
fn supply(equipment: &Equipment, seat: Seat) -> &(Piece, usize) {
    &equipment.pieces[seat.index()]
}

/// The parts of the notation, for positions that hold more than discs.
impl Discs {
    /// These pieces, with the hands and the turn that `fields` give.
    pub fn from_fields(
        fields: &Fields,
        pieces: impl IntoIterator<Item = (Square, Seat)>,
        equipment: &Equipment,
    ) -> Result<Self, RulesError> {
        let mut discs = Self {
            grid: Grid::new(equipment.board.size(), pieces),
            hand: [0; 4],
            mover: fields.mover()?,
        };
        if let Some(hand) = fields.per_seat("hand")? {
            discs.hand[..hand.len()].copy_from_slice(&hand);
        }
        for seat in Seat::all(equipment.sides.len()) {
            let (count, (piece, most)) = (discs.count(seat), supply(equipment, seat));
            // Nobody runs out of stones or of two-sided discs.
            if count > *most && matches!(piece, Piece::Disc(_)) {
                return Err(RulesError::position(format!(
                    "{} has {count} pieces, but the game has only {most}",
                    equipment.side(seat)
                )));
            }
        }
        Ok(discs)
    }

    /// Each disc's square and its side's letter.
    pub fn letters(&self, equipment: &Equipment) -> impl Iterator<Item = (Square, String)> {
        Seat::all(equipment.sides.len()).flat_map(|seat| {
            let letter = equipment.side(seat).letter();
            self.of(seat)
                .map(move |square| (square, letter.to_string()))
        })
    }

    /// Each player's discs in hand; nothing once all are placed.
    pub fn hands(&self, equipment: &Equipment) -> &[u8] {
        if self.hand == [0; 4] {
            &[]
        } else {
            &self.hand[..equipment.sides.len()]
        }
    }
}

impl Position for Discs {
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let fields = Fields::read(text, equipment, &["hand"])?;
        let pieces = fields.pieces(|name| equipment.seat(name))?;
        Self::from_fields(&fields, pieces, equipment)
    }

    fn write(&self, equipment: &Equipment) -> String {
        FieldWriter::pieces(&equipment.board, self.letters(equipment))
            .list("hand", self.hands(equipment))
            .turn(equipment, self.mover)
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        let piece = |(square, seat)| (square, supply(equipment, seat).0.clone());
        Diagram::new(&equipment.board, self.grid.pieces().map(piece))
    }
}
