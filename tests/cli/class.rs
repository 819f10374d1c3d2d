//! `handout class`, and `print --pupil`.

use crate::scratch::{Scratch, fixture};

fn with_roster(sample: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(
        "roster",
        std::fs::read(fixture(&format!("rosters/{sample}"))).unwrap(),
    );
    scratch
}

#[test]
fn each_pupil_has_a_sheet_and_only_the_key_shows_levels() {
    let scratch = with_roster("title-rows.csv");
    let command = "handout class nim --roster roster --level medium --spares 1 --seed 1 -o c.pdf";
    let outcome = scratch.run(command).succeeds();
    assert!(
        outcome.stderr.contains("2 easy, 3 medium, 2 hard"),
        "{}",
        outcome.stderr
    );

    let names = std::fs::read_to_string(fixture("rosters/plain.txt")).unwrap();
    let (sheets, key) = (scratch.pdf_pages("c.pdf"), scratch.pdf_pages("c-key.pdf"));
    assert_eq!(sheets.len(), 7);
    for (place, name) in names.lines().enumerate() {
        let holders = (0..7).filter(|&page| sheets[page].contains(name));
        assert_eq!(Vec::from_iter(holders), [place]);
    }
    assert!(
        names
            .lines()
            .map(|name| key[0].find(name).unwrap())
            .is_sorted()
    );
    for level in ["Easy", "Medium", "Hard"] {
        assert!(key[0].contains(level) && !sheets.concat().contains(level));
    }
    assert!(key[0].contains("Spare sheet") && key[1].contains("Full solutions"));
}

#[test]
fn duplex_pads_every_pupil_to_whole_sheets() {
    let scratch = Scratch::new();
    let command = "handout class nim --pupils 2 --per-pupil 3 --per-page 1 --duplex -o c.pdf";
    scratch.run(command).succeeds();
    let pages = scratch.pdf_pages("c.pdf");
    let padding = (0..pages.len()).filter(|&page| pages[page].contains("Play a friend"));
    assert_eq!((pages.len(), Vec::from_iter(padding)), (8, vec![3, 7]));
}

#[test]
fn no_file_holds_an_address_or_an_id() {
    let scratch = with_roster("canvas.csv");
    let outcome = scratch
        .run("handout class nim --roster roster --seed 1 -o c.pdf")
        .succeeds();
    let pages = [scratch.pdf_pages("c.pdf"), scratch.pdf_pages("c-key.pdf")].concat();
    let all = pages.concat() + &scratch.read_text("c.json") + &outcome.stderr;
    assert!(all.contains("Aoife O'Neill"));
    assert!(!all.contains("example.org") && !all.contains("103") && !all.contains("5B"));
}

#[test]
fn one_sheet_prints_again_as_it_was() {
    let scratch = with_roster("awkward.txt");
    scratch
        .run("handout class nim --roster roster --seed 1 -o c.pdf")
        .succeeds();
    let sheets = scratch.pdf_pages("c.pdf");
    assert!(sheets[0].contains("*Star* _Kid_") && sheets[1].contains("{{ 7 * 7 }}"));
    for (pupil, place) in [("7", 6), ("maria", 7), ("=1+1", 4)] {
        scratch
            .run(&format!("print c.json --pupil {pupil} -o one.pdf"))
            .succeeds();
        assert_eq!(scratch.pdf_pages("one.pdf"), [sheets[place].clone()]);
    }
    scratch.run("verify c.json").succeeds();
    let twins = scratch.run_with("print c.json --pupil", &["Sam Lee"]);
    twins.fails(2, &["--pupil 6", "--pupil 7"]);
    scratch
        .run("print c.json --pupil Nobody")
        .fails(2, &["no pupil is called"]);
    scratch.run("print c.json --pupil 9").fails(2, &["1 to 8"]);
    scratch
        .run("print c.json --key back")
        .fails(2, &["separate key"]);
}

#[test]
fn running_out_of_puzzles_is_reported() {
    let scratch = Scratch::new();
    let command = "handout class chomp --pupils 60 --level beginner --compact-key -o c.pdf";
    assert!(scratch.run(command).succeeds().stderr.contains("reused"));
    assert!(scratch.pdf_pages("c-key.pdf")[0].contains("too few different puzzles"));
}

#[test]
fn a_level_that_cannot_be_read_gets_its_row_but_is_not_repeated() {
    let scratch = Scratch::new();
    scratch.write("r.csv", "Name,Level\nAl,easy\nBo,87%\n");
    let command = "handout class nim --roster r.csv -o c.json";
    let outcome = scratch
        .run(command)
        .fails(1, &["r.csv, row 3", "--level-column none"]);
    assert!(!outcome.stderr.contains("87"));
    scratch
        .run_with(command, &["--level-column", "none"])
        .succeeds();
}

#[test]
fn a_version_1_class_set_still_prints() {
    let scratch = Scratch::new();
    let pack = std::fs::read_to_string(fixture("packs/class-v1.json")).unwrap();
    scratch.write("c.json", &pack);
    scratch
        .run("print c.json --pupil jose -o one.pdf")
        .succeeds();
    assert!(scratch.pdf_pages("one.pdf")[0].contains("José Núñez"));

    scratch.write(
        "c.json",
        pack.replacen("\"puzzles\":[", "\"puzzles\":[999,", 1),
    );
    scratch.run("print c.json").fails(1, &["sheet 1"]);
}

#[test]
fn a_oneroster_users_file_takes_its_roles_from_beside_it() {
    let scratch = Scratch::new();
    let copy = |name: &str| {
        let path = fixture(&format!("rosters/exports/oneroster-1.2/{name}"));
        scratch.write(&format!("sis/{name}"), std::fs::read(path).unwrap());
    };
    let command = "handout class nim --roster sis/users.csv --per-pupil 1 -o c.json";
    copy("users.csv");
    scratch.run(command).fails(1, &["roles.csv"]);
    copy("roles.csv");
    let note = scratch.run(command).succeeds().stderr;
    assert!(note.contains("read 5 pupils") && !scratch.read_text("c.json").contains("Miriam"));
}

#[test]
fn flags_correct_how_a_roster_is_read() {
    let scratch = Scratch::new();
    scratch.write("r.csv", b"Name,Level\nChlo\x8e,\nTotal,\n");
    let command = "handout class nim --roster r.csv --per-pupil 1 -o c.json";
    let flags = ["--roster-encoding", "macintosh", "--roster-verbatim"];
    scratch.run_with(command, &flags).succeeds();
    let pack = scratch.read_text("c.json");
    assert!(pack.contains("\"Chloé\"") && pack.contains("\"Total\""));
}
