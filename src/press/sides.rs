//! The sides of a game, named and shown as the reader sees them.

use tera::context;

use super::{Press, Text};
use crate::art::Theme;
use crate::page::{Align, Frame};
use crate::rules::{AnyGame, Chessman, Piece, Seat, Side, Status};

impl Press {
    /// A side's colour or, where the page has no colours, the sign on its pieces.
    pub fn side_name(&self, side: Side) -> Text {
        let sign = self
            .side_sign(side)
            .filter(|_| self.colors.theme == Theme::Mono);
        sign.unwrap_or_else(|| self.word(&format!("forced.sides.{side}")))
    }

    /// The name of the sign that tells a coloured side's pieces apart on a photocopy.
    pub fn side_sign(&self, side: Side) -> Option<Text> {
        let key = format!("forced.signs.{side}");
        self.templates.has_word(&key).then(|| self.word(&key))
    }

    /// One of a player's pieces, to stand beside a line of text.
    pub fn side_piece(&self, game: &dyn AnyGame, seat: Seat) -> Frame {
        let side = game.contents().side(seat);
        let is_used = |piece: &Piece| game.contents().pieces.iter().any(|(used, _)| used == piece);
        let special = [
            Piece::Chessman(side, Chessman::King),
            Piece::Stone(side),
            Piece::Reversible(side),
        ];
        let piece = special
            .into_iter()
            .find(is_used)
            .unwrap_or(Piece::disc(side));
        self.artist.piece(&piece, self.styles.em() * 1.6)
    }

    /// Whose turn it is, in a piece and words, if it is the turn of a side.
    pub fn to_move(&self, game: &dyn AnyGame, status: Status) -> Option<Frame> {
        let Status::ToMove(seat) = status else {
            return None;
        };
        game.has_sides().then(|| {
            let side = self.side_name(game.contents().side(seat)).to_string();
            let words = self.say("forced.to-move", &context! { side });
            let parts = [
                self.side_piece(game, seat),
                self.label(words, self.styles.subheading),
            ];
            Frame::row(parts, self.styles.em() * 0.35, Align::Center)
        })
    }
}
