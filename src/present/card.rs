//! A puzzle with its heading and room for the answer.

use super::credit::credited;
use super::grid::{CardGrid, INNER_GAP};
use super::heading::heading;
use super::presenter::MoveCounts;
use super::printer::{Printer, PuzzleWithNote};
use crate::page::{Align, Frame, Length, Meaning, Path, Point, Rect, Size};
use crate::press::DocumentError;
use crate::puzzles::Puzzle;

/// Between a board and its outline, where it has one.
const OUTLINE_GAP: Length = Length::mm(1.5);
/// With its number, the name of the anchors at two opposite corners of a card.
const CORNER: &str = "card-corner-";

/// What a card tells the solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct CardStyle {
    pub counts: MoveCounts,
    pub hide_level: bool,
}

impl Printer {
    /// The least room in which every one of `puzzles` is legible.
    pub(super) fn least_board(&self, puzzles: &[Puzzle]) -> Result<Size, DocumentError> {
        let pitch = *self.presenter.pitches().start();
        puzzles.iter().try_fold(Size::ZERO, |most, puzzle| {
            let board = self.presenter.diagram(puzzle)?.board;
            let view = self.presenter.view(&puzzle.position);
            let Size { width, height } = self.press.artist.plan(&board, view, pitch).size;
            let outline = self.outline_gap() * 2.0;
            Ok(Size::new(
                most.width.max(width + outline),
                most.height.max(height + outline),
            ))
        })
    }

    /// The least height of an answer `width` wide. Beside an outline, or under a narrow one, its
    /// parts stand one above another; other answers make do with a line.
    pub(super) fn least_answer(&self, puzzle: &Puzzle, width: Length) -> Length {
        let line = self.press.writing_height();
        if !self.presenter.shapes_vary() {
            return line;
        }
        let room = Size::new(width, line);
        self.presenter
            .answer_space(puzzle, MoveCounts::Shown, room)
            .height()
            .max(line)
    }

    /// Up to a page of cards, in a frame that fills the grid's room.
    pub fn cards(
        &self,
        cards: &[PuzzleWithNote],
        grid: &CardGrid,
        style: CardStyle,
    ) -> Result<Frame, DocumentError> {
        let bodies = if grid.beside {
            cards
                .iter()
                .map(|card| self.answer_beside(&card.puzzle, grid, style.counts))
                .collect()
        } else {
            self.answers_under(cards, grid, style.counts)
        };
        let dressed = cards
            .iter()
            .zip(bodies?)
            .map(|(card, body)| self.dressed(card, body, style, grid));
        Ok(grid.arrange(dressed.collect()))
    }

    /// A card is as wide as its board where a line of answers fits under that. Otherwise the page's
    /// cards take their whole width, and the longest answer takes room from all of their boards.
    fn answers_under(
        &self,
        cards: &[PuzzleWithNote],
        grid: &CardGrid,
        counts: MoveCounts,
    ) -> Result<Vec<CardBody>, DocumentError> {
        let (line, em) = (grid.answer, self.press.styles.em());
        let shared = grid.board.height + line;
        let spare = shared - grid.least_board.height * grid.roominess();
        let most = (grid.card.height / 4.4)
            .max(spare)
            .min(shared - grid.least_board.height)
            .max(line);
        let answer = |card: &PuzzleWithNote, board: &CardBody, height| {
            self.presenter
                .answer_space(&card.puzzle, counts, Size::new(board.width(), height))
        };
        let boards = |width: Length, answers: Length| -> Result<Vec<CardBody>, DocumentError> {
            let room = Size::new(grid.card.width, shared - answers);
            cards
                .iter()
                .map(|card| Ok(self.board(&card.puzzle, room)?.at_least(width)))
                .collect()
        };
        let needed = |boards: &[CardBody]| {
            let heights = cards
                .iter()
                .zip(boards)
                .map(|(card, board)| answer(card, board, most).height());
            heights.fold(line, Length::max).min(most)
        };

        let narrow_width = (grid.card.width * 0.75).max(em * 16.0).min(grid.card.width);
        let (mut chosen, mut height) = (boards(narrow_width, line)?, line);
        if !needed(&chosen).fits(line) {
            height = needed(&boards(grid.card.width, line)?);
            chosen = boards(grid.card.width, height)?;
        }
        let body = |(card, board): (&PuzzleWithNote, CardBody)| {
            let answer = board.under(answer(card, &board, height));
            CardBody {
                frame: Frame::column([board.frame, answer], INNER_GAP * 0.6, Align::Start),
                ..board
            }
        };
        Ok(cards.iter().zip(chosen).map(body).collect())
    }

    /// Under the answer are lines for working it out.
    fn answer_beside(
        &self,
        puzzle: &Puzzle,
        grid: &CardGrid,
        counts: MoveCounts,
    ) -> Result<CardBody, DocumentError> {
        let (board, line, gap) = (
            self.board(puzzle, grid.board)?,
            self.press.writing_height(),
            INNER_GAP * 2.0,
        );
        let room = Size::new(
            grid.card.width - board.frame.width() - gap,
            grid.board.height.max(line),
        );
        let answer = self.presenter.answer_space(puzzle, counts, room);
        let lines = ((room.height - answer.height() - gap) / line).max(0.0) as usize;
        let lines = std::iter::repeat_n(self.press.writing_line(room.width), lines);
        let beside = Frame::column(
            [answer].into_iter().chain(lines),
            Length::ZERO,
            Align::Start,
        );
        let height = beside.height();
        Ok(CardBody {
            frame: Frame::row(
                [board.frame, beside.with_size(Size::new(room.width, height))],
                gap,
                Align::Start,
            ),
            ..board
        })
    }

    fn board(&self, puzzle: &Puzzle, room: Size) -> Result<CardBody, DocumentError> {
        let (artist, diagram) = (&self.press.artist, self.presenter.diagram(puzzle)?);
        let view = self.presenter.view(&puzzle.position);
        let inside = Rect::from(room).inset(self.outline_gap());
        let pitch = artist.pitch_to_fit(&diagram.board, view, inside.size);
        let pitch = pitch.min(*self.presenter.pitches().end());
        let picture = artist.draw(&diagram, view, pitch);
        if self.presenter.shapes_vary() {
            let mut frame = Frame::new(room);
            frame.stroke(
                Path::rounded_rect(frame.rect(), OUTLINE_GAP),
                self.press.colors.hairline(),
            );
            frame.place_centered(inside.center(), picture);
            return Ok(CardBody {
                frame,
                indent: Length::ZERO,
            });
        }
        let field = artist.plan(&diagram.board, view, pitch).field;
        Ok(CardBody {
            frame: picture,
            indent: field.left() - field.top() / 2.0,
        })
    }

    fn outline_gap(&self) -> Length {
        if self.presenter.shapes_vary() {
            OUTLINE_GAP
        } else {
            Length::ZERO
        }
    }

    /// A card's body with the heading above it and the note below.
    fn dressed(
        &self,
        PuzzleWithNote { puzzle, note }: &PuzzleWithNote,
        body: CardBody,
        style: CardStyle,
        grid: &CardGrid,
    ) -> Frame {
        let press = &self.press;
        let levels = self.levels.marks(puzzle.level, body.width());
        let asides = if style.hide_level { &[] } else { levels };
        let task = self.presenter.task(puzzle, style.counts);
        let piece = self.presenter.solvers_piece(puzzle);
        let heading = heading(press, puzzle.number, piece, &task, asides, body.width());
        let heading = body.under(heading.frame);
        let note = &credited(puzzle, note);
        let note = match press.label(note, grid.note_style) {
            line if line.width().fits(body.width()) => body.under(line),
            line if line.width().fits(grid.card.width) => line,
            _ => press.paragraph(note, grid.note_style, grid.card.width),
        };
        let card = Frame::column([heading, body.frame], INNER_GAP, Align::Start);
        let mut card = Frame::column([card, note], INNER_GAP * 0.5, Align::Start);
        for corner in [Point::ZERO, Point::new(card.width(), card.height())] {
            card.anchor(corner, &format!("{CORNER}{}", puzzle.number));
        }
        card.means(Meaning::Section)
    }
}

/// The number of each puzzle on a page, and the place of its card.
pub fn card_places(page: &Frame) -> Vec<(usize, Rect)> {
    let corners = page.anchors().into_iter();
    let corners =
        corners.filter_map(|(name, at)| Some((name.strip_prefix(CORNER)?.parse().ok()?, at)));
    let corners: Vec<(usize, Point)> = corners.collect();
    let cards = corners.chunks(2);
    let place = |card: &[(usize, Point)]| {
        Some((card[0].0, Rect::around(card.iter().map(|corner| corner.1))?))
    };
    cards.filter_map(place).collect()
}

/// A board, perhaps with its answer space. Its row numbers hang to the left of the card's other parts.
struct CardBody {
    frame: Frame,
    indent: Length,
}

impl CardBody {
    fn width(&self) -> Length {
        self.frame.width() - self.indent
    }

    /// Centred in `width`, if it is clearly narrower than that.
    fn at_least(self, width: Length) -> Self {
        if (width - self.indent).fits(self.frame.width()) {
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
