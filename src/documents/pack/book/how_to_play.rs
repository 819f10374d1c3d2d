//! A game's rules, and a puzzle worked through.

use std::ops::RangeInclusive;

use tera::context;

use crate::documents::manual::PageDesign;
use crate::documents::paperback::Paperback;
use crate::documents::rule_sheet::for_handout;
use crate::page::{Align, Flow, Frame, Size};
use crate::present::{MoveCounts, Printer};
use crate::press::DocumentError;
use crate::prose::{Chapter, Prose, Sources};
use crate::puzzles::{Level, MoveRange, Puzzle, PuzzleGame, PuzzleRequest};

/// The pages that open a game's part of the book. Their example is none of the `taken` puzzles.
pub fn how_to_play(
    book: &Paperback,
    printer: &Printer,
    taken: Vec<Puzzle>,
) -> Result<Vec<Frame>, DocumentError> {
    let (design, layout) = (&book.design, book.layout());
    let (press, game, em) = (&design.press, &printer.game, design.press.styles.em());
    let mut flow = Flow::new();
    flow.push(design.head(press.word("book.how-to-play"), &printer.name()));
    flow.space(em * 0.6);

    let introduction = printer.presenter.introduction();
    let variants = game.settings().variant_ids();
    let sources = Sources {
        game: Some(game.info()),
        ..Sources::default()
    };
    let prose = Prose::read(
        press,
        introduction.template,
        &context! { variants => &variants, ask => game.ask.name() },
        sources,
    )?;
    if introduction.needs_rules {
        let (info, settings) = (game.info(), game.settings());
        let rules = Chapter::of_game(press, info, Some(settings))?.blocks;
        flow.append(layout.flow(&for_handout(press, info, settings, rules))?);
    }
    flow.append(layout.flow(&prose.blocks)?);

    if let Some(puzzle) = example(game, taken, introduction.example_moves) {
        flow.invite_break();
        flow.space(em * 1.45);
        let worked = worked_example(design, printer, &puzzle)?;
        if worked.height().fits(design.room().height) {
            flow.push(worked.into_frame());
        } else {
            flow.append(worked);
        }
    }
    book.pages_of(&flow)
}

/// A proved puzzle that is none of `exclude`, and short and easy if any such is left.
fn example(
    game: &PuzzleGame,
    exclude: Vec<Puzzle>,
    moves: RangeInclusive<usize>,
) -> Option<Puzzle> {
    let short = MoveRange::new(*moves.start(), *moves.end()).ok();
    let mut request = PuzzleRequest {
        exclude,
        ..PuzzleRequest::new(game.clone(), 1, 0)
    };
    let choices = [
        (vec![Level::Easy], short),
        (Vec::new(), short),
        (Vec::new(), None),
    ];
    choices.into_iter().find_map(|choice| {
        (request.levels, request.wanted.moves) = choice;
        request.generate(&|_| ()).ok()?.puzzles.pop()
    })
}

fn worked_example(
    design: &PageDesign,
    printer: &Printer,
    puzzle: &Puzzle,
) -> Result<Flow, DocumentError> {
    let (press, room, presenter) = (&design.press, design.room(), &printer.presenter);
    let (styles, em) = (&press.styles, press.styles.em());
    let (diagram, pitches) = (presenter.diagram(puzzle)?, presenter.pitches());
    let view = presenter.view(&puzzle.position);
    let pitch = press.artist.pitch_to_fit(
        &diagram.board,
        view,
        Size::square((room.width * 0.42).min(room.height * 0.27)),
    );
    let board = press.artist.draw(
        &diagram,
        view,
        pitch.clamp(*pitches.start(), *pitches.end()),
    );

    let task = presenter.task(puzzle, MoveCounts::Shown).to_string();
    let thinking = press
        .say("book.example.start", &context! { task => &task })
        .and(" ")
        .and(presenter.hint(puzzle)?.both());
    let beside = room.width - board.width() - em * 1.3;
    let words = |width| {
        let parts = [thinking.clone(), press.word("book.example.try")];
        Frame::column(
            parts.map(|text| press.paragraph(text, styles.body, width)),
            em * 0.6,
            Align::Start,
        )
    };
    let mut flow = Flow::new();
    flow.push(press.paragraph(press.word("book.example.title"), styles.heading, room.width));
    flow.keep_with_next();
    flow.space(em * 0.4);
    if beside >= em * 11.0 {
        flow.push(Frame::row([words(beside), board], em * 1.3, Align::Start));
    } else {
        flow.push(words(room.width));
        flow.space(em * 0.6);
        flow.push(board);
    }
    flow.space(em);
    flow.push(press.paragraph(press.word("book.example.answer"), styles.body, room.width));
    flow.keep_with_next();
    for row in presenter.worked_example(puzzle, room.width)? {
        flow.space(em * 0.7);
        flow.push(row);
    }
    Ok(flow)
}
