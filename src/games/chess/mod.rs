//! Chess. Legal moves come from the `cozy-chess` crate.

mod fen;
mod moves;
mod sketch;
#[cfg(test)]
mod tests;

use cozy_chess::{BitBoard, Board, Piece as Kind};

use self::fen::Fen;
use self::moves::Ply;
pub use self::sketch::Sketch;
use crate::rules::{
    Chessman, DrawRule, Equipment, Family, Game, Horizon, Info, Outcome, Piece, RulesError, Seat,
    Settings, Side, Sizes, Topology, Turn,
};

const ARMY: [(Chessman, usize); 6] = [
    (Chessman::King, 1),
    (Chessman::Queen, 2), // one spare, for promotion
    (Chessman::Rook, 2),
    (Chessman::Bishop, 2),
    (Chessman::Knight, 2),
    (Chessman::Pawn, 8),
];

pub struct Chess {
    equipment: Equipment,
}

/// Whether the kings stand alone, with one knight, or with bishops all on one colour.
fn nobody_can_mate(board: &Board) -> bool {
    let others = board.occupied() ^ board.pieces(Kind::King);
    let colours = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES];
    others == board.pieces(Kind::Knight) && others.len() == 1
        || others == board.pieces(Kind::Bishop) && colours.iter().any(|&c| others.is_subset(c))
}

impl Game for Chess {
    type Position = Fen;
    type Move = Ply;

    const INFO: &'static Info = &Info {
        id: "chess",
        name: "Chess",
        aliases: &[],
        family: Family::Battle,
        players: &[2],
        minutes: (30, 60),
        horizon: Horizon::FarReaching,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(_: &Settings) -> Result<Self, RulesError> {
        let sides = [Side::White, Side::Black];
        let army = |side| ARMY.map(|(man, count)| (Piece::Chessman(side, man), count));
        Ok(Self {
            equipment: Equipment {
                board: Topology::checkerboard(),
                sides: sides.to_vec(),
                pieces: sides.into_iter().flat_map(army).collect(),
            },
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    /// Every pawn may be promoted, and all to the same piece.
    fn spares(&self) -> Vec<(Piece, usize)> {
        let promoted = [
            (Chessman::Queen, 7),
            (Chessman::Rook, 8),
            (Chessman::Bishop, 8),
            (Chessman::Knight, 8),
        ];
        let of = |&side: &Side| promoted.map(|(man, count)| (Piece::Chessman(side, man), count));
        self.equipment.sides.iter().flat_map(of).collect()
    }

    fn start(&self) -> Fen {
        Fen(Board::default())
    }

    fn turn(&self, Fen(board): &Fen) -> Turn<Ply> {
        let mover = Seat(board.side_to_move() as u8);
        let moves = Ply::all(board);
        if moves.is_empty() && !board.checkers().is_empty() {
            Turn::won_by(mover.opponent())
        } else if moves.is_empty() || nobody_can_mate(board) {
            Turn::Over(Outcome::Draw)
        } else {
            Turn::Player(mover, moves)
        }
    }

    fn play(&self, Fen(board): &Fen, ply: &Ply) -> Fen {
        let mut next = board.clone();
        next.play_unchecked(ply.played);
        Fen(next)
    }

    fn cannot_win(&self, Fen(board): &Fen, seat: Seat, moves: usize) -> bool {
        moves == 0 && (board.checkers().is_empty() || board.side_to_move() as u8 == seat.0)
    }

    /// In standard algebraic notation.
    fn print(&self, Fen(board): &Fen, ply: &Ply) -> String {
        cozy_chess::util::display_san_move(board, ply.played).to_string()
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }

    fn is_progress(&self, _: &Fen, ply: &Ply) -> bool {
        ply.kind == Kind::Pawn || ply.taken.is_some()
    }
}
