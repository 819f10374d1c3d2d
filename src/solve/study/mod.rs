//! What every move of a small position is worth, in any game for two without dice.

mod boxes;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::Oracle;
use super::chomp::Sieve;
use super::nim::Bouton;
use crate::games::Stock;
use crate::games::boxes::Boxes;
use crate::games::chomp::{Bar, Chomp};
use crate::games::nim::{LastCounter, Nim};
use crate::rules::{
    AnyGame, AnyRecord, Game, LegalMove, Mark, Outcome, RulesError, Seat, Settings, Status, Verdict,
};

/// How a game ends with best play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Value {
    /// `None` if nobody can force a win.
    pub winner: Option<Seat>,
    /// How long the win takes, on any scale that rises with it.
    pub length: usize,
    /// By seat, in a game that is won on points.
    pub scores: [usize; 2],
}

impl Value {
    fn won_by(seat: Seat) -> Self {
        Self {
            winner: Some(seat),
            ..Self::default()
        }
    }

    fn of_outcome(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(seat) => Self::won_by(seat),
            _ => Self::default(),
        }
    }

    pub fn verdict(self, seat: Seat) -> Verdict {
        let outcome = self.winner.map_or(Outcome::Draw, Outcome::Win);
        outcome.verdict(seat)
    }

    /// Rises as it gets better for `seat`, however long it takes.
    fn worth(self, seat: Seat) -> (i8, usize) {
        let sign = (self.winner).map_or(0, |winner| if winner == seat { 1 } else { -1 });
        (sign, self.scores[seat.index()])
    }
}

/// A legal move, and what follows from it.
#[derive(Debug, Clone)]
pub struct Choice {
    pub played: LegalMove,
    /// The position after it.
    pub leaves: String,
    pub value: Value,
    /// Whether the same player is then to move.
    pub moves_again: bool,
}

/// A position's value, and that of each move.
#[derive(Debug, Clone)]
pub struct Study {
    /// The first player, if the game is over.
    pub mover: Seat,
    pub value: Value,
    /// The best first: the winner hurries, and the loser delays.
    pub choices: Vec<Choice>,
}

impl Study {
    /// The moves that give nothing away.
    pub fn best(&self) -> impl Iterator<Item = &Choice> {
        let worth = self.value.worth(self.mover);
        (self.choices.iter()).take_while(move |choice| choice.value.worth(self.mover) == worth)
    }
}

/// Changes to a game that hold throughout a study.
#[derive(Debug, Clone, Copy, Default)]
pub struct Twist {
    /// A move may take no more pieces than this off the board.
    pub most: Option<usize>,
    /// Whoever first takes a piece or scores a point has won.
    pub first_capture: bool,
}

impl Twist {
    /// Visits the moves that it allows, each with whether it wins at once, until `visit` says no more.
    fn each_move(
        self,
        record: &dyn AnyRecord,
        budget: &mut Budget,
        mut visit: impl FnMut(LegalMove, &dyn AnyRecord, bool, &mut Budget) -> Result<bool, RulesError>,
    ) -> Result<(), RulesError> {
        let pieces = |record: &dyn AnyRecord| record.diagram().pieces.len();
        let fewest = self.most.map(|most| pieces(record).saturating_sub(most));
        for (played, next) in record.branches() {
            budget.spend(1)?;
            if fewest.is_some_and(|fewest| pieces(&*next) < fewest) {
                continue;
            }
            let wins = self.first_capture && gain(record, &played, &*next) > 0;
            if !visit(played, &*next, wins, budget)? {
                break;
            }
        }
        Ok(())
    }
}

/// The pieces that a move takes and the points that it scores.
pub fn gain(before: &dyn AnyRecord, played: &LegalMove, after: &dyn AnyRecord) -> usize {
    let points = |record: &dyn AnyRecord| record.scores().into_iter().flatten().sum::<f32>();
    let taken = (played.marks.iter()).filter(|mark| matches!(mark, Mark::Capture(_)));
    taken.count() + (points(after) - points(before)) as usize
}

/// The moves that may still be tried.
pub struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, moves: usize) -> Result<(), RulesError> {
        self.0 = self.0.checked_sub(moves).ok_or_else(|| {
            RulesError::Limit(
                "there is too much to search; use a smaller position, or look only a few moves \
                 `ahead`"
                    .into(),
            )
        })?;
        Ok(())
    }
}

/// Studies positions of one game, and remembers what it has had to search.
pub struct Analyst {
    pub game: Box<dyn AnyGame>,
    settings: Settings,
    twist: Twist,
    known: HashMap<String, Value>,
    sieve: Option<(Bar, Sieve)>,
}

impl Analyst {
    pub fn new(game: Box<dyn AnyGame>, settings: Settings, twist: Twist) -> Self {
        Self {
            game,
            settings,
            twist,
            known: HashMap::new(),
            sieve: None,
        }
    }

    /// With `ahead`, only wins within so many moves of both players together count.
    pub fn study(
        &mut self,
        position: &str,
        ahead: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Study, RulesError> {
        let (game, twist) = (&*self.game, self.twist);
        let record = game.begin(Some(position))?;
        let mover = match record.status() {
            Status::ToMove(seat) if game.contents().sides.len() == 2 => seat,
            Status::Over(outcome) => {
                return Ok(Study {
                    mover: Seat::FIRST,
                    value: Value::of_outcome(outcome),
                    choices: Vec::new(),
                });
            }
            _ => return Err(needs_two_players()),
        };
        // The games that have a solver of their own use it, unless their rules are changed.
        let is_plain = ahead.is_none() && twist.most.is_none() && !twist.first_capture;
        let is = |id: &str| is_plain && game.info().id == id;
        let mut scored = Vec::new().into_iter();
        if is(Boxes::INFO.id) {
            scored = boxes::values(&Boxes::new(&self.settings)?, position, budget)?.into_iter();
        } else if is(Chomp::INFO.id) {
            let bar: Bar = stock(position)?;
            if !(self.sieve.as_ref()).is_some_and(|(outer, _)| outer.holds(&bar)) {
                self.sieve = Some((bar, small_sieve(bar)?));
            }
        } else if ahead.is_none()
            && !is(Nim::INFO.id)
            && !self.known.contains_key(&record.notation())
        {
            self.known
                .extend(table::solve(game, twist, &*record, budget)?);
        }

        let mut choices = Vec::new();
        twist.each_move(&*record, budget, |played, next, wins, budget| {
            let leaves = next.notation();
            let value = match (scored.next(), next.status(), ahead, &self.sieve) {
                (Some(value), ..) => value,
                _ if wins => Value::won_by(mover),
                (_, Status::Over(outcome), ..) => Value::of_outcome(outcome),
                (_, _, Some(ahead), _) => look(next, ahead.saturating_sub(1), twist, budget)?,
                (.., Some((_, sieve))) => consult(sieve, &leaves, mover)?,
                _ if is(Nim::INFO.id) => {
                    consult(&Bouton(LastCounter::under(&self.settings)), &leaves, mover)?
                }
                _ => self.known[&leaves],
            };
            choices.push(Choice {
                played,
                leaves,
                value,
                moves_again: next.status() == Status::ToMove(mover),
            });
            Ok(true)
        })?;
        choices.sort_by_key(|choice| {
            let (sign, points) = choice.value.worth(mover);
            let wait = choice.value.length as isize * isize::from(sign);
            (-sign, -(points as isize), wait, !choice.moves_again)
        });
        let stuck = Value::won_by(mover.opponent());
        Ok(Study {
            mover,
            value: choices.first().map_or(stuck, |best| best.value),
            choices,
        })
    }
}

fn needs_two_players() -> RulesError {
    RulesError::Settings("only a game for two without dice can be solved".into())
}

/// What is on the table in a position of Chomp or Nim.
pub fn stock<S: Stock>(position: &str) -> Result<S, RulesError> {
    position.split("turn").next().unwrap_or("").trim().parse()
}

/// A sieve that is made in a moment.
pub fn small_sieve(bar: Bar) -> Result<Sieve, RulesError> {
    const MOST_SQUARES: usize = 120;
    if bar.count() > MOST_SQUARES {
        return Err(RulesError::Limit(format!(
            "this bar has more than {MOST_SQUARES} squares; use a smaller one"
        )));
    }
    Sieve::inside(bar).map_err(|error| RulesError::Limit(error.to_string()))
}

/// The value of what `mover` has left.
fn consult<O: Oracle>(oracle: &O, left: &str, mover: Seat) -> Result<Value, RulesError> {
    let left = stock(left)?;
    let winner = if oracle.loses(&left) {
        mover
    } else {
        mover.opponent()
    };
    Ok(Value {
        length: oracle.resistance(&left),
        ..Value::won_by(winner)
    })
}

/// Minimax, no more than `ahead` moves deep.
fn look(
    record: &dyn AnyRecord,
    ahead: usize,
    twist: Twist,
    budget: &mut Budget,
) -> Result<Value, RulesError> {
    let mover = match record.status() {
        Status::Over(outcome) => return Ok(Value::of_outcome(outcome)),
        Status::ToMove(_) if ahead == 0 => return Ok(Value::default()),
        Status::ToMove(seat) => seat,
        Status::ToRoll => return Err(needs_two_players()),
    };
    let mut best = Value::won_by(mover.opponent());
    twist.each_move(record, budget, |_, next, wins, budget| {
        let value = if wins {
            Value::won_by(mover)
        } else {
            look(next, ahead - 1, twist, budget)?
        };
        if value.worth(mover) >= best.worth(mover) {
            best = value;
        }
        Ok(best.winner != Some(mover))
    })?;
    best.length += 1;
    Ok(best)
}
