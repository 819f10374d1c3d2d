//! The pawns and the die: `red=k3,j1+,centre yellow=i19 dice=4 turn=red`. Pawns left out are in their yard.

use super::track::{Arm, Place};
use crate::rules::{
    Diagram, Equipment, FieldWriter, Fields, Piece, Position, RulesError, Seat, excerpt,
};

pub const PAWNS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Race {
    /// By seat, each from the hindmost to the foremost.
    pub pawns: Vec<[Place; PAWNS]>,
    pub roll: Option<u8>,
    pub mover: Seat,
}

impl Race {
    pub fn new(players: usize) -> Self {
        Self {
            pawns: vec![[Place::Yard; PAWNS]; players],
            roll: None,
            mover: Seat::FIRST,
        }
    }

    fn by_seat(&self) -> impl Iterator<Item = (Seat, &[Place; PAWNS])> {
        Seat::all(self.pawns.len()).zip(&self.pawns)
    }

    pub fn all(&self) -> impl Iterator<Item = (Seat, Place)> {
        (self.by_seat()).flat_map(|(seat, pawns)| pawns.map(|pawn| (seat, pawn)))
    }

    pub fn finishers(&self) -> impl Iterator<Item = Seat> {
        (self.by_seat()).filter_map(|(seat, pawns)| (pawns[0] == Place::CENTRE).then_some(seat))
    }

    /// Moves one of the pawns that a player has on `from`.
    pub fn shift(&mut self, seat: Seat, from: Place, to: Place) {
        let pawns = &mut self.pawns[seat.index()];
        if let Some(pawn) = pawns.iter_mut().find(|pawn| **pawn == from) {
            *pawn = to;
        }
        pawns.sort_unstable();
    }
}

impl Position for Race {
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let colours = equipment.sides.iter().map(|side| side.id());
        let fields = Fields::read(
            text,
            equipment,
            &colours.chain(["dice"]).collect::<Vec<_>>(),
        )?;
        fields.refuse_pieces("red=k3,k7 yellow=i19")?;
        let mut race = Self::new(equipment.sides.len());
        for (seat, &side) in Seat::all(equipment.sides.len()).zip(&equipment.sides) {
            if fields.items(side.id()).count() > PAWNS {
                return Err(RulesError::position(format!(
                    "{side} has more than {PAWNS} pawns"
                )));
            }
            for name in fields.items(side.id()) {
                let place = Arm::of(side).place(name).ok_or_else(|| {
                    RulesError::position(format!(
                        "'{}' is not on {side}'s way: name a square of the ring or of its own lane, \
                         'yard' or 'centre'",
                        excerpt(name)
                    ))
                })?;
                race.shift(seat, Place::Yard, place);
            }
        }
        race.mover = fields.mover()?;
        if let Some(roll) = fields.get("dice") {
            let roll = roll.parse().ok().filter(|roll| (1..=6).contains(roll));
            race.roll = Some(roll.ok_or(RulesError::position("'dice' is one number from 1 to 6"))?);
        }
        Ok(race)
    }

    fn write(&self, equipment: &Equipment) -> String {
        let mut fields = FieldWriter::default();
        for (pawns, &side) in self.pawns.iter().zip(&equipment.sides) {
            let out = pawns.iter().filter(|&&pawn| pawn != Place::Yard);
            fields = fields.list(side.id(), out.map(|&pawn| Arm::of(side).full_name(pawn)));
        }
        fields.list("dice", self.roll).turn(equipment, self.mover)
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        let mut diagram = Diagram::new(&equipment.board, []);
        for (pawns, &side) in self.pawns.iter().zip(&equipment.sides) {
            let arm = Arm::of(side);
            // Waiting pawns sort first, so each has a place of its own in the yard.
            let mut squares: Vec<_> = (pawns.iter().zip(arm.yard()))
                .map(|(&pawn, waiting)| {
                    if pawn == Place::Yard {
                        waiting
                    } else {
                        arm.square(pawn)
                    }
                })
                .collect();
            squares.sort_unstable();
            diagram.pieces.extend(
                squares
                    .chunk_by(|a, b| a == b)
                    .map(|sharing| match *sharing {
                        [square] => (square, Piece::disc(side)),
                        _ => (sharing[0], Piece::Pile(side, sharing.len() as u8)),
                    }),
            );
        }
        diagram.dice.extend(self.roll);
        diagram
    }
}
