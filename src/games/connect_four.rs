//! Connect Four: drop discs into an upright frame until four stand in line.

use super::family::{Action, Discs, InARow};
use crate::rules::{
    BoardSize, Direction, Equipment, Family, Game, Horizon, Info, Mark, Move, RulesError, Settings,
    Side, Sizes, Square, Surface, Topology, Turn,
};

const SIZE: BoardSize = BoardSize::new(7, 6);
const FOUR: InARow = InARow(4);

pub struct ConnectFour {
    equipment: Equipment,
}

/// A disc that falls to this hole. Written `d1`; its column alone, `d` or `4`, is read too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fall(Square);

impl Move for Fall {
    fn write(&self, board: &Topology) -> String {
        board.name(self.0)
    }

    fn marks(&self) -> Vec<Mark> {
        vec![Mark::Drop(self.0)]
    }

    fn answers_to(&self, text: &str, board: &Topology) -> bool {
        text.parse() == Ok(board.file_letter(self.0.file)) || text.parse() == Ok(self.0.file + 1)
    }
}

impl Game for ConnectFour {
    type Position = Discs;
    type Move = Fall;

    const INFO: &'static Info = &Info {
        id: "connect-four",
        name: "Connect Four",
        aliases: &["four-in-a-row", "connect-4"],
        family: Family::LineMaking,
        players: &[2],
        minutes: (5, 10),
        horizon: Horizon::Local,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(_: &Settings) -> Result<Self, RulesError> {
        let board = Topology::grid(SIZE, Surface::Holes, &Direction::ALL);
        Ok(Self {
            equipment: Equipment::discs(board, &[Side::Red, Side::Yellow], 21),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::set_up(self.board(), &[])
    }

    fn turn(&self, discs: &Discs) -> Turn<Fall> {
        let lowest_hole = |file| {
            let mut holes = (0..SIZE.ranks).map(|rank| Square::new(file, rank));
            holes.find(|&hole| discs.is_empty(hole))
        };
        let falls = (0..SIZE.files).filter_map(lowest_hole).map(Fall);
        FOUR.turn(self.board(), discs, falls)
    }

    fn play(&self, discs: &Discs, fall: &Fall) -> Discs {
        discs.after(&Action::place(fall.0))
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        for (square, _) in discs.grid.pieces() {
            let below = self.board().step(square, Direction::Down);
            if let Some(gap) = below.filter(|&hole| discs.is_empty(hole)) {
                return Err(RulesError::position(format!(
                    "the disc on {square} would fall, as {gap} is empty"
                )));
            }
        }
        FOUR.check(&self.equipment, discs)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::testing::Case;

    /// How many different positions there are after each number of turns: OEIS A212693.
    const POSITIONS: [usize; 13] = [
        1, 7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275, 558_186, 1_662_623, 4_568_683,
        12_236_101,
    ];

    fn assert_positions(turns: usize) {
        let game = ConnectFour::standard();
        // A byte for each column: a leading 1, then a bit for each disc.
        let key = |discs: &Discs| {
            let mut columns = [1; 8];
            for (square, seat) in discs.grid.pieces() {
                let column = &mut columns[usize::from(square.file)];
                *column = *column * 2 + seat.0;
            }
            columns
        };
        let mut seen = vec![HashSet::<[u8; 8]>::new(); turns + 1];
        let mut waiting = vec![(game.start(), 0)];
        while let Some((discs, played)) = waiting.pop() {
            if seen[played].insert(key(&discs)) && played < turns {
                let falls = game.turn(&discs).into_moves();
                waiting.extend(falls.iter().map(|f| (game.play(&discs, f), played + 1)));
            }
        }
        let counts: Vec<_> = seen.iter().map(HashSet::len).collect();
        assert_eq!(counts, POSITIONS[..=turns]);
    }

    #[test]
    fn opening_counts() {
        // As counted by OpenSpiel.
        Case::of("connect-four").assert_perft(&[7, 49, 343, 2401, 16_807, 117_649]);
        assert_positions(6);
    }

    #[test]
    #[ignore = "slow: twelve million positions"]
    fn deep_counts() {
        Case::of("connect-four").assert_perft_from(7, &[823_536, 5_673_234]);
        assert_positions(12);
    }

    #[test]
    fn discs_fall_and_a_full_column_is_closed() {
        let case = Case::of("connect-four").play("d 4 d3 D d d a");
        case.assert_moves("a2 b1 c1 e1 f1 g1");
        case.assert_illegal("b2");
    }

    #[test]
    fn four_win_in_any_line() {
        let case = Case::of("connect-four");
        case.play("a a b b c c d").assert_winner("red");
        case.play("a b a b a b c b").assert_winner("yellow");
        case.play("a b b c c d c d d g d").assert_winner("red");
        case.play("g f f e e d e d d a d").assert_winner("red");
        case.play("a a b b d d e e c").assert_winner("red");
    }

    #[test]
    fn a_full_frame_is_a_draw() {
        let pairs = "a b a b b a b a a b a b c d c d d c d c c d c d e f e f f e f e e f e f";
        let case = Case::of("connect-four").play(pairs);
        case.play("g g g g g g").assert_draw();
    }

    #[test]
    fn impossible_positions_are_refused() {
        let case = Case::of("connect-four");
        case.assert_refuses("d2=r turn=yellow", "d2 would fall");
        case.assert_refuses("d1=r", "write turn=yellow");
        case.assert_refuses("d1,d2=r turn=yellow", "take turns");
        case.assert_refuses("a1-d1=r a2-c2,g1=y", "ended sooner");
    }
}
