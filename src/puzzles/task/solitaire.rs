//! A race in which one player moves and the others stand still.

use crate::games::family::{Discs, Journey, Racing};
use crate::rules::{Equipment, Game, Info, RulesError, Seat, Settings, Turn};

pub struct Solitaire<G>(pub G);

impl<G: Racing> Game for Solitaire<G> {
    type Position = Discs;
    type Move = Journey;

    const INFO: &'static Info = G::INFO;

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        G::new(settings).map(Self)
    }

    fn equipment(&self) -> &Equipment {
        self.0.equipment()
    }

    fn start(&self) -> Discs {
        self.0.start()
    }

    fn turn(&self, discs: &Discs) -> Turn<Journey> {
        self.0.turn(discs)
    }

    fn play(&self, discs: &Discs, journey: &Journey) -> Discs {
        Discs {
            mover: discs.mover,
            ..self.0.play(discs, journey)
        }
    }

    /// A move fills at most one square.
    fn cannot_win(&self, discs: &Discs, seat: Seat, moves: usize) -> bool {
        self.0.race().gaps(discs, seat) > moves
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        self.0.check(discs)
    }
}
