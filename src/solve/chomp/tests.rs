use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::ranking::Ranking;
use super::*;
use crate::games::chomp::{Bar, Chomp};
use crate::games::{Stock, Taking};
use crate::rules::{Game, Seat};
use crate::solve::Oracle;
use crate::solve::plain::Minimax;

fn bar(text: &str) -> Bar {
    text.parse().unwrap()
}

fn bars_inside(outer: &str) -> impl Iterator<Item = Bar> + use<> {
    let ranking = Ranking::inside(bar(outer));
    (1..ranking.count()).map(move |rank| ranking.bar(rank))
}

fn losing_bars(outer: &str) -> Vec<Bar> {
    let sieve = Sieve::inside(bar(outer)).unwrap();
    bars_inside(outer).filter(|bar| sieve.loses(bar)).collect()
}

fn winning_bites(text: &str) -> String {
    let bites = Sieve::inside(bar(text)).unwrap().winning_moves(&bar(text));
    let names: BTreeSet<_> = bites.iter().map(ToString::to_string).collect();
    Vec::from_iter(names).join(" ")
}

#[test]
fn whole_bars_have_their_known_winning_bites() {
    let known = [
        ("1x1", ""),
        ("4x4", "b2"),
        ("3x2", "c2"),
        ("4x3", "c2"),
        ("5x3", "d3"),
        ("5x4", "c3"),
        ("6x4", "c2"),
        ("7x4", "d3"),
        ("6x5", "d3"),
        // From the sieve at github.com/Kitatai/chomp-memoized-search.
        ("10x8", "f5 i4"),
        ("13x6", "i5 l4"),
        ("10x9", "e9 h7"),
    ];
    for (size, bites) in known {
        assert_eq!(winning_bites(size), bites, "{size}");
    }
}

#[test]
fn losing_bars_are_as_many_as_published() {
    // OEIS A029899.
    for (width, count) in (1..).zip([1, 3, 5, 7, 10, 13, 17, 20, 25, 29]) {
        assert_eq!(losing_bars(&format!("{width}x3")).len(), count);
    }
    assert_eq!(losing_bars("8x8").len(), 322);
    assert_eq!(losing_bars("10x10").len(), 2612);
}

#[test]
#[ignore = "slow: tables of up to 600 million bars"]
fn large_tables_agree_with_the_baseline() {
    assert_eq!(losing_bars("12x12").len(), 26_838);
    assert_eq!(losing_bars("14x14").len(), 256_366);
    assert_eq!(winning_bites("15x13"), "e4");
    assert_eq!(winning_bites("22x8"), "g3 i2");
    assert_eq!(winning_bites("16x16"), "b2");
}

#[test]
fn the_limit_counts_positions_and_not_the_frame() {
    let message = Sieve::inside(bar("17x17")).err().unwrap().to_string();
    assert!(message.contains("too large"), "{message}");
    assert!(Sieve::inside(bar("26x26")).is_err());
    assert_eq!(winning_bites(&format!("26{}", ",1".repeat(24))), "z1");
}

#[test]
fn bars_with_one_winning_bite_are_as_many_as_known() {
    for (size, all, unmirrored) in [
        ("4x3", 21, 17),
        ("4x4", 38, 23),
        ("6x4", 122, 107),
        ("7x5", 415, 359),
    ] {
        let census = Census::inside(bar(size)).unwrap();
        let single: Vec<_> = census
            .won_bars()
            .filter(|won| won.winning_bites == 1)
            .collect();
        let flat: BTreeSet<_> = single.iter().map(|won| won.bar.lying_flat()).collect();
        assert_eq!((single.len(), flat.len()), (all, unmirrored), "{size}");
    }
}

/// The keys state these rules, so each must pick out exactly the losing bars of its shape.
#[test]
fn each_idea_states_the_truth() {
    let sieve = Sieve::inside(bar("10x10")).unwrap();
    for bar in bars_inside("10x10").filter(|bar| bar.row(2) <= 2 && *bar == bar.lying_flat()) {
        let (width, height) = (bar.width(), bar.height());
        let by_the_rule = match Idea::behind(&bar) {
            Idea::OneRow => width == 1,
            Idea::EqualArms => width == height,
            Idea::TwoRows => width == bar.row(1) + 1,
            Idea::ThreeRowsCapped => width == bar.row(1) + 2,
            Idea::FilledCorner => width == height + 1 && width % 2 == 1,
            Idea::ThreeRows | Idea::Beyond => continue,
        };
        assert_eq!(sieve.loses(&bar), by_the_rule, "{bar}");
    }
}

fn any_bar() -> impl Strategy<Value = Bar> {
    prop::collection::vec(1..=7_u8, 1..=6).prop_map(|mut rows| {
        rows.sort_unstable();
        Bar::from_staircase(rows.into_iter().rev())
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn both_sieves_agree_with_minimax(bar in any_bar()) {
        let mut minimax = Minimax::new(Chomp::standard());
        let expected = minimax.winning_moves(&Taking::new(bar));
        let census = Census::inside(bar).unwrap();
        for mut found in [Sieve::inside(bar).unwrap().winning_moves(&bar), census.winning_moves(&bar)] {
            found.sort_by_key(|bite| bite.square);
            prop_assert_eq!(&found, &expected);
        }
        let (winner, depth) = minimax.result(&Taking::new(bar));
        prop_assert_eq!(census.resistance(&bar), depth);
        let win = census.win(&bar);
        prop_assert_eq!(win.is_some(), winner == Seat::FIRST);
        if let Some(win) = win {
            prop_assert_eq!(win.line.len(), 2 * depth - 1);
            prop_assert_eq!(win.line.iter().fold(bar, |bar, &bite| bar.after(bite)).count(), 1);
        }
    }

    #[test]
    fn any_text_is_refused_or_reads_back(text in "[0-9xX, -]{0,12}|\\PC{0,8}") {
        if let Ok(bar) = text.parse::<Bar>() {
            prop_assert!(bar.count() > 0 && bar.rows().is_sorted_by(|a, b| a >= b));
            prop_assert_eq!(bar.to_string().parse(), Ok(bar));
        }
    }
}
