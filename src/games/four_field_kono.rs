//! Four Field Kono: capture by jumping over a piece of your own.

use super::family::{Action, Discs};
use crate::rules::{
    BoardSize, Direction, DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Seat,
    Settings, Side, Sizes, Surface, Topology, Turn,
};

pub struct FourFieldKono {
    equipment: Equipment,
}

impl Game for FourFieldKono {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "four-field-kono",
        name: "Four Field Kono",
        aliases: &["kono", "nei-pat-ko-no"],
        family: Family::HuntingAndRacing,
        players: &[2],
        minutes: (10, 10),
        horizon: Horizon::Local,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(_: &Settings) -> Result<Self, RulesError> {
        let size = BoardSize::square(4);
        let board = Topology::grid(size, Surface::Points, &Direction::ORTHOGONAL);
        Ok(Self {
            equipment: Equipment::discs(board, &[Side::Black, Side::White], 8),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::set_up(self.board(), &["a1-d2", "a3-d4"])
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        if let Some(loser) = discs.player_down_to(1) {
            return Turn::won_by(loser.opponent());
        }
        let mover = discs.mover;
        let mut moves: Vec<_> = discs.steps(self.board()).collect();
        for from in discs.of(mover) {
            for direction in Direction::ORTHOGONAL {
                let mut ahead = self.board().ray(from, direction);
                if let (Some(over), Some(to)) = (ahead.next(), ahead.next())
                    && discs.holds(over, mover)
                    && discs.holds(to, mover.opponent())
                {
                    moves.push(Action::leap(from, to).taking(to));
                }
            }
        }
        Turn::move_or_lose(mover, moves)
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    fn cannot_win(&self, discs: &Discs, seat: Seat, moves: usize) -> bool {
        let enemy = seat.opponent();
        moves == 0
            && discs.count(enemy) > 1
            && discs.can_step(self.board(), enemy, |_| &Direction::ORTHOGONAL)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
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
        Case::of("kono").assert_perft(&[4, 16, 100, 576, 3642, 21_474, 144_064, 915_890]);
    }

    #[test]
    fn a_jump_crosses_a_friend_and_lands_on_an_enemy() {
        Case::of("kono").assert_moves("a1xa3 b1xb3 c1xc3 d1xd3");
        let case = Case::of("kono").at("a1,b1,a2=b a3,a4,d4=w");
        case.assert_moves("a1xa3 b1-c1 b1-b2 a2-b2");
        (case.play("a1xa3")).assert_position("b1,a2,a3=b a4,d4=w turn=white");
    }

    #[test]
    fn one_piece_or_no_move_loses() {
        let case = Case::of("kono");
        (case.at("a1,a2=b a3,d4=w").play("a1xa3")).assert_winner("black");
        case.at("a1,d1=b a2,b1,c1,d2=w").assert_winner("white");
    }

    #[test]
    fn the_third_repetition_is_a_draw() {
        let shuffle = "a1-a2 d4-d3 a2-a1 d3-d4";
        let case = Case::of("kono").at("a1,b1=b c4,d4=w").play(shuffle);
        case.assert_turn("black");
        case.play(shuffle).assert_draw();
    }
}
