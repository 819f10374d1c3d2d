//! `handout tournament`.

use crate::scratch::{Scratch, fixture};

#[test]
fn a_gradebook_gives_its_names_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.write(
        "5b.csv",
        std::fs::read(fixture("rosters/canvas.csv")).unwrap(),
    );
    let outcome = scratch
        .run("handout tournament nim --roster 5b.csv -o t.pdf")
        .succeeds();
    assert!(
        outcome
            .stderr
            .contains("read 6 pupils from column A (Student)")
    );
    let text = scratch.pdf_pages("t.pdf").join(" ");
    assert!(text.contains("Zoë Adler") && text.contains("Standings"));
    assert!(!text.contains('@') && !text.contains("Points Possible"));
}

#[test]
fn a_seed_shuffles_the_draw_the_same_way_each_time() {
    let scratch = Scratch::new();
    scratch.write("5b.txt", "Al\nBo\nCy\nDi\nEd\nFay\nGus\nHal");
    let draw = |flags: &str| {
        let command = format!("handout tournament nim --roster 5b.txt --knockout {flags} -o t.pdf");
        scratch.run(&command).succeeds();
        scratch.read("t.pdf")
    };
    assert!(draw("--seed 1") == draw("--seed 1"));
    assert!(draw("--seed 1") != draw(""));
}

#[test]
fn impossible_tournaments_are_refused() {
    let scratch = Scratch::new();
    scratch
        .run("handout tournament nim")
        .fails(2, &["--roster"]);
    scratch
        .run("handout tournament nim --pupils 1")
        .fails(2, &["needs 2 players"]);
    scratch
        .run("handout tournament nim --pupils 9 --group-size 1")
        .fails(2, &["--group-size"]);
    scratch.write("empty.txt", "\n");
    scratch
        .run("handout tournament nim --roster empty.txt")
        .fails(1, &["empty.txt", "is empty"]);
    scratch.write("odd.txt", "Al\nB\u{10fffd}\n");
    let outcome = scratch.run("handout tournament nim --roster odd.txt");
    outcome.fails(1, &["odd.txt, row 2", "--fallback-font"]);
    assert_eq!(scratch.list("."), ["empty.txt", "odd.txt"]);
}
