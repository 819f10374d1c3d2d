//! Chomp: bite the bar in turn, and leave the poisoned square to the other player.

use std::fmt;
use std::str::FromStr;

use super::taking::{NumberList, Stock, Taking, write_numbers};
use crate::rules::{
    BoardSize, Equipment, Family, Game, Horizon, Info, Mark, Move, Piece, RulesError, Settings,
    Sizes, Square, Surface, Topology, Turn, excerpt,
};

/// Columns are lettered, and a bar must still fit when mirrored.
pub const MAX_SIDE: usize = 26;
const LARGEST: BoardSize = BoardSize::square(MAX_SIDE as u8);
const POISON: Square = Square::at("a1");
const ROWS: NumberList = NumberList {
    item: "row",
    example: "the row lengths from the poisoned row up, as in 4,4,3,1, or a whole bar, as in 10x8",
    longest: MAX_SIDE,
    largest: MAX_SIDE as u8,
};

pub struct Chomp {
    equipment: Equipment,
}

impl Game for Chomp {
    type Position = Taking<Bar>;
    type Move = Bite;

    const INFO: &'static Info = &Info {
        id: "chomp",
        name: "Chomp",
        aliases: &[],
        family: Family::TakingAway,
        players: &[2],
        minutes: (2, 5),
        horizon: Horizon::FarReaching,
        variants: &[],
        sizes: Sizes::Between(BoardSize::square(1), LARGEST),
    };

    fn new(settings: &Settings) -> Result<Self, RulesError> {
        let bar = Bar::whole(settings.size.unwrap_or(BoardSize::square(4)));
        Ok(Self {
            equipment: bar.equipment(Vec::new()),
        })
    }

    fn equipment(&self) -> &Equipment {
        &self.equipment
    }

    fn start(&self) -> Taking<Bar> {
        Taking::new(Bar::whole(self.board().size()))
    }

    fn turn(&self, position: &Taking<Bar>) -> Turn<Bite> {
        Turn::move_or_lose(position.mover, position.stock.takes().collect())
    }

    fn play(&self, position: &Taking<Bar>, bite: &Bite) -> Taking<Bar> {
        position.after(*bite)
    }
}

/// The uneaten chocolate: row lengths from the poisoned row up, none longer than the one below.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bar([u8; MAX_SIDE]);

impl Bar {
    /// A rectangle, whose sides must be within [`MAX_SIDE`].
    pub fn whole(size: BoardSize) -> Self {
        Self::from_staircase(std::iter::repeat_n(size.files, size.ranks.into()))
    }

    /// For lengths that are known to make a bar. Users' text is parsed instead.
    pub fn from_staircase(lengths: impl IntoIterator<Item = u8>) -> Self {
        let mut rows = [0; MAX_SIDE];
        for (row, length) in rows.iter_mut().zip(lengths) {
            *row = length;
        }
        Self(rows)
    }

    /// The lengths of the rows that are left.
    pub fn rows(&self) -> &[u8] {
        &self.0[..self.height()]
    }

    pub fn row(&self, rank: usize) -> usize {
        self.0[rank].into()
    }

    pub fn width(&self) -> usize {
        self.row(0)
    }

    pub fn height(&self) -> usize {
        self.0.partition_point(|&length| length > 0)
    }

    /// Whether no bite is missing from its rectangle.
    pub fn is_whole(&self) -> bool {
        self.rows().last() == Some(&self.0[0])
    }

    /// Whether every square of `other` is in this bar too.
    pub fn holds(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .all(|(outer, inner)| outer >= inner)
    }

    /// The same game, with rows and columns exchanged.
    pub fn mirrored(&self) -> Self {
        let column = |file| self.0.partition_point(|&length| length > file) as u8;
        Self::from_staircase((0..self.0[0]).map(column))
    }

    /// This bar or its mirror image, whichever has the longer rows.
    pub fn lying_flat(&self) -> Self {
        self.mirrored().max(*self)
    }

    fn squares(self) -> impl Iterator<Item = Square> {
        let rows = (0..).zip(self.0).take(self.height());
        rows.flat_map(|(rank, length)| (0..length).map(move |file| Square::new(file, rank)))
    }
}

impl Stock for Bar {
    type Take = Bite;

    const SURFACE: Surface = Surface::Chocolate;

    fn takes(&self) -> impl Iterator<Item = Bite> {
        let edible = self.squares().filter(|&square| square != POISON);
        edible.map(|square| Bite { square, bar: *self })
    }

    fn after(&self, Bite { square, .. }: Bite) -> Self {
        let mut rows = self.0;
        for length in &mut rows[square.rank.into()..] {
            *length = square.file.min(*length);
        }
        Self(rows)
    }

    fn count(&self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    fn extent(&self) -> BoardSize {
        BoardSize::new(self.0[0], self.height() as u8)
    }

    fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.squares().map(|square| match square {
            POISON => (square, Piece::Poison),
            _ => (square, Piece::Chocolate),
        })
    }
}

impl fmt::Display for Bar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_numbers(self.rows()))
    }
}

impl FromStr for Bar {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if text.contains(['x', 'X', '×']) {
            let fits =
                |size: &BoardSize| size.files <= LARGEST.files && size.ranks <= LARGEST.ranks;
            return text
                .parse()
                .ok()
                .filter(fits)
                .map(Self::whole)
                .ok_or_else(|| {
                    RulesError::position(format!(
                        "'{}' is not a bar from 1x1 to {LARGEST}: write columns x rows, as in 10x8",
                        excerpt(text.trim())
                    ))
                });
        }
        let rows = ROWS.read(text)?;
        if let Some(below) = rows.windows(2).position(|pair| pair[1] > pair[0]) {
            return Err(RulesError::position(format!(
                "row {} is longer than the row below it: write {}",
                below + 2,
                ROWS.example
            )));
        }
        if rows[0] == 0 {
            return Err(RulesError::position(
                "row 1 is empty, but it must hold the poisoned square",
            ));
        }
        Ok(Self::from_staircase(rows))
    }
}

/// Eats a square and everything above it and to its right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bite {
    pub square: Square,
    /// Before the bite.
    bar: Bar,
}

impl fmt::Display for Bite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.square.fmt(f)
    }
}

impl Move for Bite {
    fn write(&self, _: &Topology) -> String {
        self.to_string()
    }

    fn marks(&self) -> Vec<Mark> {
        let Square { file, rank } = self.square;
        let eaten = self
            .bar
            .squares()
            .filter(|square| square.file >= file && square.rank >= rank);
        vec![Mark::Bite(self.square, eaten.collect())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::Case;

    #[test]
    fn opening_counts() {
        Case::of("chomp").assert_perft(&[15, 141, 955, 4956]);
    }

    #[test]
    fn a_bite_takes_the_whole_upper_right_block() {
        let case = Case::of("chomp 5x4").play("c2");
        case.assert_position("5,2,2,2 turn=second");
        case.play("a4").assert_position("5,2,2");
    }

    #[test]
    fn whoever_is_left_the_poison_loses() {
        let case = Case::of("chomp").at("2,1");
        case.assert_moves("b1 a2");
        case.assert_illegal("a1");
        case.play("b1 a2").assert_winner("second");
    }

    #[test]
    fn a_bar_reads_however_it_is_typed() {
        for text in [
            "3x2",
            " 3 X 2 ",
            "3×2",
            "3, 3",
            "3 3",
            "3,3,0",
            "\u{feff}3,3\r\n",
        ] {
            assert_eq!(Case::of("chomp").at(text).record().notation(), "3,3");
        }
    }

    #[test]
    fn impossible_bars_are_refused() {
        let case = Case::of("chomp");
        case.assert_refuses("3,2,3", "row 3 is longer");
        case.assert_refuses("3,,1", "row 2 is ''");
        case.assert_refuses("27,1", "up to 26");
        case.assert_refuses("27x2", "1x1 to 26x26");
        case.assert_refuses("0", "poisoned");
        case.assert_refuses("", "empty");
        case.assert_refuses(&["1"; 27].join(","), "limit is 26");
    }

    #[test]
    fn the_picture_keeps_its_frame_as_the_bar_shrinks() {
        let diagram = Case::of("chomp").at("7x2").play("c1").record().diagram();
        assert_eq!(diagram.board.size(), BoardSize::new(7, 2));
        assert_eq!(diagram.pieces.len(), 4);
    }

    #[test]
    fn mirroring_turns_rows_into_columns() {
        let bar: Bar = "4,2,1".parse().unwrap();
        assert_eq!(bar.mirrored().rows(), [3, 2, 1, 1]);
        assert_eq!(bar.mirrored().lying_flat(), bar);
    }
}
