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
        {"name": "Total", "level": "hard"},
        {"name": "Smith, John \"JJ\"", "level": null},
        {"name": "Name", "level": "beginner"},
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
