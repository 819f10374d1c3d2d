use crate::games::GameOptions;
use crate::page::{Frame, Length};
use crate::present::printer::Printer;
use crate::press::{PageOptions, Press};
use crate::puzzles::{Detail, Finding, PuzzleGame};

/// The hint's two steps and the key, for a deal whose top five rows are empty.
fn said(rows: &str) -> [String; 3] {
    let game = PuzzleGame::new("roombas", &GameOptions::default()).unwrap();
    let position = format!("{}{rows}", "......../".repeat(5));
    let Finding::Key(key) = game.solve(&[&position], Detail::Full).unwrap().remove(0) else {
        panic!("{position} has no solution");
    };
    let puzzle = game.puzzle(&position, key).unwrap();
    let printer = Printer::new(&Press::for_tests(&PageOptions::default()), &game).unwrap();
    let hint = printer.presenter.hint(&puzzle).unwrap();
    let rows = printer.presenter.solution(&puzzle, Length::mm(180.0));
    let key = Vec::from_iter(rows.unwrap().iter().map(Frame::text)).join(" ");
    printer.press.finish().unwrap();
    let key = Vec::from_iter(key.split_whitespace()).join(" ");
    [hint.look.to_string(), hint.idea.to_string(), key]
}

/// A on a2 would slide over the star on c2 to h2. C rises from d1 to d2, under the wall, to stop it.
#[test]
fn a_backstop_is_named_with_the_slide_that_fails_without_it() {
    let [look, idea, key] = said("...#..../A.*...../...C...B");
    assert!(
        look.contains("star on c2") && look.contains("row\u{a0}2"),
        "{look}"
    );
    assert!(idea.contains("Get C to d2"), "{idea}");
    for part in ["Backstop", "Move 1 puts C on d2", "slides on to h2"] {
        assert!(key.contains(part), "{part}: {key}");
    }
}

/// A goes up from a1 to a2, under the wall, and then right until B on d2 stops it. Going right
/// first ends on g1, further from the star.
#[test]
fn a_helper_that_stays_still_is_a_bystander() {
    let [_, idea, key] = said("#......./..*B..../A......C");
    assert!(idea.contains("B is already in the right place"), "{idea}");
    for part in ["Bystander", "move 2", "slide A to g1 first"] {
        assert!(key.contains(part), "{part}: {key}");
    }
}
