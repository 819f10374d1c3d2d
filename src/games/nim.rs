//! Nim: take any number of counters from one heap.

use std::fmt;
use std::str::FromStr;

use super::taking::{NumberList, Stock, Taking, write_numbers};
use crate::rules::{
    BoardSize, Equipment, Family, Game, Horizon, Info, Mark, Move, Piece, RulesError, Settings,
    Sizes, Square, Surface, Topology, Turn, Variant,
};

const MAX_HEAPS: usize = 16;
const HEAPS: NumberList = NumberList {
    item: "heap",
    example: "the size of each heap, as in 3,4,5",
    longest: MAX_HEAPS,
    largest: u8::MAX,
};
const MISERE: Variant = Variant {
    id: "misere",
    about: "whoever takes the last counter loses",
};

/// What taking the last counter does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LastCounter {
    Wins,
    Loses,
}

impl LastCounter {
    pub fn under(settings: &Settings) -> Self {
        if settings.has(&MISERE) {
            Self::Loses
        } else {
            Self::Wins
        }
    }
}

pub struct Nim {
    equipment: Equipment,
    start: Heaps,
    last_counter: LastCounter,
}

impl Game for Nim {
    type Position = Taking<Heaps>;
    type Move = Take;

    const INFO: &'static Info = &Info {
        id: "nim",
        name: "Nim",
        aliases: &[],
        family: Family::TakingAway,
        players: &[2],
        minutes: (2, 5),
        horizon: Horizon::Local,
        variants: &[MISERE],
        sizes: Sizes::Between(BoardSize::square(1), BoardSize::new(MAX_HEAPS as u8, 30)),
    };

    /// A size is the number of heaps by the tallest; each heap is one short of the next.
    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let BoardSize {
            files: heaps,
            ranks: tallest,
        } = settings.size.unwrap_or(BoardSize::new(3, 5));
        let start = Heaps::of(
            (0..heaps)
                .rev()
                .map(|fewer| tallest.saturating_sub(fewer).max(1)),
        );
        Ok(Self {
            equipment: start.equipment(vec![(Piece::Counter, start.count())]),
            start,
            last_counter: LastCounter::under(settings),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Taking<Heaps> {
        Taking::new(self.start)
    }

    fn turn(&self, position: &Taking<Heaps>) -> Turn<Take> {
        let takes: Vec<_> = position.stock.takes().collect();
        if takes.is_empty() && self.last_counter == LastCounter::Loses {
            return Turn::won_by(position.mover);
        }
        Turn::move_or_lose(position.mover, takes)
    }

    fn play(&self, position: &Taking<Heaps>, take: &Take) -> Taking<Heaps> {
        position.after(*take)
    }

    /// Reads a grab from several heaps, such as `1:1+3:2`, as the top counter of each.
    fn attempt(&self, position: &Taking<Heaps>, text: &str) -> Option<Vec<Square>> {
        let top_counter = |part: &str| {
            let heap = part.split_once(':')?.0.parse::<u8>().ok()?.checked_sub(1)?;
            let size = position.stock.sizes().get(usize::from(heap))?;
            Some(Square::new(heap, size.saturating_sub(1)))
        };
        text.split('+').map(top_counter).collect()
    }
}

/// The heaps from left to right. An emptied heap keeps its place, so the others keep their numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Heaps {
    len: u8,
    sizes: [u8; MAX_HEAPS],
}

impl Heaps {
    /// For no more sizes than there may be heaps. Users' text is parsed instead.
    pub fn of(sizes: impl IntoIterator<Item = u8>) -> Self {
        let mut heaps = Self {
            len: 0,
            sizes: [0; MAX_HEAPS],
        };
        for size in sizes {
            heaps.sizes[usize::from(heaps.len)] = size;
            heaps.len += 1;
        }
        heaps
    }

    pub fn sizes(&self) -> &[u8] {
        &self.sizes[..self.len.into()]
    }

    pub fn tallest(&self) -> u8 {
        self.sizes.into_iter().fold(0, u8::max)
    }

    /// The same game with the smallest heap first and no empty ones.
    pub fn tidied(&self) -> Self {
        let mut sizes = self.sizes;
        sizes.sort_unstable();
        Self::of(sizes.into_iter().filter(|&size| size > 0))
    }

    fn numbered(&self) -> impl Iterator<Item = (u8, u8)> {
        (0..).zip(self.sizes().iter().copied())
    }
}

impl Stock for Heaps {
    type Take = Take;

    const SURFACE: Surface = Surface::Heaps;

    fn takes(&self) -> impl Iterator<Item = Take> {
        self.numbered().flat_map(|(heap, size)| {
            (1..=size).map(move |count| Take {
                heap,
                count,
                left: size - count,
            })
        })
    }

    fn after(&self, take: Take) -> Self {
        let mut heaps = *self;
        heaps.sizes[usize::from(take.heap)] = take.left;
        heaps
    }

    fn count(&self) -> usize {
        self.sizes().iter().copied().map(usize::from).sum()
    }

    fn extent(&self) -> BoardSize {
        BoardSize::new(self.len, self.tallest().max(1))
    }

    fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.numbered().flat_map(|(heap, size)| {
            (0..size).map(move |rank| (Square::new(heap, rank), Piece::Counter))
        })
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_numbers(self.sizes()))
    }
}

impl FromStr for Heaps {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        HEAPS.read(text).map(Self::of)
    }
}

/// What pages call a heap, which is counted from zero.
pub fn letter(heap: u8) -> char {
    char::from(b'A' + heap)
}

/// Takes counters from the top of one heap. Written `1:2` for two from the first heap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Take {
    /// Counted from zero.
    pub heap: u8,
    pub count: u8,
    /// What stays in the heap.
    pub left: u8,
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.heap + 1, self.count)
    }
}

impl Move for Take {
    fn write(&self, _: &Topology) -> String {
        self.to_string()
    }

    /// A heap may go by the letter that is printed under it: `B:2`.
    fn answers_to(&self, text: &str, _: &Topology) -> bool {
        text.eq_ignore_ascii_case(&format!("{}:{}", letter(self.heap), self.count))
    }

    fn marks(&self) -> Vec<Mark> {
        let taken = self.left..self.left + self.count;
        taken
            .map(|rank| Mark::Capture(Square::new(self.heap, rank)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::games::testing::Case;

    #[test]
    fn opening_counts() {
        // As counted by OpenSpiel.
        Case::of("nim").assert_perft(&[12, 113, 810, 4338, 17_496, 53_442]);
    }

    #[test]
    fn an_emptied_heap_keeps_its_number() {
        let case = Case::of("nim").at("2,1,2").play("2:1");
        case.assert_position("2,0,2 turn=second");
        case.assert_moves("1:1 1:2 3:1 3:2");
    }

    #[test]
    fn a_heap_may_be_named_by_its_letter() {
        let case = Case::of("nim").play("B:3 c:1");
        case.assert_position("3,1,4");
    }

    #[test]
    fn a_move_takes_from_one_heap_only() {
        for text in ["1:1+3:1", "1:4", "1:0"] {
            Case::of("nim").assert_illegal(text);
        }
    }

    #[test]
    fn the_last_counter_wins_unless_misere() {
        Case::of("nim").at("3").play("1:3").assert_winner("first");
        Case::of("nim misere")
            .at("3")
            .play("1:3")
            .assert_winner("second");
    }

    #[test]
    fn a_size_is_heaps_by_the_tallest() {
        Case::of("nim 4x7").assert_position("4,5,6,7");
        Case::of("nim 4x2").assert_position("1,1,1,2");
    }

    #[test]
    fn impossible_heaps_are_refused() {
        let case = Case::of("nim");
        case.assert_refuses("3,-4", "heap 2 is '-4'");
        case.assert_refuses("256", "up to 255");
        case.assert_refuses(&["1"; 17].join(" "), "limit is 16");
    }
}
