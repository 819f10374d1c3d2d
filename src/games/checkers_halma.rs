//! Halma on a checkers board: eight discs each, which may not leave their target once in it.

use super::family::{Discs, Journey, NO_SPOILING, Race, Racing};
use crate::rules::{
    DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Settings, Side, Sizes, Topology,
    Turn,
};

const TURNS_EACH: usize = 100;

pub struct CheckersHalma(Race);

impl Racing for CheckersHalma {
    fn race(&self) -> &Race {
        &self.0
    }
}

impl Game for CheckersHalma {
    type Position = Discs;
    type Move = Journey;

    const INFO: &'static Info = &Info {
        id: "checkers-halma",
        name: "Checkers Halma",
        aliases: &[],
        family: Family::Arcade,
        players: &[2],
        minutes: (15, 15),
        horizon: Horizon::Local,
        variants: &[NO_SPOILING],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let mut race = Race::new(
            Topology::checkerboard(),
            &[Side::White, Side::Black],
            &["f1-h2,g3,h3", "a7-c8,a6,b6"],
        );
        race.locked = true;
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
            quiet_turns: 2 * TURNS_EACH,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    fn at(position: &str) -> Case {
        Case::of("checkers-halma").at(position)
    }

    #[test]
    fn opening_counts() {
        // The lock first matters at depth 4, which a separately written counter confirms.
        Case::of("checkers-halma").assert_perft(&[24, 576, 17_836, 553_386]);
    }

    #[test]
    fn a_disc_in_its_target_moves_only_within_it() {
        at("b6,c6=w d6,h4=b").assert_moves(
            "b6-a6 b6-a7 b6-b7 b6-c7 c6-b5 c6-c5 c6-d5 c6-b7 c6-c7 c6-d7 c6-a6 c6-e6",
        );
    }

    #[test]
    fn the_lock_holds_in_mid_chain() {
        let case = at("d4=w c5,b5=b");
        case.play("d4-b6").assert_position("b6=w c5,b5=b turn=b");
        case.assert_illegal("d4-b6-b4");
        case.assert_illegal("d4-b4");
    }

    #[test]
    fn a_chain_turns_and_stops_anywhere_but_its_start() {
        let case = at("a1,a2=w b3,c2,b1=b");
        let from_a1 = case.moves().into_iter().filter(|m| m.starts_with("a1"));
        assert_eq!(
            from_a1.collect::<Vec<_>>(),
            ["a1-a3", "a1-a3-c3", "a1-b2", "a1-c1"]
        );
    }

    #[test]
    fn any_true_route_names_the_chain() {
        let case = at("a1=w a2,b3,c2,b1=b");
        for route in ["a1-a3-c3", "a1-c1-c3", "a1-c3"] {
            case.play(route)
                .assert_position("c3=w a2,b3,c2,b1=b turn=b");
        }
        case.assert_illegal("a1-b2-c3");
        case.assert_illegal("a1-a3-c3-c1-a1");
    }

    #[test]
    fn a_blocked_player_passes() {
        at("a1=w a2,a3,b1,c1,b2,c3=b").assert_moves("pass");
    }

    #[test]
    fn filling_the_target_wins() {
        at("a7-c8,a6,c5=w h4=b")
            .play("c5-b6")
            .assert_winner("white");
    }

    #[test]
    fn staying_home_spoils_only_without_the_house_rule() {
        let position = "a7-c7,b8,c8,a6,c5,e4=w a8,h4=b";
        at(position).play("c5-b6").assert_turn("black");
        let cured = Case::of("checkers-halma no-spoiling").at(position);
        cured.play("c5-b6").assert_winner("white");
    }

    #[test]
    fn the_game_stops_after_a_hundred_turns_each() {
        // Laps of 8 and 7 steps bring a position back only every 56 turns each.
        let white = ["a1", "b1", "c1", "c2", "c3", "b3", "a3", "a2"];
        let black = ["f6", "g6", "h6", "h7", "h8", "g8", "f7"];
        let step =
            |lap: &[&str], n: usize| [lap[n % lap.len()], lap[(n + 1) % lap.len()]].join("-");
        let turns: Vec<_> = (0..100)
            .flat_map(|n| [step(&white, n), step(&black, n)])
            .collect();
        let case = at("a1=w f6=b").play(&turns[..199].join(" "));
        case.assert_turn("black");
        case.play(&turns[199]).assert_draw();
    }
}
