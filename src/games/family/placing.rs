//! Putting discs on the board from the hand, and stepping them about afterwards.

use super::action::Action;
use super::discs::Discs;
use super::grid::Grid;
use crate::rules::{Equipment, RulesError, Seat, Square, Topology};

impl Discs {
    /// An empty board, with each player's whole supply in hand.
    pub fn all_in_hand(equipment: &Equipment) -> Self {
        let mut hand = [0; 4];
        for seat in Seat::all(equipment.sides.len()) {
            hand[seat.index()] = equipment.pieces[seat.index()].1 as u8;
        }
        Self {
            grid: Grid::new(equipment.board.size(), []),
            hand,
            mover: Seat::FIRST,
        }
    }

    /// Whether the mover still has a disc in hand.
    pub fn is_placing(&self) -> bool {
        self.hand[self.mover.index()] > 0
    }

    /// Refuses hands that two players cannot hold when each places so many discs a turn.
    pub fn check_hands_keep_step(&self, each_turn: u8) -> Result<(), RulesError> {
        let [first, second, ..] = self.hand;
        let lead = self.mover.0 * each_turn;
        if self.hand == [0; 4] || first % each_turn == 0 && first + lead == second {
            return Ok(());
        }
        Err(RulesError::position(format!(
            "hand={first},{second} cannot arise on this player's turn, as the players take turns \
             to place {each_turn}: check 'hand' and 'turn'"
        )))
    }

    pub fn empty_squares(&self, board: &Topology) -> impl Iterator<Item = Square> {
        board.squares().filter(|&square| self.is_empty(square))
    }

    /// Every step of one of the mover's discs to an empty neighbour.
    pub fn steps(&self, board: &Topology) -> impl Iterator<Item = Action> {
        self.of(self.mover).flat_map(move |from| {
            let open = board.neighbours(from).filter(|&to| self.is_empty(to));
            open.map(move |to| Action::travel(from, to))
        })
    }

    /// Every placement while the mover has a disc in hand, and every step afterwards.
    pub fn placements_or_steps(&self, board: &Topology) -> Vec<Action> {
        if self.is_placing() {
            self.empty_squares(board).map(Action::place).collect()
        } else {
            self.steps(board).collect()
        }
    }
}

/// Makes each action that `earns` a capture into one move for each victim, if there are any.
pub fn with_picks(
    actions: Vec<Action>,
    victims: &[Square],
    earns: impl Fn(&Action) -> bool,
) -> Vec<Action> {
    let mut moves = Vec::with_capacity(actions.len());
    for action in actions {
        if !victims.is_empty() && earns(&action) {
            moves.extend(victims.iter().map(|&victim| action.clone().picking(victim)));
        } else {
            moves.push(action);
        }
    }
    moves
}
