//! Runs: unbroken lines of one player's discs, along the links of the board.

use super::action::Action;
use super::discs::Discs;
use crate::rules::{Direction, Seat, Square, Topology};

/// The length of the run through `square` on each of the four axes; 1 where the board has no line.
fn lengths(board: &Topology, square: Square, is_ours: impl Fn(Square) -> bool) -> [usize; 4] {
    let reach = |way| board.ray(square, way).take_while(|&on| is_ours(on)).count();
    Direction::AXES.map(|way| 1 + reach(way) + reach(way.opposite()))
}

impl Discs {
    /// The lengths of the runs through a square, if it held one of `seat`'s discs.
    pub fn runs_through(&self, board: &Topology, square: Square, seat: Seat) -> [usize; 4] {
        lengths(board, square, |on| self.holds(on, seat))
    }

    /// The lengths of the runs that the mover's disc would stand in after `action`.
    pub fn runs_made(&self, board: &Topology, action: &Action) -> [usize; 4] {
        let vacated = action.from();
        let is_ours = |on| Some(on) != vacated && self.holds(on, self.mover);
        action.to().map_or([0; 4], |to| lengths(board, to, is_ours))
    }

    /// The opponent's discs that stand in no run of this length.
    pub fn enemies_outside_runs(&self, board: &Topology, length: usize) -> Vec<Square> {
        let enemy = self.mover.opponent();
        let is_outside = |&on: &Square| !self.runs_through(board, on, enemy).contains(&length);
        self.of(enemy).filter(is_outside).collect()
    }

    /// Whether `seat` has a run at least this long anywhere.
    pub fn has_run(&self, board: &Topology, seat: Seat, length: usize) -> bool {
        let reaches = |from, way| {
            let ours = board.ray(from, way).take_while(|&on| self.holds(on, seat));
            1 + ours.count() >= length
        };
        (self.of(seat)).any(|from| Direction::AXES.into_iter().any(|way| reaches(from, way)))
    }
}
