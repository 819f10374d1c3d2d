//! What the pages of Chomp and Nim puzzles have in common.

use std::ops::RangeInclusive;

use tera::{Context, context};

use super::solved::{Answered, Solved, stock_of};
use crate::games::Stock;
use crate::page::{Align, Frame, Length, Path, Size, Stroke};
use crate::present::presenter::{Hint, Introduction, MoveCounts, Presenter, Rule, Step};
use crate::press::{DocumentError, Press, Text};
use crate::puzzles::{Ask, Puzzle};
use crate::rules::{BoardSize, Diagram};

/// How one game's puzzles are drawn and explained.
pub trait Explainer: Send + Sync {
    type Stock: Stock;

    /// The words file that holds its sentences.
    const WORDS: &'static str;
    /// The template that introduces it in a book.
    const INTRODUCTION: &'static str;
    /// The keys of the labels before each answer box.
    const ANSWER_BOXES: &'static [&'static str];

    fn press(&self) -> &Press;

    /// The last one says what to do.
    fn rules(&self) -> Result<Vec<Rule>, DocumentError>;

    /// A position's picture, on a board of `frame`.
    fn diagram(stock: &Self::Stock, frame: BoardSize) -> Diagram;

    /// The smallest pitch at which a puzzle can be worked on.
    fn least_pitch(&self) -> Length;

    /// The largest that a key needs.
    fn most_pitch(&self) -> Length {
        self.press().styles.em() * 1.7
    }

    /// A move as an order: "Bite c2".
    fn order(&self, take: <Self::Stock as Stock>::Take) -> Text;

    /// The id of the simplest idea that explains a trap.
    fn idea(&self, trap: &Self::Stock) -> &'static str;

    /// A trap in a few words.
    fn shape(&self, trap: &Self::Stock) -> Text;

    /// What the sentences about a puzzle and its trap can mention.
    fn facts(&self, solved: &Solved<Self::Stock>) -> Context;

    /// The same for a move and its answer.
    fn moves(&self, answered: &Answered<Self::Stock>) -> Context;

    /// Where to look for the winning move `first`.
    fn look(&self, solved: &Solved<Self::Stock>, first: <Self::Stock as Stock>::Take) -> Text;

    /// A picture of why the trap loses, with its caption. It stands beside one of `pitch`.
    fn insight(&self, solved: &Solved<Self::Stock>, pitch: Length) -> Option<(Frame, Text)>;

    /// The most tempting wrong move that can be answered with a trap which needs no search to prove.
    fn mistake(&self, solved: &Solved<Self::Stock>) -> Option<Mistake<Self::Stock>>;
}

pub struct Mistake<S: Stock> {
    /// The id of what makes it tempting.
    pub lure: &'static str,
    pub answered: Answered<S>,
}

pub struct TakingPresenter<T> {
    pub explainer: T,
    pub ask: Ask,
}

impl<T: Explainer> TakingPresenter<T> {
    pub(super) fn press(&self) -> &Press {
        self.explainer.press()
    }

    pub(super) fn say(&self, key: &str, facts: &Context) -> Text {
        self.press().say(&format!("{}.{key}", T::WORDS), facts)
    }

    fn word(&self, key: &str) -> Text {
        self.say(key, &context! {})
    }

    /// The entry of `table` for the puzzle's idea.
    pub(super) fn about(&self, table: &str, solved: &Solved<T::Stock>) -> Text {
        let idea = self.explainer.idea(&solved.trap);
        self.say(&format!("{table}.{idea}"), &self.explainer.facts(solved))
    }

    /// Who should start, if that is asked, and every winning move.
    pub(super) fn verdict(&self, solved: &Solved<T::Stock>) -> Text {
        let mut orders = solved.wins.iter().map(|&take| self.explainer.order(take));
        let first = match (orders.next(), self.ask) {
            (None, _) => self.press().word("ask.go-second"),
            (Some(order), Ask::Move) => order.bold(),
            (Some(order), Ask::FirstOrSecond) => {
                self.press().word("ask.go-first").and(" ").and(order)
            }
        };
        orders.fold(first, |text, order| {
            text.and(self.say("also", &context! { order => &order.to_string() }))
        })
    }

    /// The verdict, with its reason where there is no move to give.
    fn short_verdict(&self, puzzle: &Puzzle) -> Result<Text, DocumentError> {
        let solved = Solved::replay(puzzle)?;
        if solved.first().is_some() {
            return Ok(self.verdict(&solved));
        }
        let trap = self.explainer.shape(&solved.trap).to_string();
        let reason = self.press().say("ask.is-trap", &context! { trap });
        Ok(self.verdict(&solved).and(" ").and(reason))
    }

    fn answer_box(&self, size: Size) -> Frame {
        let mut frame = Frame::new(size);
        let pen = Stroke::new(self.press().colors.ink, Length::pt(0.9));
        let outline = Path::rounded_rect(frame.rect().inset(pen.width / 2.0), size.height * 0.16);
        frame.stroke(outline, pen);
        frame
    }

    /// A box for each part of a move.
    fn move_boxes(&self, room: Size) -> Frame {
        let press = self.press();
        let (height, gap) = (press.writing_height(), press.styles.em() * 0.4);
        let labels = T::ANSWER_BOXES
            .iter()
            .map(|key| press.label_or_paragraph(self.word(key), press.styles.caption, room.width));
        let labels: Vec<_> = labels.collect();
        let words: Length = labels.iter().map(|label| label.width() + gap * 2.0).sum();
        let width = ((room.width - words + gap) / labels.len() as f64).min(height * 1.6);
        let parts = |width| {
            let answer_box = self.answer_box(Size::new(width, height));
            (labels.into_iter()).flat_map(move |label| [label, answer_box.clone()])
        };
        if width >= height * 0.7 {
            Frame::row(parts(width), gap, Align::Center)
        } else {
            Frame::column(parts(room.width.min(height * 1.6)), gap * 0.5, Align::Start)
        }
    }

    /// Two boxes to tick, and a line for the reason.
    fn choice_boxes(&self, room: Size) -> Frame {
        let (press, em) = (self.press(), self.press().styles.em());
        let label = |key| press.label(press.word(key), press.styles.caption);
        let tick_box = self.answer_box(Size::square(em * 1.25));
        let choices = ["ask.first", "ask.second"]
            .map(|key| Frame::row([tick_box.clone(), label(key)], em * 0.35, Align::Center));
        let choices = match Frame::row(choices.clone(), em, Align::Center) {
            row if row.width().fits(room.width) => row,
            _ => Frame::column(choices, em * 0.3, Align::Start),
        };
        let why = label("ask.why");
        let line = press.writing_line((room.width - why.width() - em * 0.3).max(Length::ZERO));
        let reason = Frame::row([why, line], em * 0.3, Align::End);
        Frame::column([choices, reason], Length::ZERO, Align::Start)
    }
}

impl<T: Explainer> Presenter for TakingPresenter<T> {
    fn rules(&self, _: &[Puzzle]) -> Result<Vec<Rule>, DocumentError> {
        let mut rules = self.explainer.rules()?;
        if let (Some(task), Ask::FirstOrSecond) = (rules.last_mut(), self.ask) {
            task.text = self.press().word("ask.rule");
        }
        Ok(rules)
    }

    fn task(&self, _: &Puzzle, _: MoveCounts) -> Text {
        match self.ask {
            Ask::Move => self.word("task"),
            Ask::FirstOrSecond => self.press().word("ask.task"),
        }
    }

    fn diagram(&self, puzzle: &Puzzle) -> Result<Diagram, DocumentError> {
        let stock: T::Stock = stock_of(puzzle)?;
        Ok(T::diagram(&stock, stock.extent()))
    }

    fn pitches(&self) -> RangeInclusive<Length> {
        self.explainer.least_pitch()..=self.explainer.least_pitch() * 4.0
    }

    fn shapes_vary(&self) -> bool {
        true
    }

    fn answer_space(&self, _: &Puzzle, _: MoveCounts, room: Size) -> Frame {
        match self.ask {
            Ask::Move => self.move_boxes(room),
            Ask::FirstOrSecond => self.choice_boxes(room),
        }
    }

    /// Where the solver chooses who starts, a trap and a win get hints that cannot be told apart.
    fn hint(&self, puzzle: &Puzzle) -> Result<Hint, DocumentError> {
        let solved = Solved::replay(puzzle)?;
        Ok(match solved.first().filter(|_| self.ask == Ask::Move) {
            Some(first) => Hint {
                look: self.explainer.look(&solved, first),
                idea: self.about("hints", &solved),
            },
            None => Hint {
                look: self.about("choice.look", &solved),
                idea: self.about("choice.hints", &solved),
            },
        })
    }

    fn key_diagram(&self, puzzle: &Puzzle) -> Result<Diagram, DocumentError> {
        let solved = Solved::replay(puzzle)?;
        Ok(Self::marked(&solved.stock, solved.first()))
    }

    fn short_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let press = self.press();
        Ok(press.paragraph(self.short_verdict(puzzle)?, press.styles.body, width))
    }

    fn marking_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let press = self.press();
        Ok(press.label_or_paragraph(self.short_verdict(puzzle)?, press.styles.caption, width))
    }

    fn solution(&self, puzzle: &Puzzle, width: Length) -> Result<Vec<Frame>, DocumentError> {
        Ok(self.key(&Solved::replay(puzzle)?, width))
    }

    fn steps(&self, puzzle: &Puzzle) -> Result<Vec<Step>, DocumentError> {
        Ok(self.move_by_move(&Solved::replay(puzzle)?))
    }

    fn promise(&self, puzzles: &[Puzzle]) -> Text {
        let one_each = puzzles.iter().all(|puzzle| puzzle.key.answers.count() == 1);
        match self.ask {
            Ask::FirstOrSecond => self.press().word("ask.promise"),
            Ask::Move if one_each => self.word("promise-one"),
            Ask::Move => self.word("promise-some"),
        }
    }

    fn key_guide(&self) -> Text {
        let guide = self.word("key-guide");
        match self.ask {
            Ask::Move => guide,
            Ask::FirstOrSecond => guide.and(" ").and(self.press().word("ask.key-guide")),
        }
    }

    fn introduction(&self) -> Introduction {
        Introduction {
            template: T::INTRODUCTION,
            needs_rules: false,
            example_moves: 2..=3,
        }
    }
}
