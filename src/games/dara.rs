//! Dara: slide a piece into a row of exactly three to capture.

use super::family::{Action, Discs, with_picks};
use crate::rules::{
    BoardSize, Direction, DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Settings,
    Side, Sizes, Surface, Topology, Turn, Variant,
};

const NO_DROP_THREES: Variant = Variant {
    id: "no-drop-threes",
    about: "no three in a row may be made while placing",
};

const THREE: usize = 3;

pub struct Dara {
    equipment: Equipment,
    longest_while_dropping: usize,
}

impl Game for Dara {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "dara",
        name: "Dara",
        aliases: &["doki", "derrah", "dili"],
        family: Family::LineMaking,
        players: &[2],
        minutes: (20, 30),
        horizon: Horizon::Local,
        variants: &[NO_DROP_THREES],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let size = BoardSize::new(6, 5);
        let board = Topology::grid(size, Surface::Squares, &Direction::ORTHOGONAL);
        Ok(Self {
            equipment: Equipment::discs(board, &[Side::White, Side::Black], 12),
            longest_while_dropping: if settings.has(&NO_DROP_THREES) {
                2
            } else {
                THREE
            },
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::all_in_hand(&self.equipment)
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        if let Some(loser) = discs.player_down_to(2) {
            return Turn::won_by(loser.opponent());
        }
        let runs = |action: &Action| discs.runs_made(self.board(), action);
        let longest = if discs.is_placing() {
            self.longest_while_dropping
        } else {
            THREE
        };
        let mut moves = discs.placements_or_steps(self.board());
        moves.retain(|action| runs(action).iter().all(|&length| length <= longest));
        if !discs.is_placing() {
            let victims = discs.enemies_outside_runs(self.board(), THREE);
            moves = with_picks(moves, &victims, |action| runs(action).contains(&THREE));
        }
        Turn::move_or_lose(discs.mover, moves)
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        for (square, seat) in discs.grid.pieces() {
            let runs = discs.runs_through(self.board(), square, seat);
            if runs.iter().any(|&length| length > THREE) {
                return Err(RulesError::position(format!(
                    "{square} is in a line of four or more, which nobody may make"
                )));
            }
        }
        discs.check_hands_keep_step(1)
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
        Case::of("dara").assert_perft(&[30, 870, 24_360, 657_720]);
    }

    #[test]
    #[ignore = "slow: seventeen million games"]
    fn deep_counts() {
        Case::of("dara").assert_perft_from(5, &[17_100_720]);
    }

    #[test]
    fn a_dropped_three_earns_nothing_and_the_variant_bans_it() {
        let opening = "a1 f5 b1 f3";
        let three = Case::of("dara").play(opening).play("c1");
        three.assert_position("a1-c1=w f5,f3=b hand=9,10 turn=black");
        (Case::of("dara no-drop-threes").play(opening)).assert_illegal("c1");
    }

    #[test]
    fn four_in_a_row_is_banned_in_both_phases() {
        let case = Case::of("dara");
        case.play("a1 f5 b1 f3 d1 d5").assert_illegal("c1");
        case.at("a1,b1,d1,c2=w f5,f3,d5=b").assert_illegal("c2-c1");
        case.assert_refuses("a2-d2=w f5,f3,d5=b", "a2 is in a line of four");
    }

    #[test]
    fn a_slid_three_takes_one_unprotected_piece() {
        let case = Case::of("dara").at("a1,b1,d1,c2,c3=w d5-f5,f1=b");
        // Two threes at once, and f1 is the only choice.
        (case.play("d1-c1")).assert_position("a1-c1,c2,c3=w d5-f5=b turn=black");
        let safe = Case::of("dara").at("a1,b1,d1=w d5-f5=b").play("d1-c1");
        safe.assert_position("a1-c1=w d5-f5=b turn=black");
    }

    #[test]
    fn diagonal_threes_do_not_count() {
        let case = Case::of("dara").at("a1,b2,d3=w f1,f3,f5=b").play("d3-c3");
        case.assert_position("a1,b2,c3=w f1,f3,f5=b turn=black");
    }

    #[test]
    fn a_three_may_be_rebuilt_and_two_pieces_lose() {
        let case = Case::of("dara").at("a1-c1=w f1,f3,f5=b");
        case.play("c1-d1 f5-e5 d1-c1:e5").assert_winner("white");
    }

    #[test]
    fn being_blocked_loses() {
        (Case::of("dara").at("a1,b1,a2=w c1,b2,a3=b")).assert_winner("black");
    }
}
