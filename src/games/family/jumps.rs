//! Capturing as in Checkers: jump a neighbouring enemy, take it at once, and jump again.

use super::action::Action;
use crate::rules::{Direction, Seat, Square, Topology};

/// Where a chain of jumps may end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    AfterAnyJump,
    /// Only where no further jump is open.
    WhenStuck,
}

/// How one kind of piece jumps. It follows the board's links, in these directions only.
#[derive(Debug, Clone, Copy)]
pub struct Jumps<'a> {
    pub board: &'a Topology,
    pub directions: &'a [Direction],
    pub stop: Stop,
}

impl Jumps<'_> {
    /// Every chain open to the piece on `from`, where `owner` says whose piece stands on a square.
    pub fn chains(&self, from: Square, owner: impl Fn(Square) -> Option<Seat>) -> Vec<Action> {
        let mut chains = Vec::new();
        self.extend(&Action::take_off(from), from, &owner, &mut chains);
        chains
    }

    fn extend(
        &self,
        chain: &Action,
        at: Square,
        owner: &impl Fn(Square) -> Option<Seat>,
        chains: &mut Vec<Action>,
    ) {
        let start = chain.path[0];
        let is_empty =
            |square| owner(square).is_none() || square == start || chain.taken.contains(&square);
        for &direction in self.directions {
            let mut ahead = self.board.ray(at, direction);
            let (Some(victim), Some(to)) = (ahead.next(), ahead.next()) else {
                continue;
            };
            if is_empty(victim) || owner(victim) == owner(start) || !is_empty(to) {
                continue;
            }
            let longer = chain.clone().then(to).taking(victim);
            let found = chains.len();
            self.extend(&longer, to, owner, chains);
            if self.stop == Stop::AfterAnyJump || chains.len() == found {
                chains.push(longer);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::family::Discs;
    use crate::rules::Move;

    #[test]
    fn a_chain_stops_only_where_its_rule_allows() {
        let board = Topology::checkerboard();
        let discs = Discs::set_up(&board, &["a1,b1", "a2,b3"]);
        let written = |stop| -> Vec<String> {
            let jumps = Jumps {
                board: &board,
                directions: &Direction::ORTHOGONAL,
                stop,
            };
            let chains = jumps.chains(Square::at("a1"), |square| discs.grid[square]);
            chains.iter().map(|chain| chain.write(&board)).collect()
        };
        assert_eq!(written(Stop::WhenStuck), ["a1xa3xc3"]);
        assert_eq!(written(Stop::AfterAnyJump), ["a1xa3xc3", "a1xa3"]);
    }
}
