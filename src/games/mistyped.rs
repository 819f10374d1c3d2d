//! Seeded slips of the keyboard: a position or move is refused, or else it can be played on.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::catalogue::{GameVisitor, with_game};
use super::playouts::{chosen_games, every_form};
use crate::rules::{Game, Move, Position, Record, find_move};

/// Set `POSITIONS` for a longer hunt.
const POSITIONS: usize = 60;
const SLIPS_EACH: usize = 8;
const TURNS_PLAYED_ON: usize = 4;
const KEYS: &str = "abcdefghwbWBrtx0123456789,,--==::+/ é\u{feff}";
const SCRAPS: [&str; 8] = [
    " turn=black",
    " hand=1,1",
    " hand=255,0",
    "255",
    "99999999999",
    "a1-h8",
    "z26",
    "www",
];

struct Typist(ChaCha8Rng);

impl Typist {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u64() as usize % bound
    }

    /// The text with one key changed, added or missed, or with a stretch left out or put in.
    fn slip(&mut self, text: &str) -> String {
        let mut typed: Vec<char> = text.chars().collect();
        let start = self.below(typed.len() + 1);
        let lost = [0, 1, 1, 3, 12][self.below(5)].min(typed.len() - start);
        // Now and then this is past the last key, and nothing is added.
        let key = KEYS.chars().nth(self.below(KEYS.len() + 8));
        let scrap = SCRAPS.get(self.below(4 * SCRAPS.len())).unwrap_or(&"");
        typed.splice(start..start + lost, scrap.chars().chain(key));
        typed.into_iter().collect()
    }

    /// Plays a random move, having first mistyped it. False once the game is over.
    fn play<G: Game>(&mut self, record: &mut Record<G>) -> bool {
        let (board, moves) = (record.game().board(), record.turn().into_moves());
        if moves.is_empty() {
            return false;
        }
        let chosen = &moves[self.below(moves.len())];
        let typed = self.slip(&chosen.write(board));
        if let Ok(found) = find_move(board, &moves, &typed) {
            assert!(moves.contains(&found), "{typed}");
        }
        record.push(chosen);
        true
    }
}

impl GameVisitor for Typist {
    type Output = ();

    fn run<G: Game>(mut self, game: G) {
        let equipment = game.equipment();
        let mut source = Record::new(&game, game.start());
        for _ in 0..std::env::var("POSITIONS").map_or(POSITIONS, |count| count.parse().unwrap()) {
            let clean = source.position().write(equipment);
            for _ in 0..SLIPS_EACH {
                let typed = self.slip(&clean);
                let Ok(position) = game.position(&typed) else {
                    continue;
                };
                let mut record = Record::new(&game, position);
                for _ in 0..TURNS_PLAYED_ON {
                    let written = record.position().write(equipment);
                    assert_eq!(
                        game.position(&written).as_ref(),
                        Ok(record.position()),
                        "{}: '{typed}' led to '{written}'",
                        G::INFO.id
                    );
                    record.position().diagram(equipment);
                    self.play(&mut record);
                }
            }
            if !self.play(&mut source) {
                source = Record::new(&game, game.start());
            }
        }
    }
}

#[test]
fn every_game_survives_mistyping() {
    for info in chosen_games() {
        for settings in every_form(info) {
            with_game(info, &settings, Typist(ChaCha8Rng::seed_from_u64(1))).unwrap();
        }
    }
}
