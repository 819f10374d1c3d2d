//! The kind: one task in one game.

use std::sync::Arc;

use serde_json::{Value, json};

use super::fingerprint::fingerprint;
use super::mining::Mine;
use super::style::{Forcing, Grading};
use super::typed;
use crate::puzzles::check::{self, Batch, Checked};
use crate::puzzles::game::{Enrolment, KindId};
use crate::puzzles::key::Key;
use crate::puzzles::kind::Kind;
use crate::puzzles::level::Level;
use crate::puzzles::random::Random;
use crate::puzzles::report;
use crate::puzzles::supply::{Impossible, Supply, Wanted};
use crate::puzzles::task::Task;
use crate::puzzles::typed::{Detail, Finding, SolveError, Unsolved, each};
use crate::rules::{Position, RulesError, Seat, Settings, Turn};

/// Packs graded by choices go deeper than this only when asked to, as longer wins are slow to find
/// and to solve.
const USUAL_DEEPEST: usize = 3;

pub const fn enrolment<G: Forcing>() -> Enrolment {
    Enrolment {
        open: |_, settings| Ok(Box::new(G::new(settings)?)),
        task: G::STYLE.task,
        side: G::STYLE.side,
        is_original: G::STYLE.is_original,
        ..Enrolment::new(G::INFO, KindId::ForcedWin, kind::<G>)
    }
}

fn kind<G: Forcing>(settings: &Settings) -> Result<Arc<dyn Kind>, RulesError> {
    let (name, players) = (G::INFO.name, G::INFO.players[0]);
    if settings.players != players {
        return Err(RulesError::Settings(format!(
            "{name} has puzzles for {players} players only; leave out --players"
        )));
    }
    Ok(Arc::new(ForcedWins {
        game: G::new(settings)?,
        grading: G::STYLE.grading.under(settings),
    }))
}

struct ForcedWins<G> {
    game: G,
    grading: Grading,
}

impl<G: Forcing> Kind for ForcedWins<G> {
    fn supply(&self, level: Level, wanted: Wanted, _: Random) -> Result<Supply<'_>, Impossible> {
        let (grading, shortest, deepest) =
            (self.grading, self.grading.shortest(), G::STYLE.deepest);
        let usual = match grading {
            Grading::Choices(..) => USUAL_DEEPEST,
            Grading::Length { .. } => deepest,
        };
        let asked = wanted.moves.map_or(1..=usual, |moves| moves.range());
        if *asked.start() > deepest || *asked.end() < shortest {
            return Err(Impossible(format!(
                "puzzles take {shortest} to {deepest} moves; ask for --moves in that range"
            )));
        }
        let fits = |moves: &usize| asked.contains(moves) && grading.allows(*moves, level);
        let lengths: Vec<_> = (shortest..=deepest).filter(fits).collect();
        if lengths.is_empty() {
            return Ok(Supply::none());
        }
        Ok(Supply::dealt_several(move |attempt, random| {
            let mine = Mine {
                game: &self.game,
                grading,
                moves: lengths[attempt % lengths.len()],
                level,
                wanted,
            };
            mine.dig(random)
        }))
    }

    /// These are dear to find, and a large pack has variety enough of its own.
    fn spares(&self, _: Level, count: usize) -> usize {
        count.div_ceil(2).min(8)
    }

    fn fingerprint(&self, position: &str) -> Option<String> {
        let (game, equipment) = (&self.game, self.game.equipment());
        let position = game.position(position).ok()?;
        let Turn::Player(mover, _) = game.turn(&position) else {
            return None;
        };
        Some(fingerprint(
            &position.diagram(equipment),
            equipment.side(mover),
        ))
    }

    fn grade(&self, position: &str, key: &Key) -> Option<Level> {
        let position = self.game.position(position).ok()?;
        let choices = self.game.turn(&position).into_moves().len();
        Some(self.grading.level(self.moves(key), choices))
    }

    fn check(&self, batch: Batch<'_>) -> Vec<Checked> {
        batch.tasks(&self.game, G::STYLE.task)
    }

    fn proves(&self, position: &str, seat: Seat, moves: usize) -> Option<bool> {
        check::proves(&self.game, G::STYLE.task, position, seat, moves)
    }

    fn moves(&self, key: &Key) -> usize {
        G::STYLE.task.moves(key)
    }

    fn solve(&self, positions: &[&str], _: Detail) -> Result<Vec<Finding>, Unsolved> {
        each(positions, &|position| typed::solve(&self.game, position))
    }

    fn moves_to_win(&self, position: &str, most: usize) -> Result<Option<usize>, SolveError> {
        typed::moves_to_win(&self.game, position, most)
    }

    fn usual_reach(&self) -> Option<usize> {
        (G::STYLE.task == Task::Win).then_some(G::STYLE.deepest)
    }

    /// There are few lengths, so a second search would only repeat a long one.
    fn enough_of_like_length(&self, per_pupil: usize, _: usize) -> Option<usize> {
        Some(per_pupil)
    }

    fn json(&self, finding: &Finding) -> Value {
        let mut fields = report::win_json(finding);
        if let Some(key) = finding.key() {
            fields["moves"] = json!(self.moves(key));
        }
        fields
    }

    fn explain(&self, _: &str, finding: &Finding) -> Result<Vec<String>, RulesError> {
        let task = G::STYLE.task;
        Ok(match (task, finding) {
            (Task::Ending, Finding::NoSolution) => {
                vec!["The player to move cannot force a win.".into()]
            }
            (Task::Ending, Finding::NoWinWithin(_)) => {
                vec!["This ending is too long for the search.".into()]
            }
            (Task::Capture, Finding::NoWinWithin(moves)) => vec![format!(
                "The player to move cannot force the first capture in {moves} moves or fewer. More are beyond the search."
            )],
            (Task::Home, Finding::NoWinWithin(moves)) => vec![format!(
                "The player to move cannot get home in {moves} moves or fewer. More are beyond the search."
            )],
            (Task::Win | Task::Capture | Task::Home, Finding::Key(key)) => {
                let done = match task {
                    Task::Capture => "The first capture",
                    Task::Home => "Home, while the others stand still,",
                    Task::Win | Task::Ending => "A win",
                };
                let length = format!("{done} in {}. At that length:", self.moves(key));
                [vec![length], report::explain_win(finding)].concat()
            }
            _ => report::explain_win(finding),
        })
    }
}
