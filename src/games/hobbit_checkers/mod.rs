//! Hobbit Checkers: stacks that grow by leaping enemies and by collecting feathers in the villages.

use super::family::{Action, Man, Stack, Stacks, Token};
use crate::rules::{
    Direction, DrawRule, Equipment, Family, Game, Horizon, Info, Mark, Marking, Move, RulesError,
    Seat, Settings, Side, Sizes, Square, Topology, Turn, Variant,
};

const THERE_AND_BACK: Variant = Variant {
    id: "there-and-back",
    about: "an adventurer earns feathers in the two villages by turns",
};
const FORWARD_LEAPS: Variant = Variant {
    id: "forward-leaps",
    about: "hobbits leap forward only",
};

const FEATHERS: u8 = 4;
const VILLAGE_RANKS: [u8; 2] = [0, 7];

/// The feathers are the discs in hand. In `there-and-back`, a crown on top means bound for home.
pub struct HobbitCheckers {
    equipment: Equipment,
    there_and_back: bool,
    forward_leaps: bool,
}

/// A move or a chain of leaps. A `+` follows each landing that takes a feather: `b6xd8+xf6`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Adventure {
    action: Action,
    /// A bit for each square of the path.
    feathers: u16,
}

impl Adventure {
    fn new(action: Action) -> Self {
        Self {
            action,
            feathers: 0,
        }
    }

    fn feathered_at(&self, index: usize) -> bool {
        self.feathers >> index & 1 == 1
    }

    /// With a feather on its last landing.
    fn feathered(mut self) -> Self {
        self.feathers |= 1 << (self.action.path.len() - 1);
        self
    }
}

impl Move for Adventure {
    fn write(&self, board: &Topology) -> String {
        let name =
            |(index, &square)| board.name(square) + if self.feathered_at(index) { "+" } else { "" };
        let names: Vec<_> = self.action.path.iter().enumerate().map(name).collect();
        names.join(if self.action.taken.is_empty() {
            "-"
        } else {
            "x"
        })
    }

    fn marks(&self) -> Vec<Mark> {
        let landings = self.action.path.iter().enumerate();
        let feathers = landings.filter(|&(index, _)| self.feathered_at(index));
        let mut marks = self.action.marks();
        marks.extend(feathers.map(|(_, &village)| Mark::Drop(village)));
        marks
    }

    fn captures(&self) -> bool {
        self.action.captures()
    }

    fn answers_to(&self, text: &str, board: &Topology) -> bool {
        text.replace('x', "-") == self.write(board).replace('x', "-")
            || self.feathers == 0 && self.action.answers_to(text, board)
    }
}

fn is_hobbit(stack: Stack) -> bool {
    stack.height() == 1
}

fn forward(stack: Stack) -> &'static [Direction] {
    Man::plain(stack.owner()).diagonals()
}

/// The directions in which a stack may walk.
fn ways(stack: Stack) -> &'static [Direction] {
    if is_hobbit(stack) {
        forward(stack)
    } else {
        &Direction::DIAGONAL
    }
}

fn add_feather(stacks: &mut Stacks, village: Square) {
    let stack = stacks.lift(village);
    stacks.hand[stack.owner().index()] -= 1;
    stacks.grid[village] = Some(Stack::single(stack.top()).on(stack.crowned(false)));
}

impl HobbitCheckers {
    /// Whether `square` is in a village that welcomes this adventurer.
    fn earns(&self, stack: Stack, square: Square) -> bool {
        let bound_for_far = !stack.top().crowned;
        let is_far = square.rank == self.board().far_rank(stack.owner());
        VILLAGE_RANKS.contains(&square.rank) && (!self.there_and_back || is_far == bound_for_far)
    }

    fn offers_feather(&self, stacks: &Stacks, stack: Stack, square: Square) -> bool {
        stacks.hand[stack.owner().index()] > 0 && self.earns(stack, square)
    }

    /// Moves an adventurer by one move or leap, short of any feather.
    fn advance(&self, stacks: &mut Stacks, from: Square, victim: Option<Square>, to: Square) {
        let stack = stacks.lift(from);
        let turns_round = self.there_and_back && self.earns(stack, to);
        stacks.grid[to] = Some(stack.crowned(stack.top().crowned != turns_round));
        if let Some(victim) = victim {
            let leapt = stacks.lift(victim);
            stacks.grid[victim] = Some(leapt.crowned(false));
            stacks.take_prisoner(to, victim);
            if let Some(rest) = &mut stacks.grid[victim] {
                *rest = rest.crowned(leapt.top().crowned && rest.owner() == leapt.owner());
            }
        }
    }

    /// Adds every finished chain that begins with `chain`, once that holds a leap.
    fn add_chains(
        &self,
        stacks: &Stacks,
        stack: Stack,
        chain: Adventure,
        moves: &mut Vec<Adventure>,
    ) {
        let (board, (_, from)) = (self.board(), chain.action.ends());
        let (ways, reach) = match is_hobbit(stack) {
            true if self.forward_leaps => (forward(stack), 1),
            true => (&Direction::DIAGONAL[..], 1),
            false => (&Direction::DIAGONAL[..], stack.height() + 1),
        };
        let found = moves.len();
        for &way in ways {
            let victim = stacks.enemy_in_reach(board, from, way, reach);
            let Some(victim) = victim.filter(|on| !chain.action.taken.contains(on)) else {
                continue;
            };
            let Some(to) = stacks.open_squares(board, victim, way).next() else {
                continue;
            };
            let mut next = stacks.clone();
            self.advance(&mut next, from, Some(victim), to);
            let longer = Adventure {
                action: chain.action.clone().then(to).taking(victim),
                ..chain
            };
            let mut go_on = |next: &Stacks, longer| {
                let grown = next.grid[to].expect("the leaper has landed");
                self.add_chains(next, grown, longer, moves);
            };
            go_on(&next, longer.clone());
            if self.offers_feather(stacks, stack, to) {
                add_feather(&mut next, to);
                go_on(&next, longer.feathered());
            }
        }
        if moves.len() == found && !chain.action.taken.is_empty() {
            moves.push(chain);
        }
    }

    fn add_walks(&self, stacks: &Stacks, from: Square, stack: Stack, moves: &mut Vec<Adventure>) {
        for &way in ways(stack) {
            for to in (stacks.open_squares(self.board(), from, way)).take(stack.height()) {
                let walk = Adventure::new(Action::travel(from, to));
                if self.offers_feather(stacks, stack, to) {
                    moves.push(walk.clone().feathered());
                }
                moves.push(walk);
            }
        }
    }
}

impl Game for HobbitCheckers {
    type Position = Stacks;
    type Move = Adventure;

    const INFO: &'static Info = &Info {
        id: "hobbit-checkers",
        name: "Hobbit Checkers",
        aliases: &["hobbit"],
        family: Family::Arcade,
        players: &[2],
        minutes: (15, 20),
        horizon: Horizon::Local,
        variants: &[THERE_AND_BACK, FORWARD_LEAPS],
        sizes: Sizes::Fixed,
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let village = |rank| Marking::Zone((0..8).map(|f| Square::new(f, rank)).collect(), None);
        let board = Topology::dark_squares().marked(VILLAGE_RANKS.map(village));
        let mut equipment = Equipment::discs(board, &[Side::White, Side::Black], 12);
        let there_and_back = settings.has(&THERE_AND_BACK);
        if there_and_back {
            equipment = Man::with_crowns(equipment);
        }
        Ok(Self {
            equipment,
            there_and_back,
            forward_leaps: settings.has(&FORWARD_LEAPS),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Stacks {
        Stacks {
            hand: [FEATHERS, FEATHERS, 0, 0],
            ..Stacks::singles(self.board(), &["a1-h2", "a7-h8"])
        }
    }

    fn turn(&self, stacks: &Stacks) -> Turn<Adventure> {
        let mut moves = Vec::new();
        for (from, stack) in stacks.tokens(stacks.mover) {
            let chain = Adventure::new(Action::take_off(from));
            self.add_chains(stacks, stack, chain, &mut moves);
        }
        if moves.is_empty() {
            for (from, stack) in stacks.tokens(stacks.mover) {
                self.add_walks(stacks, from, stack, &mut moves);
            }
        }
        Turn::move_or_lose(stacks.mover, moves)
    }

    fn play(&self, stacks: &Stacks, adventure: &Adventure) -> Stacks {
        let mut next = stacks.handed_over();
        for (leg, (from, victim, to)) in adventure.action.legs().enumerate() {
            self.advance(&mut next, from, victim, to);
            if adventure.feathered_at(leg + 1) {
                add_feather(&mut next, to);
            }
        }
        next
    }

    fn cannot_win(&self, stacks: &Stacks, seat: Seat, moves: usize) -> bool {
        moves == 0 && stacks.can_step(self.board(), seat.opponent(), ways)
    }

    fn check(&self, stacks: &Stacks) -> Result<(), RulesError> {
        if stacks.hand.iter().any(|&feathers| feathers > FEATHERS) {
            return Err(RulesError::position(format!(
                "'hand' counts feathers, and a player has at most {FEATHERS}"
            )));
        }
        stacks.check_prisoners()?;
        stacks.check_each(|_, stack| {
            (stack.men().skip(1).any(|man| man.crowned))
                .then_some("only the top disc may be a capital, which means bound for home")
        })
    }

    fn draw_rule(&self) -> Option<DrawRule> {
        Some(DrawRule::STANDARD)
    }

    fn is_progress(&self, stacks: &Stacks, adventure: &Adventure) -> bool {
        let Adventure { action, feathers } = adventure;
        !action.taken.is_empty()
            || *feathers != 0
            || stacks.grid[action.ends().0].is_some_and(is_hobbit)
    }
}

#[cfg(test)]
mod tests;
