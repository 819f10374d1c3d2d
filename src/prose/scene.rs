//! A diagram as a figure shows it, and how small it may be drawn.

use std::collections::HashSet;

use serde::Deserialize;

use crate::art::View;
use crate::page::{Frame, Size};
use crate::press::Press;
use crate::rules::{Diagram, Mark, Piece, Square};

/// A diagram, and how much of it to show.
#[derive(Debug, Clone)]
pub struct Scene {
    pub diagram: Diagram,
    /// Its window runs from the bottom left corner to the top right.
    pub view: View,
    pub width: Option<Width>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Width {
    Small,
    Medium,
    Large,
}

impl Scene {
    /// The number of squares along its longer side.
    pub fn span(&self) -> u8 {
        let board = self.diagram.board.size();
        let span =
            |(low, high): (Square, Square)| (high.file - low.file).max(high.rank - low.rank) + 1;
        self.view.window.map_or(board.files.max(board.ranks), span)
    }

    /// The width that was asked for, or the one that suits the number of squares shown.
    pub(super) fn class(&self) -> Width {
        self.width.unwrap_or(match self.span() {
            ..=6 => Width::Small,
            7..=11 => Width::Medium,
            _ => Width::Large,
        })
    }

    /// The smallest size at which it can be read. Letters and numbers need more room than discs.
    pub fn least_size(&self, press: &Press) -> Size {
        let pitch =
            press.artist.least_lettered_pitch() * if self.is_lettered() { 0.9 } else { 0.7 };
        press
            .artist
            .plan(&self.diagram.board, self.view, pitch)
            .size
    }

    fn is_lettered(&self) -> bool {
        let mut pieces = self.diagram.pieces.iter();
        pieces.any(|(_, piece)| matches!(piece, Piece::Roomba(_) | Piece::Pile(_, 2..)))
            || self
                .diagram
                .marks
                .iter()
                .any(|mark| matches!(mark, Mark::Label(..)))
    }

    /// Whether its letters, which cannot shrink, still fit their squares in `room` without coordinates.
    pub fn survives_at(&self, press: &Press, room: Size) -> bool {
        let view = View {
            coordinates: false,
            ..self.view
        };
        let pitch = press.artist.pitch_to_fit(&self.diagram.board, view, room);
        !self.is_lettered() || (press.artist.least_lettered_pitch() * 0.85).fits(pitch)
    }

    /// Drawn very small. If its letters would not fit, only the pieces of its most varied part are.
    pub fn thumbnail(&self, press: &Press, room: Size) -> Frame {
        if self.survives_at(press, room) {
            return press.artist.fit(
                &self.diagram,
                View {
                    coordinates: false,
                    ..self.view
                },
                room,
            );
        }
        let pieces = Diagram::new(&self.diagram.board, self.diagram.pieces.clone());
        press.artist.fit(
            &pieces,
            View {
                window: self.detail(),
                ..View::BARE
            },
            room,
        )
    }

    fn detail(&self) -> Option<(Square, Square)> {
        let size = self.diagram.board.size();
        let windows = size
            .squares()
            .filter_map(|low| Some((low, low.offset(3, 3).filter(|&high| size.contains(high))?)));
        windows.max_by_key(|&(low, high)| {
            let pieces: HashSet<_> = low
                .rectangle_to(high)
                .filter_map(|square| self.diagram.piece_on(square))
                .collect();
            pieces.len()
        })
    }
}
