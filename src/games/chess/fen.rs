//! A Chess position, read and written in Forsyth-Edwards Notation.

use std::hash::{Hash, Hasher};

use cozy_chess::{
    Board, BoardBuilder, BoardBuilderError, Color, File, Piece as Kind, Rank, Square as Place,
};

use super::moves::{Ply, square};
use crate::rules::{
    Chessman, Diagram, Equipment, Piece, Position, RulesError, Seat, Side, excerpt,
};

/// The men, the turn, the castling rights and any legal capture en passant. FEN's counters are no part of it.
#[derive(Debug, Clone)]
pub struct Fen(pub Board);

impl Fen {
    fn en_passant(&self) -> Option<Place> {
        self.0.en_passant()?;
        let capture = Ply::all(&self.0).into_iter().find(Ply::is_en_passant)?;
        Some(capture.played.to)
    }

    fn identity(&self) -> impl Eq + Hash {
        let board = &self.0;
        (
            Kind::ALL.map(|kind| board.pieces(kind)),
            Color::ALL.map(|color| (board.colors(color), *board.castle_rights(color))),
            board.side_to_move(),
            self.en_passant(),
        )
    }
}

impl PartialEq for Fen {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Fen {}

impl Hash for Fen {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

fn refuse<T>(cause: String) -> Result<T, RulesError> {
    Err(RulesError::position(cause))
}

pub(super) fn read_men(setup: &mut BoardBuilder, text: &str) -> Result<(), RulesError> {
    let rows: Vec<_> = text.split('/').collect();
    if rows.len() != Rank::NUM {
        return refuse(format!(
            "'{}' is not FEN: write rows 8 to 1 joined by '/', as in 4k3/8/8/8/8/8/4P3/4K3 w",
            excerpt(text)
        ));
    }
    for (row, rank) in rows.into_iter().rev().zip(Rank::ALL) {
        let mut men = Vec::new();
        for letter in row.chars() {
            let color = if letter.is_uppercase() {
                Color::White
            } else {
                Color::Black
            };
            match (
                letter.to_digit(10),
                Kind::try_from(letter.to_ascii_lowercase()),
            ) {
                (Some(gap), _) => men.extend((0..gap).map(|_| None)),
                (_, Ok(kind)) => men.push(Some((kind, color))),
                _ => {
                    return refuse(format!(
                        "{letter:?} in row {rank} is not a piece: use KQRBNP for White and kqrbnp for Black"
                    ));
                }
            }
        }
        if men.len() != File::NUM {
            return refuse(format!("row {rank} has {} squares, not 8", men.len()));
        }
        for (man, file) in men.into_iter().zip(File::ALL) {
            let place = Place::new(file, rank);
            if matches!(
                (man, rank),
                (Some((Kind::Pawn, _)), Rank::First | Rank::Eighth)
            ) {
                return refuse(format!("a pawn cannot stand on {place}"));
            }
            *setup.square_mut(place) = man;
        }
    }
    Ok(())
}

fn check_armies(setup: &BoardBuilder) -> Result<(), RulesError> {
    let kings = Color::ALL.map(|color| {
        let is_king = |&place: &Place| setup.square(place) == Some((Kind::King, color));
        Place::ALL.into_iter().filter(is_king).collect::<Vec<_>>()
    });
    match (&kings[0][..], &kings[1][..]) {
        (&[white], &[black]) if square(white).distance(square(black)) > 1 => Ok(()),
        ([white], [black]) => refuse(format!("the kings on {white} and {black} may not touch")),
        (white, black) => refuse(format!(
            "each side needs one king, but White (K) has {} and Black (k) has {}",
            white.len(),
            black.len()
        )),
    }
}

fn read_castling(setup: &mut BoardBuilder, text: &str) -> Result<(), RulesError> {
    for letter in text.chars().filter(|&letter| letter != '-') {
        let (color, file) = match letter {
            'K' => (Color::White, File::H),
            'Q' => (Color::White, File::A),
            'k' => (Color::Black, File::H),
            'q' => (Color::Black, File::A),
            _ => {
                return refuse(format!(
                    "castling is written with KQkq or '-', not '{}'",
                    excerpt(text)
                ));
            }
        };
        let [king, rook] = [File::E, file].map(|f| Place::new(f, Rank::First.relative_to(color)));
        if setup.square(king) != Some((Kind::King, color))
            || setup.square(rook) != Some((Kind::Rook, color))
        {
            return refuse(format!(
                "castling '{letter}' needs the king on {king} and a rook on {rook}"
            ));
        }
        let rights = setup.castle_rights_mut(color);
        if file == File::H {
            rights.short = Some(file);
        } else {
            rights.long = Some(file);
        }
    }
    Ok(())
}

impl Position for Fen {
    /// Every field after the men may be left out.
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError> {
        let mut fields = text.split_whitespace();
        let mut setup = BoardBuilder::empty();
        read_men(&mut setup, fields.next().unwrap_or_default())?;
        check_armies(&setup)?;
        setup.side_to_move = Color::index(equipment.seat(fields.next().unwrap_or("w"))?.index());
        read_castling(&mut setup, fields.next().unwrap_or("-"))?;
        let passed = fields.next().unwrap_or("-");
        if passed != "-" {
            let passed = equipment.board.square(passed)?;
            setup.en_passant = Some(Place::index(equipment.board.size().index(passed)));
        }
        let is_surplus = |&(index, field): &(_, &str)| index > 1 || field.parse::<u32>().is_err();
        if let Some((_, field)) = fields.enumerate().find(is_surplus) {
            return refuse(format!(
                "FEN ends with at most two numbers: leave out '{}'",
                excerpt(field)
            ));
        }
        match setup.build() {
            Ok(board) if board.checkers().len() <= 2 => Ok(Self(board)),
            Err(BoardBuilderError::InvalidEnPassant) => refuse(format!(
                "no pawn can just have passed over {passed}: write '-' instead"
            )),
            _ => refuse(
                "the side that has just moved may not be in check, nor the other in check three \
                 times over, and each has at most 16 men and 8 pawns"
                    .to_owned(),
            ),
        }
    }

    fn write(&self, _: &Equipment) -> String {
        let full = self.0.to_string();
        let kept: Vec<_> = full.split(' ').take(3).collect();
        let passed = self
            .en_passant()
            .map_or("-".to_owned(), |place| place.to_string());
        format!("{} {passed}", kept.join(" "))
    }

    /// A side in check cannot let the other move again.
    fn with_turn(&self, side: Side, equipment: &Equipment) -> Option<Self> {
        if equipment.side(Seat(self.0.side_to_move() as u8)) == side {
            return Some(self.clone());
        }
        self.0.null_move().map(Self)
    }

    fn missing_turn(text: &str, side: Side) -> Option<String> {
        (text.split_whitespace().count() == 1).then(|| side.letter().to_string())
    }

    fn diagram(&self, equipment: &Equipment) -> Diagram {
        draw(equipment, |place| {
            self.0.piece_on(place).zip(self.0.color_on(place))
        })
    }
}

pub(super) fn draw(
    equipment: &Equipment,
    man_on: impl Fn(Place) -> Option<(Kind, Color)>,
) -> Diagram {
    let piece_on = |place| {
        let (kind, color) = man_on(place)?;
        let man = match kind {
            Kind::King => Chessman::King,
            Kind::Queen => Chessman::Queen,
            Kind::Rook => Chessman::Rook,
            Kind::Bishop => Chessman::Bishop,
            Kind::Knight => Chessman::Knight,
            Kind::Pawn => Chessman::Pawn,
        };
        Some((
            square(place),
            Piece::Chessman(equipment.side(Seat(color as u8)), man),
        ))
    };
    Diagram::new(
        &equipment.board,
        Place::ALL.into_iter().filter_map(piece_on),
    )
}
