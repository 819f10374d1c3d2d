//! Stacks of two players' discs, and the jump that takes a prisoner from the top of one.

use std::num::NonZeroU64;

use super::arrangement::{Arrangement, Token};
use super::man::Man;
use crate::rules::{Direction, Equipment, Piece, RulesError, Seat, Square, Topology};

/// Every disc of a checkers set.
const TALLEST: usize = 24;

/// One or more discs, owned by the top one. Written top first: `Wbb`.
///
/// Two bits a disc, the top one lowest, below a single set bit that marks the bottom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stack(NonZeroU64);

impl Stack {
    /// The stack of these discs, top first, unless there are none.
    pub fn of(men: impl DoubleEndedIterator<Item = Man>) -> Option<Self> {
        let bits = men.rev().fold(1, |bits, man| {
            bits << 2 | u64::from(man.crowned) << 1 | u64::from(man.owner.0)
        });
        NonZeroU64::new(bits).filter(|_| bits > 1).map(Self)
    }

    pub fn single(man: Man) -> Self {
        Self::of([man].into_iter()).expect("one disc is a stack")
    }

    pub fn height(self) -> usize {
        self.0.ilog2() as usize / 2
    }

    /// The disc with so many above it.
    pub fn man(self, depth: usize) -> Man {
        let bits = self.0.get() >> (2 * depth);
        Man {
            owner: Seat(u8::from(bits & 1 != 0)),
            crowned: bits & 2 != 0,
        }
    }

    pub fn top(self) -> Man {
        self.man(0)
    }

    /// Top first.
    pub fn men(self) -> impl DoubleEndedIterator<Item = Man> + ExactSizeIterator {
        (0..self.height()).map(move |depth| self.man(depth))
    }

    /// This stack set down on another.
    pub fn on(self, below: Self) -> Self {
        Self::of(self.men().chain(below.men())).expect("stacks are not empty")
    }

    /// The top `count` discs, at least one, and whatever they leave.
    pub fn split(self, count: usize) -> (Self, Option<Self>) {
        let upper = Self::of(self.men().take(count)).expect("at least one disc is lifted");
        (upper, Self::of(self.men().skip(count)))
    }

    /// The same stack with its top disc crowned, or not.
    pub fn crowned(self, crowned: bool) -> Self {
        let bits = self.0.get() & !2 | u64::from(crowned) << 1;
        Self(NonZeroU64::new(bits).expect("the bottom is still marked"))
    }
}

impl Token for Stack {
    fn owner(self) -> Seat {
        self.top().owner
    }

    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let men = (text.chars().take(TALLEST + 1))
            .map(|letter| Man::read(&letter.to_string(), equipment))
            .collect::<Result<Vec<_>, _>>()?;
        (Self::of(men.into_iter()).filter(|stack| stack.height() <= TALLEST)).ok_or_else(|| {
            RulesError::position(format!(
                "a stack is 1 to {TALLEST} letters, top disc first, as in wbb"
            ))
        })
    }

    fn write(self, equipment: &Equipment) -> String {
        self.men().map(|man| man.write(equipment)).collect()
    }

    fn piece(self, equipment: &Equipment) -> Piece {
        Piece::Stack(self.men().map(|man| man.disc(equipment)).collect())
    }

    fn share(self, seat: Seat) -> usize {
        self.men().filter(|man| man.owner == seat).count()
    }
}

/// Stacks on a board, and the player to move.
pub type Stacks = Arrangement<Stack>;

impl Stacks {
    /// A starting position of single discs from each seat's squares.
    pub fn singles(board: &Topology, squares: &[&str]) -> Self {
        Self::set_up_with(board, squares, |seat| Stack::single(Man::plain(seat)))
    }

    /// The empty squares from `from` up to the next stack or the edge.
    pub fn open_squares(
        &self,
        board: &Topology,
        from: Square,
        direction: Direction,
    ) -> impl Iterator<Item = Square> {
        (board.ray(from, direction)).take_while(|&square| self.is_empty(square))
    }

    /// The first stack within `reach` squares of `from`, if it is the mover's enemy.
    pub fn enemy_in_reach(
        &self,
        board: &Topology,
        from: Square,
        direction: Direction,
        reach: usize,
    ) -> Option<Square> {
        let mut ahead = board.ray(from, direction).take(reach);
        (ahead.find(|&square| !self.is_empty(square))).filter(|&on| !self.holds(on, self.mover))
    }

    /// Takes the top disc of the victim's stack to the bottom of the one on `captor`.
    pub fn take_prisoner(&mut self, captor: Square, victim: Square) {
        let (prisoner, rest) = self.lift(victim).split(1);
        self.grid[victim] = rest;
        self.grid[captor] = Some(self.lift(captor).on(prisoner));
    }

    /// Refuses what taking prisoners cannot build: one of the owner's discs beneath an enemy.
    pub fn check_prisoners(&self) -> Result<(), RulesError> {
        self.check_each(|_, stack| {
            let mut below_prisoner = stack.men().skip_while(|man| man.owner == stack.owner());
            (below_prisoner.any(|man| man.owner == stack.owner())).then_some(
                "the colours alternate: a stack is its owner's discs above its prisoners",
            )
        })
    }
}
