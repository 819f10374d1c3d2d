//! Go-Bang: place stones until four stand in line.

use super::family::{Action, Discs, InARow};
use crate::rules::{
    BoardSize, Direction, Equipment, Family, Game, Horizon, Info, RulesError, Settings, Sizes,
    Surface, Topology, Turn, Variant,
};

const FIVE: Variant = Variant {
    id: "five",
    about: "five in a row on an 8x8 board",
};

pub struct GoBang {
    equipment: Equipment,
    goal: InARow,
}

impl Game for GoBang {
    type Position = Discs;
    type Move = Action;

    const INFO: &'static Info = &Info {
        id: "go-bang",
        name: "Go-Bang",
        aliases: &[],
        family: Family::LineMaking,
        players: &[2],
        minutes: (5, 5),
        horizon: Horizon::Immediate,
        variants: &[FIVE],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let (side, length) = if settings.has(&FIVE) { (8, 5) } else { (5, 4) };
        let board = Topology::grid(BoardSize::square(side), Surface::Squares, &Direction::ALL);
        Ok(Self {
            equipment: Equipment::stones(board),
            goal: InARow(length),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Discs {
        Discs::set_up(self.board(), &[])
    }

    fn turn(&self, stones: &Discs) -> Turn<Action> {
        let placements = stones.empty_squares(self.board()).map(Action::place);
        self.goal.turn(self.board(), stones, placements)
    }

    fn play(&self, stones: &Discs, action: &Action) -> Discs {
        stones.after(action)
    }

    fn check(&self, stones: &Discs) -> Result<(), RulesError> {
        self.goal.check(&self.equipment, stones)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::family::Grid;
    use crate::games::testing::Case;
    use crate::rules::Seat;

    #[test]
    fn opening_counts() {
        // As counted by OpenSpiel.
        Case::of("go-bang").assert_perft(&[25, 600, 13_800, 303_600]);
    }

    #[test]
    #[ignore = "slow: six million games"]
    fn deep_counts() {
        Case::of("go-bang").assert_perft_from(5, &[6_375_600]);
    }

    #[test]
    fn four_or_five_win_and_blocking_is_free() {
        let case = Case::of("go-bang");
        case.play("a2 a1 b3 b1 c4 c1 d5").assert_winner("black");
        (case.play("a3 a1 b3 b1 d3 d1 e3 e1 c3")).assert_winner("black");
    }

    #[test]
    fn a_full_board_is_a_draw() {
        let case = Case::of("go-bang");
        let black = "a1,b1,e1,c2,d2,a3,b3,e3,c4,d4,a5,b5";
        let white = "c1,d1,a2,b2,e2,c3,d3,a4,b4,e4,c5,d5";
        (case.at(&format!("{black}=b {white}=w")).play("e5")).assert_draw();
    }

    #[test]
    fn the_larger_game_needs_five() {
        let case = Case::of("go-bang five").play("d8 a1 e8 b1 f8 c1 g8 d1");
        case.assert_turn("black");
        case.play("h8").assert_winner("black");
    }

    /// Every set of four squares that the rules accept as a win, as a bit for each square.
    fn winning_lines(game: &GoBang) -> Vec<u32> {
        let size = game.board().size();
        let wins = |&set: &u32| {
            let squares = size.squares().filter(|&s| set >> size.index(s) & 1 == 1);
            let stones = Discs {
                grid: Grid::new(size, squares.map(|square| (square, Seat::FIRST))),
                hand: [0; 4],
                mover: Seat::SECOND,
            };
            game.turn(&stones) == Turn::won_by(Seat::FIRST)
        };
        let with_one_more = |set: u32| (0..set.trailing_zeros().min(25)).map(move |b| set | 1 << b);
        let sets = (0..4).fold(vec![0], |sets, _| {
            sets.into_iter().flat_map(with_one_more).collect()
        });
        sets.into_iter().filter(wins).collect()
    }

    /// Whether the attacker, to move, can fill the gaps of one line against any blocking.
    fn can_fill(gaps: &[u32]) -> bool {
        let weight = |squares: u32| -> u32 {
            let through = gaps.iter().filter(|&&line| line & squares != 0);
            through.map(|line| 16 >> line.count_ones()).sum()
        };
        // Erdős and Selfridge: the blocker wins once the sum of 2^-gaps is below a half.
        if weight(u32::MAX) < 8 {
            return false;
        }
        let mut open: Vec<u32> = (0..25).map(|b| 1 << b).filter(|&s| weight(s) > 0).collect();
        open.sort_by_key(|&square| std::cmp::Reverse(weight(square)));
        open.iter().any(|&stone| {
            let left: Vec<u32> = gaps.iter().map(|line| line & !stone).collect();
            let mut blocks: Vec<u32> = open.iter().copied().filter(|&s| s != stone).collect();
            let unblocked = |block: u32| left.iter().copied().filter(move |l| l & block == 0);
            blocks.sort_by_cached_key(|&b| unblocked(b).map(|l| 16 >> l.count_ones()).sum::<u32>());
            let fails = |&block: &u32| can_fill(&unblocked(block).collect::<Vec<_>>());
            left.contains(&0) || !blocks.is_empty() && blocks.iter().all(fails)
        })
    }

    /// White can hold Black off by blocking alone, and a move ahead Black can do the same.
    #[test]
    #[ignore = "slow: solves the game"]
    fn best_play_is_a_draw() {
        let lines = winning_lines(&GoBang::standard());
        assert_eq!(lines.len(), 28);
        assert!(!can_fill(&lines));
        let open_pair = [0b0011, 0b0110];
        assert!(can_fill(&open_pair));
    }
}
