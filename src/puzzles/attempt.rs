//! A person's try at a puzzle, with the solver playing the other side.

use super::first_or_second::Ask;
use super::forced::Ply;
use super::pack::Puzzle;
use super::task::Task;
use super::typed::SolveError;
use crate::rules::{AnyGame, AnyRecord, Outcome, RulesError, Seat, Status};

/// Far more than any puzzle needs.
const MOST_MOVES: usize = 500;

/// Stands for the solver's first move, where the puzzle lets them choose who starts.
pub const GO_SECOND: &str = "second";

/// The moves made so far, and how they have left the puzzle.
pub struct Attempt<'a> {
    pub record: Box<dyn AnyRecord + 'a>,
    pub moves: Vec<Ply>,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Solved,
    /// The win that the puzzle asks for can no longer be forced.
    Failed,
}

impl<'a> Attempt<'a> {
    /// Plays the solver's `own` moves, and meets each with the most stubborn defence.
    pub fn new(game: &'a dyn AnyGame, puzzle: &Puzzle, own: &[String]) -> Result<Self, SolveError> {
        let mut attempt = Self {
            record: game.begin(Some(&puzzle.position))?,
            moves: Vec::new(),
            standing: Standing::Open,
        };
        let Status::ToMove(solver) = attempt.record.status() else {
            return Err(SolveError::Replay);
        };
        let waits = puzzle.game.ask == Ask::FirstOrSecond
            && own.first().is_some_and(|text| text == GO_SECOND);
        let solver = if waits { solver.opponent() } else { solver };
        for (made, text) in (1..).zip(own) {
            if attempt.standing != Standing::Open || made > MOST_MOVES {
                let refusal = "this try is over; take a move back, or start again";
                return Err(RulesError::Move(refusal.into()).into());
            }
            if made > 1 || !waits {
                attempt.play(text, solver)?;
            }
            if !puzzle.key.is_proved() {
                attempt.standing = attempt.follow(&puzzle.key.solution, solver)?;
                continue;
            }
            while matches!(attempt.record.status(), Status::ToMove(seat) if seat != solver) {
                let left = puzzle.moves().saturating_sub(made);
                let (reply, escapes) = attempt.defence(game, puzzle, solver, left)?;
                attempt.play(&reply, solver)?;
                if escapes {
                    attempt.standing = Standing::Failed;
                }
            }
            attempt.standing = match attempt.record.status() {
                Status::Over(Outcome::Win(winner)) if winner == solver => Standing::Solved,
                Status::Over(_) => Standing::Failed,
                // In Boxes a move can throw the game away and keep the turn.
                Status::ToMove(_)
                    if puzzle.game.task() == Task::Ending && attempt.is_lost(puzzle, solver) =>
                {
                    Standing::Failed
                }
                Status::ToMove(_) | Status::ToRoll => attempt.standing,
            };
        }
        Ok(attempt)
    }

    fn play(&mut self, text: &str, solver: Seat) -> Result<(), RulesError> {
        self.moves.push(Ply::play(&mut *self.record, text, solver)?);
        Ok(())
    }

    /// Holds the last move against a source's `line`, since nothing is known of any other.
    fn follow(&mut self, line: &[String], solver: Seat) -> Result<Standing, RulesError> {
        let played = self.moves.last().map(|made| &made.legal.text);
        if played != line.get(self.moves.len() - 1) {
            return Ok(Standing::Failed);
        }
        if let Some(reply) = line.get(self.moves.len()) {
            self.play(reply, solver)?;
        }
        Ok(match self.moves.len() < line.len() {
            true => Standing::Open,
            false => Standing::Solved,
        })
    }

    fn is_lost(&self, puzzle: &Puzzle, solver: Seat) -> bool {
        let position = self.record.notation();
        puzzle.game.proves(&position, solver, puzzle.moves()) == Some(false)
    }

    /// The reply that holds out longest, and whether it leaves the solver no win in `left` moves.
    fn defence(
        &self,
        game: &dyn AnyGame,
        puzzle: &Puzzle,
        solver: Seat,
        left: usize,
    ) -> Result<(String, bool), SolveError> {
        let line = &puzzle.key.solution;
        let began = self.moves.first().is_some_and(|made| made.is_own);
        let follows_key = began != puzzle.key.goes_second()
            && (self.moves.iter().zip(line)).all(|(made, key)| made.legal.text == *key);
        if let Some(reply) = line.get(self.moves.len()).filter(|_| follows_key) {
            return Ok((reply.clone(), false));
        }
        let position = self.record.notation();
        let mut longest: Option<(usize, String)> = None;
        for reply in self.record.move_names() {
            let mut after = game.begin(Some(&position))?;
            after.make_move(&reply)?;
            let lasts = match after.status() {
                Status::Over(outcome) => (outcome == Outcome::Win(solver)).then_some(0),
                Status::ToMove(seat) if seat != solver => {
                    let wins = puzzle.game.proves(&after.notation(), solver, left);
                    (wins != Some(false)).then_some(0)
                }
                _ => puzzle.game.kind.moves_to_win(&after.notation(), left)?,
            };
            match lasts {
                None => return Ok((reply, true)),
                Some(lasts) if longest.as_ref().is_none_or(|(most, _)| lasts > *most) => {
                    longest = Some((lasts, reply));
                }
                Some(_) => {}
            }
        }
        Ok((longest.ok_or(SolveError::Replay)?.1, false))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameOptions;
    use crate::puzzles::{Detail, Finding, PuzzleGame};

    /// How a try stands, and all the moves of both sides.
    fn try_it(game: &str, position: &str, own: &str) -> (Standing, String) {
        let game = PuzzleGame::new(game, &GameOptions::default()).unwrap();
        let Finding::Key(key) = game.solve(&[position], Detail::Full).unwrap().remove(0) else {
            panic!("{position} has no solution");
        };
        let (puzzle, rules) = (game.puzzle(position, key).unwrap(), game.open().unwrap());
        let own = Vec::from_iter(own.split_whitespace().map(str::to_owned));
        let attempt = Attempt::new(&*rules, &puzzle, &own).unwrap();
        let moves = attempt.moves.iter().map(|made| &*made.legal.text);
        (attempt.standing, Vec::from_iter(moves).join(" "))
    }

    #[test]
    fn a_slip_in_nim_is_punished_by_making_the_heaps_equal() {
        assert_eq!(
            try_it("nim", "2,5", "2:1"),
            (Standing::Failed, "2:1 2:2".into())
        );
        assert_eq!(try_it("nim", "2,5", "2:3").0, Standing::Open);
        assert_eq!(try_it("nim", "1,3", "2:2").0, Standing::Open);
        assert_eq!(try_it("nim", "3", "1:3"), (Standing::Solved, "1:3".into()));
    }

    #[test]
    fn every_winning_move_is_accepted_and_not_only_the_keys() {
        // Bouton: 3, 5 and 7 has a winning move in each heap.
        for first in ["1:1", "2:1", "3:1"] {
            assert_eq!(try_it("nim", "3,5,7", first).0, Standing::Open, "{first}");
        }
    }

    #[test]
    fn a_win_that_takes_too_long_is_no_solution() {
        let mate_in_one = "k7/8/1K6/8/8/8/8/7R w - -";
        assert_eq!(try_it("chess", mate_in_one, "h1h8").0, Standing::Solved);
        assert_eq!(try_it("chess", mate_in_one, "h1h7").0, Standing::Failed);
    }

    #[test]
    fn a_greedy_box_fails_at_once_and_a_slow_race_still_ends() {
        let ending = "first=a3,a2 second=a1 lines=b1-c1,c1-d1,b2-c2,c2-d2,b4-c4,c4-d4,d3-d4,d2-d3";
        assert_eq!(
            try_it("boxes", ending, "c1-c2"),
            (Standing::Failed, "c1-c2".into())
        );
        assert_eq!(try_it("boxes", ending, "d1-d2").0, Standing::Open);
        let race = "a7-c8,a6,d4=w c5=b";
        assert_eq!(
            try_it("checkers-halma", race, "d4-d5 d5-b5").0,
            Standing::Open
        );
        assert_eq!(
            try_it("checkers-halma", race, "d4-d5 d5-b5 b5-b6").0,
            Standing::Solved
        );
        let mills = "g1,a4,f4,d5=w b4,e4,g4,d6=b hand=5,5";
        assert_eq!(try_it("nine-mens-morris", mills, "a7").0, Standing::Failed);
    }

    #[test]
    fn a_longer_route_still_gets_the_runner_home() {
        let deal = "*......./......../......../......../......../......../......../A.....BC";
        assert_eq!(try_it("roombas", deal, "A-right").0, Standing::Open);
        assert_eq!(
            try_it("roombas", deal, "A-right A-up A-left").0,
            Standing::Solved
        );
    }
}
