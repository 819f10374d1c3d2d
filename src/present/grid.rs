//! How a page's room is shared among its cards, and a card's among its parts.

use crate::page::{Frame, Length, Point, Size, Style};
use crate::press::{Press, Text};

/// The numbers of puzzles that a page can hold.
pub const PER_PAGE: [usize; 5] = [1, 2, 4, 6, 9];

/// Between cards, and between the parts of one.
const GAP: Size = Size::mm(6.0, 4.0);
pub const INNER_GAP: Length = Length::mm(1.8);

#[derive(Clone, Copy, Debug)]
pub struct CardGrid {
    pub per_page: usize,
    pub across: usize,
    room: Size,
    pub card: Size,
    /// Whether the answer goes beside the board rather than under it.
    pub beside: bool,
    /// The least height of the answer there.
    pub answer: Length,
    /// Whether its parts must stand one above another, which looks cramped beside a board.
    is_stacked: bool,
    /// The most room that a board can have, and the least that it needs.
    pub board: Size,
    pub least_board: Size,
    /// Tight enough, if possible, to keep the longest note on one line.
    pub note_style: Style,
}

impl CardGrid {
    /// The best arrangement of so many cards in `room`, unless even its boards would be too small
    /// to read. `answer_height` gives the least height of an answer at some width, and `note` stands
    /// for the longest of the cards' notes.
    pub fn best(
        press: &Press,
        least_board: Size,
        answer_height: impl Fn(Length) -> Length,
        note: &Text,
        per_page: usize,
        room: Size,
    ) -> Option<Self> {
        let (line, heading) = (press.writing_height(), press.badge("1").height());
        let arrange = |(across, beside): (usize, bool)| {
            let card = card_size(per_page, across, room);
            let note_style = note_style(press, note, card.width);
            let note = press.paragraph(note, note_style, card.width.max(line));
            let height = card.height - heading - note.height() - INNER_GAP * 1.5;
            let answer = answer_height(if beside { line * 2.0 } else { card.width });
            let board = if beside {
                Size::new(card.width - (line + INNER_GAP) * 2.0, height)
            } else {
                Size::new(card.width, height - answer - INNER_GAP * 0.6)
            };
            Self {
                per_page,
                across,
                room,
                card,
                beside,
                answer,
                is_stacked: !answer.fits(answer_height(card.width)),
                board,
                least_board,
                note_style,
            }
        };
        // More than three across leaves no room for a heading, however well tall boards would fit.
        (1..=3)
            .filter(|&across| per_page.is_multiple_of(across))
            .flat_map(|across| [(across, false), (across, true)])
            .map(arrange)
            .filter(|grid| grid.roominess() >= 1.0)
            .filter(|grid| !grid.beside || grid.answer.fits(grid.board.height))
            .max_by(|a, b| a.merit().total_cmp(&b.merit()))
    }

    /// Places for cards that arrange their own parts.
    pub fn of_places(press: &Press, per_page: usize, across: usize, room: Size) -> Self {
        let card = card_size(per_page, across, room);
        Self {
            per_page,
            across,
            room,
            card,
            beside: false,
            answer: Length::ZERO,
            is_stacked: false,
            board: card,
            least_board: card,
            note_style: press.styles.small,
        }
    }

    /// How many times its least legible size the largest board can be drawn.
    pub fn roominess(&self) -> f64 {
        self.least_board.scale_to_fit(self.board)
    }

    /// Large boards matter most; then a page that they fill, and answers under them.
    fn merit(&self) -> f64 {
        let filled = self.least_board.height * self.roominess() / self.board.height;
        self.roominess()
            * (0.6 + 0.4 * filled)
            * match self.beside {
                true if self.is_stacked => 0.5,
                true => 0.9,
                false => 1.0,
            }
    }

    /// Where a row of cards starts, counting from 0.
    pub fn row_origin(&self, row: usize) -> Point {
        Point::new(Length::ZERO, (self.card.height + GAP.height) * row as f64)
    }

    /// How many rows something of this height takes the place of.
    pub fn rows_for(&self, height: Length) -> usize {
        ((height + GAP.height) / self.row_origin(1).y).ceil() as usize
    }

    /// Cards in their places. Narrow ones spread to the margins, unless that would open a gulf.
    pub fn arrange(&self, cards: Vec<Frame>) -> Frame {
        let widest = cards
            .iter()
            .map(Frame::width)
            .fold(Length::ZERO, Length::max);
        let (across, between) = (self.across as f64, (self.across - 1) as f64);
        let spare = self.room.width - widest * across;
        let apart = (spare / between.max(1.0)).min((spare / across).max(GAP.width * 3.5));
        let left = (spare - apart * between) / 2.0;
        let mut page = Frame::new(self.room);
        for (place, card) in cards.into_iter().enumerate() {
            let x = left + (widest + apart) * (place % self.across) as f64;
            page.place(Point::new(x, self.row_origin(place / self.across).y), card);
        }
        page
    }
}

fn card_size(per_page: usize, across: usize, room: Size) -> Size {
    Size::new(
        room.width.share(across, GAP.width),
        room.height.share(per_page / across, GAP.height),
    )
}

fn note_style(press: &Press, note: &Text, width: Length) -> Style {
    let style = press.styles.small.with_size(press.styles.smallest);
    // Kerning makes notes of one length differ a little in width.
    let fits = |style: &Style| (press.label(note, *style).width() * 1.02).fits(width);
    [0.0, -0.03, -0.06]
        .map(|tracking| style.with_tracking(tracking))
        .into_iter()
        .find(fits)
        .unwrap_or(style)
}
