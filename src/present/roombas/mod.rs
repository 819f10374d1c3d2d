//! Ricochet Roombas on the page.

mod boxes;
mod hint;
mod mistake;
mod storyboard;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use storyboard::Storyboard;

use self::hint::Route;
use self::mistake::Mistake;

use super::presenter::{Hint, Introduction, MoveCounts, Presenter, Rule, Step};
use crate::art::View;
use crate::games::roombas::{Deal, Roombas, Slide};
use crate::page::{Align, Color, Frame, Length, Path, Point, Size};
use crate::press::{DocumentError, Press, Text};
use crate::puzzles::Puzzle;
use crate::puzzles::roombas::other_orders;
use crate::rules::{Diagram, Game, Move, Position, Record, Roomba, RulesError, Square};

/// More orders than this, or longer ones, are quicker to try on the board than to read.
const ORDERS_LISTED: usize = 3;
const LONGEST_ORDER_LISTED: usize = 10;

/// A solution this short is also told in words, where there is room.
const LONGEST_NARRATED: usize = 5;

pub struct RoombasPresenter {
    press: Press,
    game: Roombas,
    storyboard: Storyboard,
}

impl RoombasPresenter {
    pub fn new(press: &Press) -> Self {
        Self {
            press: press.clone(),
            game: Roombas::standard(),
            storyboard: Storyboard::new(press),
        }
    }

    fn replay(
        &self,
        position: &str,
        moves: &[impl AsRef<str>],
    ) -> Result<(Deal, Vec<Slide>), RulesError> {
        let deal = self.game.position(position)?;
        let mut record = Record::new(&self.game, deal);
        let slides: Result<_, _> = moves
            .iter()
            .map(|text| record.play(text.as_ref()))
            .collect();
        Ok((deal, slides?))
    }

    fn solved(&self, puzzle: &Puzzle) -> Result<(Deal, Vec<Slide>), RulesError> {
        self.replay(&puzzle.position, &puzzle.key.solution)
    }

    /// What else counts as right: other routes, and other orders of this one's slides.
    fn alternatives(&self, puzzle: &Puzzle, width: Length) -> Result<Option<Frame>, RulesError> {
        let (press, count) = (&self.press, puzzle.key.answers.count());
        let (deal, slides) = self.solved(puzzle)?;
        let orders = other_orders(deal, &slides, ORDERS_LISTED + 1);
        let written = |order: &Vec<Roomba>| order.iter().map(|roomba| roomba.letter()).collect();
        let orders: Vec<String> = orders.iter().map(written).collect();
        let key = if orders.len() <= ORDERS_LISTED && slides.len() <= LONGEST_ORDER_LISTED {
            "roombas.orders"
        } else {
            "roombas.many-orders"
        };
        let variables = tera::context! { count, orders => &orders };
        let notes = [(count > 1, "roombas.routes"), (!orders.is_empty(), key)];
        let said = notes.into_iter().filter(|&(is_true, _)| is_true);
        let text = (said.map(|(_, key)| press.say(key, &variables)))
            .reduce(|first, second| first.and("\n").and(second));
        Ok(text.map(|text| press.paragraph(text, press.styles.small, width)))
    }
}

impl Presenter for RoombasPresenter {
    fn rules_of_play(&self, _: &[Puzzle]) -> Result<Vec<Rule>, DocumentError> {
        let press = &self.press;
        let pitch = press
            .artist
            .least_lettered_pitch()
            .max(press.styles.em() * 1.95)
            .min(Length::mm(10.5));
        let view = View {
            window: Some((Square::at("a1"), Square::at("e1"))),
            ..View::BARE
        };
        // Each picture is the bottom row of a real deal; the pieces that it does not need wait on the top row.
        let examples = [
            ("goal", "BC......", "A..*#...", "A-right"),
            ("slide", "A*......", "B...C...", "B-right"),
            ("star", "AB......", "C.*..#..", "C-right"),
        ];
        let mut rules = Vec::new();
        for (name, top, bottom, text) in examples {
            let (deal, slides) =
                self.replay(&format!("{top}/{}{bottom}", "......../".repeat(6)), &[text])?;
            let diagram = deal
                .diagram(self.game.equipment())
                .marked(slides[0].marks());
            let plan = press.artist.plan(&diagram.board, view, pitch);
            let mut picture = Frame::new(plan.size);
            picture.fill(Path::rect(plan.field), Color::WHITE);
            picture.place(Point::ZERO, press.artist.draw(&diagram, view, pitch));
            rules.push(Rule {
                picture,
                text: press.word(&format!("roombas.rules.{name}")),
            });
        }
        Ok(rules)
    }

    fn rules(&self, puzzles: &[Puzzle]) -> Result<Vec<Rule>, DocumentError> {
        let (press, mut rules) = (&self.press, self.rules_of_play(puzzles)?);
        let picture = boxes::example(press, &self.storyboard, rules[0].picture.height());
        rules.push(Rule {
            picture,
            text: press.word("roombas.rules.write"),
        });
        Ok(rules)
    }

    fn task(&self, puzzle: &Puzzle, counts: MoveCounts) -> Text {
        match counts {
            MoveCounts::Shown => self.press.say(
                "roombas.moves",
                &tera::context! { count => &puzzle.moves() },
            ),
            MoveCounts::Hidden => self.press.word("roombas.how-few"),
        }
    }

    fn diagram(&self, puzzle: &Puzzle) -> Result<Diagram, DocumentError> {
        Ok(self
            .game
            .position(&puzzle.position)?
            .diagram(self.game.equipment()))
    }

    fn pitches(&self) -> RangeInclusive<Length> {
        self.press.artist.least_lettered_pitch() * 0.8..=Length::mm(32.0)
    }

    fn answer_space(&self, puzzle: &Puzzle, counts: MoveCounts, room: Size) -> Frame {
        /// Room for this many moves tells the solver nothing.
        const ANY_LENGTH: usize = 15;
        let (press, moves) = (&self.press, puzzle.moves());
        match counts {
            MoveCounts::Shown => {
                boxes::boxes(press, moves, room).unwrap_or_else(|| boxes::lines(press, moves, room))
            }
            MoveCounts::Hidden => boxes::lines(press, ANY_LENGTH, room),
        }
    }

    fn hint(&self, puzzle: &Puzzle) -> Result<Hint, DocumentError> {
        let (deal, slides) = self.solved(puzzle)?;
        let mut hint = Route::new(deal, &slides).hint(&self.press);
        if puzzle.key.answers.count() > 1 {
            let which = self.press.word("roombas.hint.one-of-several");
            hint.look = which.and(" ").and(hint.look);
        }
        Ok(hint)
    }

    fn key_diagram(&self, puzzle: &Puzzle) -> Result<Diagram, DocumentError> {
        let (deal, slides) = self.solved(puzzle)?;
        Ok(self.storyboard.ending(deal, &slides))
    }

    fn short_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let moves = self.storyboard.move_list(&self.solved(puzzle)?.1, 1, width);
        Ok(Frame::column(
            [moves].into_iter().chain(self.alternatives(puzzle, width)?),
            Length::ZERO,
            Align::Start,
        ))
    }

    fn marking_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let slides = self.solved(puzzle)?.1;
        let sign = |slide: &Slide| self.storyboard.sign(slide.roomba, slide.direction);
        let gap = self.press.styles.em() * 0.35;
        let across = width.holds(sign(&slides[0]).width(), gap);
        let rows = (slides.chunks(across.max(1)))
            .map(|row| Frame::row(row.iter().map(sign), gap, Align::Start));
        let moves = self
            .storyboard
            .spoken(Frame::column(rows, gap, Align::Start), &slides, 1);
        let parts = [moves].into_iter().chain(self.alternatives(puzzle, width)?);
        Ok(Frame::column(parts, Length::ZERO, Align::Start))
    }

    /// The reasons take the columns that the last row of pictures leaves, or else go under it.
    fn solution(&self, puzzle: &Puzzle, width: Length) -> Result<Vec<Frame>, DocumentError> {
        let (press, (deal, slides)) = (&self.press, self.solved(puzzle)?);
        let (em, route) = (press.styles.em(), Route::new(deal, &slides));
        let mistake = Mistake::of(&route, puzzle.key.answers.count() == 1);
        let (panels, columns) = self.storyboard.panels(deal, &slides, width);
        let is_narrated = slides.len() <= LONGEST_NARRATED && panels.len() + 3 <= columns.across;
        let mut texts = vec![route.reason(press)];
        texts.extend(is_narrated.then(|| route.narration(press)));
        texts.extend(mistake.iter().map(|wrong| wrong.words(press)));
        let words = |width| -> Result<Frame, RulesError> {
            let said = texts
                .iter()
                .map(|text| press.paragraph(text, press.styles.caption, width));
            let parts = said.chain(self.alternatives(puzzle, width)?);
            Ok(Frame::column(parts, em * 0.35, Align::Start))
        };

        let mut rows = Vec::from_iter(panels.chunks(columns.across).map(<[Frame]>::to_vec));
        let free = rows.len() * columns.across - panels.len();
        let span = |count: usize| (columns.width + columns.gap) * count as f64 - columns.gap;
        match (rows.last_mut(), &mistake) {
            (Some(last), Some(mistake)) if free > 1 => {
                let picture = self
                    .storyboard
                    .wrong_way(mistake.deal, &mistake.slides, width);
                last.extend([words(span(free - 1))?, picture]);
            }
            (Some(last), _) if free > 0 => last.push(words(span(free))?),
            _ => rows.push(vec![words(width)?]),
        }
        let rows = rows
            .into_iter()
            .map(|row| Frame::row(row, columns.gap, Align::Start));
        let mut rows = Vec::from_iter(rows);
        if panels.len() == columns.across && columns.across > 1 {
            rows = vec![Frame::column(rows, em * 0.3, Align::Start)];
        }
        Ok(rows)
    }

    fn worked_example(&self, puzzle: &Puzzle, width: Length) -> Result<Vec<Frame>, DocumentError> {
        let (deal, slides) = self.solved(puzzle)?;
        Ok(self.storyboard.step_by_step(deal, &slides, width))
    }

    fn steps(&self, puzzle: &Puzzle) -> Result<Vec<Step>, DocumentError> {
        let (press, (mut deal, slides)) = (&self.press, self.solved(puzzle)?);
        let mut reasons = vec![Route::new(deal, &slides).reason(press)];
        let count = puzzle.key.answers.count();
        reasons.extend((count > 1).then(|| press.say("roombas.routes", &tera::context! { count })));
        let mut steps = Vec::new();
        for slide in &slides {
            let diagram = deal.diagram(self.game.equipment()).marked(slide.marks());
            steps.push(Step::playing(diagram, hint::narration(press, deal, slide)));
            deal = deal.after(slide);
        }
        steps.push(Step::explaining(
            deal.diagram(self.game.equipment()),
            reasons,
        ));
        Ok(steps)
    }

    fn promise(&self, puzzles: &[Puzzle]) -> Text {
        let are_unique = puzzles.iter().all(|puzzle| puzzle.key.answers.count() == 1);
        self.press.word(if are_unique {
            "roombas.one-route"
        } else {
            "roombas.solvable"
        })
    }

    fn key_guide(&self) -> Text {
        self.press.word("roombas.key-guide")
    }

    fn small_key_guide(&self) -> Option<Text> {
        Some(self.press.word("pack.route-ends"))
    }

    fn marking_guide(&self) -> Option<Text> {
        Some(self.press.word("class.any-order"))
    }

    fn introduction(&self) -> Introduction {
        Introduction {
            template: "book/roombas.md",
            needs_rules: false,
            example_moves: 4..=4,
        }
    }
}
