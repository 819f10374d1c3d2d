//! Cannon: three soldiers in a line slide and fire, and each side has a town to lose.

use smallvec::{SmallVec, smallvec};

use super::family::{Action, Arrangement, Token};
use crate::rules::{
    Direction, DrawRule, Equipment, Family, Game, Horizon, Info, Mark, Marking, Move, Piece,
    RulesError, Seat, Settings, Side, Sizes, Square, Topology, Turn, Variant,
};

const DESIGNER_STEPS: Variant = Variant {
    id: "designer-steps",
    about: "a soldier steps sideways only to capture",
};

const SOLDIERS: usize = 12;
/// By seat.
const TOWN_SITES: [[Square; 3]; 2] = [
    [Square::at("b1"), Square::at("d1"), Square::at("f1")],
    [Square::at("c8"), Square::at("e8"), Square::at("g8")],
];

/// A town is written with a `t` after its side's letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Unit {
    Soldier(Seat),
    Town(Seat),
}

impl Token for Unit {
    fn owner(self) -> Seat {
        let (Self::Soldier(seat) | Self::Town(seat)) = self;
        seat
    }

    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        match text.strip_suffix(['t', 'T']).filter(|side| side.len() == 1) {
            Some(side) => equipment.seat(side).map(Self::Town),
            None => equipment.seat(text).map(Self::Soldier),
        }
    }

    fn write(self, equipment: &Equipment) -> String {
        match self {
            Self::Soldier(seat) => seat.write(equipment),
            Self::Town(seat) => seat.write(equipment) + "t",
        }
    }

    fn piece(self, equipment: &Equipment) -> Piece {
        match self {
            Self::Soldier(seat) => seat.piece(equipment),
            Self::Town(seat) => Piece::Town(equipment.side(seat)),
        }
    }

    fn supply(_: &Equipment, _: Seat) -> usize {
        SOLDIERS + 1
    }
}

/// A town is in hand until it is placed.
type Armies = Arrangement<Unit>;

/// One turn. A shot is written `xd6`, or from the cannon's front soldier as `d4xd6`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Order {
    /// Placing the town, a step, a retreat or a slide.
    March(Action),
    Fire {
        target: Square,
        /// The rear and front soldiers of every cannon that could make this shot.
        cannons: SmallVec<[[Square; 2]; 4]>,
    },
}

impl Move for Order {
    fn write(&self, board: &Topology) -> String {
        match self {
            Self::March(action) => action.write(board),
            Self::Fire { target, .. } => format!("x{target}"),
        }
    }

    fn captures(&self) -> bool {
        !matches!(self, Self::March(action) if !action.captures())
    }

    fn marks(&self) -> Vec<Mark> {
        match self {
            Self::March(action) => action.marks(),
            Self::Fire { target, cannons } => {
                let [rear, front] = cannons[0];
                let shot = Mark::Shot(front, *target);
                vec![Mark::Run(rear, front), shot, Mark::Capture(*target)]
            }
        }
    }

    fn answers_to(&self, text: &str, _: &Topology) -> bool {
        matches!(self, Self::Fire { target, cannons }
            if cannons.iter().any(|[_, front]| text == format!("{front}x{target}")))
    }
}

pub struct Cannon {
    equipment: Equipment,
    designer_steps: bool,
}

/// How many towns a player has, placed or not.
fn towns(armies: &Armies, seat: Seat) -> usize {
    let sites = TOWN_SITES[seat.index()].iter();
    let placed = sites.filter(|&&site| armies.grid[site] == Some(Unit::Town(seat)));
    placed.count() + usize::from(armies.hand[seat.index()])
}

fn add_shot(orders: &mut Vec<Order>, cannon: [Square; 2], target: Square) {
    for order in orders.iter_mut() {
        match order {
            Order::Fire {
                target: aim,
                cannons,
            } if *aim == target => return cannons.push(cannon),
            _ => {}
        }
    }
    let cannons = smallvec![cannon];
    orders.push(Order::Fire { target, cannons });
}

impl Cannon {
    fn add_steps(&self, armies: &Armies, from: Square, orders: &mut Vec<Order>) {
        let sideways = [Direction::Left, Direction::Right];
        for way in armies.mover.forward().into_iter().chain(sideways) {
            let Some(to) = self.board().step(from, way) else {
                continue;
            };
            if armies.holds(to, armies.mover.opponent()) {
                orders.push(Order::March(Action::travel(from, to).taking(to)));
            } else if armies.is_empty(to) && !(self.designer_steps && sideways.contains(&way)) {
                orders.push(Order::March(Action::travel(from, to)));
            }
        }
    }

    fn add_retreats(&self, armies: &Armies, from: Square, orders: &mut Vec<Order>) {
        let enemy = armies.mover.opponent();
        if !(self.board().neighbours(from)).any(|square| armies.holds(square, enemy)) {
            return;
        }
        for way in enemy.forward() {
            let mut open = (self.board().ray(from, way)).take_while(|&on| armies.is_empty(on));
            orders.extend(open.nth(1).map(|to| Order::March(Action::travel(from, to))));
        }
    }

    /// The slide and the shots of each cannon whose rear soldier stands on `rear`.
    fn add_cannon_moves(&self, armies: &Armies, rear: Square, orders: &mut Vec<Order>) {
        let is_ours = |&square: &Square| armies.grid[square] == Some(Unit::Soldier(armies.mover));
        for way in Direction::ALL {
            let mut line = self.board().ray(rear, way);
            let Some(front) = line.by_ref().take_while(is_ours).nth(1) else {
                continue;
            };
            let Some(muzzle) = line.next().filter(|&square| armies.is_empty(square)) else {
                continue;
            };
            orders.push(Order::March(Action::leap(rear, muzzle)));
            for target in line.take(2) {
                if armies.holds(target, armies.mover.opponent()) {
                    add_shot(orders, [rear, front], target);
                }
            }
        }
    }
}

impl Game for Cannon {
    type Position = Armies;
    type Move = Order;

    const INFO: &'static Info = &Info {
        id: "cannon",
        name: "Cannon",
        aliases: &[],
        family: Family::Arcade,
        players: &[2],
        minutes: (30, 45),
        horizon: Horizon::FarReaching,
        variants: &[DESIGNER_STEPS],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let sides = [Side::White, Side::Black];
        let sites = TOWN_SITES.into_iter().flatten().map(Marking::TownSite);
        let board = Topology::checkerboard().marked(sites);
        let mut equipment = Equipment::discs(board, &sides, SOLDIERS);
        (equipment.pieces).extend(sides.map(|side| (Piece::Town(side), 1)));
        Ok(Self {
            equipment,
            designer_steps: settings.has(&DESIGNER_STEPS),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Armies {
        let soldiers = ["a1-a3,c1-c3,e1-e3,g1-g3", "b6-b8,d6-d8,f6-f8,h6-h8"];
        Armies {
            hand: [1, 1, 0, 0],
            ..Armies::set_up_with(self.board(), &soldiers, Unit::Soldier)
        }
    }

    fn turn(&self, armies: &Armies) -> Turn<Order> {
        let mover = armies.mover;
        let mut orders = Vec::with_capacity(4 * SOLDIERS);
        if towns(armies, mover) == 0 {
            return Turn::won_by(mover.opponent());
        } else if armies.hand[mover.index()] > 0 {
            let free = (TOWN_SITES[mover.index()].into_iter()).filter(|&on| armies.is_empty(on));
            orders.extend(free.map(|site| Order::March(Action::place(site))));
        } else {
            for (from, unit) in armies.grid.pieces() {
                if unit == Unit::Soldier(mover) {
                    self.add_steps(armies, from, &mut orders);
                    self.add_retreats(armies, from, &mut orders);
                    self.add_cannon_moves(armies, from, &mut orders);
                }
            }
        }
        Turn::move_or_lose(mover, orders)
    }

    fn play(&self, armies: &Armies, order: &Order) -> Armies {
        let mut next = armies.handed_over();
        match order {
            Order::Fire { target, .. } => next.grid[*target] = None,
            Order::March(action) => match action.ends() {
                (from, to) if from != to => next.grid[to] = next.grid[from].take(),
                (site, _) => {
                    next.grid[site] = Some(Unit::Town(armies.mover));
                    next.hand[armies.mover.index()] = 0;
                }
            },
        }
        next
    }

    fn cannot_win(&self, armies: &Armies, seat: Seat, moves: usize) -> bool {
        let enemy = seat.opponent();
        let ahead = |unit| -> &'static [Direction] {
            match unit {
                Unit::Soldier(Seat::FIRST) => &[Direction::Up],
                Unit::Soldier(_) => &[Direction::Down],
                Unit::Town(_) => &[],
            }
        };
        moves == 0
            && armies.hand == [0; 4]
            && towns(armies, enemy) > 0
            && armies.can_step(self.board(), enemy, ahead)
    }

    /// Only the player to move can be without a town, having just lost it.
    fn check(&self, armies: &Armies) -> Result<(), RulesError> {
        armies.check_each(|square, unit| {
            matches!(unit, Unit::Town(seat) if !TOWN_SITES[seat.index()].contains(&square))
                .then_some(
                    "no such town can stand: White's is on b1, d1 or f1, Black's on c8, e8 or g8",
                )
        })?;
        for seat in Seat::all(2) {
            let fault = match towns(armies, seat) {
                0 if seat != armies.mover => "has no town: add one, as in d1=wt or e8=bt",
                0 if armies.count(seat) > SOLDIERS => "has more than 12 soldiers",
                0 | 1 => continue,
                _ => "has more than one town, counting any in 'hand'",
            };
            let side = self.equipment.side(seat);
            return Err(RulesError::position(format!("{side} {fault}")));
        }
        Ok(())
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }

    fn attempt(&self, _: &Armies, text: &str) -> Option<Vec<Square>> {
        (self.equipment).squares_in(text.trim_start_matches(['x', 'X']))
    }
}

#[cfg(test)]
mod tests;
