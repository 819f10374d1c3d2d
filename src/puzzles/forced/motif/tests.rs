//! Each position was set up from the rules to show one motif.

use serde_json::json;

use super::temptation::{Failure, Lure};
use super::*;
use crate::games::GameOptions;
use crate::puzzles::{Answers, Key, PuzzleGame};

/// Calls `ask` with a line whose key the plain checker has proved. Other first moves may win too.
fn with_line<T>(
    game: &str,
    position: &str,
    moves: &str,
    ask: impl Fn(&Line, &PuzzleGame) -> T,
) -> T {
    let game = PuzzleGame::new(game, &GameOptions::default()).unwrap();
    let solution = Vec::from_iter(moves.split_whitespace().map(str::to_owned));
    let mut key = Key {
        answers: Answers::WinningMoves(solution[..1].to_vec()),
        solution,
        replies: Vec::new(),
    };
    match game.check(position, &key) {
        Err(crate::puzzles::FalseClaim::WinningMoves { actual, .. }) => {
            key.answers = Answers::WinningMoves(actual);
        }
        verdict => verdict.unwrap_or_else(|claim| panic!("{position}: {claim}")),
    }
    let rules = game.open().unwrap();
    ask(
        &Line::replay(&*rules, game.task(), position, &key).unwrap(),
        &game,
    )
}

/// Each case is a game, a position, its main line, and the motif with its fields in order of name.
fn assert_motifs(cases: &[[&str; 4]]) {
    let wrong = cases
        .iter()
        .filter_map(|[game, position, moves, expected]| {
            let motif = with_line(game, position, moves, |line, _| line.motif().unwrap());
            let fields = json!(motif);
            let mut fields = Vec::from_iter(fields.as_object().unwrap());
            fields.sort_by_key(|(name, _)| *name);
            let words = fields
                .iter()
                .map(|(_, value)| format!(" {value}").replace(['"', '[', ']'], ""));
            let found = motif.id().to_owned() + &words.collect::<String>();
            (found != *expected).then(|| format!("{position}: {found}, not {expected}"))
        });
    assert_eq!(Vec::from_iter(wrong), [""; 0]);
}

#[test]
#[rustfmt::skip]
fn threats_are_told_apart() {
    assert_motifs(&[
        ["connect-four", "c1,d1=r c2,d2=y", "e1 b1 f1", "fork b1,f1"],
        ["connect-four", "a1,c1,d1=r a2,c2,d2=y", "b1", "direct"],
        // White's column ends on d2, where Black makes an open three.
        ["go-bang", "b2,c2,a5=b d3,d4,d5=w", "d2 a2 e2", "block d2"],
        // Yellow must fill e1, and so lets Red reach e2.
        ["connect-four", "c1,d1,c2,d2,f2=r a1,f1,a2,c3,d3=y", "b1 e1 e2", "forcing e2 e1 e1"],
        ["go-bang", "b1,a3,b3,d3,c4,b5=b c1,e1,c2,e2,c3,c5=w", "a2 d5 a4 a1 a5", "build-up a4 d5 a1,a5"],
        // The first step threatens nothing; the second offers a piece that must be taken.
        ["alquerque", "a2,a3,a4=w a5=b", "a2-a1 a5-b5 a4-b4 b5xb3 a3xc3", "quiet a4-b4 sacrifice"],
        ["breakthrough", "c6=w a8,h5=b", "c6-c7 h5-h4 c7-c8", "unstoppable c7-b8"],
        ["chess", "k7/8/2K5/8/8/8/8/1R6 w", "c6-c7 a8-a7 b1-a1", "unstoppable Ra1#"],
    ]);
}

#[test]
#[rustfmt::skip]
fn captures_and_gifts_are_told_apart() {
    assert_motifs(&[
        ["bashni", "a5,b6,c5=w e5,g5=b", "c5-d6 e5xc7 b6xd8xh4", "sacrifice b6xd8xh4 true e5xc7"],
        ["chess", "kbK5/pp6/1P6/8/8/8/8/R7 w", "a1-a6 b7xa6 b6-b7", "sacrifice b7# false bxa6"],
        // Legal's mate: the king has one square.
        ["chess", "rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P3/2N5/PPPP1PPP/R1BbK2R w KQkq", "c4xf7 e8-e7 c3-d5", "check 1"],
        ["chess", "k7/2P5/1K6/8/8/8/8/8 w", "c7-c8=R", "promotion c8=R# true"],
        ["alquerque", "d1,b2,c2,d3=w e3=b", "b2-c1 e3xc3 c2xc4", "forced-capture c2xc4 e3xc3"],
        ["checkers", "b2=b c3,e5=w", "b2xd4xf6", "sweep 2"],
        ["checkers", "b2=b c3=w", "b2xd4", "capture c3"],
        // Nothing attacks e7, but it must step to d6 or f6.
        ["dipole", "c1=4w e7=b", "c1-f4 e7-d6 f4xd6", "waiting 2"],
        ["squava", "b3,e3,b6=w e4,f5,c7=b f7-h7=r", "c3 d3", "only-reply d3"],
    ]);
}

#[test]
#[rustfmt::skip]
fn go_has_its_own_names() {
    assert_motifs(&[
        ["go", "b2,c3=b c2=w", "d2 c1 d1 b1 a1", "ladder c2"],
        ["go", "b3,c4,d4,b2=b c3=w", "d2 d3 e3 c2 c1", "net c3"],
        ["go", "b3,c4,e4,f3,c2,e2=b c3,e3=w", "d3", "sweep 2"],
        ["go", "b3,c4,e4,f3=b c3,e3=w", "d3 c2 e2", "fork c2,e2"],
    ]);
}

#[test]
#[rustfmt::skip]
fn races_and_endings_have_their_own_motifs() {
    assert_motifs(&[
        ["checkers-halma", "a7-c8,a6,f2=w c5,e3,h1=b", "f2-d4-b6", "hops 2"],
        ["checkers-halma", "a7,b7,a8-c8,a6,b6,d4=w c5,h1=b", "b6-c7 d4-b6", "make-room d4 b6"],
        ["checkers-halma", "d4,a6,e6,a7,b7,c7,b8,c8=w f1,g1,h1,f2,b3,c3,b5,e5=b", "e6-e4-c4-c2-a4-c6-a8 d4-b2-b4-b6", "hop-first d4"],
        ["checkers-halma", "d1,c2,c4,a5,b6,a7,c7,b8=w f1,g1,h1,b2,f2,a3,c3,c6=b", "d1-b3-d5-b7 c2-a2-a4-a6-a8 c4-c2-a2-a4-a6-c8 a5-a6", "stepping-stone c4 b7"],
        ["boxes", "first=a3,b3,c3 second=a2,b2,c2 lines=a1-b1,b1-c1,c1-d1,a1-a2", "b1-b2 c1-c2 d1-d2", "take-box 1"],
        // Whoever takes the two boxes on offer must then open the loop of four.
        ["boxes", "first=a3,a2 second=a1 lines=b1-c1,c1-d1,b2-c2,c2-d2,b4-c4,c4-d4,d3-d4,d2-d3", "d1-d2 c1-c2 c2-c3 b3-c3 c3-c4 c3-d3", "give-away 2"],
        ["reversi", "a1,b1,c1,g1,a2,b2,f2,g2,b3,c3,e3,c4,d4,e4,f4,c5,d5,e5,f5,e6,g6,h6,d7,e7,f7,g7,h7=b e1,h1,c2,d2,e2,h2,a3,d3,f3,g3,h3,a4,b4,g4,h4,a5,b5,g5,h5,a6,b6,c6,d6,f6,a7,c7,a8,b8,c8,d8,e8,f8,h8=w", "f1 g8 b7 d1", "fewer 2 5"],
        ["reversi", "a1,b1,e1,f1,b2,c2,e2,b3,c3,d3,f3,b4,e4,f4,b5,c5,d5,e5,f5,b6,c6,d6,f6,b7,c7,e7,h7,a8,b8=b c1,g1,h1,a2,d2,f2,g2,a3,e3,g3,a4,c4,d4,g4,h4,a5,g5,a6,e6,g6,h6,a7,d7,f7,g7,c8,d8,e8,f8,g8,h8=w", "d1 pass h2 h3 h5", "pass d1"],
        // A lone box and a chain of three are left, and the lone box is the one to give.
        ["boxes", "first=a2,b2,c2 second=a3,b3 lines=a1-b1,b1-c1,c1-d1", "c4-d4 d3-d4 a1-a2 b1-b2 c1-c2 d1-d2", "open-chain 1"],
        ["reversi", "c3=b d3=w", "e3", "most 1"],
        ["reversi", "c1=b b1=w", "a1", "corner"],
    ]);
}

#[test]
fn a_wrong_move_is_given_only_with_a_proof_that_it_fails() {
    let tempting = |game, position, moves, is_provable: bool| {
        with_line(game, position, moves, |line, game| {
            let proves = |position: &str, left| {
                game.proves(position, line.solver, left)
                    .filter(|_| is_provable)
            };
            let wrong = line.temptation(&proves).unwrap();
            wrong.map(|wrong| (wrong.name, wrong.lure, wrong.failure))
        })
    };
    let (morphy, line) = ("kbK5/pp6/1P6/8/8/8/8/R7 w", "a1-a6 b7xa6 b6-b7");
    let reply = "Bxa7".into();
    assert_eq!(
        tempting("chess", morphy, line, true),
        Some(("Rxa7+".into(), Lure::Check, Failure::Parried { reply }))
    );
    assert_eq!(tempting("chess", morphy, line, false), None);

    // Every move but the block lets White finish the column.
    let (_, _, failure) = tempting("go-bang", "b2,c2,a5=b d3,d4,d5=w", "d2 a2 e2", true).unwrap();
    assert_eq!(failure, Failure::Punished { reply: "d2".into() });
}

/// A motif describes a line, so an imported key has one even where it wins nothing.
#[test]
#[rustfmt::skip]
fn a_line_needs_no_proof_to_have_a_motif() {
    for (game, position, moves, id) in [
        ("checkers", "b2,f2,h2=b d4,h4=w", "b2-c3 d4xb2 f2-g3 h4xf2 h2-g3", "double-sacrifice"),
        ("boxes", "lines=a1-b1,a1-a2", "b1-b2", "gift"),
        ("boxes", "lines=a1-b1,a1-a2", "c4-d4", "safe-line"),
        ("reversi", "d4=b c3,e5=w", "b2 a1", "give-corner"),
        // It would be a waiting move if every reply were known to lose.
        ("dipole", "c1=4w e7=b", "c1-f4 e7-d6 f4xd6", "quiet"),
    ] {
        let game = PuzzleGame::new(game, &GameOptions::default()).unwrap();
        let solution = moves.split(' ').map(str::to_owned).collect();
        let key = Key { solution, answers: Answers::Trusted, replies: Vec::new() };
        let rules = game.open().unwrap();
        let line = Line::replay(&*rules, game.task(), position, &key).unwrap();
        assert_eq!(line.motif().unwrap().id(), id);
    }
}
