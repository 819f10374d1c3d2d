//! Nine Men's Morris: three on a line make a mill, and each new mill takes a piece.

use super::family::{Action, Discs, with_picks};
use crate::rules::{
    BoardSize, Direction, DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Settings,
    Side, Sizes, Square, Surface, Topology, Turn, Variant,
};

const FLYING: Variant = Variant {
    id: "flying",
    about: "a player with three pieces left may move to any empty point",
};
const OPEN_MILLS: Variant = Variant {
    id: "open-mills",
    about: "when every enemy piece is in a mill, any may be taken",
};

const MILL: usize = 3;

#[rustfmt::skip]
const LINES: [[&str; MILL]; 16] = [
    ["a1", "d1", "g1"], ["b2", "d2", "f2"], ["c3", "d3", "e3"], ["a4", "b4", "c4"],
    ["e4", "f4", "g4"], ["c5", "d5", "e5"], ["b6", "d6", "f6"], ["a7", "d7", "g7"],
    ["a1", "a4", "a7"], ["b2", "b4", "b6"], ["c3", "c4", "c5"], ["d1", "d2", "d3"],
    ["d5", "d6", "d7"], ["e3", "e4", "e5"], ["f2", "f4", "f6"], ["g1", "g4", "g7"],
];

pub struct NineMensMorris {
    equipment: Equipment,
    flying: bool,
    open_mills: bool,
    first_mill_wins: bool,
}

impl NineMensMorris {
    /// Three Men's Morris, on nine points. The first mill wins.
    pub fn for_three(diagonals: bool) -> Self {
        let joins = |from: Square, way: Direction| {
            !way.is_diagonal() || diagonals && (from.file + from.rank).is_multiple_of(2)
        };
        let board = Topology::shaped(BoardSize::square(3), Surface::Points, |_| true, joins);
        Self {
            equipment: Equipment::discs(board, &[Side::White, Side::Black], MILL),
            flying: false,
            open_mills: false,
            first_mill_wins: true,
        }
    }

    /// The enemy pieces that a new mill may take.
    fn victims(&self, discs: &Discs) -> Vec<Square> {
        let exposed = discs.enemies_outside_runs(self.board(), MILL);
        if exposed.is_empty() && self.open_mills {
            discs.of(discs.mover.opponent()).collect()
        } else {
            exposed
        }
    }

    fn flights(&self, discs: &Discs) -> Vec<Action> {
        let from_here = |from| {
            let points = discs.empty_squares(self.board());
            points.map(move |to| Action::leap(from, to))
        };
        discs.of(discs.mover).flat_map(from_here).collect()
    }
}

impl Game for NineMensMorris {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "nine-mens-morris",
        name: "Nine Men's Morris",
        aliases: &["morris", "merrills", "merels", "mill"],
        family: Family::LineMaking,
        players: &[2],
        minutes: (15, 30),
        horizon: Horizon::Local,
        variants: &[FLYING, OPEN_MILLS],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let lines = LINES.map(|line| line.map(Square::at));
        let board = Topology::from_lines(BoardSize::square(7), &lines);
        Ok(Self {
            equipment: Equipment::discs(board, &[Side::White, Side::Black], 9),
            flying: settings.has(&FLYING),
            open_mills: settings.has(&OPEN_MILLS),
            first_mill_wins: false,
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::all_in_hand(&self.equipment)
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        if self.first_mill_wins {
            let last = discs.mover.opponent();
            if discs.has_run(self.board(), last, MILL) {
                return Turn::won_by(last);
            }
            return Turn::move_or_lose(discs.mover, discs.placements_or_steps(self.board()));
        }
        if let Some(loser) = discs.player_down_to(2) {
            return Turn::won_by(loser.opponent());
        }
        let actions = if self.flying && !discs.is_placing() && discs.count(discs.mover) == 3 {
            self.flights(discs)
        } else {
            discs.placements_or_steps(self.board())
        };
        let makes_mill = |action: &Action| discs.runs_made(self.board(), action).contains(&MILL);
        let moves = with_picks(actions, &self.victims(discs), makes_mill);
        Turn::move_or_lose(discs.mover, moves)
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        discs.check_hands_keep_step(1)
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;
    use crate::rules::{Mark, Square};

    /// The legal moves that begin with `start`.
    fn moves_like(case: &Case, start: &str) -> Vec<String> {
        let moves = case.moves().into_iter();
        moves.filter(|name| name.starts_with(start)).collect()
    }

    #[test]
    fn opening_counts() {
        // As counted by OpenSpiel.
        Case::of("morris").assert_perft(&[24, 552, 12_144, 255_024]);
    }

    #[test]
    #[ignore = "slow: a hundred million games"]
    fn deep_counts() {
        Case::of("morris").assert_perft_from(5, &[5_140_800, 99_274_176]);
    }

    #[test]
    fn a_mill_must_take_one_piece_that_is_outside_a_mill() {
        let case = Case::of("morris").at("a1,d1,g4,g7=w b2,d2,f2,c5,e5=b hand=4,4");
        assert_eq!(moves_like(&case, "g1"), ["g1:c5", "g1:e5"]);
        let at_fault = Mark::Forbidden(vec![Square::at("d2")]);
        assert_eq!(case.record().forbidden("g1:d2"), Ok(at_fault));
    }

    #[test]
    fn mills_neither_cross_the_middle_nor_run_diagonally() {
        let case = Case::of("morris").at("b4,c4,a1,b2=w g7,g1=b hand=4,4");
        assert_eq!(moves_like(&case, "e4"), ["e4"]);
        assert_eq!(moves_like(&case, "c3"), ["c3"]);
    }

    #[test]
    fn only_open_mills_takes_from_a_mill() {
        let position = "a1,d1,g4=w b2,d2,f2=b";
        assert_eq!(
            moves_like(&Case::of("morris").at(position), "g4-g1"),
            ["g4-g1"]
        );
        let open = Case::of("morris open-mills").at(position);
        assert_eq!(
            moves_like(&open, "g4-g1"),
            ["g4-g1:b2", "g4-g1:d2", "g4-g1:f2"]
        );
        open.play("g4-g1:b2").assert_winner("white");
    }

    #[test]
    fn a_mill_may_be_opened_and_closed_again() {
        let case = Case::of("morris").at("a1,d1,g1=w b6,c5,e5,f6=b");
        let closed = case.play("g1-g4 b6-b4 g4-g1:b4");
        closed.assert_position("a1,d1,g1=w c5,e5,f6=b turn=black");
    }

    #[test]
    fn only_three_pieces_fly_and_only_in_the_variant() {
        let position = "a1,d1,c5=w b2,d2,f6,g7=b";
        Case::of("morris").at(position).assert_illegal("c5-g4");
        let flown = Case::of("morris flying").at(position).play("c5-g4");
        flown.assert_illegal("g7-a7");
        flown.play("f6-f4 g4-a7").assert_turn("black");
    }

    #[test]
    fn being_blocked_loses() {
        (Case::of("morris").at("a1,d1,g1=w a4,d2,g4=b")).assert_winner("black");
    }

    #[test]
    fn impossible_positions_are_refused() {
        let case = Case::of("morris");
        case.assert_refuses("d4=w", "d4 is not on");
        case.assert_refuses("a1=w hand=8,9", "hand=8,9");
    }
}
