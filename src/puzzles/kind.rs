//! What each kind of puzzle provides. Counts, seeds, threads, duplicates, order and the pack file
//! are the same for every kind and are written once, above this interface.

use std::sync::Arc;

use serde_json::Value;

use super::check::{Batch, Checked};
use super::key::{Answers, Key};
use super::level::Level;
use super::random::Random;
use super::report;
use super::supply::{Impossible, Supply, Wanted};
use super::typed::{Detail, Finding, SolveError, Unsolved};
use crate::rules::{RulesError, Seat};

/// The puzzles of one game, in one variant. Making one must be cheap.
///
/// The provided methods suit a game for two in which the solver looks for a winning move.
pub trait Kind: Send + Sync {
    /// The puzzles of `level` that meet `wanted`. `random` is for ordering a listed supply.
    ///
    /// A level that `wanted` rules out has [`Supply::none`]. The error is for a search that no
    /// level can meet.
    fn supply(
        &self,
        level: Level,
        wanted: Wanted,
        random: Random,
    ) -> Result<Supply<'_>, Impossible>;

    /// The kind that asks who should start, if this game has one.
    fn first_or_second(&self) -> Option<Arc<dyn Kind>> {
        None
    }

    /// How many more puzzles to find, so that a varied `count` of `level` can be chosen among them.
    fn spares(&self, _level: Level, count: usize) -> usize {
        count.div_ceil(2)
    }

    /// What a solver writes down. Puzzles near each other should differ in it.
    fn guess(&self, _position: &str, key: &Key) -> String {
        key.solution.first().cloned().unwrap_or_default()
    }

    /// Text that two positions share exactly when they are the same puzzle, turned, mirrored or
    /// relabelled. `None` if `position` is not one of this game's.
    fn fingerprint(&self, position: &str) -> Option<String>;

    /// Names the plain checker's proof for these keys. It must not call a solver.
    fn check(&self, batch: Batch<'_>) -> Vec<Checked>;

    /// The plain checker's word on whether `seat` wins in so many moves, whoever is to move.
    /// `None` if that is more than a moment's work.
    fn proves(&self, _position: &str, _seat: Seat, _moves: usize) -> Option<bool> {
        None
    }

    /// The level that a puzzle deserves, asked once its key is proved. `None` if it has none.
    fn grade(&self, position: &str, key: &Key) -> Option<Level>;

    /// Solves typed positions in parallel, and gives the findings in their order.
    fn solve(&self, positions: &[&str], detail: Detail) -> Result<Vec<Finding>, Unsolved>;

    /// How many moves the player to move needs to win, if they can. A kind whose puzzles ask for
    /// a win in so many moves looks no further than `most`.
    fn moves_to_win(&self, position: &str, _most: usize) -> Result<Option<usize>, SolveError> {
        let findings = self.solve(&[position], Detail::Full);
        let findings = findings.map_err(|(_, cause)| cause)?;
        Ok(findings[0].key().map(|key| self.moves(key)))
    }

    /// How long a win is worth looking for where none is promised. `None` for puzzles that are not
    /// about winning a whole game in so many moves: they are searched in full, and never taken on trust.
    fn usual_reach(&self) -> Option<usize> {
        None
    }

    /// How many moves of a key's main line are the solver's own.
    fn moves(&self, key: &Key) -> usize {
        key.winners_moves()
    }

    /// What a pack file's `routes` and `winning_moves` claim.
    fn stored_answers(&self, _routes: u64, winning_moves: Vec<String>) -> Answers {
        Answers::WinningMoves(winning_moves)
    }

    /// Where a sheet says how many moves each puzzle takes, a class's sheets should all say the
    /// same. This is how many such puzzles are enough for that; `None` if sheets do not say.
    fn enough_of_like_length(&self, _per_pupil: usize, _pupils: usize) -> Option<usize> {
        None
    }

    /// A puzzle's length if sheets say it. Such puzzles are kept in order of length.
    fn told_length(&self, key: &Key) -> Option<usize> {
        self.enough_of_like_length(1, 1).map(|_| self.moves(key))
    }

    /// A finding as one line of a table.
    fn line(&self, finding: &Finding) -> String {
        report::win_line(finding)
    }

    /// A finding's own fields in JSON.
    fn json(&self, finding: &Finding) -> Value {
        report::win_json(finding)
    }

    /// A finding for a person at a terminal, line by line.
    fn explain(&self, _position: &str, finding: &Finding) -> Result<Vec<String>, RulesError> {
        Ok(report::explain_win(finding))
    }
}
