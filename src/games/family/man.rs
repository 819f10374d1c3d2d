//! A disc that can be crowned, as in Checkers and Bashni.

use super::arrangement::Token;
use crate::rules::{Direction, Disc, Equipment, Piece, RulesError, Seat, Square, Topology};

/// Written as its side's letter, in capitals once it is crowned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Man {
    pub owner: Seat,
    pub crowned: bool,
}

impl Man {
    pub const fn plain(owner: Seat) -> Self {
        Self {
            owner,
            crowned: false,
        }
    }

    /// The diagonals that it moves along: forward only, until it is crowned.
    pub fn diagonals(self) -> &'static [Direction] {
        match self {
            Self { crowned: true, .. } => &Direction::DIAGONAL,
            _ if self.owner == Seat::FIRST => &[Direction::UpLeft, Direction::UpRight],
            _ => &[Direction::DownLeft, Direction::DownRight],
        }
    }

    /// As it is once it has landed on `square`: crowned if that is on its far rank.
    pub fn arriving(self, board: &Topology, square: Square) -> Self {
        let crowned = self.crowned || square.rank == board.far_rank(self.owner);
        Self { crowned, ..self }
    }

    pub fn disc(self, equipment: &Equipment) -> Disc {
        Disc {
            side: equipment.side(self.owner),
            crowned: self.crowned,
        }
    }

    /// Adds a crowned disc to the box for each plain one.
    pub fn with_crowns(mut equipment: Equipment) -> Equipment {
        for seat in Seat::all(equipment.sides.len()) {
            let crowned = Self {
                owner: seat,
                crowned: true,
            };
            let pieces = (crowned.piece(&equipment), Self::supply(&equipment, seat));
            equipment.pieces.push(pieces);
        }
        equipment
    }
}

impl Token for Man {
    fn owner(self) -> Seat {
        self.owner
    }

    /// Letter case counts only in a game that has crowns.
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let has_crowns = (equipment.pieces.iter())
            .any(|(piece, _)| matches!(piece, Piece::Disc(disc) if disc.crowned));
        Ok(Self {
            owner: equipment.seat(text)?,
            crowned: has_crowns && matches!(text.as_bytes(), [b'A'..=b'Z']),
        })
    }

    fn write(self, equipment: &Equipment) -> String {
        let letter = self.owner.write(equipment);
        if self.crowned {
            letter.to_uppercase()
        } else {
            letter
        }
    }

    fn piece(self, equipment: &Equipment) -> Piece {
        Piece::Disc(self.disc(equipment))
    }
}
