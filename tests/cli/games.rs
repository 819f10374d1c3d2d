//! `games`, `moves` and `diagram`, and puzzles in the board games.

use serde_json::{Value, json};

use crate::scratch::Scratch;

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn the_catalogue_says_which_games_have_puzzles() {
    let scratch = Scratch::new();
    let games = parsed(&scratch.run("games --json").succeeds().stdout);
    let games = games.as_array().unwrap();
    let puzzles = |id: &str| &games.iter().find(|game| game["id"] == id).unwrap()["puzzles"];
    let chapters = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/games"));
    assert_eq!(games.len(), chapters.unwrap().count());
    assert_eq!(
        ["vault", "go", "pachisi"].map(puzzles),
        [&json!("forced-win"), &json!("first-capture"), &Value::Null]
    );
    scratch
        .run("puzzles pachisi")
        .fails(2, &["Pachisi has no puzzles", "dice"]);
}

#[test]
fn moves_are_listed_counted_and_ended() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run("moves DRAUGHTS --perft 4").stdout, "1469\n");
    assert_eq!(
        scratch
            .run_with("moves checkers --play", &["c3-d4 f6-e5"])
            .stdout,
        "d4xf6\n"
    );
    let fools_mate = ["f3 e5 g4 Qh4"];
    let over = scratch
        .run_with("moves chess --play", &fools_mate)
        .succeeds();
    assert_eq!(over.stdout, "Game over: a win for black\n");
    let report = parsed(
        &scratch
            .run_with("moves chess --json --play", &fools_mate)
            .stdout,
    );
    assert_eq!(report["result"], json!({"white": "loss", "black": "win"}));
}

#[test]
fn mistakes_are_named() {
    let scratch = Scratch::new();
    scratch
        .run("moves checkres")
        .fails(2, &["did you mean 'checkers'"]);
    scratch
        .run("moves vault --variant flying")
        .fails(2, &["any-angle"]);
    scratch
        .run("moves checkers --play c3-c4")
        .fails(1, &["move 1", "c3-d4"]);
    scratch
        .run("diagram checkers a2=b")
        .fails(1, &["a2 is a light square"]);
    scratch
        .run("diagram vault --arrows a1-a2 --window d4:f6")
        .fails(2, &["--window", "a1"]);
    assert!(scratch.list(".").is_empty());
}

#[test]
fn a_diagram_is_a_sheet_or_a_bare_picture() {
    let scratch = Scratch::new();
    scratch
        .run("diagram nim 3,4,5 --play 1:2 -o sheet.pdf")
        .succeeds();
    assert!(scratch.pdf_pages("sheet.pdf")[0].contains("1,4,5"));
    scratch.run("diagram vault -o bare.svg").succeeds();
    scratch
        .run("diagram vault --paper a4 -o page.svg")
        .succeeds();
    let is_a4 = |name| scratch.read_text(name).contains("height=\"297mm\"");
    assert!(is_a4("page.svg") && !is_a4("bare.svg"));
}

#[test]
fn one_page_can_be_written_alone() {
    let scratch = Scratch::new();
    scratch
        .run("puzzles nim --seed 1 --per-page 4 -o all.pdf")
        .succeeds();
    scratch
        .run("print all.json --per-page 4 --page 2 -o two.pdf")
        .succeeds();
    assert_eq!(
        scratch.pdf_pages("two.pdf"),
        scratch.pdf_pages("all.pdf")[1..2]
    );
    scratch
        .run("print all.json --per-page 4 --page 4")
        .fails(2, &["the last is 3"]);
}

#[test]
fn a_forged_forced_win_fails_verify() {
    let scratch = Scratch::new();
    let verify = |solution: Value| {
        let puzzle = json!({"number": 1, "game": "chess", "level": "easy", "solution": solution,
                            "position": "kbK5/pp6/1P6/8/8/8/8/R7 w - -"});
        let pack =
            json!({"format": "boardpress-pack", "version": 1, "seed": "1", "puzzles": [puzzle]});
        scratch.write("pack.json", pack.to_string());
        scratch.run("verify pack.json")
    };
    verify(json!(["a1-a6", "b7xa6", "b6-b7"])).succeeds();
    // This line ends in mate too, but only because Black blunders.
    verify(json!(["a1-a2", "b8-c7", "a2xa7"]))
        .fails(1, &["puzzle 1", "a1-a2 does not force the win"]);
}
