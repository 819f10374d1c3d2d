//! A chapter's "Try it" puzzle, which the plain checker proves before it is printed.

use std::collections::HashSet;

use serde::Deserialize;
use tera::context;

use super::figure::{FigureCall, FigureError, Names};
use super::scene::Scene;
use crate::games::{self, roombas::Roombas};
use crate::press::{Press, Text};
use crate::puzzles::{
    Answers, FalseClaim, Key, Ply, PuzzleGame, Task, check_forced_win, check_route, safe_moves,
};
use crate::rules::{AnyGame, Diagram, Game, Info, Mark, RulesError, Side, Status};
use crate::templates::{Call, TemplateError};

/// How many rival answers an error lists.
const RIVALS_LISTED: usize = 12;

/// A `try_it(...)` call, not yet proved: a rule sheet has no use for it.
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
    pub moves: Vec<Ply>,
    /// The position after each of the moves.
    pub diagrams: Vec<Diagram>,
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
    /// The only first move that forces the first capture so soon.
    Capture,
    /// The only first move that gets every piece home so soon, while the others stand still.
    Home,
    /// The only move that wins an ending on points.
    Ending,
}

impl PuzzleTask {
    /// The task of a game's own puzzles, where this is one that only such a game can be set.
    fn special(self) -> Option<Task> {
        match self {
            Self::Shortest | Self::Win | Self::Safe => None,
            Self::Capture => Some(Task::Capture),
            Self::Home => Some(Task::Home),
            Self::Ending => Some(Task::Ending),
        }
    }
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
        self.moves.iter().filter(|ply| ply.is_own).count()
    }

    pub fn task_in_words(&self, press: &Press) -> Text {
        let key = match self.task {
            PuzzleTask::Shortest => "try-it.tasks.shortest",
            PuzzleTask::Win if self.moves.iter().any(|ply| ply.name.ends_with('#')) => {
                "try-it.tasks.mate"
            }
            PuzzleTask::Win => "try-it.tasks.win",
            PuzzleTask::Safe => "try-it.tasks.safe",
            PuzzleTask::Capture => "try-it.tasks.capture",
            PuzzleTask::Home => "try-it.tasks.home",
            PuzzleTask::Ending => "try-it.tasks.ending",
        };
        let side = press.side_name(self.side);
        press.say(
            key,
            &context! { side => &side.to_string(), count => &self.length() },
        )
    }

    /// The moves, with the solver's in bold.
    pub fn line(&self, press: &Press) -> Text {
        let moves = self.moves.iter().enumerate();
        moves.fold(Text::default(), |line, (index, ply)| {
            let text = Text::from(press.move_name(&ply.name));
            line.and(if index == 0 { "" } else { ", " })
                .and(if ply.is_own { text.bold() } else { text })
        })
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
        let special = task.special().map(|task| {
            let game = PuzzleGame::set_up(info, settings.clone()).ok();
            let unsuited =
                "this game's puzzles have another task; use that one, \"win\" or \"safe\"";
            game.filter(|game| game.task() == task)
                .ok_or(PuzzleError::Unsuitable(unsuited))
        });
        let special = special.transpose()?;
        let game = match &special {
            Some(special) => special.open()?,
            None => games::open(info, &settings)?,
        };
        let mut record = game.begin(Some(&self.position))?;
        let Status::ToMove(seat) = record.status() else {
            return Err(PuzzleError::Unsuitable(
                "it is nobody's move in this position",
            ));
        };
        game.begin(Some(&self.position))?.make_moves(&self.moves)?;
        let (mut plies, mut diagrams) = (Vec::new(), Vec::new());
        for text in self.moves.split_whitespace() {
            plies.push(Ply::play(&mut *record, text, seat)?);
            diagrams.push(record.diagram());
        }
        let drawn = clear_slides(&plies).max(1);
        let moves = Vec::from_iter(plies.iter().map(|ply| ply.legal.text.clone()));
        let key = self.key(task, &*game, &plies)?;
        match (&special, task) {
            (Some(special), _) => special.check(&self.position, &key)?,
            (None, PuzzleTask::Shortest) => check_route(&self.position, &key)?,
            (None, PuzzleTask::Safe) => self.check_safety(&*game, &moves)?,
            (None, _) => check_forced_win(info, &settings, &self.position, &key)?,
        }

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
            moves: plies,
            diagrams,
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

    /// The claim that the first move is the only one, whichever piece it picks in a first capture.
    fn key(&self, task: PuzzleTask, game: &dyn AnyGame, plies: &[Ply]) -> Result<Key, PuzzleError> {
        let first = plies.first().ok_or(FalseClaim::NoSolution)?;
        let start = game.begin(Some(&self.position))?;
        let mut alike = start.move_names();
        alike.retain(|text| start.printed(text).is_ok_and(|name| name == first.name));
        Ok(Key {
            solution: plies.iter().map(|ply| ply.legal.text.clone()).collect(),
            answers: match task {
                PuzzleTask::Shortest => Answers::Routes(self.routes.unwrap_or(1)),
                _ => Answers::WinningMoves(alike),
            },
            replies: Vec::new(),
        })
    }

    fn check_safety(&self, game: &dyn AnyGame, moves: &[String]) -> Result<(), PuzzleError> {
        let mut safe = safe_moves(&*game.begin(Some(&self.position))?)?;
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

/// How many of the first moves are slides that one picture can show without their paths touching.
fn clear_slides(played: &[Ply]) -> usize {
    let mut marked = HashSet::new();
    let is_clear = |played: &&Ply| match played.legal.marks[..] {
        [Mark::Slide { from, to, .. }] => {
            marked.insert(from);
            from.rectangle_to(to)
                .all(|square| square == from || marked.insert(square))
        }
        _ => false,
    };
    played.iter().take_while(is_clear).count()
}
