//! "Would you go first or second?": the puzzles of "find the winning move", mixed with the traps
//! that they leave.

use std::collections::BTreeMap;

use clap::ValueEnum;

use super::check::{Batch, Checked};
use super::key::{Answers, Key};
use super::kind::Kind;
use super::level::Level;
use super::random::Random;
use super::supply::{Candidate, Impossible, Supply, Traits, Wanted};
use super::typed::{Detail, Finding, Unsolved, written};
use super::winning_move::{Prospect, TakingGame, WinningMove, replies};
use crate::fingerprint::Fingerprint;
use crate::games::Stock;
use crate::solve::Oracle;

/// The question that puzzles ask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Ask {
    /// Find the best move, or the best route
    #[default]
    Move,
    /// In Chomp and Nim: would you go first or second, and why?
    FirstOrSecond,
}

impl Ask {
    /// The name used in flags, pack files and templates.
    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::FirstOrSecond => "first-or-second",
        }
    }

    pub(super) fn named(text: &str) -> Result<Self, &'static str> {
        Self::from_str(text.trim(), true)
            .or(Err("its `ask` is unknown; use move or first-or-second"))
    }
}

/// Traps are few. When they have run out, a level goes on until it has so many wins for each.
const MOST_WINS_TO_A_TRAP: usize = 3;

/// Each answer counts as so many choices. Then any four puzzles in a row have both answers, but in
/// no pattern that could be guessed.
const SHADES: u64 = 3;

pub struct FirstOrSecond<G: TakingGame>(pub WinningMove<G>);

impl<G: TakingGame> FirstOrSecond<G> {
    /// Every losing position that fits, the compact ones first.
    fn traps(
        &self,
        level: Level,
        wanted: Wanted,
        random: &mut Random,
    ) -> Result<Vec<G::Stock>, Impossible> {
        let (game, mut ways_in) = (&*self.0.game, BTreeMap::new());
        for prospect in self
            .0
            .prospects()?
            .iter()
            .filter(|each| each.level == level)
        {
            ways_in.entry(prospect.trap).or_insert(prospect.stock);
        }
        // A trap's plain form may not fit the size that was asked for, but what a move leaves does.
        let oracle = game.oracle();
        let left = |stock: G::Stock| Some(stock.after(*oracle.winning_moves(&stock).first()?));
        let is_long_enough = |trap: &G::Stock| {
            let depth = oracle.resistance(trap);
            depth > 0 && (wanted.moves).is_none_or(|moves| moves.range().contains(&depth))
        };
        ways_in.retain(|trap, _| is_long_enough(trap) && game.level_leaving(trap) == level);
        let mut traps = Vec::from_iter(ways_in.into_values().filter_map(left));
        random.shuffle(&mut traps);
        traps.sort_by_cached_key(|trap| trap.count() / 8);
        Ok(traps)
    }

    fn trap(&self, trap: &G::Stock, random: &mut Random) -> Candidate {
        let game = &*self.0.game;
        let stock = game.arrange(trap, random);
        let (exchanges, line) = game.oracle().defeat(&stock);
        let depth = game.oracle().resistance(&stock);
        Candidate {
            position: stock.to_string(),
            key: Key {
                solution: written(&line),
                answers: Answers::WinningMoves(Vec::new()),
                replies: replies(&exchanges),
            },
            // As hard as the win that leaves it, or its place would give it away.
            difficulty: ((depth + 1) * 1000 + stock.count() + random.below(4)) as u32,
            traits: Traits {
                idea: game.idea(&stock, &stock),
                layout: Some(Fingerprint::of([G::plain_form(&stock).to_string()])),
                ..Traits::default()
            },
        }
    }
}

impl<G: TakingGame> Kind for FirstOrSecond<G> {
    fn supply(
        &self,
        level: Level,
        wanted: Wanted,
        mut random: Random,
    ) -> Result<Supply<'_>, Impossible> {
        let traps = self.traps(level, wanted, &mut random)?;
        // A win should look like a trap until it has been counted.
        let distance = |win: &Prospect<G::Stock>| (win.stock.count() - win.trap.count()) / 4;
        let wins = self.0.in_order(level, wanted, distance, &mut random)?;
        let wins = wins.into_iter().take(MOST_WINS_TO_A_TRAP * traps.len());
        let mut traps = traps.into_iter();
        Ok(Supply::listed((0..).zip(wins).flat_map(
            move |(turn, win)| {
                let trap = traps.next().map(|trap| self.trap(&trap, &mut random));
                let mut pair = [trap, self.0.candidate(win, &mut random)];
                for (answer, candidate) in (0..).zip(pair.iter_mut()) {
                    if let Some(candidate) = candidate {
                        candidate.traits.choice = Some(answer * SHADES + turn % SHADES);
                    }
                }
                random.shuffle(&mut pair);
                pair.into_iter().flatten()
            },
        )))
    }

    fn guess(&self, _: &str, key: &Key) -> String {
        let winning_move = key.solution.first().filter(|_| !key.goes_second());
        winning_move.cloned().unwrap_or_default()
    }

    fn fingerprint(&self, position: &str) -> Option<String> {
        self.0.fingerprint(position)
    }

    fn check(&self, batch: Batch<'_>) -> Vec<Checked> {
        batch.first_or_second(self.0.game.rules())
    }

    /// A trap has the level of the puzzles that leave it.
    fn grade(&self, position: &str, key: &Key) -> Option<Level> {
        if !key.goes_second() {
            return self.0.grade(position, key);
        }
        let game = &*self.0.game;
        let trap = position.parse().ok().filter(|trap| game.covers(trap))?;
        let depth = game.oracle().resistance(&trap);
        (depth > 0 && key.winners_moves() == depth).then(|| game.level_leaving(&trap))
    }

    fn solve(&self, positions: &[&str], detail: Detail) -> Result<Vec<Finding>, Unsolved> {
        self.0.solve(positions, detail)
    }
}

#[cfg(test)]
#[path = "first_or_second_tests.rs"]
mod tests;
