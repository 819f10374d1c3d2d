//! Fox and Geese: a flock that cannot capture tries to pen in a fox that can.

use super::family::{Action, Discs, Jumps, Stop};
use crate::rules::{
    BoardSize, Direction, DrawRule, Equipment, Family, Game, Horizon, Info, Piece, RulesError,
    Seat, Settings, Side, Sizes, Square, Surface, Topology, Turn, Variant,
};

const NO_RETREAT: Variant = Variant {
    id: "no-retreat",
    about: "geese step only forward or sideways",
};
const THIRTEEN: Variant = Variant {
    id: "thirteen",
    about: "thirteen geese instead of seventeen",
};

const GEESE: Seat = Seat::FIRST;
const FOX: Seat = Seat::SECOND;
/// A flock of this size cannot trap the fox, and has lost.
const TOO_FEW: usize = 3;

pub struct FoxAndGeese {
    equipment: Equipment,
    start: Discs,
    no_retreat: bool,
}

impl FoxAndGeese {
    /// The same rules on nine points, with room for any flock.
    pub fn in_a_yard() -> Self {
        let board = Topology::grid(
            BoardSize::square(3),
            Surface::Points,
            &Direction::ORTHOGONAL,
        );
        let mut game = Self::standard();
        game.start = Discs::set_up(&board, &["a1-c1,a2,c2", "b3"]);
        game.equipment.board = board;
        game
    }
}

impl Game for FoxAndGeese {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "fox-and-geese",
        name: "Fox and Geese",
        aliases: &["halatafl"],
        family: Family::HuntingAndRacing,
        players: &[2],
        minutes: (15, 20),
        horizon: Horizon::Local,
        variants: &[NO_RETREAT, THIRTEEN],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let on_cross = |point: Square| (2..5).contains(&point.file) || (2..5).contains(&point.rank);
        let board = Topology::shaped(BoardSize::square(7), Surface::Points, on_cross, |_, way| {
            !way.is_diagonal()
        });
        let flock = if settings.has(&THIRTEEN) {
            "c1-e2,a3-g3"
        } else {
            "c1-e2,a3-g3,a4,a5,g4,g5"
        };
        let start = Discs::set_up(&board, &[flock, "d4"]);
        Ok(Self {
            equipment: Equipment {
                board,
                sides: vec![Side::Geese, Side::Fox],
                pieces: vec![
                    (Piece::disc(Side::Geese), start.count(GEESE)),
                    (Piece::disc(Side::Fox), 1),
                ],
            },
            start,
            no_retreat: settings.has(&NO_RETREAT),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        self.start.clone()
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        let geese_to_spare = discs.count(GEESE).saturating_sub(TOO_FEW);
        if geese_to_spare == 0 {
            return Turn::won_by(FOX);
        }
        let mut moves: Vec<_> = discs.steps(self.board()).collect();
        if discs.mover == FOX {
            let jumps = Jumps {
                board: self.board(),
                directions: &Direction::ORTHOGONAL,
                stop: Stop::AfterAnyJump,
            };
            let chains =
                (discs.of(FOX)).flat_map(|fox| jumps.chains(fox, |point| discs.grid[point]));
            // The game ends in the middle of any longer chain.
            moves.extend(chains.filter(|chain| chain.taken.len() <= geese_to_spare));
        } else if self.no_retreat {
            moves.retain(|step| step.path[1].rank >= step.path[0].rank);
        }
        Turn::move_or_lose(discs.mover, moves)
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    /// The geese win only by trapping the fox, and a move closes at most one of its ways out.
    fn cannot_win(&self, discs: &Discs, seat: Seat, moves: usize) -> bool {
        let ways_out = |fox| {
            self.board()
                .neighbours(fox)
                .filter(|&to| discs.is_empty(to))
                .count()
        };
        let is_last_chance = moves == 0 || moves == 1 && discs.mover == GEESE;
        seat == GEESE
            && is_last_chance
            && discs
                .of(FOX)
                .next()
                .is_some_and(|fox| ways_out(fox) > moves)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        if discs.of(FOX).next().is_none() {
            return Err(RulesError::position(
                "the fox is missing: place it as in d4=f",
            ));
        }
        discs.check_no_hand()
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    #[test]
    fn opening_counts() {
        Case::of("fox-and-geese").assert_perft(&[8, 24, 276, 884, 11_206, 37_138, 526_990]);
        let counts = [8, 24, 254, 814, 9602, 31_696, 411_216];
        Case::of("fox-and-geese no-retreat").assert_perft(&counts);
    }

    #[test]
    fn the_fox_may_step_or_stop_after_any_jump() {
        let case = Case::of("fox-and-geese").at("c1=f c2,d3,a5,g5,d7=g turn=fox");
        case.assert_moves("c1-d1 c1xc3 c1xc3xe3");
    }

    #[test]
    fn the_fox_wins_the_moment_three_geese_are_left() {
        let case = Case::of("fox-and-geese").at("c1=f c2,d3,a5,g5=g turn=fox");
        case.assert_moves("c1-d1 c1xc3");
        case.play("c1xc3").assert_winner("fox");
    }

    #[test]
    fn the_fox_is_trapped_only_when_it_cannot_jump() {
        let case = Case::of("fox-and-geese").at("c1=f d1,e1,c2,c4=g");
        case.play("c4-c3").assert_winner("geese");
        case.play("c4-c5").assert_moves("c1xc3");
    }

    #[test]
    fn geese_never_jump_and_retreat_unless_the_variant_forbids_it() {
        let position = "d5=f d4,a3,g3,c1=g";
        let case = Case::of("fox-and-geese").at(position);
        case.assert_illegal("d4-d6");
        case.play("d4-d3").assert_turn("fox");
        (Case::of("fox-and-geese no-retreat").at(position)).assert_illegal("d4-d3");
    }

    #[test]
    fn geese_that_cannot_move_lose() {
        (Case::of("fox-and-geese no-retreat").at("d1=f c6-e7=g")).assert_winner("fox");
    }

    #[test]
    fn thirteen_geese_fill_three_ranks() {
        Case::of("fox-and-geese thirteen").assert_position("c1-e2,a3-g3=g d4=f");
    }

    #[test]
    fn there_is_exactly_one_fox() {
        Case::of("fox-and-geese").assert_refuses("c1-e2=g", "fox is missing");
        Case::of("fox-and-geese").assert_refuses("c1-e2=g d4,d5=f", "fox has 2");
    }
}
