use std::path::Path;

use super::ask::pen;
use super::print::Age;
use super::{Lesson, LessonOptions};
use crate::games::fox_and_geese::FoxAndGeese;
use crate::page::{Document, Frame, Length, Paper, Typesetter};
use crate::press::{DocumentError, PageOptions, Press};
use crate::rules::{AnyGame, Game, Outcome, Seat, Square, Status};
use crate::templates::Templates;

const AGES: [Age; 3] = [Age::Early, Age::Younger, Age::Older];

fn lesson(game: &str, age: Age, press: &Press) -> Result<Lesson, DocumentError> {
    Lesson::new(crate::games::find(game)?, &LessonOptions { age }, press)
}

fn every_lesson(press: &Press) -> impl Iterator<Item = (Lesson, Age)> {
    let of_game = move |game| AGES.map(|age| (lesson(game, age, press).unwrap(), age));
    Lesson::games().flat_map(of_game)
}

fn press(paper: Paper, large_print: bool) -> Press {
    Press::for_tests(&PageOptions {
        paper: Some(paper),
        large_print,
        ..PageOptions::default()
    })
}

/// A press with a user's files.
fn with_files(files: &[(&str, &str)]) -> Result<Press, DocumentError> {
    let own = |&(name, text): &(&str, &str)| (name.to_owned(), text.to_owned());
    let templates = Templates::new(&Vec::from_iter(files.iter().map(own)))?;
    Press::new(
        &PageOptions::default(),
        Paper::A4,
        Typesetter::default(),
        templates,
    )
}

/// The words of a document, with every kind of space made plain.
fn text(document: &Document) -> String {
    let all: Vec<_> = document.pages.iter().map(Frame::text).collect();
    all.join(" ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn teacher_text(game: &str, age: Age, press: &Press) -> Result<String, DocumentError> {
    Ok(text(&lesson(game, age, press)?.teacher_notes(press)?))
}

#[test]
fn a_pupil_needs_two_sheets_of_paper_and_the_youngest_one() {
    let presses = [Paper::A4, Paper::LETTER].map(|paper| press(paper, false));
    for (lesson, age) in every_lesson(&presses[0]) {
        for press in &presses {
            let sheets = lesson.pupil_sheets(press).unwrap();
            let (pages, most_words) = match age {
                Age::Early => (2, 50),
                Age::Younger => (4, 350),
                Age::Older => (4, 900),
            };
            let name = format!("{} for {age:?} on {}", sheets.title, press.paper);
            assert_eq!(sheets.pages.len(), pages, "{name}");
            let text = text(&sheets);
            let is_word = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
            let words = text.split(' ').filter(is_word).count();
            assert!(words <= most_words, "{name} has {words} words");
            assert!(age == Age::Older || !text.contains("binary"), "{name}");
        }
    }
}

/// In Spanish, which has the longer words, and renders the English too for its facts.
#[test]
fn large_print_is_large_and_stays_inside_the_margins() {
    let press = press(Paper::A4, true).in_language("es").unwrap();
    let area = press.area().inset(Length::mm(-1.0));
    for (lesson, _) in every_lesson(&press) {
        for page in lesson.teacher_notes(&press).unwrap().pages {
            let text = page.text();
            assert!(
                Length::pt(16.0).fits(page.smallest_text().unwrap()),
                "{text}"
            );
            assert!(area.contains(page.ink_bounds().unwrap()), "{text}");
            // The sheets speak of "the" move, and several would have a stroke between them.
            assert!(!text.contains(" / "), "{text}");
        }
    }
}

#[test]
fn only_the_teacher_gets_the_answers() {
    let press = press(Paper::A4, false);
    for (game, answer) in [
        (
            "boxes",
            "Take all of the first 3 4 5 6 Leave its last two 4 6 8 10",
        ),
        ("chomp", "Bite b2, which leaves an L"),
        ("nim", "Take the whole heap."),
        ("roombas", "A left, A down, A left, A up"),
    ] {
        let lesson = lesson(game, Age::Older, &press).unwrap();
        assert!(
            !text(&lesson.pupil_sheets(&press).unwrap()).contains(answer),
            "{game}"
        );
        let notes = text(&lesson.teacher_notes(&press).unwrap());
        assert!(notes.contains(answer), "{notes}");
    }
}

fn assert_known_results(press: &Press) {
    for (game, results) in [
        (
            "chomp",
            &[
                "Bite c2 d3 c3 c2 d3 d3",
                "2 in the top row – W T W W W W",
                "f5 and i4",
            ][..],
        ),
        (
            "nim",
            &[
                "go first and leave 1, 4, 5",
                "There are 7: 1 2 3 1 4 5 1 6 7 2 4 6 2 5 7 3 4 7 3 5 6",
                "Last wins no yes no yes yes no no yes Last loses yes no no yes yes yes no yes",
            ],
        ),
        (
            "roombas",
            &[
                "A right h3 A left a3",
                "11 56 189 505 1179 2463",
                "13 slides, from e8",
            ],
        ),
    ] {
        let notes = teacher_text(game, Age::Older, press).unwrap();
        for result in results {
            assert!(notes.contains(result), "{result} in {notes}");
        }
    }
}

#[test]
fn the_tables_hold_the_known_results() {
    assert_known_results(&press(Paper::A4, false));
}

#[test]
fn an_edited_lesson_of_the_release_keeps_its_facts_its_pictures_and_its_notes() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release/templates");
    let mut files = Vec::new();
    for game in ["chomp", "nim", "roombas"] {
        for (suffix, edit) in [("", "\nOur own words."), ("-teacher", "")] {
            let name = format!("lessons/{game}{suffix}.md");
            let text = std::fs::read_to_string(folder.join(&name)).unwrap();
            files.push((name, text + edit));
        }
    }
    let press = with_files(&Vec::from_iter(
        files.iter().map(|(name, text)| (&**name, &**text)),
    ))
    .unwrap();
    assert_known_results(&press);
    for (game, released) in [
        ("chomp", "Sam bites c2."),
        ("nim", "a first taste of binary"),
        ("roombas", "The star gets the number 4"),
    ] {
        let notes = teacher_text(game, Age::Younger, &press).unwrap();
        assert!(
            notes.contains("Our own words.") && notes.contains(released),
            "{notes}"
        );
        assert!(
            teacher_text(game, Age::Early, &press)
                .unwrap()
                .contains("ages 5 to 7")
        );
    }
}

#[test]
fn a_template_alone_adds_a_lesson() {
    let sheets = r#"# Drop it
{% set three = solve(position="a1,a2,a3=r b1,b2,g1=y", ahead=1) %}
There are {{ three.choices }} moves, and {{ three.best | length }} wins.
{{ exercise(ask="count-moves", label="Columns") }}"#;
    let press = with_files(&[("lessons/Connect-Four.md", sheets)]).unwrap();
    let notes = teacher_text("connect-four", Age::Younger, &press).unwrap();
    for words in ["Drop it", "There are 7 moves, and 1 wins.", "Columns 7"] {
        assert!(notes.contains(words), "{notes}");
    }
    let refusal = teacher_text("connect-four", Age::Early, &press).unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("write lessons/connect-four-early.md")
    );
    let misspelt = with_files(&[("lessons/conect-four.md", sheets)])
        .err()
        .unwrap();
    assert!(misspelt.to_string().contains("its game's id"), "{misspelt}");
}

#[test]
fn a_wrong_call_is_refused_with_its_line() {
    for (call, cause) in [
        ("claim(that=2 > 3)", "this is not so"),
        (r#"solve(position="2;x")"#, "bad position"),
        (r#"solve(positon="2")"#, "unknown argument `positon`"),
        ("solve(position=[])", "give 1 to 40 positions"),
        ("solve(ahead=99)", "1 to 9 moves"),
        (r#"solve(rules={"small": true})"#, "`small` does not go"),
        (r#"solve(rules={"game": "backgammon"})"#, "without dice"),
        (r#"solve(rules={"game": "boxes"})"#, "more than 18 lines"),
        (
            r#"solve(position="20x20", rules={"game": "chomp"})"#,
            "120 squares",
        ),
        (r#"traps(position="99,99")"#, "30 pieces"),
        ("spread()", "only Roombas"),
        (
            r#"exercise(ask="best-move", position="2,2")"#,
            "no move here is better",
        ),
        (r#"exercise(ask="pen")"#, "only Fox and Geese"),
        (r#"exercise(ask="score")"#, "no score"),
        (r#"exercise(ask="riddle")"#, "first-or-second"),
        (
            r#"exercise(ask="count-moves", rules={"most": 2})"#,
            "does not go",
        ),
        (
            r#"exercise(ask="who-wins", rules={"game": "roombas"})"#,
            "no opponent",
        ),
        ("exercise(across=0)", "1 to 8"),
        ("exercise(square=900)", "3 to 60"),
    ] {
        let sheets = format!("Words.\n\n{{{{ {call} }}}}");
        let press = with_files(&[("lessons/nim-early.md", &sheets)]).unwrap();
        let message = teacher_text("nim", Age::Early, &press)
            .unwrap_err()
            .to_string();
        assert!(
            message.contains("line 3") && message.contains(cause),
            "{message}"
        );
    }
}

/// By the rules, each pen traps the fox and needs every goose, and none has fewer than four.
#[test]
fn a_pen_is_the_fewest_geese_that_trap_the_fox() {
    let game = FoxAndGeese::standard();
    let names = |points: &[Square]| Vec::from_iter(points.iter().map(Square::to_string)).join(",");
    for fox in game.board().squares() {
        let pen = pen(&game.begin(Some(&format!("{fox}=f"))).unwrap().diagram()).unwrap();
        assert!(pen.len() >= 4);
        // A goose far away keeps the flock large enough to play on.
        let mut far = game.board().squares();
        let far = far
            .find(|at| at.file != fox.file && at.rank != fox.rank)
            .unwrap();
        let status = |geese: &[Square]| {
            let position = format!("{fox}=f {far},{}=g turn=fox", names(geese));
            game.begin(Some(&position)).unwrap().status()
        };
        assert_eq!(status(&pen), Status::Over(Outcome::Win(Seat::FIRST)));
        for missing in 0..pen.len() {
            let others = [&pen[..missing], &pen[missing + 1..]].concat();
            assert_eq!(status(&others), Status::ToMove(Seat::SECOND));
        }
    }
}
