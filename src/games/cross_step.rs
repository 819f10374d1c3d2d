//! Cross Step: every square you leave is crossed out, and the last player able to step wins.

use super::family::{Action, Discs, Grid};
use crate::rules::{
    BoardSize, Diagram, Direction, Equipment, Family, FieldWriter, Fields, Game, Horizon, Info,
    Mark, Move, Piece, Position, RulesError, Seat, Settings, Side, Sizes, Square, Surface,
    Topology, Turn, Variant,
};

const FREE_START: Variant = Variant {
    id: "free-start",
    about: "each player chooses a starting square",
};

const SIDES: [Side; 4] = [Side::White, Side::Black, Side::Red, Side::Green];
const CROSS: &str = "x";

pub struct CrossStep {
    equipment: Equipment,
    free_start: bool,
}

/// The players, and the squares that they have used up. A player who is out has no counter.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Playground {
    counters: Discs,
    crosses: Grid<()>,
}

impl Playground {
    fn is_in(&self, seat: Seat) -> bool {
        self.counters.count(seat) > 0
    }
}

impl Position for Playground {
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let fields = Fields::read(text, equipment, &["hand"])?;
        let marked = fields.pieces(|name| {
            let is_counter = !name.eq_ignore_ascii_case(CROSS);
            is_counter.then(|| equipment.seat(name)).transpose()
        })?;
        let counters = marked.iter().filter_map(|&(on, seat)| Some((on, seat?)));
        let crosses = marked.iter().filter(|(_, seat)| seat.is_none());
        Ok(Self {
            counters: Discs::from_fields(&fields, counters, equipment)?,
            crosses: Grid::new(equipment.board.size(), crosses.map(|&(on, _)| (on, ()))),
        })
    }

    fn write(&self, equipment: &Equipment) -> String {
        let crosses = self.crosses.pieces().map(|(on, ())| (on, CROSS.to_owned()));
        FieldWriter::pieces(
            &equipment.board,
            self.counters.letters(equipment).chain(crosses),
        )
        .list("hand", self.counters.hands(equipment))
        .turn(equipment, self.counters.mover)
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        let mut diagram = self.counters.diagram(equipment);
        let crosses = self
            .crosses
            .pieces()
            .map(|(on, ())| (on, Piece::CrossedOut));
        diagram.pieces.extend(crosses);
        diagram
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// A step, or the choice of a starting square.
    Take(Action),
    /// A stuck player leaves this square, and the others play on. Written `out`.
    Out(Square),
}

impl Move for Step {
    fn write(&self, board: &Topology) -> String {
        match self {
            Self::Take(action) => action.write(board),
            Self::Out(_) => "out".to_owned(),
        }
    }

    fn marks(&self) -> Vec<Mark> {
        match self {
            Self::Take(action) => action.marks(),
            Self::Out(square) => vec![Mark::Capture(*square)],
        }
    }
}

impl CrossStep {
    /// The other players who are still in, starting with the next to move.
    fn rivals(&self, ground: &Playground) -> impl Iterator<Item = Seat> {
        let (mover, players) = (ground.counters.mover, self.equipment.sides.len());
        std::iter::successors(Some(mover.next(players)), move |seat| {
            Some(seat.next(players))
        })
        .take(players - 1)
        .filter(|&seat| ground.is_in(seat))
    }
}

impl Game for CrossStep {
    type Position = Playground;
    type Move = Step;

    const ON_FOOT: bool = true;
    const INFO: &'static Info = &Info {
        id: "cross-step",
        name: "Cross Step",
        aliases: &[],
        family: Family::LineMaking,
        players: &[2, 3, 4],
        minutes: (5, 10),
        horizon: Horizon::Local,
        variants: &[FREE_START],
        sizes: Sizes::Between(BoardSize::square(3), BoardSize::square(26)),
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let size = settings.size.unwrap_or(BoardSize::square(10));
        let board = Topology::grid(size, Surface::Squares, &Direction::ORTHOGONAL);
        Ok(Self {
            equipment: Equipment::discs(board, &SIDES[..settings.players], 1),
            free_start: settings.has(&FREE_START),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Playground {
        let size = self.board().size();
        let mut counters = Discs::all_in_hand(&self.equipment);
        if !self.free_start {
            let (right, top) = (size.files - 1, size.ranks - 1);
            let corners = [(0, 0), (right, top), (0, top), (right, 0)];
            let corners = corners.map(|(file, rank)| Square::new(file, rank));
            let seats = Seat::all(self.equipment.sides.len());
            counters.grid = Grid::new(size, corners.into_iter().zip(seats));
            counters.hand = [0; 4];
        }
        Playground {
            counters,
            crosses: Grid::new(size, []),
        }
    }

    fn turn(&self, ground: &Playground) -> Turn<Step> {
        let mover = ground.counters.mover;
        let mut actions = ground.counters.placements_or_steps(self.board());
        actions.retain(|action| action.to().is_some_and(|to| ground.crosses[to].is_none()));
        let rivals: Vec<_> = self.rivals(ground).collect();
        match rivals[..] {
            [] => Turn::won_by(mover),
            _ if !actions.is_empty() => {
                Turn::Player(mover, actions.into_iter().map(Step::Take).collect())
            }
            [last] => Turn::won_by(last),
            _ => Turn::Player(mover, ground.counters.of(mover).map(Step::Out).collect()),
        }
    }

    fn play(&self, ground: &Playground, step: &Step) -> Playground {
        let mut next = ground.clone();
        let left = match step {
            Step::Take(action) => {
                next.counters = ground.counters.after(action);
                action.from()
            }
            Step::Out(square) => Some(*square),
        };
        if let Some(square) = left {
            next.counters.grid[square] = None;
            next.crosses[square] = Some(());
        }
        next.counters.mover = self.rivals(ground).next().unwrap_or(ground.counters.mover);
        next
    }

    fn check(&self, ground: &Playground) -> Result<(), RulesError> {
        let Playground { counters, crosses } = ground;
        if !ground.is_in(counters.mover) {
            let side = self.equipment.side(counters.mover);
            return Err(RulesError::position(format!(
                "it is {side}'s turn, but {side} is not on the grid: add a square, as in a1={}",
                side.letter()
            )));
        }
        if !self.free_start {
            return counters.check_no_hand();
        }
        let waiting = counters.hand != [0; 4];
        let choosing = Seat::all(self.equipment.sides.len())
            .all(|seat| counters.hand[seat.index()] == u8::from(seat >= counters.mover));
        if waiting && !(choosing && crosses.pieces().next().is_none()) {
            return Err(RulesError::position(
                "the players choose their squares in turn before anyone steps: check 'hand'",
            ));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::games::testing::Case;

    #[test]
    fn opening_counts() {
        let counts = [2, 4, 8, 16, 40, 100, 240, 576, 1440, 3600, 8760];
        Case::of("cross-step").assert_perft(&counts);
    }

    #[test]
    fn players_start_in_the_corners_and_cross_out_what_they_leave() {
        let case = Case::of("cross-step 9x7 4").play("a1-a2");
        case.assert_position("a2=w i7=b a7=r i1=g a1=x turn=black");
    }

    #[test]
    fn crosses_and_players_both_block() {
        (Case::of("cross-step").at("b2=w b3=b a2,c2=X")).assert_moves("b2-b1");
    }

    #[test]
    fn a_stuck_player_drops_out_and_the_last_one_wins() {
        let case = Case::of("cross-step 3").at("a1=w e5=b j1=r a2,b1,j2,i1=x");
        case.assert_moves("out");
        (case.play("out")).assert_position("e5=b j1=r a1,a2,b1,j2,i1=x turn=black");
        case.play("out e5-e6").assert_winner("black");
        let skipping = Case::of("cross-step 3").at("e5=b j1=r turn=red");
        skipping.play("j1-j2").assert_turn("black");
    }

    #[test]
    fn a_free_start_takes_any_empty_square() {
        let case = Case::of("cross-step free-start 3x3");
        case.play("b2").assert_moves("a1 b1 c1 a2 c2 a3 b3 c3");
        case.play("b2 b1").assert_moves("b2-a2 b2-c2 b2-b3");
        case.assert_refuses("a1-c3=x hand=1,1", "check 'hand'");
        case.assert_refuses("a1=b", "white is not on the grid");
    }

    #[test]
    fn the_second_player_wins_by_copying() {
        let game = CrossStep::standard();
        let opposite = |square: Square| Square::new(9 - square.file, 9 - square.rank);
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..100 {
            let mut ground = game.start();
            while let Turn::Player(_, steps) = game.turn(&ground) {
                let step = &steps[random.next_u64() as usize % steps.len()];
                let Step::Take(Action { path, .. }) = step else {
                    panic!("with two players nobody drops out");
                };
                let copy = Step::Take(Action::travel(opposite(path[0]), opposite(path[1])));
                ground = game.play(&ground, step);
                assert!(game.turn(&ground).into_moves().contains(&copy));
                ground = game.play(&ground, &copy);
            }
            assert_eq!(game.turn(&ground), Turn::won_by(Seat::SECOND));
        }
    }
}
