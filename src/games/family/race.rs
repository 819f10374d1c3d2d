//! Halma on any board: step and hop from your own camp into the one across from it.

use std::sync::Arc;

use super::action::Action;
use super::discs::Discs;
use crate::rules::{
    Direction, Equipment, Game, Mark, Marking, Move, Seat, Side, Square, Topology, Turn, Variant,
};

pub const NO_SPOILING: Variant = Variant {
    id: "no-spoiling",
    about: "a full target wins even if some of its pieces never left home",
};

/// The camps and the rules for leaving and filling them.
#[derive(Clone)]
pub struct Race {
    pub equipment: Equipment,
    pub start: Discs,
    /// By seat.
    targets: Vec<Vec<Square>>,
    /// Whether a piece in its target has to stay there.
    pub locked: bool,
    pub no_spoiling: bool,
}

/// A game that is a race.
pub trait Racing: Game<Position = Discs, Move = Journey> {
    fn race(&self) -> &Race;
}

impl Race {
    /// Camps are listed in turn order, going round the board. Neither optional rule is in force.
    pub fn new(board: Topology, sides: &[Side], camps: &[&str]) -> Self {
        let start = Discs::set_up(&board, camps);
        let mut targets: Vec<Vec<_>> = Seat::all(sides.len())
            .map(|seat| start.of(seat).collect())
            .collect();
        let zones = (targets.iter().zip(sides))
            .map(|(camp, &side)| Marking::Zone(camp.clone(), Some(side)));
        let equipment = Equipment::discs(board.marked(zones), sides, targets[0].len());
        targets.rotate_left(sides.len() / 2);
        Self {
            equipment,
            start,
            targets,
            locked: false,
            no_spoiling: false,
        }
    }

    pub fn players(&self) -> usize {
        self.targets.len()
    }

    pub fn turn(&self, discs: &Discs) -> Turn<Journey> {
        if let Some(winner) = Seat::all(self.players()).find(|&seat| self.has_won(discs, seat)) {
            return Turn::won_by(winner);
        }
        let ours = discs.of(discs.mover);
        let mut moves: Vec<_> = ours.flat_map(|from| self.journeys(discs, from)).collect();
        if moves.is_empty() {
            moves.push(Journey::without_hops(Action::pass()));
        }
        Turn::Player(discs.mover, moves)
    }

    /// Every move of the mover's piece on `from`.
    pub fn journeys(&self, discs: &Discs, from: Square) -> impl Iterator<Item = Journey> {
        let open = move |&to: &Square| self.may_land(discs, from, to);
        let steps = self.equipment.board.neighbours(from).filter(open);
        let steps = steps.map(move |to| Journey::without_hops(Action::travel(from, to)));
        steps.chain(self.chains(discs, from))
    }

    pub fn target(&self, seat: Seat) -> &[Square] {
        &self.targets[seat.index()]
    }

    /// How many squares of a player's target are still to be filled.
    pub fn gaps(&self, discs: &Discs, seat: Seat) -> usize {
        let is_filled =
            |square| discs.holds(square, seat) || self.no_spoiling && !discs.is_empty(square);
        self.target(seat)
            .iter()
            .filter(|&&square| !is_filled(square))
            .count()
    }

    pub fn play(&self, discs: &Discs, journey: &Journey) -> Discs {
        Discs {
            mover: discs.mover.next(self.players()),
            ..discs.after(&journey.action)
        }
    }

    fn has_won(&self, discs: &Discs, seat: Seat) -> bool {
        let is_own = |&square: &Square| discs.holds(square, seat);
        self.target(seat).iter().any(is_own) && self.gaps(discs, seat) == 0
    }

    fn may_land(&self, discs: &Discs, from: Square, to: Square) -> bool {
        let target = &self.targets[discs.mover.index()];
        discs.is_empty(to) && !(self.locked && target.contains(&from) && !target.contains(&to))
    }

    /// The shortest chain of hops to each square that the piece on `start` can reach.
    fn chains(&self, discs: &Discs, start: Square) -> impl Iterator<Item = Journey> {
        let mut lifted = discs.clone();
        lifted.lift(start);
        let mut chains = vec![(start, Action::take_off(start))];
        let mut hops = Vec::new();
        let mut explored = 0;
        while let Some((from, chain)) = chains.get(explored).cloned() {
            explored += 1;
            for direction in Direction::ALL {
                let mut ahead = self.equipment.board.ray(from, direction);
                let (Some(over), Some(to)) = (ahead.next(), ahead.next()) else {
                    continue;
                };
                if lifted.is_empty(over) || !self.may_land(&lifted, from, to) {
                    continue;
                }
                hops.push([from, to]);
                if chains.iter().all(|(reached, _)| *reached != to) {
                    chains.push((to, chain.clone().then(to)));
                }
            }
        }
        let hops: Arc<[_]> = hops.into();
        chains.into_iter().skip(1).map(move |(_, action)| Journey {
            action,
            hops: hops.clone(),
        })
    }
}

/// A step, a pass, or all the chains of hops between two squares, shown by the shortest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Journey {
    pub action: Action,
    /// Every hop that the piece could make on its way, so that another route can be typed.
    hops: Arc<[[Square; 2]]>,
}

impl Journey {
    fn without_hops(action: Action) -> Self {
        Self {
            action,
            hops: Arc::default(),
        }
    }
}

impl Move for Journey {
    fn write(&self, board: &Topology) -> String {
        self.action.write(board)
    }

    fn marks(&self) -> Vec<Mark> {
        self.action.marks()
    }

    fn answers_to(&self, text: &str, board: &Topology) -> bool {
        let is_route = |route: Vec<Square>| {
            route.first().copied() == self.action.from()
                && route.last().copied() == self.action.to()
                && route.array_windows().all(|hop| self.hops.contains(hop))
        };
        let route: Result<_, _> = text.split('-').map(|name| board.square(name)).collect();
        self.action.answers_to(text, board) || route.is_ok_and(is_route)
    }
}
