//! Which pieces some games need between them.

use crate::games;
use crate::rules::{AnyGame, Disc, Info, Piece, RulesError, Settings, Side, Surface, Topology};

/// So many of each piece: enough for any one of the games that were included.
#[derive(Clone, Debug, Default)]
pub struct Pieces(Vec<(Piece, usize)>);

impl Pieces {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a dyn AnyGame>) -> Self {
        let mut pieces = Self::default();
        for game in games {
            pieces.include(&game.contents().pieces);
        }
        pieces
    }

    /// Games are played one at a time, so they share what they have in common.
    pub fn include(&mut self, needed: &[(Piece, usize)]) {
        for (piece, count) in needed {
            match self.0.iter_mut().find(|(held, _)| held == piece) {
                Some((_, held)) => *held = (*held).max(*count),
                None => self.0.push((piece.clone(), *count)),
            }
        }
    }

    pub fn without(&self, owned: &Self) -> Self {
        self.recounted(|piece, count| count.saturating_sub(owned.count(piece)))
    }

    pub fn times(&self, sets: usize) -> Self {
        self.recounted(|_, count| count * sets)
    }

    /// What to cut out. A crowned disc is a plain one on its other face, and so counts as both.
    pub fn to_cut(&self) -> Vec<(Piece, usize)> {
        let crowned = |piece: &Piece| match *piece {
            Piece::Disc(Disc {
                side,
                crowned: false,
            }) => self.count(&Piece::Disc(Disc {
                side,
                crowned: true,
            })),
            _ => 0,
        };
        (self.recounted(|piece, count| count.saturating_sub(crowned(piece)))).0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn count(&self, piece: &Piece) -> usize {
        let held = self.0.iter().find(|(held, _)| held == piece);
        held.map_or(0, |&(_, count)| count)
    }

    fn recounted(&self, count: impl Fn(&Piece, usize) -> usize) -> Self {
        let counted = (self.0.iter()).map(|(piece, held)| (piece.clone(), count(piece, *held)));
        Self(counted.filter(|&(_, count)| count > 0).collect())
    }
}

/// The two faces of a piece that is turned over in play.
pub fn faces(piece: &Piece) -> Option<[Piece; 2]> {
    match *piece {
        Piece::Reversible(_) => Some([Side::Black, Side::White].map(Piece::Reversible)),
        Piece::Disc(Disc {
            side,
            crowned: true,
        }) => Some([Piece::disc(side), piece.clone()]),
        _ => None,
    }
}

/// Whether a game's pieces lie one on another. On a track or a backgammon point they stand side by side.
pub fn are_stacked(game: &dyn AnyGame) -> bool {
    let start = game.begin(None).expect("every game has a start").diagram();
    start.pieces.iter().any(|(_, piece)| match piece {
        Piece::Stack(_) => true,
        Piece::Pile(..) => start.board.surface() == Surface::DarkSquares,
        _ => false,
    })
}

/// A game with these settings, once for each number of players that it allows.
pub fn for_any_players(
    info: &Info,
    settings: &Settings,
) -> Result<Vec<Box<dyn AnyGame>>, RulesError> {
    let open = |&players: &usize| {
        games::open(
            info,
            &Settings {
                players,
                ..settings.clone()
            },
        )
    };
    info.players.iter().map(open).collect()
}

/// The first game's board with the markings of them all, such as Halma's camps for two and for four.
pub fn with_all_markings(games: &[&dyn AnyGame]) -> Topology {
    let mut markings = Vec::new();
    for marking in (games.iter()).flat_map(|game| game.contents().board.markings()) {
        if !markings.contains(marking) {
            markings.push(marking.clone());
        }
    }
    games[0].contents().board.clone().marked(markings)
}
