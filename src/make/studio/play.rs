//! "Try it": any puzzle as a board to click on, from its `Diagram` and the marks of its moves.

use serde_json::{Value, json};
use tera::context;

use super::{svg, words};
use crate::art::View;
use crate::make::{Error, Result};
use crate::page::Length;
use crate::present::{MoveCounts, Printer};
use crate::press::Press;
use crate::puzzles::{Ask, Attempt, GO_SECOND, Ply, Puzzle, Standing, Task};
use crate::rules::{AnyGame, Diagram, LegalMove, Mark, Seat, Square, Status};

const PITCH: Length = Length::mm(14.0);

pub struct Player<'a> {
    printer: Printer,
    puzzle: &'a Puzzle,
    game: Box<dyn AnyGame>,
    view: View,
}

impl<'a> Player<'a> {
    pub fn new(press: &Press, puzzle: &'a Puzzle) -> Result<Self> {
        let printer = Printer::new(press, &puzzle.game)?;
        Ok(Self {
            view: printer.presenter.view(&puzzle.position),
            game: puzzle.game.open()?,
            printer,
            puzzle,
        })
    }

    /// The board after the solver's `own` moves and the replies to them, with what can be done next.
    pub fn after(&self, own: &[String]) -> Result<Value> {
        let (press, presenter) = (&self.printer.press, &self.printer.presenter);
        let attempt = Attempt::new(&*self.game, self.puzzle, own).map_err(Error::input)?;
        let diagram = attempt.record.diagram();
        let plan = press.artist.plan(&diagram.board, self.view, PITCH);
        let squares = diagram
            .board
            .squares()
            .filter(|&square| diagram.board.in_play(square));
        let squares = squares.map(|square| {
            let cell = plan.cell(square);
            json!({
                "name": square.to_string(),
                "label": words::square(press, &diagram, square),
                "x": cell.left().to_mm(),
                "y": cell.top().to_mm(),
                "width": cell.size.width.to_mm(),
                "height": cell.size.height.to_mm(),
            })
        });
        let legal = attempt.record.legal_moves().into_iter();
        let mut moves: Vec<Value> = Vec::new();
        if self.is_choosing(own.len()) {
            let words = press.word("ask.second").to_string();
            moves.push(json!({"move": GO_SECOND, "words": words, "clicks": []}));
        }
        for legal in legal.filter(|_| attempt.standing == Standing::Open) {
            let clicks = Vec::from_iter(clicks(&legal).iter().map(Square::to_string));
            let ply = Ply {
                name: attempt.record.printed(&legal.text)?,
                legal,
                is_own: true,
            };
            let words = words::of_move(press, &ply);
            // Moves with one name differ only in what the task leaves open.
            if moves.iter().all(|known| known["words"] != words) {
                moves.push(json!({"move": ply.legal.text, "words": words, "clicks": clicks}));
            }
        }
        let history = (attempt.moves.iter())
            .map(|made| json!({"words": words::of_move(press, made), "own": made.is_own}));
        let hint = presenter.hint(self.puzzle)?;
        let rules = presenter.rules_of_play(std::slice::from_ref(self.puzzle))?;
        Ok(json!({
            "svg": self.picture(&diagram, attempt.moves.last().map(|made| &made.legal))?,
            "width": plan.size.width.to_mm(),
            "height": plan.size.height.to_mm(),
            "task": presenter.task(self.puzzle, MoveCounts::Shown).to_string(),
            "rules": Vec::from_iter(rules.iter().map(|rule| rule.text.to_string())),
            "hints": [hint.look.to_string(), hint.idea.to_string()],
            "squares": Value::from_iter(squares),
            "moves": moves,
            "history": Value::from_iter(history),
            "state": match attempt.standing {
                Standing::Open => "playing",
                Standing::Solved => "solved",
                Standing::Failed => "failed",
            },
            "message": self.message(&attempt, own.len()),
        }))
    }

    pub fn answer(&self) -> Result<Value> {
        let press = &self.printer.press;
        let mut record = self.game.begin(Some(&self.puzzle.position))?;
        let start = match (self.puzzle.game.ask, self.puzzle.key.goes_second()) {
            (Ask::Move, _) => "play.position",
            (Ask::FirstOrSecond, false) => "ask.first",
            (Ask::FirstOrSecond, true) => "ask.second",
        };
        let start = press.word(start).to_string();
        let mut steps =
            vec![json!({"svg": self.picture(&record.diagram(), None)?, "words": start})];
        for text in &self.puzzle.key.solution {
            let played = Ply::play(&mut *record, text, Seat::FIRST)?;
            let picture = self.picture(&record.diagram(), Some(&played.legal))?;
            steps.push(json!({"svg": picture, "words": words::of_move(press, &played)}));
        }
        Ok(steps.into())
    }

    /// Whether the solver, who has made so many moves, may still choose to go second.
    fn is_choosing(&self, count: usize) -> bool {
        count == 0 && self.puzzle.game.ask == Ask::FirstOrSecond
    }

    fn message(&self, attempt: &Attempt, count: usize) -> String {
        let press = &self.printer.press;
        let reply = attempt.moves.last().filter(|made| !made.is_own);
        let is_alone =
            self.game.contents().sides.len() == 1 || self.puzzle.game.task() == Task::Home;
        let fewest = self.puzzle.moves();
        let key = match (attempt.standing, reply) {
            _ if self.is_choosing(count) => "ask.choose",
            (Standing::Open, _) if count == 0 => "play.start",
            (Standing::Open, None) => "play.moved",
            (Standing::Open, Some(_)) => "play.go-on",
            (Standing::Solved, _) if is_alone && count > fewest => "play.solved-slowly",
            (Standing::Solved, _) => "play.solved",
            (Standing::Failed, _) if !self.puzzle.key.is_proved() => "play.not-the-sources",
            (Standing::Failed, Some(_)) => "play.escaped",
            (Standing::Failed, None) if matches!(attempt.record.status(), Status::ToMove(_)) => {
                "play.thrown-away"
            }
            (Standing::Failed, None) => "play.lost",
        };
        let reply = reply.map(|made| words::of_move(press, made));
        press
            .say(key, &context! { count, fewest, reply })
            .to_string()
    }

    /// A position, with the trace of the move that led to it.
    fn picture(&self, diagram: &Diagram, last: Option<&LegalMove>) -> Result<String> {
        let trace = last
            .iter()
            .flat_map(|played| &played.marks)
            .filter_map(|mark| match mark {
                Mark::Landing(square) | Mark::Drop(square) => Some(Mark::Highlight(*square)),
                Mark::Slide { from, to, .. } => Some(Mark::Arrow(vec![*from, *to])),
                // Its cross would fall on the piece that made the capture.
                Mark::Capture(square) if diagram.piece_on(*square).is_some() => None,
                other => Some(other.clone()),
            });
        let press = &self.printer.press;
        let picture = press
            .artist
            .draw(&diagram.clone().marked(trace), self.view, PITCH);
        let language = press.language();
        svg(&picture, &self.printer.name().to_string(), &language)
    }
}

/// The squares that a person would point at to make a move. A pass has none.
fn clicks(legal: &LegalMove) -> Vec<Square> {
    let pointed = legal.marks.iter().find_map(|mark| match mark {
        Mark::Arrow(path) | Mark::Leap(path) => Some(path.clone()),
        Mark::Slide { from, to, .. } | Mark::Shot(from, to) | Mark::NewEdge(from, to) => {
            Some(vec![*from, *to])
        }
        Mark::Exit(square, _) => Some(vec![*square, *square]),
        Mark::Drop(square) | Mark::Bite(square, _) | Mark::Capture(square) => Some(vec![*square]),
        _ => None,
    });
    pointed.unwrap_or_default()
}
