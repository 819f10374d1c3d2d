//! Ricochet Roombas: slide until the runner rests on the goal.

use std::fmt;
use std::str::FromStr;

use crate::rules::{
    BoardSize, Diagram, Direction, Equipment, Family, Game, Horizon, Info, Mark, Move, Outcome,
    Piece, Position, Roomba, RulesError, Seat, Settings, Side, Sizes, Square, Surface, Topology,
    Turn,
};

const SIZE: BoardSize = BoardSize::square(8);
/// The real game has nine discs, one of which is the goal. A typed deal may have any number.
pub const WALLS: usize = 8;
/// There is no fixed start, so this deal stands in for one.
const SAMPLE: &str = "......../..#..B../....#.../.#....*./A..#..../......#./..C.#.../#......#";

/// The walls, the goal and where the roombas are now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deal {
    /// Bit `8 * rank + file`.
    pub walls: u64,
    pub goal: Square,
    /// By [`Roomba`]: the runner first.
    pub roombas: [Square; 3],
}

impl Deal {
    pub fn is_wall(&self, square: Square) -> bool {
        self.walls >> SIZE.index(square) & 1 == 1
    }

    pub fn is_solved(&self) -> bool {
        self.roombas[0] == self.goal
    }

    /// The slide of a roomba in an orthogonal direction, if it can move at all.
    pub fn slide(&self, roomba: Roomba, direction: Direction) -> Option<Slide> {
        let (files, ranks) = direction.delta();
        let free = |s: &Square| SIZE.contains(*s) && !self.is_wall(*s) && !self.roombas.contains(s);
        let from = self.roombas[roomba as usize];
        let mut to = from;
        while let Some(next) = to.offset(files, ranks).filter(free) {
            to = next;
        }
        (to != from).then_some(Slide {
            roomba,
            direction,
            from,
            to,
        })
    }

    pub fn after(mut self, slide: &Slide) -> Self {
        self.roombas[slide.roomba as usize] = slide.to;
        self
    }

    fn symbol(&self, square: Square) -> char {
        let roomba = Roomba::ALL
            .into_iter()
            .find(|&r| self.roombas[r as usize] == square);
        match roomba {
            Some(roomba) if square == self.goal => roomba.letter().to_ascii_lowercase(),
            Some(roomba) => roomba.letter(),
            None if square == self.goal => '*',
            None if self.is_wall(square) => '#',
            None => '.',
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = |rank| {
            (0..8)
                .map(|file| self.symbol(Square::new(file, rank)))
                .collect()
        };
        let ranks: Vec<String> = (0..8).rev().map(rank).collect();
        f.write_str(&ranks.join("/"))
    }
}

impl FromStr for Deal {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        // With a star on the board, a lower-case letter can only be a slip of the shift key.
        let case_marks_goal = !text.contains('*');
        let (mut walls, mut goal, mut roombas) = (0, None, [None; 3]);
        for (square, symbol) in SIZE.squares().zip(symbols(text)?) {
            match symbol.to_ascii_uppercase() {
                '.' => {}
                '#' => walls |= 1 << SIZE.index(square),
                '*' => place(&mut goal, square, '*')?,
                letter @ 'A'..='C' => {
                    place(&mut roombas[letter as usize - 'A' as usize], square, letter)?;
                    if case_marks_goal && symbol != letter {
                        place(&mut goal, square, '*')?;
                    }
                }
                _ => {
                    return Err(RulesError::position(format!(
                        "{square} holds {symbol:?}: use . (empty), # (wall), * (goal), A, B and C"
                    )));
                }
            }
        }
        let needed = |found: Option<Square>, what: &str| {
            found.ok_or_else(|| RulesError::position(format!("there is no {what}")))
        };
        Ok(Self {
            walls,
            goal: needed(goal, "goal: mark it with *")?,
            roombas: [
                needed(roombas[0], "runner: mark it with A")?,
                needed(roombas[1], "helper B")?,
                needed(roombas[2], "helper C")?,
            ],
        })
    }
}

/// The 64 symbols, from a1. Rows end at `/` or a line end, and spaces are ignored.
fn symbols(text: &str) -> Result<[char; 64], RulesError> {
    let rows = || text.split(['/', '\n']).filter(|row| !row.trim().is_empty());
    if rows().count() != 8 {
        return Err(RulesError::position(format!(
            "a deal has 8 rows joined by '/', from row 8 down, as in {SAMPLE}, but this has {}",
            rows().count()
        )));
    }
    let mut symbols = ['.'; 64];
    for (rank, row) in (0..8).rev().zip(rows()) {
        let mut count = 0;
        for symbol in row.chars().filter(|c| !c.is_whitespace()) {
            symbols[rank * 8 + count.min(7)] = symbol;
            count += 1;
        }
        if count != 8 {
            let row = rank + 1;
            return Err(RulesError::position(format!(
                "row {row} has {count} squares, not 8"
            )));
        }
    }
    Ok(symbols)
}

fn place(slot: &mut Option<Square>, square: Square, symbol: char) -> Result<(), RulesError> {
    let Some(first) = slot.replace(square) else {
        return Ok(());
    };
    let what = if symbol == '*' {
        "the goal".to_owned()
    } else {
        format!("roomba {symbol}")
    };
    Err(RulesError::position(format!(
        "{what} is on both {first} and {square}"
    )))
}

impl Position for Deal {
    fn read(text: &str, _: &Equipment) -> Result<Self, RulesError> {
        text.parse()
    }

    fn write(&self, _: &Equipment) -> String {
        self.to_string()
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        let walls = SIZE
            .squares()
            .filter(|&s| self.is_wall(s))
            .map(|s| (s, Piece::Wall));
        let roombas = Roomba::ALL.map(|r| (self.roombas[r as usize], Piece::Roomba(r)));
        Diagram::new(
            &equipment.board,
            walls.chain([(self.goal, Piece::Goal)]).chain(roombas),
        )
    }
}

/// One roomba's slide, written `A-up`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slide {
    pub roomba: Roomba,
    pub direction: Direction,
    pub from: Square,
    pub to: Square,
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = match self.direction {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left => "left",
            _ => "right",
        };
        write!(f, "{}-{way}", self.roomba.letter())
    }
}

impl Move for Slide {
    fn write(&self, _: &Topology) -> String {
        self.to_string()
    }

    fn marks(&self) -> Vec<Mark> {
        let Self {
            roomba, from, to, ..
        } = *self;
        vec![Mark::Slide {
            roomba,
            from,
            to,
            number: None,
        }]
    }

    fn answers_to(&self, text: &str, _: &Topology) -> bool {
        text == format!("{}-{}", self.from, self.to)
    }
}

pub struct Roombas {
    equipment: Equipment,
}

impl Game for Roombas {
    type Position = Deal;
    type Move = Slide;

    const INFO: &'static Info = &Info {
        id: "ricochet-roombas",
        name: "Ricochet Roombas",
        aliases: &["roombas", "roomba", "ricochet"],
        family: Family::Arcade,
        players: &[1, 2, 3, 4],
        minutes: (10, 10),
        horizon: Horizon::Local,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    /// Everyone searches the same deal, so the rules see one player however many take part.
    fn new(_: &Settings) -> Result<Self, RulesError> {
        let mut pieces = vec![(Piece::Wall, WALLS), (Piece::Goal, 1)];
        pieces.extend(Roomba::ALL.map(|roomba| (Piece::Roomba(roomba), 1)));
        let board = Topology::grid(SIZE, Surface::Squares, &Direction::ORTHOGONAL);
        Ok(Self {
            equipment: Equipment {
                board,
                sides: vec![Side::First],
                pieces,
            },
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Deal {
        SAMPLE.parse().expect("the sample is a deal")
    }

    fn turn(&self, deal: &Deal) -> Turn<Slide> {
        if deal.is_solved() {
            return Turn::won_by(Seat::FIRST);
        }
        let mut slides = Vec::with_capacity(12);
        for roomba in Roomba::ALL {
            slides.extend(
                Direction::ORTHOGONAL
                    .iter()
                    .filter_map(|&way| deal.slide(roomba, way)),
            );
        }
        if slides.is_empty() {
            Turn::Over(Outcome::Draw)
        } else {
            Turn::Player(Seat::FIRST, slides)
        }
    }

    fn play(&self, deal: &Deal, slide: &Slide) -> Deal {
        deal.after(slide)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    fn bottom_rank(rank: &str) -> Case {
        Case::of("roombas").at(&format!("C......./{}{rank}", "......../".repeat(6)))
    }

    #[test]
    fn a_slide_ends_at_the_edge_a_wall_or_a_roomba() {
        let case = bottom_rank("A.*.#..B");
        case.assert_moves("A-up A-right B-up B-left C-down C-right");
        case.play("A-right B-left").assert_position(
            "C......./......../......../......../......../......../......../..*A#B..",
        );
        case.play("A-up").assert_position(
            "C......./A......./......../......../......../......../......../..*.#..B",
        );
        case.assert_illegal("a1-c1");
    }

    #[test]
    fn only_the_runner_at_rest_on_the_goal_solves() {
        bottom_rank("A.*#...B")
            .play("A-right")
            .assert_winner("first");
        let helper_on_goal = bottom_rank("B.*#...A").play("B-right");
        helper_on_goal.assert_turn("first");
        assert!(helper_on_goal.record().notation().ends_with("/..b#...A"));
    }

    #[test]
    fn a_bad_deal_names_its_fault() {
        let case = Case::of("roombas");
        let deal = |rank: &str| format!("C......./{}{rank}", "......../".repeat(6));
        case.assert_refuses("A*BC", "8 rows");
        case.assert_refuses(&deal("A.*.B"), "row 1 has 5 squares");
        case.assert_refuses(&deal("A.*.B..?"), "h1 holds '?'");
        case.assert_refuses(&deal("A.*.B..A"), "roomba A is on both a1 and h1");
        case.assert_refuses(&deal("A...B..."), "no goal");
    }

    #[test]
    fn case_and_spaces_do_not_matter_beside_a_star() {
        bottom_rank(" a.*.#..b \r\n").assert_position(
            "C......./......../......../......../......../......../......../A.*.#..B",
        );
    }
}
