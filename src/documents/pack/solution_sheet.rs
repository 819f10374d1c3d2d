//! The answer to a position that a user typed.

use crate::page::{Document, Flow, Size};
use crate::present::{MoveCounts, Printer};
use crate::press::{Byline, DocumentError, Press, Text};
use crate::puzzles::{Answers, Finding, Key, PuzzleGame, Task};

/// The position, and under it the same pictures as in a key, but larger.
pub fn solution_sheet(
    press: &Press,
    game: &PuzzleGame,
    position: &str,
    finding: Finding,
) -> Result<Document, DocumentError> {
    let (printer, area, em) = (
        Printer::new(&press.enlarged(1.2), game)?,
        press.body_area().size,
        press.styles.em(),
    );
    let mut count = 0;
    let (key, verdict) = match finding {
        Finding::Over => (None, "pack.solve.over"),
        Finding::NoSolution => (None, "pack.solve.no-solution"),
        Finding::NoWinWithin(moves) => {
            count = moves;
            let verdict = match game.task() {
                Task::Win => "forced.none-found",
                Task::Capture => "forced.capture.none-found",
                Task::Home => "forced.home.none-found",
                Task::Ending => "forced.ending.none-found",
            };
            (None, verdict)
        }
        Finding::Key(key) => (Some(key), "pack.solve.solved"),
        // With one route the key says nothing of their number, which suits too many to count.
        Finding::Moves(solution) => (
            Some(Key {
                solution,
                answers: Answers::Routes(1),
                replies: Vec::new(),
            }),
            "pack.solve.solved",
        ),
    };
    let puzzle = key.map(|key| game.puzzle(position, key)).transpose()?;
    let task = puzzle.as_ref().map(|puzzle| {
        printer
            .presenter
            .task(puzzle, MoveCounts::Shown)
            .to_string()
    });
    let subtitle = press.say(
        verdict,
        &tera::context! { task => &task.unwrap_or_default(), count },
    );

    let (rules, title) = (game.open()?, press.title(printer.name()));
    let record = rules.begin(Some(position))?;
    let (diagram, room) = (record.diagram(), Size::new(area.width, area.height * 0.36));
    let (pitches, view) = (
        printer.presenter.pitches(),
        printer.presenter.view(position),
    );
    let pitch = press
        .artist
        .pitch_to_fit(&diagram.board, view, room)
        .min(*pitches.end());

    let subtitle = Text::dotted([press.displaced_title(printer.name()), subtitle]);
    let mut flow = Flow::new();
    flow.push(press.title_block(&title, subtitle, Byline::None, area.width));
    flow.space(em * 1.2);
    flow.push(press.artist.draw(&diagram, view, pitch));
    if let Some(to_move) = press.to_move(&*rules, record.status()) {
        flow.space(em * 0.4);
        flow.push(to_move);
    }
    flow.push(press.paragraph(record.notation(), press.styles.small, area.width));
    if let Some(puzzle) = &puzzle {
        flow.space(em * 1.2);
        flow.push(press.paragraph(printer.presenter.key_guide(), press.styles.body, area.width));
        flow.keep_with_next();
        for row in printer.presenter.solution(puzzle, area.width)? {
            flow.space(em);
            flow.push(row);
        }
    }
    press.sheets(&title, &flow, printer.name())
}
