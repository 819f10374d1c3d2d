//! The wrong move that a solver is likeliest to try, and how it fails.

use std::cmp::Reverse;

use serde::Serialize;

use super::ending::{closed, flips, on_offer, takes_corner};
use super::line::{Line, Threat, has_won, is_decided, threats};
use crate::puzzles::Task;
use crate::puzzles::key::Answers;
use crate::rules::{AnyRecord, LegalMove, Marking, Outcome, RulesError, Square, Status};

/// How many wrong moves are looked at for threats, the likeliest first.
const MOST_WEIGHED: usize = 64;

/// Whether the solver can force the task from a position in so many more moves; `None` if that is
/// too deep to prove.
pub type Prover<'a> = &'a dyn Fn(&str, usize) -> Option<bool>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Temptation {
    pub name: String,
    pub lure: Lure,
    pub failure: Failure,
}

/// Why a wrong move looks right. Of two moves, the one with the later lure is the more tempting.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Lure {
    /// Nothing marks it out.
    Plain,
    /// It offers only `count` boxes, which is fewer than the key does.
    Thrifty {
        count: Reverse<usize>,
    },
    /// It moves the right piece.
    SamePiece,
    /// It goes to the right square.
    SameSquare,
    /// It goes `count` squares towards home, which no other wrong move betters.
    Far {
        count: usize,
    },
    /// It is a later move of the answer.
    TooSoon,
    /// It brings a piece home.
    Home,
    /// It turns `count` discs, which is more than the key does.
    Flips {
        count: usize,
    },
    Boxes {
        count: usize,
    },
    Corner,
    Capture {
        count: usize,
    },
    Threat {
        threat: String,
    },
    Check,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Failure {
    /// It ends the game in a draw.
    Draws,
    /// It loses on the spot.
    Loses,
    /// `reply` wins for the opponent.
    Punished { reply: String },
    /// After `reply` the task cannot be done in the moves that are left.
    Parried { reply: String },
    /// The solver moves again, and cannot do the task in the moves that are left.
    Stuck,
}

impl Line<'_> {
    /// `None` if no move is wrong, or if that cannot be proved.
    pub fn temptation(&self, proves: Prover) -> Result<Option<Temptation>, RulesError> {
        let start = self.at(0)?;
        let Answers::WinningMoves(right) = &self.key.answers else {
            return Ok(None);
        };
        let mut wrong = Vec::new();
        for (legal, after) in start
            .branches()
            .filter(|(legal, _)| !right.contains(&legal.text))
        {
            wrong.push((self.lure(&*start, &legal, &*after), legal, after));
        }
        let nearness = |legal: &LegalMove| {
            let ends = legal.end().zip(self.first().end());
            Reverse(ends.map_or(u8::MAX, |(one, other)| one.distance(other)))
        };
        wrong.sort_by_cached_key(|(lure, legal, _)| Reverse((lure.clone(), nearness(legal))));
        wrong.truncate(MOST_WEIGHED);
        if matches!(self.task, Task::Win | Task::Capture) {
            let gives_check = |(_, legal, _): &(_, LegalMove, _)| {
                (start.printed(&legal.text)).is_ok_and(|name| legal.gives_check(&name))
            };
            let check = wrong
                .iter()
                .position(gives_check)
                .map(|place| (place, Lure::Check));
            // Where one move wins, nearly every other threatens that move.
            let is_new =
                |threat: &Threat| self.own().count() > 1 || !threat.legal.is_like(self.first());
            let threat = || {
                wrong.iter().enumerate().find_map(|(place, (.., after))| {
                    let threat = threats(&**after, self.solver)?
                        .into_iter()
                        .find(is_new)?
                        .name;
                    Some((place, Lure::Threat { threat }))
                })
            };
            if let Some((place, lure)) = check.or_else(threat) {
                wrong.swap(0, place);
                wrong[0].0 = lure;
            }
        }
        let Some((lure, legal, after)) = wrong.into_iter().next() else {
            return Ok(None);
        };
        let name = start.printed(&legal.text)?;
        let failure = self.failure(&legal, &*after, proves);
        Ok(failure.map(|failure| Temptation {
            name,
            lure,
            failure,
        }))
    }

    /// What can be seen of a move without looking ahead.
    fn lure(&self, start: &dyn AnyRecord, legal: &LegalMove, after: &dyn AnyRecord) -> Lure {
        let (first, board) = (self.first(), &self.game.contents().board);
        let own_lure = match self.task {
            Task::Win | Task::Capture => {
                let count = legal.victims().filter(|_| self.has_captures()).count();
                (count > 0).then_some(Lure::Capture { count })
            }
            Task::Home => self.homeward(legal),
            Task::Ending if board.surface().is_for_pencil() => {
                let right = self.at(1).map_or(0, |record| on_offer(&*record));
                return match (closed(start, after), on_offer(after)) {
                    (count @ 1.., _) => Lure::Boxes { count },
                    (_, count) if count < right || count == 0 => Lure::Thrifty {
                        count: Reverse(count),
                    },
                    _ => Lure::Plain,
                };
            }
            Task::Ending if takes_corner(legal, board) => Some(Lure::Corner),
            Task::Ending => {
                let count = flips(legal);
                (count > flips(first)).then_some(Lure::Flips { count })
            }
        };
        let likeness = if self.own().skip(1).any(|(_, ply)| ply.legal.is_like(legal)) {
            Lure::TooSoon
        } else if legal.end().is_some() && legal.end() == first.end() {
            Lure::SameSquare
        } else if legal.start().is_some() && legal.start() == first.start() {
            Lure::SamePiece
        } else {
            Lure::Plain
        };
        own_lure.map_or(likeness.clone(), |lure| lure.max(likeness))
    }

    fn homeward(&self, legal: &LegalMove) -> Option<Lure> {
        let last = self.plies.last()?.legal.end()?;
        let mut markings = self.game.contents().board.markings().iter();
        let home = markings.find_map(|marking| match marking {
            Marking::Zone(squares, _) if squares.contains(&last) => Some(squares),
            _ => None,
        })?;
        let away = |from: Square| home.iter().map(|&on| from.distance(on)).min();
        match (away(legal.start()?)?, away(legal.end()?)?) {
            (1.., 0) => Some(Lure::Home),
            (before, after) => (before > after + 1).then(|| Lure::Far {
                count: usize::from(before - after),
            }),
        }
    }

    fn failure(&self, wrong: &LegalMove, after: &dyn AnyRecord, proves: Prover) -> Option<Failure> {
        let left = self.own().count() - 1;
        let fails = |record: &dyn AnyRecord| match record.status() {
            Status::Over(_) => Some(!has_won(record, self.solver)),
            _ => proves(&record.notation(), left).map(|wins| !wins),
        };
        let opponent = match after.status() {
            Status::ToMove(seat) if seat != self.solver => seat,
            _ if !fails(after)? => return None,
            Status::Over(Outcome::Win(_)) => return Some(Failure::Loses),
            Status::Over(_) => return Some(Failure::Draws),
            Status::ToMove(_) | Status::ToRoll => return Some(Failure::Stuck),
        };
        let made = threats(after, self.solver).unwrap_or_default();
        let board = &self.game.contents().board;
        let mut replies = Vec::from_iter(after.branches());
        // Of the replies that work, give the one whose point is easiest to see.
        replies.sort_by_cached_key(|(reply, replied)| {
            let goes_to = |other: &LegalMove| reply.end().is_some() && reply.end() == other.end();
            Reverse([
                is_decided(&**replied, opponent),
                reply.victims().any(|on| Some(on) == wrong.end()),
                made.iter().any(|threat| goes_to(&threat.legal)),
                goes_to(self.first()),
                reply.victims().next().is_some(),
                self.task == Task::Ending && takes_corner(reply, board),
                self.task == Task::Ending && closed(after, &**replied) > 0,
                made.iter().all(|each| !each.works(&**replied, self.solver)),
            ])
        });
        for (legal, replied) in replies {
            if fails(&*replied)? {
                let reply = after.printed(&legal.text).ok()?;
                return Some(if is_decided(&*replied, opponent) {
                    Failure::Punished { reply }
                } else {
                    Failure::Parried { reply }
                });
            }
        }
        None
    }
}
