//! Halma on its own 16x16 board, for two players or four.

use super::family::{Discs, Journey, NO_SPOILING, Race, Racing};
use crate::rules::{
    BoardSize, Direction, DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Settings,
    Side, Sizes, Surface, Topology, Turn, Variant,
};

const LOCKED: Variant = Variant {
    id: "locked",
    about: "a piece may not leave its target",
};

const TURNS_EACH: usize = 300;

const CAMPS_FOR_TWO: [&str; 2] = ["a1-e2,a3-d3,a4-c4,a5-b5", "l15-p16,m14-p14,n13-p13,o12-p12"];
const CAMPS_FOR_FOUR: [&str; 4] = [
    "a1-d2,a3-c3,a4-b4",
    "a15-d16,a14-c14,a13-b13",
    "m15-p16,n14-p14,o13-p13",
    "m1-p2,n3-p3,o4-p4",
];

pub struct Halma(Race);

impl Racing for Halma {
    fn race(&self) -> &Race {
        &self.0
    }
}

impl Game for Halma {
    type Position = Discs;
    type Move = Journey;

    const INFO: &'static Info = &Info {
        id: "halma",
        name: "Halma",
        aliases: &[],
        family: Family::HuntingAndRacing,
        players: &[2, 4],
        minutes: (30, 60),
        horizon: Horizon::Local,
        variants: &[LOCKED, NO_SPOILING],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let board = Topology::grid(BoardSize::square(16), Surface::Chequered, &Direction::ALL);
        let mut race = if settings.players == 4 {
            let sides = [Side::White, Side::Red, Side::Black, Side::Green];
            Race::new(board, &sides, &CAMPS_FOR_FOUR)
        } else {
            Race::new(board, &[Side::White, Side::Black], &CAMPS_FOR_TWO)
        };
        race.locked = settings.has(&LOCKED);
        race.no_spoiling = settings.has(&NO_SPOILING);
        Ok(Self(race))
    }

    fn equipment(&self) -> &Equipment {
        &self.0.equipment
    }

    fn start(&self) -> Discs {
        self.0.start.clone()
    }

    fn turn(&self, discs: &Discs) -> Turn<Journey> {
        self.0.turn(discs)
    }

    fn play(&self, discs: &Discs, journey: &Journey) -> Discs {
        self.0.play(discs, journey)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        discs.check_no_hand()
    }

    /// Nothing is captured or placed, so every turn is quiet.
    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule {
            quiet_turns: self.0.players() * TURNS_EACH,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    #[test]
    fn opening_counts() {
        Case::of("halma").assert_perft(&[40, 1600, 85_440]);
    }

    #[test]
    fn four_players_go_round_the_board() {
        let case = Case::of("halma 4");
        assert_eq!(case.record().diagram().pieces.len(), 4 * 13);
        let round = case.play("c3-d4 c14-d13 n14-m13 n3-m4");
        round.assert_turn("white");
    }

    #[test]
    fn the_target_is_the_opposite_corner() {
        let four = Case::of("halma 4").at("m1-p2,n3-p3,p4,n5=r turn=r");
        four.play("n5-o4").assert_winner("red");
        let two = Case::of("halma").at("a1-e2,a3-d3,a4-c4,a5,c6=b turn=b");
        two.play("c6-b5").assert_winner("black");
    }

    #[test]
    fn only_the_variant_locks_a_piece_in() {
        let position = "o12=w a1=b";
        let free = Case::of("halma").at(position);
        free.play("o12-o11").assert_turn("black");
        let locked = Case::of("halma locked").at(position);
        locked.assert_moves("o12-p12 o12-n13 o12-o13 o12-p13");
    }

    #[test]
    fn an_opponent_can_complete_a_spoilt_target() {
        let case = Case::of("halma no-spoiling").at("l15-p16,m14-p14,n13-p13,o12=w p11=b turn=b");
        case.play("p11-p12").assert_winner("white");
    }
}
