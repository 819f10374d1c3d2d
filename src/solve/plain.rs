//! Minimax on the rules alone, which the tests hold the oracles against.

use std::collections::HashMap;

use crate::rules::{Game, Outcome, Seat, Turn};

pub struct Minimax<G: Game> {
    pub game: G,
    known: HashMap<G::Position, (Seat, usize)>,
}

impl<G: Game> Minimax<G> {
    pub fn new(game: G) -> Self {
        Self {
            game,
            known: HashMap::new(),
        }
    }

    /// Who wins, and in how many moves of their own when the winner hurries and the loser delays.
    pub fn result(&mut self, position: &G::Position) -> (Seat, usize) {
        if let Some(&known) = self.known.get(position) {
            return known;
        }
        let result = match self.game.turn(position) {
            Turn::Over(Outcome::Win(seat)) => (seat, 0),
            Turn::Player(mover, moves) => {
                let results: Vec<_> = moves
                    .iter()
                    .map(|m| self.result(&self.game.play(position, m)))
                    .collect();
                match results.iter().filter(|(winner, _)| *winner == mover).min() {
                    Some((_, length)) => (mover, length + 1),
                    None => results.into_iter().max().unwrap(),
                }
            }
            _ => panic!("only for games without chance or draws"),
        };
        self.known.insert(position.clone(), result);
        result
    }

    /// For the first player, in the rules' order.
    pub fn winning_moves(&mut self, position: &G::Position) -> Vec<G::Move> {
        let mut moves = self.game.turn(position).into_moves();
        moves.retain(|m| self.result(&self.game.play(position, m)).0 == Seat::FIRST);
        moves
    }
}
