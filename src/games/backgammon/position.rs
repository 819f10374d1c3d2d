//! The pieces and the dice: `white=bar,13:5,6:2 black=24:2,8 dice=3,1 turn=white`.

use crate::rules::{
    Diagram, Equipment, FieldWriter, Fields, Piece, Position, RulesError, Seat, Square, excerpt,
};

pub const PIECES: u8 = 15;
/// Each player numbers the points from their own side, and travels from the bar down to off.
pub const BAR: u8 = 25;
pub const OFF: u8 = 0;
/// The highest point of a player's home.
pub const HOME: u8 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Dice {
    /// Each player is about to roll one, to see who begins.
    Opening,
    InTheCup,
    /// The higher number first.
    Rolled(u8, u8),
}

impl Dice {
    pub fn rolled(one: u8, other: u8) -> Self {
        Self::Rolled(one.max(other), one.min(other))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PiecesAndDice {
    /// By seat, then by that player's own number for the point.
    counts: [[u8; BAR as usize + 1]; 2],
    pub dice: Dice,
    pub mover: Seat,
}

pub fn point_name(point: u8) -> String {
    match point {
        BAR => "bar".to_owned(),
        OFF => "off".to_owned(),
        _ => point.to_string(),
    }
}

pub fn read_point(name: &str) -> Option<u8> {
    (OFF..=BAR).find(|&point| point_name(point) == name)
}

/// Where one of a player's points is drawn. Each waits on the bar in the row that they enter.
pub fn square_of(seat: Seat, point: u8) -> Square {
    let (file, rank) = match point {
        OFF => (13, 0),
        1..=6 => (13 - point, 0),
        7..=12 => (12 - point, 0),
        13..=18 => (point - 13, 1),
        19..=24 => (point - 12, 1),
        BAR.. => (6, 1),
    };
    Square::new(file, rank ^ seat.0)
}

impl PiecesAndDice {
    /// The start of a game, with so many of each player's pieces on each point.
    pub fn opening(set_up: &[(u8, u8)]) -> Self {
        let mut counts = [0; BAR as usize + 1];
        for &(point, count) in set_up {
            counts[usize::from(point)] = count;
        }
        Self {
            counts: [counts; 2],
            dice: Dice::Opening,
            mover: Seat::FIRST,
        }
    }

    pub fn count(&self, seat: Seat, point: u8) -> u8 {
        self.counts[seat.index()][usize::from(point)]
    }

    fn count_mut(&mut self, seat: Seat, point: u8) -> &mut u8 {
        &mut self.counts[seat.index()][usize::from(point)]
    }

    /// The opponent's pieces on one of the mover's points from 1 to 24.
    pub fn enemies_on(&self, point: u8) -> u8 {
        self.count(self.mover.opponent(), BAR - point)
    }

    /// The place of the piece with the farthest to go, unless all are off.
    pub fn rearmost(&self, seat: Seat) -> Option<u8> {
        (1..=BAR).rev().find(|&point| self.count(seat, point) > 0)
    }

    pub fn winner(&self) -> Option<Seat> {
        Seat::all(2).find(|&seat| self.count(seat, OFF) == PIECES)
    }

    /// The position once one of the mover's pieces has moved, and hit any lone enemy.
    pub fn moved(mut self, from: u8, to: u8) -> Self {
        let (mover, enemy) = (self.mover, self.mover.opponent());
        *self.count_mut(mover, from) -= 1;
        *self.count_mut(mover, to) += 1;
        if to != OFF && self.enemies_on(to) == 1 {
            *self.count_mut(enemy, BAR - to) = 0;
            *self.count_mut(enemy, BAR) += 1;
        }
        self
    }

    /// Moves the pieces that one item of a player's list names, such as `13:5`, onto the board.
    fn set_out(&mut self, seat: Seat, item: &str) -> Result<(), String> {
        let (name, count) = item.split_once(':').unwrap_or((item, "1"));
        let (Some(point @ 1..), Ok(count)) = (read_point(name), count.parse::<u8>()) else {
            return Err(format!(
                "cannot have '{}': write a point from 1 to 24 or 'bar' and how many stand there, as \
                 in 13:5, and leave out those borne off",
                excerpt(item)
            ));
        };
        let off = self.count_mut(seat, OFF);
        *off = (off.checked_sub(count)).ok_or(format!("has more than {PIECES} pieces"))?;
        *self.count_mut(seat, point) += count;
        Ok(())
    }
}

impl Position for PiecesAndDice {
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let fields = Fields::read(text, equipment, &["white", "black", "dice"])?;
        fields.refuse_pieces("white=24:2,13:5 black=bar,6:4")?;
        let mut position = Self::opening(&[(OFF, PIECES)]);
        for seat in Seat::all(2) {
            let side = equipment.side(seat);
            for item in fields.items(side.id()) {
                (position.set_out(seat, item))
                    .map_err(|cause| RulesError::position(format!("{side} {cause}")))?;
            }
        }
        let is_shared = |&point: &u8| {
            position.count(position.mover, point) > 0 && position.enemies_on(point) > 0
        };
        if let Some(point) = (1..BAR).find(is_shared) {
            return Err(RulesError::position(format!(
                "white's point {point} is black's {}, and only one side can stand there",
                BAR - point
            )));
        }
        if Seat::all(2).all(|seat| position.rearmost(seat).is_none()) {
            return Err(RulesError::position(
                "there are no pieces: list them as in white=24:2,13:5 black=bar,6:4",
            ));
        }
        position.mover = fields.mover()?;
        position.dice = match fields.get("dice").map(str::as_bytes) {
            None => Dice::InTheCup,
            Some(b"opening") => Dice::Opening,
            Some(&[one @ b'1'..=b'6', b',' | b'-', other @ b'1'..=b'6']) => {
                Dice::rolled(one - b'0', other - b'0')
            }
            Some(_) => {
                return Err(RulesError::position(
                    "'dice' is two numbers from 1 to 6, as in dice=3,1, or else dice=opening",
                ));
            }
        };
        Ok(position)
    }

    fn write(&self, equipment: &Equipment) -> String {
        let mut fields = FieldWriter::default();
        for seat in Seat::all(2) {
            let item = |point| match self.count(seat, point) {
                0 => None,
                1 => Some(point_name(point)),
                count => Some(format!("{}:{count}", point_name(point))),
            };
            fields = fields.list(equipment.side(seat).id(), (1..=BAR).rev().filter_map(item));
        }
        let fields = match self.dice {
            Dice::Opening => fields.list("dice", ["opening"]),
            Dice::InTheCup => fields,
            Dice::Rolled(high, low) => fields.list("dice", [high, low]),
        };
        fields.turn(equipment, self.mover)
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        let places = Seat::all(2).flat_map(|seat| (OFF..=BAR).map(move |point| (seat, point)));
        let piles = places.filter_map(|(seat, point)| {
            let count = self.count(seat, point);
            (count > 0).then(|| {
                (
                    square_of(seat, point),
                    Piece::Pile(equipment.side(seat), count),
                )
            })
        });
        let mut diagram = Diagram::new(&equipment.board, piles);
        if let Dice::Rolled(high, low) = self.dice {
            diagram.dice = vec![high, low];
        }
        diagram
    }
}
