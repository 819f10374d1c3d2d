//! The keys of two-player puzzles.

use super::claim::FalseClaim;
use super::provers::Prover;
use crate::puzzles::key::{Answers, Key, Reply};
use crate::puzzles::task::Task;
use crate::rules::{Game, Move, Outcome, RulesError, Seat, Turn, excerpt, find_move};

/// Proves that the listed first moves are the only ones that win, that each of the solver's moves
/// in the main line keeps the win, and that each answer to a reply does.
pub fn check_winning_moves<G: Game>(
    game: &G,
    prover: &mut impl Prover<G>,
    position: &str,
    key: &Key,
) -> Result<(), FalseClaim> {
    Line::replay(game, Task::Win, position, key)?.prove(prover, key)
}

/// Proves as well that the main line ends in the win, and that no shorter one can be forced
/// where the task is about length.
pub fn check_forced_win<G: Game>(
    game: &G,
    task: Task,
    prover: &mut impl Prover<G>,
    position: &str,
    key: &Key,
) -> Result<(), FalseClaim> {
    let line = Line::replay(game, task, position, key)?;
    if game.turn(&line.positions[key.solution.len()]) != Turn::Over(Outcome::Win(line.solver)) {
        return Err(FalseClaim::Unsolved);
    }
    for fewest in (1..line.moves).filter(|_| task != Task::Ending) {
        if prover.wins(&line.positions[0], line.solver, fewest)? {
            return Err(FalseClaim::NotShortest {
                claimed: line.moves,
                fewest,
            });
        }
    }
    line.prove(prover, key)
}

/// A key's main line, known to be legal.
struct Line<'a, G: Game> {
    game: &'a G,
    solver: Seat,
    /// How many of its moves are the solver's.
    moves: usize,
    /// Who makes each move.
    movers: Vec<Seat>,
    /// The puzzle, then the position after each move.
    positions: Vec<G::Position>,
}

impl<'a, G: Game> Line<'a, G> {
    fn replay(game: &'a G, task: Task, position: &str, key: &Key) -> Result<Self, FalseClaim> {
        let mut positions = vec![game.position(position)?];
        let mut movers = Vec::new();
        for (number, text) in (1..).zip(&key.solution) {
            let (mover, next) = play(game, &positions[number - 1], text)
                .map_err(|cause| FalseClaim::IllegalMove { number, cause })?;
            movers.push(mover);
            positions.push(next);
        }
        let takes_turns = matches!(task, Task::Win | Task::Capture);
        let is_out_of_turn =
            |(at, mover): (usize, &Seat)| (*mover == movers[0]) != at.is_multiple_of(2);
        if takes_turns && movers.iter().enumerate().any(is_out_of_turn) {
            return Err(FalseClaim::OtherKind);
        }
        let solver = *movers.first().ok_or(FalseClaim::NoSolution)?;
        Ok(Self {
            game,
            solver,
            moves: movers.iter().filter(|&&mover| mover == solver).count(),
            movers,
            positions,
        })
    }

    fn prove(&self, prover: &mut impl Prover<G>, key: &Key) -> Result<(), FalseClaim> {
        let Answers::WinningMoves(claimed) = &key.answers else {
            return Err(FalseClaim::OtherKind);
        };
        let moves = key
            .solution
            .iter()
            .zip(&self.positions[1..])
            .zip(&self.movers);
        let own_moves = moves.filter(|(_, mover)| **mover == self.solver);
        for (made, ((text, after), _)) in (1..).zip(own_moves) {
            if !prover.wins(after, self.solver, self.moves - made)? {
                return Err(FalseClaim::NotWinning(excerpt(text)));
            }
        }
        let actual = self.winning_moves(prover)?;
        if claimed.len() != actual.len() || !actual.iter().all(|text| claimed.contains(text)) {
            let claimed = claimed.iter().take(20).map(|text| excerpt(text)).collect();
            return Err(FalseClaim::WinningMoves { claimed, actual });
        }
        for (index, reply) in key.replies.iter().enumerate() {
            self.prove_reply(prover, reply)?;
            if key.replies[..index]
                .iter()
                .any(|earlier| earlier.defence == reply.defence)
            {
                return Err(FalseClaim::ReplyTwice(excerpt(&reply.defence)));
            }
        }
        Ok(())
    }

    fn winning_moves(&self, prover: &mut impl Prover<G>) -> Result<Vec<String>, FalseClaim> {
        let start = &self.positions[0];
        let mut winning = Vec::new();
        for choice in self.game.turn(start).into_moves() {
            if prover.wins(&self.game.play(start, &choice), self.solver, self.moves - 1)? {
                winning.push(choice.write(self.game.board()));
            }
        }
        Ok(winning)
    }

    fn prove_reply(&self, prover: &mut impl Prover<G>, reply: &Reply) -> Result<(), FalseClaim> {
        let (defender, defended) = play(self.game, &self.positions[1], &reply.defence)?;
        let (answerer, answered) = play(self.game, &defended, &reply.answer)?;
        if defender == self.solver || answerer != self.solver {
            return Err(FalseClaim::OtherKind);
        }
        if prover.wins(&answered, self.solver, self.moves.saturating_sub(2))? {
            return Ok(());
        }
        Err(FalseClaim::Reply {
            defence: excerpt(&reply.defence),
            answer: excerpt(&reply.answer),
        })
    }
}

/// Who makes the move that `text` names, and the position after it.
fn play<G: Game>(
    game: &G,
    position: &G::Position,
    text: &str,
) -> Result<(Seat, G::Position), RulesError> {
    let Turn::Player(mover, legal) = game.turn(position) else {
        return Err(RulesError::Move(format!(
            "'{}' comes after the game is over",
            excerpt(text)
        )));
    };
    Ok((
        mover,
        game.play(position, &find_move(game.board(), &legal, text)?),
    ))
}
