//! The whole answer to a forced win: first moves, main line and the reply to each defence.

use std::cmp::Reverse;

use super::search::{Search, Spent};
use crate::rules::{Game, Mark, Move, Turn};

/// A win in the fewest moves.
#[derive(Debug, Clone)]
pub struct ForcedWin<M> {
    /// Every first move that wins as quickly.
    pub first_moves: Vec<M>,
    /// Both sides' moves to the end of the game, with the most testing defence each time.
    pub line: Vec<M>,
    /// Each defence to the line's first move that leaves something to do, and its answer.
    pub exchanges: Vec<(M, M)>,
}

/// A defence, how many moves the attacker then needs, and the moves that start such a win.
struct Defence<M> {
    reply: M,
    lasts: usize,
    answers: Vec<M>,
}

impl<M: Move> Defence<M> {
    /// How far the reply is from where it is answered. A nearer one looks more like a defence.
    fn distance(&self) -> u8 {
        let end = |chosen: &M| {
            chosen.marks().into_iter().find_map(|mark| match mark {
                Mark::Landing(on) | Mark::Drop(on) => Some(on),
                _ => None,
            })
        };
        let ends = end(&self.reply).zip(self.answers.first().and_then(end));
        ends.map_or(u8::MAX, |(reply, answer)| reply.distance(answer))
    }
}

impl<G: Game> Search<'_, G> {
    /// The key to a position that the attacker, who is to move, wins in `moves` and no fewer.
    pub fn key(
        &mut self,
        position: &G::Position,
        moves: usize,
    ) -> Result<ForcedWin<G::Move>, Spent> {
        let first_moves = self.winning_moves(position, moves)?;
        let mut line = Vec::new();
        let mut exchanges = None;
        let (mut position, mut left) = (position.clone(), moves);
        let mut attack = first_moves.first().cloned();
        while let Some(chosen) = attack.take() {
            position = self.game.play(&position, &chosen);
            line.push(chosen);
            if self.is_attackers_turn(&position) {
                left -= 1;
                attack = self.winning_moves(&position, left)?.into_iter().next();
                continue;
            }
            let defences = self.defences(&position, left - 1)?;
            exchanges.get_or_insert_with(|| answered(&defences));
            if let Some(best) = defences.into_iter().next() {
                position = self.game.play(&position, &best.reply);
                line.push(best.reply);
                (left, attack) = (best.lasts, best.answers.into_iter().next());
            }
        }
        Ok(ForcedWin {
            first_moves,
            line,
            exchanges: exchanges.unwrap_or_default(),
        })
    }

    pub fn is_attackers_turn(&self, position: &G::Position) -> bool {
        matches!(self.game.turn(position), Turn::Player(mover, _) if mover == self.attacker)
    }

    /// The most testing first: those that last longest, then those with the fewest and rarest answers.
    /// Each one's commonest answer comes first, so that a key can treat many defences together.
    fn defences(
        &mut self,
        position: &G::Position,
        left: usize,
    ) -> Result<Vec<Defence<G::Move>>, Spent> {
        let mut defences = Vec::new();
        for reply in self.choices(position)? {
            let next = self.game.play(position, &reply);
            let lasts = self.fewest(&next, left)?.unwrap_or(left);
            let answers = if lasts == 0 {
                Vec::new()
            } else {
                self.winning_moves(&next, lasts)?
            };
            defences.push(Defence {
                reply,
                lasts,
                answers,
            });
        }
        let offered: Vec<_> = defences.iter().flat_map(|d| d.answers.clone()).collect();
        let uses = |answer: &G::Move| offered.iter().filter(|other| *other == answer).count();
        for defence in &mut defences {
            defence
                .answers
                .sort_by_cached_key(|answer| Reverse(uses(answer)));
        }
        defences.sort_by_cached_key(|d| {
            (
                Reverse(d.lasts),
                d.answers.len(),
                d.answers.first().map(uses),
                (!self.frozen).then(|| d.distance()),
            )
        });
        Ok(defences)
    }
}

fn answered<M: Clone>(defences: &[Defence<M>]) -> Vec<(M, M)> {
    let exchange = |d: &Defence<M>| Some((d.reply.clone(), d.answers.first()?.clone()));
    defences.iter().filter_map(exchange).collect()
}
