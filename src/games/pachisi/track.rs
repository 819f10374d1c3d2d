//! The cross, and each colour's way round it.

use crate::rules::{BoardSize, Direction, Marking, Side, Square, Surface, Topology};

const SIDE: u8 = 19;
/// The squares of the ring, so also the progress of a pawn that is back at its own tip.
const LAP: u8 = 68;
const CENTRE: u8 = 76;
/// The least roll that brings a pawn on.
const ENTRY_ROLL: u8 = 5;

/// How far a pawn has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Yard,
    /// So many steps from its own tip.
    Track(u8),
}

impl Place {
    pub const CENTRE: Self = Self::Track(CENTRE);

    pub fn advanced(self, roll: u8) -> Option<Self> {
        match self {
            Self::Yard => (roll >= ENTRY_ROLL).then_some(Self::Track(0)),
            Self::Track(steps) => (steps + roll <= CENTRE).then_some(Self::Track(steps + roll)),
        }
    }
}

/// One arm of the cross, as quarter turns anticlockwise from the south one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arm(u8);

impl Arm {
    pub const SIDES: [Side; 4] = [Side::Red, Side::Green, Side::Yellow, Side::Black];

    pub fn of(side: Side) -> Self {
        Self(
            Self::SIDES
                .iter()
                .take_while(|&&other| other != side)
                .count() as u8,
        )
    }

    /// This arm's counterpart of a square of the south arm.
    fn turned(self, south: Square) -> Square {
        (0..self.0).fold(south, |square, _| {
            Square::new(SIDE - 1 - square.rank, square.file)
        })
    }

    /// Where a pawn is drawn. Each colour has a square of its own in the centre.
    pub fn square(self, place: Place) -> Square {
        const QUARTER: u8 = LAP / 4;
        let Place::Track(steps) = place else {
            return self.yard()[0];
        };
        if steps >= LAP {
            return self.turned(Square::new(9, steps - LAP));
        }
        Self(self.0 + steps / QUARTER).turned(match steps % QUARTER {
            0 => Square::at("j1"),
            up @ 1..=8 => Square::new(10, up - 1),
            out => Square::new(out + 2, 8),
        })
    }

    /// Where waiting pawns are drawn, the next to leave first.
    pub fn yard(self) -> [Square; 4] {
        ["n3", "q3", "n6", "q6"].map(|name| self.turned(Square::at(name)))
    }

    /// The squares at which a pawn starts, turns and stops.
    pub fn route(self, from: Place, to: Place) -> Vec<Square> {
        let mut route = vec![self.square(from)];
        if let (Place::Track(first), Place::Track(last)) = (from, to) {
            let on = |steps| self.square(Place::Track(steps));
            let turns =
                |&at: &u8| on(at - 1).direction_to(on(at)) != on(at).direction_to(on(at + 1));
            route.extend((first + 1..last).filter(turns).map(on));
        }
        route.push(self.square(to));
        route
    }

    pub fn name(self, place: Place) -> String {
        match place {
            Place::Yard => "yard".to_owned(),
            Place::CENTRE => "centre".to_owned(),
            _ => self.square(place).to_string(),
        }
    }

    /// As [`Self::name`], but a pawn that is back at its own tip has a `+`, as in `j1+`.
    pub fn full_name(self, place: Place) -> String {
        self.name(place) + if place == Place::Track(LAP) { "+" } else { "" }
    }

    pub fn place(self, name: &str) -> Option<Place> {
        let name = if name == "center" { "centre" } else { name };
        let mut places = (0..=CENTRE).map(Place::Track).chain([Place::Yard]);
        places.find(|&place| self.full_name(place) == name)
    }

    fn markings(self, side: Side) -> Vec<Marking> {
        let on = |steps| self.square(Place::Track(steps));
        let [near, far] = ["m2", "r7"].map(|corner| self.turned(Square::at(corner)));
        let signposts = [0, 2, 7, 10, 15, LAP + 1].into_iter().filter_map(|steps| {
            Some(Marking::Signpost(
                on(steps),
                on(steps).direction_to(on(steps + 1))?,
            ))
        });
        let own = [
            Marking::Court(near, far, Some(side)),
            Marking::Zone(vec![on(0)], Some(side)),
            Marking::Zone((LAP + 1..CENTRE).map(on).collect(), Some(side)),
        ];
        own.into_iter().chain(signposts).collect()
    }
}

pub fn board() -> Topology {
    let on_cross =
        |square: Square| (8..11).contains(&square.file) || (8..11).contains(&square.rank);
    let centre = Marking::Court(Square::at("i9"), Square::at("k11"), None);
    let arms = Arm::SIDES
        .into_iter()
        .flat_map(|side| Arm::of(side).markings(side));
    let joins = |_, way: Direction| !way.is_diagonal();
    Topology::shaped(BoardSize::square(SIDE), Surface::Squares, on_cross, joins)
        .marked(arms.chain([centre]))
}
