//! Merging packs, and `--pick`, `--drop`, `--replace` and `--order`.

use crate::import::puzzles;
use crate::scratch::Scratch;

/// Packs whose levels follow from the table in docs/puzzles.md: `nim.json` is medium, beginner,
/// beginner; `again.json` repeats its second; `chomp.json` is easy, beginner.
fn with_packs() -> Scratch {
    let scratch = Scratch::new();
    for (positions, command) in [
        ("3,4,5\n1,2\n2,3", "nim - -o nim.json"),
        ("2,1\n1,4", "nim - -o again.json"),
        ("5,5\n2,2", "chomp - -o chomp.json"),
    ] {
        scratch
            .pipe(positions, &format!("import {command}"))
            .succeeds();
    }
    scratch
}

/// The new pack's positions. It must be numbered from 1, and pass the checker.
#[track_caller]
fn chosen(scratch: &Scratch, command: &str) -> String {
    scratch.run(&format!("{command} -o new.json")).succeeds();
    scratch.run("verify new.json").succeeds();
    let positions = (1..)
        .zip(puzzles(scratch, "new.json"))
        .map(|(number, puzzle)| {
            assert_eq!(puzzle["number"], number);
            puzzle["position"].as_str().unwrap().to_owned()
        });
    Vec::from_iter(positions).join(" ")
}

#[test]
fn packs_are_merged_without_repeats_and_picked_by_their_merged_numbers() {
    let scratch = with_packs();
    let print = |options| chosen(&scratch, &format!("print nim.json again.json {options}"));
    assert_eq!(print(""), "3,4,5 1,2 2,3 1,4");
    assert_eq!(print("--pick 4,1-2,1"), "1,4 3,4,5 1,2");
    assert_eq!(print("--pick 3-"), "2,3 1,4");
    assert_eq!(print("--drop 1,3"), "1,2 1,4");
    scratch.run("print nim.json --drop 2 -o two.pdf").succeeds();
    assert_eq!(puzzles(&scratch, "two.json").len(), 2);
    assert!(scratch.path("two-key.pdf").exists());
}

#[test]
fn each_order_is_as_its_help_says() {
    let scratch = with_packs();
    let print = |order| {
        chosen(
            &scratch,
            &format!("print nim.json chomp.json --order {order}"),
        )
    };
    assert_eq!(print("given"), "3,4,5 1,2 2,3 5,5 2,2");
    assert_eq!(print("level"), "1,2 2,3 2,2 5,5 3,4,5");
    assert_eq!(print("game"), "1,2 2,3 3,4,5 2,2 5,5");
    assert_eq!(print("mixed"), "1,2 2,2 2,3 5,5 3,4,5");
    assert_eq!(
        chosen(&scratch, "print nim.json --order mixed"),
        "1,2 3,4,5 2,3"
    );
}

#[test]
fn games_that_alternate_share_their_sheets() {
    let scratch = with_packs();
    scratch
        .run("print nim.json chomp.json --order mixed --pick 1-2,4-5 --per-page 4 -o a.pdf")
        .succeeds();
    assert!(scratch.pdf_pages("a.pdf").len() <= 2);
}

#[test]
fn a_replacement_is_new_each_time_and_keeps_its_place_and_level() {
    let scratch = with_packs();
    let mut seen = vec!["1,2".to_owned()];
    for numbers in ["2", "2,2"] {
        let pack = chosen(&scratch, &format!("print nim.json --replace {numbers}"));
        let [first, fresh, last] = Vec::from_iter(pack.split(' '))[..] else {
            panic!("{pack}")
        };
        assert_eq!((first, last), ("3,4,5", "2,3"));
        assert!(!seen.iter().any(|old| old == fresh), "{fresh}");
        assert_eq!(puzzles(&scratch, "new.json")[1]["level"], "beginner");
        seen.push(fresh.to_owned());
    }
    scratch.write("heaps.txt", "1,2\n1,3\n1,4");
    assert_eq!(
        chosen(&scratch, "import nim heaps.txt -n 2 --replace 1"),
        "1,4 1,3"
    );
    scratch
        .run("import nim heaps.txt --replace 1")
        .fails(1, &["drop it instead"]);
}

#[test]
fn a_choice_that_cannot_be_met_changes_nothing() {
    let scratch = with_packs();
    let before = scratch.read("nim.json");
    for (options, code, phrase) in [
        ("--pick 2-4", 2, "no puzzle 4"),
        ("--pick 0", 2, "no puzzle 0"),
        ("--pick 3-1", 2, "backwards"),
        ("--pick two", 2, "1-10,14"),
        ("--drop 1-3", 2, "leaves no puzzle"),
        ("--pick 1 --drop 2", 2, "cannot be used with"),
        ("--pick 1 -o nim.pdf", 1, "one of this run's inputs"),
        ("--pick 1 -o nim.json", 1, "one of this run's inputs"),
    ] {
        scratch
            .run(&format!("print nim.json {options}"))
            .fails(code, &[phrase]);
    }
    assert_eq!(scratch.read("nim.json"), before);
}
