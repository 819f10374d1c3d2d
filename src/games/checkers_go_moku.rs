//! Checkers Go-Moku: every five in a row takes an enemy disc.

use super::family::{Action, Discs, with_picks};
use crate::rules::{
    DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Seat, Settings, Side, Sizes,
    Topology, Turn, Variant,
};

const EXACT_FIVE: Variant = Variant {
    id: "exact-five",
    about: "a run of six or more takes nothing",
};

const DISCS: usize = 12;
const RUN: usize = 5;

pub struct CheckersGoMoku {
    equipment: Equipment,
    exact_five: bool,
}

impl CheckersGoMoku {
    fn captures(&self, discs: &Discs, action: &Action) -> bool {
        let runs = discs.runs_made(self.board(), action);
        (runs.into_iter()).any(|run| run == RUN || run > RUN && !self.exact_five)
    }
}

impl Game for CheckersGoMoku {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "checkers-go-moku",
        name: "Checkers Go-Moku",
        aliases: &["go-moku"],
        family: Family::Arcade,
        players: &[2],
        minutes: (10, 15),
        horizon: Horizon::Local,
        variants: &[EXACT_FIVE],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let sides = [Side::White, Side::Black];
        Ok(Self {
            equipment: Equipment::discs(Topology::checkerboard(), &sides, DISCS),
            exact_five: settings.has(&EXACT_FIVE),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::all_in_hand(&self.equipment)
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        let (mover, enemy) = (discs.mover, discs.mover.opponent());
        if let Some(loser) = discs.player_down_to(RUN - 1) {
            return Turn::won_by(loser.opponent());
        }
        let victims: Vec<_> = discs.of(enemy).collect();
        let actions = discs.placements_or_steps(self.board());
        let moves = with_picks(actions, &victims, |action| self.captures(discs, action));
        Action::or_pass(mover, moves)
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        if Seat::all(2).all(|seat| discs.count(seat) < RUN) {
            return Err(RulesError::position(
                "both sides have fewer than 5 discs: add those still to be placed, as in hand=8,8",
            ));
        }
        Ok(())
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    fn at(position: &str) -> Case {
        Case::of("checkers-go-moku").at(position)
    }

    fn forms_of(case: &Case, text: &str) -> Vec<String> {
        let moves = case.moves().into_iter();
        moves.filter(|other| other.starts_with(text)).collect()
    }

    #[test]
    fn opening_counts() {
        Case::of("checkers-go-moku").assert_perft(&[64, 4032, 249_984]);
    }

    #[test]
    fn a_five_must_take_one_disc_and_none_is_protected() {
        let case = at("a1,b2,c3,d4=w a8-e8=b hand=8,7");
        assert_eq!(
            forms_of(&case, "e5"),
            ["e5:a8", "e5:b8", "e5:c8", "e5:d8", "e5:e8"]
        );
        (case.play("e5:c8")).assert_position("a1,b2,c3,d4,e5=w a8,b8,d8,e8=b hand=7,7 turn=b");
    }

    #[test]
    fn two_fives_at_once_take_one() {
        let case = at("a1-d1,e2-e5=w h8=b hand=4,8");
        assert_eq!(forms_of(&case, "e1"), ["e1:h8"]);
    }

    #[test]
    fn lengthening_a_five_captures_except_in_the_variant() {
        let position = "a1-e1=w h8=b hand=7,8";
        assert_eq!(forms_of(&at(position), "f1"), ["f1:h8"]);
        assert_eq!(forms_of(&at(position), "f2"), ["f2"]);
        let exact = Case::of("checkers-go-moku exact-five").at(position);
        assert_eq!(forms_of(&exact, "f1"), ["f1"]);
    }

    #[test]
    fn discs_step_only_once_the_hand_is_empty() {
        at("a1-e1=w a8-e8=b hand=1,0").assert_illegal("a1-a2");
        at("a1-e1=w a8-e8=b hand=0,1").assert_illegal("h4");
    }

    #[test]
    fn stepping_out_and_back_captures_and_four_discs_lose() {
        let case = at("a1-e1=w a8-e8=b").play("e1-f1 a8-a7");
        case.play("f1-e1:a7").assert_winner("white");
    }

    #[test]
    fn a_blocked_player_passes() {
        at("a1-e1=w a2-f2,f1=b").assert_moves("pass");
    }

    #[test]
    fn a_forgotten_hand_is_pointed_out() {
        Case::of("checkers-go-moku").assert_refuses("a1=w h8=b", "hand=8,8");
    }
}
