//! Proving everything that a pack claims.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;

use rayon::prelude::*;

use super::check::{Batch, FalseClaim};
use super::game::PuzzleGame;
use super::key::Key;
use super::pack::{Pack, Puzzle};
use super::progress::{self, Stage, Watcher};

/// The false claims of a pack, by puzzle number. Never empty.
#[derive(Debug, PartialEq)]
pub struct Faults(pub Vec<(usize, FalseClaim)>);

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 20;
        let mut lines: Vec<_> = (self.0.iter().take(SHOWN))
            .map(|(number, claim)| format!("puzzle {number}: {claim}"))
            .collect();
        if self.0.len() > SHOWN {
            lines.push(format!("and {} more", self.0.len() - SHOWN));
        }
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Faults {}

impl Pack {
    /// Proves each key with the plain checker, then that each level is deserved and that no puzzle
    /// comes twice. Checking stops at a puzzle that is beyond the checker's budget. A key that is
    /// marked as unproved need only be legal.
    pub fn verify(&self, watcher: Watcher<'_>) -> Result<(), Faults> {
        let tick = progress::begin(watcher, Stage::Proving, self.puzzles.len());
        let mut first_seen = HashMap::new();
        let mut faults = Vec::new();
        for run in self.batches() {
            let label = run[0].game.label();
            let verdicts = match run[0].key.is_proved() {
                true => fingerprints(&run, &tick),
                false => run
                    .iter()
                    .map(|puzzle| trusted(puzzle))
                    .inspect(|_| tick())
                    .collect(),
            };
            for (puzzle, verdict) in run.iter().zip(verdicts) {
                match verdict.map(|fingerprint| first_seen.entry((label.clone(), fingerprint))) {
                    Ok(Entry::Vacant(entry)) => drop(entry.insert(puzzle.number)),
                    Ok(Entry::Occupied(first)) => {
                        faults.push((puzzle.number, FalseClaim::Repeats(*first.get())));
                    }
                    Err(claim) => faults.push((puzzle.number, claim)),
                }
            }
            if matches!(faults.last(), Some((_, FalseClaim::BeyondReach))) {
                break;
            }
        }
        faults.sort_by_key(|(number, _)| *number);
        if faults.is_empty() {
            Ok(())
        } else {
            Err(Faults(faults))
        }
    }

    /// Each game's proved puzzles and its others, gathered from wherever they stand.
    fn batches(&self) -> Vec<Vec<&Puzzle>> {
        let mut batches: Vec<Vec<&Puzzle>> = Vec::new();
        for puzzle in &self.puzzles {
            let is_alike = |other: &Puzzle| {
                other.game == puzzle.game && other.key.is_proved() == puzzle.key.is_proved()
            };
            match batches.iter_mut().find(|batch| is_alike(batch[0])) {
                Some(batch) => batch.push(puzzle),
                None => batches.push(vec![puzzle]),
            }
        }
        batches
    }
}

/// The fingerprint of a puzzle whose key claims only to be legal.
fn trusted(
    Puzzle {
        game,
        position,
        key,
        ..
    }: &Puzzle,
) -> Result<String, FalseClaim> {
    if game.kind.usual_reach().is_none() || !key.replies.is_empty() {
        return Err(FalseClaim::OtherKind);
    } else if key.solution.is_empty() {
        return Err(FalseClaim::NoSolution);
    }
    let rules = game.open()?;
    let mut record = rules.begin(Some(position))?;
    for (number, text) in (1..).zip(&key.solution) {
        let played = record.make_move(text);
        played.map_err(|cause| FalseClaim::IllegalMove { number, cause })?;
    }
    game.kind.fingerprint(position).ok_or(FalseClaim::Ungraded)
}

impl PuzzleGame {
    /// Proves one key with the plain checker, as a pack's are proved.
    pub fn check(&self, position: &str, key: &Key) -> Result<(), FalseClaim> {
        let batch = Batch {
            claims: &[(position, key)],
            tick: &|| (),
        };
        self.kind.check(batch).into_iter().collect()
    }
}

/// The fingerprint of each of one game's puzzles, or what is false about it.
fn fingerprints(puzzles: &[&Puzzle], tick: &(dyn Fn() + Sync)) -> Vec<Result<String, FalseClaim>> {
    let kind = &puzzles[0].game.kind;
    let claims: Vec<_> = puzzles
        .iter()
        .map(|p| (p.position.as_str(), &p.key))
        .collect();
    let proofs = kind.check(Batch {
        claims: &claims,
        tick,
    });
    let graded = proofs.into_par_iter().zip(puzzles).map(|(proof, puzzle)| {
        proof?;
        let (position, claimed) = (&puzzle.position, puzzle.level);
        match kind
            .grade(position, &puzzle.key)
            .zip(kind.fingerprint(position))
        {
            Some((level, fingerprint)) if level == claimed => Ok(fingerprint),
            Some((actual, _)) => Err(FalseClaim::Level { claimed, actual }),
            None => Err(FalseClaim::Ungraded),
        }
    });
    graded.collect()
}
