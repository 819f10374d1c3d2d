//! Go-Bang: place stones until four stand in line.

#[cfg(test)]
mod tests;

use super::family::{Action, Discs, InARow};
use crate::rules::{
    BoardSize, Direction, Equipment, Family, Game, Horizon, Info, RulesError, Settings, Sizes,
    Surface, Topology, Turn, Variant,
};

const FIVE: Variant = Variant {
    id: "five",
    about: "five in a row on an 8x8 board",
};

pub struct GoBang {
    equipment: Equipment,
    goal: InARow,
}

impl Game for GoBang {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "go-bang",
        name: "Go-Bang",
        aliases: &[],
        family: Family::LineMaking,
        players: &[2],
        minutes: (5, 5),
        horizon: Horizon::Immediate,
        variants: &[FIVE],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let (side, length) = if settings.has(&FIVE) { (8, 5) } else { (5, 4) };
        let board = Topology::grid(BoardSize::square(side), Surface::Squares, &Direction::ALL);
        Ok(Self {
            equipment: Equipment::stones(board),
            goal: InARow(length),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::set_up(self.board(), &[])
    }

    fn turn(&self, stones: &Discs) -> Turn<Action> {
        let placements = stones.empty_squares(self.board()).map(Action::place);
        self.goal.turn(self.board(), stones, placements)
    }

    fn play(&self, stones: &Discs, action: &Action) -> Discs {
        stones.after(action)
    }

    fn check(&self, stones: &Discs) -> Result<(), RulesError> {
        self.goal.check(&self.equipment, stones)
    }
}
