//! Reversi: enclose lines of enemy discs and turn them over.

use smallvec::SmallVec;

use super::family::{Action, Discs};
use crate::rules::{
    BoardSize, Direction, Equipment, Family, Game, Horizon, Info, Mark, Marking, Move, Outcome,
    Piece, RulesError, Seat, Settings, Side, Sizes, Square, Surface, Topology, Turn,
};

pub struct Reversi {
    equipment: Equipment,
}

/// A new disc, or a pass, and the discs that it turns over.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Placement {
    on: Option<Square>,
    flipped: SmallVec<[Square; 8]>,
}

impl Placement {
    fn action(&self) -> Action {
        self.on.map_or_else(Action::pass, Action::place)
    }
}

impl Move for Placement {
    fn write(&self, board: &Topology) -> String {
        self.action().write(board)
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = self.action().marks();
        marks.extend(self.flipped.iter().copied().map(Mark::Flip));
        marks
    }
}

impl Reversi {
    fn placements(&self, discs: &Discs, seat: Seat) -> impl Iterator<Item = Placement> {
        discs.empty_squares(self.board()).filter_map(move |on| {
            let mut flipped = SmallVec::new();
            for direction in Direction::ALL {
                let ray = || self.board().ray(on, direction);
                let enemies = ray()
                    .take_while(|&s| discs.holds(s, seat.opponent()))
                    .count();
                if enemies > 0 && ray().nth(enemies).is_some_and(|end| discs.holds(end, seat)) {
                    flipped.extend(ray().take(enemies));
                }
            }
            let on = Some(on);
            (!flipped.is_empty()).then_some(Placement { on, flipped })
        })
    }
}

impl Game for Reversi {
    type Position = Discs;
    type Move = Placement;

    const INFO: &'static Info = &Info {
        id: "reversi",
        name: "Reversi",
        aliases: &["othello"],
        family: Family::Territory,
        players: &[2],
        minutes: (20, 30),
        horizon: Horizon::FarReaching,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(_: &Settings) -> Result<Self, RulesError> {
        let sides = [Side::Black, Side::White];
        let size = BoardSize::square(8);
        let green_felt = Marking::Zone(size.squares().collect(), None);
        Ok(Self {
            equipment: Equipment {
                board: Topology::grid(size, Surface::Squares, &Direction::ALL).marked([green_felt]),
                sides: sides.to_vec(),
                pieces: sides.map(|side| (Piece::Reversible(side), 32)).to_vec(),
            },
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::set_up(self.board(), &["d4,e5", "d5,e4"])
    }

    fn turn(&self, discs: &Discs) -> Turn<Placement> {
        let mover = discs.mover;
        let moves: Vec<_> = self.placements(discs, mover).collect();
        if !moves.is_empty() {
            Turn::Player(mover, moves)
        } else if self.placements(discs, mover.opponent()).next().is_some() {
            Turn::Player(mover, vec![Placement::default()])
        } else {
            let (black, white) = (discs.count(Seat::FIRST), discs.count(Seat::SECOND));
            Turn::Over(Outcome::by_score(black, white))
        }
    }

    fn play(&self, discs: &Discs, placement: &Placement) -> Discs {
        let mut next = discs.after(&placement.action());
        for &square in &placement.flipped {
            next.grid[square] = Some(discs.mover);
        }
        next
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        discs.check_no_hand()
    }

    fn scores(&self, discs: &Discs) -> Option<Vec<f32>> {
        Some(Seat::all(2).map(|seat| discs.count(seat) as f32).collect())
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    // The counts are Aart Bik's, from aartbik.com/MISC/reversi.html.
    #[test]
    fn opening_counts() {
        Case::of("reversi").assert_moves("c5 d6 e3 f4");
        Case::of("reversi").assert_perft(&[4, 12, 56, 244, 1396, 8200, 55_092]);
    }

    /// Bik goes on counting a game that is over, and we do not. A separate bitboard counter finds
    /// that 228 games end on turn 9 and 356 on turn 10.
    #[test]
    #[ignore = "slow: two hundred million games"]
    fn deep_counts() {
        let (ten, eleven) = (24_571_284 - 228, 212_258_800 - 228 - 356);
        Case::of("reversi").assert_perft_from(8, &[390_216, 3_005_288, ten, eleven]);
    }

    #[test]
    fn every_enclosed_line_turns_and_nothing_else() {
        // The line up from a1 has no black end, and c2 is enclosed only by discs that turn.
        let case = Case::of("reversi")
            .at("d1,d4=b b1,c1,b2,c3,a2,c2=w")
            .play("a1");
        case.assert_position("a1-d1,b2,c3,d4=b a2,c2=w turn=white");
    }

    #[test]
    fn a_gap_encloses_nothing() {
        Case::of("reversi")
            .at("e1,h8=b b1,c1,g8=w")
            .assert_moves("f8");
    }

    #[test]
    fn a_player_passes_only_when_there_is_no_placement() {
        Case::of("reversi").at("b1=b a1=w").assert_moves("pass");
    }

    #[test]
    fn more_discs_win_when_neither_can_place() {
        let case = Case::of("reversi");
        case.at("b1=b a1=w").play("pass c1").assert_winner("white");
        case.at("a1-h4=b a5-h8=w").assert_draw();
        let rout = case.at("a1-h7=b a8-h8=w");
        rout.assert_winner("black");
        assert_eq!(rout.record().scores(), Some(vec![56.0, 8.0]));
    }
}
