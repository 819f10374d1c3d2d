//! What a screen reader finds in a PDF. `.ci/pdf-ua` gives the same documents to veraPDF.

use crate::scratch::Scratch;
use crate::screen_reader::{Element, read};

fn made(command: &str) -> Element {
    let scratch = Scratch::new();
    scratch.run(&format!("{command} -o made.pdf")).succeeds();
    read(&scratch.read("made.pdf"))
}

fn is_tagged(bytes: &[u8]) -> bool {
    let pdf = lopdf::Document::load_mem(bytes).unwrap();
    pdf.catalog().unwrap().has(b"StructTreeRoot")
}

#[track_caller]
fn assert_in_order(document: &Element, starts: &[&str]) {
    let lines = document.lines();
    let mut rest = lines.iter();
    for start in starts {
        assert!(
            rest.any(|line| line.starts_with(start)),
            "no {start:?} in {lines:#?}"
        );
    }
}

#[test]
fn every_kind_of_document_is_soundly_tagged() {
    for command in include_str!("../fixtures/every-kind.txt").lines() {
        let scratch = Scratch::new();
        let written = scratch.run(command).succeeds().stdout;
        let files = Vec::from_iter(written.lines().filter(|name| name.ends_with(".pdf")));
        assert!(!files.is_empty(), "{command}");
        for file in files
            .into_iter()
            .filter(|file| !file.ends_with("/manual.pdf"))
        {
            println!("{command}: {file}");
            assert!(!read(&scratch.read(file)).lines().is_empty());
        }
    }
}

#[test]
fn files_for_paper_have_no_tags() {
    for command in [
        "manual --games nim --booklet",
        "puzzles nim --count 60 --book 6x9 --seed 1",
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("{command} -o made.pdf")).succeeds();
        assert!(!is_tagged(&scratch.read("made.pdf")), "{command}");
    }
}

#[test]
fn a_sheet_reads_from_its_title_to_its_puzzles_and_gives_no_move_away() {
    let sheet = made("puzzles roombas --count 2 --moves 4 --seed tags");
    let board = "Figure: A board of 8 by 8 squares.";
    let starts = [
        "H1: Ricochet Roombas",
        "P: Name",
        board,
        "H2: 1 4 moves",
        board,
        "H2: 2 4 moves",
        board,
    ];
    assert_in_order(&sheet, &starts);
    for card in sheet.children.iter().filter(|part| part.tag == "Sect") {
        let words = card.lines().concat();
        assert!(
            words.contains("The star is on") && !words.contains("slides"),
            "{words}"
        );
    }
}

#[test]
fn markdown_keeps_its_structure_across_lines_and_pages() {
    let scratch = Scratch::new();
    let (long, rows) = ("Many a **lo**ng word. ".repeat(400), "| x | |\n".repeat(60));
    let chapter = format!(
        "#### Deep\n\n{long}\n\n1. One\n   - Inner\n2. Two, [here](https://example.org)\n\n\
         | Left | Right |\n|---|---|\n{rows}"
    );
    scratch.write("mine/games/nim.md", chapter);
    let command = "handout rules nim --templates mine -o nim.pdf";
    scratch.run(command).succeeds();
    assert!(scratch.pdf_pages("nim.pdf").len() > 2);

    let document = read(&scratch.read("nim.pdf"));
    let whole = format!("P: {}", long.replace('*', "").trim_end());
    let starts = [
        "H1: Nim",
        "H2: Deep",
        &whole,
        "Lbl: 1",
        "P: One",
        "Lbl: •",
        "P: Inner",
        "Lbl: 2",
        "P: Two,",
        "Link: here",
        "TH: Left",
        "TH: Right",
    ];
    assert_in_order(&document, &starts);
    let sizes = |tag: &str| {
        let found = document.all().into_iter().filter(|each| each.tag == tag);
        Vec::from_iter(found.map(|each| each.children.len()))
    };
    assert_eq!((sizes("L"), sizes("Table")), (vec![2, 1], vec![61]));
    assert!(!document.lines().concat().contains("Page 2"));
}

#[test]
fn each_part_of_a_bound_file_keeps_its_language() {
    let scratch = Scratch::new();
    scratch.write("welsh/words/page.toml", "language = 'cy'");
    scratch.write(
        "job.toml",
        "version = 1\n[[binding]]\noutput = 'both.pdf'\n\
         [[binding.document]]\ncommand = 'board nim'\n\
         [[binding.document]]\ncommand = 'board chomp'\ntemplates = 'welsh'\n",
    );
    scratch.run("build job.toml").succeeds();
    let document = read(&scratch.read("both.pdf"));
    let titles = document.all().into_iter().filter(|each| each.tag == "H1");
    let mut titles = Vec::from_iter(titles.map(|title| (title.words.trim(), &*title.language)));
    titles.dedup();
    assert_eq!(titles, [("Nim", "en-GB"), ("Chomp", "cy")]);
}

#[test]
fn an_svg_has_the_description_that_the_pdf_has() {
    let scratch = Scratch::new();
    scratch.run("diagram nim 3,5 -o nim.svg").succeeds();
    let words = "Heaps of counters. Heap A has 3 counters. Heap B has 5 counters.";
    assert!(
        scratch
            .read_text("nim.svg")
            .contains(&format!("<desc>{words}</desc>"))
    );
    assert_in_order(&made("diagram nim 3,5"), &[&format!("Figure: {words}")]);
}
