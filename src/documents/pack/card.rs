//! Puzzles in a grid, each with its heading and room for the answer.

use super::heading::{heading, level_marks};
use super::presenter::MoveCounts;
use super::printer::{Noted, Printer};
use crate::art::View;
use crate::documents::{DocumentError, Text};
use crate::page::{Align, Frame, Length, Point, Size, Style};
use crate::puzzles::Puzzle;

/// The numbers of puzzles that a page can hold.
pub const PER_PAGE: [usize; 5] = [1, 2, 4, 6, 9];

/// Between cards, and between the parts of one.
const GAP: Size = Size::mm(6.0, 4.0);
const INNER_GAP: Length = Length::mm(1.8);

/// What a card tells the solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct CardStyle {
    pub counts: MoveCounts,
    pub hide_level: bool,
}

/// How the cards of a page are arranged.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub per_page: usize,
    pub(super) across: usize,
    room: Size,
    card: Size,
    /// Whether the answer goes beside the board rather than under it.
    beside: bool,
    /// The most room that a board can have, and the least that it needs.
    board: Size,
    least_board: Size,
}

impl Grid {
    /// Where a row of cards starts, counting from 0.
    pub(super) fn row_origin(&self, row: usize) -> Point {
        Point::new(Length::ZERO, (self.card.height + GAP.height) * row as f64)
    }

    /// How many rows something of this height takes the place of.
    pub(super) fn rows_for(&self, height: Length) -> usize {
        ((height + GAP.height) / self.row_origin(1).y).ceil() as usize
    }

    /// How many times its least legible size the largest board can be drawn.
    pub fn roominess(&self) -> f64 {
        self.least_board.scale_to_fit(self.board)
    }
}

impl Printer {
    /// The least room in which every one of `puzzles` is legible.
    pub(super) fn least_board(&self, puzzles: &[Puzzle]) -> Result<Size, DocumentError> {
        puzzles.iter().try_fold(Size::ZERO, |most, puzzle| {
            let board = self.presenter.diagram(puzzle)?.board;
            let least = self
                .press
                .artist
                .plan(&board, View::LABELLED, *self.presenter.pitches().start())
                .size;
            Ok(Size::new(
                most.width.max(least.width),
                most.height.max(least.height),
            ))
        })
    }

    /// The arrangement of so many cards in `room` that gives the largest boards, unless even
    /// those would be too small to read. `note` stands for the longest of the cards' notes.
    pub(super) fn grid(
        &self,
        least_board: Size,
        note: &Text,
        per_page: usize,
        room: Size,
    ) -> Option<Grid> {
        let (press, gap) = (&self.press, GAP);
        let arrange = |(across, beside): (usize, bool)| {
            let card = Size::new(
                (room.width + gap.width) / across as f64 - gap.width,
                (room.height + gap.height) / (per_page / across) as f64 - gap.height,
            );
            let note = press.paragraph(note, self.note_style(), card.width.max(INNER_GAP));
            let height = card.height - self.heading_height() - note.height() - INNER_GAP * 1.5;
            let board = if beside {
                Size::new(
                    card.width - press.writing_height() * 2.0 - INNER_GAP * 2.0,
                    height,
                )
            } else {
                Size::new(card.width, height - press.writing_height() - INNER_GAP)
            };
            Grid {
                per_page,
                across,
                room,
                card,
                beside,
                board,
                least_board,
            }
        };
        let columns = (1..=per_page).filter(|&across| per_page.is_multiple_of(across));
        let grids = columns
            .flat_map(|across| [(across, false), (across, true)])
            .map(arrange);
        // Boxes under a board read best, so they go beside it only for a clearly larger board.
        let merit = |grid: &Grid| grid.roominess() * if grid.beside { 0.9 } else { 1.0 };
        let legible = grids.filter(|grid| grid.roominess() >= 1.0);
        legible.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// Up to a page of cards, with boards of one size, in a frame that fills the grid's room.
    pub fn cards(
        &self,
        cards: &[Noted],
        grid: &Grid,
        style: CardStyle,
    ) -> Result<Frame, DocumentError> {
        let drawn = if grid.beside {
            cards
                .iter()
                .map(|card| self.wide_card(card, grid, style))
                .collect()
        } else {
            self.tall_cards(cards, grid, style)
        };
        let drawn: Vec<Frame> = drawn?;
        let widest = drawn
            .iter()
            .map(Frame::width)
            .fold(Length::ZERO, Length::max);
        // Narrow cards spread to the margins, unless that would open a gulf between them.
        let (between, gap) = ((grid.across - 1) as f64, GAP);
        let spare = grid.room.width - widest * grid.across as f64;
        let apart =
            (spare / between.max(1.0)).min((spare / grid.across as f64).max(gap.width * 2.6));
        let left = (spare - apart * between) / 2.0;
        let mut page = Frame::new(grid.room);
        for (place, card) in drawn.into_iter().enumerate() {
            let (column, row) = ((place % grid.across) as f64, (place / grid.across) as f64);
            let at = Point::new(
                left + (widest + apart) * column,
                (grid.card.height + gap.height) * row,
            );
            page.place(at, card);
        }
        Ok(page)
    }

    /// Long answers take room from all the boards of their page, up to a third of a card.
    fn tall_cards(
        &self,
        cards: &[Noted],
        grid: &Grid,
        style: CardStyle,
    ) -> Result<Vec<Frame>, DocumentError> {
        let line = self.press.writing_height();
        let shared = grid.board.height + line;
        let most = (grid.card.height / 3.0)
            .min(shared - grid.least_board.height)
            .max(line);
        let least_width = (grid.card.width * 0.75)
            .max(self.press.styles.em() * 14.0)
            .min(grid.card.width);
        let answer = |card: &Noted, width, height| {
            self.presenter
                .answer_space(&card.puzzle, style.counts, Size::new(width, height))
        };
        // Smaller boards make narrower cards, whose answers may need more rows again.
        let mut height = line;
        let boards = loop {
            let room = Size::new(grid.card.width, shared - height);
            let mut boards = Vec::new();
            for card in cards {
                boards.push(self.board(&card.puzzle, room)?.at_least(least_width));
            }
            let needed = cards
                .iter()
                .zip(&boards)
                .map(|(card, board)| answer(card, board.width(), most).height());
            let needed = needed.fold(line, Length::max).min(most);
            if needed.fits(height) {
                break boards;
            }
            height = needed;
        };
        let card = |(card, board): (&Noted, Board)| {
            let answer = board.under(answer(card, board.width(), height));
            let frame = Frame::column([board.frame, answer], INNER_GAP * 0.6, Align::Start);
            self.dressed(card, Board { frame, ..board }, style, grid)
        };
        Ok(cards.iter().zip(boards).map(card).collect())
    }

    fn wide_card(
        &self,
        card: &Noted,
        grid: &Grid,
        style: CardStyle,
    ) -> Result<Frame, DocumentError> {
        let (board, gap) = (self.board(&card.puzzle, grid.board)?, INNER_GAP * 2.0);
        let height = board.frame.height().max(self.press.writing_height());
        let room = Size::new(grid.card.width - board.frame.width() - gap, height);
        let answer = self
            .presenter
            .answer_space(&card.puzzle, style.counts, room);
        let answer = answer.aligned_in(room, Align::Start, Align::Start);
        let frame = Frame::row([board.frame, answer], gap, Align::Start);
        Ok(self.dressed(card, Board { frame, ..board }, style, grid))
    }

    fn board(&self, puzzle: &Puzzle, room: Size) -> Result<Board, DocumentError> {
        let (artist, diagram) = (&self.press.artist, self.presenter.diagram(puzzle)?);
        let pitch = artist
            .pitch_to_fit(&diagram.board, View::LABELLED, room)
            .min(*self.presenter.pitches().end());
        Ok(Board {
            frame: artist.draw(&diagram, View::LABELLED, pitch),
            indent: artist
                .plan(&diagram.board, View::LABELLED, pitch)
                .field
                .left()
                - Length::mm(0.3),
        })
    }

    /// A card's board and answer space, with the heading above them and the note below.
    fn dressed(
        &self,
        Noted { puzzle, note }: &Noted,
        body: Board,
        style: CardStyle,
        grid: &Grid,
    ) -> Frame {
        let press = &self.press;
        let levels = level_marks(press, puzzle.level);
        let asides = if style.hide_level { &[] } else { &levels[..] };
        let task = self.presenter.task(puzzle, style.counts);
        let heading = body.under(heading(press, puzzle.number, &task, asides, body.width()).frame);
        // The grid allowed for the note at the card's full width, which it takes if it must.
        let line = press.label(note, self.note_style());
        let note = if line.width().fits(body.width()) {
            body.under(line)
        } else if line.width().fits(grid.card.width) {
            line
        } else {
            press.paragraph(note, self.note_style(), grid.card.width)
        };
        let card = Frame::column([heading, body.frame], INNER_GAP, Align::Start);
        Frame::column([card, note], INNER_GAP * 0.5, Align::Start)
    }

    fn heading_height(&self) -> Length {
        self.press.badge("1").height()
    }

    fn note_style(&self) -> Style {
        self.press
            .styles
            .small
            .with_size(self.press.styles.smallest)
    }
}

/// A picture whose row numbers hang to the left of the card's other parts.
struct Board {
    frame: Frame,
    indent: Length,
}

impl Board {
    fn width(&self) -> Length {
        self.frame.width() - self.indent
    }

    /// Centred in `width`, if it is narrower than that.
    fn at_least(self, width: Length) -> Self {
        if width.fits(self.frame.width()) {
            return self;
        }
        let size = Size::new(width, self.frame.height());
        Self {
            frame: self.frame.aligned_in(size, Align::Center, Align::Start),
            indent: Length::ZERO,
        }
    }

    /// Another part of the card, lined up with the board's left edge.
    fn under(&self, part: Frame) -> Frame {
        let size = Size::new(part.width() + self.indent, part.height());
        part.aligned_in(size, Align::End, Align::Start)
    }
}
