//! The kind. It takes lengths and tricks in turn, so that even a small pack has some of each.

use std::sync::Arc;

use serde_json::{Value, json};

use super::grade::{self, LENGTHS};
use super::search::{DealSearch, Found};
use super::symmetry::{canonical_deal, canonical_layout};
use super::trick::Trick;
use super::typed;
use crate::fingerprint::Fingerprint;
use crate::games::roombas::{Deal, Roombas, Slide};
use crate::puzzles::check::{Batch, Checked};
use crate::puzzles::key::{Answers, Key};
use crate::puzzles::kind::Kind;
use crate::puzzles::level::Level;
use crate::puzzles::random::Random;
use crate::puzzles::supply::{Candidate, Impossible, Supply, Traits, Wanted};
use crate::puzzles::typed::{Detail, Finding, Unsolved, each, read};
use crate::rules::{Game, RulesError, Settings, find_move};
use crate::solve::roombas::FloorPlan;

/// The most routes that a puzzle may have when more than one is allowed.
const MOST_ROUTES: usize = 50;

/// How often a puzzle is dealt again if the runner has only to head for the goal.
const REDEALS: usize = 6;

pub fn kind(settings: &Settings) -> Result<Arc<dyn Kind>, RulesError> {
    Ok(Arc::new(FewestMoves(Roombas::new(settings)?)))
}

struct FewestMoves(Roombas);

impl Kind for FewestMoves {
    fn supply(
        &self,
        level: Level,
        wanted: Wanted,
        mut random: Random,
    ) -> Result<Supply<'_>, Impossible> {
        let lengths = lengths(level, wanted, &mut random)?;
        if lengths.is_empty() {
            return Ok(Supply::none());
        }
        let mut tricks = tricks(level, wanted).to_vec();
        random.shuffle(&mut tricks);
        Ok(Supply::dealt(move |attempt, random| {
            let search = DealSearch {
                moves: lengths[attempt % lengths.len()],
                most_routes: if wanted.any_solutions { MOST_ROUTES } else { 1 },
            };
            // Each round starts one trick further on, so that every trick meets every length.
            let trick = (attempt + attempt / tricks.len().max(1)).checked_rem(tricks.len());
            let mut deal = || {
                let found = match trick {
                    Some(turn) => search.scatter(level, tricks[turn], random),
                    None => search.anneal(random),
                };
                found.map(|found| candidate(found, wanted))
            };
            let mut dealt = deal()?;
            for _ in 0..REDEALS {
                if dealt.traits.is_obvious && !wanted.frozen {
                    dealt = deal()?;
                }
            }
            Some(dealt)
        }))
    }

    /// Only long puzzles take long to find.
    fn spares(&self, level: Level, count: usize) -> usize {
        count / 2 + if level <= Level::Medium { 8 } else { 2 }
    }

    fn guess(&self, _: &str, key: &Key) -> String {
        key.solution.join(" ")
    }

    fn fingerprint(&self, position: &str) -> Option<String> {
        Some(canonical_deal(&position.parse().ok()?).to_string())
    }

    fn grade(&self, position: &str, key: &Key) -> Option<Level> {
        replay(position.parse().ok()?, &key.solution).map(|slides| grade::level(&slides))
    }

    fn check(&self, batch: Batch<'_>) -> Vec<Checked> {
        batch.routes(&self.0)
    }

    fn solve(&self, positions: &[&str], detail: Detail) -> Result<Vec<Finding>, Unsolved> {
        each(&read(&self.0, positions)?, &|deal| {
            typed::solve(deal, detail)
        })
    }

    fn moves(&self, key: &Key) -> usize {
        key.solution.len()
    }

    fn stored_answers(&self, routes: u64, _: Vec<String>) -> Answers {
        Answers::Routes(routes)
    }

    fn enough_of_like_length(&self, per_pupil: usize, pupils: usize) -> Option<usize> {
        Some(per_pupil * pupils)
    }

    /// The fewest moves, a tab and a solution.
    fn line(&self, finding: &Finding) -> String {
        match finding.solution() {
            _ if *finding == Finding::NoSolution => "-".to_owned(),
            moves => format!("{}\t{}", moves.len(), moves.join(" ")),
        }
    }

    fn json(&self, finding: &Finding) -> Value {
        json!({
            "moves": (*finding != Finding::NoSolution).then(|| finding.solution().len()),
            "routes": finding.key().map(|key| key.answers.count()),
        })
    }

    fn explain(&self, position: &str, finding: &Finding) -> Result<Vec<String>, RulesError> {
        typed::explain(&self.0, position, finding)
    }
}

/// The lengths to take in turn.
fn lengths(level: Level, wanted: Wanted, random: &mut Random) -> Result<Vec<usize>, Impossible> {
    let Some(moves) = wanted.moves else {
        return Ok(usual_lengths(level, wanted).to_vec());
    };
    if !moves.range().any(|length| LENGTHS.contains(&length)) {
        let (fewest, most) = LENGTHS.into_inner();
        return Err(Impossible(format!(
            "puzzles take from {fewest} to {most} moves, not {moves}; choose --moves within {fewest}..{most}"
        )));
    }
    let possible = grade::possible_lengths(level);
    let mut lengths: Vec<_> = moves
        .range()
        .filter(|length| possible.contains(length))
        .collect();
    random.shuffle(&mut lengths);
    Ok(lengths)
}

/// The most typical come first, as a mixed pack takes only two or three of each level.
fn usual_lengths(level: Level, wanted: Wanted) -> &'static [usize] {
    match level {
        Level::Beginner if wanted.frozen => &[3, 4, 2, 4, 3],
        Level::Beginner => &[3, 4],
        Level::Easy => &[5, 4, 6],
        Level::Medium => &[7, 8, 9],
        Level::Hard => &[10, 12, 11, 13, 14],
        Level::Expert => &[15, 17, 16, 15, 18, 16, 15, 17, 20, 15, 16, 17],
    }
}

/// The tricks that suit a level. An expert puzzle strings several together, whichever it can.
fn tricks(level: Level, wanted: Wanted) -> &'static [Trick] {
    use Trick::*;
    match level {
        Level::Beginner if wanted.frozen => &[Ricochet, Ricochet, Bystander],
        Level::Beginner => &[Ricochet, Bystander],
        Level::Easy => &[
            Ricochet,
            Bystander,
            ClearTheWay,
            SteppingStone,
            Backstop,
            Backstop,
            RunnerAsWall,
        ],
        Level::Medium | Level::Hard => &[SteppingStone, Backstop, Relay, RunnerAsWall, Leapfrog],
        Level::Expert => &[],
    }
}

fn candidate(found: Found, wanted: Wanted) -> Candidate {
    let (deal, solution) = (&found.deal, &found.solution);
    let layout = canonical_layout(FloorPlan::split(deal).0);
    let (difficulty, trick) = (grade::difficulty(deal, solution), Trick::of(deal, solution));
    Candidate {
        position: found.deal.to_string(),
        // In order of trick, a book would have long runs of each.
        difficulty: difficulty - if wanted.frozen { 0 } else { trick as u32 },
        traits: Traits {
            idea: trick.id(),
            layout: Some(Fingerprint::of([layout.walls.to_le_bytes()])),
            choice: None,
            is_obvious: trick == Trick::Ricochet && grade::detour(deal, solution).is_none(),
        },
        key: Key {
            solution: found.solution.iter().map(Slide::to_string).collect(),
            answers: Answers::Routes(found.routes as u64),
            replies: Vec::new(),
        },
    }
}

/// The slides that a key's moves stand for, or `None` if one of them is not legal.
pub fn replay(mut deal: Deal, solution: &[String]) -> Option<Vec<Slide>> {
    let game = Roombas::standard();
    let play = |text: &String| {
        let slide = find_move(game.board(), &game.turn(&deal).into_moves(), text).ok()?;
        deal = deal.after(&slide);
        Some(slide)
    };
    solution.iter().map(play).collect()
}
