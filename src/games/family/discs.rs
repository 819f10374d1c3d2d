//! The position of every game whose pieces differ only in their owner.

use super::action::Action;
use super::arrangement::{Arrangement, Token};
use crate::rules::{Equipment, Piece, RulesError, Seat, Topology};

/// Discs on a board and in hand, and the player to move.
pub type Discs = Arrangement<Seat>;

impl Discs {
    /// A starting position from each seat's squares, such as `["a1-h1", "a8-h8"]`.
    pub fn set_up(board: &Topology, squares: &[&str]) -> Self {
        Self::set_up_with(board, squares, |seat| seat)
    }

    /// The one of two players who has no more than so many discs left, the mover first.
    pub fn player_down_to(&self, count: usize) -> Option<Seat> {
        let seats = [self.mover, self.mover.opponent()];
        seats.into_iter().find(|&seat| self.count(seat) <= count)
    }

    /// The position after the mover's action, with the other of two players to move.
    pub fn after(&self, action: &Action) -> Self {
        let mut next = self.handed_over();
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
        next
    }
}

impl Token for Seat {
    fn owner(self) -> Seat {
        self
    }

    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        equipment.seat(text)
    }

    fn write(self, equipment: &Equipment) -> String {
        equipment.side(self).letter().to_string()
    }

    fn piece(self, equipment: &Equipment) -> Piece {
        equipment.pieces[self.index()].0.clone()
    }
}
