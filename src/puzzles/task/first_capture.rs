//! Any game, won by whoever captures first.

use crate::rules::{
    Diagram, Equipment, Game, Info, Mark, Move, Outcome, Position, RulesError, Seat, Settings,
    Side, Square, Topology, Turn,
};

/// A game that ends any other way is a draw.
pub struct FirstCapture<G>(pub G);

/// A position of the real game. Its notation does not say whether a capture led to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Contest<P> {
    position: P,
    captor: Option<Seat>,
}

/// A move of the real game, and who makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played<M>(M, Seat);

impl<P: Position> Contest<P> {
    fn open(position: P) -> Self {
        Self {
            position,
            captor: None,
        }
    }
}

impl<G: Game> Game for FirstCapture<G> {
    type Position = Contest<G::Position>;
    type Move = Played<G::Move>;

    const INFO: &'static Info = G::INFO;

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        G::new(settings).map(Self)
    }

    fn equipment(&self) -> &Equipment {
        self.0.equipment()
    }

    fn start(&self) -> Self::Position {
        Contest::open(self.0.start())
    }

    fn turn(&self, contest: &Self::Position) -> Turn<Self::Move> {
        if let Some(captor) = contest.captor {
            return Turn::won_by(captor);
        }
        match self.0.turn(&contest.position) {
            Turn::Player(mover, moves) => {
                let moves = moves.into_iter().map(|chosen| Played(chosen, mover));
                Turn::Player(mover, moves.collect())
            }
            Turn::Chance(_) | Turn::Over(_) => Turn::Over(Outcome::Draw),
        }
    }

    fn play(&self, contest: &Self::Position, Played(chosen, mover): &Self::Move) -> Self::Position {
        Contest {
            position: self.0.play(&contest.position, chosen),
            captor: chosen.captures().then_some(*mover),
        }
    }

    fn cannot_win(&self, contest: &Self::Position, seat: Seat, moves: usize) -> bool {
        moves == 0 && contest.captor != Some(seat)
    }

    /// Which piece is picked to be taken is no part of the task.
    fn print(&self, contest: &Self::Position, Played(chosen, _): &Self::Move) -> String {
        let name = self.0.print(&contest.position, chosen);
        name.split(':').next().unwrap_or_default().to_owned()
    }

    fn check(&self, contest: &Self::Position) -> Result<(), RulesError> {
        self.0.check(&contest.position)
    }

    fn attempt(&self, contest: &Self::Position, text: &str) -> Option<Vec<Square>> {
        self.0.attempt(&contest.position, text)
    }
}

impl<P: Position> Position for Contest<P> {
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        P::read(text, equipment).map(Self::open)
    }

    fn write(&self, equipment: &Equipment) -> String {
        self.position.write(equipment)
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        self.position.diagram(equipment)
    }

    fn missing_turn(text: &str, side: Side) -> Option<String> {
        P::missing_turn(text, side)
    }
}

impl<M: Move> Move for Played<M> {
    fn write(&self, board: &Topology) -> String {
        self.0.write(board)
    }

    fn marks(&self) -> Vec<Mark> {
        self.0.marks()
    }

    fn captures(&self) -> bool {
        self.0.captures()
    }

    fn answers_to(&self, text: &str, board: &Topology) -> bool {
        self.0.answers_to(text, board)
    }
}
