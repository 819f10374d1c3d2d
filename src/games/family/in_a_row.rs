//! Games where discs are only ever added, and the first run that is long enough wins.

use super::discs::Discs;
use crate::rules::{Equipment, Outcome, RulesError, Seat, Topology, Turn};

/// The length of run that wins.
#[derive(Debug, Clone, Copy)]
pub struct InARow(pub usize);

impl InARow {
    /// A win for the player who has just made a run, a draw with no `moves` left, or else those moves.
    pub fn turn<M>(
        self,
        board: &Topology,
        discs: &Discs,
        moves: impl Iterator<Item = M>,
    ) -> Turn<M> {
        let last = discs.mover.opponent();
        if discs.has_run(board, last, self.0) {
            return Turn::won_by(last);
        }
        let moves: Vec<M> = moves.collect();
        if moves.is_empty() {
            Turn::Over(Outcome::Draw)
        } else {
            Turn::Player(discs.mover, moves)
        }
    }

    /// Refuses a position that the players cannot have reached by taking turns.
    pub fn check(self, equipment: &Equipment, discs: &Discs) -> Result<(), RulesError> {
        discs.check_no_hand()?;
        let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| equipment.side(seat));
        let (placed, replies) = (discs.count(Seat::FIRST), discs.count(Seat::SECOND));
        let due = equipment.side(Seat(u8::from(placed > replies)));
        let advice = if !(replies..=replies + 1).contains(&placed) {
            format!("but {first} begins and the players take turns")
        } else if due != equipment.side(discs.mover) {
            format!("so it is {due}'s move: write turn={due}")
        } else if discs.has_run(&equipment.board, discs.mover, self.0) {
            format!(
                "but the game ended sooner, when {due} made {} in a row",
                self.0
            )
        } else {
            return Ok(());
        };
        Err(RulesError::position(format!(
            "{first} has played {placed} and {second} {replies}, {advice}"
        )))
    }
}
