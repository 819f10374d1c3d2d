//! What is claimed about a puzzle's answer.

/// Everything that is claimed about a puzzle's answer. The plain checker proves all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// The main line. In a two-player game it starts with a winning move and has both sides' moves.
    pub solution: Vec<String>,
    pub answers: Answers,
    /// How to meet the opponent's replies to the first move, the most testing first.
    pub replies: Vec<Reply>,
}

impl Key {
    pub fn is_proved(&self) -> bool {
        self.answers != Answers::Trusted
    }

    /// How many moves of a two-player main line are the winner's.
    pub fn winners_moves(&self) -> usize {
        (self.solution.len() + usize::from(!self.goes_second())) / 2
    }

    /// Whether it claims that no first move wins. The main line and the replies then begin with
    /// the loser's moves from the puzzle's own position.
    pub fn goes_second(&self) -> bool {
        matches!(&self.answers, Answers::WinningMoves(moves) if moves.is_empty())
    }
}

/// How many right answers a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answers {
    /// The number of different shortest routes, in Roombas.
    Routes(u64),
    /// Every first move that wins, in a two-player game.
    WinningMoves(Vec<String>),
    /// The line is its source's word. It is legal, and nothing else is claimed.
    Trusted,
}

impl Answers {
    pub fn count(&self) -> u64 {
        match self {
            Self::Routes(routes) => *routes,
            Self::WinningMoves(moves) => moves.len() as u64,
            Self::Trusted => 1,
        }
    }
}

/// One of the opponent's moves, and a move that then keeps the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub defence: String,
    pub answer: String,
}
