//! A line of FEN or EPD, and the slips that editors and typists leave in one.

use super::entry::{Credit, Entry};
use super::{Dialect, movetext};

/// Operations by which EPD is known even without its semicolons.
const OPCODES: [&str; 6] = ["bm", "dm", "id", "pv", "c0", "sm"];

/// Text that is neither is left whole, for the rules to say what is wrong with it.
pub fn entry(line: &str) -> Entry {
    let line = line.replace(['“', '”'], "\"");
    let (fen, operations) = line.split_at(fen_length(&line));
    let is_epd = operations.contains(';')
        || (operations.split_whitespace().next()).is_some_and(|word| OPCODES.contains(&word));
    let (fen, operations) = if is_epd {
        (fen, operations)
    } else {
        (&*line, "")
    };
    let operations = split_operations(operations);
    let operand = |opcode: &str| {
        let found = (operations.iter()).find(|(name, _)| name.eq_ignore_ascii_case(opcode));
        found.map_or("", |(_, operand)| operand.trim_matches('"'))
    };
    let moves = |opcode| movetext::read(Dialect::Chess, operand(opcode));
    let mut best = moves("bm");
    let mut answer = moves("pv");
    if answer.is_empty() {
        answer = best
            .first()
            .cloned()
            .map_or_else(|| moves("sm"), |first| vec![first]);
    }
    // Test suites use this comment to score the moves, which would give the answer away.
    let comment = operand("c0");
    let is_telling = |first: &String| comment.contains(first.trim_end_matches(['+', '#']));
    let source = if answer.first().is_some_and(is_telling) {
        ""
    } else {
        comment
    };
    best.retain(|other| answer.first() != Some(other));
    Entry {
        position: Some(fen.replace(['–', '—'], "-")),
        answer,
        alternatives: best,
        length: operand("dm").parse().ok().filter(|&moves| moves > 0),
        credit: Credit::new(operand("id"), "", source),
        ..Entry::default()
    }
}

/// How far the men and those of FEN's other fields that are given reach.
fn fen_length(line: &str) -> usize {
    let is_dash = |field: &str| matches!(field, "-" | "–" | "—");
    let is_number = |field: &str| field.parse::<u32>().is_ok();
    let tests: [&dyn Fn(&str) -> bool; 6] = [
        &|_| true,
        &|field| ["w", "b", "white", "black"].contains(&&*field.to_lowercase()),
        &|field| is_dash(field) || field.chars().all(|letter| "KQkq".contains(letter)),
        &|field| is_dash(field) || matches!(field.as_bytes(), [b'a'..=b'h', b'3' | b'6']),
        &is_number,
        &is_number,
    ];
    let mut rest = line;
    for fits in tests {
        let ahead = rest.trim_start();
        let end = ahead.find(|c: char| c.is_whitespace() || c == ';');
        let (field, after) = ahead.split_at(end.unwrap_or(ahead.len()));
        if field.is_empty() || !fits(field) {
            break;
        }
        rest = after;
    }
    line.len() - rest.len()
}

/// Each opcode and what follows it. A semicolon inside quotes ends nothing.
fn split_operations(text: &str) -> Vec<(&str, &str)> {
    let mut is_quoted = false;
    let operations = text.split(|c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    });
    let split = operations.filter_map(|each| each.trim().split_once(char::is_whitespace));
    split.map(|(name, rest)| (name, rest.trim())).collect()
}

/// A FEN without the rights to castle whose king or rook is not at home, and a note of them.
pub fn without_stale_castling(fen: &str) -> (String, Option<String>) {
    let mut fields = Vec::from_iter(fen.split_whitespace());
    let [men, _, rights, ..] = fields[..] else {
        return (fen.to_owned(), None);
    };
    let stands = |row: Option<&str>, file: usize, man: char| {
        let squares = |c: char| std::iter::repeat_n(c, c.to_digit(10).unwrap_or(1) as usize);
        row.unwrap_or("").chars().flat_map(squares).nth(file) == Some(man)
    };
    let (black, white) = (men.split('/').next(), men.split('/').next_back());
    let (kept, stale): (String, String) = rights.chars().partition(|right| match right {
        'K' => stands(white, 4, 'K') && stands(white, 7, 'R'),
        'Q' => stands(white, 4, 'K') && stands(white, 0, 'R'),
        'k' => stands(black, 4, 'k') && stands(black, 7, 'r'),
        'q' => stands(black, 4, 'k') && stands(black, 0, 'r'),
        _ => true,
    });
    if stale.is_empty() {
        return (fen.to_owned(), None);
    }
    fields[2] = if kept.is_empty() { "-" } else { &kept };
    let note =
        format!("The castling rights {stale} were dropped, as the king or rook is not at home.");
    (fields.join(" "), Some(note))
}

/// A move with a letter for its figurine, or for the problemists' knight.
pub fn lettered(text: &str) -> String {
    let letter = |c| match c {
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' | 'S' => 'N',
        '×' => 'x',
        other => other,
    };
    text.trim_end_matches("e.p.").chars().map(letter).collect()
}
