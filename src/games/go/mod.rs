//! Go: surround more of the board than your opponent. Area scoring, and no arrangement may repeat.

mod position;
#[cfg(test)]
mod tests;

use self::position::Goban;
use super::family::{Action, Discs, group};
use crate::rules::{
    BoardSize, Direction, Equipment, Family, Game, Horizon, Info, Marking, Outcome, Piece,
    RulesError, Seat, Settings, Sizes, Square, Surface, Topology, Turn,
};

/// What White adds for playing second.
const KOMI: f32 = 7.5;

pub struct Go {
    equipment: Equipment,
}

/// The customary marked points of 9x9, 13x13 and 19x19, and their like on other boards.
fn marked_points(size: BoardSize) -> Vec<Square> {
    let shorter = size.files.min(size.ranks);
    let inset = match shorter {
        ..9 => return Vec::new(),
        9..13 => 2,
        13.. => 3,
    };
    let corners = |lines: u8| [inset, lines - 1 - inset];
    let mut points: Vec<_> = (corners(size.files).into_iter())
        .flat_map(|file| corners(size.ranks).map(|rank| Square::new(file, rank)))
        .collect();
    if size.area() % 2 == 1 {
        let centre = Square::new(size.files / 2, size.ranks / 2);
        points.push(centre);
        if shorter > 13 {
            points.extend(corners(size.files).map(|file| Square::new(file, centre.rank)));
            points.extend(corners(size.ranks).map(|rank| Square::new(centre.file, rank)));
        }
    }
    points
}

impl Go {
    /// Each player's stones and the empty regions that only they border, with the komi.
    fn points(&self, stones: &Discs) -> [f32; 2] {
        let board = self.board();
        let mut owned = stones.clone();
        let mut unexplored: Vec<_> = stones.empty_squares(board).collect();
        while let Some(start) = unexplored.pop() {
            let region = group(board, start, |point| stones.is_empty(point));
            unexplored.retain(|point| !region.contains(point));
            let shore = region.iter().flat_map(|&point| board.neighbours(point));
            let mut bordering = shore.filter_map(|point| stones.grid[point]);
            let owner = (bordering.next()).filter(|&first| bordering.all(|seat| seat == first));
            for &point in &region {
                owned.grid[point] = owner;
            }
        }
        let area = |seat| owned.count(seat) as f32;
        [area(Seat::FIRST), area(Seat::SECOND) + KOMI]
    }
}

impl Game for Go {
    type Position = Goban;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "go",
        name: "Go",
        aliases: &["weiqi", "baduk"],
        family: Family::Territory,
        players: &[2],
        minutes: (20, 90),
        horizon: Horizon::FarReaching,
        variants: &[],
        sizes: Sizes::Between(BoardSize::square(2), BoardSize::square(19)),
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let size = settings.size.unwrap_or(BoardSize::square(9));
        let board = Topology::grid(size, Surface::Go, &Direction::ORTHOGONAL)
            .marked(marked_points(size).into_iter().map(Marking::Spot));
        Ok(Self {
            equipment: Equipment::stones(board),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    /// If the other player passes, one colour can cover every point but its last liberty.
    fn spares(&self) -> Vec<(Piece, usize)> {
        let most = self.board().size().area() - 1;
        let rest = |(stone, usual): &(Piece, usize)| (stone.clone(), most - usual);
        self.equipment.pieces.iter().map(rest).collect()
    }

    fn start(&self) -> Goban {
        Goban::new(Discs::set_up(self.board(), &[]))
    }

    fn turn(&self, goban: &Goban) -> Turn<Action> {
        if goban.both_passed() {
            let [black, white] = self.points(&goban.stones);
            return Turn::Over(Outcome::by_score(black > white, white > black));
        }
        let moves = goban.placements(self.board()).chain([Action::pass()]);
        Turn::Player(goban.stones.mover, moves.collect())
    }

    fn play(&self, goban: &Goban, action: &Action) -> Goban {
        goban.after(self.board(), action)
    }

    fn scores(&self, goban: &Goban) -> Option<Vec<f32>> {
        Some(self.points(&goban.stones).to_vec())
    }
}
