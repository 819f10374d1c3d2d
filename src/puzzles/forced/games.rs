//! The games that have forced-win puzzles.

use super::kind::kind;
use super::style::{Aim, Forcing};
use crate::games::{
    bashni, breakthrough, cannon, checkers, chess, connect_four, fanorona, four_field_kono,
    go_bang, hobbit_checkers, lines_of_action, vault,
};
use crate::puzzles::game::{Enrolment, KindId};
use crate::rules::{Game, Info};

/// One rule, shown by a position, a move, and two corners of a window on the board. Pieces outside
/// the window keep the game going.
pub type RulePicture = (&'static str, &'static str, [&'static str; 2]);

macro_rules! forcing {
    ($($game:ty: $aim:ident, $deepest:literal, $many_choices:literal $(, $variant:literal => $many:literal)* { $first:expr, $second:expr, })*) => {
        pub const GAMES: &[Enrolment] = &[$((<$game>::INFO, KindId::ForcedWin, kind::<$game>)),*];

        /// The pictures beside the first and second of a game's rules in brief.
        pub fn rule_pictures(game: &Info) -> &'static [RulePicture] {
            $(if game.id == <$game>::INFO.id {
                return &[$first, $second];
            })*
            &[]
        }

        $(impl Forcing for $game {
            const AIM: Aim = Aim::$aim;
            const DEEPEST: usize = $deepest;
            const MANY_CHOICES: usize = $many_choices;
            const MANY_IN_VARIANTS: &[(&str, usize)] = &[$(($variant, $many)),*];
        })*
    };
}

// Each game's aim, deepest win, number of choices that counts as many (by variant if need be),
// and two rule pictures.
forcing! {
    hobbit_checkers::HobbitCheckers: Hunt, 4, 12 {
        ("b2=ww h8=b", "b2-d4", ["b2", "d4"]),
        ("b2=w c3=bb h8=b", "b2xd4", ["b2", "d4"]),
    }
    vault::Vault: Advance, 3, 40 {
        ("b2,b3=w h8=b", "b3-c4", ["b2", "d4"]),
        ("b2,c3=w d4,h8=b", "b2xd4", ["b2", "d4"]),
    }
    breakthrough::Breakthrough: March, 4, 22 {
        ("c2=w h8=b", "c2-c3", ["b2", "d4"]),
        ("c2=w c3,d3,h8=b", "c2xd3", ["b2", "d4"]),
    }
    lines_of_action::LinesOfAction: Gather, 3, 30 {
        ("b3,c3,h7=b a8,h1=w", "b3-d3", ["b2", "d4"]),
        ("b2,h7=b d4,a8,h1=w", "b2xd4", ["b2", "d4"]),
    }
    bashni::Bashni: Hunt, 5, 9 {
        ("b2=Wb h8=b", "b2-d4", ["b2", "d4"]),
        ("d4=w c3=bb h8=b", "d4xb2", ["b2", "d4"]),
    }
    cannon::Cannon: Hunt, 3, 36, "designer-steps" => 12 {
        ("b3,c3,d3=w h8=b b1=wt g8=bt", "b3-e3", ["b2", "e4"]),
        ("a3,b3,c3=w e3,h8=b b1=wt g8=bt", "xe3", ["a2", "e4"]),
    }
    connect_four::ConnectFour: Gather, 6, 7 {
        ("c1=r d1=y", "d2", ["b1", "e3"]),
        ("b1,c1,d1=r b2,c2,d2=y", "e1", ["b1", "e3"]),
    }
    go_bang::GoBang: Gather, 4, 16, "five" => 40 {
        ("b2=b c2=w", "c3", ["a1", "d3"]),
        ("a2,b2,c2=b a1,b1,b3=w", "d2", ["a1", "d3"]),
    }
    four_field_kono::FourFieldKono: Hunt, 6, 7 {
        ("a1,b1=b c3,d4=w", "b1-b2", ["a1", "c3"]),
        ("a2,b2=b c2,c3,d4=w", "a2xc2", ["a1", "c3"]),
    }
    checkers::Checkers: Hunt, 6, 7 {
        ("b2=b h8=w", "b2-c3", ["b2", "d4"]),
        ("b2=b c3,h8=w", "b2xd4", ["b2", "d4"]),
    }
    chess::Chess: Hunt, 3, 38 {
        ("7k/8/8/8/8/8/1N5P/7K w - -", "b2-c4", ["b2", "d4"]),
        ("7k/8/4R1K1/8/8/8/8/8 w - -", "e6-e8", ["e6", "h8"]),
    }
    fanorona::Fanorona: Hunt, 5, 10 {
        ("a2=w c2,d2,i5=b", "a2xb2", ["a1", "d3"]),
        ("c2=w a2,b2,i5=b", "c2xd2", ["a1", "d3"]),
    }
}
