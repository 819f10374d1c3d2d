//! A position to solve at a table, with an answer that the rules have checked.

use tera::context;

use crate::art::View;
use crate::games;
use crate::present::Printer;
use crate::press::{DocumentError, Press, Text};
use crate::prose::{Chapter, ProvedPuzzle, Scene, window};
use crate::puzzles::{Level, PuzzleGame, PuzzleRequest};
use crate::rules::{Diagram, Info, RulesError, Status};

pub(super) struct Challenge {
    pub task: Text,
    pub hint: Text,
    pub position: Scene,
    pub answer: Text,
    pub solved: Scene,
}

impl Challenge {
    /// The chapter's own puzzle, or else one of the game's puzzles, or else a question about its dice.
    pub fn new(
        press: &Press,
        game: &'static Info,
        chapter: &Chapter,
    ) -> Result<Self, DocumentError> {
        match (&chapter.puzzle, PuzzleGame::set_up(game, game.standard())) {
            (Some(puzzle), _) => Ok(Self::of_chapter(press, puzzle.prove()?)),
            (None, Ok(game)) => Self::found(press, game),
            (None, Err(_)) => Self::of_rolls(press, game),
        }
    }

    fn of_chapter(press: &Press, puzzle: ProvedPuzzle) -> Self {
        Self {
            task: puzzle.task_in_words(press),
            answer: puzzle.line(press).and("\n").and(puzzle.explanation),
            hint: puzzle.hint,
            position: puzzle.question,
            solved: puzzle.answer,
        }
    }

    fn found(press: &Press, game: PuzzleGame) -> Result<Self, DocumentError> {
        let presenter = Printer::new(press, &game)?.presenter;
        let request = PuzzleRequest {
            levels: vec![Level::Medium],
            ..PuzzleRequest::new(game, 1, 1)
        };
        let pack = request.generate(&|_| ());
        let puzzles = pack
            .map_err(|cause| DocumentError::option("game", cause.to_string()))?
            .puzzles;
        let (puzzle, steps) = (&puzzles[0], presenter.steps(&puzzles[0])?);
        let moves = steps.iter().filter_map(|step| step.played.clone());
        let reasons = steps
            .iter()
            .map(|step| step.reasons.clone())
            .find(|some| !some.is_empty());
        let answer = moves.chain(reasons.unwrap_or_default());
        let view = presenter.view(&puzzle.position);
        Ok(Self {
            task: presenter.task(puzzle, Default::default()),
            hint: presenter.hint(puzzle)?.idea,
            position: scene(presenter.diagram(puzzle)?, view),
            answer: answer
                .reduce(|all, next| all.and("\n").and(next))
                .unwrap_or_default(),
            solved: scene(presenter.key_diagram(puzzle)?, view),
        })
    }

    /// Which rolls allow a capture.
    fn of_rolls(press: &Press, info: &'static Info) -> Result<Self, DocumentError> {
        let picture = press
            .word(&format!("stations.rolls.{}-picture", info.id))
            .to_string();
        press.finish()?;
        let (position, corners) = picture.split_once(';').unwrap_or((&picture, ""));
        let game = games::open(info, &info.standard())?;
        let record = game.begin(Some(position.trim()))?;
        let (mut rolls, mut side) = (Vec::new(), Text::default());
        for (roll, after) in record.branches() {
            let (Status::ToRoll, Status::ToMove(seat)) = (record.status(), after.status()) else {
                let cause = format!(
                    "`stations.rolls.{}-picture` needs a player who is about to roll",
                    info.id
                );
                return Err(RulesError::position(cause).into());
            };
            side = press.side_name(game.contents().side(seat));
            if (after.legal_moves().iter()).any(|legal| legal.victims().next().is_some()) {
                rolls.push(roll.text);
            }
        }
        let diagram = record.diagram();
        let part = (!corners.is_empty())
            .then(|| window(&diagram, corners))
            .transpose();
        let view = View {
            window: part.map_err(|cause| RulesError::position(cause.to_string()))?,
            ..View::LABELLED
        };
        let variables = context! { side => &side.to_string(), rolls => &rolls };
        let say = |key: &str| press.say(&format!("stations.rolls.{key}"), &variables);
        Ok(Self {
            task: say("task"),
            hint: say("hint"),
            position: scene(diagram.clone(), view),
            answer: say("answer"),
            solved: scene(diagram, view),
        })
    }
}

fn scene(diagram: Diagram, view: View) -> Scene {
    Scene {
        diagram,
        view,
        width: None,
    }
}
