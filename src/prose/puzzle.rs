//! A chapter's "Try it" puzzle, which the plain checker proves before it is printed.

use std::collections::HashSet;

use serde::Deserialize;

use super::figure::{FigureCall, FigureError, Names};
use super::scene::Scene;
use crate::games::{self, roombas::Roombas};
use crate::press::Text;
use crate::puzzles::{Answers, FalseClaim, Key, check_forced_win, check_route, safe_moves};
use crate::rules::{Game, Info, LegalMove, Mark, RulesError, Settings, Side, Status};
use crate::templates::{Call, TemplateError};

/// How many rival answers an error lists.
const RIVALS_LISTED: usize = 12;

/// A `try_it(...)` call, not yet proved: a handout has no use for it.
#[derive(Debug, Clone)]
pub struct PuzzleCall {
    pub(super) call: Call,
    /// The template's own game.
    pub(super) game: Option<&'static Info>,
}

/// A puzzle whose claim is true.
pub struct ProvedPuzzle {
    pub task: PuzzleTask,
    /// Who is to move.
    pub side: Side,
    pub question: Scene,
    pub hint: Text,
    pub answer: Scene,
    /// As the rules write them. In a forced win, the players take turns.
    pub moves: Vec<String>,
    pub explanation: Text,
}

/// What a puzzle asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleTask {
    /// The fewest slides, in Roombas.
    Shortest,
    /// The only first move that wins so soon.
    Win,
    /// The only move that leaves the next player no capture and no win.
    Safe,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleArguments {
    position: String,
    moves: String,
    task: Option<PuzzleTask>,
    routes: Option<u64>,
    #[serde(default)]
    hint: String,
    #[serde(default)]
    answer: String,
    #[serde(default)]
    links: String,
    game: Option<String>,
    variants: Option<Names>,
    size: Option<String>,
}

#[derive(Debug, thiserror::Error)]
enum PuzzleError {
    #[error(transparent)]
    Figure(#[from] FigureError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Claim(#[from] FalseClaim),
    #[error("{0}")]
    Unsuitable(&'static str),
    #[error("`moves` should be the one safe move, but no move is safe")]
    NothingSafe,
    #[error("`moves` should be the one safe move, but these are safe: {}", .0.join(" "))]
    SafeMoves(Vec<String>),
}

impl PuzzleCall {
    /// A false claim is reported at the call's template and line.
    pub fn prove(&self) -> Result<ProvedPuzzle, TemplateError> {
        let proved = self.call.arguments::<PuzzleArguments>()?.prove(self.game);
        proved.map_err(|error| self.call.place.error(format!("wrong puzzle: {error}")))
    }
}

impl ProvedPuzzle {
    /// How many of the moves are the solver's.
    pub fn length(&self) -> usize {
        match self.task {
            PuzzleTask::Shortest => self.moves.len(),
            PuzzleTask::Win | PuzzleTask::Safe => self.moves.len().div_ceil(2),
        }
    }
}

impl PuzzleArguments {
    fn prove(self, usual: Option<&'static Info>) -> Result<ProvedPuzzle, PuzzleError> {
        let mut figure = FigureCall {
            game: self.game.clone(),
            variants: self.variants.clone(),
            size: self.size.clone(),
            position: Some(self.position.clone()),
            ..FigureCall::default()
        };
        let (info, settings) = figure.rules(usual)?;
        let task = self.task(info)?;
        let game = games::open(info, &settings)?;
        let mut record = game.begin(Some(&self.position))?;
        let Status::ToMove(seat) = record.status() else {
            return Err(PuzzleError::Unsuitable(
                "it is nobody's move in this position",
            ));
        };
        let played = record.make_moves(&self.moves)?;
        let drawn = clear_slides(&played).max(1);
        let moves: Vec<_> = played.into_iter().map(|played| played.text).collect();
        self.check(task, info, &settings, &moves)?;

        let scene = |figure: &FigureCall| {
            let mut scene = figure.replay(usual)?.subject.scenes()[0].clone();
            scene.view.turned = game.sits_opposite(seat);
            Ok::<_, PuzzleError>(scene)
        };
        let question = scene(&figure)?;
        figure.moves = moves[..drawn].join(" ");
        figure.links = self.links;
        Ok(ProvedPuzzle {
            task,
            side: game.contents().side(seat),
            question,
            hint: Text::from_markdown(self.hint.trim()),
            answer: scene(&figure)?,
            moves,
            explanation: Text::from_markdown(self.answer.trim()),
        })
    }

    fn task(&self, info: &Info) -> Result<PuzzleTask, PuzzleError> {
        let problem = match (info.id == Roombas::INFO.id, self.task, self.routes) {
            (true, None | Some(PuzzleTask::Shortest), _) => return Ok(PuzzleTask::Shortest),
            (true, ..) => "the only task in Roombas is \"shortest\"",
            (false, Some(PuzzleTask::Shortest), _) | (false, _, Some(_)) => {
                "`routes` and the task \"shortest\" are for Roombas; use \"win\" or \"safe\""
            }
            (false, task, None) => return Ok(task.unwrap_or(PuzzleTask::Win)),
        };
        Err(PuzzleError::Unsuitable(problem))
    }

    fn check(
        &self,
        task: PuzzleTask,
        info: &Info,
        settings: &Settings,
        moves: &[String],
    ) -> Result<(), PuzzleError> {
        let first = moves.first().ok_or(FalseClaim::NoSolution)?;
        let key = |answers| Key {
            solution: moves.to_vec(),
            answers,
            replies: Vec::new(),
        };
        match task {
            PuzzleTask::Shortest => {
                let key = key(Answers::Routes(self.routes.unwrap_or(1)));
                Ok(check_route(&self.position, &key)?)
            }
            PuzzleTask::Win => {
                let key = key(Answers::WinningMoves(vec![first.clone()]));
                Ok(check_forced_win(info, settings, &self.position, &key)?)
            }
            PuzzleTask::Safe => {
                let mut safe = safe_moves(info, settings, &self.position)?;
                if safe == moves && safe.len() == 1 {
                    return Ok(());
                }
                safe.truncate(RIVALS_LISTED);
                Err(if safe.is_empty() {
                    PuzzleError::NothingSafe
                } else {
                    PuzzleError::SafeMoves(safe)
                })
            }
        }
    }
}

/// How many of the first moves are slides that one picture can show without their paths touching.
fn clear_slides(played: &[LegalMove]) -> usize {
    let mut marked = HashSet::new();
    let is_clear = |played: &&LegalMove| match played.marks[..] {
        [Mark::Slide { from, to, .. }] => {
            marked.insert(from);
            from.rectangle_to(to)
                .all(|square| square == from || marked.insert(square))
        }
        _ => false,
    };
    played.iter().take_while(is_clear).count()
}
