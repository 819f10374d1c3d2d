//! Checkers by the American rules, which are also those of English draughts.

use super::family::{Action, Arrangement, Jumps, Man, Stop};
use crate::rules::{
    DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Seat, Settings, Side, Sizes,
    Square, Topology, Turn,
};

type Men = Arrangement<Man>;

pub struct Checkers {
    equipment: Equipment,
}

impl Checkers {
    /// A man's chain ends on the far rank by itself, as it has nowhere further forward to go.
    fn captures(&self, men: &Men, from: Square, man: Man) -> Vec<Action> {
        let jumps = Jumps {
            board: self.board(),
            directions: man.diagonals(),
            stop: Stop::WhenStuck,
        };
        jumps.chains(from, |square| men.owner(square))
    }

    fn steps(&self, men: &Men, from: Square, man: Man) -> impl Iterator<Item = Action> {
        (man.diagonals().iter())
            .filter_map(move |&direction| self.board().step(from, direction))
            .filter(|&to| men.is_empty(to))
            .map(move |to| Action::travel(from, to))
    }
}

impl Game for Checkers {
    type Position = Men;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "checkers",
        name: "Checkers",
        aliases: &["draughts", "english-draughts", "american-checkers"],
        family: Family::Battle,
        players: &[2],
        minutes: (20, 30),
        horizon: Horizon::FarReaching,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(_: &Settings) -> Result<Self, RulesError> {
        let discs = Equipment::discs(Topology::dark_squares(), &[Side::Black, Side::White], 12);
        Ok(Self {
            equipment: Man::with_crowns(discs),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Men {
        Men::set_up_with(self.board(), &["a1-h3", "a6-h8"], Man::plain)
    }

    fn turn(&self, men: &Men) -> Turn<Action> {
        let ours = || men.tokens(men.mover);
        let mut moves = Vec::new();
        moves.extend(ours().flat_map(|(from, man)| self.captures(men, from, man)));
        if moves.is_empty() {
            moves.extend(ours().flat_map(|(from, man)| self.steps(men, from, man)));
        }
        Turn::move_or_lose(men.mover, moves)
    }

    fn play(&self, men: &Men, action: &Action) -> Men {
        let mut next = men.handed_over();
        let (from, to) = action.ends();
        next.grid[to] = Some(next.lift(from).arriving(self.board(), to));
        for &victim in &action.taken {
            next.grid[victim] = None;
        }
        next
    }

    fn cannot_win(&self, men: &Men, seat: Seat, moves: usize) -> bool {
        moves == 0 && men.can_step(self.board(), seat.opponent(), Man::diagonals)
    }

    fn check(&self, men: &Men) -> Result<(), RulesError> {
        men.check_no_hand()?;
        men.check_each(|square, man| {
            (man.arriving(self.board(), square) != man)
                .then_some("a man on its far row would be a king: write it as a capital letter")
        })
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }

    fn is_progress(&self, men: &Men, action: &Action) -> bool {
        !action.taken.is_empty() || men.grid[action.ends().0].is_some_and(|man| !man.crowned)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{Case, progress};

    fn at(position: &str) -> Case {
        Case::of("checkers").at(position)
    }

    // The counts are Aart Bik's, from aartbik.com/MISC/checkers.html.
    #[test]
    fn opening_counts() {
        Case::of("checkers").assert_perft(&[7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931]);
    }

    #[test]
    #[ignore = "slow: half a billion positions"]
    fn deep_counts() {
        let counts = [3_963_680, 18_391_564, 85_242_128, 388_623_673];
        Case::of("checkers").assert_perft_from(9, &counts);
    }

    #[test]
    fn a_man_neither_steps_nor_jumps_backward() {
        at("e5=b d4=w").assert_moves("e5-d6 e5-f6");
    }

    #[test]
    fn a_king_goes_one_square_along_any_diagonal() {
        at("e5=B h8=w").assert_moves("e5-d6 e5-f6 e5-d4 e5-f4");
        at("e5=B d4=w").assert_moves("e5xc3");
    }

    #[test]
    fn any_chain_may_be_chosen_but_must_be_finished() {
        let case = at("c3,h2=b b4,d4=w f6=W");
        case.assert_moves("c3xa5 c3xe5xg7");
        case.play("c3xg7").assert_position("g7,h2=b b4=w turn=w");
    }

    #[test]
    fn crowning_ends_the_turn() {
        let case = at("b6=b c7,e7=w");
        case.assert_moves("b6xd8");
        case.play("b6xd8").assert_position("d8=B e7=w turn=w");
    }

    #[test]
    fn a_king_may_come_full_circle() {
        let case = at("c1=B b2,d2,b4,d4=w");
        case.assert_moves("c1xa3xc5xe3xc1 c1xe3xc5xa3xc1");
        let case = case.play("c1xa3xc5xe3xc1");
        case.assert_position("c1=B turn=w");
        case.assert_winner("black");
    }

    #[test]
    fn a_blocked_player_loses() {
        at("a1=b b2,c3=w").assert_winner("white");
    }

    #[test]
    fn the_third_repetition_draws() {
        let lap = "a1-b2 h8-g7 b2-a1 g7-h8";
        at("a1=B h8=W").play(lap).assert_turn("black");
        at("a1=B h8=W").play(lap).play(lap).assert_draw();
    }

    #[test]
    fn a_mans_step_is_progress_and_a_kings_is_not() {
        let found = progress(&Checkers::standard(), "a1=B h2=b h8=w");
        assert_eq!(found, ["h2-g3"]);
    }

    #[test]
    fn impossible_men_are_refused() {
        let case = Case::of("checkers");
        case.assert_refuses("b8=b", "on b8, a man on its far row");
        case.assert_refuses("b1=b", "b1 is a light square");
        case.assert_refuses("a1-h3=b d4=B", "black has 13 pieces");
    }
}
