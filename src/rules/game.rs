//! The interface that every game fills in.

use std::fmt::Debug;
use std::hash::Hash;

use super::diagram::{Diagram, Mark, Piece};
use super::error::{RulesError, excerpt};
use super::info::{Info, Settings};
use super::seat::{Outcome, Seat, Side};
use super::square::Square;
use super::topology::Topology;

/// The longest position that is read, in bytes. A full 26x26 sheet of Boxes takes about 15,000.
const LONGEST_POSITION: usize = 50_000;

/// A game's rules, with its size and variants chosen.
pub trait Game: Sized + Send + Sync + 'static {
    type Position: Position;
    type Move: Move;

    const INFO: &'static Info;
    /// Whether the players can be the pieces, on a board chalked outdoors.
    const ON_FOOT: bool = false;
    /// Whether one turn can be several moves by the same player, as in Boxes.
    const MOVES_AGAIN: bool = false;

    fn new(settings: &Settings) -> Result<Self, RulesError>;

    fn equipment(&self) -> &Equipment;

    /// Pieces beyond the equipment that the rules allow for, but that few games ever need.
    fn spares(&self) -> Vec<(Piece, usize)> {
        Vec::new()
    }

    fn start(&self) -> Self::Position;

    /// Who acts next and what they may do, or the result.
    fn turn(&self, position: &Self::Position) -> Turn<Self::Move>;

    /// The position after a move that [`Game::turn`] offered.
    fn play(&self, position: &Self::Position, chosen: &Self::Move) -> Self::Position;

    /// A quick sign that `seat` cannot force a win with only so many more moves, which spares a
    /// solver from listing moves. `false` says nothing.
    fn cannot_win(&self, _position: &Self::Position, _seat: Seat, _moves: usize) -> bool {
        false
    }

    /// Refuses a well-formed position that these rules cannot have, naming what is wrong.
    fn check(&self, _position: &Self::Position) -> Result<(), RulesError> {
        Ok(())
    }

    /// When a game that goes nowhere is stopped. The record applies it.
    fn draw_rule(&self) -> Option<DrawRule> {
        None
    }

    /// Whether a move starts the count of quiet turns again.
    fn is_progress(&self, _before: &Self::Position, chosen: &Self::Move) -> bool {
        (chosen.marks().iter()).any(|mark| matches!(mark, Mark::Capture(_) | Mark::Drop(_)))
    }

    /// The result of a game that the draw rule has stopped.
    fn adjudicate(&self, _position: &Self::Position) -> Outcome {
        Outcome::Draw
    }

    /// Each seat's points, in games that count them.
    fn scores(&self, _position: &Self::Position) -> Option<Vec<f32>> {
        None
    }

    /// The squares that a move's text points at, legal or not, for a "not allowed" picture.
    ///
    /// Where only the capture picked after `:` is wrong, that is the square.
    fn attempt(&self, position: &Self::Position, text: &str) -> Option<Vec<Square>> {
        let legal = self.turn(position).into_moves();
        let is_legal = |start| legal.iter().any(|m| m.answers_to(start, self.board()));
        let picked = text.split_once(':').filter(|(start, _)| is_legal(start));
        let victim = picked.and_then(|(_, name)| self.board().square(name).ok());
        victim.map_or_else(|| self.equipment().squares_in(text), |on| Some(vec![on]))
    }

    /// A legal move as a page gives it, where players know a better way than the notation.
    fn print(&self, _position: &Self::Position, chosen: &Self::Move) -> String {
        chosen.write(self.board())
    }

    fn board(&self) -> &Topology {
        &self.equipment().board
    }

    /// The rules with no variants, at the usual size, for the fewest players.
    fn standard() -> Self {
        Self::new(&Self::INFO.standard()).expect("every game has a standard form")
    }

    /// Reads and validates a position.
    fn position(&self, text: &str) -> Result<Self::Position, RulesError> {
        if text.len() > LONGEST_POSITION {
            return Err(RulesError::position(format!(
                "it is longer than the limit of {LONGEST_POSITION} characters"
            )));
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        let position = Self::Position::read(text, self.equipment())?;
        self.check(&position)?;
        Ok(position)
    }
}

/// A moment of play: a small value that is copied rather than undone.
pub trait Position: Clone + Eq + Hash + Debug + Send + Sync {
    /// Reads the notation. Callers use [`Game::position`], which validates it too.
    fn read(text: &str, equipment: &Equipment) -> Result<Self, RulesError>;

    fn write(&self, equipment: &Equipment) -> String;

    fn diagram(&self, equipment: &Equipment) -> Diagram;

    /// The same pieces with `side` to move, which shows what it threatens. Not validated.
    fn with_turn(&self, side: Side, equipment: &Equipment) -> Option<Self> {
        let text = self.write(equipment);
        let (pieces, _) = text.rsplit_once("turn=")?;
        Self::read(&format!("{pieces}turn={side}"), equipment).ok()
    }

    /// What to add to `text` to give `side` the move; `None` if it names a side already.
    fn missing_turn(text: &str, side: Side) -> Option<String> {
        (!text.to_lowercase().contains("turn")).then(|| format!("turn={side}"))
    }
}

/// All that a player does in one go, such as a whole chain of captures; or a roll of the dice.
pub trait Move: Clone + Eq + Debug + Send + Sync {
    /// The notation: no spaces, and distinct from the other legal moves' whatever the letter case.
    fn write(&self, board: &Topology) -> String;

    /// How the move is shown on a diagram of the position before it.
    fn marks(&self) -> Vec<Mark>;

    /// Whether its marks include a capture. A search asks often, so it pays to say so directly.
    fn captures(&self) -> bool {
        (self.marks().iter()).any(|mark| matches!(mark, Mark::Capture(_)))
    }

    /// Whether `text` is another way to write this move. It must fit no other to count.
    ///
    /// The text is offered as typed, and then in lower case.
    fn answers_to(&self, _text: &str, _board: &Topology) -> bool {
        false
    }
}

/// What happens next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Turn<M> {
    /// Never without a move: a pass is one.
    Player(Seat, Vec<M>),
    /// Each roll with the number of ways that it can come up.
    Chance(Vec<(M, u32)>),
    Over(Outcome),
}

impl<M> Turn<M> {
    /// The turn of a player, one of two, who loses by having no move.
    pub fn move_or_lose(seat: Seat, moves: Vec<M>) -> Self {
        if moves.is_empty() {
            Self::Over(Outcome::Win(seat.opponent()))
        } else {
            Self::Player(seat, moves)
        }
    }

    pub fn won_by(seat: Seat) -> Self {
        Self::Over(Outcome::Win(seat))
    }

    /// Everything that can be played; nothing once the game is over.
    pub fn into_moves(self) -> Vec<M> {
        match self {
            Self::Player(_, moves) => moves,
            Self::Chance(rolls) => rolls.into_iter().map(|(roll, _)| roll).collect(),
            Self::Over(_) => Vec::new(),
        }
    }
}

/// A game stops when a position arises for the third time, or after so many turns without progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DrawRule {
    pub quiet_turns: usize,
}

impl DrawRule {
    pub const STANDARD: Self = Self { quiet_turns: 100 };
}

/// What is in the box.
#[derive(Debug, Clone)]
pub struct Equipment {
    pub board: Topology,
    /// By seat.
    pub sides: Vec<Side>,
    /// How many of each piece a game can need. Empty for pencil games.
    pub pieces: Vec<(Piece, usize)>,
}

impl Equipment {
    /// A board and the same number of discs for each side.
    pub fn discs(board: Topology, sides: &[Side], each: usize) -> Self {
        Self {
            board,
            sides: sides.to_vec(),
            pieces: sides
                .iter()
                .map(|&side| (Piece::disc(side), each))
                .collect(),
        }
    }

    /// Enough black and white stones to fill a board by turns. Black begins.
    pub fn stones(board: Topology) -> Self {
        let points = board.size().area();
        Self {
            board,
            sides: vec![Side::Black, Side::White],
            pieces: vec![
                (Piece::Stone(Side::Black), points.div_ceil(2)),
                (Piece::Stone(Side::White), points / 2),
            ],
        }
    }

    pub fn side(&self, seat: Seat) -> Side {
        self.sides[seat.index()]
    }

    /// The seat with this name or letter.
    pub fn seat(&self, name: &str) -> Result<Seat, RulesError> {
        let named = |side: Side| {
            name.eq_ignore_ascii_case(side.id()) || name.eq_ignore_ascii_case(&side.id()[..1])
        };
        Seat::all(self.sides.len())
            .find(|&seat| named(self.side(seat)))
            .ok_or_else(|| {
                let known: Vec<_> = (self.sides.iter())
                    .map(|side| format!("{} ({side})", side.letter()))
                    .collect();
                RulesError::position(format!(
                    "'{}' is not a side in this game: use {}",
                    excerpt(name),
                    known.join(" or ")
                ))
            })
    }

    /// The squares of a move's text, up to any suffix after `:`, `=` or `+`.
    pub fn squares_in(&self, text: &str) -> Option<Vec<Square>> {
        let path = text.split([':', '=', '+']).next()?;
        (path.split(['-', 'x', 'X']))
            .map(|name| self.board.square(name).ok())
            .collect()
    }
}
