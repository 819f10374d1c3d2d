//! A term's puzzles, found once for each game and level, and dealt week by week.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::TermRequest;
use super::climb::{Rung, Share};
use super::register::Table;
use crate::fingerprint::Fingerprint;
use crate::puzzles::class::ClassError;
use crate::puzzles::level::Level;
use crate::puzzles::pack::{MOST_PUZZLES, Puzzle};
use crate::puzzles::progress::{self, Progress, Stage, Watcher};
use crate::puzzles::request::{GenerateError, PuzzleRequest};
use crate::puzzles::seed::Seed;
use crate::puzzles::variety::{Look, Nearness};

/// What it costs, beside the likenesses of [`Look`], to stray a whole band from the difficulty
/// that is aimed at, and to show another number of moves than a classmate's sheet.
const BAND_COST: usize = 300;
const LENGTH_COST: usize = 2000;

/// The same for a puzzle however it is turned.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mark(u64);

impl Mark {
    pub fn of(Puzzle { game, position, .. }: &Puzzle) -> Self {
        let fingerprint = game.kind.fingerprint(position).unwrap_or_default();
        Self(Fingerprint::of([game.label(), fingerprint]))
    }
}

#[derive(Clone)]
pub struct Entry {
    pub puzzle: Puzzle,
    pub mark: Mark,
    look: Look,
    told_length: Option<usize>,
}

/// A game's place among the games, and a level.
type Shelf = (usize, Option<Level>);

#[derive(Default)]
struct Pool {
    /// From easy to hard.
    entries: Vec<Entry>,
    /// Whether no more can be found.
    is_complete: bool,
}

pub struct Stock<'a> {
    request: &'a TermRequest,
    watcher: Watcher<'a>,
    pools: BTreeMap<Shelf, Pool>,
}

impl<'a> Stock<'a> {
    /// Finds enough for the `plan`, unless a level is too small.
    pub fn find(
        request: &'a TermRequest,
        plan: &[Vec<Rung>],
        tables: &[Table],
        watcher: Watcher<'a>,
    ) -> Result<Self, ClassError> {
        let sizes = Vec::from_iter(sizes(request, plan));
        let total = sizes.iter().map(|(_, size)| size).sum();
        let tick = progress::begin(watcher, Stage::Finding, total);
        let each_found = |progress: Progress| (0..progress.done.min(1)).for_each(|_| tick());
        // A game's levels go in turn, as the first makes tables that the rest use.
        let games = sizes.par_chunk_by(|(a, _), (b, _)| a.0 == b.0);
        let found = games.flat_map_iter(|levels| {
            (levels.iter())
                .map(|&(shelf, size)| Ok((shelf, pool(request, shelf, size, &each_found)?)))
        });
        let pools: BTreeMap<_, _> =
            (found.collect::<Vec<_>>().into_iter()).collect::<Result<_, GenerateError>>()?;

        let wanted = request.class.each.count;
        for (&(game, level), Pool { entries, .. }) in &pools {
            if entries.len() < wanted && tables.iter().any(|table| table.level == level) {
                let game = &request.games()[game];
                return Err(ClassError::too_few(game, level, wanted, entries.len()));
            }
        }
        Ok(Self {
            request,
            watcher,
            pools,
        })
    }

    /// A hand for each table, from easy to hard, of puzzles that nobody there has met.
    pub fn deal(
        &mut self,
        week: usize,
        rungs: &[Rung],
        tables: &mut [Table],
    ) -> Result<Vec<Vec<Entry>>, ClassError> {
        let levels = Vec::from_iter(tables.iter().map(|table| table.level));
        let mut deal = Deal::default();
        for (place, (table, rung)) in tables.iter_mut().zip(rungs).enumerate() {
            let on_level = |levels: &[_]| levels.iter().filter(|&&one| one == table.level).count();
            let (peer, peers) = (on_level(&levels[..place]), on_level(&levels));
            for &share in rung {
                for slot in 0..share.count {
                    let aim = Aim {
                        share,
                        slot,
                        peer,
                        peers,
                    };
                    let entry = self.draw(week, aim, table, &deal)?;
                    table.met.insert(entry.mark);
                    deal.holders.insert(entry.mark, place);
                    deal.hand.push(entry);
                }
            }
            let mut hand = std::mem::take(&mut deal.hand);
            hand.sort_by_key(Entry::difficulty);
            deal.hands.push(hand);
        }
        Ok(deal.hands)
    }

    /// From the level aimed at or, once the table has met all of that, the nearest to its own.
    fn draw(
        &mut self,
        week: usize,
        aim: Aim,
        table: &Table,
        deal: &Deal,
    ) -> Result<Entry, ClassError> {
        let mut others = Vec::from_iter(table.level.iter().flat_map(|&own| {
            Level::ALL.map(|level| (own.rank().abs_diff(level.rank()), level < own, Some(level)))
        }));
        others.sort();
        let game = self.request.turn_of(week);
        for level in [aim.share.level]
            .into_iter()
            .chain(others.iter().map(|other| other.2))
        {
            let stocked = self.pools.entry((game, level)).or_default();
            loop {
                let best = deal.best(&stocked.entries, aim, table);
                let is_free = |entry: &Entry| !deal.holders.contains_key(&entry.mark);
                match best {
                    Some(entry) if is_free(entry) || stocked.is_complete => {
                        return Ok(entry.clone());
                    }
                    None if stocked.is_complete => break,
                    _ => {
                        let size = (stocked.entries.len() * 2).max(aim.peers * aim.share.count);
                        *stocked = pool(self.request, (game, level), size, self.watcher)?;
                    }
                }
            }
        }
        let game = self.request.games()[game].info().name;
        Err(ClassError::RanOut { game, week })
    }
}

impl Entry {
    fn difficulty(&self) -> (Level, usize) {
        (self.puzzle.level, self.puzzle.moves())
    }
}

/// Enough for the busiest week and half as much again, so that there is room to climb, and then
/// enough that one table need never repeat.
fn sizes(request: &TermRequest, plan: &[Vec<Rung>]) -> BTreeMap<Shelf, usize> {
    #[derive(Default)]
    struct Demand {
        by_week: BTreeMap<usize, usize>,
        by_table: BTreeMap<usize, usize>,
    }
    let mut demands: BTreeMap<Shelf, Demand> = BTreeMap::new();
    for (week, rungs) in (request.first_week()..).zip(plan) {
        for (table, rung) in rungs.iter().enumerate() {
            for share in rung {
                let demand = demands.entry((request.turn_of(week), share.level));
                let demand = demand.or_default();
                *demand.by_week.entry(week).or_default() += share.count;
                *demand.by_table.entry(table).or_default() += share.count;
            }
        }
    }
    let most = |counts: &BTreeMap<_, usize>| counts.values().max().copied().unwrap_or(0);
    let size = |Demand { by_week, by_table }| {
        let size = (most(&by_week) * 3 / 2).min(by_week.values().sum()) + most(&by_table);
        size.max(request.class.each.count)
    };
    let sized = |(shelf, demand)| (shelf, size(demand));
    demands.into_iter().map(sized).collect()
}

fn pool(
    term: &TermRequest,
    (game, level): Shelf,
    size: usize,
    watcher: Watcher<'_>,
) -> Result<Pool, GenerateError> {
    let each = &term.class.each;
    let request = PuzzleRequest {
        games: vec![each.games[game].clone()],
        count: size.min(MOST_PUZZLES),
        levels: Vec::from_iter(level),
        // No release has promised a term's puzzles to a whole number, so it gets the best too.
        seed: Seed::Words(format!("term {}", each.seed)),
        ..each.clone()
    };
    let found = request.find(watcher)?;
    let entry = |(puzzle, look): (Puzzle, Look)| Entry {
        mark: Mark::of(&puzzle),
        told_length: puzzle.game.kind.told_length(&puzzle.key),
        puzzle,
        look,
    };
    let mut entries = Vec::from_iter(found.pack.puzzles.into_iter().zip(found.looks).map(entry));
    entries.sort_by_key(Entry::difficulty);
    Ok(Pool {
        is_complete: entries.len() < size,
        entries,
    })
}

/// One place on one sheet.
#[derive(Clone, Copy)]
struct Aim {
    share: Share,
    /// Within the share.
    slot: usize,
    /// The table's place among those on its level, and their number.
    peer: usize,
    peers: usize,
}

/// One week's hands so far.
#[derive(Default)]
struct Deal {
    hands: Vec<Vec<Entry>>,
    /// The one that is being dealt.
    hand: Vec<Entry>,
    /// The last table to have been given each puzzle.
    holders: FxHashMap<Mark, usize>,
}

impl Deal {
    /// As in a class set, each slot has a band of the pool, and alternate bands are dealt from
    /// opposite ends. The bands move up the pool as the term goes on. A puzzle that another table
    /// holds this week is the last choice, and then the farthest table's.
    fn best<'a>(&self, pool: &'a [Entry], aim: Aim, table: &Table) -> Option<&'a Entry> {
        let Aim {
            share,
            slot,
            peer,
            peers,
        } = aim;
        let band = peers.min(pool.len() / share.count).max(1);
        let slack = pool.len().saturating_sub(band * share.count);
        let floor = (slack as f64 * share.height) as usize;
        let depth = if slot % 2 == 0 {
            peer
        } else {
            peers - 1 - peer
        };
        let target = floor + slot * band + depth * band / peers;
        let centres = (0..=slot).map(|slot| floor + slot * band + band / 2);
        let length = common_length(pool, centres, peers);

        let next_desk = self.hands.last().and_then(|hand| hand.get(self.hand.len()));
        let nearness = [Nearness::SideBySide]
            .into_iter()
            .chain(std::iter::repeat(Nearness::SameSheet));
        let near = self.hand.iter().rev().zip(nearness);
        let near = Vec::from_iter(near.chain(next_desk.zip(Some(Nearness::NextDesk))));
        let cost = |&(place, entry): &(usize, &Entry)| {
            let likenesses = near
                .iter()
                .flat_map(|&(other, nearness)| entry.look.likenesses(other.look, nearness));
            let cost = place.abs_diff(target) * BAND_COST / band
                + usize::from(entry.told_length != length) * LENGTH_COST
                + likenesses.sum::<usize>();
            (self.holders.get(&entry.mark), cost)
        };
        let unmet = |(_, entry): &(usize, &Entry)| !table.met.contains(&entry.mark);
        let best = pool.iter().enumerate().filter(unmet).min_by_key(cost);
        best.map(|(_, entry)| entry)
    }
}

/// The length to show in the last of the slots whose bands have these `centres`: its centre's, or
/// a longer one if the earlier slots leave too few of that to go round.
fn common_length(
    pool: &[Entry],
    centres: impl Iterator<Item = usize>,
    peers: usize,
) -> Option<usize> {
    let mut left: BTreeMap<usize, usize> = BTreeMap::new();
    for length in pool.iter().filter_map(|entry| entry.told_length) {
        *left.entry(length).or_default() += 1;
    }
    let mut chosen = None;
    for centre in centres {
        let least = pool.get(centre).or(pool.last())?.told_length?;
        let plentiful = left.range_mut(least..).find(|(_, count)| **count >= peers);
        chosen = Some(plentiful.map_or(least, |(&length, count)| {
            *count -= peers;
            length
        }));
    }
    chosen
}
