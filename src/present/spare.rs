//! What goes on a page that has to be added, or in room that a page leaves over.

use super::printer::Printer;
use crate::art::View;
use crate::games;
use crate::page::{Align, Frame, Meaning, Size};
use crate::press::DocumentError;
use crate::rules::Diagram;

impl Printer {
    /// Boards to set puzzles on or, where a pencil is all that the game needs, to play on.
    /// Nothing, if `room` holds none.
    pub fn spare_boards(&self, room: Size) -> Result<Frame, DocumentError> {
        let (press, info, em) = (&self.press, self.game.info(), self.press.styles.em());
        let (diagram, [title, invitation]) = if self.presenter.shapes_vary() {
            let start = games::open(info, &info.standard())?.begin(None)?.diagram();
            (start, ["pack.spare.play", "pack.spare.cross-out"])
        } else {
            let board = self.game.open()?.begin(None)?.diagram().board;
            (
                Diagram::new(&board, []),
                ["pack.working-space", "pack.spare.set"],
            )
        };
        let invitation = press.say(
            invitation,
            &tera::context! { game => &self.name().to_string() },
        );
        let head = [
            (press.word(title), press.styles.heading),
            (invitation, press.styles.body),
        ];
        let [title, invitation] =
            head.map(|(text, style)| press.paragraph(text, style, room.width));
        let head = Frame::column(
            [title.means(Meaning::Heading(2)), invitation],
            em * 0.3,
            Align::Start,
        );

        let (gap, least) = (em * 1.6, *self.presenter.pitches().start() * 1.4);
        let size = press
            .artist
            .plan(&diagram.board, View::LABELLED, least)
            .size;
        let left = room.height - head.height() - gap;
        let across = room.width.holds(size.width, gap).min(2);
        let cell = Size::new(room.width.share(across.max(1), gap), left);
        let pitch = press
            .artist
            .pitch_to_fit(&diagram.board, View::LABELLED, cell);
        if pitch < *self.presenter.pitches().start() {
            return Ok(Frame::default());
        }
        let board = press
            .artist
            .draw(&diagram, View::LABELLED, pitch.min(least * 2.0));
        let down = (left / (board.height() + gap)).round().max(1.0) as usize;
        let cell = Size::new(cell.width, left.share(down, gap));
        let pitch = press
            .artist
            .pitch_to_fit(&diagram.board, View::LABELLED, cell);
        let board = press
            .artist
            .draw(&diagram, View::LABELLED, pitch.min(least * 2.0));
        let board = board.aligned_in(cell, Align::Center, Align::Center);
        let row = Frame::row(vec![board; across.max(1)], gap, Align::Start);
        let parts = [head].into_iter().chain(vec![row; down]);
        Ok(Frame::column(parts, gap, Align::Start))
    }
}
