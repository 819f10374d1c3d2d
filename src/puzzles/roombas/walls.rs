//! Scattering the nine discs so that they look spread out, and moving them one at a time.

use crate::games::roombas::WALLS;
use crate::puzzles::random::Random;
use crate::solve::roombas::FloorPlan;

const FIRST_FILE: u64 = 0x0101_0101_0101_0101;
const QUARTER: u64 = 0x0f0f_0f0f;
const INLAND: u64 = 0x007e_7e7e_7e7e_7e00;

/// How the walls of a puzzle must lie. No two are side by side, and each quarter of the board
/// has one to three.
///
/// A wall in the open gives four places to stop and one on the rim only three, so long puzzles
/// exist only where most walls are on the rim. The rest of the rule eases to let them.
#[derive(Clone, Copy)]
pub struct Spread {
    fewest_inland: u32,
    corners_may_touch: bool,
    /// Whether only a roomba may stop the runner on the goal, which makes long puzzles far commoner.
    goal_in_the_open: bool,
    /// How often a wall's square is drawn again in the hope of the rim.
    redraws: usize,
}

impl Spread {
    pub fn for_length(moves: usize) -> Self {
        let (fewest_inland, redraws) = match moves {
            0..=14 => (4, 0),
            15..=16 => (3, 1),
            17..=24 => (2, 2),
            25..=34 => (1, 4),
            _ => (0, 6),
        };
        Self {
            fewest_inland,
            corners_may_touch: fewest_inland == 0,
            goal_in_the_open: moves >= 15,
            redraws,
        }
    }

    pub fn allows(self, FloorPlan { walls, goal }: FloorPlan) -> bool {
        let within = |area: u64| (walls & area).count_ones();
        let sideways = (walls << 1 & !FIRST_FILE) | (walls & !FIRST_FILE) >> 1;
        let beside_walls = sideways | walls << 8 | walls >> 8;
        walls.count_ones() as usize == WALLS
            && within(1 << goal) == 0
            && within(beside_walls) == 0
            && (self.corners_may_touch || within(sideways << 8) == 0)
            && (!self.goal_in_the_open || (INLAND & !beside_walls) >> goal & 1 == 1)
            && within(INLAND) >= self.fewest_inland
            && [0, 4, 32, 36]
                .iter()
                .all(|corner| (1..=3).contains(&within(QUARTER << corner)))
    }

    pub fn scatter(self, random: &mut Random) -> FloorPlan {
        loop {
            let walls = (0..WALLS).fold(0, |walls, _| walls | 1 << self.wall_square(random));
            let goal = any_square(random);
            if self.allows(FloorPlan { walls, goal }) {
                return FloorPlan { walls, goal };
            }
        }
    }

    /// `layout`, which must be allowed, with one wall or the goal moved.
    pub fn nudge(self, layout: FloorPlan, random: &mut Random) -> FloorPlan {
        loop {
            let mut moved = layout;
            match layout.wall_squares().nth(random.below(WALLS + 1)) {
                Some(wall) => {
                    moved.walls = layout.walls ^ 1 << wall | 1 << self.wall_square(random)
                }
                None => moved.goal = any_square(random),
            }
            if moved != layout && self.allows(moved) {
                return moved;
            }
        }
    }

    fn wall_square(self, random: &mut Random) -> u8 {
        let on_rim = |square: &u8| INLAND >> square & 1 == 0;
        let rim = (0..self.redraws).map(|_| any_square(random)).find(on_rim);
        rim.unwrap_or_else(|| any_square(random))
    }
}

fn any_square(random: &mut Random) -> u8 {
    random.below(64) as u8
}

/// Every layout made by moving one disc to an empty square, spread out or not.
pub fn neighbours(layout: FloorPlan) -> impl Iterator<Item = FloorPlan> {
    let FloorPlan { walls, goal } = layout;
    let empty = (0..64).filter(move |&square| walls >> square & 1 == 0 && square != goal);
    empty.flat_map(move |to| {
        let wall_moved = move |from: u8| FloorPlan {
            walls: walls ^ 1 << from | 1 << to,
            goal,
        };
        layout
            .wall_squares()
            .map(wall_moved)
            .chain([FloorPlan { walls, goal: to }])
    })
}
