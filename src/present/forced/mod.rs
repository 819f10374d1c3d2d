//! "Move and win in N" on the page.

mod answers;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use tera::context;

use super::presenter::{Hint, Introduction, MoveCounts, Presenter, Rule, with_move};
use crate::art::View;
use crate::games;
use crate::page::{Align, Frame, Length, Size};
use crate::press::{DocumentError, Press, Text};
use crate::puzzles::{Answers, Puzzle, PuzzleGame, rule_pictures};
use crate::rules::{AnyGame, Mark, Piece, Seat, Square, Status};

/// How many lines of an answer stay with its picture.
const LINES_WITH_PICTURE: usize = 14;

pub struct ForcedPresenter {
    press: Press,
    game: Box<dyn AnyGame>,
    setup: PuzzleGame,
}

impl ForcedPresenter {
    pub fn new(press: &Press, game: &PuzzleGame) -> Result<Self, DocumentError> {
        Ok(Self {
            press: press.clone(),
            game: game.open()?,
            setup: game.clone(),
        })
    }

    fn side_name(&self, seat: Seat) -> String {
        let side = self.game.contents().side(seat);
        self.press.side_name(side).to_string()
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

    fn has_stacks(&self) -> bool {
        let start = self.game.begin(None).map(|record| record.diagram().pieces);
        start.is_ok_and(|pieces| {
            pieces
                .iter()
                .any(|(_, piece)| matches!(piece, Piece::Stack(_)))
        })
    }

    /// What the picture cannot show: the discs that each side can still add to a stack.
    fn in_hand(&self, puzzle: &Puzzle) -> Option<Text> {
        if self.game.begin(None).ok()?.diagram().hand.is_empty() || !self.has_stacks() {
            return None;
        }
        let [first, second] = self.diagram(puzzle).ok()?.hand.try_into().unwrap_or([0; 2]);
        Some(
            self.press
                .say("forced.feathers", &context! { first, second }),
        )
    }
}

impl Presenter for ForcedPresenter {
    fn rules(&self, puzzles: &[Puzzle]) -> Result<Vec<Rule>, DocumentError> {
        let (press, info) = (&self.press, self.game.info());
        let variants = self.setup.settings().variant_ids();
        let words = |rule: &str| {
            press.say(
                &format!("forced.rules.{}.{rule}", info.id),
                &context! { variants => &variants },
            )
        };
        let pitch = (press.styles.em() * 1.55).min(Length::mm(7.0));
        let solvers = BTreeSet::from_iter(puzzles.iter().map(|each| self.solver(&each.position)));
        let solver = solvers.first().copied().filter(|_| solvers.len() == 1);
        let task = match solver {
            Some(seat) => {
                let sign = press.side_sign(self.game.contents().side(seat));
                let (side, sign) = (self.side_name(seat), sign.unwrap_or_default().to_string());
                press.say("forced.task", &context! { side, sign })
            }
            None => press.word("forced.task-for-either"),
        };
        let mut rules = vec![Rule {
            picture: Frame::default(),
            text: task.and(" ").and(words("goal")),
        }];

        let standard = games::open(info, &info.standard())?;
        for (&(position, play, corners), rule) in
            rule_pictures(info).iter().zip(["first", "second"])
        {
            let diagram = with_move(&*standard, position, play)?;
            let [low, high] = corners.map(Square::at);
            let view = View {
                window: Some((low, high)),
                coordinates: false,
                ..self.view_from(solver.unwrap_or(Seat::FIRST))
            };
            rules.push(Rule {
                picture: press.artist.draw(&diagram, view, pitch),
                text: words(rule),
            });
        }
        Ok(rules)
    }

    fn task(&self, puzzle: &Puzzle, counts: MoveCounts) -> Text {
        let side = &self.side_name(self.solver(&puzzle.position));
        match counts {
            MoveCounts::Shown => self.press.say(
                "forced.wins-in",
                &context! { side, count => &puzzle.moves() },
            ),
            MoveCounts::Hidden => self.press.say("forced.wins", &context! { side }),
        }
    }

    fn solvers_piece(&self, puzzle: &Puzzle) -> Option<Frame> {
        let seat = self.solver(&puzzle.position);
        Some(self.press.side_piece(&*self.game, seat))
    }

    fn view(&self, position: &str) -> View {
        self.view_from(self.solver(position))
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
        let in_hand = self.in_hand(puzzle).map(small);
        Frame::column(
            in_hand.into_iter().chain([answer]),
            Length::ZERO,
            Align::Start,
        )
    }

    fn hint(&self, puzzle: &Puzzle) -> Result<Hint, DocumentError> {
        let mut record = self.game.begin(Some(&puzzle.position))?;
        let (board, played) = (
            record.diagram().board,
            record.make_moves(&puzzle.key.solution.join(" "))?,
        );
        let takes = |index: usize| {
            played
                .get(index)
                .is_some_and(|m| m.marks.iter().any(|mark| matches!(mark, Mark::Capture(_))))
        };
        let start = played[0].marks.iter().find_map(|mark| match mark {
            Mark::Arrow(path) | Mark::Leap(path) => path.first().copied(),
            Mark::Shot(from, _) => Some(*from),
            _ => None,
        });
        let placed = played[0].marks.iter().find_map(|mark| match *mark {
            Mark::Drop(square) | Mark::Landing(square) => Some(square),
            _ => None,
        });
        let idea = match (start, takes(0), takes(1)) {
            (None, ..) => "threat",
            (_, _, true) => "sacrifice",
            (_, true, _) => "capture",
            _ => "quiet",
        };
        let idea = self.press.word(&format!("forced.hints.{idea}"));
        let place = match (start, placed) {
            (Some(from), _) => self
                .press
                .say("forced.hints.from", &context! { row => &(from.rank + 1) }),
            (_, Some(to)) => {
                let left = to.file < board.size().files.div_ceil(2);
                let files = if left {
                    [0, (board.size().files - 1) / 2]
                } else {
                    [board.size().files / 2, board.size().files - 1]
                };
                let [first, last] = files.map(|file| board.file_letter(file));
                self.press
                    .say("forced.hints.between", &context! { first, last })
            }
            _ => Text::default(),
        };
        Ok(Hint { look: place, idea })
    }

    fn short_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let text = answers::main_line(&self.press, &puzzle.key);
        Ok(self.press.paragraph(text, self.press.styles.body, width))
    }

    /// A sheet asks for the first move alone.
    fn marking_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let moves = match &puzzle.key.answers {
            Answers::WinningMoves(moves) => moves.join(", "),
            Answers::Routes(_) | Answers::Trusted => puzzle.key.solution[0].clone(),
        };
        Ok(self
            .press
            .label_or_paragraph(moves, self.press.styles.caption.bold(), width))
    }

    fn solution(&self, puzzle: &Puzzle, width: Length) -> Result<Vec<Frame>, DocumentError> {
        let (press, em) = (&self.press, self.press.styles.em());
        let diagram = with_move(&*self.game, &puzzle.position, &puzzle.key.solution[0])?;
        let view = self.view(&puzzle.position);
        let least = press
            .artist
            .plan(&diagram.board, view, *self.pitches().start());
        let panel = press.columns(width, least.size.width.max(em * 14.5)).width;
        let picture = press
            .artist
            .fit(&diagram, view, Size::square(panel.min(em * 18.0)));

        let mut lines = Vec::new();
        for text in answers::explanation(press, &*self.game, puzzle)? {
            lines.extend(press.typesetter.lines(
                &text.spans(press.styles.caption),
                panel,
                Align::Start,
            ));
        }
        let rest = lines.split_off(lines.len().min(LINES_WITH_PICTURE));
        let words = Frame::column(lines, Length::ZERO, Align::Start);
        let first = Frame::column([picture, words], em * 0.4, Align::Start);
        let more = rest.chunks(LINES_WITH_PICTURE);
        let more = more.map(|lines| Frame::column(lines.to_vec(), Length::ZERO, Align::Start));
        Ok([first].into_iter().chain(more).collect())
    }

    fn promise(&self, puzzles: &[Puzzle]) -> Text {
        let are_unique = puzzles.iter().all(|puzzle| puzzle.key.answers.count() == 1);
        self.press.word(if are_unique {
            "forced.one-move"
        } else {
            "forced.proved"
        })
    }

    fn key_guide(&self) -> Text {
        self.press.word("forced.key-guide")
    }

    fn introduction(&self) -> Introduction {
        Introduction {
            template: "book/forced-win.md",
            needs_rules: true,
            example_moves: 2..=2,
        }
    }
}
