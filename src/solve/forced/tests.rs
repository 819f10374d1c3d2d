use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{Budget, Search, Spent};
use crate::games::breakthrough::Breakthrough;
use crate::games::{
    CATALOGUE, GameVisitor, bashni, checkers, connect_four, four_field_kono, go_bang, vault,
    with_game,
};
use crate::rules::{Game, Info, Move, Outcome, Seat, Turn};

const PLENTY: usize = 1 << 40;

/// Minimax with no pruning: the fewest moves in which `winner` forces a win, up to `most`.
fn minimax<G: Game>(game: &G, position: &G::Position, winner: Seat, most: usize) -> Option<usize> {
    let after = |choice, most| minimax(game, &game.play(position, choice), winner, most);
    match &game.turn(position) {
        Turn::Over(outcome) => (*outcome == Outcome::Win(winner)).then_some(0),
        Turn::Player(seat, _) if *seat == winner && most == 0 => None,
        Turn::Player(seat, choices) if *seat == winner => choices
            .iter()
            .filter_map(|choice| Some(after(choice, most - 1)? + 1))
            .min(),
        Turn::Player(_, choices) => choices
            .iter()
            .try_fold(0, |worst, choice| Some(after(choice, most)?.max(worst))),
        Turn::Chance(_) => None,
    }
}

fn random_game<G: Game>(game: &G, seed: u64) -> Vec<G::Position> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut played = vec![game.start()];
    while let Turn::Player(_, moves) = game.turn(&played[played.len() - 1])
        && played.len() < 400
    {
        let chosen = &moves[random.next_u64() as usize % moves.len()];
        played.push(game.play(&played[played.len() - 1], chosen));
    }
    played
}

#[test]
fn no_game_rules_out_a_win_that_is_there() {
    struct RuledOut;
    impl GameVisitor for RuledOut {
        type Output = usize;

        fn run<G: Game>(self, game: G) -> usize {
            let mut ruled_out = 0;
            for seed in 0..6 {
                for position in random_game(&game, seed).iter().rev().take(8) {
                    for (seat, moves) in Seat::all(2).flat_map(|seat| [(seat, 0), (seat, 1)]) {
                        if game.cannot_win(position, seat, moves) {
                            assert_eq!(minimax(&game, position, seat, moves), None, "{position:?}");
                            ruled_out += 1;
                        }
                    }
                }
            }
            ruled_out
        }
    }
    let ruled_out = |info: &&Info| with_game(info, &info.standard(), RuledOut).unwrap();
    assert!(CATALOGUE.iter().map(ruled_out).sum::<usize>() > 1000);
}

/// Compares the two on the last positions of random games, where wins are common.
fn agrees_with_minimax<G: Game>(most: usize, games: u64) {
    let game = G::standard();
    let mut deep_wins = 0;
    for seed in 0..games {
        let played = random_game(&game, seed);
        let mut searches =
            [Seat::FIRST, Seat::SECOND].map(|s| Search::new(&game, s, Budget(PLENTY)));
        for position in played.iter().rev().take(10) {
            let Turn::Player(mover, _) = game.turn(position) else {
                continue;
            };
            let search = &mut searches[mover.index()];
            let expected = minimax(&game, position, mover, most);
            assert_eq!(search.fewest(position, most), Ok(expected), "{position:?}");
            if let Some(moves) = expected {
                let line = search.key(position, moves).unwrap().line;
                let end = line
                    .iter()
                    .fold(position.clone(), |at, chosen| game.play(&at, chosen));
                assert_eq!(game.turn(&end), Turn::won_by(mover));
                assert_eq!(line.len().div_ceil(2), moves);
                deep_wins += usize::from(moves > 1);
            }
        }
    }
    assert!(
        deep_wins > 0,
        "{} met no win longer than one move",
        G::INFO.id
    );
}

#[test]
fn the_search_agrees_with_minimax() {
    agrees_with_minimax::<connect_four::ConnectFour>(3, 6);
    agrees_with_minimax::<go_bang::GoBang>(2, 6);
    agrees_with_minimax::<checkers::Checkers>(3, 8);
    agrees_with_minimax::<bashni::Bashni>(3, 8);
    agrees_with_minimax::<four_field_kono::FourFieldKono>(3, 12);
    agrees_with_minimax::<Breakthrough>(2, 4);
    agrees_with_minimax::<vault::Vault>(2, 3);
}

#[test]
fn a_vault_line_ends_with_the_reply_that_comes_too_late() {
    let game = vault::Vault::standard();
    let position = game.position("a7=w h5=b").unwrap();
    let mut search = Search::new(&game, Seat::FIRST, Budget(PLENTY));
    assert_eq!(search.fewest(&position, 3), Ok(Some(1)));
    let key = search.key(&position, 1).unwrap();
    let mut first_moves: Vec<_> = key
        .first_moves
        .iter()
        .map(|m| m.write(game.board()))
        .collect();
    first_moves.sort();
    assert_eq!(first_moves, ["a7-a8", "a7-b8"]);
    assert_eq!(key.line.len(), 2);
}

#[test]
fn a_spent_budget_is_not_an_answer() {
    let game = Breakthrough::standard();
    let mut search = Search::new(&game, Seat::FIRST, Budget(1000));
    assert_eq!(search.wins(&game.start(), 12), Err(Spent));
}
