//! Lines of Action: gather your discs into one group.

use super::family::{Action, Discs, group};
use crate::rules::{
    Direction, DrawRule, Equipment, Family, Game, Horizon, Info, Outcome, RulesError, Seat,
    Settings, Side, Sizes, Square, Topology, Turn, Variant,
};

const TOURNAMENT: Variant = Variant {
    id: "tournament",
    about: "a move that connects both sides is a draw",
};

pub struct LinesOfAction {
    equipment: Equipment,
    tournament: bool,
}

impl LinesOfAction {
    fn is_connected(&self, discs: &Discs, seat: Seat) -> bool {
        let mut ours = discs.of(seat);
        ours.next().is_some_and(|first| {
            group(self.board(), first, |square| discs.holds(square, seat)).len() > ours.count()
        })
    }

    fn outcome(&self, discs: &Discs) -> Option<Outcome> {
        let (moved, waiting) = (discs.mover.opponent(), discs.mover);
        match [moved, waiting].map(|seat| self.is_connected(discs, seat)) {
            [true, true] if self.tournament => Some(Outcome::Draw),
            [true, _] => Some(Outcome::Win(moved)),
            [false, true] => Some(Outcome::Win(waiting)),
            [false, false] => None,
        }
    }

    /// The discs on the whole line through the one on `square`, itself included.
    fn discs_in_line(&self, discs: &Discs, square: Square, axis: Direction) -> usize {
        let line =
            (self.board().ray(square, axis)).chain(self.board().ray(square, axis.opposite()));
        1 + line.filter(|&on| !discs.is_empty(on)).count()
    }

    fn moves(&self, discs: &Discs) -> impl Iterator<Item = Action> {
        discs.of(discs.mover).flat_map(move |from| {
            Direction::AXES.into_iter().flat_map(move |axis| {
                let distance = self.discs_in_line(discs, from, axis);
                let ways = [axis, axis.opposite()].into_iter();
                ways.filter_map(move |way| self.go(discs, from, way, distance))
            })
        })
    }

    fn go(&self, discs: &Discs, from: Square, way: Direction, distance: usize) -> Option<Action> {
        let mut ahead = self.board().ray(from, way);
        let mut passes_friend = false;
        for crossed in ahead.by_ref().take(distance - 1) {
            match discs.owner(crossed) {
                Some(owner) if owner != discs.mover => return None,
                owner => passes_friend |= owner.is_some(),
            }
        }
        let to = ahead.next()?;
        let action = if passes_friend {
            Action::leap(from, to)
        } else {
            Action::travel(from, to)
        };
        match discs.owner(to) {
            None => Some(action),
            Some(owner) => (owner != discs.mover).then(|| action.taking(to)),
        }
    }
}

impl Game for LinesOfAction {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "lines-of-action",
        name: "Lines of Action",
        aliases: &["loa"],
        family: Family::Arcade,
        players: &[2],
        minutes: (30, 30),
        horizon: Horizon::FarReaching,
        variants: &[TOURNAMENT],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        Ok(Self {
            equipment: Equipment::discs(Topology::checkerboard(), &[Side::Black, Side::White], 12),
            tournament: settings.has(&TOURNAMENT),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::set_up(self.board(), &["b1-g1,b8-g8", "a2-a7,h2-h7"])
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        if let Some(outcome) = self.outcome(discs) {
            return Turn::Over(outcome);
        }
        Action::or_pass(discs.mover, self.moves(discs).collect())
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    /// The opponent's reply can join a player's discs only by capturing one.
    fn cannot_win(&self, discs: &Discs, seat: Seat, moves: usize) -> bool {
        moves == 0
            && !self.is_connected(discs, seat)
            && (discs.mover == seat || self.moves(discs).any(|reply| reply.taken.is_empty()))
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        discs.check_no_hand()?;
        match Seat::all(2).find(|&seat| discs.count(seat) == 0) {
            Some(seat) => Err(RulesError::position(format!(
                "{} has no discs: each side needs at least one",
                self.equipment.side(seat)
            ))),
            None => Ok(()),
        }
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    fn at(position: &str) -> Case {
        Case::of("lines-of-action").at(position)
    }

    #[test]
    fn opening_counts() {
        // As counted by OpenSpiel.
        Case::of("lines-of-action").assert_perft(&[36, 1244, 44_952, 1_563_208]);
    }

    #[test]
    #[ignore = "slow: 56 million positions"]
    fn deep_counts() {
        Case::of("lines-of-action").assert_perft_from(5, &[55_963_132]);
    }

    #[test]
    fn a_disc_passes_friends_and_lands_on_enemies() {
        let case = at("a1,b1,h8=b d1,a2,f4=w");
        case.play("a1xd1")
            .assert_position("d1,b1,h8=b a2,f4=w turn=w");
        case.assert_illegal("a1-a3");
        case.assert_illegal("a1-c1");
        at("a1,c1=b a8,h7=w").assert_illegal("a1-c1");
    }

    #[test]
    fn corners_connect() {
        at("c3,d5=b a8,h1=w").play("d5-d4").assert_winner("black");
    }

    #[test]
    fn a_capture_can_leave_the_opponent_connected() {
        at("a1,h8=b c1,f4=w").play("a1xc1").assert_winner("white");
    }

    #[test]
    fn connecting_together_goes_to_the_mover_but_for_the_variant() {
        let position = "a1,d2=b c1,f5=w";
        at(position).play("a1xc1").assert_winner("black");
        let strict = Case::of("lines-of-action tournament").at(position);
        strict.play("a1xc1").assert_draw();
    }

    #[test]
    fn a_blocked_player_passes() {
        at("a1,h8=b a2,b2,b1,g8,g7,h7=w").assert_moves("pass");
    }

    #[test]
    fn a_side_without_discs_is_refused() {
        Case::of("lines-of-action").assert_refuses("a1=b", "white has no discs");
    }
}
