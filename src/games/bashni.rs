//! Bashni: Russian checkers in which captured discs are carried along under their captor.

use super::family::{Action, Man, Stack, Stacks};
use crate::rules::{
    Direction, DrawRule, Equipment, Family, Game, Horizon, Info, RulesError, Seat, Settings, Side,
    Sizes, Square, Topology, Turn, Variant,
};

const LONG_LANDING: Variant = Variant {
    id: "long-landing",
    about: "an officer may land any distance behind its victim",
};
const ABOUT_TURN: Variant = Variant {
    id: "about-turn",
    about: "a chain may turn straight back",
};

pub struct Bashni {
    equipment: Equipment,
    long_landing: bool,
    about_turn: bool,
}

/// How many squares a stack can cover at once: a soldier one, an officer the whole board.
fn range(stack: Stack) -> usize {
    if stack.top().crowned { usize::MAX } else { 1 }
}

impl Bashni {
    /// Moves a stack by one step, slide or jump, promoting its commander on the far rank.
    fn advance(&self, stacks: &mut Stacks, from: Square, victim: Option<Square>, to: Square) {
        let stack = stacks.lift(from);
        stacks.grid[to] = Some(stack.crowned(stack.top().arriving(self.board(), to).crowned));
        if let Some(victim) = victim {
            stacks.take_prisoner(to, victim);
        }
    }

    /// Adds every finished chain that goes on from `chain`, whose next jump may not go `barred`.
    fn add_chains(
        &self,
        stacks: &Stacks,
        chain: &Action,
        barred: Option<Direction>,
        moves: &mut Vec<Action>,
    ) {
        let (board, (_, from)) = (self.board(), chain.ends());
        let reach = stacks.grid[from].map_or(0, range);
        let landings = if self.long_landing { reach } else { 1 };
        for way in Direction::DIAGONAL {
            let victim = stacks.enemy_in_reach(board, from, way, reach);
            let Some(victim) = victim.filter(|_| barred != Some(way)) else {
                continue;
            };
            let found = moves.len();
            let mut stops = Vec::new();
            for to in stacks.open_squares(board, victim, way).take(landings) {
                let mut next = stacks.clone();
                self.advance(&mut next, from, Some(victim), to);
                let longer = chain.clone().then(to).taking(victim);
                // Turning back from further off would only repeat the same captures.
                let may_turn = self.about_turn && stops.is_empty();
                self.add_chains(&next, &longer, (!may_turn).then(|| way.opposite()), moves);
                stops.push(longer);
            }
            if moves.len() == found {
                moves.append(&mut stops);
            }
        }
    }

    fn add_steps(&self, stacks: &Stacks, moves: &mut Vec<Action>) {
        for (from, stack) in stacks.tokens(stacks.mover) {
            for &way in stack.top().diagonals() {
                let open = stacks.open_squares(self.board(), from, way);
                moves.extend(open.take(range(stack)).map(|to| Action::travel(from, to)));
            }
        }
    }
}

impl Game for Bashni {
    type Position = Stacks;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "bashni",
        name: "Bashni",
        aliases: &["column-checkers", "towers"],
        family: Family::Arcade,
        players: &[2],
        minutes: (30, 30),
        horizon: Horizon::FarReaching,
        variants: &[LONG_LANDING, ABOUT_TURN],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let discs = Equipment::discs(Topology::dark_squares(), &[Side::White, Side::Black], 12);
        Ok(Self {
            equipment: Man::with_crowns(discs),
            long_landing: settings.has(&LONG_LANDING),
            about_turn: settings.has(&ABOUT_TURN),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Stacks {
        Stacks::singles(self.board(), &["a1-h3", "a6-h8"])
    }

    fn turn(&self, stacks: &Stacks) -> Turn<Action> {
        let mut moves = Vec::new();
        for from in stacks.of(stacks.mover) {
            self.add_chains(stacks, &Action::take_off(from), None, &mut moves);
        }
        if moves.is_empty() {
            self.add_steps(stacks, &mut moves);
        }
        Turn::move_or_lose(stacks.mover, moves)
    }

    fn play(&self, stacks: &Stacks, action: &Action) -> Stacks {
        let mut next = stacks.handed_over();
        for (from, victim, to) in action.legs() {
            self.advance(&mut next, from, victim, to);
        }
        next
    }

    fn cannot_win(&self, stacks: &Stacks, seat: Seat, moves: usize) -> bool {
        moves == 0
            && stacks.can_step(self.board(), seat.opponent(), |stack| {
                stack.top().diagonals()
            })
    }

    fn check(&self, stacks: &Stacks) -> Result<(), RulesError> {
        stacks.check_no_hand()?;
        stacks.check_prisoners()?;
        stacks.check_each(|square, stack| {
            (stack.top().arriving(self.board(), square) != stack.top()).then_some(
                "a soldier on its far row would be an officer: write it as a capital letter",
            )
        })
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }

    fn is_progress(&self, stacks: &Stacks, action: &Action) -> bool {
        let is_soldier = |stack: Stack| !stack.top().crowned;
        !action.taken.is_empty() || stacks.grid[action.ends().0].is_some_and(is_soldier)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{Case, progress};

    fn at(position: &str) -> Case {
        Case::of("bashni").at(position)
    }

    #[track_caller]
    fn assert_only_turn(case: &Case, text: &str, result: &str) {
        case.assert_moves(text);
        case.play(text).assert_position(&format!("{result} turn=b"));
    }

    #[test]
    fn opening_counts() {
        // The first five are those of Russian draughts.
        let counts = [7, 49, 302, 1469, 7482, 37_908, 189_912, 925_864];
        Case::of("bashni").assert_perft(&counts);
        Case::of("bashni about-turn").assert_perft(&counts);
    }

    #[test]
    fn a_jump_takes_only_the_commander() {
        assert_only_turn(&at("c3=w d4=bbw h8=b"), "c3xe5", "e5=wb d4=bw h8=b");
    }

    #[test]
    fn the_variant_turns_back_until_a_friend_commands() {
        let case = Case::of("bashni about-turn").at("c3=w d4=bbw h8=b");
        assert_only_turn(&case, "c3xe5xc3", "c3=wbb d4=w h8=b");
    }

    #[test]
    fn an_officer_lands_just_behind_its_victim() {
        assert_only_turn(&at("a1=W d4,h2=b"), "a1xe5", "e5=Wb h2=b");
    }

    #[test]
    fn a_soldier_captures_backward_but_steps_forward() {
        assert_only_turn(&at("e5=w d4,h8=b"), "e5xc3", "c3=wb h8=b");
        at("e5=wbbb h8=b").assert_moves("e5-d6 e5-f6");
    }

    #[test]
    fn promotion_takes_effect_in_mid_chain() {
        assert_only_turn(&at("b6=w c7,g5,a3=b"), "b6xd8xh4", "h4=Wbb a3=b");
    }

    #[test]
    fn only_the_commander_is_promoted() {
        let case = at("a7=wwb h4=b").play("a7-b8");
        case.assert_position("b8=Wwb h4=b turn=b");
    }

    #[test]
    fn a_stack_is_jumped_again_by_coming_round() {
        let case = at("c1=w d2=bb d4,b4,b2,h8=b");
        case.assert_moves("c1xe3xc5xa3xc1xe3 c1xa3xc5xe3xc1");
        let [twice, once] = ["c1xe3xc5xa3xc1xe3", "c1xa3xc5xe3xc1"].map(|text| case.play(text));
        twice.assert_position("e3=wbbbbb h8=b turn=b");
        once.assert_position("c1=wbbbb d2,h8=b turn=b");
    }

    #[test]
    fn a_buried_officer_keeps_its_rank() {
        assert_only_turn(&at("c3=w d4=BW h8=b"), "c3xe5", "e5=wB d4=W h8=b");
    }

    #[test]
    fn a_long_landing_must_continue_if_it_can() {
        let long = Case::of("bashni long-landing");
        let free = long.at("a1=W d4,h2=b");
        free.assert_moves("a1xe5 a1xf6 a1xg7 a1xh8");
        long.at("a1=W d4,g5=b").assert_moves("a1xf6xh4");
        long.at("c3=w d4,h2=b").assert_moves("c3xe5");
    }

    #[test]
    fn turning_back_along_a_long_diagonal_is_counted_once() {
        let case = Case::of("bashni long-landing about-turn").at("a1=W d4=bbbbbbbbbbbb");
        // Eleven forced jumps, then a choice of three squares to stop on.
        assert_eq!(case.moves().len(), 3);
    }

    #[test]
    fn a_soldiers_step_is_progress_and_an_officers_is_not() {
        let found = progress(&Bashni::standard(), "a1=W h2=wB b8=b");
        assert_eq!(found, ["h2-g3"]);
    }

    #[test]
    fn losing_the_last_commander_loses() {
        at("c3=w d4=bw").play("c3xe5").assert_winner("white");
    }

    #[test]
    fn impossible_stacks_are_refused() {
        let case = Case::of("bashni");
        case.assert_refuses("c3=wbw", "on c3, the colours alternate");
        case.assert_refuses("d8=wb", "on d8, a soldier on its far row");
        case.assert_refuses("c3=wx", "on c3, 'x' is not a side");
        case.assert_refuses("c3=wbbbbbbb e5=bbbbbb", "black has 13 pieces");
        case.assert_refuses(
            &format!("c3={}", "w".repeat(40)),
            "on c3, a stack is 1 to 24",
        );
    }
}
