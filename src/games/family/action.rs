//! The move of most games: a piece is put down or travels, and others may be taken.

use smallvec::{SmallVec, smallvec};

use crate::rules::{Mark, Move, Seat, Square, Topology, Turn};

type Squares = SmallVec<[Square; 8]>;

/// A pass, a placement or a journey, with its captures.
///
/// Written `pass`, `c3`, `c3-d4` or `c3xe5xg7`. Captures that the player picks follow a colon: `d1-d2:g7`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Action {
    /// Empty for a pass; one square for a placement; otherwise the start and every landing.
    pub path: Squares,
    pub taken: Squares,
    /// Whether the player picked what is taken, so that the notation has to say.
    picked: bool,
    /// Whether the piece flies over what lies between its landings.
    leaps: bool,
}

impl Action {
    pub fn pass() -> Self {
        Self::default()
    }

    pub fn place(on: Square) -> Self {
        Self {
            path: smallvec![on],
            ..Self::default()
        }
    }

    /// A step or a slide.
    pub fn travel(from: Square, to: Square) -> Self {
        Self {
            path: smallvec![from, to],
            ..Self::default()
        }
    }

    pub fn leap(from: Square, to: Square) -> Self {
        Self {
            leaps: true,
            ..Self::travel(from, to)
        }
    }

    /// A chain of leaps that has no landing yet.
    pub fn take_off(from: Square) -> Self {
        Self {
            leaps: true,
            ..Self::place(from)
        }
    }

    /// Adds one more landing to a chain.
    pub fn then(mut self, to: Square) -> Self {
        self.path.push(to);
        self
    }

    /// Adds a capture that follows from the path.
    pub fn taking(mut self, victim: Square) -> Self {
        self.taken.push(victim);
        self
    }

    /// Adds a capture that the player chose among several.
    pub fn picking(mut self, victim: Square) -> Self {
        self.picked = true;
        self.taking(victim)
    }

    /// Where a travelling piece starts.
    pub fn from(&self) -> Option<Square> {
        (self.path.len() > 1).then(|| self.path[0])
    }

    /// Where the piece ends up, unless this is a pass.
    pub fn to(&self) -> Option<Square> {
        self.path.last().copied()
    }

    /// The first and last squares of a move that is known not to be a pass.
    pub fn ends(&self) -> (Square, Square) {
        (self.path[0], self.path[self.path.len() - 1])
    }

    /// Each part of the journey: where it starts, what it takes on the way and where it lands.
    pub fn legs(&self) -> impl Iterator<Item = (Square, Option<Square>, Square)> {
        (self.path.windows(2).enumerate())
            .map(|(index, leg)| (leg[0], self.taken.get(index).copied(), leg[1]))
    }

    /// The turn of a player who must pass when there is no move.
    pub fn or_pass(seat: Seat, mut moves: Vec<Self>) -> Turn<Self> {
        if moves.is_empty() {
            moves.push(Self::pass());
        }
        Turn::Player(seat, moves)
    }
}

fn names(board: &Topology, squares: &[Square], joint: &str) -> String {
    let names: Vec<_> = squares.iter().map(|&square| board.name(square)).collect();
    names.join(joint)
}

impl Move for Action {
    fn write(&self, board: &Topology) -> String {
        if self.path.is_empty() {
            "pass".to_owned()
        } else if self.picked {
            format!(
                "{}:{}",
                names(board, &self.path, "-"),
                names(board, &self.taken, ",")
            )
        } else {
            names(
                board,
                &self.path,
                if self.taken.is_empty() { "-" } else { "x" },
            )
        }
    }

    fn marks(&self) -> Vec<Mark> {
        let path = self.path.to_vec();
        let mut marks = match path[..] {
            [] => vec![],
            [on] => vec![Mark::Drop(on)],
            [.., to] if self.leaps => vec![Mark::Leap(path), Mark::Landing(to)],
            [.., to] => vec![Mark::Arrow(path), Mark::Landing(to)],
        };
        marks.extend(self.taken.iter().copied().map(Mark::Capture));
        marks
    }

    fn captures(&self) -> bool {
        !self.taken.is_empty()
    }

    /// A move may leave out its picked captures, and a chain its middle squares.
    fn answers_to(&self, text: &str, board: &Topology) -> bool {
        let text = text.replace('x', "-");
        let ends = self.from().zip(self.to());
        !self.path.is_empty() && text == names(board, &self.path, "-")
            || ends.is_some_and(|(from, to)| text == names(board, &[from, to], "-"))
    }
}
