//! Checkers by its numbered squares, as PDN writes it: `W:W15,K16,29:B10,11` and `16x7x14`.

use crate::rules::{RulesError, Square, excerpt};

/// The squares are numbered from Black's right hand, row by row, so 1 is g1 and 32 is b8.
fn square(number: &str) -> Option<Square> {
    let index = number.trim().parse::<u8>().ok()?.checked_sub(1)?;
    let rank = index / 4;
    (rank < 8).then(|| Square::new(6 + rank % 2 - 2 * (index % 4), rank))
}

/// A move by numbers in the game's own notation. Any other stays as it is.
pub fn lettered(text: &str) -> String {
    let squares = text.split(['-', 'x', 'X', ':', '×']).map(square);
    let names: Option<Vec<_>> = squares.map(|at| Some(at?.to_string())).collect();
    names.map_or_else(|| text.to_owned(), |names| names.join("-"))
}

/// PDN's FEN in the game's own notation. Any other text stays as it is.
pub fn position(text: &str) -> Result<String, RulesError> {
    if !text.contains(':') || text.contains('=') {
        return Ok(text.to_owned());
    }
    let refusal = |part: &str| {
        RulesError::position(format!(
            "'{}' is not understood: write the side to move and each side's squares, \
             from 1 to 32, as in W:W15,K16,29:B10,11",
            excerpt(part)
        ))
    };
    let plain = String::from_iter(text.split_whitespace()).to_ascii_lowercase();
    let mut parts = plain.trim_end_matches('.').split(':');
    let turn = parts.next().filter(|side| matches!(*side, "w" | "b"));
    let mut fields = vec![format!("turn={}", turn.ok_or_else(|| refusal(text))?)];
    // `H` and `F` count moves.
    for part in parts.filter(|part| !part.starts_with(['h', 'f'])) {
        let sided = part.split_at_checked(1);
        let sided = sided.filter(|(side, _)| matches!(*side, "w" | "b"));
        let (side, pieces) = sided.ok_or_else(|| refusal(part))?;
        for piece in pieces.split(',').filter(|piece| !piece.is_empty()) {
            let (numbers, letter) = match piece.strip_prefix('k') {
                Some(numbers) => (numbers, side.to_uppercase()),
                None => (piece, side.to_owned()),
            };
            let squares = squares(numbers).ok_or_else(|| refusal(piece))?;
            fields.extend(squares.iter().map(|at| format!("{at}={letter}")));
        }
    }
    Ok(fields.join(" "))
}

/// One number, or a run such as `1-12`.
fn squares(numbers: &str) -> Option<Vec<Square>> {
    let (first, last) = numbers.split_once('-').unwrap_or((numbers, numbers));
    let run = first.parse::<u8>().ok()?..=last.parse().ok()?;
    let squares: Vec<_> = (run.map(|n| square(&n.to_string()))).collect::<Option<_>>()?;
    (!squares.is_empty()).then_some(squares)
}
