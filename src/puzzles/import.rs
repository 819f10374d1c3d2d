//! From a user's positions to puzzles: each is solved, held against its file's answer, graded and proved.

use rayon::prelude::*;
use thiserror::Error;

use super::check::FalseClaim;
use super::game::PuzzleGame;
use super::key::{Answers, Key};
use super::level::Level;
use super::pack::{Pack, Puzzle};
use super::progress::{self, Stage, Watcher};
use super::typed::{Detail, Finding, SolveError};
use crate::notation::{Entry, Start};
use crate::rules::{AnyGame, AnyRecord, Outcome, RulesError, Status};

/// The longest win that a file's word can send the search after.
const DEEPEST: usize = 12;

/// What is let through besides proved puzzles with one answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, clap::Args)]
pub struct Leniency {
    /// Where no win can be proved, as in a tactic, print the file's line as the source's answer
    #[arg(long)]
    pub trust_key: bool,

    /// Allow puzzles with more than one right answer; the key says so
    #[arg(long)]
    pub any_solutions: bool,
}

#[derive(Clone, Debug)]
pub struct Imported {
    pub puzzle: Puzzle,
    /// What had to be mended or assumed.
    pub notes: Vec<String>,
}

/// Why a position is left out.
#[derive(Clone, Debug, Error, PartialEq)]
pub enum Flaw {
    #[error("{0}")]
    Unusable(String),
    #[error("it is a whole game, with no FEN tag to say where the puzzle starts")]
    WholeGame,
    #[error("the game is over already")]
    Over,
    #[error("it has no solution")]
    NoSolution,
    #[error("no win can be forced in {0} {moves}", moves = if *.0 == 1 { "move" } else { "moves or fewer" })]
    NoWin(usize),
    #[error("its answer is not a forced win, so it cannot be proved")]
    Tactic,
    #[error("it is too long or too large to prove")]
    BeyondReach,
    #[error("it has {} answers: {}", .0.len(), .0.join(", "))]
    SeveralMoves(Vec<String>),
    #[error("it has more than one shortest route")]
    SeveralRoutes,
    #[error("its stated key {stated} is wrong: the quickest win begins with {actual}")]
    WrongKey { stated: String, actual: String },
    #[error("its stated answer takes {stated} moves, but {fewest} will do")]
    NotShortest { stated: usize, fewest: usize },
    #[error("its stated answer does not solve it")]
    Unsolved,
    #[error("move {number} of its stated answer is wrong: {cause}")]
    Illegal { number: usize, cause: String },
}

impl Flaw {
    /// Whether the position may be a sound puzzle all the same.
    pub fn is_want_of_proof(&self) -> bool {
        matches!(self, Self::NoWin(_) | Self::Tactic | Self::BeyondReach)
    }

    pub fn is_several_answers(&self) -> bool {
        matches!(self, Self::SeveralMoves(_) | Self::SeveralRoutes)
    }
}

impl From<RulesError> for Flaw {
    fn from(error: RulesError) -> Self {
        match error {
            RulesError::Limit(_) => Self::BeyondReach,
            other => Self::Unusable(other.to_string()),
        }
    }
}

impl From<SolveError> for Flaw {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Rules(error) => error.into(),
            other => Self::Unusable(other.to_string()),
        }
    }
}

/// A file's answer, replayed.
struct Stated {
    /// In the game's own spelling, as far as they are legal.
    moves: Vec<String>,
    illegal: Option<Flaw>,
    ends_in_win: bool,
}

impl Stated {
    fn replay(rules: &dyn AnyGame, position: &str, answer: &[String]) -> Result<Self, Flaw> {
        let mut record = rules.begin(Some(position))?;
        let Status::ToMove(solver) = record.status() else {
            return Err(Flaw::Over);
        };
        let (mut moves, mut illegal) = (Vec::new(), None);
        for (number, text) in (1..).zip(answer) {
            match record.make_move(text) {
                Ok(legal) => moves.push(legal.text),
                Err(cause) => {
                    // The list of legal moves would bury the other reports.
                    let cause = cause.to_string();
                    let cause = cause.split(". Legal here").next().unwrap_or("").to_owned();
                    illegal = Some(Flaw::Illegal { number, cause });
                    break;
                }
            }
        }
        Ok(Self {
            moves,
            illegal,
            ends_in_win: record.status() == Status::Over(Outcome::Win(solver)),
        })
    }
}

impl PuzzleGame {
    /// Judges entries in parallel, and gives the verdicts in their order.
    pub fn import(
        &self,
        entries: &[Entry],
        leniency: Leniency,
        watcher: Watcher<'_>,
    ) -> Vec<Result<Imported, Flaw>> {
        let tick = progress::begin(watcher, Stage::Proving, entries.len());
        let verdicts = entries.par_iter().with_max_len(1).map(|entry| {
            let verdict = self.import_one(entry, leniency);
            tick();
            verdict
        });
        verdicts.collect()
    }

    fn import_one(&self, entry: &Entry, leniency: Leniency) -> Result<Imported, Flaw> {
        if entry.position.is_none() && entry.fault.is_none() {
            return Err(Flaw::WholeGame);
        }
        let rules = self.open()?;
        let Start { position, note } = entry.start(&*rules)?;
        let position = rules.begin(Some(&position))?.notation();
        let stated = Stated::replay(&*rules, &position, &entry.answer)?;
        if let Some(flaw) = stated.illegal.clone().filter(|_| stated.moves.is_empty()) {
            return Err(flaw);
        }
        let proved = self.key_of(&position, entry, &stated).and_then(|key| {
            check_answers(&*rules.begin(Some(&position))?, &key, &stated, leniency)?;
            self.proved(&position, key)
        });
        let can_trust = leniency.trust_key && self.kind.usual_reach().is_some();
        let mut puzzle = match proved {
            Err(flaw) if can_trust && flaw.is_want_of_proof() && !stated.moves.is_empty() => {
                self.trusted(&position, entry, stated)?
            }
            other => other?,
        };
        puzzle.credit = entry.credit.clone();
        let moves = puzzle.moves();
        let shorter = (entry.length).filter(|&said| said > moves && puzzle.key.is_proved());
        let shorter = shorter.map(|said| format!("It is a win in {moves}, not in {said}."));
        let notes = note.into_iter().chain(shorter).collect();
        Ok(Imported { puzzle, notes })
    }

    /// The solver's key. Ruling out a long win is slow, so the file's answer says how far to look.
    fn key_of(&self, position: &str, entry: &Entry, stated: &Stated) -> Result<Key, Flaw> {
        let reach = match (self.kind.usual_reach(), entry.length) {
            (None, _) => None,
            (_, Some(length)) => Some(length),
            (Some(usual), _) if stated.ends_in_win => {
                Some(usual.max(stated.moves.len().div_ceil(2)))
            }
            _ if entry.is_played_out => return Err(stated.illegal.clone().unwrap_or(Flaw::Tactic)),
            (usual, _) => usual.filter(|_| !stated.moves.is_empty()),
        };
        if let Some(most) = reach.map(|moves| moves.min(DEEPEST))
            && self.kind.moves_to_win(position, most)?.is_none()
        {
            return Err(Flaw::NoWin(most));
        }
        let findings = self.solve(&[position], Detail::Full);
        match findings.map_err(|(_, cause)| cause)?.remove(0) {
            Finding::Key(key) => Ok(key),
            Finding::Over => Err(Flaw::Over),
            Finding::NoSolution => Err(Flaw::NoSolution),
            Finding::NoWinWithin(_) if reach.is_some() => Err(Flaw::BeyondReach),
            Finding::NoWinWithin(0) => Err(Flaw::BeyondReach),
            Finding::NoWinWithin(moves) => Err(Flaw::NoWin(moves)),
            Finding::Moves(_) => Err(Flaw::SeveralRoutes),
        }
    }

    fn proved(&self, position: &str, key: Key) -> Result<Puzzle, Flaw> {
        // A position too large to grade would cost the checker its whole budget.
        self.kind.grade(position, &key).ok_or(Flaw::BeyondReach)?;
        let mut pack = Pack::new(0, vec![self.puzzle(position, key)?]);
        match pack
            .verify(&|_| ())
            .map_err(|mut faults| faults.0.remove(0).1)
        {
            Ok(()) => Ok(pack.puzzles.remove(0)),
            Err(FalseClaim::BeyondReach) => Err(Flaw::BeyondReach),
            Err(claim) => Err(Flaw::Unusable(format!(
                "the checker refused its answer, which is a fault in Boardpress: {claim}"
            ))),
        }
    }

    fn trusted(&self, position: &str, entry: &Entry, stated: Stated) -> Result<Puzzle, Flaw> {
        if let Some(flaw) = stated.illegal {
            return Err(flaw);
        } else if !entry.alternatives.is_empty() {
            return Err(Flaw::SeveralMoves(
                [&entry.answer[..1], &entry.alternatives].concat(),
            ));
        }
        let key = Key {
            solution: stated.moves,
            answers: Answers::Trusted,
            replies: Vec::new(),
        };
        // A line's length says little where it may stop at any point, so a rating comes first.
        let rank = match entry.rating {
            Some(rating) => rating.saturating_sub(600) as usize / 400,
            None => key.winners_moves(),
        };
        Ok(Puzzle {
            number: 1,
            game: self.clone(),
            position: position.to_owned(),
            level: Level::ALL[rank.min(Level::ALL.len() - 1)],
            key,
            credit: entry.credit.clone(),
        })
    }
}

/// Holds the solver's key against the file's, and against the promise of one answer.
fn check_answers(
    start: &dyn AnyRecord,
    key: &Key,
    stated: &Stated,
    leniency: Leniency,
) -> Result<(), Flaw> {
    match &key.answers {
        Answers::WinningMoves(moves) => {
            // Moves that a page prints alike are one answer, as when any piece may be taken.
            let mut names: Vec<_> = moves
                .iter()
                .map(|text| start.printed(text))
                .collect::<Result<_, _>>()?;
            names.dedup();
            match stated.moves.first().filter(|first| !moves.contains(first)) {
                Some(wrong) => Err(Flaw::WrongKey {
                    stated: start.printed(wrong)?,
                    actual: names.join(" or "),
                }),
                None if names.len() > 1 && !leniency.any_solutions => {
                    Err(Flaw::SeveralMoves(names))
                }
                None => Ok(()),
            }
        }
        Answers::Routes(2..) if !leniency.any_solutions => Err(Flaw::SeveralRoutes),
        Answers::Routes(_) if stated.moves.len() > key.solution.len() => Err(Flaw::NotShortest {
            stated: stated.moves.len(),
            fewest: key.solution.len(),
        }),
        Answers::Routes(_) if !stated.moves.is_empty() && !stated.ends_in_win => {
            Err(Flaw::Unsolved)
        }
        Answers::Routes(_) | Answers::Trusted => Ok(()),
    }
}
