//! Alquerque: the ancestor of Checkers, played along lines in any direction.

use super::family::{Action, Discs, Jumps, Stop, alquerque_board};
use crate::rules::{
    BoardSize, Direction, DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Seat,
    Settings, Side, Sizes, Turn, Variant,
};

const TRADITIONAL: Variant = Variant {
    id: "traditional",
    about: "no placing: start with the armies facing each other",
};

pub struct Alquerque {
    equipment: Equipment,
    traditional: bool,
}

impl Game for Alquerque {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "alquerque",
        name: "Alquerque",
        aliases: &["qirkat", "alquerque-abonado"],
        family: Family::HuntingAndRacing,
        players: &[2],
        minutes: (15, 20),
        horizon: Horizon::Local,
        variants: &[TRADITIONAL],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let board = alquerque_board(BoardSize::square(5));
        Ok(Self {
            equipment: Equipment::discs(board, &[Side::White, Side::Black], 12),
            traditional: settings.has(&TRADITIONAL),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        if self.traditional {
            Discs::set_up(self.board(), &["a1-e2,d3,e3", "a4-e5,a3,b3"])
        } else {
            Discs::all_in_hand(&self.equipment)
        }
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        if let Some(loser) = discs.player_down_to(0) {
            return Turn::won_by(loser.opponent());
        }
        let jumps = Jumps {
            board: self.board(),
            directions: &Direction::ALL,
            stop: Stop::WhenStuck,
        };
        let mut moves = Vec::new();
        if !discs.is_placing() {
            let chains = |from| jumps.chains(from, |point| discs.grid[point]);
            moves.extend(discs.of(discs.mover).flat_map(chains));
        }
        if moves.is_empty() {
            moves = discs.placements_or_steps(self.board());
        }
        Turn::move_or_lose(discs.mover, moves)
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    fn cannot_win(&self, discs: &Discs, seat: Seat, moves: usize) -> bool {
        moves == 0 && discs.can_step(self.board(), seat.opponent(), |_| &Direction::ALL)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        if self.traditional {
            discs.check_no_hand()
        } else {
            discs.check_hands_keep_step(1)
        }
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
        let counts = [4, 5, 6, 12, 29, 109, 541, 2730, 14_375];
        Case::of("alquerque traditional").assert_perft(&counts);
        Case::of("alquerque").assert_perft(&[25, 25 * 24, 25 * 24 * 23]);
    }

    #[test]
    fn nothing_is_captured_until_all_are_placed() {
        let case = Case::of("alquerque").at("a1=w b1=b hand=1,1");
        case.assert_illegal("a1xc1");
        case.play("e5 a5").assert_moves("a1xc1");
    }

    #[test]
    fn steps_follow_the_lines_in_any_direction() {
        let case = Case::of("alquerque");
        (case.at("b2=w e5=b")).assert_moves("b2-a1 b2-b1 b2-c1 b2-a2 b2-c2 b2-a3 b2-b3 b2-c3");
        case.at("b1=w c2=b").assert_moves("b1-a1 b1-c1 b1-b2");
    }

    #[test]
    fn a_chain_is_finished_but_need_not_be_the_longest() {
        let case = Case::of("alquerque").at("a1=w a2,b1,d2=b");
        case.assert_moves("a1xa3 a1xc1xe3");
    }

    #[test]
    fn no_pieces_or_no_move_loses() {
        let case = Case::of("alquerque");
        case.at("a1=w b2=b").play("a1xc3").assert_winner("white");
        case.at("a1=w a2,a3,b1,c1,b2,c3=b").assert_winner("black");
    }
}
