//! Byte: merge stacks into towers of eight, and top two of the three.

use super::family::{Action, Stack, Stacks, Token};
use crate::rules::{
    Diagram, Equipment, Family, FieldWriter, Fields, Game, Horizon, Info, Mark, Move, Outcome,
    Position, RulesError, Seat, Settings, Side, Sizes, Square, Topology, Turn,
};

const FULL_STACK: usize = 8;
const STACKS_TO_WIN: u8 = 2;
const DISCS_EACH: usize = 12;

/// The stacks, and how many stacks of eight each player has won: `score=1,0`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ScoredStacks {
    stacks: Stacks,
    score: [u8; 2],
}

impl Position for ScoredStacks {
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let fields = Fields::read(text, equipment, &["score"])?;
        let pieces = fields.pieces(|text| Stack::read(text, equipment))?;
        Ok(Self {
            stacks: Stacks::from_fields(&fields, pieces, equipment)?,
            score: (fields.per_seat("score")?).map_or([0; 2], |score| [score[0], score[1]]),
        })
    }

    fn write(&self, equipment: &Equipment) -> String {
        let score = self.score.iter().filter(|_| self.score != [0; 2]);
        FieldWriter::pieces(&equipment.board, self.stacks.letters(equipment))
            .list("score", score)
            .turn(equipment, self.stacks.mover)
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        self.stacks.diagram(equipment)
    }
}

/// A slide, a merge or a pass. Carrying only the top discs adds their number: `c3-d4:2`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shift {
    action: Action,
    /// How many discs go, unless it is the whole stack.
    part: Option<usize>,
}

impl Move for Shift {
    fn write(&self, board: &Topology) -> String {
        let squares = self.action.write(board);
        match self.part {
            Some(count) => format!("{squares}:{count}"),
            None => squares,
        }
    }

    fn marks(&self) -> Vec<Mark> {
        self.action.marks()
    }
}

pub struct Byte {
    equipment: Equipment,
}

impl Byte {
    fn add_merges(&self, stacks: &Stacks, from: Square, stack: Stack, moves: &mut Vec<Shift>) {
        for to in self.board().neighbours(from) {
            let Some(below) = stacks.grid[to].map(Stack::height) else {
                continue;
            };
            for count in 1..=stack.height().min(FULL_STACK - below) {
                let left_behind = stack.height() - count;
                if stack.man(count - 1).owner != stacks.mover || left_behind >= below {
                    continue;
                }
                let mut action = Action::travel(from, to);
                if below + count == FULL_STACK {
                    action = action.taking(to);
                }
                let part = (left_behind > 0).then_some(count);
                moves.push(Shift { action, part });
            }
        }
    }

    fn add_slides(&self, stacks: &Stacks, from: Square, moves: &mut Vec<Shift>) {
        let others = || stacks.grid.pieces().filter(|&(square, _)| square != from);
        let gap = |at: Square| others().map(|(square, _)| at.distance(square)).min();
        let nearest = gap(from);
        for to in self.board().neighbours(from) {
            // One step can bring no stack nearer than the nearest were, except one of them.
            if gap(to) < nearest {
                let action = Action::travel(from, to);
                moves.push(Shift { action, part: None });
            }
        }
    }
}

impl Game for Byte {
    type Position = ScoredStacks;
    type Move = Shift;

    const INFO: &'static Info = &Info {
        id: "byte",
        name: "Byte",
        aliases: &[],
        family: Family::Expansion,
        players: &[2],
        minutes: (20, 20),
        horizon: Horizon::FarReaching,
        variants: &[],
        sizes: Sizes::Fixed,
    };

    fn new(_: &Settings) -> Result<Self, RulesError> {
        let sides = [Side::White, Side::Black];
        Ok(Self {
            equipment: Equipment::discs(Topology::dark_squares(), &sides, DISCS_EACH),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> ScoredStacks {
        ScoredStacks {
            stacks: Stacks::singles(self.board(), &["a2-h2,a4-h4,a6-h6", "a3-h3,a5-h5,a7-h7"]),
            score: [0; 2],
        }
    }

    fn turn(&self, ScoredStacks { stacks, score }: &ScoredStacks) -> Turn<Shift> {
        // Only a typed position, short of discs, can come down to one stack without a winner.
        if score.contains(&STACKS_TO_WIN) || stacks.grid.pieces().nth(1).is_none() {
            return Turn::Over(Outcome::by_score(score[0], score[1]));
        }
        let mut moves = Vec::new();
        for (from, stack) in stacks.grid.pieces() {
            if (self.board().neighbours(from)).any(|square| !stacks.is_empty(square)) {
                self.add_merges(stacks, from, stack, &mut moves);
            } else if stack.man(stack.height() - 1).owner == stacks.mover {
                self.add_slides(stacks, from, &mut moves);
            }
        }
        if moves.is_empty() {
            let action = Action::pass();
            moves.push(Shift { action, part: None });
        }
        Turn::Player(stacks.mover, moves)
    }

    fn play(&self, position: &ScoredStacks, shift: &Shift) -> ScoredStacks {
        let (mut stacks, mut score) = (position.stacks.handed_over(), position.score);
        for (from, _, to) in shift.action.legs() {
            let stack = stacks.lift(from);
            let (carried, rest) = stack.split(shift.part.unwrap_or(stack.height()));
            stacks.grid[from] = rest;
            let merged = (stacks.grid[to].take()).map_or(carried, |below| carried.on(below));
            if merged.height() == FULL_STACK {
                score[merged.top().owner.index()] += 1;
            } else {
                stacks.grid[to] = Some(merged);
            }
        }
        ScoredStacks { stacks, score }
    }

    fn check(&self, ScoredStacks { stacks, score }: &ScoredStacks) -> Result<(), RulesError> {
        stacks.check_each(|_, stack| {
            (stack.height() >= FULL_STACK)
                .then_some("a stack is at most 7 high, as one of 8 leaves the board")
        })?;
        let scored = FULL_STACK * (usize::from(score[0]) + usize::from(score[1]));
        let discs = scored + stacks.count(Seat::FIRST) + stacks.count(Seat::SECOND);
        if discs > 2 * DISCS_EACH || score.iter().any(|&won| won > STACKS_TO_WIN) {
            return Err(RulesError::position(
                "'score' is too high: each point takes 8 of the 24 discs, and 2 points win",
            ));
        }
        Ok(())
    }

    fn scores(&self, position: &ScoredStacks) -> Option<Vec<f32>> {
        Some(position.score.map(f32::from).to_vec())
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    fn at(position: &str) -> Case {
        Case::of("byte").at(position)
    }

    #[test]
    fn opening_counts() {
        Case::of("byte").assert_perft(&[35, 1116, 32_349]);
    }

    #[test]
    fn the_bottom_disc_slides_a_lone_stack_towards_the_nearest() {
        at("c3=bw f6=b").assert_moves("c3-d4");
        at("c3=bw c7=b").assert_moves("c3-b4 c3-d4");
        at("c3=wb f6=b").assert_moves("pass");
    }

    #[test]
    fn a_tie_may_be_broken_either_way_but_further_stacks_do_not_count() {
        at("d4=w b2,f6=b").assert_moves("d4-c3 d4-e5");
        at("d4=w b2,g7=b").assert_moves("d4-c3");
    }

    #[test]
    fn the_chosen_disc_must_end_higher() {
        let case = at("c3=wbww d4=bb");
        case.assert_moves("c3-d4 c3-d4:3");
        case.play("c3-d4:3").assert_position("c3=w d4=wbwbb turn=b");
    }

    #[test]
    fn a_merge_does_not_rule_out_a_slide_elsewhere() {
        at("a1,h8=w b2=b").assert_moves("a1-b2 h8-g7");
    }

    #[test]
    fn eight_discs_score_for_the_top_one_and_nine_may_not_be_built() {
        let case = at("c3=bww d4=bbbbbb a7,h8=b");
        case.assert_moves("c3xd4:2");
        (case.play("c3-d4:2")).assert_position("c3=w a7,h8=b score=0,1 turn=b");
    }

    #[test]
    fn the_second_stack_wins() {
        let case = at("c3=w d4=bbbbbbb a7,h8=b score=1,0").play("c3-d4");
        case.assert_winner("white");
        assert_eq!(case.record().scores(), Some(vec![2.0, 0.0]));
    }

    #[test]
    fn heights_and_scores_are_checked() {
        let case = Case::of("byte");
        case.assert_refuses("c3=wbwbwbwb", "on c3, a stack is at most 7");
        case.assert_refuses("score=3,0", "'score' is too high");
        case.assert_refuses("c3=w score=2,1", "'score' is too high");
    }
}
