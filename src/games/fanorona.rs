//! Fanorona: capture whole lines by stepping towards them or away from them.

use super::family::{Action, Discs, alquerque_board};
use crate::rules::{
    BoardSize, Direction, DrawRule, Equipment, Family, Game, Horizon, Info, Outcome, RulesError,
    Seat, Settings, Side, Sizes, Square, Turn, Variant,
};

const SIMPLE: Variant = Variant {
    id: "simple",
    about: "capturing is optional and there are no chains",
};

pub struct Fanorona {
    equipment: Equipment,
    simple: bool,
}

impl Fanorona {
    /// Adds every way to carry `chain` on by capturing steps. Its piece has reached `at`.
    fn add_captures(
        &self,
        discs: &Discs,
        chain: &Action,
        at: Square,
        last_way: Option<Direction>,
        moves: &mut Vec<Action>,
    ) {
        let is_taken = |point| chain.taken.contains(&point);
        let is_enemy = |point| discs.holds(point, discs.mover.opponent()) && !is_taken(point);
        let is_open = |to| (discs.is_empty(to) || is_taken(to)) && !chain.path.contains(&to);
        for way in Direction::ALL {
            let step = self.board().step(at, way);
            let Some(to) = step.filter(|&to| Some(way) != last_way && is_open(to)) else {
                continue;
            };
            let (approach, withdrawal) = ((to, way), (at, way.opposite()));
            let victims = |(from, way)| self.board().ray(from, way).take_while(|&p| is_enemy(p));
            let captures = |&line: &(Square, Direction)| victims(line).next().is_some();
            let must_choose = captures(&approach) && captures(&withdrawal);
            let take = if must_choose {
                Action::picking
            } else {
                Action::taking
            };
            for line in [approach, withdrawal].into_iter().filter(captures) {
                let longer = victims(line).fold(chain.clone().then(to), take);
                if !self.simple {
                    self.add_captures(discs, &longer, to, Some(way), moves);
                }
                moves.push(longer);
            }
        }
    }
}

impl Game for Fanorona {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "fanorona",
        name: "Fanorona",
        aliases: &["fanoron-tsivy"],
        family: Family::Battle,
        players: &[2],
        minutes: (15, 30),
        horizon: Horizon::Local,
        variants: &[SIMPLE],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let board = alquerque_board(BoardSize::new(9, 5));
        Ok(Self {
            equipment: Equipment::discs(board, &[Side::White, Side::Black], 22),
            simple: settings.has(&SIMPLE),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::set_up(self.board(), &["a1-i2,b3,d3,g3,i3", "a4-i5,a3,c3,f3,h3"])
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        if let Some(loser) = discs.player_down_to(0) {
            return Turn::won_by(loser.opponent());
        }
        let mut moves = Vec::new();
        for from in discs.of(discs.mover) {
            self.add_captures(discs, &Action::place(from), from, None, &mut moves);
        }
        if moves.is_empty() || self.simple {
            let is_quiet = |step: &Action| moves.iter().all(|capture| capture.path != step.path);
            let quiet: Vec<_> = discs.steps(self.board()).filter(is_quiet).collect();
            moves.extend(quiet);
        }
        if moves.is_empty() {
            Turn::Over(Outcome::Draw)
        } else {
            Turn::Player(discs.mover, moves)
        }
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    fn cannot_win(&self, discs: &Discs, seat: Seat, moves: usize) -> bool {
        moves == 0 && discs.of(seat.opponent()).next().is_some()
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
        Case::of("fanorona").assert_perft(&[5, 39, 724, 18_026, 431_852]);
    }

    #[test]
    fn a_step_that_captures_both_ways_must_choose() {
        Case::of("fanorona").assert_moves("d2xe3 e2xe3 f2xe3 d3-e3:f3 d3-e3:c3");
    }

    #[test]
    fn a_line_is_taken_up_to_a_gap_or_a_friend() {
        let case = Case::of("fanorona");
        let approach = case.at("a1=w c1,d1,f1=b").play("a1xb1");
        approach.assert_position("b1=w f1=b turn=black");
        let withdrawal = case.at("e1,b1=w d1,c1,a1=b").play("e1xf1");
        withdrawal.assert_position("f1,b1=w a1=b turn=black");
    }

    #[test]
    fn capturing_is_compulsory_but_a_chain_may_stop() {
        let case = Case::of("fanorona").at("a1=w c1,b3,i5=b");
        case.assert_moves("a1xb1 a1xb1xb2");
    }

    #[test]
    fn a_chain_neither_keeps_its_direction_nor_returns() {
        let case = Case::of("fanorona");
        // Going on to d1 would take e1; going back to b1 would take a1 or d1.
        case.at("b1=w a1,e1=b").assert_moves("b1xc1");
        case.at("b1=w a1,d1=b").assert_moves("b1-c1:a1 b1-c1:d1");
    }

    #[test]
    fn diagonals_meet_only_every_other_point() {
        (Case::of("fanorona").at("b1=w d3=b")).assert_moves("b1-a1 b1-c1 b1-b2");
    }

    #[test]
    fn the_last_capture_wins_and_being_blocked_draws() {
        let case = Case::of("fanorona");
        case.at("a1=w c1=b").play("a1xb1").assert_winner("white");
        case.at("a1=w a2,b1,b2=b").assert_draw();
    }

    #[test]
    fn the_simple_game_has_no_duty_and_no_chains() {
        let case = Case::of("fanorona simple").at("a1=w c1,b3,i5=b");
        case.assert_moves("a1xb1 a1-a2 a1-b2");
    }
}
