//! A key of Chomp or Nim, replayed.

use crate::games::{Stock, Taking};
use crate::puzzles::{Answers, Puzzle};
use crate::rules::{Position, RulesError, excerpt};

pub struct Solved<S: Stock> {
    pub stock: S,
    /// Every winning move, the key's own first. There is none if the answer is to go second.
    pub wins: Vec<S::Take>,
    /// What the loser must move from.
    pub trap: S,
    pub replies: Vec<Answered<S>>,
}

/// A move, the winning answer to it, and the trap that those two leave.
pub struct Answered<S: Stock> {
    pub reply: S::Take,
    pub answer: S::Take,
    pub left: S,
}

impl<S: Stock> Answered<S> {
    pub fn new(stock: &S, reply: S::Take, answer: S::Take) -> Self {
        Self {
            reply,
            answer,
            left: stock.after(reply).after(answer),
        }
    }
}

impl<S: Stock> Solved<S> {
    pub fn replay(puzzle: &Puzzle) -> Result<Self, RulesError> {
        let (stock, key) = (stock_of::<S>(puzzle)?, &puzzle.key);
        let mut texts = match &key.answers {
            Answers::WinningMoves(moves) => Vec::from_iter(moves),
            Answers::Routes(_) | Answers::Trusted => Vec::from_iter(key.solution.first()),
        };
        texts.sort_by_key(|&text| Some(text) != key.solution.first());
        let wins = texts.into_iter().map(|text| take(&stock, text));
        let wins = wins.collect::<Result<Vec<_>, _>>()?;
        let trap = wins.first().map_or(stock, |&first| stock.after(first));
        let replies = key.replies.iter().map(|texts| {
            let reply = take(&trap, &texts.defence)?;
            let answer = take(&trap.after(reply), &texts.answer)?;
            Ok(Answered::new(&trap, reply, answer))
        });
        Ok(Self {
            replies: replies.collect::<Result<_, RulesError>>()?,
            stock,
            wins,
            trap,
        })
    }

    pub fn first(&self) -> Option<S::Take> {
        self.wins.first().copied()
    }

    /// The moves that throw the win away.
    pub fn mistakes(&self) -> impl Iterator<Item = S::Take> {
        let is_mistake = |take: &S::Take| !self.wins.is_empty() && !self.wins.contains(take);
        self.stock.takes().filter(is_mistake)
    }
}

pub fn stock_of<S: Stock>(puzzle: &Puzzle) -> Result<S, RulesError> {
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
