//! The whole answer to an ending, which is won on points and where a player may move several times.

use std::cmp::Reverse;

use super::key::ForcedWin;
use super::search::{Search, Spent, TO_THE_END};
use crate::rules::{Game, Seat, Turn};

impl<G: Game> Search<'_, G> {
    /// The key to an ending that the attacker, who is to move, wins. In its line both players
    /// score what they can, so that it reads like a game.
    pub fn ending_key(&mut self, start: &G::Position) -> Result<ForcedWin<G::Move>, Spent> {
        let game = self.game;
        let first_moves = self.answers(start)?;
        let (mut line, mut exchanges) = (Vec::new(), Vec::new());
        let mut position = start.clone();
        while let Turn::Player(mover, choices) = self.budget.turn(game, &position)? {
            let chosen = if mover == self.attacker {
                self.answers(&position)?.into_iter().next()
            } else {
                let defences = self.defences_on_points(&position, mover, choices)?;
                if line.len() == 1 {
                    let exchange = |(reply, answers): &(G::Move, Vec<G::Move>)| {
                        Some((reply.clone(), answers.first()?.clone()))
                    };
                    exchanges.extend(defences.iter().filter_map(exchange));
                }
                defences.into_iter().next().map(|(reply, _)| reply)
            };
            let Some(chosen) = chosen else { break };
            position = game.play(&position, &chosen);
            line.push(chosen);
        }
        Ok(ForcedWin {
            first_moves,
            line,
            exchanges,
        })
    }

    /// The moves that keep the win, the highest scoring first; none unless it is the attacker's turn.
    fn answers(&mut self, position: &G::Position) -> Result<Vec<G::Move>, Spent> {
        if !self.is_attackers_turn(position) {
            return Ok(Vec::new());
        }
        let mut answers = self.winning_moves(position, TO_THE_END)?;
        answers
            .sort_by_cached_key(|answer| Reverse(gain(self.game, position, answer, self.attacker)));
        Ok(answers)
    }

    /// Each defence with its answers: the highest scoring first, then those with the fewest answers.
    fn defences_on_points(
        &mut self,
        position: &G::Position,
        defender: Seat,
        replies: Vec<G::Move>,
    ) -> Result<Vec<Answered<G::Move>>, Spent> {
        let mut defences = Vec::new();
        for reply in replies {
            let answers = self.answers(&self.game.play(position, &reply))?;
            defences.push((reply, answers));
        }
        defences.sort_by_cached_key(|(reply, answers)| {
            (
                Reverse(gain(self.game, position, reply, defender)),
                answers.len(),
            )
        });
        Ok(defences)
    }
}

type Answered<M> = (M, Vec<M>);

/// The points that a move scores at once for `seat`, who makes it.
pub fn gain<G: Game>(game: &G, position: &G::Position, chosen: &G::Move, seat: Seat) -> i32 {
    let points = |position: &G::Position| {
        game.scores(position)
            .map_or(0.0, |scores| scores[seat.index()])
    };
    (points(&game.play(position, chosen)) - points(position)) as i32
}
