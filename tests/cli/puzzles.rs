//! `puzzles`, `print` and `verify`.

use serde_json::Value;

use crate::scratch::{Scratch, fixture};

fn pack(scratch: &Scratch, name: &str) -> Value {
    serde_json::from_slice(&scratch.read(name)).unwrap()
}

fn field(scratch: &Scratch, name: &str, field: &str) -> Vec<String> {
    let puzzles = pack(scratch, name)["puzzles"].take();
    let values = puzzles.as_array().unwrap().iter();
    values
        .map(|puzzle| puzzle[field].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_pack_is_sheets_a_key_and_a_file_tied_by_one_code() {
    let scratch = Scratch::new();
    let run = scratch
        .run("puzzles roombas --count 5 --seed 1 --hints -o p.pdf")
        .succeeds();
    assert_eq!(run.stdout, "p.pdf\np-hints.pdf\np-key.pdf\np.json\n");
    assert_eq!(
        field(&scratch, "p.json", "level"),
        ["beginner", "easy", "medium", "hard", "expert"]
    );

    let verdict = scratch.run("verify p.json").succeeds().stdout;
    let code = &verdict["Pack ".len()..verdict.find(':').unwrap()];
    for name in ["p.pdf", "p-hints.pdf", "p-key.pdf"] {
        assert!(
            scratch
                .pdf_pages(name)
                .iter()
                .all(|page| page.contains(code)),
            "{name}"
        );
    }
    let sheets = scratch.pdf_pages("p.pdf");
    assert_eq!(sheets.len(), 2);
    let position = &field(&scratch, "p.json", "position")[4];
    assert!(!sheets[1].contains(position));
    assert!(scratch.pdf_pages("p-key.pdf").concat().contains(position));
}

#[test]
fn the_same_seed_gives_the_same_bytes_on_any_thread_count() {
    let files = |threads: usize| {
        let scratch = Scratch::new();
        let games = "roombas chomp nim --size 5x6 --count 15 --seed 9";
        scratch
            .run(&format!("puzzles {games} --threads {threads}"))
            .succeeds();
        let names = scratch.list("output").into_iter();
        names
            .map(|name| (scratch.read(&format!("output/{name}")), name))
            .collect::<Vec<_>>()
    };
    let alone = files(1);
    assert_eq!(alone.len(), 3);
    assert!(alone == files(1) && alone == files(5));
}

#[test]
fn a_drawn_seed_is_printed_and_makes_the_pack_again() {
    let scratch = Scratch::new();
    let note = scratch
        .run("puzzles nim --size 3x7 -o a.json")
        .succeeds()
        .stderr;
    let seed = pack(&scratch, "a.json")["seed_words"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(note.contains(&format!("--seed {seed}")), "{note}");
    scratch
        .run(&format!("puzzles nim --size 3x7 --seed {seed} -o b.json"))
        .succeeds();
    assert_eq!(scratch.read("a.json"), scratch.read("b.json"));
}

#[test]
fn print_makes_the_same_pages_with_the_title_as_typed() {
    let (scratch, title) = (Scratch::new(), "**5B** & <Zoë's> {{ 1 }} _x_");
    scratch
        .run_with(
            "puzzles roombas --level easy -n 2 --seed 1 -o a.pdf --title",
            &[title],
        )
        .succeeds();
    scratch.run("print a.json -o b.pdf").succeeds();
    assert!(scratch.pdf_pages("b.pdf")[0].contains(title));
    assert!(scratch.pdf_pages("b-key.pdf")[0].contains(title));
    assert!(scratch.read("a.pdf") == scratch.read("b.pdf"));
    assert!(scratch.read("a-key.pdf") == scratch.read("b-key.pdf"));
}

#[test]
fn moves_set_the_length_and_can_be_hidden() {
    let scratch = Scratch::new();
    scratch
        .run("puzzles roombas --moves 7 -n 3 --seed 1 --hide-moves -o p.pdf")
        .succeeds();
    let puzzles = pack(&scratch, "p.json")["puzzles"].take();
    assert!(
        puzzles
            .as_array()
            .unwrap()
            .iter()
            .all(|p| p["solution"].as_array().unwrap().len() == 7)
    );
    assert!(!scratch.pdf_pages("p.pdf")[0].contains("7 moves"));
    assert!(scratch.pdf_pages("p-key.pdf")[0].contains("7 moves"));
}

#[test]
fn excluded_puzzles_do_not_come_again_even_from_the_same_seed() {
    let scratch = Scratch::new();
    let command = "puzzles roombas --level beginner,easy -n 8 --seed 3";
    scratch.run(&format!("{command} -o one.json")).succeeds();
    scratch
        .run(&format!("{command} --exclude one.json -o two.json"))
        .succeeds();
    let first = field(&scratch, "one.json", "position");
    assert!(
        field(&scratch, "two.json", "position")
            .iter()
            .all(|position| !first.contains(position))
    );
}

#[test]
fn running_out_says_how_many_there_are() {
    let scratch = Scratch::new();
    scratch
        .run("puzzles chomp --size 4x4 -n 24 -o p.json")
        .fails(1, &["only 23", "--count 23", "--size"]);
    assert!(scratch.list(".").is_empty());
    scratch
        .run("puzzles chomp --size 4x4 -n 23 -o p.json")
        .succeeds();
}

#[test]
fn a_key_at_the_back_starts_a_fresh_sheet_for_duplex() {
    let scratch = Scratch::new();
    let command = "puzzles roombas --level easy -n 4 --seed 1 --key back";
    let run = scratch.run(&format!("{command} -o one.pdf")).succeeds();
    assert!(run.stderr.contains("--duplex"));
    scratch
        .run(&format!("{command} --duplex -o two.pdf"))
        .succeeds();
    let key_page = |name| {
        scratch
            .pdf_pages(name)
            .iter()
            .position(|page| page.contains("Answer key"))
    };
    assert_eq!(
        [key_page("one.pdf"), key_page("two.pdf")],
        [Some(1), Some(2)]
    );
    assert_eq!(
        scratch.list("."),
        ["one.json", "one.pdf", "two.json", "two.pdf"]
    );
}

#[test]
fn bad_requests_are_explained_and_lose_nothing() {
    let scratch = Scratch::new();
    scratch.write("p.pdf", "earlier");
    for (arguments, code, phrase) in [
        ("rombas", 2, "did you mean"),
        ("backgammon", 2, "has no puzzles"),
        ("roombas --count 0", 2, "from 1 to 50000"),
        ("roombas chomp --count 1", 2, "the count is the total"),
        ("roombas --moves 9..5", 2, "5..9"),
        ("roombas --level beginner --moves 9", 1, "widen --moves"),
        ("roombas --per-page 5", 2, "1, 2, 4, 6 or 9"),
        (
            "roombas -n 1 --per-page 9 --large-print",
            2,
            "use --per-page",
        ),
        ("roombas --exclude missing.json", 1, "missing.json"),
        ("roombas --book 9x12", 2, "8.5x11.69"),
        ("roombas --book 6x9 --isbn 9780306406158", 2, "check digit"),
        ("roombas --book 6x9 --stock color -n 30", 2, "at least 72"),
        ("roombas --cover", 2, "--book"),
        ("roombas --book 6x9 --count 3", 2, "higher --count"),
        ("roombas --book 6x9 --count 9000", 2, "828"),
        ("roombas --book 6x9 --key separate", 2, "one file"),
    ] {
        scratch
            .run(&format!("puzzles {arguments} -o p.pdf"))
            .fails(code, &[phrase]);
    }
    assert_eq!(scratch.list("."), ["p.pdf"]);
    assert_eq!(scratch.read_text("p.pdf"), "earlier");
}

#[test]
fn version_1_packs_of_every_kind_verify_and_print() {
    let scratch = Scratch::new();
    let packs: Vec<_> = fixture("packs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(packs.len() >= 4);
    for path in packs {
        let path = path.to_str().unwrap();
        scratch.run_with("verify", &[path]).succeeds();
        scratch.run_with("print -o p.pdf", &[path]).succeeds();
    }
}

#[test]
fn a_forged_pack_is_neither_verified_nor_printed() {
    let scratch = Scratch::new();
    for name in ["roombas", "chomp", "nim", "forced-win"] {
        let text = std::fs::read(fixture(&format!("packs/{name}.json"))).unwrap();
        let mut pack: Value = serde_json::from_slice(&text).unwrap();
        pack["puzzles"][2]["solution"] = pack["puzzles"][1]["solution"].clone();
        scratch.write("forged.json", pack.to_string());
        scratch.run("verify forged.json").fails(1, &["puzzle 3:"]);
        scratch
            .run("print forged.json -o p.pdf")
            .fails(1, &["puzzle 3:"]);
    }
    assert_eq!(scratch.list("."), ["forged.json"]);
}

#[test]
fn an_unreadable_pack_is_named_with_its_fault() {
    let scratch = Scratch::new();
    scratch.write("new.json", r#"{"format": "boardpress-pack", "version": 3}"#);
    scratch.write(
        "cut.json",
        r#"{"format": "boardpress-pack", "version": 1, "se"#,
    );
    scratch
        .run("verify new.json")
        .fails(1, &["new.json", "newer release"]);
    scratch
        .run("print cut.json")
        .fails(1, &["cut.json", "damaged", "line 1"]);
}
