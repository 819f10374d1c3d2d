use super::*;
use crate::games::GameOptions;
use crate::page::{Frame, Item, Length, Paper, Rect};
use crate::present::{MoveCounts, PER_PAGE, Printer};
use crate::press::{PageOptions, Press};
use crate::puzzles::{Detail, Finding, Pack, Puzzle, PuzzleGame};

/// Deals that take 4, 7, 26 and 77 moves.
const DEALS: [&str; 4] = [
    ".A....../....#.*C/...#...#/......../......../..#B..../.#..#.../.....#.#",
    "......../..#..B../....#.../.#....*./A..#..../......#./..C.#.../#......#",
    "A....#../#.#.#.../...#..#./...*..../......C./......../...#.#../......B.",
    "......#./......../#......./......../.......#/#..*..#./.C....../.#B.#.#A",
];

/// The deals, each `copies` times.
fn pack(copies: usize) -> Pack {
    let game = PuzzleGame::new("roombas", &GameOptions::default()).unwrap();
    let findings = game.solve(&DEALS, Detail::Full).unwrap();
    let puzzles = DEALS.iter().zip(findings).flat_map(|(deal, finding)| {
        let Finding::Key(key) = finding else {
            panic!("{deal} has a solution")
        };
        vec![game.puzzle(deal, key).unwrap(); copies]
    });
    Pack::new(
        1,
        puzzles
            .zip(1..)
            .map(|(puzzle, number)| Puzzle { number, ..puzzle })
            .collect(),
    )
}

/// Each run of words with the box around its ink.
fn words(page: &Frame) -> Vec<(String, Rect)> {
    let mut words = Vec::new();
    page.visit(&mut |transform, item| {
        if let Item::Text(run) = item {
            let glyphs = run.glyphs.iter().filter_map(|glyph| {
                run.font
                    .outline(glyph.id)
                    .transformed(run.placement(glyph).then(transform))
                    .bounds()
            });
            words.extend(
                glyphs
                    .reduce(Rect::union)
                    .map(|area| (run.text.to_string(), area)),
            );
        }
    });
    words
}

#[test]
fn every_page_keeps_to_its_margins_with_legible_words_that_never_overlap() {
    let pack = pack(3);
    let mut laid_out = 0;
    for (paper, large_print) in [
        (Paper::A4, false),
        (Paper::LETTER, false),
        (Paper::HALF_LETTER, false),
        (Paper::A4, true),
    ] {
        let press = Press::for_tests(&PageOptions {
            paper: Some(paper),
            large_print,
            ..PageOptions::default()
        });
        for per_page in PER_PAGE {
            let options = PackOptions {
                per_page: Some(per_page),
                key: Some(if per_page <= 2 {
                    KeyPlace::Back
                } else {
                    KeyPlace::None
                }),
                compact_key: per_page == 2,
                hints: per_page == 2,
                ..PackOptions::default()
            };
            let Ok(edition) = Edition::new(&press, &pack, &options) else {
                assert!(
                    per_page > 2 && (large_print || paper == Paper::HALF_LETTER),
                    "{per_page} on {paper}"
                );
                continue;
            };
            laid_out += 1;
            for (number, page) in (1..).zip(&edition.puzzles.pages) {
                let place =
                    format!("page {number} with {per_page} on {paper}, large print {large_print}");
                assert!(
                    press
                        .area()
                        .inset(Length::mm(-0.6))
                        .contains(page.ink_bounds().unwrap()),
                    "{place}"
                );
                assert!(
                    press.styles.smallest.fits(page.smallest_text().unwrap()),
                    "{place}"
                );
                let words = words(page);
                for (index, (word, area)) in words.iter().enumerate() {
                    let clash = words[..index].iter().find(|(_, other)| {
                        other.inset(Length::mm(0.1)).intersection(*area).is_some()
                    });
                    assert!(clash.is_none(), "{place}: {word} is on {clash:?}");
                }
            }
        }
    }
    assert!(laid_out >= 14);
}

#[test]
fn hidden_move_counts_leave_no_trace_in_the_answer_space() {
    let (press, pack) = (Press::for_tests(&PageOptions::default()), pack(1));
    let presenter = Printer::new(&press, &pack.puzzles[0].game)
        .unwrap()
        .presenter;
    let space = |puzzle, counts| {
        let frame = presenter.answer_space(puzzle, counts, crate::page::Size::mm(80.0, 40.0));
        let mut shapes = 0;
        frame.visit(&mut |_, _| shapes += 1);
        shapes
    };
    let [short, longer, long, _] = &pack.puzzles[..] else {
        panic!("there are four deals")
    };
    assert_eq!(
        [short, longer, long].map(|puzzle| space(puzzle, MoveCounts::Shown)),
        [4, 7, 26]
    );
    assert_eq!(
        space(short, MoveCounts::Hidden),
        space(long, MoveCounts::Hidden)
    );
}

#[test]
fn the_key_and_the_hint_say_what_the_rules_do() {
    let (press, pack) = (Press::for_tests(&PageOptions::default()), pack(1));
    let presenter = Printer::new(&press, &pack.puzzles[0].game)
        .unwrap()
        .presenter;
    let answer = |index: usize| {
        presenter
            .short_answer(&pack.puzzles[index], Length::mm(150.0))
            .unwrap()
            .text()
    };
    // C goes to f7 along a row that A enters only with its second slide.
    assert!(
        answer(0).ends_with("3 A h7 4 A g7 Also right in the order CAAA"),
        "{}",
        answer(0)
    );
    assert!(
        answer(3).contains("77 A d3 One of 4 shortest routes"),
        "{}",
        answer(3)
    );
    assert_eq!(
        presenter.hint(&pack.puzzles[0]).unwrap().idea.to_string(),
        "Only A and C need to move. Get C to f7, where it can stop A on the star."
    );
}
