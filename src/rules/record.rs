//! A game in progress: checked moves, and the draws that depend on history.

use rustc_hash::FxHashMap;

use super::error::{RulesError, excerpt};
use super::game::{Game, Move, Turn};
use super::topology::Topology;

/// How many legal moves an error lists.
const MOVES_LISTED: usize = 24;

/// A position together with as much of its past as the draw rule needs.
pub struct Record<'a, G: Game> {
    game: &'a G,
    position: G::Position,
    /// How often each position has arisen.
    seen: FxHashMap<G::Position, u8>,
    quiet_turns: usize,
}

impl<'a, G: Game> Record<'a, G> {
    pub fn new(game: &'a G, position: G::Position) -> Self {
        Self {
            game,
            seen: FxHashMap::from_iter([(position.clone(), 1)]),
            position,
            quiet_turns: 0,
        }
    }

    pub fn game(&self) -> &'a G {
        self.game
    }

    pub fn position(&self) -> &G::Position {
        &self.position
    }

    /// As [`Game::turn`], but a game that has gone nowhere for too long is over.
    pub fn turn(&self) -> Turn<G::Move> {
        let turn = self.game.turn(&self.position);
        let stopped = self.game.draw_rule().is_some_and(|rule| {
            self.quiet_turns >= rule.quiet_turns || self.seen[&self.position] >= 3
        });
        if stopped && !matches!(turn, Turn::Over(_)) {
            Turn::Over(self.game.adjudicate(&self.position))
        } else {
            turn
        }
    }

    /// Plays a move that [`Record::turn`] offered.
    pub fn push(&mut self, chosen: &G::Move) {
        let next = self.game.play(&self.position, chosen);
        if self.game.draw_rule().is_some() {
            if self.game.is_progress(&self.position, chosen) {
                self.quiet_turns = 0;
            } else {
                self.quiet_turns += 1;
            }
            *self.seen.entry(next.clone()).or_default() += 1;
        }
        self.position = next;
    }

    /// Plays the legal move that `text` names.
    pub fn play(&mut self, text: &str) -> Result<G::Move, RulesError> {
        let chosen = find_move(self.game.board(), &self.turn().into_moves(), text)?;
        self.push(&chosen);
        Ok(chosen)
    }
}

/// The one legal move that `text` names. Letter case is free, and `x` and `-` are alike.
pub fn find_move<M: Move>(board: &Topology, legal: &[M], text: &str) -> Result<M, RulesError> {
    let name = |index: usize| legal[index].write(board);
    let answers_to = |index: usize, text: &str| legal[index].answers_to(text, board);
    Ok(legal[find_named(legal.len(), &name, &answers_to, text)?].clone())
}

/// Which of `count` moves `text` names. Not generic, so that it is compiled once for all the games.
fn find_named(
    count: usize,
    name: &dyn Fn(usize) -> String,
    answers_to: &dyn Fn(usize, &str) -> bool,
    text: &str,
) -> Result<usize, RulesError> {
    let wanted = text.trim().to_lowercase();
    let plain = plain_spelling(&wanted);
    if let Some(found) = (0..count).find(|&index| plain_spelling(&name(index)) == plain) {
        return Ok(found);
    }
    let shown = excerpt(text);
    let answering = |spelling| (0..count).filter(move |&index| answers_to(index, spelling));
    // Case can matter: in Chess, `Bxc3` moves a bishop and `bxc3` a pawn.
    let mut fitting: Vec<usize> = answering(text.trim()).collect();
    if fitting.is_empty() {
        fitting.extend(answering(&wanted));
    }
    let cause = match fitting[..] {
        [only] => return Ok(only),
        [] if count == 0 => format!("'{shown}' cannot be played: the game is over"),
        [] => {
            let mut names: Vec<String> = (0..count).map(name).collect();
            // The moves that begin as the user's did are the likeliest to help.
            names.sort_by_key(|name| name.to_lowercase().get(..2) != wanted.get(..2));
            format!(
                "'{shown}' is not a legal move. Legal here: {}",
                listing(&names)
            )
        }
        _ => {
            let names: Vec<String> = fitting.into_iter().map(name).collect();
            format!("'{shown}' could be more than one move: {}", listing(&names))
        }
    };
    Err(RulesError::Move(cause))
}

/// Lower case, with `-` for each `x` that follows a square. Elsewhere `x` is a column.
fn plain_spelling(text: &str) -> String {
    let mut after_digit = false;
    let plain = |c: char| {
        let joins = after_digit && c.eq_ignore_ascii_case(&'x');
        after_digit = c.is_ascii_digit();
        if joins { '-' } else { c.to_ascii_lowercase() }
    };
    text.chars().map(plain).collect()
}

fn listing(names: &[String]) -> String {
    let listed = names[..names.len().min(MOVES_LISTED)].join(" ");
    match names.len().saturating_sub(MOVES_LISTED) {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}
