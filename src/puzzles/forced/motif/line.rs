//! A key's main line, replayed, and what the rules say one move to either side of it.

use crate::puzzles::Task;
use crate::puzzles::key::Key;
use crate::rules::{
    AnyGame, AnyRecord, Chessman, Diagram, LegalMove, Mark, Outcome, Piece, RulesError, Seat,
    Square, Status,
};

/// A move, with who made it and its name on a page.
#[derive(Clone, Debug)]
pub struct Ply {
    pub legal: LegalMove,
    pub name: String,
    pub is_own: bool,
}

impl Ply {
    /// Plays the legal move that `text` names.
    pub fn play(record: &mut dyn AnyRecord, text: &str, solver: Seat) -> Result<Self, RulesError> {
        Ok(Self {
            name: record.printed(text)?,
            is_own: record.status() == Status::ToMove(solver),
            legal: record.make_move(text)?,
        })
    }
}

/// A puzzle played out as its key says. It has at least one move.
pub struct Line<'a> {
    pub(super) game: &'a dyn AnyGame,
    pub(super) task: Task,
    pub(super) key: &'a Key,
    position: &'a str,
    pub solver: Seat,
    pub plies: Vec<Ply>,
    /// The puzzle, then the position after each move.
    pub diagrams: Vec<Diagram>,
    pub end: Box<dyn AnyRecord + 'a>,
}

impl<'a> Line<'a> {
    /// `game` is the one that the task is played in.
    pub fn replay(
        game: &'a dyn AnyGame,
        task: Task,
        position: &'a str,
        key: &'a Key,
    ) -> Result<Self, RulesError> {
        let mut end = game.begin(Some(position))?;
        let (Status::ToMove(solver), [_, ..]) = (end.status(), &key.solution[..]) else {
            return Err(RulesError::Move("the puzzle has no first move".into()));
        };
        let (mut plies, mut diagrams) = (Vec::new(), vec![end.diagram()]);
        for text in &key.solution {
            plies.push(Ply::play(&mut *end, text, solver)?);
            diagrams.push(end.diagram());
        }
        Ok(Self {
            game,
            task,
            key,
            position,
            solver,
            plies,
            diagrams,
            end,
        })
    }

    /// The game after so many moves of the line.
    pub fn at(&self, made: usize) -> Result<Box<dyn AnyRecord + 'a>, RulesError> {
        let mut record = self.game.begin(Some(self.position))?;
        record.make_moves(&self.key.solution[..made].join(" "))?;
        Ok(record)
    }

    pub fn first(&self) -> &LegalMove {
        &self.plies[0].legal
    }

    /// The solver's moves, with their places in the line.
    pub fn own(&self) -> impl DoubleEndedIterator<Item = (usize, &Ply)> {
        self.plies.iter().enumerate().filter(|(_, ply)| ply.is_own)
    }

    /// The place of the solver's last move.
    pub fn last_own(&self) -> usize {
        self.own().next_back().map_or(0, |(place, _)| place)
    }

    pub fn is_won(&self) -> bool {
        has_won(&*self.end, self.solver)
    }

    /// Each defence that the key answers, with its answer; the main line's comes first.
    pub fn exchanges(&self) -> Result<Vec<[Ply; 2]>, RulesError> {
        let mut exchanges = Vec::new();
        if let [_, defence, answer, ..] = &self.plies[..]
            && !defence.is_own
            && answer.is_own
        {
            exchanges.push([defence.clone(), answer.clone()]);
        }
        for reply in &self.key.replies {
            if self.key.solution.get(1) != Some(&reply.defence) {
                let mut record = self.at(1)?;
                let defence = Ply::play(&mut *record, &reply.defence, self.solver)?;
                exchanges.push([
                    defence,
                    Ply::play(&mut *record, &reply.answer, self.solver)?,
                ]);
            }
        }
        Ok(exchanges)
    }

    /// Whether a `Mark::Capture` takes a piece from the other side. In Byte it scores a stack.
    pub(super) fn has_captures(&self) -> bool {
        self.task == Task::Capture || self.end.scores().is_none()
    }

    /// What a move captures, in pawns or discs. `before` is the position that it is made in.
    pub(super) fn spoils(&self, played: &LegalMove, before: &Diagram) -> usize {
        let worth = |piece: &Piece| match piece {
            Piece::Chessman(_, Chessman::Queen) => 9,
            Piece::Chessman(_, Chessman::Rook) => 5,
            Piece::Chessman(_, Chessman::Bishop | Chessman::Knight) => 3,
            Piece::Pile(_, count) => usize::from(*count),
            _ => 1,
        };
        let victims = played.victims().filter(|_| self.has_captures());
        victims
            .filter_map(|on| before.piece_on(on))
            .map(worth)
            .sum()
    }
}

pub(super) fn has_won(record: &dyn AnyRecord, seat: Seat) -> bool {
    record.status() == Status::Over(Outcome::Win(seat))
}

/// Whether `seat` has won, or wins whatever the reply, as a disc on the far row does in Vault.
pub(super) fn is_decided(record: &dyn AnyRecord, seat: Seat) -> bool {
    match record.status() {
        Status::ToMove(mover) if mover != seat => {
            record.branches().all(|(_, after)| has_won(&*after, seat))
        }
        status => status == Status::Over(Outcome::Win(seat)),
    }
}

/// A move that would decide the game if its player could move again.
#[derive(Clone)]
pub(super) struct Threat {
    pub legal: LegalMove,
    pub name: String,
}

impl Threat {
    /// Whether it decides the game for `seat`, who is to move in `record`.
    pub fn works(&self, record: &dyn AnyRecord, seat: Seat) -> bool {
        let mut branches = record.branches();
        branches.any(|(legal, after)| legal.is_like(&self.legal) && is_decided(&*after, seat))
    }
}

/// What `seat` threatens. `None` if the other side could not miss its turn, as when in check.
pub(super) fn threats(record: &dyn AnyRecord, seat: Seat) -> Option<Vec<Threat>> {
    let again = record.with_turn(seat)?;
    (again.status() == Status::ToMove(seat)).then_some(())?;
    let mut threats: Vec<Threat> = Vec::new();
    for (legal, after) in again.branches() {
        if !threats.iter().any(|known| known.legal.is_like(&legal)) && is_decided(&*after, seat) {
            let name = again.printed(&legal.text).ok()?;
            threats.push(Threat { legal, name });
        }
    }
    Some(threats)
}

impl LegalMove {
    /// Where a travelling piece starts, and each square that it lands on.
    pub fn path(&self) -> &[Square] {
        let path = self.marks.iter().find_map(|mark| match mark {
            Mark::Arrow(path) | Mark::Leap(path) => Some(&path[..]),
            Mark::Exit(from, _) | Mark::Shot(from, _) => Some(std::slice::from_ref(from)),
            _ => None,
        });
        path.unwrap_or_default()
    }

    pub fn start(&self) -> Option<Square> {
        self.path().first().copied()
    }

    /// Where the piece, the shot or the pencil ends up.
    pub fn end(&self) -> Option<Square> {
        self.marks.iter().find_map(|mark| match *mark {
            Mark::Landing(on) | Mark::Drop(on) | Mark::Shot(_, on) | Mark::NewEdge(_, on) => {
                Some(on)
            }
            _ => None,
        })
    }

    pub fn victims(&self) -> impl Iterator<Item = Square> {
        self.marks.iter().filter_map(|mark| match *mark {
            Mark::Capture(on) => Some(on),
            _ => None,
        })
    }

    /// Whether both are the same move, whatever they capture. `:2` is a height, and `:g7` a pick.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let bare = |text: &str| match text.split_once(':') {
            Some((journey, pick)) if !pick.starts_with(|c: char| c.is_ascii_digit()) => {
                journey.replace('x', "-")
            }
            _ => text.replace('x', "-"),
        };
        self.end() == other.end() && bare(&self.text) == bare(&other.text)
    }

    /// Whether it gives check, going by its name on a page. In Hobbit Checkers a `+` is a feather.
    pub(super) fn gives_check(&self, name: &str) -> bool {
        name.ends_with('+') && !self.text.ends_with('+')
    }
}
