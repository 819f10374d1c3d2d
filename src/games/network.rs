//! Network: link your two goals by a chain of six discs that turns at every one.

use super::family::{Action, Discs, group};
use crate::rules::{
    BoardSize, Direction, DrawRule, Equipment, Family, Game, Horizon, Info, Marking, RulesError,
    Seat, Settings, Side, Sizes, Square, Surface, Topology, Turn,
};

const DISCS: usize = 10;
const SHORTEST_NETWORK: usize = 6;
const LARGEST_CLUSTER: usize = 2;
const SIDES: [Side; 2] = [Side::White, Side::Black];
/// The files of the first player's goals, and the ranks of the second's.
const EDGES: [u8; 2] = [0, 7];

pub struct Network {
    equipment: Equipment,
}

/// Which of a player's two goals a square is in, if either.
pub fn goal(seat: Seat, square: Square) -> Option<usize> {
    let line = [square.file, square.rank][seat.index()];
    EDGES.iter().position(|&edge| edge == line)
}

impl Network {
    /// Whether a disc of `seat`'s on `square` would be one of three or more that touch.
    fn crowds(&self, discs: &Discs, seat: Seat, square: Square) -> bool {
        group(self.board(), square, |on| discs.holds(on, seat)).len() > LARGEST_CLUSTER
    }

    fn open_squares(&self, discs: &Discs) -> impl Iterator<Item = Square> {
        discs.empty_squares(self.board()).filter(|&square| {
            goal(discs.mover.opponent(), square).is_none()
                && !self.crowds(discs, discs.mover, square)
        })
    }

    fn has_network(&self, discs: &Discs, seat: Seat) -> bool {
        let mut starts = discs.of(seat).filter(|&on| goal(seat, on) == Some(0));
        starts.any(|start| self.leads_to_goal(discs, seat, &mut vec![start], None))
    }

    /// Whether a path from the first goal, which last went `heading`, can be finished.
    fn leads_to_goal(
        &self,
        discs: &Discs,
        seat: Seat,
        path: &mut Vec<Square>,
        heading: Option<Direction>,
    ) -> bool {
        let from = path[path.len() - 1];
        let mut turns = (Direction::ALL.into_iter()).filter(|&way| Some(way) != heading);
        turns.any(|way| {
            let seen = self.board().ray(from, way).find(|&on| !discs.is_empty(on));
            let Some(next) = seen.filter(|on| discs.holds(*on, seat) && !path.contains(on)) else {
                return false;
            };
            path.push(next);
            let finished = match goal(seat, next) {
                Some(goal) => goal == 1 && path.len() >= SHORTEST_NETWORK,
                None => self.leads_to_goal(discs, seat, path, Some(way)),
            };
            path.pop();
            finished
        })
    }
}

impl Game for Network {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "network",
        name: "Network",
        aliases: &[],
        family: Family::Expansion,
        players: &[2],
        minutes: (20, 20),
        horizon: Horizon::FarReaching,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(_: &Settings) -> Result<Self, RulesError> {
        let is_corner = |square| Seat::all(2).all(|seat| goal(seat, square).is_some());
        let size = BoardSize::square(8);
        let board = Topology::shaped(size, Surface::Chequered, |on| !is_corner(on), |_, _| true);
        let zone = |seat: Seat, which| {
            let squares = board.squares().filter(|&on| goal(seat, on) == Some(which));
            Marking::Zone(squares.collect(), Some(SIDES[seat.index()]))
        };
        let goals: Vec<_> =
            (Seat::all(2).flat_map(|seat| [zone(seat, 0), zone(seat, 1)])).collect();
        Ok(Self {
            equipment: Equipment::discs(board.marked(goals), &SIDES, DISCS),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::all_in_hand(&self.equipment)
    }

    fn turn(&self, discs: &Discs) -> Turn<Action> {
        let mover = discs.mover;
        // A network that the last move uncovered comes before one that it made.
        let mut claimants = [mover, mover.opponent()].into_iter();
        if let Some(winner) = claimants.find(|&seat| self.has_network(discs, seat)) {
            return Turn::won_by(winner);
        }
        if discs.is_placing() {
            return Action::or_pass(mover, self.open_squares(discs).map(Action::place).collect());
        }
        let mut moves = Vec::new();
        for from in discs.of(mover) {
            let mut lifted = discs.clone();
            lifted.lift(from);
            let others = self.open_squares(&lifted).filter(|&to| to != from);
            moves.extend(others.map(|to| Action::leap(from, to)));
        }
        Action::or_pass(mover, moves)
    }

    fn play(&self, discs: &Discs, action: &Action) -> Discs {
        discs.after(action)
    }

    /// A disc that is only placed uncovers no network.
    fn cannot_win(&self, discs: &Discs, seat: Seat, moves: usize) -> bool {
        discs.of(seat).count() + moves < SHORTEST_NETWORK
            || moves == 0 && discs.is_placing() && !self.has_network(discs, seat)
    }

    fn check(&self, discs: &Discs) -> Result<(), RulesError> {
        discs.check_each(|square, seat| {
            if goal(seat.opponent(), square).is_some() {
                return Some("a disc stands in the other player's goal");
            }
            (self.crowds(discs, seat, square)).then_some("three or more discs of one colour touch")
        })
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    /// White has these discs and is about to place one more.
    fn placing(discs: &str) -> Case {
        Case::of("network").at(&format!("{discs} hand=1,1"))
    }

    #[test]
    fn opening_counts() {
        Case::of("network").assert_perft(&[48, 2268, 104_904]);
    }

    #[test]
    fn six_discs_that_turn_at_each_one_win() {
        placing("a2,c2,c5,e5,e7=w")
            .play("h7")
            .assert_winner("white");
        let black = placing("b1,b3,e3,e5,g5=b turn=b");
        black.play("g8").assert_winner("black");
    }

    #[test]
    fn five_are_too_few() {
        placing("a2,c2,c5,e7=w").play("h7").assert_turn("black");
    }

    #[test]
    fn a_disc_passed_straight_through_breaks_the_path() {
        placing("a2,c2,c4,c7,f7=w").play("h5").assert_turn("black");
    }

    #[test]
    fn a_goal_disc_cannot_be_in_the_middle() {
        placing("a6,a2,c2,c5,e7=w").play("h7").assert_turn("black");
    }

    #[test]
    fn an_enemy_blocks_and_uncovering_loses_even_with_a_network() {
        let case = Case::of("network").at("a2,c2,c6,e6,e7,h7=w c5,b1,b3,e3,e5,g5=b turn=b");
        case.assert_turn("black");
        case.play("c5-g8").assert_winner("white");
        let unopposed = Case::of("network").at("a2,c2,c6,e6,e7=w c5,b1,b3,e3,e5,g5=b turn=b");
        unopposed.play("c5-g8").assert_winner("black");
    }

    #[test]
    fn clusters_are_judged_once_the_disc_is_down() {
        placing("c3,d4=w").assert_illegal("e5");
        placing("c3,e5=w").assert_illegal("d4");
        let moving = Case::of("network").at("c3,d4=w");
        moving.play("c3-e5").assert_position("d4,e5=w turn=b");
        moving.assert_illegal("c3-c3");
    }

    #[test]
    fn goals_are_private() {
        Case::of("network").assert_illegal("c1");
        Case::of("network").assert_refuses("c1=w", "on c1, a disc stands in the other");
        Case::of("network").assert_refuses("c3-e3=b", "on c3, three or more");
        Case::of("network").assert_refuses("a1=w", "a1 is not on this");
    }
}
