//! What the pages of Chomp and Nim puzzles have in common.

use std::ops::RangeInclusive;

use tera::context;

use crate::art::View;
use crate::games::{Stock, Taking};
use crate::page::{Align, Frame, Length, Path, Size, Stroke};
use crate::present::presenter::{Hint, Introduction, MoveCounts, Presenter, Rule};
use crate::press::{DocumentError, Press, Text};
use crate::puzzles::{Answers, Puzzle};
use crate::rules::{BoardSize, Diagram, Move, Position, RulesError, excerpt};

/// How one game's puzzles are drawn and explained.
pub trait Explainer: Send + Sync {
    type Stock: Stock;

    /// The words file that holds its sentences.
    const WORDS: &'static str;
    /// The template that introduces it in a book.
    const INTRODUCTION: &'static str;
    /// The keys of the labels before each answer box.
    const ANSWER_BOXES: &'static [&'static str];

    /// How many replies a key spells out.
    const REPLIES_TOLD: usize;

    fn press(&self) -> &Press;

    fn rules(&self) -> Result<Vec<Rule>, DocumentError>;

    /// A position's picture, on a board of `frame`.
    fn diagram(stock: &Self::Stock, frame: BoardSize) -> Diagram;

    /// The smallest pitch at which a puzzle can be worked on.
    fn least_pitch(&self) -> Length;

    /// A move as an order: "Bite c2".
    fn order(&self, take: <Self::Stock as Stock>::Take) -> Text;

    fn hint(&self, solved: &Solved<Self::Stock>) -> Text;

    /// Why the position that is left loses.
    fn idea(&self, solved: &Solved<Self::Stock>) -> Text;

    /// A picture of that idea, with its caption. It aims at `room` but is never wider than `widest`.
    fn insight(
        &self,
        solved: &Solved<Self::Stock>,
        room: Size,
        widest: Length,
    ) -> Option<(Frame, Text)>;

    fn exchange(&self, exchange: &Answered<Self::Stock>) -> Text;

    /// A key's picture within `room`, or beyond it if its squares would be smaller than `least`.
    fn draw(&self, diagram: &Diagram, room: Size, least: Length) -> Frame {
        let (artist, most) = (&self.press().artist, self.press().styles.em() * 2.1);
        let pitch = artist.pitch_to_fit(&diagram.board, View::LABELLED, room);
        artist.draw(diagram, View::LABELLED, pitch.min(most).max(least))
    }
}

/// A puzzle's key, replayed.
pub struct Solved<S: Stock> {
    pub stock: S,
    pub first: S::Take,
    pub other_wins: Vec<S::Take>,
    pub left: S,
    pub replies: Vec<Answered<S>>,
}

pub struct Answered<S: Stock> {
    pub reply: S::Take,
    pub answer: S::Take,
    pub left: S,
}

impl<S: Stock> Solved<S> {
    fn replay(puzzle: &Puzzle) -> Result<Self, RulesError> {
        let stock: S = stock_of(puzzle)?;
        let first = take(
            &stock,
            puzzle.key.solution.first().map_or("", String::as_str),
        )?;
        let left = stock.after(first);
        let mut other_wins = match &puzzle.key.answers {
            Answers::WinningMoves(moves) => moves
                .iter()
                .map(|text| take(&stock, text))
                .collect::<Result<_, _>>()?,
            Answers::Routes(_) | Answers::Trusted => Vec::new(),
        };
        other_wins.retain(|&other| other != first);
        let replies = puzzle.key.replies.iter().map(|texts| {
            let reply = take(&left, &texts.defence)?;
            let answer = take(&left.after(reply), &texts.answer)?;
            Ok(Answered {
                reply,
                answer,
                left: left.after(reply).after(answer),
            })
        });
        let replies = replies.collect::<Result<_, RulesError>>()?;
        Ok(Self {
            stock,
            first,
            other_wins,
            left,
            replies,
        })
    }
}

fn stock_of<S: Stock>(puzzle: &Puzzle) -> Result<S, RulesError> {
    Ok(Taking::read(&puzzle.position, puzzle.game.open()?.contents())?.stock)
}

fn take<S: Stock>(stock: &S, text: &str) -> Result<S::Take, RulesError> {
    let named = stock
        .takes()
        .find(|take| take.to_string().eq_ignore_ascii_case(text.trim()));
    named.ok_or_else(|| {
        RulesError::Move(format!("'{}' cannot be played from {stock}", excerpt(text)))
    })
}

pub struct TakingPresenter<T>(pub T);

impl<T: Explainer> TakingPresenter<T> {
    fn word(&self, key: &str) -> Text {
        self.0.press().word(&format!("{}.{key}", T::WORDS))
    }

    fn all_orders(&self, solved: &Solved<T::Stock>) -> Text {
        solved
            .other_wins
            .iter()
            .fold(self.0.order(solved.first).bold(), |text, &other| {
                let order = self.0.order(other).to_string();
                text.and(
                    self.0
                        .press()
                        .say(&format!("{}.also", T::WORDS), &context! { order => &order }),
                )
            })
    }

    fn captioned(&self, picture: Frame, caption: Text, width: Length) -> Frame {
        let (press, width) = (self.0.press(), width.max(picture.width()));
        let caption = press.paragraph(caption, press.styles.caption, width);
        Frame::column([picture, caption], press.styles.em() * 0.3, Align::Start)
    }

    /// The idea, and then the first of the key's replies.
    fn explanation(&self, solved: &Solved<T::Stock>, width: Length) -> Vec<Frame> {
        let press = self.0.press();
        let mut paragraphs = vec![self.0.idea(solved)];
        if !solved.replies.is_empty() {
            let tells_all = solved.replies.len() <= T::REPLIES_TOLD + 1;
            let told = if tells_all {
                &solved.replies
            } else {
                &solved.replies[..T::REPLIES_TOLD]
            };
            let is_every_reply = told.len() == solved.left.takes().count();
            let head = self.word(if is_every_reply {
                "every-reply"
            } else {
                "testing-replies"
            });
            paragraphs.push(told.iter().fold(head, |text, reply| {
                text.and("\n").and(self.0.exchange(reply))
            }));
        }
        paragraphs
            .iter()
            .map(|text| press.paragraph(text, press.styles.caption, width))
            .collect()
    }
}

impl<T: Explainer> Presenter for TakingPresenter<T> {
    fn rules(&self, _: &[Puzzle]) -> Result<Vec<Rule>, DocumentError> {
        self.0.rules()
    }

    fn task(&self, _: &Puzzle, _: MoveCounts) -> Text {
        self.word("task")
    }

    fn diagram(&self, puzzle: &Puzzle) -> Result<Diagram, DocumentError> {
        let stock: T::Stock = stock_of(puzzle)?;
        Ok(T::diagram(&stock, stock.extent()))
    }

    fn pitches(&self) -> RangeInclusive<Length> {
        self.0.least_pitch()..=self.0.least_pitch() * 4.0
    }

    fn shapes_vary(&self) -> bool {
        true
    }

    fn answer_space(&self, _: &Puzzle, _: MoveCounts, room: Size) -> Frame {
        let press = self.0.press();
        let (height, gap) = (press.writing_height(), press.styles.em() * 0.4);
        let labels = T::ANSWER_BOXES
            .iter()
            .map(|key| press.label_or_paragraph(self.word(key), press.styles.caption, room.width));
        let labels: Vec<_> = labels.collect();
        let words: Length = labels.iter().map(|label| label.width() + gap * 2.0).sum();
        let width = ((room.width - words + gap) / labels.len() as f64).min(height * 1.6);
        let answer_box = |width: Length| {
            let mut frame = Frame::new(Size::new(width, height));
            let pen = Stroke::new(press.colors.ink, Length::pt(0.9));
            frame.stroke(
                Path::rounded_rect(frame.rect().inset(pen.width / 2.0), height * 0.16),
                pen,
            );
            frame
        };
        if width >= height * 0.7 {
            Frame::row(
                labels
                    .into_iter()
                    .flat_map(|label| [label, answer_box(width)]),
                gap,
                Align::Center,
            )
        } else {
            let boxes = labels
                .into_iter()
                .flat_map(|label| [label, answer_box(room.width.min(height * 1.6))]);
            Frame::column(boxes, gap * 0.5, Align::Start)
        }
    }

    fn hint(&self, puzzle: &Puzzle) -> Result<Hint, DocumentError> {
        let idea = self.0.hint(&Solved::replay(puzzle)?);
        Ok(Hint {
            idea,
            ..Hint::default()
        })
    }

    fn short_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let press = self.0.press();
        Ok(press.paragraph(
            self.all_orders(&Solved::replay(puzzle)?),
            press.styles.body,
            width,
        ))
    }

    fn marking_answer(&self, puzzle: &Puzzle, width: Length) -> Result<Frame, DocumentError> {
        let (press, orders) = (self.0.press(), self.all_orders(&Solved::replay(puzzle)?));
        Ok(press.label_or_paragraph(orders, press.styles.caption, width))
    }

    /// The move, a picture of why it wins, and the same in words: side by side where they fit.
    fn solution(&self, puzzle: &Puzzle, width: Length) -> Result<Vec<Frame>, DocumentError> {
        let (press, solved) = (self.0.press(), Solved::<T::Stock>::replay(puzzle)?);
        let em = press.styles.em();
        let panels = press.columns(width, em * 14.0);
        let room = Size::new(panels.width, em * 10.0);
        let diagram = T::diagram(&solved.stock, solved.stock.extent()).marked(solved.first.marks());
        let page = Size::new(width, press.body_area().size.height * 0.6);
        let least = press
            .artist
            .pitch_to_fit(&diagram.board, View::LABELLED, page)
            .min(self.0.least_pitch());
        let mut pictures = vec![(self.0.draw(&diagram, room, least), self.all_orders(&solved))];
        pictures.extend(self.0.insight(&solved, room, width));
        let pictures = pictures
            .into_iter()
            .map(|(picture, caption)| self.captioned(picture, caption, panels.width));
        let pictures: Vec<_> = pictures.collect();

        let row = Frame::row(pictures.clone(), panels.gap, Align::Start);
        let spare = width - row.width() - panels.gap;
        if spare >= em * 13.0 {
            let words = Frame::column(self.explanation(&solved, spare), em * 0.45, Align::Start);
            return Ok(vec![Frame::row([row, words], panels.gap, Align::Start)]);
        }
        let mut rows = if row.width().fits(width) {
            vec![row]
        } else {
            pictures
        };
        rows.extend(self.explanation(&solved, width));
        Ok(rows)
    }

    fn promise(&self, puzzles: &[Puzzle]) -> Text {
        let one_each = puzzles.iter().all(|puzzle| puzzle.key.answers.count() == 1);
        self.word(if one_each {
            "promise-one"
        } else {
            "promise-some"
        })
    }

    fn key_guide(&self) -> Text {
        self.word("key-guide")
    }

    fn introduction(&self) -> Introduction {
        Introduction {
            template: T::INTRODUCTION,
            needs_rules: false,
            example_moves: 2..=3,
        }
    }
}
