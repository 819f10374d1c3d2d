//! Plain minimax for two-player games, on a budget.

use rustc_hash::FxHashMap;

use super::claim::FalseClaim;
use crate::puzzles::task::Task;
use crate::rules::{Game, Outcome, Seat, Turn};

/// How many moves may be listed in proving one puzzle. Generated ones need far fewer.
const BUDGET: usize = 300_000_000;
/// The longest line followed, which bounds the stack.
const DEEPEST: usize = 250;
/// How many positions may be remembered. Chomp inside 10x10 has 184,755 for each player.
const MEMORY: usize = 3_000_000;
/// The same for the larger positions of the board games, which may be forgotten and searched again.
const RECENT: usize = 200_000;

pub trait Prover<G: Game> {
    /// Whether `seat` wins from here against every defence, in at most `moves` moves of its own.
    fn wins(
        &mut self,
        position: &G::Position,
        seat: Seat,
        moves: usize,
    ) -> Result<bool, FalseClaim>;
}

struct Budget(usize);

impl Budget {
    fn spend(&mut self, moves: usize, depth: usize) -> Result<(), FalseClaim> {
        let left = self.0.checked_sub(moves).filter(|_| depth <= DEEPEST);
        self.0 = left.ok_or(FalseClaim::BeyondReach)?;
        Ok(())
    }
}

/// Searches as far as the task allows the winner to move.
pub struct WithinMoves<'a, G: Game> {
    game: &'a G,
    task: Task,
    budget: Budget,
    answers: FxHashMap<(G::Position, Seat, usize), bool>,
    /// For each depth, the last move that settled a position. Trying it first changes no answer.
    settlers: FxHashMap<usize, G::Move>,
}

impl<'a, G: Game> WithinMoves<'a, G> {
    pub fn new(game: &'a G, task: Task) -> Self {
        Self::with_budget(game, task, BUDGET)
    }

    pub fn with_budget(game: &'a G, task: Task, budget: usize) -> Self {
        Self {
            game,
            task,
            budget: Budget(budget),
            answers: FxHashMap::default(),
            settlers: FxHashMap::default(),
        }
    }

    fn recall_or_search(
        &mut self,
        position: &G::Position,
        winner: Seat,
        moves: usize,
        depth: usize,
    ) -> Result<bool, FalseClaim> {
        // These two tasks count what is still to do. A game's own short cuts are not trusted here.
        let is_counted = matches!(self.task, Task::Capture | Task::Home);
        if is_counted && self.game.cannot_win(position, winner, moves) {
            return Ok(false);
        } else if moves == 0 {
            return self.search(position, winner, moves, depth);
        }
        let question = (position.clone(), winner, moves);
        if let Some(&answer) = self.answers.get(&question) {
            return Ok(answer);
        }
        let answer = self.search(position, winner, moves, depth)?;
        if self.answers.len() == RECENT {
            self.answers.clear();
        }
        self.answers.insert(question, answer);
        Ok(answer)
    }

    fn search(
        &mut self,
        position: &G::Position,
        winner: Seat,
        moves: usize,
        depth: usize,
    ) -> Result<bool, FalseClaim> {
        let (mover, mut choices) = match self.game.turn(position) {
            Turn::Player(mover, choices) => (mover, choices),
            Turn::Over(outcome) => return Ok(outcome == Outcome::Win(winner)),
            Turn::Chance(_) => return Ok(false),
        };
        self.budget.spend(choices.len(), depth)?;
        let attacking = mover == winner;
        let counts = attacking && self.task != Task::Ending;
        let Some(moves) = moves.checked_sub(usize::from(counts)) else {
            return Ok(false);
        };
        let settler = self.settlers.get(&depth);
        if let Some(index) = choices.iter().position(|choice| Some(choice) == settler) {
            choices.swap(0, index);
        }
        // The attacker needs one move that wins, and the defender one that does not lose.
        for choice in choices {
            let next = self.game.play(position, &choice);
            if self.recall_or_search(&next, winner, moves, depth + 1)? == attacking {
                self.settlers.insert(depth, choice);
                return Ok(attacking);
            }
        }
        Ok(!attacking)
    }
}

impl<G: Game> Prover<G> for WithinMoves<'_, G> {
    fn wins(
        &mut self,
        position: &G::Position,
        seat: Seat,
        moves: usize,
    ) -> Result<bool, FalseClaim> {
        // An ending promises no length, so its moves are not counted down.
        let moves = if self.task == Task::Ending { 1 } else { moves };
        self.recall_or_search(position, seat, moves, 0)
    }
}

/// Searches to the end of a game that has no draws and cannot go round in circles.
pub struct ToTheEnd<'a, G: Game> {
    game: &'a G,
    budget: Budget,
    winners: FxHashMap<G::Position, Seat>,
}

impl<'a, G: Game> ToTheEnd<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self {
            game,
            budget: Budget(BUDGET),
            winners: FxHashMap::default(),
        }
    }

    /// Gets ready for another puzzle, keeping what is known while there is room.
    pub fn renew_budget(&mut self) {
        self.budget = Budget(BUDGET);
        if self.winners.len() > MEMORY / 2 {
            self.winners.clear();
        }
    }

    pub fn winner(&mut self, position: &G::Position, depth: usize) -> Result<Seat, FalseClaim> {
        if let Some(&winner) = self.winners.get(position) {
            return Ok(winner);
        }
        let (mover, choices) = match self.game.turn(position) {
            Turn::Player(mover, choices) => (mover, choices),
            Turn::Over(Outcome::Win(winner)) => return Ok(winner),
            Turn::Over(_) | Turn::Chance(_) => return Err(FalseClaim::OtherKind),
        };
        self.budget.spend(choices.len(), depth)?;
        let mut winner = mover.opponent();
        for choice in &choices {
            if self.winner(&self.game.play(position, choice), depth + 1)? == mover {
                winner = mover;
                break;
            }
        }
        if self.winners.len() == MEMORY {
            return Err(FalseClaim::BeyondReach);
        }
        self.winners.insert(position.clone(), winner);
        Ok(winner)
    }
}

impl<G: Game> Prover<G> for ToTheEnd<'_, G> {
    /// These puzzles do not promise a length, so any win counts.
    fn wins(&mut self, position: &G::Position, seat: Seat, _: usize) -> Result<bool, FalseClaim> {
        Ok(self.winner(position, 0)? == seat)
    }
}
