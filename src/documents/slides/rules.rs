//! A game's rules as slides, ending with its chapter's puzzle.

use tera::context;

use super::Deck;
use super::puzzles::Question;
use crate::documents::rule_sheet::illustrated_rules;
use crate::page::Document;
use crate::present::Step;
use crate::press::{DocumentError, Press, Text};
use crate::prose::ProvedPuzzle;
use crate::rules::{Info, Settings};

pub fn rule_slides(
    press: &Press,
    game: &'static Info,
    settings: &Settings,
) -> Result<Document, DocumentError> {
    let chapter = illustrated_rules(&press.for_slides(), game, settings)?;
    let subtitle = Text::dotted([press.displaced_title(&chapter.title), chapter.blurb.clone()]);
    let picture = chapter
        .scenes()
        .first()
        .map(|scene| (&scene.diagram, scene.view));
    let mut deck = Deck::new(press, press.title(&chapter.title), &subtitle, picture);
    deck.add_prose(&chapter.blocks)?;
    // The puzzle is proved for the usual rules alone.
    if let Some(puzzle) = chapter.puzzle.filter(|_| settings.variants.is_empty()) {
        let question = try_it(&deck.press, puzzle.prove()?);
        deck.slides.extend(deck.ask(&question));
    }
    deck.document()
}

fn try_it(press: &Press, puzzle: ProvedPuzzle) -> Question {
    let (mut before, mut steps) = (&puzzle.question.diagram, Vec::new());
    for (ply, after) in puzzle.moves.iter().zip(&puzzle.diagrams) {
        let key = if ply.is_own {
            "slides.your-move"
        } else {
            "slides.their-move"
        };
        let played = press.say(key, &context! { played => &press.move_name(&ply.name) });
        steps.push(Step::playing(
            before.clone().marked(ply.legal.marks.clone()),
            played,
        ));
        before = after;
    }
    steps.push(Step::explaining(
        before.clone(),
        [puzzle.line(press), puzzle.explanation.clone()],
    ));
    Question {
        heading: press.word("try-it.title"),
        kind: None,
        task: puzzle.task_in_words(press),
        small_print: Text::default(),
        hints: Vec::from_iter(Some(puzzle.hint).filter(|hint| !hint.is_empty())),
        diagram: puzzle.question.diagram,
        view: puzzle.question.view,
        steps,
    }
}
