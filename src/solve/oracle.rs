//! Perfect play in the taking-away games, from knowing which positions lose.

use std::cmp::Reverse;

use crate::games::Stock;

/// Knows the outcome of every position that can follow from the ones it is asked about.
pub trait Oracle {
    type Stock: Stock;

    /// Whether the player to move loses against best play.
    fn loses(&self, stock: &Self::Stock) -> bool;

    /// How long the loser can last from a losing position, on any scale that rises with it.
    fn resistance(&self, stock: &Self::Stock) -> usize {
        stock.count()
    }

    /// Moves among which are all that win, in the order of the rules.
    fn possible_wins(&self, stock: &Self::Stock) -> impl Iterator<Item = TakeOf<Self>> {
        stock.takes()
    }

    /// Moves from a losing position among which are all that last longest, in the same order.
    fn possible_defences(&self, losing: &Self::Stock) -> impl Iterator<Item = TakeOf<Self>> {
        losing.takes()
    }

    /// Every move that wins, the quickest first.
    fn winning_moves(&self, stock: &Self::Stock) -> Vec<TakeOf<Self>> {
        let mut wins: Vec<_> = self
            .possible_wins(stock)
            .filter(|&take| self.loses(&stock.after(take)))
            .collect();
        wins.sort_by_cached_key(|&take| self.resistance(&stock.after(take)));
        wins
    }

    /// Each of `replies` to a losing position with its answer, the most testing first: those that last
    /// longest, and among them those with the fewest answers.
    fn exchanges(
        &self,
        losing: &Self::Stock,
        replies: impl Iterator<Item = TakeOf<Self>>,
    ) -> Vec<Exchange<Self::Stock>> {
        let mut exchanges: Vec<_> = replies
            .map(|reply| {
                let replied = losing.after(reply);
                let answers = self.winning_moves(&replied);
                let answer = answers.first().copied();
                let left = answer.map_or(replied, |answer| replied.after(answer));
                let lasts = answer.map(|_| self.resistance(&left));
                (
                    Reverse(lasts),
                    answers.len(),
                    Exchange {
                        reply,
                        answer,
                        left,
                    },
                )
            })
            .collect();
        exchanges.sort_by_key(|&(lasts, answers, _)| (lasts, answers));
        exchanges
            .into_iter()
            .map(|(.., exchange)| exchange)
            .collect()
    }

    /// How the player to move wins, if they can and the game is not already over.
    fn win(&self, stock: &Self::Stock) -> Option<Win<Self::Stock>> {
        let moves = self.winning_moves(stock);
        let left = stock.after(*moves.first()?);
        let (exchanges, mut line) = self.defeat(&left);
        line.insert(0, moves[0]);
        Some(Win {
            moves,
            left,
            exchanges,
            line,
        })
    }

    /// Every move from a losing position with its answer, and both sides' best play from there.
    fn defeat(&self, losing: &Self::Stock) -> (Vec<Exchange<Self::Stock>>, Vec<TakeOf<Self>>) {
        let exchanges = self.exchanges(losing, losing.takes());
        let mut line = Vec::new();
        let mut next = exchanges.first().copied();
        while let Some(exchange) = next {
            line.push(exchange.reply);
            line.extend(exchange.answer);
            let defences = self.possible_defences(&exchange.left);
            next = self.exchanges(&exchange.left, defences).first().copied();
        }
        (exchanges, line)
    }
}

type TakeOf<O> = <<O as Oracle>::Stock as Stock>::Take;

/// A move by the loser, and the winner's answer.
#[derive(Debug, Clone, Copy)]
pub struct Exchange<S: Stock> {
    pub reply: S::Take,
    /// `None` when the reply has itself ended the game, as in misère Nim.
    pub answer: Option<S::Take>,
    /// The position after both.
    pub left: S,
}

/// A way to win against any defence.
#[derive(Debug, Clone)]
pub struct Win<S: Stock> {
    /// Every winning move. The other fields follow the first.
    pub moves: Vec<S::Take>,
    /// The losing position that it leaves.
    pub left: S,
    /// Every reply to it, the most testing first.
    pub exchanges: Vec<Exchange<S>>,
    /// Both sides' moves to the end of the game, against the most testing replies.
    pub line: Vec<S::Take>,
}
