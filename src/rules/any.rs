//! Games with their types erased, for callers that work in text and diagrams.

use super::diagram::{Diagram, Mark, Piece};
use super::error::{RulesError, excerpt};
use super::game::{Equipment, Game, Move, Position, Turn};
use super::info::{Family, Info};
use super::perft::perft;
use super::record::{Record, find_move};
use super::seat::{Outcome, Seat};
use super::square::Square;

/// Any game of the catalogue, set up.
pub trait AnyGame: Send + Sync {
    fn info(&self) -> &'static Info;

    fn contents(&self) -> &Equipment;
    fn spare_pieces(&self) -> Vec<(Piece, usize)>;
    fn on_foot(&self) -> bool;

    /// Begins play from a typed position, or else from the start.
    fn begin(&self, position: Option<&str>) -> Result<Box<dyn AnyRecord + '_>, RulesError>;

    /// A note of who is taken to move, if a typed position does not say and it matters.
    fn assumed_turn(&self, position: &str) -> Option<String>;

    /// Whether the players have pieces or marks of their own, so that it matters who is to move.
    fn has_sides(&self) -> bool {
        self.contents().sides.len() > 1 && self.info().family != Family::TakingAway
    }

    /// Whether `seat` sits across the board from the first player. Nobody does in a game that
    /// starts empty.
    fn sits_opposite(&self, seat: Seat) -> bool {
        let is_set_up = |start: Box<dyn AnyRecord + '_>| !start.diagram().pieces.is_empty();
        (seat, self.contents().sides.len()) == (Seat::SECOND, 2)
            && self.begin(None).is_ok_and(is_set_up)
    }
}

/// A game in progress.
pub trait AnyRecord {
    fn notation(&self) -> String;

    fn diagram(&self) -> Diagram;

    fn status(&self) -> Status;

    fn scores(&self) -> Option<Vec<f32>>;

    fn legal_moves(&self) -> Vec<LegalMove>;

    /// Plays the legal move that `text` names.
    fn make_move(&mut self, text: &str) -> Result<LegalMove, RulesError>;

    /// Each legal move with a record that starts from the position after it.
    fn branches(&self) -> Box<dyn Iterator<Item = Branch<'_>> + '_>;

    /// A record that starts from the same pieces with `seat` to move, if the rules can have that.
    fn with_turn(&self, seat: Seat) -> Option<Box<dyn AnyRecord + '_>>;

    /// The legal move that `text` names, as a page gives it: `Nf3+` for `g1-f3`.
    fn printed(&self, text: &str) -> Result<String, RulesError>;

    /// Whether `text` is a way to write any legal move.
    fn allows(&self, text: &str) -> bool;

    /// The squares that `text` points at, legal or not.
    fn attempt(&self, text: &str) -> Option<Vec<Square>>;

    fn perft(&self, depth: u32) -> Result<u64, RulesError>;
}

pub type Branch<'a> = (LegalMove, Box<dyn AnyRecord + 'a>);

// Outside the trait, so that they are compiled once rather than for every game.
impl dyn AnyRecord + '_ {
    /// The legal moves as they are written.
    pub fn move_names(&self) -> Vec<String> {
        let moves = self.legal_moves().into_iter();
        moves.map(|legal| legal.text).collect()
    }

    /// Plays moves separated by spaces. An error says which one failed.
    pub fn make_moves(&mut self, moves: &str) -> Result<Vec<LegalMove>, RulesError> {
        let numbered = |(index, text)| {
            self.make_move(text)
                .map_err(|cause| RulesError::Move(format!("move {}: {cause}", index + 1)))
        };
        moves.split_whitespace().enumerate().map(numbered).collect()
    }

    /// The mark for a move that must be well formed and really illegal.
    pub fn forbidden(&self, text: &str) -> Result<Mark, RulesError> {
        let diagram = self.diagram();
        let fault = match self.attempt(text) {
            _ if matches!(self.status(), Status::Over(_)) => "comes after the game is over",
            _ if self.allows(text) => "is shown as not allowed, but it is legal",
            None => "does not name squares of this board",
            Some(path)
                if path.len() > 1
                    && diagram.piece_on(path[0]).is_none()
                    && !diagram.board.surface().is_for_pencil() =>
            {
                "starts on an empty square"
            }
            Some(path) => return Ok(Mark::Forbidden(path)),
        };
        Err(RulesError::Move(format!("'{}' {fault}", excerpt(text))))
    }
}

/// Who acts next, or the result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    ToMove(Seat),
    ToRoll,
    Over(Outcome),
}

/// A move as it is written and drawn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LegalMove {
    pub text: String,
    pub marks: Vec<Mark>,
}

impl<G: Game> AnyGame for G {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn spare_pieces(&self) -> Vec<(Piece, usize)> {
        self.spares()
    }

    fn on_foot(&self) -> bool {
        G::ON_FOOT
    }

    fn contents(&self) -> &Equipment {
        self.equipment()
    }

    fn begin(&self, position: Option<&str>) -> Result<Box<dyn AnyRecord + '_>, RulesError> {
        let position = match position {
            Some(text) => self.position(text)?,
            None => self.start(),
        };
        Ok(Box::new(Record::new(self, position)))
    }

    fn assumed_turn(&self, position: &str) -> Option<String> {
        let &[first, second, ..] = &self.equipment().sides[..] else {
            return None;
        };
        let field = G::Position::missing_turn(position, second).filter(|_| self.has_sides())?;
        Some(format!(
            "No side to move was given, so it is assumed to be {first}; for {second}, end the position with ` {field}`."
        ))
    }
}

fn describe<G: Game>(game: &G, chosen: &G::Move) -> LegalMove {
    LegalMove {
        text: chosen.write(game.board()),
        marks: chosen.marks(),
    }
}

impl<G: Game> AnyRecord for Record<'_, G> {
    fn notation(&self) -> String {
        self.position().write(self.game().equipment())
    }

    fn diagram(&self) -> Diagram {
        self.position().diagram(self.game().equipment())
    }

    fn status(&self) -> Status {
        match self.turn() {
            Turn::Player(seat, _) => Status::ToMove(seat),
            Turn::Chance(_) => Status::ToRoll,
            Turn::Over(outcome) => Status::Over(outcome),
        }
    }

    fn scores(&self) -> Option<Vec<f32>> {
        self.game().scores(self.position())
    }

    fn legal_moves(&self) -> Vec<LegalMove> {
        let moves = self.turn().into_moves();
        moves.iter().map(|m| describe(self.game(), m)).collect()
    }

    fn make_move(&mut self, text: &str) -> Result<LegalMove, RulesError> {
        let chosen = self.play(text)?;
        Ok(describe(self.game(), &chosen))
    }

    fn branches(&self) -> Box<dyn Iterator<Item = Branch<'_>> + '_> {
        let game = self.game();
        let branch = move |chosen| -> Branch<'_> {
            let next = Record::new(game, game.play(self.position(), &chosen));
            (describe(game, &chosen), Box::new(next))
        };
        Box::new(self.turn().into_moves().into_iter().map(branch))
    }

    fn with_turn(&self, seat: Seat) -> Option<Box<dyn AnyRecord + '_>> {
        let equipment = self.game().equipment();
        let position = self.position().with_turn(equipment.side(seat), equipment)?;
        Some(Box::new(Record::new(self.game(), position)))
    }

    fn printed(&self, text: &str) -> Result<String, RulesError> {
        let chosen = find_move(self.game().board(), &self.turn().into_moves(), text)?;
        Ok(self.game().print(self.position(), &chosen))
    }

    fn allows(&self, text: &str) -> bool {
        let board = self.game().board();
        let legal = self.turn().into_moves();
        let wanted = text.trim().to_lowercase();
        find_move(board, &legal, text).is_ok() || legal.iter().any(|m| m.answers_to(&wanted, board))
    }

    fn attempt(&self, text: &str) -> Option<Vec<Square>> {
        self.game().attempt(self.position(), text)
    }

    fn perft(&self, depth: u32) -> Result<u64, RulesError> {
        perft(self.game(), self.position(), depth)
    }
}
