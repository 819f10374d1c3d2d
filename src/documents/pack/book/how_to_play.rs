//! A game's rules, and a puzzle worked through.

use std::ops::RangeInclusive;

use tera::context;

use crate::documents::manual::PageDesign;
use crate::documents::rule_sheet::for_handout;
use crate::page::{Align, Flow, Frame, Size};
use crate::present::{MoveCounts, Printer};
use crate::press::DocumentError;
use crate::prose::{Chapter, Prose, ProseLayout, Sources};
use crate::puzzles::{Level, MoveRange, Puzzle, PuzzleRequest, Wanted};

/// The pages that open a game's part of the book. `puzzles` are all of the game's.
pub fn how_to_play(
    design: &PageDesign,
    printer: &Printer,
    puzzles: &[Puzzle],
) -> Result<Vec<Frame>, DocumentError> {
    let (press, room) = (&design.press, design.room());
    let (game, em) = (&printer.game, press.styles.em());
    let layout = ProseLayout {
        room,
        ..ProseLayout::new(press)
    };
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
        &context! { variants => &variants },
        sources,
    )?;
    if introduction.needs_rules {
        let (info, settings) = (game.info(), game.settings());
        let rules = Chapter::of_game(press, info, Some(settings))?.blocks;
        flow.append(layout.flow(&for_handout(press, info, settings, rules))?);
    }
    flow.append(layout.flow(&prose.blocks)?);

    flow.invite_break();
    flow.space(em * 1.45);
    let worked = worked_example(
        design,
        printer,
        &example(puzzles, introduction.example_moves),
    )?;
    if worked.height().fits(room.height) {
        flow.push(worked.into_frame());
    } else {
        flow.append(worked);
    }
    Ok(flow
        .columns(room.height)?
        .into_iter()
        .map(|column| column.frame)
        .collect())
}

/// A short, proved puzzle that is not in the book, or else the book's first.
fn example(puzzles: &[Puzzle], moves: RangeInclusive<usize>) -> Puzzle {
    let game = &puzzles[0].game;
    let moves = MoveRange::new(*moves.start(), *moves.end());
    let request = |levels| PuzzleRequest {
        levels,
        wanted: Wanted {
            moves: moves.as_ref().ok().copied(),
            ..Wanted::default()
        },
        exclude: puzzles.to_vec(),
        ..PuzzleRequest::new(game.clone(), 1, 0)
    };
    let found = [vec![Level::Easy], Vec::new()]
        .into_iter()
        .find_map(|levels| request(levels).generate(&|_| ()).ok());
    found
        .and_then(|mut pack| pack.puzzles.pop())
        .unwrap_or_else(|| puzzles[0].clone())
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
