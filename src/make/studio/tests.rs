use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::games::CATALOGUE;
use crate::make::{Request, Stage};
use crate::puzzles::KindId;

fn order(command: &str, options: Value) -> Order {
    let order = json!({"command": command, "options": options});
    order.to_string().parse().unwrap()
}

/// A host that counts the searches begun.
#[derive(Default)]
struct Counting(AtomicUsize);

impl Host for Counting {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read + '_>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn list(&self, _: &Path) -> io::Result<Vec<String>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn progress(&self, stage: Stage, done: usize, _: usize) {
        self.0.fetch_add(
            usize::from(stage == Stage::Finding && done == 0),
            Ordering::Relaxed,
        );
    }
}

#[test]
fn only_an_option_of_the_puzzles_starts_a_new_search() {
    let (mut studio, host) = (Studio::default(), Counting::default());
    let mut options = json!({"game": ["chomp"], "seed": ["1"], "count": ["2"], "level": ["easy"]});
    for (key, value, searches) in [
        ("paper", "a4", 1),
        ("theme", "mono", 1),
        ("hints", "true", 1),
        ("title", "Week 1", 1),
        ("size", "6x5", 2),
        ("seed", "2", 3),
    ] {
        options[key] = json!([value]);
        let preview = studio
            .open(&order("puzzles", options.clone()), &host)
            .unwrap();
        assert_eq!(preview["puzzles"].as_array().unwrap().len(), 2);
        assert_eq!(host.0.load(Ordering::Relaxed), searches, "{key}");
    }
    assert!(studio.page_text(0, 0).unwrap().contains("Week 1"));
    let board = studio
        .open(&order("board", json!({"game": ["nim"]})), &host)
        .unwrap();
    assert_eq!(board["puzzles"], json!([]));
    assert!(
        studio.page(0, 0).is_ok() && studio.page(0, 1).is_err() && studio.play(0, &[]).is_err()
    );
}

#[test]
fn the_job_file_makes_the_same_bytes() {
    let options = json!({
        "game": ["chess"],
        "position": ["k7/8/1K6/8/8/8/8/7R w - -"],
        "title": ["007 \"Sam's\" $5"],
        "dpi": ["30"],
        "no-coordinates": ["true"],
        "output": ["d.png"],
    });
    let (order, mut host) = (order("diagram", options), Memory::new());
    host.insert("job.toml", order.job_file().unwrap());
    let built = Request::builder("build job.toml")
        .build()
        .unwrap()
        .make(&host)
        .unwrap();
    let made = Studio::default().make(&order, &host).unwrap();
    assert!(built.files[0].bytes == made.files[0].bytes);
    assert_eq!(
        order.command_line().unwrap(),
        r#"boardpress diagram chess "k7/8/1K6/8/8/8/8/7R w - -" --no-coordinates --title '007 "Sam'\''s" $5' --output d.png --dpi 30"#
    );
}

#[test]
fn a_corrected_class_list_reads_back_as_it_was_given() {
    let pupils = json!([
        {"name": "Total", "level": "hard", "largePrint": false, "language": "es"},
        {"name": "Smith, John \"JJ\"", "level": null, "largePrint": true, "language": null},
        {"name": "Name", "level": "beginner", "largePrint": false, "language": "en"},
    ]);
    let mut host = Memory::new();
    host.insert(
        "class.csv",
        class_file(&read_json::<Vec<_>>(&pupils.to_string()).unwrap()),
    );
    let options = json!({"game": ["nim"], "roster": ["class.csv"], "roster-verbatim": ["true"]});
    let read = read_class(&order("handout class", options), &host).unwrap();
    assert_eq!(read["pupils"], pupils);
}

#[test]
fn every_games_answer_can_be_clicked_and_solves_its_puzzle() {
    for game in CATALOGUE.iter().filter(|game| KindId::of(game).is_some()) {
        let options =
            json!({"game": [game.id], "seed": ["1"], "count": ["1"], "level": ["beginner"]});
        let mut studio = Studio::default();
        studio
            .open(&order("puzzles", options), &Memory::new())
            .unwrap();
        let line = studio.printout.puzzles[0].key.solution.clone();
        let (mut own, mut view) = (Vec::new(), studio.play(0, &[]).unwrap());
        while view["state"] == "playing" {
            let next = &line[view["history"].as_array().unwrap().len()];
            let moves = view["moves"].as_array().unwrap();
            let clicks = &moves.iter().find(|one| one["move"] == *next).unwrap()["clicks"];
            let squares = view["squares"].as_array().unwrap();
            let is_shown = |name: &Value| squares.iter().any(|square| square["name"] == *name);
            assert!(
                clicks[0].is_string() && clicks.as_array().unwrap().iter().all(is_shown),
                "{}",
                game.id
            );
            own.push(next.clone());
            view = studio.play(0, &own).unwrap();
        }
        assert_eq!(view["message"], "Solved!", "{}", game.id);
        assert_eq!(
            studio.answer(0).unwrap().as_array().unwrap().len(),
            line.len() + 1
        );
        studio.printout.check().unwrap();
    }
}

#[test]
fn an_edit_keeps_the_search_and_each_card_is_found_on_its_page() {
    let (mut studio, host) = (Studio::default(), Counting::default());
    let mut options = json!({"game": ["nim"], "seed": ["1"], "count": ["4"], "per-page": ["4"]});
    for (key, value, searches) in [
        ("pick", "4,1-3", 1),
        ("replace", "1", 2),
        ("theme", "mono", 2),
    ] {
        options[key] = json!([value]);
        let preview = studio
            .open(&order("puzzles", options.clone()), &host)
            .unwrap();
        assert_eq!(preview["puzzles"][0]["formerNumber"], 4);
        assert_eq!(host.0.load(Ordering::Relaxed), searches, "{key}");
    }
    let cards = studio.page_cards(0, 0).unwrap();
    let share = |card: usize, key: &str| cards[card][key].as_f64().unwrap();
    assert_eq!(cards[3]["number"], 4);
    assert!(share(0, "x") + share(0, "width") < share(3, "x"));
    assert!(share(0, "y") + share(0, "height") < share(3, "y"));
    assert!(share(3, "width") > 0.3 && share(3, "x") + share(3, "width") < 1.0);
}

#[test]
fn a_trusted_puzzle_is_solved_by_its_sources_line_alone() {
    let mut host = Memory::new();
    host.insert(
        "fork.epd",
        "r3k3/7p/8/3N4/8/8/7P/4K3 w - - pv Nc7+ Kd7 Nxa8; dm 1;",
    );
    let options = json!({"game": ["chess"], "file": ["fork.epd"], "trust-key": ["true"]});
    let mut studio = Studio::default();
    let preview = studio.open(&order("import", options), &host).unwrap();
    assert!(
        preview["remarks"][0]
            .as_str()
            .unwrap()
            .contains("not proved")
    );
    let state = |own: &[&str]| {
        let own = Vec::from_iter(own.iter().map(|&text| text.to_owned()));
        studio.play(0, &own).unwrap()["state"].clone()
    };
    assert_eq!(state(&["Nc7"]), "playing");
    assert_eq!(state(&["Nc7", "Nxa8"]), "solved");
    assert_eq!(state(&["Nf6"]), "failed");
}
