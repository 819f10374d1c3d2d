//! Moves among their numbers, comments, side lines and result.

use super::{Dialect, checkers, chess};
use crate::rules::Info;

/// The most moves of one game that are read.
const MOST_MOVES: usize = 1000;

/// Typed moves as the rules read them, with spaces between them.
pub fn moves(game: &Info, text: &str) -> String {
    read(Dialect::of(game), text).join(" ")
}

pub(super) fn read(dialect: Dialect, text: &str) -> Vec<String> {
    let mut movetext = Movetext::new(dialect);
    // Other games' moves may look like results, or have brackets and stars of their own.
    if dialect != Dialect::Plain {
        text.lines().for_each(|line| movetext.feed(line));
        if movetext.fault().is_none() {
            return movetext.moves;
        }
    }
    let words = text.split_whitespace().map(unnumbered);
    Vec::from_iter(words.filter(|word| !word.is_empty()).map(str::to_owned))
}

/// Without the `12.` or `12...` that it begins with.
fn unnumbered(word: &str) -> &str {
    let after = word.trim_start_matches(|c: char| c.is_ascii_digit());
    match after.trim_start_matches(['.', '…']) {
        rest if rest.len() < after.len() => rest,
        _ => word,
    }
}

/// The main line of a game, read a line of text at a time.
pub(super) struct Movetext {
    dialect: Dialect,
    pub moves: Vec<String>,
    pub in_comment: bool,
    /// How many side lines are open.
    depth: usize,
    pub has_result: bool,
}

impl Movetext {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            moves: Vec::new(),
            in_comment: false,
            depth: 0,
            has_result: false,
        }
    }

    pub fn feed(&mut self, line: &str) {
        let is_break = |c: char| c.is_whitespace() || "{}();$".contains(c);
        let mut is_glyph = false;
        for piece in line.split_inclusive(is_break) {
            if self.in_comment {
                self.in_comment = !piece.ends_with('}');
                continue;
            }
            if self.depth == 0 && !is_glyph {
                self.take(piece.trim_end_matches(is_break));
            }
            is_glyph = piece.ends_with('$');
            match piece.chars().next_back() {
                Some('{') => self.in_comment = true,
                Some('(') => self.depth += 1,
                Some(')') => self.depth = self.depth.saturating_sub(1),
                Some(';') => return,
                _ => {}
            }
        }
    }

    fn take(&mut self, word: &str) {
        let word = unnumbered(word).replace(['–', '‑'], "-");
        let word = word.trim_end_matches(['!', '?', ',']);
        let is_draughts_result = matches!(word, "2-0" | "0-2" | "1-1" | "0-0");
        if matches!(word, "*" | "1-0" | "0-1" | "1/2-1/2" | "½-½")
            || self.dialect == Dialect::Checkers && is_draughts_result
        {
            self.has_result = true;
            return;
        }
        let text = match self.dialect {
            Dialect::Plain => word.to_owned(),
            // A move number may lack its dot.
            _ if word.parse::<u16>().is_ok() => return,
            Dialect::Chess => chess::lettered(word),
            Dialect::Checkers => checkers::lettered(word.trim_end_matches('*')),
        };
        if text.contains(char::is_alphanumeric) && self.moves.len() <= MOST_MOVES {
            self.moves.push(text);
        }
    }

    /// What is wrong, if the text ends here.
    pub fn fault(&self) -> Option<String> {
        if self.in_comment {
            Some("a comment opens with { and is never closed".into())
        } else if self.depth > 0 {
            Some("a side line opens with ( and is never closed".into())
        } else {
            let is_long = self.moves.len() > MOST_MOVES;
            is_long.then(|| format!("it has more than the limit of {MOST_MOVES} moves"))
        }
    }
}
