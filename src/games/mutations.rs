//! Damages real positions and moves of every game. Whatever is still accepted must be playable.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::catalogue::{CATALOGUE, open};
use super::playouts::every_form;
use crate::rules::AnyGame;

/// Damaged copies of each sampled position. Set `MUTATIONS` for a longer hunt.
const USUAL_MUTATIONS: usize = 25;
const SYMBOLS: &str = "abcdefghijpqkrnwWBKx0123456789=,-/:+. #*ABC\u{0}é٣";
const SCRAPS: [&str; 12] = [
    " turn=black",
    " turn=red",
    " hand=1,1",
    " hand=255,0",
    "0",
    "255",
    "99999999999",
    "a1-h8",
    "z26",
    "www",
    "pass",
    "=",
];

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u64() as usize % bound
    }

    fn damaged(&mut self, text: &str) -> String {
        let mut text: Vec<char> = text.chars().collect();
        let symbols: Vec<char> = SYMBOLS.chars().collect();
        for _ in 0..=self.below(3) {
            let start = self.below(text.len() + 1);
            let end = (start + [0, 1, 1, 3, 12, 200][self.below(6)]).min(text.len());
            let from = self.below(text.len() + 1);
            let patch: Vec<char> = match self.below(5) {
                0 => Vec::new(),
                1 => SCRAPS[self.below(SCRAPS.len())].chars().collect(),
                2 => text[from..].iter().take(end - start).copied().collect(),
                _ => vec![symbols[self.below(symbols.len())]],
            };
            text.splice(start..end, patch);
        }
        text.into_iter().collect()
    }
}

/// Plays a few moves from a position, if it is accepted.
fn survives(game: &dyn AnyGame, position: &str, dice: &mut Dice) -> bool {
    let Ok(mut record) = game.begin(Some(position)) else {
        return false;
    };
    let written = record.notation();
    let again = game.begin(Some(&written)).map(|record| record.notation());
    assert_eq!(again, Ok(written), "{} at {position:?}", game.info().id);
    for _ in 0..3 {
        let (diagram, moves) = (record.diagram(), record.legal_moves());
        let on_board = diagram
            .pieces
            .iter()
            .all(|(square, _)| diagram.board.size().contains(*square));
        assert!(on_board, "{} at {position:?}", game.info().id);
        if moves.is_empty() {
            break;
        }
        let text = &moves[dice.below(moves.len())].text;
        let slip = dice.damaged(text);
        let is_forbidden = record.forbidden(&slip).is_ok();
        match record.make_move(&slip) {
            Ok(_) => assert!(
                !is_forbidden,
                "{slip:?} is both legal and not, after {position:?}"
            ),
            Err(_) => drop(record.make_move(text).unwrap()),
        }
    }
    true
}

#[test]
fn damaged_positions_and_moves_are_refused_or_playable() {
    let mutations = std::env::var("MUTATIONS").map_or(USUAL_MUTATIONS, |n| n.parse().unwrap());
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(1));
    for info in CATALOGUE {
        let (mut tried, mut accepted) = (0, 0);
        for settings in every_form(info) {
            let game = open(info, &settings).unwrap();
            let mut record = game.begin(None).unwrap();
            for turn in 0..60 {
                if turn % 14 == 0 {
                    for _ in 0..mutations {
                        let position = dice.damaged(&record.notation());
                        accepted += usize::from(survives(&*game, &position, &mut dice));
                        tried += 1;
                    }
                }
                let moves = record.legal_moves();
                if !moves.is_empty() {
                    record
                        .make_move(&moves[dice.below(moves.len())].text)
                        .unwrap();
                }
            }
        }
        assert!(
            (1..tried).contains(&accepted),
            "{}: {accepted} of {tried} accepted",
            info.id
        );
    }
}
