//! Why a Chomp or Nim position is won or lost, for a person at a terminal.

use crate::games::Taking;
use crate::games::chomp::Bar;
use crate::games::nim::{Heaps, LastCounter};
use crate::puzzles::{Finding, Kind, PuzzleGame};
use crate::rules::{Position, RulesError};
use crate::solve::chomp;
use crate::solve::nim::{self, Bouton, bundles};

/// The lines that follow the verdict. Other games have none.
pub fn reason(
    game: &PuzzleGame,
    position: &str,
    finding: &Finding,
) -> Result<Vec<String>, RulesError> {
    let first_move = match finding {
        Finding::Key(key) => key.solution.first().map_or("", String::as_str),
        Finding::NoSolution => "",
        Finding::NoWinWithin(_) | Finding::Over | Finding::Moves(_) => return Ok(Vec::new()),
    };
    let rules = game.open()?;
    let mut record = rules.begin(Some(position))?;
    let before = record.notation();
    record.make_moves(first_move)?;
    let (after, equipment) = (record.notation(), rules.contents());
    let (picture, losing, why) = match game.kind() {
        Kind::Chomp => {
            let (bar, left) = (
                Taking::read(&before, equipment)?.stock,
                Taking::read(&after, equipment)?.stock,
            );
            (
                bitten(&bar, &left),
                left.to_string(),
                why_bar_loses(&left).to_owned(),
            )
        }
        Kind::Nim => {
            let left = Taking::read(&after, equipment)?.stock;
            (
                bundled(&left),
                left.to_string(),
                why_heaps_lose(&left, LastCounter::under(game.settings())),
            )
        }
        _ => return Ok(Vec::new()),
    };
    let subject = match first_move {
        "" => losing,
        _ => format!("{first_move} leaves {losing}, which"),
    };
    let verdict = format!("{subject} loses for whoever must move.");
    Ok([String::new(), verdict, why]
        .into_iter()
        .chain(picture)
        .chain([String::new()])
        .collect())
}

/// The bar from above: `P` is the poison, `#` stays and `x` is eaten.
fn bitten(bar: &Bar, left: &Bar) -> Vec<String> {
    let row = |rank: usize| {
        let squares = (0..bar.row(rank)).map(|file| match (file, rank) {
            (0, 0) => " P",
            _ if file < left.row(rank) => " #",
            _ => " x",
        });
        format!("{:>4}{}", rank + 1, squares.collect::<String>())
    };
    let letters: String = ('a'..)
        .take(bar.width())
        .flat_map(|letter| [' ', letter])
        .collect();
    let rows = (0..bar.height()).rev().map(row);
    [String::new()]
        .into_iter()
        .chain(rows)
        .chain([format!("    {letters}")])
        .collect()
}

fn why_bar_loses(bar: &Bar) -> &'static str {
    match chomp::Idea::behind(bar) {
        chomp::Idea::OneRow => "Only the poison is left.",
        chomp::Idea::EqualArms => {
            "It is an L with equal arms: each bite can be copied on the other arm."
        }
        chomp::Idea::TwoRows => {
            "It is two rows (or columns), one a square longer: that step can always be restored."
        }
        chomp::Idea::ThreeRowsCapped => {
            "Three rows (or columns) lose whenever the last has two squares and the others differ by two."
        }
        chomp::Idea::FilledCorner => {
            "An L with b2 in its corner loses when its longer arm is odd and one longer than the other."
        }
        chomp::Idea::ThreeRows | chomp::Idea::Beyond => {
            "No short rule covers this shape, but every bite has a winning answer."
        }
    }
}

/// Each heap as a sum of bundles, unless they would add nothing.
fn bundled(heaps: &Heaps) -> Vec<String> {
    let sum = |(heap, &size): (usize, &u8)| {
        let parts: Vec<_> = bundles(size).map(|bundle| bundle.to_string()).collect();
        (size > 0).then(|| format!("  heap {heap}: {size} = {}", parts.join(" + ")))
    };
    let sums = (1..).zip(heaps.sizes()).filter_map(sum);
    match Bouton(LastCounter::Wins).idea(heaps) == nim::Idea::Bundles && heaps.tallest() > 1 {
        true => [String::new()].into_iter().chain(sums).collect(),
        false => Vec::new(),
    }
}

fn why_heaps_lose(heaps: &Heaps, last_counter: LastCounter) -> String {
    let why = match Bouton(last_counter).idea(heaps) {
        nim::Idea::OneHeap => "The last counter has been taken.",
        nim::Idea::OddSingles => {
            "With an odd number of single counters, the last falls to the player to move."
        }
        nim::Idea::TwoHeaps | nim::Idea::Pairs => {
            "The heaps are in equal pairs: each move can be copied on the heap's twin."
        }
        nim::Idea::Bundles => {
            "Split into powers of two, the heaps pair up exactly. Any move breaks a pair, and the next can mend it."
        }
    };
    if last_counter == LastCounter::Loses && heaps.tallest() > 1 {
        format!(
            "{why}\nOnce only one heap has more than one counter, the winner leaves an odd number of singles."
        )
    } else {
        why.to_owned()
    }
}
