//! Seega: place two pieces a turn, then capture by closing in from both sides.

use super::family::{Action, Discs};
use crate::rules::{
    BoardSize, Direction, DrawRule, Equipment, Family, Game, Horizon, Info, Mark, Marking, Move,
    Outcome, RulesError, Seat, Settings, Side, Sizes, Square, Surface, Topology, Turn, Variant,
};

const TRADITIONAL: Variant = Variant {
    id: "traditional",
    about: "Black moves first, the centre is safe, and captures chain",
};

const CENTRE: Square = Square::at("c3");

pub struct Seega {
    equipment: Equipment,
    traditional: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Play {
    /// Written `a1,d4`, and read in either order.
    Place(Square, Square),
    Move(Action),
}

impl Move for Play {
    fn write(&self, board: &Topology) -> String {
        match self {
            Self::Place(one, other) => format!("{one},{other}"),
            Self::Move(action) => action.write(board),
        }
    }

    fn marks(&self) -> Vec<Mark> {
        match self {
            Self::Place(one, other) => vec![Mark::Drop(*one), Mark::Drop(*other)],
            Self::Move(action) => action.marks(),
        }
    }

    fn captures(&self) -> bool {
        matches!(self, Self::Move(action) if action.captures())
    }

    fn answers_to(&self, text: &str, board: &Topology) -> bool {
        match self {
            Self::Place(one, other) => text == format!("{other},{one}"),
            Self::Move(action) => action.answers_to(text, board),
        }
    }
}

impl Seega {
    fn placements(&self, discs: &Discs) -> Vec<Play> {
        let open = discs.empty_squares(self.board());
        let open: Vec<_> = open.filter(|&square| square != CENTRE).collect();
        let pairs_from = |(index, &one)| {
            let later: &[Square] = &open[index + 1..];
            later.iter().map(move |&other| Play::Place(one, other))
        };
        open.iter().enumerate().flat_map(pairs_from).collect()
    }

    /// `action` with the captures that its last step makes. `discs` is the position before that step.
    fn with_captures(&self, discs: &Discs, action: Action, to: Square) -> Action {
        let enclosed = |direction| {
            let mut ahead = self.board().ray(to, direction);
            let (victim, partner) = (ahead.next()?, ahead.next()?);
            let sheltered = self.traditional && victim == CENTRE;
            let caught = discs.holds(victim, discs.mover.opponent());
            (caught && discs.holds(partner, discs.mover) && !sheltered).then_some(victim)
        };
        let victims = Direction::ORTHOGONAL.into_iter().filter_map(enclosed);
        victims.fold(action, Action::taking)
    }

    /// Adds every way to carry `chain` on by further steps that each capture.
    fn add_chains(&self, start: &Discs, chain: &Action, at: Square, moves: &mut Vec<Action>) {
        let now = Discs {
            mover: start.mover,
            ..start.after(chain)
        };
        for to in self.board().neighbours(at).filter(|&to| now.is_empty(to)) {
            let longer = self.with_captures(&now, chain.clone().then(to), to);
            if longer.taken.len() > chain.taken.len() {
                self.add_chains(start, &longer, to, moves);
                moves.push(longer);
            }
        }
    }
}

impl Game for Seega {
    type Position = Discs;
    type Move = Play;

    const INFO: &'static Info = &Info {
        id: "seega",
        name: "Seega",
        aliases: &["siga"],
        family: Family::Battle,
        players: &[2],
        minutes: (15, 30),
        horizon: Horizon::Local,
        variants: &[TRADITIONAL],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let board = Topology::grid(
            BoardSize::square(5),
            Surface::Squares,
            &Direction::ORTHOGONAL,
        )
        .marked([Marking::Spot(CENTRE)]);
        Ok(Self {
            equipment: Equipment::discs(board, &[Side::White, Side::Black], 12),
            traditional: settings.has(&TRADITIONAL),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::all_in_hand(&self.equipment)
    }

    fn turn(&self, discs: &Discs) -> Turn<Play> {
        if let Some(loser) = discs.player_down_to(0) {
            return Turn::won_by(loser.opponent());
        }
        if discs.is_placing() {
            return Turn::Player(discs.mover, self.placements(discs));
        }
        let mut moves = Vec::new();
        for step in discs.steps(self.board()) {
            let to = step.path[1];
            let step = self.with_captures(discs, step, to);
            if self.traditional && !step.taken.is_empty() {
                self.add_chains(discs, &step, to, &mut moves);
            }
            moves.push(step);
        }
        if moves.is_empty() {
            moves.push(Action::pass());
        }
        Turn::Player(discs.mover, moves.into_iter().map(Play::Move).collect())
    }

    fn play(&self, discs: &Discs, play: &Play) -> Discs {
        match play {
            Play::Move(action) => discs.after(action),
            Play::Place(one, other) => {
                let mut next = discs.after(&Action::place(*one));
                next.mover = discs.mover;
                next = next.after(&Action::place(*other));
                if self.traditional && !next.is_placing() {
                    next.mover = Seat::SECOND;
                }
                next
            }
        }
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        if discs.is_placing() && !discs.is_empty(CENTRE) {
            return Err(RulesError::position(format!(
                "{CENTRE} stays empty until every piece is placed"
            )));
        }
        discs.check_hands_keep_step(2)
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule { quiet_turns: 40 })
    }

    fn adjudicate(&self, discs: &Discs) -> Outcome {
        Outcome::by_score(discs.count(Seat::FIRST), discs.count(Seat::SECOND))
    }

    /// Of two placements, the one that is at fault.
    fn attempt(&self, discs: &Discs, text: &str) -> Option<Vec<Square>> {
        if !text.contains(',') {
            return self.equipment.squares_in(text);
        }
        let mut pair = self.board().square_list(text).ok()?.into_iter();
        Some(vec![pair.find(|&on| on == CENTRE || !discs.is_empty(on))?])
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    const PLACING: &str = "a1,b1 a5,b5 c1,d1 c5,d5 e1,a2 e5,a4 b2,c2 b4,c4 d2,e2 d4,e4 e3,d3 b3,a3";

    #[test]
    fn opening_counts() {
        Case::of("seega").assert_perft(&[276, 63_756]);
    }

    #[test]
    #[ignore = "slow: twelve million games"]
    fn deep_counts() {
        Case::of("seega").assert_perft_from(3, &[12_113_640]);
    }

    #[test]
    fn placing_avoids_the_centre_and_captures_nothing() {
        let case = Case::of("seega");
        case.assert_illegal("a1,c3");
        (case.play("a1,e5 b1,e1 c1,a5")).assert_position("a1,c1,a5,e5=w b1,e1=b hand=8,10 turn=b");
        case.assert_refuses("c3,a1=w hand=10,12 turn=black", "c3 stays empty");
        case.assert_refuses("hand=11,11", "hand=11,11");
    }

    #[test]
    fn who_moves_first_depends_on_the_variant() {
        Case::of("seega").play(PLACING).assert_moves("c2-c3 d3-c3");
        (Case::of("seega traditional").play(PLACING)).assert_moves("b3-c3 c4-c3");
    }

    #[test]
    fn a_step_takes_every_single_enemy_that_it_encloses() {
        let case = Case::of("seega").at("c2,a3,e3,c5=w b3,d3,c4=b");
        case.play("c2xc3").assert_winner("white");
        let pair = Case::of("seega").at("a2,d1=w b1,c1=b").play("a2-a1");
        pair.assert_position("a1,d1=w b1,c1=b turn=black");
    }

    #[test]
    fn stepping_between_two_enemies_is_safe() {
        let case = Case::of("seega").at("b2=w a1,c1,e5=b").play("b2-b1 e5-e4");
        case.assert_position("b1=w a1,c1,e4=b");
    }

    #[test]
    fn only_the_traditional_centre_is_a_shelter() {
        let position = "b2,d3=w c3=b";
        (Case::of("seega").at(position).play("b2-b3")).assert_winner("white");
        (Case::of("seega traditional").at(position).play("b2-b3")).assert_turn("black");
    }

    #[test]
    fn only_traditional_captures_chain() {
        let position = "a1,b3,c3=w b2,c2,e5=b";
        Case::of("seega").at(position).assert_illegal("a1-b1-c1");
        let case = Case::of("seega traditional").at(position);
        case.play("a1xb1xc1")
            .assert_position("c1,b3,c3=w e5=b turn=black");
        case.play("a1xb1").assert_turn("black");
        case.assert_illegal("a1-b1-c1-d1");
    }

    #[test]
    fn a_blocked_player_passes() {
        Case::of("seega").at("a1=w a2,b1=b").assert_moves("pass");
    }

    #[test]
    fn repetition_is_settled_by_counting() {
        let shuffle = "a1-a2 e5-e4 a2-a1 e4-e5 ".repeat(2);
        let case = Case::of("seega");
        case.at("a1=w e5,c5=b")
            .play(&shuffle)
            .assert_winner("black");
        case.at("a1=w e5=b").play(&shuffle).assert_draw();
    }

    #[test]
    fn forty_quiet_turns_are_settled_by_counting() {
        let white = ["a1", "b1", "c1", "c2", "b2", "a2"];
        let black = ["a5", "b5", "b4", "a4"];
        let step =
            |lap: &[&str], n: usize| format!("{}-{}", lap[n % lap.len()], lap[(n + 1) % lap.len()]);
        let turns: Vec<_> = (0..20)
            .flat_map(|n| [step(&white, n), step(&black, n)])
            .collect();
        let case = Case::of("seega")
            .at("a1,e1=w a5=b")
            .play(&turns[..39].join(" "));
        case.assert_turn("black");
        case.play(&turns[39]).assert_winner("white");
    }
}
