use std::cmp::Reverse;
use std::collections::HashMap;

use super::*;
use crate::games::family::Grid;
use crate::games::testing::Case;
use crate::rules::Seat;

#[test]
fn opening_counts() {
    // As counted by OpenSpiel.
    Case::of("go-bang").assert_perft(&[25, 600, 13_800, 303_600]);
}

#[test]
#[ignore = "slow: six million games"]
fn deep_counts() {
    Case::of("go-bang").assert_perft_from(5, &[6_375_600]);
}

#[test]
fn four_or_five_win_and_blocking_is_free() {
    let case = Case::of("go-bang");
    case.play("a2 a1 b3 b1 c4 c1 d5").assert_winner("black");
    (case.play("a3 a1 b3 b1 d3 d1 e3 e1 c3")).assert_winner("black");
}

#[test]
fn a_full_board_is_a_draw() {
    let case = Case::of("go-bang");
    let black = "a1,b1,e1,c2,d2,a3,b3,e3,c4,d4,a5,b5";
    let white = "c1,d1,a2,b2,e2,c3,d3,a4,b4,e4,c5,d5";
    (case.at(&format!("{black}=b {white}=w")).play("e5")).assert_draw();
}

#[test]
fn the_larger_game_needs_five() {
    let case = Case::of("go-bang five").play("d8 a1 e8 b1 f8 c1 g8 d1");
    case.assert_turn("black");
    case.play("h8").assert_winner("black");
}

/// Every set of four squares that the rules accept as a win, as a bit for each square.
fn winning_lines(game: &GoBang) -> Vec<u32> {
    let size = game.board().size();
    let wins = |&set: &u32| {
        let squares = size.squares().filter(|&s| set >> size.index(s) & 1 == 1);
        let stones = Discs {
            grid: Grid::new(size, squares.map(|square| (square, Seat::FIRST))),
            hand: [0; 4],
            mover: Seat::SECOND,
        };
        game.turn(&stones) == Turn::won_by(Seat::FIRST)
    };
    let with_one_more = |set: u32| (0..set.trailing_zeros().min(25)).map(move |b| set | 1 << b);
    let sets = (0..4).fold(vec![0], |sets, _| {
        sets.into_iter().flat_map(with_one_more).collect()
    });
    sets.into_iter().filter(wins).collect()
}

/// The gaps in the lines that Black, and that White, could still fill.
type Gaps = [Vec<u32>; 2];

/// The sum of 2^-gaps over some lines, in sixteenths.
fn danger<'a>(lines: impl IntoIterator<Item = &'a u32>) -> u32 {
    lines.into_iter().map(|line| 16 >> line.count_ones()).sum()
}

fn winning_square(lines: &[u32]) -> Option<u32> {
    lines.iter().copied().find(|line| line.count_ones() == 1)
}

/// The squares worth playing on, the best first: no other lies on all their lines.
fn best_squares(gaps: &Gaps) -> Vec<u32> {
    let through = |square: u32| {
        gaps.iter()
            .flatten()
            .filter(move |&&line| line & square != 0)
    };
    let mut squares: Vec<u32> = (0..25).map(|bit| 1 << bit).collect();
    squares.sort_by_cached_key(|&square| Reverse(danger(through(square))));
    let mut best: Vec<u32> = Vec::new();
    for square in squares {
        let covers = |better: &u32| through(square).all(|line| line & better != 0);
        if !best.iter().any(covers) {
            best.push(square);
        }
    }
    best
}

fn black_wins(gaps: &Gaps, mover: usize, known: &mut HashMap<(Gaps, usize), bool>) -> bool {
    let (ours, theirs, is_black) = (&gaps[mover], &gaps[1 - mover], mover == 0);
    if winning_square(ours).is_some() {
        return is_black;
    }
    // By the theorem of Erdős and Selfridge, blocking alone is enough from below one half.
    if danger(&gaps[0]) < 8 {
        return false;
    }
    if let Some(&answer) = known.get(&(gaps.clone(), mover)) {
        return answer;
    }
    let squares = winning_square(theirs).map_or_else(|| best_squares(gaps), |block| vec![block]);
    let suits_mover = |square: u32| {
        let mut next = gaps.clone();
        next[mover].iter_mut().for_each(|line| *line &= !square);
        next[1 - mover].retain(|line| line & square == 0);
        black_wins(&next, 1 - mover, known) == is_black
    };
    let answer = squares.into_iter().any(suits_mover) == is_black;
    known.insert((gaps.clone(), mover), answer);
    answer
}

/// White cannot win either: Black, a stone ahead, could use the same strategy.
#[test]
#[ignore = "slow: solves the game"]
fn best_play_is_a_draw() {
    let lines = winning_lines(&GoBang::standard());
    assert_eq!(lines.len(), 28);
    assert!(!black_wins(&[lines.clone(), lines], 0, &mut HashMap::new()));
    let two_threats_at_once = [vec![0b011, 0b110], vec![]];
    assert!(black_wins(&two_threats_at_once, 0, &mut HashMap::new()));
}
