//! The position of every game with at most one thing on a square, whatever that thing is.

use std::fmt::Debug;
use std::hash::Hash;

use super::grid::Grid;
use crate::rules::{
    Diagram, Direction, Equipment, FieldWriter, Fields, Piece, Position, RulesError, Seat, Square,
    Topology,
};

/// What a game puts on a square: a disc, a king, a stack.
pub trait Token: Copy + Eq + Hash + Debug + Send + Sync {
    fn owner(self) -> Seat;

    /// Reads what follows `=` in a position.
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError>;

    fn write(self, equipment: &Equipment) -> String;

    fn piece(self, equipment: &Equipment) -> Piece;

    /// How many of a player's pieces it is made of.
    fn share(self, seat: Seat) -> usize {
        usize::from(self.owner() == seat)
    }

    /// How many pieces a player has in all. Equipment lists the plain ones first, in seat order.
    fn supply(equipment: &Equipment, seat: Seat) -> usize {
        equipment.pieces[seat.index()].1
    }
}

/// Pieces on a board and in hand, and the player to move.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Arrangement<T> {
    pub grid: Grid<T>,
    /// By seat: pieces still to be placed.
    pub hand: [u8; 4],
    pub mover: Seat,
}

impl<T: Token> Arrangement<T> {
    /// A starting position from each seat's squares, such as `["a1-h1", "a8-h8"]`.
    pub fn set_up_with(board: &Topology, squares: &[&str], token: impl Fn(Seat) -> T) -> Self {
        let mut grid = Grid::new(board.size(), []);
        for (seat, list) in Seat::all(squares.len()).zip(squares) {
            let squares = board.square_list(list);
            for square in squares.expect("set-ups lie on their boards") {
                grid[square] = Some(token(seat));
            }
        }
        Self {
            grid,
            hand: [0; 4],
            mover: Seat::FIRST,
        }
    }

    pub fn is_empty(&self, square: Square) -> bool {
        self.grid[square].is_none()
    }

    pub fn owner(&self, square: Square) -> Option<Seat> {
        self.grid[square].map(T::owner)
    }

    pub fn holds(&self, square: Square, seat: Seat) -> bool {
        self.owner(square) == Some(seat)
    }

    /// One player's pieces and their squares.
    pub fn tokens(&self, seat: Seat) -> impl Iterator<Item = (Square, T)> {
        (self.grid.pieces()).filter(move |(_, token)| token.owner() == seat)
    }

    /// The squares of one player's pieces.
    pub fn of(&self, seat: Seat) -> impl Iterator<Item = Square> {
        self.tokens(seat).map(|(square, _)| square)
    }

    /// A player's pieces on the board, buried or not, and in hand.
    pub fn count(&self, seat: Seat) -> usize {
        let shares = self.grid.values().map(|token| token.share(seat));
        shares.sum::<usize>() + usize::from(self.hand[seat.index()])
    }

    /// Whether one of a player's pieces has an empty neighbour in a direction that it may go.
    pub fn can_step(
        &self,
        board: &Topology,
        seat: Seat,
        ways: impl Fn(T) -> &'static [Direction],
    ) -> bool {
        self.tokens(seat).any(|(from, token)| {
            let mut steps = ways(token).iter().filter_map(|&way| board.step(from, way));
            steps.any(|to| self.is_empty(to))
        })
    }

    /// A copy with the other of two players to move.
    pub fn handed_over(&self) -> Self {
        Self {
            mover: self.mover.opponent(),
            ..self.clone()
        }
    }

    /// Takes up the piece that a legal move starts from.
    pub fn lift(&mut self, square: Square) -> T {
        self.grid[square].take().expect("moves start from a piece")
    }

    /// Refuses pieces in hand, in a game that has no placing phase.
    pub fn check_no_hand(&self) -> Result<(), RulesError> {
        if self.hand == [0; 4] {
            return Ok(());
        }
        Err(RulesError::position(
            "this game has no 'hand': leave that field out",
        ))
    }

    /// Refuses the first piece that `fault` has something to say against, naming its square.
    pub fn check_each(
        &self,
        fault: impl Fn(Square, T) -> Option<&'static str>,
    ) -> Result<(), RulesError> {
        let mut pieces = self.grid.pieces();
        match pieces.find_map(|(square, token)| Some((square, fault(square, token)?))) {
            Some((square, cause)) => Err(RulesError::position(format!("on {square}, {cause}"))),
            None => Ok(()),
        }
    }

    /// These pieces, with the hands and the turn that `fields` give.
    pub fn from_fields(
        fields: &Fields,
        pieces: impl IntoIterator<Item = (Square, T)>,
        equipment: &Equipment,
    ) -> Result<Self, RulesError> {
        let mut position = Self {
            grid: Grid::new(equipment.board.size(), pieces),
            hand: [0; 4],
            mover: fields.mover()?,
        };
        if let Some(hand) = fields.per_seat("hand")? {
            position.hand[..hand.len()].copy_from_slice(&hand);
        }
        for seat in Seat::all(equipment.sides.len()) {
            let (count, most) = (position.count(seat), T::supply(equipment, seat));
            // Nobody runs out of stones or of two-sided discs.
            if count > most && matches!(equipment.pieces[seat.index()].0, Piece::Disc(_)) {
                return Err(RulesError::position(format!(
                    "{} has {count} pieces, but the game has only {most}",
                    equipment.side(seat)
                )));
            }
        }
        Ok(position)
    }

    /// Each piece's square and how it is written.
    pub fn letters(&self, equipment: &Equipment) -> impl Iterator<Item = (Square, String)> {
        Seat::all(equipment.sides.len())
            .flat_map(|seat| self.tokens(seat))
            .map(|(square, token)| (square, token.write(equipment)))
    }

    /// Each player's pieces in hand; nothing once all are placed.
    pub fn hands(&self, equipment: &Equipment) -> &[u8] {
        if self.hand == [0; 4] {
            &[]
        } else {
            &self.hand[..equipment.sides.len()]
        }
    }
}

impl<T: Token> Position for Arrangement<T> {
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let fields = Fields::read(text, equipment, &["hand"])?;
        let pieces = fields.pieces(|text| T::read(text, equipment))?;
        Self::from_fields(&fields, pieces, equipment)
    }

    fn write(&self, equipment: &Equipment) -> String {
        FieldWriter::pieces(&equipment.board, self.letters(equipment))
            .list("hand", self.hands(equipment))
            .turn(equipment, self.mover)
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        let piece = |(square, token): (_, T)| (square, token.piece(equipment));
        Diagram {
            hand: self.hands(equipment).to_vec(),
            ..Diagram::new(&equipment.board, self.grid.pieces().map(piece))
        }
    }
}
