//! A depth-limited proof search that remembers positions and tries refutations first.

use rustc_hash::FxHashMap;

use crate::rules::{Game, Outcome, Seat, Turn};

/// As a number of moves: as many as the game lasts. The game must not be able to go round in circles.
pub const TO_THE_END: usize = 100;

/// The budget ran out, so the answer is unknown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spent;

/// How much more work may be done, counted in moves listed.
#[derive(Debug)]
pub struct Budget(pub usize);

impl Budget {
    /// [`Game::turn`], paid for.
    pub fn turn<G: Game>(
        &mut self,
        game: &G,
        position: &G::Position,
    ) -> Result<Turn<G::Move>, Spent> {
        /// Looking at a position costs about as much as listing this many moves.
        const OVERHEAD: usize = 8;
        let turn = game.turn(position);
        let listed = if let Turn::Player(_, moves) = &turn {
            moves.len()
        } else {
            0
        };
        let left = self.0.checked_sub(OVERHEAD + listed);
        self.0 = left.unwrap_or(0);
        left.map(|_| turn).ok_or(Spent)
    }
}

/// The attacker wins from a position in `enough` moves, and cannot in fewer than `needed`.
#[derive(Clone, Copy)]
struct Known {
    needed: usize,
    enough: usize,
}

/// Proves or refutes wins for one player, the attacker.
pub struct Search<'a, G: Game> {
    pub(super) game: &'a G,
    pub(super) attacker: Seat,
    pub budget: Budget,
    /// Whether to take no short cuts, and so spend the budget as whole-number seeds expect.
    pub frozen: bool,
    known: FxHashMap<G::Position, Known>,
    /// By the attacker's moves left and whose turn it is: the moves that last settled such a position.
    killers: Vec<[Option<G::Move>; 2]>,
}

impl<'a, G: Game> Search<'a, G> {
    pub fn new(game: &'a G, attacker: Seat, budget: Budget) -> Self {
        Self {
            game,
            attacker,
            budget,
            frozen: false,
            known: FxHashMap::default(),
            killers: Vec::new(),
        }
    }

    /// Whether the attacker wins against every defence with at most `moves` more moves.
    ///
    /// The defender may still reply to the last of them, as in Vault.
    pub fn wins(&mut self, position: &G::Position, moves: usize) -> Result<bool, Spent> {
        if self.rules_out(position, self.attacker, moves) {
            return Ok(false);
        } else if moves == 0 {
            return self.search(position, moves);
        }
        match self.known.get(position) {
            Some(known) if moves >= known.enough => return Ok(true),
            Some(known) if moves < known.needed => return Ok(false),
            _ => {}
        }
        let wins = self.search(position, moves)?;
        let memory = if self.frozen { 400_000 } else { 50_000 };
        if self.known.len() == memory {
            self.known.clear();
        }
        let unknown = Known {
            needed: 0,
            enough: usize::MAX,
        };
        let known = self.known.entry(position.clone()).or_insert(unknown);
        if wins {
            known.enough = moves;
        } else {
            known.needed = moves + 1;
        }
        Ok(wins)
    }

    /// [`Game::cannot_win`], where short cuts are allowed.
    pub fn rules_out(&self, position: &G::Position, seat: Seat, moves: usize) -> bool {
        !self.frozen && self.game.cannot_win(position, seat, moves)
    }

    /// The fewest moves in which the attacker wins, if `most` are enough.
    pub fn fewest(&mut self, position: &G::Position, most: usize) -> Result<Option<usize>, Spent> {
        for moves in 0..=most {
            if self.wins(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The attacker's moves that win within `moves`, in the order of the rules.
    pub fn winning_moves(
        &mut self,
        position: &G::Position,
        moves: usize,
    ) -> Result<Vec<G::Move>, Spent> {
        let mut winning = Vec::new();
        for choice in self.choices(position)? {
            if self.wins(&self.game.play(position, &choice), after_a_move(moves))? {
                winning.push(choice);
            }
        }
        Ok(winning)
    }

    pub fn choices(&mut self, position: &G::Position) -> Result<Vec<G::Move>, Spent> {
        Ok(self.budget.turn(self.game, position)?.into_moves())
    }

    fn search(&mut self, position: &G::Position, moves: usize) -> Result<bool, Spent> {
        let (mover, mut choices) = match self.budget.turn(self.game, position)? {
            Turn::Player(mover, choices) => (mover, choices),
            Turn::Over(outcome) => return Ok(outcome == Outcome::Win(self.attacker)),
            Turn::Chance(_) => return Ok(false),
        };
        let attacking = mover == self.attacker;
        let left = match (attacking, moves) {
            (true, 0) => return Ok(false),
            (true, _) => after_a_move(moves),
            (false, _) => moves,
        };
        let ply = 2 * moves + usize::from(attacking);
        if self.killers.len() <= ply {
            self.killers.resize(ply + 1, [None, None]);
        }
        let mut promoted = 0;
        for killer in self.killers[ply].iter().flatten() {
            if let Some(found) = choices[promoted..]
                .iter()
                .position(|choice| choice == killer)
            {
                choices.swap(promoted, promoted + found);
                promoted += 1;
            }
        }
        for (index, choice) in choices.into_iter().enumerate() {
            if self.wins(&self.game.play(position, &choice), left)? == attacking {
                if index > 0 || promoted == 0 {
                    let [latest, earlier] = &mut self.killers[ply];
                    *earlier = latest.replace(choice);
                }
                return Ok(attacking);
            }
        }
        Ok(!attacking)
    }
}

fn after_a_move(moves: usize) -> usize {
    moves - usize::from(moves != TO_THE_END)
}
