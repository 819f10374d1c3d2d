//! Chess moves: written `e2-e4`, `e4xd5`, `e1-g1` or `e7-e8=Q`, and also read in SAN and UCI.

use cozy_chess::{Board, File, Piece as Kind};

use crate::rules::{Mark, Move, Square, Topology};

pub fn square(square: cozy_chess::Square) -> Square {
    Square::new(square.file() as u8, square.rank() as u8)
}

/// One player's move, with what is needed to write and draw it away from its position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ply {
    /// In this form a king castles by moving onto its own rook.
    pub played: cozy_chess::Move,
    pub kind: Kind,
    pub taken: Option<Square>,
    castles: bool,
}

impl Ply {
    pub fn all(board: &Board) -> Vec<Self> {
        let friends = board.colors(board.side_to_move());
        let mut plies = Vec::with_capacity(48);
        board.generate_moves(|moves| {
            plies.extend(moves.into_iter().map(|played| {
                let (from, to) = (square(played.from), square(played.to));
                let castles = friends.has(played.to);
                let taken = if board.occupied().has(played.to) {
                    (!castles).then_some(to)
                } else {
                    let en_passant = moves.piece == Kind::Pawn && from.file != to.file;
                    en_passant.then_some(Square::new(to.file, from.rank))
                };
                Self {
                    played,
                    kind: moves.piece,
                    taken,
                    castles,
                }
            }));
            false
        });
        plies
    }

    /// A move that is neither castling nor a capture en passant.
    pub fn plain(played: cozy_chess::Move, kind: Kind, captures: bool) -> Self {
        Self {
            played,
            kind,
            taken: captures.then(|| square(played.to)),
            castles: false,
        }
    }

    pub fn is_en_passant(&self) -> bool {
        self.taken.is_some_and(|victim| victim != self.to())
    }

    fn from(&self) -> Square {
        square(self.played.from)
    }

    fn to(&self) -> Square {
        self.castling()
            .map_or(square(self.played.to), |(king, _)| king)
    }

    /// Where the king and the rook end up, if this is castling.
    fn castling(&self) -> Option<(Square, Square)> {
        let on = |file: File| Square::new(file as u8, self.from().rank);
        self.castles.then(|| match self.played.to.file() {
            File::H => (on(File::G), on(File::F)),
            _ => (on(File::C), on(File::D)),
        })
    }
}

impl Move for Ply {
    fn write(&self, _: &Topology) -> String {
        let joint = if self.taken.is_some() { 'x' } else { '-' };
        let promotion = self.played.promotion;
        let promotion =
            promotion.map_or_else(String::new, |kind| format!("={kind}").to_uppercase());
        format!("{}{joint}{}{promotion}", self.from(), self.to())
    }

    fn marks(&self) -> Vec<Mark> {
        let path = vec![self.from(), self.to()];
        let journey = if self.kind == Kind::Knight {
            Mark::Leap(path)
        } else {
            Mark::Arrow(path)
        };
        let mut marks = vec![journey, Mark::Landing(self.to())];
        marks.extend(self.taken.map(Mark::Capture));
        if let Some((_, rook)) = self.castling() {
            marks.extend([
                Mark::Leap(vec![square(self.played.to), rook]),
                Mark::Landing(rook),
            ]);
        }
        marks
    }

    fn captures(&self) -> bool {
        self.taken.is_some()
    }

    fn answers_to(&self, text: &str, _: &Topology) -> bool {
        let text = text.trim_end_matches(['+', '#', '!', '?']);
        if self.castles {
            let short = self.played.to.file() == File::H;
            if text.replace('0', "o") == if short { "o-o" } else { "o-o-o" } {
                return true;
            }
        }
        let mut bare = text.replace(['x', '-', '='], "");
        if let Some(kind) = self.played.promotion
            && bare.pop().map(|letter| letter.to_ascii_lowercase()) != Some(kind.into())
        {
            return false;
        }
        let Some(lead) = bare.strip_suffix(&self.to().to_string()) else {
            return false;
        };
        let from = self.from().to_string();
        let (file, rank) = from.split_at(1);
        if lead == from {
            true
        } else if self.kind == Kind::Pawn {
            lead == if self.taken.is_some() { file } else { "" }
        } else {
            let letter = char::from(self.kind);
            // `bxc3` is a pawn's capture, so a capturing bishop needs its capital.
            let lower = !(letter == 'b' && text.starts_with("bx"));
            let names_kind = |c: char| c == letter.to_ascii_uppercase() || lower && c == letter;
            (lead.strip_prefix(names_kind))
                .is_some_and(|hint| ["", file, rank, &from].contains(&hint))
        }
    }
}
