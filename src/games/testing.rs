//! Short ways to state a rule as a test.

use super::catalogue::{find, open};
use crate::rules::{AnyGame, AnyRecord, Game, Move, Outcome, Status};

/// A game, a position and the moves played from it.
#[derive(Clone)]
pub struct Case {
    game: std::sync::Arc<dyn AnyGame>,
    position: Option<String>,
    moves: String,
}

impl Case {
    /// A game's id followed by any variants, a size and a number of players: `"cross-step 9x9 3"`.
    #[track_caller]
    pub fn of(description: &str) -> Self {
        let mut words = description.split_whitespace();
        let info = find(words.next().unwrap()).unwrap();
        let (numbers, variants): (Vec<_>, Vec<_>) =
            words.partition(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        let size = numbers
            .iter()
            .find(|word| word.contains('x'))
            .map(|w| w.parse().unwrap());
        let players = numbers.iter().find_map(|word| word.parse().ok());
        let settings = info.settings(&variants, size, players).unwrap();
        Self {
            game: open(info, &settings).unwrap().into(),
            position: None,
            moves: String::new(),
        }
    }

    pub fn at(&self, position: &str) -> Self {
        Self {
            position: Some(position.to_owned()),
            moves: String::new(),
            ..self.clone()
        }
    }

    pub fn play(&self, moves: &str) -> Self {
        Self {
            moves: format!("{} {moves}", self.moves),
            ..self.clone()
        }
    }

    #[track_caller]
    pub fn record(&self) -> Box<dyn AnyRecord + '_> {
        let mut record = self.game.begin(self.position.as_deref()).unwrap();
        record.make_moves(&self.moves).unwrap();
        record
    }

    /// The legal moves, sorted.
    #[track_caller]
    pub fn moves(&self) -> Vec<String> {
        let mut moves: Vec<_> = self.record().move_names();
        moves.sort();
        moves
    }

    /// Exactly these moves are legal, in any order.
    #[track_caller]
    pub fn assert_moves(&self, expected: &str) {
        let mut expected: Vec<_> = expected.split_whitespace().collect();
        expected.sort_unstable();
        assert_eq!(self.moves(), expected);
    }

    /// The move is well formed but illegal.
    #[track_caller]
    pub fn assert_illegal(&self, text: &str) {
        self.record().forbidden(text).unwrap();
    }

    #[track_caller]
    pub fn assert_position(&self, expected: &str) {
        assert_eq!(
            self.record().notation(),
            self.at(expected).record().notation()
        );
    }

    #[track_caller]
    pub fn assert_turn(&self, side: &str) {
        let seat = self.game.contents().seat(side).unwrap();
        assert_eq!(self.record().status(), Status::ToMove(seat));
    }

    #[track_caller]
    pub fn assert_winner(&self, side: &str) {
        let seat = self.game.contents().seat(side).unwrap();
        assert_eq!(self.record().status(), Status::Over(Outcome::Win(seat)));
    }

    #[track_caller]
    pub fn assert_draw(&self) {
        assert_eq!(self.record().status(), Status::Over(Outcome::Draw));
    }

    /// The position is refused with a message that holds `cause`.
    #[track_caller]
    pub fn assert_refuses(&self, position: &str, cause: &str) {
        let error = self
            .game
            .begin(Some(position))
            .err()
            .expect("the position was accepted");
        assert!(error.to_string().contains(cause), "{error}");
    }

    /// The counts at depths 1, 2, 3 and so on.
    #[track_caller]
    pub fn assert_perft(&self, expected: &[u64]) {
        self.assert_perft_from(1, expected);
    }

    #[track_caller]
    pub fn assert_perft_from(&self, first_depth: u32, expected: &[u64]) {
        let record = self.record();
        for (depth, &count) in (first_depth..).zip(expected) {
            assert_eq!(record.perft(depth).unwrap(), count, "depth {depth}");
        }
    }
}

/// The legal moves of a position that start the count of quiet turns again.
#[track_caller]
pub fn progress<G: Game>(game: &G, position: &str) -> Vec<String> {
    let position = game.position(position).unwrap();
    let moves = game.turn(&position).into_moves();
    let counted = moves.iter().filter(|m| game.is_progress(&position, m));
    counted.map(|m| m.write(game.board())).collect()
}
