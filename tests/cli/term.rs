//! `handout class --weeks`, and the ways to save paper.

use serde_json::Value;

use crate::scratch::Scratch;

const TERM: &str = "handout class nim chomp --roster r.csv --per-pupil 1 --key-style list -o t.pdf";

fn planned() -> Scratch {
    let scratch = Scratch::new();
    scratch.write(
        "r.csv",
        "Name,Level\nAl Ng,beginner\nBo Li,medium\nCy Po,\n",
    );
    let outcome = scratch.run(&format!("{TERM} --weeks 3 --seed autumn --title Club"));
    assert!(
        outcome
            .succeeds()
            .stderr
            .contains("These 3 weeks take 9 sheets of paper")
    );
    scratch
}

#[test]
fn a_term_has_files_for_each_week_and_prints_again() {
    let scratch = planned();
    let files = "r.csv t-overview.pdf t-week-01-key.pdf t-week-01.pdf t-week-02-key.pdf t-week-02.pdf \
                 t-week-03-key.pdf t-week-03.pdf t.json";
    assert_eq!(scratch.list(".").join(" "), files);
    let second = scratch.pdf_pages("t-week-02.pdf");
    assert!(
        ["Bo Li", "Chomp", "Week 2"]
            .iter()
            .all(|word| second[1].contains(word))
    );
    let overview = scratch.pdf_pages("t-overview.pdf").concat();
    assert!(overview.contains("Cy Po") && !overview.contains("Medium"));

    scratch.run("verify t.json").succeeds();
    scratch
        .run("print t.json --key-style list -o again.pdf")
        .succeeds();
    for file in ["week-03", "week-03-key", "overview"] {
        assert!(
            scratch.read(&format!("t-{file}.pdf")) == scratch.read(&format!("again-{file}.pdf"))
        );
    }
    scratch
        .run("print t.json --week 2 --pupil bo -o bo.pdf")
        .succeeds();
    assert_eq!(scratch.pdf_pages("bo-week-02.pdf"), second[1..2]);
    scratch.run("print t.json --week 4").fails(2, &["1 to 3"]);
}

#[test]
fn a_continued_term_keeps_its_earlier_weeks_and_its_pupils_numbers() {
    let scratch = planned();
    let first = scratch.read("t-week-01.pdf");
    scratch.write("r.csv", "Name,Level\nDi Wu,hard\ncy po,\nAl Ng,\n");
    let outcome = scratch.run(&format!("{TERM} --continue t.json --from-week 2 --weeks 4"));
    let notes = outcome.succeeds().stderr;
    assert!(
        notes.contains("Joined: Di Wu. Left: Bo Li.") && !notes.contains("Not written by"),
        "{notes}"
    );

    let pack: Value = serde_json::from_slice(&scratch.read("t.json")).unwrap();
    let sheets = pack["sheets"].as_array().unwrap().iter();
    let last = sheets.filter(|sheet| sheet["week"] == 4);
    let last = Vec::from_iter(last.map(|sheet| format!("{} {}", sheet["pupil"], sheet["level"])));
    assert_eq!(last, ["4 \"hard\"", "3 \"easy\"", "1 \"beginner\""]);
    assert!(scratch.pdf_pages("t-week-04.pdf")[0].contains("Club"));
    scratch.run("print t.json --week 1 -o again.pdf").succeeds();
    assert!(scratch.read("t-week-01.pdf") == first && scratch.read("again-week-01.pdf") == first);

    let shorter = scratch.run(&format!("{TERM} --continue t.json --from-week 3 --weeks 3"));
    assert!(
        shorter
            .succeeds()
            .stderr
            .contains("may not match it: t-week-04")
    );
}

#[test]
fn a_term_that_cannot_be_planned_is_refused() {
    let scratch = planned();
    scratch
        .run("handout class nim --pupils 1 -o one.json")
        .succeeds();
    for (flags, code, expected) in [
        ("", 2, "--weeks 2 or more"),
        ("--weeks 53", 2, "52"),
        ("--weeks 3 --from-week 2", 2, "--continue"),
        ("--continue t.json", 2, "--from-week"),
        ("--continue t.json --from-week 5", 2, "1 to 4"),
        ("--continue t.json --from-week 4", 2, "--weeks 4 or more"),
        ("--continue one.json --from-week 1", 1, "not a term"),
    ] {
        scratch
            .run(&format!("{TERM} {flags}"))
            .fails(code, &[expected]);
    }
    scratch
        .run("handout class nim --pupils 1000 --weeks 13 -o big.json")
        .fails(2, &["50000", "52000"]);
    scratch.write("r.csv", "Name,Large print\nAl Ng,perhaps\n");
    scratch
        .run(&format!("{TERM} --weeks 2"))
        .fails(1, &["r.csv, row 2", "yes or no"]);
}

#[test]
fn shared_sheets_have_a_key_of_one_page_and_hints_for_each_group() {
    let scratch = Scratch::new();
    let rows = (0..15).map(|n| format!("Pupil {},{}\n", char::from(b'A' + n), n % 5 + 1));
    scratch.write("r.csv", format!("Name,Level\n{}", String::from_iter(rows)));
    let command = "handout class nim --roster r.csv --shared --hints --two-up -o s.pdf";
    let notes = scratch.run(command).succeeds().stderr;
    assert!(
        notes.contains("8 sheets of paper") && !notes.contains("ran out"),
        "{notes}"
    );

    let pack: Value = serde_json::from_slice(&scratch.read("s.json")).unwrap();
    assert_eq!(
        (&pack["version"], pack["puzzles"].as_array().unwrap().len()),
        (&1.into(), 20)
    );
    assert_eq!(pack["sheets"][1]["puzzles"], pack["sheets"][11]["puzzles"]);
    let (sheets, key) = (scratch.pdf_pages("s.pdf"), scratch.pdf_pages("s-key.pdf"));
    assert!(sheets[0].contains("Pupil A") && sheets[0].contains("Pupil I"));
    assert!(key.len() == 1 && key[0].contains("Pupil B · Pupil G · Pupil L"));
    assert_eq!(
        scratch
            .pdf_pages("s-hints.pdf")
            .concat()
            .matches("Group E")
            .count(),
        4
    );
}

#[test]
fn every_classroom_command_says_how_much_paper_it_takes() {
    let scratch = Scratch::new();
    let said = |command: &str| {
        let notes = scratch
            .run(&format!("{command} -o a.pdf"))
            .succeeds()
            .stderr;
        (notes, scratch.pdf_pages("a.pdf").len())
    };
    for (command, pages_to_a_sheet) in [
        ("handout rules nim", 1),
        ("handout cards arcade", 2),
        ("handout class nim --pupils 3 --duplex", 2),
        ("handout lesson nim", 1),
        ("handout stations nim", 1),
        ("handout tournament nim --pupils 6", 1),
        ("handout certificates --pupils 5 --two-up", 1),
        ("board dara --pieces", 1),
    ] {
        let (notes, pages) = said(command);
        let sheets = format!(" {} sheet", pages / pages_to_a_sheet);
        assert!(notes.contains(&sheets), "{command}: {notes}");
    }
    let (notes, pages) = said("board dara --sets 14");
    assert!(
        notes.contains(&format!("take {} sheets", 14 + pages - 1)),
        "{notes}"
    );
}
