//! Pachisi, with one die: bring four pawns once round the cross and up to the centre.

mod race;
#[cfg(test)]
mod tests;
mod track;

use self::race::{PAWNS, Race};
use self::track::{Arm, Place};
use crate::rules::{
    Equipment, Family, Game, Horizon, Info, Mark, Move, Piece, RulesError, Seat, Settings, Side,
    Sizes, Square, Topology, Turn,
};

pub struct Pachisi {
    equipment: Equipment,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Journey {
    /// Written as the number.
    Roll(u8),
    /// Written `yard-j1`, `k1-k4`, `k1xk4` or `j7-centre`.
    Advance(Advance),
    Pass,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Advance {
    arm: Arm,
    from: Place,
    to: Place,
    captures: bool,
}

impl Move for Journey {
    fn write(&self, _: &Topology) -> String {
        match *self {
            Self::Roll(number) => number.to_string(),
            Self::Pass => "pass".to_owned(),
            Self::Advance(Advance {
                arm,
                from,
                to,
                captures,
            }) => {
                let joint = if captures && from != Place::Yard {
                    'x'
                } else {
                    '-'
                };
                format!("{}{joint}{}", arm.name(from), arm.name(to))
            }
        }
    }

    fn marks(&self) -> Vec<Mark> {
        let Self::Advance(Advance {
            arm,
            from,
            to,
            captures,
        }) = *self
        else {
            return Vec::new();
        };
        let landing = arm.square(to);
        let mut marks = vec![Mark::Arrow(arm.route(from, to)), Mark::Landing(landing)];
        marks.extend(captures.then_some(Mark::Capture(landing)));
        marks
    }
}

impl Pachisi {
    fn arm(&self, seat: Seat) -> Arm {
        Arm::of(self.equipment.side(seat))
    }

    /// Whether this pawn is an opponent's, on the square that the mover's `landing` is.
    fn is_hit(&self, race: &Race, landing: Place, seat: Seat, pawn: Place) -> bool {
        seat != race.mover && self.arm(seat).square(pawn) == self.arm(race.mover).square(landing)
    }

    fn advances(&self, race: &Race, roll: u8) -> Vec<Journey> {
        let advance = |&from: &Place| {
            let to = from.advanced(roll)?;
            Some(Journey::Advance(Advance {
                arm: self.arm(race.mover),
                from,
                to,
                captures: race
                    .all()
                    .any(|(seat, pawn)| self.is_hit(race, to, seat, pawn)),
            }))
        };
        let mut moves: Vec<_> = race.pawns[race.mover.index()]
            .iter()
            .filter_map(advance)
            .collect();
        moves.dedup();
        if moves.is_empty() {
            vec![Journey::Pass]
        } else {
            moves
        }
    }
}

impl Game for Pachisi {
    type Position = Race;
    type Move = Journey;

    const INFO: &'static Info = &Info {
        id: "pachisi",
        name: "Pachisi",
        aliases: &["twenty-five", "parcheesi"],
        family: Family::HuntingAndRacing,
        players: &[2, 3, 4],
        minutes: (30, 60),
        horizon: Horizon::Immediate,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let sides = match settings.players {
            2 => &[Side::Red, Side::Yellow],
            players => &Arm::SIDES[..players],
        };
        let mut equipment = Equipment::discs(track::board(), sides, PAWNS);
        equipment.pieces.push((Piece::Die, 1));
        Ok(Self { equipment })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Race {
        Race::new(self.equipment.sides.len())
    }

    fn turn(&self, race: &Race) -> Turn<Journey> {
        if let Some(winner) = race.finishers().next() {
            return Turn::won_by(winner);
        }
        match race.roll {
            None => Turn::Chance((1..=6).map(|number| (Journey::Roll(number), 1)).collect()),
            Some(roll) => Turn::Player(race.mover, self.advances(race, roll)),
        }
    }

    fn play(&self, race: &Race, go: &Journey) -> Race {
        let mut next = race.clone();
        match *go {
            Journey::Roll(number) => {
                next.roll = Some(number);
                return next;
            }
            Journey::Advance(Advance { from, to, .. }) => {
                for (seat, pawn) in race
                    .all()
                    .filter(|&(seat, p)| self.is_hit(race, to, seat, p))
                {
                    next.shift(seat, pawn, Place::Yard);
                }
                next.shift(race.mover, from, to);
            }
            Journey::Pass => {}
        }
        next.roll = None;
        next.mover = race.mover.next(self.equipment.sides.len());
        next
    }

    fn check(&self, race: &Race) -> Result<(), RulesError> {
        let own_pawns = |(seat, pawn)| (seat, self.arm(seat).square(pawn));
        let standing: Vec<_> = race.all().map(own_pawns).collect();
        for &(seat, square) in &standing {
            if standing
                .iter()
                .any(|&(other, on)| other != seat && on == square)
            {
                return Err(RulesError::position(format!(
                    "two colours cannot share {square}: the later would have sent the other back"
                )));
            }
        }
        if race.finishers().count() > 1 {
            return Err(RulesError::position(
                "only one player can have four pawns in the centre",
            ));
        }
        Ok(())
    }

    fn attempt(&self, race: &Race, text: &str) -> Option<Vec<Square>> {
        let arm = self.arm(race.mover);
        let text = text.to_lowercase();
        let (from, to) = text.split_once(['-', 'x'])?;
        Some(arm.route(arm.place(from)?, arm.place(to)?))
    }
}
