use super::*;
use crate::puzzles::check::{Batch, Checked};
use crate::puzzles::supply::{Supply, Traits};
use crate::puzzles::typed::Unsolved;
use crate::puzzles::{Answers, Detail, Finding, Key};

/// Puzzles are numbers, and a number is the same puzzle as its negative. There are three for
/// beginners and none for experts; hard ones are never found; the rest are dealt from 500 each.
struct Numbers;

fn number(level: Level, value: usize, negative: bool) -> Candidate {
    let sign = if negative { "-" } else { "" };
    Candidate {
        position: format!("{sign}{}", level.rank() * 1000 + value),
        key: Key {
            solution: Vec::new(),
            answers: Answers::Routes(1),
            replies: Vec::new(),
        },
        difficulty: value as u32,
        traits: Traits::default(),
    }
}

impl Kind for Numbers {
    fn supply(&self, level: Level, _: Wanted, _: Random) -> Result<Supply<'_>, Impossible> {
        Ok(match level {
            Level::Beginner => Supply::listed((0..6).map(move |n| number(level, n % 3, n > 2))),
            Level::Hard => Supply::dealt(|_, _| None),
            Level::Expert => Supply::none(),
            _ => Supply::dealt(move |_, random| {
                (random.below(3) > 0).then(|| number(level, random.below(500), random.below(2) > 0))
            }),
        })
    }

    fn fingerprint(&self, position: &str) -> Option<String> {
        Some(position.trim_start_matches('-').to_owned())
    }

    fn grade(&self, _: &str, _: &Key) -> Option<Level> {
        None
    }

    fn check(&self, _: Batch<'_>) -> Vec<Checked> {
        unreachable!("selecting proves nothing")
    }

    fn solve(&self, _: &[&str], _: Detail) -> Result<Vec<Finding>, Unsolved> {
        unreachable!("selecting solves nothing")
    }
}

fn select(levels: &[Level], count: usize, excluded: &HashSet<String>) -> (Vec<i32>, bool) {
    let mut selection =
        Selection::new(&Numbers, "numbers", levels, Wanted::default(), 1, excluded).unwrap();
    selection.collect(count, &|| ());
    let spent = selection.spent_its_budget();
    let values = selection.into_sorted().into_iter();
    (
        values
            .map(|(_, found)| found.position.parse::<i32>().unwrap().abs())
            .collect(),
        spent,
    )
}

#[test]
fn levels_that_run_out_are_made_up_by_the_rest() {
    let (values, _) = select(&[], 200, &HashSet::new());
    let per_level = [1, 2, 3, 4, 5].map(|rank| values.iter().filter(|v| *v / 1000 == rank).count());
    assert_eq!(per_level, [3, 99, 98, 0, 0]);
    assert!(
        values.is_sorted_by(|a, b| a < b),
        "easy to hard, and none twice"
    );
}

#[test]
fn running_out_differs_from_spending_the_budget() {
    assert_eq!(
        select(&[Level::Beginner], 9, &HashSet::new()),
        (vec![1000, 1001, 1002], false)
    );
    assert_eq!(select(&[Level::Hard], 9, &HashSet::new()), (vec![], true));
}

#[test]
fn the_thread_count_changes_nothing() {
    let on_threads = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| [60, 2000].map(|count| select(&[], count, &HashSet::new())))
    };
    assert_eq!(on_threads(1), on_threads(7));
}

#[test]
fn a_second_volume_may_reuse_the_seed() {
    let (first, _) = select(&[Level::Easy], 150, &HashSet::new());
    let (second, _) = select(
        &[Level::Easy],
        150,
        &first.iter().map(i32::to_string).collect(),
    );
    assert_eq!(second.len(), 150);
    assert!(second.iter().all(|value| !first.contains(value)));
}
