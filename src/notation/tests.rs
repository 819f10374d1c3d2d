use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::decode::Lines;
use crate::games;
use crate::rules::AnyGame;

const SAMPLES: [(&str, &str); 6] = [
    (
        "chess",
        include_str!("../../tests/fixtures/positions/mates.fen"),
    ),
    (
        "chess",
        include_str!("../../tests/fixtures/positions/mates.epd"),
    ),
    (
        "chess",
        include_str!("../../tests/fixtures/positions/problems.pgn"),
    ),
    ("chess", LICHESS),
    (
        "checkers",
        include_str!("../../tests/fixtures/positions/checkers.pdn"),
    ),
    (
        "nim",
        "# heaps\nPosition;Title\n3,4,5;\"One; two\"\n[FEN \"1,2\"] 1. 2:1 *\n",
    ),
];
const LICHESS: &str = include_str!("../../tests/fixtures/positions/lichess.csv");
const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

fn rules(game: &str) -> Box<dyn AnyGame> {
    let info = games::find(game).unwrap();
    games::open(info, &info.standard()).unwrap()
}

fn filtered(game: &str, bytes: &[u8], filter: &Filter) -> Vec<Entry> {
    let rules = rules(game);
    let entries = Reader::new(&*rules, Lines::new(bytes, "").unwrap(), filter);
    entries.map(Result::unwrap).collect()
}

fn read(game: &str, text: &str) -> Vec<Entry> {
    filtered(game, text.as_bytes(), &Filter::default())
}

fn position(game: &str, text: &str) -> String {
    let rules = rules(game);
    let start = typed(&*rules, text).unwrap();
    rules.begin(Some(&start.position)).unwrap().notation()
}

#[test]
fn the_numbered_squares_are_those_of_the_opening_books() {
    let start = rules("checkers").begin(None).unwrap().notation();
    assert_eq!(position("checkers", "B:W21-32:B1-12."), start);
    // The Old Fourteenth, from Black's side of the board.
    let opening = moves(
        games::find("checkers").unwrap(),
        "1. 11-15 23-19 2. 8-11 22-17 3. 4-8",
    );
    assert_eq!(opening, "c3-d4 d6-c5 b2-c3 f6-g5 a1-b2");
    assert!(typed(&*rules("checkers"), "W:W33:B1").is_err());
}

#[test]
fn only_the_main_line_is_read() {
    let text = "1.e4 {a (comment} e5!? $14 (1...c5 (1...e6) 2. Nf3) 2 ♘f3 ; note\n2… Nc6 +- 1-0";
    assert_eq!(moves(games::find("chess").unwrap(), text), "e4 e5 Nf3 Nc6");
    let dice = games::find("backgammon").unwrap();
    assert_eq!(moves(dice, "1. 1-1 8/7(2) 2.3-1"), "1-1 8/7(2) 3-1");
}

#[test]
fn epd_gives_the_key_the_length_and_the_credit() {
    let line = format!("{MORPHY} 0 1 bm Ra6!; dm 2; id \"No. #1; old\"; c0 \"Morphy\"; # mine");
    let [entry] = &read("chess", &line)[..] else {
        panic!()
    };
    assert_eq!(
        (&entry.answer[..], entry.length),
        (&["Ra6".to_owned()][..], Some(2))
    );
    assert_eq!(entry.credit.parts(), ["No. #1; old", "", "Morphy"]);
    let scored = read("chess", &format!("{MORPHY} bm Ra6; c0 \"Ra6=10, Ra5=2\";"));
    assert_eq!(scored[0].credit, Credit::default());
}

#[test]
fn castling_rights_without_their_men_are_dropped_with_a_note() {
    let start = typed(&*rules("chess"), "r3k3/8/8/8/8/8/8/3K3R w KQkq - 0 1").unwrap();
    assert_eq!(start.position, "r3k3/8/8/8/8/8/8/3K3R w q - 0 1");
    assert!(start.note.unwrap().contains("KQk were dropped"));
}

#[test]
fn a_deal_that_begins_with_a_wall_is_no_comment() {
    let deal = "#......*/......../......../......../......../......../......../A.....BC";
    let entries = read(
        "roombas",
        &format!("# week 1\n#todo\n{deal}\n{deal} # again\n"),
    );
    let found = Vec::from_iter(
        entries
            .iter()
            .map(|entry| (entry.line, entry.position.as_deref())),
    );
    assert_eq!(found, [(3, Some(deal)), (4, Some(deal))]);
}

#[test]
fn tags_give_the_credit_in_any_encoding() {
    let text = format!(
        "[Event \"Kagans Neueste Schachnachrichten\"]\r[Date \"1921.??.??\"]\r[White \"Réti, Richard\"]\r\
         [Black \"#2\"]\r[FEN \"{MORPHY}\"]\r\r*\r[White \"A \\\"B\\\"\"][Black \"C\"][FEN \"{MORPHY}\"] 1. Ra6 *"
    );
    let (latin, ..) = encoding_rs::WINDOWS_1252.encode(&text);
    let entries = filtered("chess", &latin, &Filter::default());
    let source = "Kagans Neueste Schachnachrichten, 1921";
    assert_eq!(entries[0].credit.parts(), ["Réti, Richard", "", source]);
    assert_eq!(entries[0].length, Some(2));
    assert_eq!(
        (entries[1].line, &*entries[1].credit.title),
        (8, "A \"B\" – C")
    );
}

#[test]
fn a_broken_game_costs_only_itself() {
    let game = |moves| format!("[Event \"?\"]\n[FEN \"{MORPHY}\"]\n\n{moves}\n\n");
    let text = ["1. Ra6 {never closed", "1. Ra6 (1. Ra5", "", "1. Ra6 *"]
        .map(game)
        .concat();
    let entries = read("chess", &text);
    let faults = Vec::from_iter(entries.iter().map(|entry| entry.fault.is_some()));
    assert_eq!(faults, [true, true, false, false]);
    let polish = read("checkers", "[GameType \"20\"]\n[FEN \"W:W31:B20\"]");
    assert!(polish[0].fault.as_ref().unwrap().contains("other rules"));
}

#[test]
fn lichess_rows_are_known_without_their_headings_and_after_a_spreadsheet() {
    let unnumbered = |text: &str| {
        Vec::from_iter(
            read("chess", text)
                .into_iter()
                .map(|entry| Entry { line: 0, ..entry }),
        )
    };
    let clean = unnumbered(LICHESS);
    assert_eq!(
        (clean.len(), &*clean[0].lead_in[0], &*clean[0].answer[0]),
        (7, "g2f2", "b1b5")
    );
    let quoted = LICHESS
        .lines()
        .map(|row| format!("\"{}\"\r\n", row.replace(',', "\";\"")));
    assert_eq!(unnumbered(&String::from_iter(quoted)), clean);
    assert_eq!(unnumbered(LICHESS.split_once('\n').unwrap().1), clean);
    assert_eq!(unnumbered(&LICHESS.repeat(2)).len(), 14);
}

#[test]
fn a_users_own_table_begins_with_the_solvers_move() {
    let entries = read(
        "chess",
        &format!("Composer\tFEN\tSolution\n\t{MORPHY}\t1. Ra6 bxa6\n"),
    );
    assert!(entries[0].lead_in.is_empty());
    assert_eq!(entries[0].answer, ["Ra6", "bxa6"]);
    let broken = read("nim", "Position,Title\n3,\"Two\nlines\"\n4,One");
    assert!(broken[0].fault.as_ref().unwrap().contains("one line"));
    assert_eq!(broken[2].credit.title, "One");
}

#[test]
fn a_filter_needs_every_tag_and_includes_both_ends_of_its_range() {
    let lines = |tags: &[&str], ratings: &str| {
        let filter = Filter {
            tags: tags.iter().map(|&tag| tag.into()).collect(),
            ratings: ratings.parse().ok(),
        };
        let entries = filtered("chess", LICHESS.as_bytes(), &filter);
        Vec::from_iter(entries.iter().map(|entry| entry.line))
    };
    assert_eq!(lines(&["MATEIN2"], ""), [4, 5]);
    assert_eq!(lines(&["mate", "short"], "..1253"), [5]);
    assert_eq!(lines(&[], "1396..1677"), [4, 6, 7]);
    assert_eq!(lines(&["Sicilian_Defense"], "1680.."), [8]);
    assert!(lines(&["mateIn"], "").is_empty());
}

#[test]
fn a_rating_survives_a_spreadsheet_or_is_reported() {
    for text in [
        "1450",
        "1,450",
        "1.450",
        "1 450",
        "1450.00",
        "1,450.00",
        "1450,0",
        "1.45E+03",
        "１４５０",
    ] {
        assert_eq!(filter::rating(text), Some(1450), "{text}");
    }
    let filter = Filter {
        ratings: "2000..".parse().ok(),
        ..Filter::default()
    };
    let entries = filtered("chess", LICHESS.replace("1036", "#N/A").as_bytes(), &filter);
    assert!(entries.len() == 1 && entries[0].fault.as_ref().unwrap().contains("#N/A"));
}

/// Reads whatever there is, as far as the rules.
fn read_all(game: &str, bytes: &[u8]) {
    let (rules, filter) = (rules(game), Filter::default());
    let _ = typed(&*rules, &String::from_utf8_lossy(bytes));
    let Ok(lines) = Lines::new(bytes, "") else {
        return;
    };
    for entry in Reader::new(&*rules, lines, &filter).map_while(Result::ok) {
        assert!(entry.line > 0);
        let Ok(start) = entry.start(&*rules) else {
            continue;
        };
        if let Ok(mut record) = rules.begin(Some(&start.position)) {
            let _ = record.make_moves(&entry.answer.join(" "));
        } else if let Some(mut sketch) = games::chess::Sketch::read(&*rules, &start.position) {
            let _ = entry.answer.iter().try_for_each(|text| sketch.play(text));
            sketch.diagram();
        }
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::with_cases(600)
    })]

    #[test]
    fn a_damaged_file_is_read_or_refused(
        sample in 0..SAMPLES.len(),
        slips in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..12_usize, r#"[\[\]{}()"“;,:#$%./*xKkWB089é♘…– \t\r\n-]{0,4}"#),
            1..20,
        ),
    ) {
        let (game, clean) = SAMPLES[sample];
        let mut text = Vec::from_iter(clean.chars());
        for (place, lost, added) in slips {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + lost), added.chars());
        }
        read_all(game, String::from_iter(text).as_bytes());
    }

    #[test]
    fn any_bytes_are_read_or_refused(sample in 0..SAMPLES.len(), bytes in any::<Vec<u8>>()) {
        read_all(SAMPLES[sample].0, &bytes);
    }
}
