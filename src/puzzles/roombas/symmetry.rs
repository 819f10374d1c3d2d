//! Turning and mirroring the board, which never changes a puzzle.

use crate::games::roombas::Deal;
use crate::solve::roombas::{FloorPlan, Placing};

/// One of the eight ways to lay the board down.
#[derive(Clone, Copy)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self(0),
        Self(1),
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
    ];

    fn square(self, square: u8) -> u8 {
        let (mut file, mut rank) = (square % 8, square / 8);
        if self.0 & 1 != 0 {
            file = 7 - file;
        }
        if self.0 & 2 != 0 {
            rank = 7 - rank;
        }
        if self.0 & 4 != 0 {
            (file, rank) = (rank, file);
        }
        rank * 8 + file
    }

    pub fn layout(self, layout: FloorPlan) -> FloorPlan {
        FloorPlan {
            walls: layout
                .wall_squares()
                .map(|wall| 1 << self.square(wall))
                .sum(),
            goal: self.square(layout.goal),
        }
    }

    fn placing(self, placing: Placing) -> Placing {
        placing.map(|square| self.square(square))
    }
}

/// The one layout that stands for all the images of this one.
pub fn canonical_layout(layout: FloorPlan) -> FloorPlan {
    let images = Symmetry::ALL.map(|symmetry| symmetry.layout(layout));
    images.into_iter().fold(layout, FloorPlan::min)
}

/// The one deal that stands for all the images of this one, with the helpers labelled either way.
pub fn canonical_deal(deal: &Deal) -> Deal {
    let (layout, placing) = FloorPlan::split(deal);
    let images = Symmetry::ALL.map(|symmetry| {
        let [runner, first, second] = symmetry.placing(placing);
        let placing = [runner, first.min(second), first.max(second)];
        symmetry.layout(layout).deal(placing)
    });
    images.into_iter().fold(images[0], Deal::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn canonical(text: &str) -> Deal {
        canonical_deal(&text.parse().unwrap())
    }

    #[test]
    fn turning_mirroring_and_swapping_helpers_give_the_same_puzzle() {
        let deal =
            canonical("A#....../..B...../......../......../......../......../......../C..*....");
        for image in [
            "......#A/.....B../......../......../......../......../......../....*..C",
            "C......A/.......#/......B./*......./......../......../......../........",
            "A#....../..C...../......../......../......../......../......../B..*....",
        ] {
            assert_eq!(canonical(image), deal, "{image}");
        }
        let other_runner =
            "B#....../..A...../......../......../......../......../......../C..*....";
        assert_ne!(canonical(other_runner), deal);
    }
}
