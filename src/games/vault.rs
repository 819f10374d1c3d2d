//! Vault: fling one disc over another, and stay on the far rank for a turn.

use super::family::{Action, Discs};
use crate::rules::{
    Direction, DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Seat, Settings, Side,
    Sizes, Square, Topology, Turn, Variant,
};

const ANY_ANGLE: Variant = Variant {
    id: "any-angle",
    about: "any two of your discs may be mover and pivot",
};

pub struct Vault {
    equipment: Equipment,
    any_angle: bool,
}

impl Vault {
    /// The square as far beyond the pivot as `from` is before it.
    fn landing(&self, from: Square, pivot: Square) -> Option<Square> {
        let to = Square::new(
            (2 * pivot.file).checked_sub(from.file)?,
            (2 * pivot.rank).checked_sub(from.rank)?,
        );
        let allowed = || self.any_angle || from.direction_to(pivot).is_some();
        (self.board().contains(to) && allowed()).then_some(to)
    }
}

impl Game for Vault {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "vault",
        name: "Vault",
        aliases: &[],
        family: Family::Arcade,
        players: &[2],
        minutes: (20, 20),
        horizon: Horizon::Local,
        variants: &[ANY_ANGLE],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        Ok(Self {
            equipment: Equipment::discs(Topology::checkerboard(), &[Side::White, Side::Black], 8),
            any_angle: settings.has(&ANY_ANGLE),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::set_up(self.board(), &["a1-h1", "a8-h8"])
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        let mover = discs.mover;
        let ours: Vec<Square> = discs.of(mover).collect();
        if (ours.iter()).any(|square| square.rank == self.board().far_rank(mover)) {
            return Turn::won_by(mover);
        }
        let mut moves = Vec::new();
        for &from in &ours {
            let walks = (self.board().neighbours(from)).filter(|&to| discs.is_empty(to));
            moves.extend(walks.map(|to| Action::travel(from, to)));
            for to in ours.iter().filter_map(|&pivot| self.landing(from, pivot)) {
                if discs.is_empty(to) {
                    moves.push(Action::leap(from, to));
                } else if discs.holds(to, mover.opponent()) {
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
        let far_rank = self.board().far_rank(seat);
        moves == 0
            && discs.of(seat).all(|square| square.rank != far_rank)
            && discs.can_step(self.board(), seat.opponent(), |_| &Direction::ALL)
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

    fn at(position: &str) -> Case {
        Case::of("vault").at(position)
    }

    #[test]
    fn opening_counts() {
        Case::of("vault").assert_perft(&[22, 484, 14_300, 422_500]);
        Case::of("vault any-angle").assert_perft(&[22, 484, 15_092, 470_596]);
    }

    #[test]
    fn a_vault_ignores_what_it_crosses_and_takes_what_it_lands_on() {
        let case = at("b1,b4=w b2,b7,h8=b");
        assert_eq!(case.moves().len(), 13);
        case.assert_illegal("b1xb2");
        let after = case.play("b1xb7");
        after.assert_position("b4,b7=w b2,h8=b turn=b");
    }

    #[test]
    fn vaults_go_backward_but_not_onto_a_friend() {
        at("d5,d4=w h8=b").play("d5-d3").assert_turn("black");
        at("d5,d4,d3=w h8=b").assert_illegal("d5-d3");
    }

    #[test]
    fn only_the_variant_vaults_off_the_eight_directions() {
        at("a1,b3=w h8=b").assert_illegal("a1-c5");
        let free = Case::of("vault any-angle").at("a1,b3=w h8=b");
        free.play("a1-c5").assert_turn("black");
    }

    #[test]
    fn a_disc_on_the_far_rank_must_survive_one_reply() {
        let case = at("a7=w c8,e8,h2=b").play("a7-a8");
        case.assert_turn("black");
        case.play("h2-h1").assert_winner("white");
        case.play("e8xa8").assert_winner("black");
    }
}
