//! The closing challenge: the longest Roombas puzzle known.

use tera::{Context, context};

use super::try_it::{illustrated, pointer, together};
use crate::art::View;
use crate::games::roombas::{Deal, Roombas, Slide};
use crate::page::{Align, Flow, Frame, Length, Meaning, Size};
use crate::present::Storyboard;
use crate::press::{DocumentError, Press, Text};
use crate::prose::{Block, Prose, ProseLayout, Scene, Sources};
use crate::puzzles::roombas::LONGEST_KNOWN;
use crate::puzzles::{Answers, FalseClaim, Key, check_route};
use crate::rules::{Diagram, Game, Move, Position};
use crate::solve::roombas::shortest_routes;

/// The anchor of the challenge's page, and the name of its template.
pub(super) const CHALLENGE: &str = "challenge";
const ANSWER: &str = "challenge answer";
/// The answer shows the board this many times, so that a reader who slips can find the way again.
/// Large print shows it twice as often, so that a stage's moves still fit a page.
const STAGES: usize = 3;
/// The share of the page's width that each of those boards takes.
const STAGE_BOARD: f64 = 0.28;

/// The deal, a shortest route that the plain checker has proved, and the words of its page.
pub(super) struct Challenge {
    game: Roombas,
    deal: Deal,
    slides: Vec<Slide>,
    routes: usize,
    blocks: Vec<Block>,
}

impl Challenge {
    pub fn new(press: &Press) -> Result<Self, DocumentError> {
        let game = Roombas::standard();
        let deal = game.position(LONGEST_KNOWN)?;
        let mut found = shortest_routes(&deal).unwrap_or_default();
        let (routes, slides) = (found.len(), found.pop().unwrap_or_default());
        prove(&game, &slides, routes).map_err(DocumentError::Challenge)?;

        let variables = context! { moves => &slides.len(), routes };
        let template = format!("manual/{CHALLENGE}.md");
        Ok(Self {
            blocks: Prose::read(press, &template, &variables, Sources::default())?.blocks,
            game,
            deal,
            slides,
            routes,
        })
    }

    fn figures(&self) -> Context {
        context! { moves => &self.slides.len(), routes => &self.routes }
    }

    fn diagram(&self, deal: &Deal) -> Diagram {
        deal.diagram(self.game.equipment())
    }

    /// The words, over a board that takes the rest of the `height` left on the page.
    pub fn page(&self, layout: &ProseLayout, height: Length) -> Result<Flow, DocumentError> {
        let (press, room, em) = (layout.press, layout.room, layout.press.styles.em());
        let centred = |text: Text, style| {
            (press.typesetter).paragraph(&text.spans(style), room.width, Align::Center)
        };
        let task = centred(
            press.say("try-it.challenge.task", &self.figures()),
            press.styles.heading,
        );
        let pointer = centred(
            pointer(press, layout.pages, "answer-on", ANSWER),
            press.styles.caption.italic(),
        );
        let mut flow = layout.flow(&self.blocks)?;
        let gap = em * 0.8;
        let taken = task.height() + pointer.height() + gap * 4.0;
        let left = height - flow.height() - taken;
        // Rather than shrink to a stamp, the board takes a page of its own.
        let tallest = if (room.width * 0.6).fits(left) {
            left
        } else {
            room.height - taken
        };
        let board = press.artist.fit(
            &self.diagram(&self.deal),
            View::LABELLED,
            Size::new(room.width, tallest),
        );
        flow.space(gap * 1.5);
        flow.push(Frame::column([task, board, pointer], gap, Align::Center));
        Ok(flow)
    }

    /// The route in stages, each a list of moves beside the board that it starts from.
    pub fn answer(&self, layout: &ProseLayout) -> Flow {
        let (press, width, em) = (layout.press, layout.room.width, layout.press.styles.em());
        let guide = press
            .say("try-it.challenge.guide", &self.figures())
            .and(" ")
            .and(pointer(press, layout.pages, "puzzle-on", CHALLENGE));
        let title = press.word("manual.sections.challenge");
        let mut flow = Flow::new();
        flow.anchor(ANSWER);
        flow.push(
            press
                .paragraph(title, press.styles.heading, width)
                .means(Meaning::Heading(2)),
        );
        flow.keep_with_next();
        flow.space(em * 0.25);
        flow.push(press.paragraph(guide, press.styles.caption, width));
        flow.keep_with_next();

        let storyboard = Storyboard::new(press);
        let (mut deal, mut first) = (self.deal, 1);
        let stages = STAGES * if press.large_print { 2 } else { 1 };
        for slides in self.slides.chunks(self.slides.len().div_ceil(stages)) {
            let scene = Scene {
                diagram: self.diagram(&deal),
                view: View::LABELLED,
                width: None,
            };
            let list = |width| storyboard.move_list(slides, first, width);
            flow.space(em * 0.7);
            let pieces = illustrated(press, &scene, layout.room, STAGE_BOARD, list);
            flow.append(together(pieces.into_iter().rev(), em * 0.5));
            deal = slides.iter().fold(deal, |deal, slide| deal.after(slide));
            first += slides.len();
        }
        flow
    }
}

fn prove(game: &Roombas, slides: &[Slide], routes: usize) -> Result<(), FalseClaim> {
    let key = Key {
        solution: (slides.iter().map(|slide| slide.write(game.board()))).collect(),
        answers: Answers::Routes(routes as u64),
        replies: Vec::new(),
    };
    check_route(LONGEST_KNOWN, &key)
}
