//! "Find the winning move", for games whose puzzles are few enough to list: Chomp and Nim.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::check::{Batch, Checked};
use super::first_or_second::FirstOrSecond;
use super::key::{Answers, Key, Reply};
use super::kind::Kind;
use super::level::Level;
use super::random::Random;
use super::report;
use super::supply::{Candidate, Impossible, Supply, Traits, Wanted};
use super::typed::{Detail, Finding, SolveError, Unsolved, read, replays_to_a_win, written};
use crate::fingerprint::Fingerprint;
use crate::games::{Stock, Taking};
use crate::rules::{Game, Record, RulesError, Turn};
use crate::solve::{Exchange, Oracle, Win};

const MOST_SPARES: usize = 1000;
/// So many puzzles count as equally compact. With fewer, packs would be much alike.
const EQUALLY_COMPACT: usize = 80;

/// What a game adds to its oracle to have puzzles.
pub trait TakingGame: Send + Sync + 'static {
    type Stock: Stock;
    type Rules: Game<Position = Taking<Self::Stock>, Move = <Self::Stock as Stock>::Take>;

    fn rules(&self) -> &Self::Rules;

    /// Solves positions of any size, with [`solve`].
    fn solve(
        &self,
        positions: &[Taking<Self::Stock>],
        detail: Detail,
    ) -> Result<Vec<Finding>, Unsolved>;

    /// Why `left`, which a move leaves of `before`, loses: lines for a person at a terminal.
    fn why_lost(&self, before: &Self::Stock, left: &Self::Stock) -> Vec<String>;

    /// Its resistance must be exactly the moves that the winner still needs.
    fn oracle(&self) -> &impl Oracle<Stock = Self::Stock>;

    /// Whether the oracle knows about `stock`.
    fn covers(&self, stock: &Self::Stock) -> bool;

    /// Every position that the player to move wins, once each, in a fixed order.
    fn prospects(&self) -> Result<Vec<Prospect<Self::Stock>>, Impossible>;

    /// The level of a puzzle that is won by leaving `left`.
    fn level_leaving(&self, left: &Self::Stock) -> Level;

    /// A short id for what a solver must see, to win by leaving `left` of `before`.
    fn idea(&self, before: &Self::Stock, left: &Self::Stock) -> &'static str;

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
    /// What its quickest win leaves, in its plain form.
    pub trap: S,
    /// Whether it is how a game begins.
    pub is_opening: bool,
}

pub struct WinningMove<G: TakingGame> {
    pub(super) game: Arc<G>,
    prospects: OnceLock<Vec<Prospect<G::Stock>>>,
}

impl<G: TakingGame> WinningMove<G> {
    pub fn new(game: Arc<G>) -> Self {
        Self {
            game,
            prospects: OnceLock::new(),
        }
    }

    pub(super) fn prospects(&self) -> Result<&[Prospect<G::Stock>], Impossible> {
        if let Some(prospects) = self.prospects.get() {
            return Ok(prospects);
        }
        let prospects = self.game.prospects()?;
        Ok(self.prospects.get_or_init(|| prospects))
    }

    /// The prospects that fit, in an order whose every beginning makes a good pack.
    ///
    /// Most positions are large and a few answers win most of them, so a plain shuffle would be dull
    /// and daunting. Instead compact puzzles come first, unless `dislike` puts them back.
    pub(super) fn in_order(
        &self,
        level: Level,
        wanted: Wanted,
        dislike: impl Fn(&Prospect<G::Stock>) -> usize,
        random: &mut Random,
    ) -> Result<Vec<&Prospect<G::Stock>>, Impossible> {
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
        let mut order = Vec::from_iter(all.iter().filter(|prospect| {
            prospect.level == level
                && (prospect.has_one_answer || wanted.any_solutions)
                && wanted
                    .moves
                    .is_none_or(|moves| moves.range().contains(&prospect.depth))
        }));
        random.shuffle(&mut order);
        if wanted.frozen {
            // These are not chosen among afterwards, so traps and depths take turns here.
            sort_by_draw(&mut order, |each| bulk(&each.stock) + random.below(30));
            take_turns(
                &mut order,
                |each| (!each.is_opening).then_some(each.trap),
                random,
            );
            take_turns(
                &mut order,
                |each| (!each.is_opening).then_some(each.depth),
                random,
            );
        } else {
            let tier = |each: &Prospect<G::Stock>| (is_obvious(&each.stock), dislike(each));
            order.sort_by_cached_key(|each| (tier(each), bulk(&each.stock)));
            for alike in order.chunk_by_mut(|a, b| tier(a) == tier(b)) {
                alike
                    .chunks_mut(EQUALLY_COMPACT)
                    .for_each(|some| random.shuffle(some));
            }
        }
        Ok(order)
    }

    pub(super) fn candidate(
        &self,
        prospect: &Prospect<G::Stock>,
        random: &mut Random,
    ) -> Option<Candidate> {
        let stock = self.game.arrange(&prospect.stock, random);
        let win = self.game.oracle().win(&stock)?;
        Some(Candidate {
            position: stock.to_string(),
            key: key(&win),
            difficulty: (prospect.depth * 1000 + stock.count()) as u32,
            traits: Traits {
                idea: self.game.idea(&stock, &win.left),
                layout: Some(Fingerprint::of([G::plain_form(&win.left).to_string()])),
                is_obvious: is_obvious(&stock),
                choice: None,
            },
        })
    }
}

impl<G: TakingGame> Kind for WinningMove<G> {
    fn supply(
        &self,
        level: Level,
        wanted: Wanted,
        mut random: Random,
    ) -> Result<Supply<'_>, Impossible> {
        let ordered = self
            .in_order(level, wanted, |_| 0, &mut random)?
            .into_iter();
        Ok(Supply::listed(ordered.filter_map(move |prospect| {
            self.candidate(prospect, &mut random)
        })))
    }

    fn first_or_second(&self) -> Option<Arc<dyn Kind>> {
        Some(Arc::new(FirstOrSecond(Self::new(self.game.clone()))))
    }

    /// Two or three moves win nearly all of the easy ones, so the others must be looked for.
    fn spares(&self, level: Level, count: usize) -> usize {
        let each = if level <= Level::Easy { 8 } else { 4 };
        (each * count + 4).min(MOST_SPARES)
    }

    fn fingerprint(&self, position: &str) -> Option<String> {
        Some(G::plain_form(&position.parse().ok()?).to_string())
    }

    /// A key whose main line is not as long as best play makes it has no grade.
    fn grade(&self, position: &str, key: &Key) -> Option<Level> {
        let stock = position
            .parse()
            .ok()
            .filter(|stock| self.game.covers(stock))?;
        let oracle = self.game.oracle();
        let quickest = *oracle.winning_moves(&stock).first()?;
        let depth = oracle.resistance(&stock.after(quickest)) + 1;
        (key.winners_moves() == depth).then(|| self.game.level(&stock))?
    }

    fn check(&self, batch: Batch<'_>) -> Vec<Checked> {
        batch.winning_moves(self.game.rules())
    }

    fn solve(&self, positions: &[&str], detail: Detail) -> Result<Vec<Finding>, Unsolved> {
        let positions = read(self.game.rules(), positions)?;
        self.game.solve(&positions, detail)
    }

    fn explain(&self, position: &str, finding: &Finding) -> Result<Vec<String>, RulesError> {
        let (rules, mut lines) = (self.game.rules(), report::explain_win(finding));
        let before = rules.position(position)?;
        let (left, subject) = match finding {
            Finding::Key(key) => {
                let first = Record::new(rules, before).play(&key.solution[0])?;
                let left = before.stock.after(first);
                (left, format!("{first} leaves {left}, which"))
            }
            Finding::NoSolution => (before.stock, before.stock.to_string()),
            Finding::NoWinWithin(_) | Finding::Over | Finding::Moves(_) => return Ok(lines),
        };
        let mut reason = vec![format!("\n{subject} loses for whoever must move.")];
        reason.extend(self.game.why_lost(&before.stock, &left));
        reason.push(String::new());
        lines.splice(1..1, reason);
        Ok(lines)
    }
}

pub fn solve<S: Stock>(
    game: &impl Game<Position = Taking<S>, Move = S::Take>,
    oracle: &impl Oracle<Stock = S>,
    position: &Taking<S>,
    detail: Detail,
) -> Result<Finding, SolveError> {
    if matches!(game.turn(position), Turn::Over(_)) {
        return Ok(Finding::Over);
    }
    if detail == Detail::Brief {
        let mut moves = written(&oracle.winning_moves(&position.stock));
        // By column in Chomp, and by heap in Nim.
        moves.sort_by(|a, b| (a.find(':'), a).cmp(&(b.find(':'), b)));
        return Ok(if moves.is_empty() {
            Finding::NoSolution
        } else {
            Finding::Moves(moves)
        });
    }
    let Some(win) = oracle.win(&position.stock) else {
        return Ok(Finding::NoSolution);
    };
    replays_to_a_win(game, position, position.mover, &win.line)?;
    Ok(Finding::Key(key(&win)))
}

/// What a win claims, in the game's notation.
fn key<S: Stock>(win: &Win<S>) -> Key {
    Key {
        solution: written(&win.line),
        answers: Answers::WinningMoves(written(&win.moves)),
        replies: replies(&win.exchanges),
    }
}

pub(super) fn replies<S: Stock>(exchanges: &[Exchange<S>]) -> Vec<Reply> {
    let reply = |exchange: &Exchange<S>| {
        Some(Reply {
            defence: exchange.reply.to_string(),
            answer: exchange.answer?.to_string(),
        })
    };
    exchanges.iter().filter_map(reply).collect()
}

/// One row, one heap or next to nothing.
fn is_obvious(stock: &impl Stock) -> bool {
    let extent = stock.extent();
    extent.files.min(extent.ranks) == 1 || stock.count() <= 3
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
