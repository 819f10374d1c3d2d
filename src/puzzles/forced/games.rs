//! The games whose puzzles come from the one generic search.

use super::kind::enrolment;
use super::opening::{
    nearly_home, placed_at_random, round_the_fox, scattered, with_a_disc_in_each_goal,
    with_a_few_stones, with_fewer_discs, with_the_third_player_out,
};
use super::style::Aim::{Advance, Gather, Hunt, March, Score, Stay, Wander};
use super::style::{Forcing, Style};
use crate::games::{
    alquerque::Alquerque, bashni::Bashni, boxes::Boxes, breakthrough::Breakthrough, byte::Byte,
    cannon::Cannon, checkers::Checkers, checkers_go_moku::CheckersGoMoku,
    checkers_halma::CheckersHalma, chess::Chess, connect_four::ConnectFour, cross_step::CrossStep,
    dara::Dara, dipole::Dipole, fanorona::Fanorona, four_field_kono::FourFieldKono,
    fox_and_geese::FoxAndGeese, go::Go, go_bang::GoBang, halma::Halma,
    hobbit_checkers::HobbitCheckers, lines_of_action::LinesOfAction, network::Network,
    nine_mens_morris::NineMensMorris, reversi::Reversi, seega::Seega, squava::Squava, vault::Vault,
};
use crate::puzzles::game::Enrolment;
use crate::puzzles::random::Random;
use crate::puzzles::task::Task::{Capture, Ending, Home, Win};
use crate::puzzles::task::{FirstCapture, Solitaire};

macro_rules! forcing {
    ($($game:ty: $style:expr $(, $opening:ident)?;)*) => {
        pub const GAMES: &[Enrolment] = &[$(enrolment::<$game>()),*];

        $(impl Forcing for $game {
            const STYLE: Style = $style;

            $(fn opening(&self, moves: usize, random: &mut Random) -> Self::Position {
                $opening(self, moves, random)
            })?
        })*
    };
}

// Each game's style, and its opening if playouts do not begin at the start.
forcing! {
    HobbitCheckers: Style::of(Win, Hunt, 4, 12).original(), with_fewer_discs;
    Vault: Style::of(Win, Advance, 3, 40).original();
    Breakthrough: Style::of(Win, March, 4, 22).original();
    LinesOfAction: Style::of(Win, Gather, 3, 30).original();
    Bashni: Style::of(Win, Hunt, 5, 9).original(), with_fewer_discs;
    Cannon: Style::of(Win, Hunt, 3, 36).many_in(&[("designer-steps", 12)]).original();
    ConnectFour: Style::of(Win, Gather, 6, 7).original();
    GoBang: Style::of(Win, Gather, 4, 16).many_in(&[("five", 40)]).original();
    FourFieldKono: Style::of(Win, Hunt, 6, 7).original().brief(), scattered;
    Checkers: Style::of(Win, Hunt, 6, 7).original();
    Chess: Style::of(Win, Hunt, 3, 38).original();
    Fanorona: Style::of(Win, Hunt, 5, 10).original(), scattered;

    FoxAndGeese: Style::of(Win, Hunt, 4, 20).many_in(&[("no-retreat", 13), ("thirteen", 17)]).brief(), round_the_fox;
    Alquerque: Style::of(Win, Hunt, 5, 10), placed_at_random;
    CrossStep: Style::by_length(Win, Hunt, 2, 1).on_a_board_of(6);
    Dipole: Style::of(Win, Hunt, 4, 10);
    Byte: Style::of(Win, Wander, 5, 5);
    Network: Style::of(Win, Stay, 2, 24), with_a_disc_in_each_goal;
    Squava: Style::of(Win, Gather, 2, 46), with_the_third_player_out;

    FirstCapture<NineMensMorris>: Style::of(Capture, Hunt, 4, 12);
    FirstCapture<Dara>: Style::of(Capture, Hunt, 4, 12), placed_at_random;
    FirstCapture<Seega>: Style::of(Capture, Hunt, 4, 12), placed_at_random;
    FirstCapture<CheckersGoMoku>: Style::of(Capture, Gather, 3, 46);
    FirstCapture<Go>: Style::of(Capture, Hunt, 4, 25).on_a_board_of(6).brief(), with_a_few_stones;

    Solitaire<CheckersHalma>: Style::by_length(Home, Stay, 1, 1), nearly_home;
    Solitaire<Halma>: Style::by_length(Home, Stay, 1, 1), nearly_home;

    Boxes: Style::by_length(Ending, Score, 6, 1).on_a_board_of(4);
    Reversi: Style::by_length(Ending, Wander, 3, 1);
}
