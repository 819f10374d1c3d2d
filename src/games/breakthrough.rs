//! Breakthrough: march one disc to the far rank.

use super::family::{Action, Discs};
use crate::rules::{
    Equipment, Family, Game, Horizon, Info, RulesError, Seat, Settings, Side, Sizes, Square,
    Topology, Turn, Variant,
};

const SIXTEEN: Variant = Variant {
    id: "sixteen",
    about: "the original game, with both starting rows full",
};

pub struct Breakthrough {
    equipment: Equipment,
    start: Discs,
}

impl Breakthrough {
    fn has_won(&self, discs: &Discs, seat: Seat) -> bool {
        let far_rank = self.board().far_rank(seat);
        discs.of(seat).any(|square| square.rank == far_rank)
            || discs.of(seat.opponent()).next().is_none()
    }
}

impl Game for Breakthrough {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "breakthrough",
        name: "Breakthrough",
        aliases: &[],
        family: Family::Arcade,
        players: &[2],
        minutes: (20, 20),
        horizon: Horizon::FarReaching,
        variants: &[SIXTEEN],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let board = Topology::checkerboard();
        let (each, ranks) = if settings.has(&SIXTEEN) {
            (16, ["a1-h2", "a7-h8"])
        } else {
            (12, ["b1-g2", "b7-g8"])
        };
        Ok(Self {
            start: Discs::set_up(&board, &ranks),
            equipment: Equipment::discs(board, &[Side::White, Side::Black], each),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        self.start.clone()
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        let (mover, enemy) = (discs.mover, discs.mover.opponent());
        if let Some(winner) = [enemy, mover].into_iter().find(|&s| self.has_won(discs, s)) {
            return Turn::won_by(winner);
        }
        let mut moves = Vec::new();
        for from in discs.of(mover) {
            for direction in mover.forward() {
                let Some(to) = self.board().step(from, direction) else {
                    continue;
                };
                if discs.is_empty(to) {
                    moves.push(Action::travel(from, to));
                } else if direction.is_diagonal() && discs.holds(to, enemy) {
                    moves.push(Action::travel(from, to).taking(to));
                }
            }
        }
        Turn::move_or_lose(mover, moves)
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    /// Nobody is ever stuck, as the foremost disc can always go diagonally.
    fn cannot_win(&self, discs: &Discs, seat: Seat, moves: usize) -> bool {
        let far_rank = self.board().far_rank(seat);
        let is_far_off = |square: Square| usize::from(square.rank.abs_diff(far_rank)) > moves;
        discs.count(seat.opponent()) > moves && discs.of(seat).all(is_far_off)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        discs.check_no_hand()
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    #[test]
    fn opening_counts() {
        Case::of("breakthrough").assert_perft(&[20, 400, 8400, 176_400]);
        // As counted by OpenSpiel.
        Case::of("breakthrough sixteen").assert_perft(&[22, 484, 11_132, 256_036, 6_182_818]);
    }

    #[test]
    fn captures_are_diagonal_and_optional() {
        let case = Case::of("breakthrough").at("d4=w c5,d5=b");
        case.assert_moves("d4xc5 d4-e5");
        case.play("d4xc5").assert_position("c5=w d5=b turn=black");
    }

    #[test]
    fn only_the_last_rank_wins() {
        let case = Case::of("breakthrough").at("a6=w h6=b").play("a6-a7");
        case.assert_turn("black");
        case.play("h6-h5 a7-a8").assert_winner("white");
    }

    #[test]
    fn taking_the_last_disc_wins() {
        let case = Case::of("breakthrough").at("d4=w e5=b turn=black");
        case.play("e5xd4").assert_winner("black");
    }
}
