//! Terms: a class set for every week, in which no pupil meets a puzzle twice.

mod climb;
mod register;
mod stock;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use self::stock::{Entry, Mark, Stock};
use super::class::{ClassError, ClassRequest};
use super::game::PuzzleGame;
use super::pack::{MOST_PUZZLES, Pack, Puzzle, Sheet};
use super::progress::Watcher;
use super::request::proved;

pub const MOST_WEEKS: usize = 52;

/// The term that a teacher wants.
#[derive(Clone, Debug, PartialEq)]
pub struct TermRequest {
    /// One week's sheets. Its games take turns.
    pub class: ClassRequest,
    pub weeks: usize,
    /// The weeks that stay as they are, of a term that is continued.
    pub earlier: Option<Pack>,
    /// Whether a pupil who is given no level keeps the one from those weeks.
    pub keeps_levels: bool,
}

impl TermRequest {
    pub fn generate(&self, watcher: Watcher<'_>) -> Result<Pack, ClassError> {
        let kept = self.earlier.as_ref().map_or(0, |pack| pack.puzzles.len());
        let weeks = self.weeks + 1 - self.first_week();
        let places = kept + self.class.sheets.len() * self.class.each.count * weeks;
        if places > MOST_PUZZLES {
            return Err(ClassError::TermTooLarge(places));
        } else if let Some(earlier) = &self.earlier {
            earlier.verify(watcher).map_err(ClassError::Earlier)?;
        }
        let pack = self.deal(watcher)?;
        // The checker is quickest with all of a game's puzzles at once.
        let mut new = pack.puzzles[kept..].to_vec();
        new.sort_by_cached_key(|puzzle| puzzle.game.label());
        proved(Pack::new(0, new), watcher)?;
        Ok(pack)
    }

    /// The whole term, not yet proved. Puzzles are numbered as they first appear.
    fn deal(&self, watcher: Watcher<'_>) -> Result<Pack, ClassError> {
        let (each, weeks) = (&self.class.each, self.first_week()..=self.weeks);
        let fresh = || Pack::new(each.seed.clone(), Vec::new());
        let mut pack = self.earlier.clone().unwrap_or_else(fresh);
        let (sheets, mut tables) = register::enrol(self, &pack);
        let plan = climb::plan(self, &tables);
        let mut stock = Stock::find(self, &plan, &tables, watcher)?;
        let mut numbers: FxHashMap<_, _> = (pack.puzzles.iter())
            .map(|puzzle| (Mark::of(puzzle), puzzle.number))
            .collect();
        for (week, rungs) in weeks.zip(&plan) {
            let hands = stock.deal(week, rungs, &mut tables)?;
            let mut sheets = sheets.clone();
            for (table, hand) in tables.iter().zip(hands) {
                let number = |Entry { puzzle, mark, .. }| {
                    *numbers.entry(mark).or_insert_with(|| {
                        let number = pack.puzzles.last().map_or(1, |last| last.number + 1);
                        pack.puzzles.push(Puzzle { number, ..puzzle });
                        number
                    })
                };
                let puzzles = Vec::from_iter(hand.into_iter().map(number));
                for &seat in &table.seats {
                    (sheets[seat].week, sheets[seat].puzzles) = (Some(week), puzzles.clone());
                }
            }
            pack.sheets.extend(sheets);
        }
        Ok(pack)
    }

    /// The first week that is to be planned.
    pub fn first_week(&self) -> usize {
        self.earlier.as_ref().map_or(0, Pack::weeks) + 1
    }

    /// The place among the games of the one whose turn it is.
    fn turn_of(&self, week: usize) -> usize {
        (week - 1) % self.games().len()
    }

    fn games(&self) -> &[PuzzleGame] {
        &self.class.each.games
    }
}

impl Pack {
    /// How many weeks a term has. Any other pack has none.
    pub fn weeks(&self) -> usize {
        let last = self.sheets.last();
        last.and_then(|sheet| sheet.week).unwrap_or(0)
    }

    /// One week of a term, as a class set.
    pub fn week(&self, week: usize) -> Self {
        self.with_sheets(|sheet| sheet.week == Some(week))
    }

    /// A term's weeks before this one.
    pub fn before_week(&self, week: usize) -> Self {
        self.with_sheets(|sheet| sheet.week < Some(week))
    }

    fn with_sheets(&self, is_kept: impl Fn(&&Sheet) -> bool) -> Self {
        let sheets = Vec::from_iter(self.sheets.iter().filter(is_kept).cloned());
        let numbers = BTreeSet::from_iter(sheets.iter().flat_map(|sheet| &sheet.puzzles));
        let puzzles = numbers.into_iter().filter_map(|&n| self.puzzle(n).cloned());
        let pack = Self::new(self.seed.clone(), puzzles.collect());
        Self {
            title: self.title.clone(),
            sheets,
            ..pack
        }
    }

    /// Refuses a stored term that does not keep a term's promises.
    pub(super) fn check_term(&self) -> Result<(), String> {
        let mut met = BTreeMap::new();
        let weeks = self.sheets.chunk_by(|a, b| a.week == b.week);
        for (week, sheets) in (1..).zip(weeks) {
            if sheets[0].week != Some(week) || week > MOST_WEEKS {
                return Err(format!(
                    "a term's sheets go week by week, from 1 to at most {MOST_WEEKS}"
                ));
            }
            let (mut pupils, mut games) = (BTreeSet::new(), BTreeSet::new());
            for sheet in sheets {
                let is_new =
                    |&pupil: &usize| (1..=MOST_PUZZLES).contains(&pupil) && pupils.insert(pupil);
                let pupil = (sheet.pupil.filter(is_new)).ok_or(format!(
                    "each sheet of week {week} needs a pupil of its own"
                ))?;
                for &number in &sheet.puzzles {
                    games.extend(self.puzzle(number).map(|puzzle| puzzle.game.label()));
                    if let Some(first) = met.insert((pupil, number), week) {
                        return Err(format!(
                            "pupil {pupil} has puzzle {number} in week {first} and again in week {week}"
                        ));
                    }
                }
            }
            if games.len() > 1 {
                return Err(format!("week {week} has more than one game"));
            }
        }
        Ok(())
    }
}
