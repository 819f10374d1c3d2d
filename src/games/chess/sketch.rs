//! A teaching position that lacks a king, and so is no moment of any game.

use cozy_chess::{
    BitBoard, BoardBuilder, Color, Move as Played, Piece as Kind, Rank, Square as Place,
    get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks, get_pawn_quiets,
    get_rook_moves,
};

use super::moves::Ply;
use super::{Chess, fen};
use crate::rules::{AnyGame, Diagram, Equipment, Game, LegalMove, Move, RulesError, find_move};

/// Men that move as they do in Chess. Either side may move at any time, and there is no check.
pub struct Sketch<'a> {
    men: BoardBuilder,
    equipment: &'a Equipment,
}

impl<'a> Sketch<'a> {
    /// `None` unless the game is Chess and the men of this FEN lack a king.
    pub fn read(game: &'a dyn AnyGame, text: &str) -> Option<Self> {
        let rows = text.split_whitespace().next();
        let mut men = BoardBuilder::empty();
        fen::read_men(&mut men, rows.filter(|_| game.info().id == Chess::INFO.id)?).ok()?;
        let lacks_king = |color| !men.board.contains(&Some((Kind::King, color)));
        let equipment = game.contents();
        (Color::ALL.into_iter().any(lacks_king)).then_some(Self { men, equipment })
    }

    pub fn diagram(&self) -> Diagram {
        fen::draw(self.equipment, |place| self.men.square(place))
    }

    /// A move that can be made here.
    pub fn find(&self, text: &str) -> Result<LegalMove, RulesError> {
        let ply = self.ply(text)?;
        Ok(LegalMove {
            text: ply.write(&self.equipment.board),
            marks: ply.marks(),
        })
    }

    pub fn play(&mut self, text: &str) -> Result<(), RulesError> {
        let Played {
            from,
            to,
            promotion,
        } = self.ply(text)?.played;
        let man = self.men.square_mut(from).take();
        *self.men.square_mut(to) = man.map(|(kind, color)| (promotion.unwrap_or(kind), color));
        Ok(())
    }

    fn ply(&self, text: &str) -> Result<Ply, RulesError> {
        let plies = Vec::from_iter(Place::ALL.into_iter().flat_map(|from| self.plies(from)));
        find_move(&self.equipment.board, &plies, text)
    }

    fn plies(&self, from: Place) -> Vec<Ply> {
        let Some((kind, color)) = self.men.square(from) else {
            return Vec::new();
        };
        let held_by = |side: Color| -> BitBoard {
            let is_held = |place: &Place| self.men.square(*place).is_some_and(|man| man.1 == side);
            Place::ALL.into_iter().filter(is_held).collect()
        };
        let (friends, enemies) = (held_by(color), held_by(!color));
        let all = friends | enemies;
        let reach = match kind {
            Kind::King => get_king_moves(from),
            Kind::Queen => get_rook_moves(from, all) | get_bishop_moves(from, all),
            Kind::Rook => get_rook_moves(from, all),
            Kind::Bishop => get_bishop_moves(from, all),
            Kind::Knight => get_knight_moves(from),
            Kind::Pawn => {
                get_pawn_quiets(from, color, all) | (get_pawn_attacks(from, color) & enemies)
            }
        };
        let mut plies = Vec::new();
        for to in reach & !friends {
            let promotions = match (kind, to.rank()) {
                (Kind::Pawn, Rank::First | Rank::Eighth) => {
                    &[Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight].map(Some)[..]
                }
                _ => &[None],
            };
            let ply = |&promotion| {
                Ply::plain(
                    Played {
                        from,
                        to,
                        promotion,
                    },
                    kind,
                    enemies.has(to),
                )
            };
            plies.extend(promotions.iter().map(ply));
        }
        plies
    }
}
