//! The tasks of games for two, on the page.

mod answers;
mod hint;
mod key;
#[cfg(test)]
mod tests;
mod trusted;
mod words;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use tera::{Context, context};

use self::words::{Words, sentences};
use super::presenter::{Hint, Introduction, MoveCounts, Presenter, Rule, Step, with_move};
use crate::art::View;
use crate::games;
use crate::page::{Align, Frame, Length, Size};
use crate::press::{DocumentError, Press, Text};
use crate::puzzles::{Line, Puzzle, PuzzleGame, Task};
use crate::rules::{AnyGame, Diagram, Piece, RulesError, Seat, Square, Status};

pub struct ForcedPresenter {
    press: Press,
    game: Box<dyn AnyGame>,
    setup: PuzzleGame,
    words: Words,
}

impl ForcedPresenter {
    pub fn new(press: &Press, setup: &PuzzleGame) -> Result<Self, DocumentError> {
        let game = setup.open()?;
        Ok(Self {
            press: press.clone(),
            words: Words::new(press, setup, &*game),
            game,
            setup: setup.clone(),
        })
    }

    fn line<'a>(&'a self, puzzle: &'a Puzzle) -> Result<Line<'a>, RulesError> {
        Line::replay(
            &*self.game,
            self.setup.task(),
            &puzzle.position,
            &puzzle.key,
        )
    }

    /// A seat's name, sign and number, as variables.
    fn side(&self, seat: Seat) -> Context {
        let side = self.game.contents().side(seat);
        context! {
            side => &self.press.side_name(side).to_string(),
            sign => &self.press.side_sign(side).unwrap_or_default().to_string(),
            seat => &seat.index(),
        }
    }

    fn view_from(&self, seat: Seat) -> View {
        View {
            turned: self.game.sits_opposite(seat),
            ..View::LABELLED
        }
    }

    fn solver(&self, position: &str) -> Seat {
        let record = self.game.begin(Some(position));
        match record.map(|record| record.status()) {
            Ok(Status::ToMove(seat)) => seat,
            _ => Seat::FIRST,
        }
    }

    /// The corner of a large board that holds the solver's pieces and all that they could hop over.
    fn home_corner(&self, position: &str, solver: Seat) -> Option<(Square, Square)> {
        const WHOLE_UP_TO: u8 = 8;
        let Diagram { board, pieces, .. } = self.game.begin(Some(position)).ok()?.diagram();
        let (last, own) = (board.size().files - 1, self.game.contents().side(solver));
        let is_turned = self.game.sits_opposite(solver);
        let diagonal = |at: u8| Square::new(at, at);
        let inwards = |steps: u8| diagonal(if is_turned { steps } else { last - steps });
        let mut away = Vec::from_iter(
            (pieces.iter()).map(|(on, piece)| (on.distance(inwards(0)), piece.side() == Some(own))),
        );
        away.sort_unstable();
        let (own_reach, _) = *away.iter().rfind(|(_, is_own)| *is_own)?;
        let grown = |reach: u8, &(next, _): &(u8, bool)| {
            if next <= reach + 2 {
                reach.max(next)
            } else {
                reach
            }
        };
        let reach = away.iter().fold(own_reach, grown).max(WHOLE_UP_TO - 2) + 1;
        (reach < last).then(|| (inwards(0), inwards(reach)))
    }

    fn has_stacks(&self) -> bool {
        let start = self.game.begin(None).map(|record| record.diagram().pieces);
        start.is_ok_and(|pieces| {
            pieces
                .iter()
                .any(|(_, piece)| matches!(piece, Piece::Stack(_)))
        })
    }

    /// What the picture cannot show: the pieces in hand, or else the scores.
    fn aside(&self, puzzle: &Puzzle) -> Option<Text> {
        let record = self.game.begin(Some(&puzzle.position)).ok()?;
        let scores = record.scores().unwrap_or_default().into_iter();
        let mut counts = (record.diagram().hand.into_iter()).chain(scores.map(|score| score as u8));
        let [first, second] = [(); 2].map(|()| counts.next().unwrap_or(0));
        let variables = context! { first => &first, second => &second };
        let has_feathers =
            self.has_stacks() && !self.game.begin(None).ok()?.diagram().hand.is_empty();
        if has_feathers {
            return Some(self.words.say("feathers", variables));
        }
        self.words.own("aside", variables)
    }

    /// The picture beside the `first` or `second` of the rules in brief.
    fn rule_picture(&self, rule: &str, solver: Seat) -> Result<Frame, DocumentError> {
        let (press, info) = (&self.press, self.game.info());
        let call = self.words.word(&format!("{rule}-picture")).to_string();
        let parts = Vec::from_iter(call.split(';').map(str::trim));
        let [position, play, low, high] = parts[..] else {
            let key = format!("forced.rules.{}.{rule}-picture", info.id);
            let cause =
                format!("`{key}` needs a position, a move and two corners, with `;` between");
            return Err(RulesError::position(cause).into());
        };
        let diagram = with_move(&*games::open(info, &info.standard())?, position, play)?;
        let view = View {
            window: Some((diagram.board.square(low)?, diagram.board.square(high)?)),
            coordinates: false,
            ..self.view_from(solver)
        };
        let pitch = (press.styles.em() * 1.55).min(Length::mm(7.0));
        Ok(press.artist.draw(&diagram, view, pitch))
    }
}

impl Presenter for ForcedPresenter {
    fn rules(&self, puzzles: &[Puzzle]) -> Result<Vec<Rule>, DocumentError> {
        let solvers = BTreeSet::from_iter(puzzles.iter().map(|each| self.solver(&each.position)));
        let solver = solvers.first().copied().filter(|_| solvers.len() == 1);
        let task = match solver {
            Some(seat) => self.words.say("task", self.side(seat)),
            None => self.words.word("task-for-either"),
        };
        let task = self.for_trusted("task", puzzles).unwrap_or(task);
        let mut rules = vec![Rule {
            picture: Frame::default(),
            text: sentences([task, self.words.word("goal")]),
        }];
        for rule in ["first", "second"] {
            rules.push(Rule {
                picture: self.rule_picture(rule, solver.unwrap_or(Seat::FIRST))?,
                text: self.words.word(rule),
            });
        }
        Ok(rules)
    }

    fn in_brief(&self, puzzle: &Puzzle) -> Result<Text, DocumentError> {
        let is_solitaire = self.setup.task() == Task::Home;
        let alone = is_solitaire.then(|| self.words.word("alone"));
        let goal = sentences([self.words.word("goal")].into_iter().chain(alone));
        Ok(match self.aside(puzzle) {
            Some(aside) => goal.and("\n").and(aside),
            None => goal,
        })
    }

    fn task(&self, puzzle: &Puzzle, counts: MoveCounts) -> Text {
        let mut variables = self.side(self.solver(&puzzle.position));
        variables.insert("count", &puzzle.moves());
        match counts {
            _ if !puzzle.key.is_proved() => self.words.say("to-move", variables),
            MoveCounts::Shown => self.words.say("wins-in", variables),
            MoveCounts::Hidden => self.words.say("wins", variables),
        }
    }

    fn solvers_piece(&self, puzzle: &Puzzle) -> Option<Frame> {
        let seat = self.solver(&puzzle.position);
        Some(self.press.side_piece(&*self.game, seat))
    }

    fn view(&self, position: &str) -> View {
        let solver = self.solver(position);
        let is_race = self.setup.task() == Task::Home;
        View {
            window: is_race
                .then(|| self.home_corner(position, solver))
                .flatten(),
            ..self.view_from(solver)
        }
    }

    fn pitches(&self) -> RangeInclusive<Length> {
        let least = if self.has_stacks() { 6.0 } else { 4.5 };
        let enlarged = if self.press.large_print { 1.6 } else { 1.0 };
        Length::mm(least * enlarged)..=Length::mm(26.0)
    }

    fn answer_space(&self, puzzle: &Puzzle, _: MoveCounts, room: Size) -> Frame {
        let press = &self.press;
        let small = |text| press.paragraph(text, press.styles.small, room.width);
        let label = small(press.word("forced.first-move"));
        let words =
            label.ink_bounds().map_or(Length::ZERO, |ink| ink.right()) + press.styles.em() * 0.5;
        let answer = if words > room.width * 0.7 {
            Frame::column(
                [label, press.writing_line(room.width)],
                Length::ZERO,
                Align::Start,
            )
        } else {
            let label = label.clone().with_size(Size::new(words, label.height()));
            Frame::row(
                [label, press.writing_line(room.width - words)],
                Length::ZERO,
                Align::End,
            )
        };
        let aside = self.aside(puzzle).map(small);
        Frame::column(
            aside.into_iter().chain([answer]),
            Length::ZERO,
            Align::Start,
        )
    }

    fn hint(&self, puzzle: &Puzzle) -> Result<Hint, DocumentError> {
        let line = self.line(puzzle)?;
        Ok(Hint {
            look: self.where_to_look(&line)?,
            idea: match puzzle.key.is_proved() {
                true => self.idea(&line)?,
                false => self.trusted_idea(&line),
            },
        })
    }

    fn short_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let text = self.main_line(puzzle, &self.line(puzzle)?)?;
        Ok(self.press.paragraph(text, self.press.styles.body, width))
    }

    /// A sheet asks for the first move alone.
    fn marking_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let (press, moves) = (&self.press, self.words.of_moves(&self.right_moves(puzzle)?));
        Ok(press.label_or_paragraph(moves, press.styles.caption.bold(), width))
    }

    fn solution(&self, puzzle: &Puzzle, width: Length) -> Result<Vec<Frame>, DocumentError> {
        self.key_rows(puzzle, width)
    }

    fn steps(&self, puzzle: &Puzzle) -> Result<Vec<Step>, DocumentError> {
        Ok(self.move_by_move(puzzle, &self.line(puzzle)?)?)
    }

    fn promise(&self, puzzles: &[Puzzle]) -> Text {
        if let Some(warning) = self.for_trusted("promise", puzzles) {
            return warning;
        }
        let is_unique = |puzzle| self.right_moves(puzzle).is_ok_and(|moves| moves.len() == 1);
        let are_unique = puzzles.iter().all(is_unique);
        self.words
            .word(if are_unique { "one-move" } else { "proved" })
    }

    fn key_guide(&self) -> Text {
        sentences(["key-guide", "notation"].map(|key| self.words.word(key)))
    }

    fn introduction(&self) -> Introduction {
        let (template, example_moves) = match self.setup.task() {
            Task::Win => ("book/forced-win.md", 2..=2),
            Task::Capture => ("book/forced-capture.md", 2..=2),
            Task::Home => ("book/forced-home.md", 2..=2),
            Task::Ending => ("book/forced-ending.md", 1..=6),
        };
        Introduction {
            template,
            needs_rules: true,
            example_moves,
        }
    }
}
