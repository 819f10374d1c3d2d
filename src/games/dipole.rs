//! Dipole: carry so many discs exactly so many squares, and be the last with any on the board.

use super::family::{Action, Arrangement, Token};
use crate::rules::{
    BoardSize, Direction, Equipment, Family, Game, Horizon, Info, Mark, Move, Piece, RulesError,
    Seat, Settings, Side, Sizes, Square, Surface, Topology, Turn, excerpt,
};

const DISCS: u8 = 12;

/// A stack of one colour, written with its height: `12w`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pile {
    owner: Seat,
    height: u8,
}

impl Token for Pile {
    fn owner(self) -> Seat {
        self.owner
    }

    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let side = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let owner = equipment.seat(side)?;
        let digits = &text[..text.len() - side.len()];
        match if digits.is_empty() {
            Ok(1)
        } else {
            digits.parse()
        } {
            Ok(height @ 1..=DISCS) => Ok(Self { owner, height }),
            _ => Err(RulesError::position(format!(
                "a stack has 1 to {DISCS} discs, not {}",
                excerpt(digits)
            ))),
        }
    }

    fn write(self, equipment: &Equipment) -> String {
        format!("{}{}", self.height, self.owner.write(equipment))
    }

    fn piece(self, equipment: &Equipment) -> Piece {
        Piece::Pile(equipment.side(self.owner), self.height)
    }

    fn share(self, seat: Seat) -> usize {
        usize::from(self.height) * self.owner.share(seat)
    }
}

type Piles = Arrangement<Pile>;

/// The distance between two squares says how many discs are carried. An exit is `e1-off:5`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Carry {
    OnBoard(Action),
    Off {
        from: Square,
        way: Direction,
        count: u8,
    },
}

impl Move for Carry {
    fn write(&self, board: &Topology) -> String {
        match self {
            Self::OnBoard(action) => action.write(board),
            Self::Off { from, count, .. } => format!("{from}-off:{count}"),
        }
    }

    fn marks(&self) -> Vec<Mark> {
        match *self {
            Self::OnBoard(ref action) => action.marks(),
            Self::Off { from, way, .. } => vec![Mark::Exit(from, way)],
        }
    }
}

pub struct Dipole {
    equipment: Equipment,
}

impl Dipole {
    fn add_carries(&self, piles: &Piles, from: Square, count: u8, moves: &mut Vec<Carry>) {
        let mut exit = None;
        for way in Direction::ALL {
            if !way.is_diagonal() && count % 2 == 1 {
                continue;
            }
            let is_forward = piles.mover.advance(way) > 0;
            let Some(to) = self.board().ray(from, way).nth(usize::from(count) - 1) else {
                exit = exit.or(is_forward.then_some(way));
                continue;
            };
            let action = Action::travel(from, to);
            let allowed = match piles.grid[to].filter(|pile| pile.owner != piles.mover) {
                Some(enemy) => (enemy.height <= count).then(|| action.taking(to)),
                None => is_forward.then_some(action),
            };
            moves.extend(allowed.map(Carry::OnBoard));
        }
        moves.extend(exit.map(|way| Carry::Off { from, way, count }));
    }
}

/// Leaves what is not carried.
fn take_discs(piles: &mut Piles, from: Square, count: u8) {
    let mut pile = piles.lift(from);
    pile.height -= count;
    piles.grid[from] = (pile.height > 0).then_some(pile);
}

impl Game for Dipole {
    type Position = Piles;
    type Move = Carry;

    const INFO: &'static Info = &Info {
        id: "dipole",
        name: "Dipole",
        aliases: &[],
        family: Family::Expansion,
        players: &[2],
        minutes: (15, 15),
        horizon: Horizon::Local,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(_: &Settings) -> Result<Self, RulesError> {
        let board = Topology::grid(BoardSize::square(8), Surface::DarkSquares, &Direction::ALL);
        Ok(Self {
            equipment: Equipment::discs(board, &[Side::White, Side::Black], DISCS.into()),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Piles {
        Piles::set_up_with(self.board(), &["e1", "d8"], |owner| Pile {
            owner,
            height: DISCS,
        })
    }

    fn turn(&self, piles: &Piles) -> Turn<Carry> {
        if let Some(loser) = Seat::all(2).find(|&seat| piles.of(seat).next().is_none()) {
            return Turn::won_by(loser.opponent());
        }
        let mut moves = Vec::new();
        for (from, pile) in piles.tokens(piles.mover) {
            for count in 1..=pile.height {
                self.add_carries(piles, from, count, &mut moves);
            }
        }
        if moves.is_empty() {
            moves.push(Carry::OnBoard(Action::pass()));
        }
        Turn::Player(piles.mover, moves)
    }

    fn play(&self, piles: &Piles, carry: &Carry) -> Piles {
        let mut next = piles.handed_over();
        match *carry {
            Carry::Off { from, count, .. } => take_discs(&mut next, from, count),
            Carry::OnBoard(ref action) => {
                for (from, _, to) in action.legs() {
                    let (owner, count) = (piles.mover, from.distance(to));
                    take_discs(&mut next, from, count);
                    let friends = piles.grid[to].filter(|pile| pile.owner == owner);
                    let height = count + friends.map_or(0, |pile| pile.height);
                    next.grid[to] = Some(Pile { owner, height });
                }
            }
        }
        next
    }

    /// Each move, whoever makes it, leaves the opponent at most one stack fewer.
    fn cannot_win(&self, piles: &Piles, seat: Seat, moves: usize) -> bool {
        let replies = moves + usize::from(piles.mover != seat);
        piles.of(seat.opponent()).count() > moves + replies
    }

    fn check(&self, piles: &Piles) -> Result<(), RulesError> {
        if piles.grid.pieces().next().is_none() {
            return Err(RulesError::position(
                "the board is empty: add stacks, as in e1=12w d8=12b",
            ));
        }
        piles.check_no_hand()
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    fn at(position: &str) -> Case {
        Case::of("dipole").at(position)
    }

    #[test]
    fn opening_counts() {
        Case::of("dipole").assert_perft(&[19, 340, 5185, 81_107]);
    }

    #[test]
    fn discs_go_forward_as_far_as_their_number() {
        let case = at("d4=3w h8=b");
        case.assert_moves("d4-c5 d4-e5 d4-b6 d4-d6 d4-f6 d4-a7 d4-g7");
        case.play("d4-d6").assert_position("d4=w d6=2w h8=b turn=b");
    }

    #[test]
    fn they_fly_over_anything_and_merge_with_friends() {
        let case = at("c3,e5=2w d4=9b").play("c3-e5");
        case.assert_position("e5=4w d4=9b turn=b");
    }

    #[test]
    fn captures_go_any_way_onto_stacks_no_taller() {
        let case = at("d4=3w d2=2b f4=b b4=3b");
        (case.play("d4xd2")).assert_position("d4=w d2=2w f4=b b4=3b turn=b");
        case.play("d4xf4").assert_turn("black");
        case.assert_illegal("d4xb4");
    }

    #[test]
    fn an_exit_is_one_move_and_may_use_a_side_edge() {
        at("d8=2w a1=b").assert_moves("d8-off:1 d8-off:2");
        at("a3=w h8=b").assert_moves("a3-b4 a3-off:1");
    }

    #[test]
    fn carrying_off_your_last_discs_loses() {
        at("d8=2w h8=b").play("d8-off:2").assert_winner("black");
    }

    #[test]
    fn a_blocked_player_passes() {
        at("d4=w c5,e5=2b").assert_moves("pass");
    }

    #[test]
    fn heights_are_checked() {
        let case = Case::of("dipole");
        case.assert_refuses("e1=0w", "on e1, a stack has 1 to 12 discs");
        case.assert_refuses("e1=999w", "not 999");
        case.assert_refuses("e1,c1=7w", "white has 14 pieces");
        case.assert_refuses("turn=w", "the board is empty");
    }
}
