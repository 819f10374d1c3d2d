//! `import`, and the forms of position that it shares with `solve`, `moves` and `diagram`.

use std::fs;

use serde_json::Value;

use crate::scratch::{Scratch, fixture};

const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

/// A folder that holds the sample files of positions.
pub fn with_samples() -> Scratch {
    let scratch = Scratch::new();
    for file in fixture("positions").read_dir().unwrap().map(Result::unwrap) {
        scratch.write(
            file.file_name().to_str().unwrap(),
            fs::read(file.path()).unwrap(),
        );
    }
    scratch
}

pub fn puzzles(scratch: &Scratch, pack: &str) -> Vec<Value> {
    let pack: Value = serde_json::from_slice(&scratch.read(pack)).unwrap();
    pack["puzzles"].as_array().unwrap().clone()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// What `moves --json` says of a position after some moves.
fn after(scratch: &Scratch, game: &str, position: &str, play: &str) -> Value {
    let run = scratch.run_with(&format!("moves {game} --json --play"), &[play, position]);
    serde_json::from_str(&run.succeeds().stdout).unwrap()
}

#[test]
fn every_sample_reads_as_expected() {
    let scratch = with_samples();
    let cases: Value = serde_json::from_slice(&scratch.read("expected.json")).unwrap();
    for (file, expected) in cases.as_object().unwrap() {
        let game = if file.ends_with("pdn") {
            "checkers"
        } else {
            "chess"
        };
        scratch
            .run(&format!("import {game} {file} --trust-key -o a.json"))
            .succeeds();
        let is_sound = |case: &&Value| case.get("other_keys").or(case.get("stated_key")).is_none();
        let sound = Vec::from_iter(expected.as_array().unwrap().iter().filter(is_sound));
        let found = puzzles(&scratch, "a.json");
        assert_eq!(found.len(), sound.len(), "{file}");
        for (puzzle, case) in found.iter().zip(sound) {
            let (fen, line) = (text(&case["fen"]), puzzle["solution"].as_array().unwrap());
            let start = after(&scratch, game, fen, "");
            assert_eq!(
                (&start["position"], &start["turn"]),
                (&puzzle["position"], &case["side"])
            );
            let [ours, theirs] =
                [&line[0], &case["key"]].map(|key| after(&scratch, game, fen, text(key)));
            assert_eq!(ours, theirs, "{fen}");
            let length = (puzzle["proved"] != false).then(|| line.len().div_ceil(2) as u64);
            assert_eq!(length, case["mate_in"].as_u64(), "{fen}");
        }
    }
}

#[test]
fn every_games_own_puzzles_import_as_they_were_made() {
    let scratch = Scratch::new();
    for game in [
        "roombas",
        "chomp",
        "nim --variant misere",
        "connect-four",
        "nine-mens-morris",
        "reversi",
        "checkers-halma",
    ] {
        scratch
            .run(&format!(
                "puzzles {game} -n 2 --level beginner --seed 1 -o made.json"
            ))
            .succeeds();
        let made = puzzles(&scratch, "made.json");
        let lines = String::from_iter(
            made.iter()
                .map(|puzzle| format!("# next\n{}\n", text(&puzzle["position"]))),
        );
        scratch
            .pipe(lines, &format!("import {game} - -o read.json"))
            .succeeds();
        let summary = |puzzles: &[Value]| {
            let summary = |puzzle: &Value| {
                [
                    &puzzle["position"],
                    &puzzle["level"],
                    &puzzle["solution"][0],
                ]
                .map(Value::clone)
            };
            Vec::from_iter(puzzles.iter().map(summary))
        };
        assert_eq!(
            summary(&puzzles(&scratch, "read.json")),
            summary(&made),
            "{game}"
        );
    }
}

#[test]
fn flawed_positions_are_reported_by_line_and_none_left_is_an_error() {
    let scratch = with_samples();
    let notes = scratch
        .run("import chess flawed.epd -o a.pdf")
        .succeeds()
        .stderr;
    for report in [
        "2 proved; 2 left out",
        "line 2 (club.22): left out: it has 2 answers: Qd7+, Qc8+",
        "line 3 (club.23): left out: its stated key Nb6+ is wrong: the quickest win begins with Qxc7+",
    ] {
        assert!(notes.contains(report), "{notes}");
    }
    scratch
        .run("import chess flawed.epd --any-solutions -o b.json")
        .succeeds();
    assert_eq!(puzzles(&scratch, "b.json").len(), 3);

    let notes = scratch
        .pipe("3,4\n4,3\n", "import nim - -o b.json")
        .succeeds()
        .stderr;
    assert!(
        notes.contains("line 2: left out: it repeats standard input, line 1"),
        "{notes}"
    );
    let reasons = [
        "line 1: left out: it has no solution",
        "line 2: left out: it has 3 answers",
        "line 3: left out: bad",
    ];
    scratch
        .pipe("2,2\n3,5,7\n3,x\n", "import nim - -o c.pdf")
        .fails(1, &reasons);
    scratch
        .pipe(format!("{MORPHY} dm 1;"), "import chess - -o c.pdf")
        .fails(1, &["no win can be forced in 1 move"]);
    scratch
        .pipe("[Event \"?\"]\n1. e4 *", "import chess - -o c.pdf")
        .fails(1, &["no FEN tag"]);
    scratch
        .pipe(*b"\x28\xb5\x2f\xfd\0\0\0\0", "import chess - -o c.pdf")
        .fails(1, &["compressed"]);
    assert!(!scratch.path("c.json").exists());
}

#[test]
fn credits_are_kept_and_printed_as_typed() {
    let scratch = Scratch::new();
    let tags = format!(
        "[Title \"*Zugzwang*\"][Composer \"Paul Morphy\"][Source \"Clipper, 1856\"][FEN \"{MORPHY}\"]"
    );
    scratch.pipe(tags, "import chess - -o a.json").succeeds();
    scratch.run("print a.json -o b.pdf").succeeds();
    let page = &scratch.pdf_pages("b.pdf")[0];
    assert!(
        page.contains("*Zugzwang* · Paul Morphy · Clipper, 1856") && !page.contains("seed"),
        "{page}"
    );
}

#[test]
fn a_trusted_key_is_legal_and_is_never_called_proved() {
    let scratch = with_samples();
    scratch
        .run("import chess lichess.csv --tag fork")
        .fails(1, &["line 6", "--trust-key"]);
    scratch
        .run("import chess lichess.csv --tag fork --trust-key --hints -o a.pdf")
        .succeeds();
    let [sheet, key] = ["a.pdf", "a-key.pdf"].map(|name| scratch.pdf_pages(name).concat());
    assert!(
        sheet.contains("White to move") && sheet.contains("lichess.org/training/p8zFk"),
        "{sheet}"
    );
    assert!(
        key.contains("source’s answer") && key.contains("Nd5+"),
        "{key}"
    );
    assert!(!sheet.contains("Proved") && !(sheet + &key).contains("mate in"));
    let verdict = scratch.run("verify a.json").succeeds().stdout;
    assert!(
        verdict.contains("1 puzzle with the source's answer"),
        "{verdict}"
    );

    let pack = scratch.read_text("a.json");
    assert!(pack.contains("\"version\": 2"));
    scratch
        .pipe(pack.replace("f6-g7", "f6-f4"), "verify -")
        .fails(1, &["move 2 of the key is not legal"]);
    scratch
        .pipe(pack.replace(",\"proved\":false", ""), "verify -")
        .fails(1, &["does not solve it"]);
    let rows = scratch.read_text("lichess.csv").replace("f6g7", "f6f4");
    scratch
        .pipe(rows, "import chess - --tag fork --trust-key")
        .fails(1, &["move 2 of its stated answer"]);
}

#[test]
fn count_and_exclude_walk_through_a_file() {
    let scratch = with_samples();
    let source = |pack| {
        Vec::from_iter(
            puzzles(&scratch, pack)
                .iter()
                .map(|puzzle| text(&puzzle["credit"]["source"])[21..].to_owned()),
        )
    };
    let choose = "import chess lichess.csv --tag mate --rating 1030..1400 -n 2";
    scratch.run(&format!("{choose} -o a.json")).succeeds();
    assert_eq!(source("a.json"), ["CH17H", "Aakp6"]);
    let notes = scratch
        .run(&format!("{choose} --exclude a.json -o b.json"))
        .succeeds()
        .stderr;
    assert_eq!(source("b.json"), ["fCfa4"]);
    assert!(notes.contains("short of the 2"), "{notes}");
    scratch
        .run("import chess lichess.csv --tag frok")
        .fails(1, &["--tag"]);
    scratch
        .run("import chess lichess.csv --rating 1600..1200")
        .fails(2, &["backwards"]);
    scratch
        .pipe("3,4\n".repeat(50_001), "import nim -")
        .fails(1, &["--count"]);
}

#[test]
fn solve_moves_and_diagram_take_the_same_forms() {
    let scratch = with_samples();
    let keys = scratch
        .run("solve checkers --file checkers.pdn")
        .succeeds()
        .stdout;
    assert_eq!(keys.lines().nth(1), Some("b4-c3"));
    assert_eq!(keys.lines().count(), 5);
    let epd = "# Morphy\nkbK5/pp6/1P6/8/8/8/8/R7 w KQkq - bm Ra6; id \"1\";";
    for command in ["solve chess", "moves chess", "diagram chess -o a.svg"] {
        let notes = scratch.run_with(command, &[epd]).succeeds().stderr;
        assert!(notes.contains("KQkq were dropped"), "{command}: {notes}");
    }
    assert_eq!(
        after(&scratch, "chess", epd, "1. Ra6! bxa6 2.b7# 1-0")["result"]["white"],
        "win"
    );
    assert_eq!(
        after(&scratch, "checkers", "W:W15,K16,29:B10,11", "1... 16x7x14")["result"]["white"],
        "win"
    );
}

#[test]
fn a_diagram_needs_no_kings_and_can_be_turned() {
    let scratch = Scratch::new();
    let drawn = |options: &str| {
        scratch
            .run(&format!(
                "diagram chess {options} --no-coordinates -o a.png --dpi 20"
            ))
            .succeeds();
        tiny_skia::Pixmap::decode_png(&scratch.read("a.png")).unwrap()
    };
    // Edges are smoothed a little differently when squares are drawn in another order.
    let are_alike = |a: &str, b: &str| {
        let (a, b) = (drawn(a), drawn(b));
        a.data()
            .iter()
            .zip(b.data())
            .all(|(a, b)| a.abs_diff(*b) < 40)
    };
    assert!(are_alike("8/8/8/8/8/8/8/N7 --flip", "7N/8/8/8/8/8/8/8"));
    assert!(are_alike(
        "8/8/8/8/8/8/8/N7 --play Nb3",
        "8/8/8/8/8/1N6/8/8"
    ));
    assert!(!are_alike(
        "8/8/8/8/8/8/8/N7 --arrows Nb3",
        "8/8/8/8/8/8/8/N7"
    ));
    scratch
        .run("diagram chess 8/8/8/8/8/8/8/N7 --arrows Nb2")
        .fails(1, &["not a legal move"]);
    scratch
        .run("moves chess 8/8/8/8/8/8/8/N7")
        .fails(1, &["needs one king"]);
}

#[test]
fn a_job_finds_its_files_and_keeps_a_booklets_flip_from_a_diagram() {
    let scratch = Scratch::new();
    scratch.write("club/a.txt", "3,4");
    scratch.write("club/b.txt", "1,5");
    scratch.write(
        "club/job.toml",
        "[defaults]\nflip = 'long'\n[[document]]\ncommand = 'diagram nim'\noutput = 'd.pdf'\n\
         [[document]]\ncommand = 'import nim a.txt b.txt'\noutput = 'both.json'",
    );
    scratch.run("build club/job.toml").succeeds();
    assert_eq!(puzzles(&scratch, "club/both.json").len(), 2);
}
