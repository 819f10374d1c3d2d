//! A chapter's puzzle in its box, and its answer for the back of the book.

use tera::context;

use crate::page::{Align, Flow, Frame, Length, Meaning, PageNumbers, Path, Size, Stroke, Style};
use crate::press::{Press, Text};
use crate::prose::{Chapter, ProseLayout, ProvedPuzzle, Scene};
use crate::templates::TemplateError;

/// The shares of its box's width that a puzzle's board may take, as the room on its page allows.
const BOARD_SHARES: [f64; 9] = [0.7, 0.6, 0.5, 0.46, 0.42, 0.38, 0.35, 0.33, SMALLEST_BOARD];
const SMALLEST_BOARD: f64 = 0.31;
/// The share of the page's width that an answer's board takes.
const ANSWER_BOARD: f64 = 0.33;
/// The narrowest that words may be beside a board, in ems.
const NARROWEST_TEXT: f64 = 16.5;

/// A chapter and its proved puzzle.
pub(super) struct TryIt<'a> {
    pub chapter: &'a Chapter,
    puzzle: ProvedPuzzle,
}

impl<'a> TryIt<'a> {
    pub fn of(chapter: &'a Chapter) -> Option<Result<Self, TemplateError>> {
        let proved = chapter.puzzle.as_ref()?.prove();
        Some(proved.map(|puzzle| Self { chapter, puzzle }))
    }

    fn anchor(&self, end: &str) -> String {
        format!("{} {end}", self.chapter.anchor)
    }

    /// The box at its smallest, which the chapter must leave room for.
    pub fn least_box(&self, layout: &ProseLayout) -> Frame {
        self.boxed(layout, SMALLEST_BOARD)
    }

    /// The largest box that is no taller than `height`.
    pub fn box_within(&self, layout: &ProseLayout, height: Length) -> Frame {
        let mut boxes = BOARD_SHARES.iter().map(|&share| self.boxed(layout, share));
        let fitting = boxes.find(|frame| frame.height().fits(height));
        fitting.unwrap_or_else(|| self.least_box(layout))
    }

    /// The puzzle with no box, for a page too small to hold one.
    pub fn unboxed(&self, layout: &ProseLayout) -> Flow {
        let mut flow = Flow::new();
        flow.anchor(&self.anchor("puzzle"));
        flow.append(together(
            self.pieces(layout, layout.room, SMALLEST_BOARD),
            layout.press.styles.em() * 0.5,
        ));
        flow
    }

    fn pieces(&self, layout: &ProseLayout, room: Size, share: f64) -> Vec<Frame> {
        let (press, puzzle) = (layout.press, &self.puzzle);
        let styles = &press.styles;
        let task = puzzle.task_in_words(press);
        let pointer = pointer(press, layout.pages, "answer-on", &self.anchor("answer"));
        let words = |width| {
            let parts = [
                (press.word("try-it.title"), styles.heading),
                (task.clone(), styles.body.bold()),
                (puzzle.hint.clone(), styles.body),
                (pointer.clone(), styles.caption.italic()),
            ];
            paragraphs(layout, parts, width, styles.em() * 0.4)
        };
        illustrated(press, &puzzle.question, room, share, words)
    }

    fn boxed(&self, layout: &ProseLayout, share: f64) -> Frame {
        let (press, padding) = (layout.press, layout.press.panel_padding());
        let room = Size::new(
            layout.room.width - padding * 2.0,
            layout.room.height - padding * 2.0,
        );
        let pieces = self.pieces(layout, room, share);
        let content = Frame::column(pieces, press.styles.em() * 0.5, Align::Start);
        let mut frame = content.padded(padding, padding * 0.8);
        let pen = Stroke::new(press.colors.accent, Length::pt(1.5));
        frame.stroke(
            Path::rounded_rect(frame.rect().inset(pen.width / 2.0), padding * 0.6),
            pen,
        );
        frame.anchor(frame.rect().origin, &self.anchor("puzzle"));
        frame
    }

    /// The first move in a picture, then every move in words.
    pub fn answer(&self, layout: &ProseLayout) -> Flow {
        let (press, puzzle) = (layout.press, &self.puzzle);
        let styles = &press.styles;
        let pointer = pointer(press, layout.pages, "puzzle-on", &self.anchor("puzzle"));
        let words = |width| {
            let parts = [
                (self.chapter.title.clone(), styles.heading),
                (puzzle.line(press), styles.body),
                (puzzle.explanation.clone(), styles.caption),
                (pointer.clone(), styles.caption.italic()),
            ];
            paragraphs(layout, parts, width, styles.em() * 0.25)
        };
        let share = ANSWER_BOARD * layout.figure_scale;
        let pieces = illustrated(press, &puzzle.answer, layout.room, share, words);
        let mut flow = Flow::new();
        flow.anchor(&self.anchor("answer"));
        flow.append(together(pieces, styles.em() * 0.5));
        flow
    }
}

/// The words under `try-it.KEY`, which name the page of `anchor`, as a link to it.
pub(super) fn pointer(press: &Press, pages: Option<&PageNumbers>, key: &str, anchor: &str) -> Text {
    let page = pages.and_then(|pages| pages.of(anchor)).unwrap_or_default();
    press
        .say(&format!("try-it.{key}"), &context! { page })
        .linked(anchor)
}

/// The first of `parts` is the heading.
fn paragraphs(
    layout: &ProseLayout,
    parts: [(Text, Style); 4],
    width: Length,
    gap: Length,
) -> Frame {
    let press = layout.press;
    let set =
        |(text, style)| press.paragraph(press.with_page_numbers(&text, layout.pages), style, width);
    let [heading, rest @ ..] = parts;
    let said = rest.into_iter().filter(|(text, _)| !text.is_empty());
    let heading = set(heading).means(Meaning::Heading(2));
    Frame::column(
        [heading].into_iter().chain(said.map(set)),
        gap,
        Align::Start,
    )
}

/// A board with words to the right of it; or, on a narrow page, the words and then the board.
pub(super) fn illustrated(
    press: &Press,
    scene: &Scene,
    room: Size,
    share: f64,
    words: impl Fn(Length) -> Frame,
) -> Vec<Frame> {
    let (em, gap) = (press.styles.em(), press.styles.em() * 1.3);
    let board = |share: f64, tallest: Length| {
        let side = (room.width * share).max(scene.least_size(press).width);
        let most = Size::new(side.min(room.width), tallest);
        press.artist.fit(&scene.diagram, scene.view, most)
    };
    let small = board(share, room.height * 0.5);
    let beside = room.width - small.width() - gap;
    if (em * NARROWEST_TEXT).fits(beside) {
        return vec![Frame::row([small, words(beside)], gap, Align::Center).read_backwards()];
    }
    let words = words(room.width);
    let board = board(
        share * 1.4,
        (room.height - words.height() - em).max(room.height * 0.3),
    );
    let size = Size::new(room.width, board.height());
    vec![words, board.aligned_in(size, Align::Center, Align::Start)]
}

/// Pieces that should share a page if they can.
pub(super) fn together(pieces: impl IntoIterator<Item = Frame>, gap: Length) -> Flow {
    let mut flow = Flow::new();
    for (index, piece) in pieces.into_iter().enumerate() {
        if index > 0 {
            flow.discourage_break();
            flow.space(gap);
        }
        flow.push(piece);
    }
    flow
}
