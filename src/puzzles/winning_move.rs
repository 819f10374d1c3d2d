//! "Find the winning move", for games whose puzzles are few enough to list: Chomp and Nim.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::generator::{Answers, Candidate, Generator, Impossible, Key, Reply, Supply, Wanted};
use super::level::Level;
use super::random::Random;
use crate::games::Stock;
use crate::solve::{Oracle, Win};

/// What a game adds to its oracle to have puzzles.
pub trait Collection: Send + Sync {
    type Stock: Stock;

    /// Its resistance must be exactly the moves that the winner still needs.
    fn oracle(&self) -> &impl Oracle<Stock = Self::Stock>;

    /// Whether the oracle knows about `stock`.
    fn covers(&self, stock: &Self::Stock) -> bool;

    /// Every position that the player to move wins, once each, in a fixed order.
    fn prospects(&self) -> Result<Vec<Prospect<Self::Stock>>, Impossible>;

    /// The level of a puzzle that is won by leaving `left`.
    fn level_leaving(&self, left: &Self::Stock) -> Level;

    /// The one form that stands for a position however it is turned or ordered.
    fn plain_form(stock: &Self::Stock) -> Self::Stock;

    /// The form in which to print a prospect.
    fn arrange(&self, stock: &Self::Stock, random: &mut Random) -> Self::Stock;

    /// The level of a position's easiest win.
    fn level(&self, stock: &Self::Stock) -> Option<Level> {
        let wins = self.oracle().winning_moves(stock).into_iter();
        wins.map(|take| self.level_leaving(&stock.after(take)))
            .min()
    }
}

/// A position that may become a puzzle.
pub struct Prospect<S> {
    pub stock: S,
    pub level: Level,
    pub has_one_answer: bool,
    /// The moves that the winner needs against the best defence.
    pub depth: usize,
    pub theme: Theme<S>,
}

/// What makes puzzles feel alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme<S> {
    /// The opening move of a game.
    Opening,
    /// Won by leaving this position, in its plain form.
    Leaving(S),
}

pub struct WinningMove<C: Collection> {
    collection: C,
    prospects: OnceLock<Vec<Prospect<C::Stock>>>,
}

impl<C: Collection> WinningMove<C> {
    pub fn new(collection: C) -> Self {
        Self {
            collection,
            prospects: OnceLock::new(),
        }
    }

    fn prospects(&self) -> Result<&[Prospect<C::Stock>], Impossible> {
        if let Some(prospects) = self.prospects.get() {
            return Ok(prospects);
        }
        let prospects = self.collection.prospects()?;
        Ok(self.prospects.get_or_init(|| prospects))
    }

    fn candidate(&self, prospect: &Prospect<C::Stock>, random: &mut Random) -> Option<Candidate> {
        let stock = self.collection.arrange(&prospect.stock, random);
        Some(Candidate {
            position: stock.to_string(),
            key: key(&self.collection.oracle().win(&stock)?),
            difficulty: (prospect.depth * 1000 + stock.count()) as u32,
        })
    }
}

impl<C: Collection> Generator for WinningMove<C> {
    fn supply(
        &self,
        level: Level,
        wanted: Wanted,
        mut random: Random,
    ) -> Result<Supply<'_>, Impossible> {
        let all = self.prospects()?;
        let deepest = all.iter().map(|prospect| prospect.depth).max().unwrap_or(0);
        if let Some(moves) = wanted
            .moves
            .filter(|moves| *moves.range().start() > deepest && deepest > 0)
        {
            return Err(Impossible(format!(
                "no puzzle of this size takes {moves} moves to win; ask for --moves from 1 to {deepest}"
            )));
        }
        let fitting = all.iter().filter(|prospect| {
            prospect.level == level
                && (prospect.has_one_answer || wanted.any_solutions)
                && wanted
                    .moves
                    .is_none_or(|moves| moves.range().contains(&prospect.depth))
        });
        let ordered = varied(fitting, &mut random).into_iter();
        Ok(Supply::listed(ordered.filter_map(move |prospect| {
            self.candidate(prospect, &mut random)
        })))
    }

    fn fingerprint(&self, position: &str) -> Option<String> {
        Some(C::plain_form(&position.parse().ok()?).to_string())
    }

    /// A key whose main line is not as long as best play makes it has no grade.
    fn grade(&self, position: &str, key: &Key) -> Option<Level> {
        let stock = position
            .parse()
            .ok()
            .filter(|stock| self.collection.covers(stock))?;
        let oracle = self.collection.oracle();
        let quickest = *oracle.winning_moves(&stock).first()?;
        let depth = oracle.resistance(&stock.after(quickest)) + 1;
        (key.winners_moves() == depth).then(|| self.collection.level(&stock))?
    }
}

/// What a win claims, in the game's notation.
pub fn key<S: Stock>(win: &Win<S>) -> Key {
    let written = |takes: &[S::Take]| takes.iter().map(ToString::to_string).collect();
    let replies = win.exchanges.iter().filter_map(|exchange| {
        Some(Reply {
            defence: exchange.reply.to_string(),
            answer: exchange.answer?.to_string(),
        })
    });
    Key {
        solution: written(&win.line),
        answers: Answers::WinningMoves(written(&win.moves)),
        replies: replies.collect(),
    }
}

/// An order whose every beginning makes a good pack.
///
/// Most positions are large and a few answers win most of them, so a plain shuffle would be dull
/// and daunting. Instead compact puzzles come first, and then themes and depths take turns.
fn varied<'a, S: Stock>(
    prospects: impl Iterator<Item = &'a Prospect<S>>,
    random: &mut Random,
) -> Vec<&'a Prospect<S>> {
    let mut order: Vec<_> = prospects.collect();
    random.shuffle(&mut order);
    sort_by_draw(&mut order, |prospect| {
        bulk(&prospect.stock) + random.below(30)
    });
    take_turns(&mut order, |prospect| prospect.theme, random);
    let depth_or_opening =
        |prospect: &Prospect<S>| (prospect.theme != Theme::Opening).then_some(prospect.depth);
    take_turns(&mut order, depth_or_opening, random);
    order
}

/// How unwelcome a position's size is. Long ones print small, and the tiniest leave no choice.
fn bulk(stock: &impl Stock) -> usize {
    let extent = stock.extent();
    match stock.count() {
        ..=2 => 1000,
        count => count + 10 * usize::from(extent.files.max(extent.ranks)),
    }
}

/// Deals from each group in turn, keeping roughly their order. Deeper puzzles join a little later.
fn take_turns<S, Group: Ord>(
    order: &mut [&Prospect<S>],
    group: impl Fn(&Prospect<S>) -> Group,
    random: &mut Random,
) {
    const TURN: usize = 100;
    let mut turns = BTreeMap::new();
    sort_by_draw(order, |prospect| {
        let turn = turns.entry(group(prospect)).or_insert(0);
        *turn += TURN;
        *turn + prospect.depth * TURN / 3 + random.below(TURN)
    });
}

/// A stable sort that asks for each key once and in order, as seeds must always give the same pack.
fn sort_by_draw<T: Copy>(items: &mut [T], mut key: impl FnMut(T) -> usize) {
    let mut keyed: Vec<_> = items.iter().map(|&item| (key(item), item)).collect();
    keyed.sort_by_key(|&(key, _)| key);
    for (slot, (_, item)) in items.iter_mut().zip(keyed) {
        *slot = item;
    }
}

#[cfg(test)]
#[path = "winning_move_tests.rs"]
mod tests;
