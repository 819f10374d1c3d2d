//! Seeded random games that every game and variant of the catalogue must get through.

use std::collections::HashSet;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::catalogue::{CATALOGUE, GameVisitor, find, with_game};
use crate::rules::{
    Diagram, Game, Info, Mark, Move, Piece, Position, Record, Settings, Sizes, Turn, find_move,
};

const GAMES_EACH: u64 = 3;
const LONGEST_GAME: usize = 20_000;
/// Roombas has no end but its goal, which random slides may never reach.
const ROOMBA_SLIDES: usize = 200;

/// The standard game, each variant alone, all at once, each number of players and the smallest board.
pub(super) fn every_form(info: &Info) -> Vec<Settings> {
    let standard = info.standard();
    let mut choices: Vec<Vec<_>> = info.variants.iter().map(|variant| vec![variant]).collect();
    if choices.len() > 1 {
        choices.push(info.variants.iter().collect());
    }
    let mut forms = Vec::new();
    forms.extend(info.players.iter().map(|&players| Settings {
        players,
        ..standard.clone()
    }));
    forms.extend(choices.into_iter().map(|variants| Settings {
        variants,
        ..standard.clone()
    }));
    if let Sizes::Between(smallest, _) = info.sizes {
        forms.push(Settings {
            size: Some(smallest),
            ..standard
        });
    }
    forms
}

fn pieces_in(piece: &Piece) -> usize {
    match piece {
        Piece::Stack(discs) => discs.len(),
        Piece::Pile(_, count) => usize::from(*count),
        Piece::CrossedOut => 0,
        _ => 1,
    }
}

fn census(diagram: &Diagram) -> usize {
    diagram
        .pieces
        .iter()
        .map(|(_, piece)| pieces_in(piece))
        .sum()
}

/// Pieces appear only where a move shows a drop, and vanish only where it shows a capture.
fn assert_conserved(before: &Diagram, marks: &[Mark], after: &Diagram, context: &str) {
    let drops = marks
        .iter()
        .filter(|mark| matches!(mark, Mark::Drop(_)))
        .count();
    let at_risk = |mark: &Mark| match mark {
        Mark::Capture(square) | Mark::Exit(square, _) => match before.piece_on(*square) {
            Some(stack @ Piece::Stack(_)) => pieces_in(stack).max(8), // Byte scores eight at once
            piece => piece.map_or(0, pieces_in),
        },
        Mark::Bite(_, eaten) => eaten.len(),
        _ => 0,
    };
    let most = census(before) + drops;
    let fewest = most.saturating_sub(marks.iter().map(at_risk).sum());
    let count = census(after);
    assert!(
        (fewest..=most).contains(&count),
        "{count} pieces, not {fewest} to {most}: {context}"
    );
}

struct Playouts;

impl GameVisitor for Playouts {
    type Output = ();

    fn run<G: Game>(self, game: G) {
        for seed in 0..GAMES_EACH {
            play_out(&game, &mut ChaCha8Rng::seed_from_u64(seed));
        }
    }
}

fn play_out<G: Game>(game: &G, random: &mut ChaCha8Rng) {
    let (equipment, board) = (game.equipment(), game.board());
    let supply: usize = equipment.pieces.iter().map(|(_, count)| count).sum();
    let endless = G::INFO.id == "ricochet-roombas";
    let mut record = Record::new(game, game.start());
    for _ in 0..if endless { ROOMBA_SLIDES } else { LONGEST_GAME } {
        let text = record.position().write(equipment);
        let context = format!("{} at {text}", G::INFO.id);
        assert_eq!(
            game.position(&text).as_ref(),
            Ok(record.position()),
            "{context}"
        );
        let before = record.position().diagram(equipment);
        assert!(
            supply == 0 || census(&before) <= supply,
            "more than the box holds: {context}"
        );

        let turn = record.turn();
        if matches!(turn, Turn::Over(_)) {
            return;
        }
        let moves = turn.into_moves();
        let names: HashSet<_> = moves
            .iter()
            .map(|m| m.write(board).to_lowercase())
            .collect();
        assert!(
            !moves.is_empty() && names.len() == moves.len(),
            "moves repeat: {context}"
        );

        let chosen = &moves[random.next_u64() as usize % moves.len()];
        let name = chosen.write(board);
        let context = format!("{context} playing {name}");
        assert!(!name.contains(' '), "{context}");
        assert_eq!(
            find_move(board, &moves, &name.to_uppercase()).as_ref(),
            Ok(chosen),
            "{context}"
        );
        let is_capture = |mark: &Mark| matches!(mark, Mark::Capture(_));
        assert_eq!(
            chosen.captures(),
            chosen.marks().iter().any(is_capture),
            "{context}"
        );
        record.push(chosen);
        let after = record.position().diagram(equipment);
        assert_conserved(&before, &chosen.marks(), &after, &context);
    }
    assert!(endless, "{} did not end", G::INFO.id);
}

/// The whole catalogue, unless `GAME=vault` picks one game.
pub(super) fn chosen_games() -> impl Iterator<Item = &'static Info> {
    let named = |name: String| find(&name).unwrap_or_else(|cause| panic!("GAME: {cause}"));
    let only = std::env::var("GAME").ok().map(named);
    let is_chosen = move |info: &&Info| only.is_none_or(|only| only.id == info.id);
    CATALOGUE.iter().copied().filter(is_chosen)
}

#[test]
fn a_position_that_names_no_side_says_which_is_assumed() {
    for info in chosen_games() {
        let game = super::open(info, &info.standard()).unwrap();
        let written = game.begin(None).unwrap().notation();
        assert_eq!(game.assumed_turn(&written), None, "{}", info.id);
        let fields = written
            .split(' ')
            .filter(|field| !field.starts_with("turn="));
        let is_fen = written.contains(" w ");
        let bare = Vec::from_iter(fields.take(if is_fen { 1 } else { usize::MAX })).join(" ");
        let Some(note) = game.assumed_turn(&bare) else {
            assert!(["ricochet-roombas", "chomp", "nim"].contains(&info.id));
            continue;
        };
        // Without the advice the position is the first player's. With it, it is another, or impossible.
        let read = |text: &str| game.begin(Some(text)).map(|record| record.notation());
        let (advised, sides) = (
            bare.clone() + note.split('`').nth(1).unwrap(),
            &game.contents().sides,
        );
        assert!(note.contains(&format!("to be {};", sides[0])), "{note}");
        assert_eq!(
            read(&bare),
            read(&format!(
                "{bare} {}",
                if is_fen {
                    "w".into()
                } else {
                    format!("turn={}", sides[0])
                }
            ))
        );
        assert_ne!(read(&bare), read(&advised), "{}", info.id);
    }
}

#[test]
fn every_game_plays_out() {
    for info in chosen_games() {
        for settings in every_form(info) {
            with_game(info, &settings, Playouts).unwrap();
        }
    }
}
