//! What the first release made, and what was written against it. Nothing in `fixtures/release`
//! may change.

#[rustfmt::skip]
#[path = "../fixtures/release/public_items.rs"]
mod public_items;

use std::fs;

use serde_json::Value;

use crate::scratch::{Scratch, fixture};

fn released(name: &str) -> String {
    fixture(&format!("release/{name}")).display().to_string()
}

fn lines_of(name: &str) -> Vec<String> {
    let text = fs::read_to_string(released(name)).unwrap();
    text.lines().map(str::to_owned).collect()
}

#[test]
fn a_program_that_uses_every_public_item_works() {
    public_items::traits();
    public_items::games().unwrap();
    public_items::packs().unwrap();
}

#[test]
fn a_template_folder_prints_its_edited_words_and_added_chapter() {
    let scratch = Scratch::new();
    let folder = released("templates");
    let words = |command: &str| {
        let outcome = scratch.run_with(command, &["-o", "a.pdf", "--templates", &folder]);
        outcome.succeeds();
        scratch.pdf_pages("a.pdf").join(" ")
    };
    let manual = words("manual --games vault");
    for edited in ["Sommaire", "Club Vault", "We play it on Fridays"] {
        assert!(manual.contains(edited), "{edited}");
    }
    assert!(words("handout lesson nim").contains("Prénom"));
    assert!(words("handout tournament vault --pupils 4").contains("Standings"));
    let puzzles = "puzzles roombas chomp nim connect-four --level beginner --count 4 --seed 1";
    let sheets = words(&format!("{puzzles} --hints --key back"));
    assert!(sheets.contains("Prénom") && sheets.contains("Corrigé"));
}

#[test]
#[ignore = "slow: prints every chapter, and a book"]
fn every_template_of_the_release_prints() {
    let folder = released("templates");
    for command in [
        "manual all",
        "puzzles roombas chomp nim connect-four --level beginner,easy --count 24 --book 6x9 --seed 1",
        "handout class chomp --pupils 2",
        "handout lesson chomp",
        "handout lesson roombas --age younger",
        "board checkers --square 38mm --pieces",
    ] {
        let outcome = Scratch::new().run_with(command, &["--templates", &folder]);
        outcome.succeeds();
    }
}

#[test]
fn a_class_pack_prints_each_pupils_sheet() {
    let scratch = Scratch::new();
    let pack = released("class-roombas.json");
    scratch.run_with("print -o c.pdf", &[&pack]).succeeds();
    let pages = scratch.pdf_pages("c.pdf");
    assert_eq!(pages.len(), 7);
    for (page, row) in pages.iter().zip(&lines_of("class.csv")[1..]) {
        assert!(page.contains(row.split(',').next().unwrap()) && page.contains("Week 3"));
    }
}

#[test]
fn every_class_pack_prints_a_page_to_a_pupil_and_no_weeks() {
    for game in ["chomp", "nim", "connect-four"] {
        let scratch = Scratch::new();
        let pack = released(&format!("class-{game}.json"));
        scratch.run_with("print -o c.pdf", &[&pack]).succeeds();
        assert_eq!(scratch.list("."), ["c-key.pdf", "c.pdf"]);
        let (pages, pupils) = (scratch.pdf_pages("c.pdf"), &lines_of("class.csv")[1..]);
        assert_eq!(pages.len(), pupils.len() + 1, "{game}, with its spare");
        for (page, row) in pages.iter().zip(pupils) {
            assert!(page.contains(row.split(',').next().unwrap()), "{game}");
        }
    }
}

#[test]
fn a_seed_deals_a_class_the_same_puzzles() {
    let dealing = |pack: &[u8]| {
        let pack: Value = serde_json::from_slice(pack).unwrap();
        let puzzles = pack["puzzles"].as_array().unwrap().iter();
        let positions = Vec::from_iter(puzzles.map(|puzzle| puzzle["position"].clone()));
        (positions, pack["sheets"].clone())
    };
    for game in ["roombas", "chomp", "nim", "connect-four"] {
        let scratch = Scratch::new();
        let command = format!("handout class {game} --per-pupil 2 --spares 1 --seed 11 -o c.json");
        let roster = released("class.csv");
        scratch
            .run_with(&command, &["--roster", &roster])
            .succeeds();
        let pinned = fs::read(released(&format!("class-{game}.json"))).unwrap();
        assert_eq!(dealing(&scratch.read("c.json")), dealing(&pinned), "{game}");
    }
}

#[test]
fn a_seed_keeps_its_tournament_draw() {
    let scratch = Scratch::new();
    let command = "handout tournament vault --seed 7 --no-slips -o t.pdf";
    let roster = released("class.csv");
    scratch.run_with(command, &["--roster", &roster]).succeeds();
    let drawn = lines_of("draw-seed-7.txt").join("\n");
    scratch.write("drawn.txt", drawn);
    let unshuffled = "handout tournament vault --roster drawn.txt --no-slips -o u.pdf";
    scratch.run(unshuffled).succeeds();
    assert_eq!(scratch.pdf_pages("t.pdf"), scratch.pdf_pages("u.pdf"));
}
