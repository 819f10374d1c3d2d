use super::*;
use crate::games::nine_mens_morris::NineMensMorris;
use crate::games::{find, open};
use crate::solve::plain::Minimax;

fn analyst(game: &str, size: Option<&str>, twist: Twist) -> Analyst {
    let info = find(game).unwrap();
    let size = size.map(|size| size.parse().unwrap());
    let settings = info.settings(&[] as &[&str], size, None).unwrap();
    Analyst::new(open(info, &settings).unwrap(), settings, twist)
}

fn study(analyst: &mut Analyst, position: Option<&str>, ahead: Option<usize>) -> Study {
    let position = analyst.game.begin(position).unwrap().notation();
    (analyst.study(&position, ahead, &mut Budget(100_000))).unwrap()
}

fn best(study: &Study) -> Vec<&str> {
    study.best().map(|best| &*best.played.text).collect()
}

#[test]
fn the_table_and_the_sieve_agree_with_minimax() {
    // A limit that never binds sends Chomp to the table.
    let unbound = Twist {
        most: Some(99),
        ..Twist::default()
    };
    let mut plain = Minimax::new(Chomp::standard());
    for twist in [Twist::default(), unbound] {
        let mut analyst = analyst("chomp", None, twist);
        for bar in ["4x3", "3,2", "4,2,2", "3,3,1", "4,4,2,1"] {
            let position = plain.game.position(bar).unwrap();
            let study = study(&mut analyst, Some(bar), None);
            assert_eq!(study.value.winner, Some(plain.result(&position).0), "{bar}");
            for bite in plain.winning_moves(&position) {
                assert!(best(&study).contains(&&*bite.to_string()), "{bar}");
            }
        }
    }
}

#[test]
fn taking_at_most_so_many_makes_traps_one_more_apart() {
    for most in [2, 3] {
        let twist = Twist {
            most: Some(most),
            ..Twist::default()
        };
        let mut analyst = analyst("nim", None, twist);
        for heap in 1..=12 {
            let study = study(&mut analyst, Some(&heap.to_string()), None);
            let is_trap = study.value.winner == Some(Seat::SECOND);
            assert_eq!(is_trap, heap % (most + 1) == 0, "{heap}");
        }
    }
}

#[test]
fn small_sheets_of_boxes_have_their_known_scores() {
    for (dots, scores) in [("2x2", [0, 1]), ("3x2", [1, 1]), ("3x3", [3, 1])] {
        let mut analyst = analyst("boxes", Some(dots), Twist::default());
        assert_eq!(study(&mut analyst, None, None).value.scores, scores);
    }
}

#[test]
fn three_mens_morris_is_drawn_but_the_middle_wins_with_diagonals() {
    let start = |diagonals| {
        let game = Box::new(NineMensMorris::for_three(diagonals));
        let settings = NineMensMorris::INFO.standard();
        study(
            &mut Analyst::new(game, settings, Twist::default()),
            None,
            None,
        )
    };
    assert_eq!(start(false).value.winner, None);
    let study = start(true);
    assert_eq!(study.value.winner, Some(Seat::FIRST));
    assert_eq!(best(&study), ["b2"]);
}

#[test]
fn looking_ahead_finds_a_block_and_a_fork() {
    let twist = Twist {
        first_capture: true,
        ..Twist::default()
    };
    let mut analyst = analyst("morris", None, twist);
    let threat = study(&mut analyst, Some("d2,f6=w a1,d1=b hand=7,7"), Some(2));
    assert_eq!((threat.value.winner, best(&threat)), (None, vec!["g1"]));
    let corners = Some("g1,a7=w g4,b4=b hand=7,7");
    let fork = study(&mut analyst, corners, Some(3));
    assert_eq!(
        (fork.value.winner, best(&fork)),
        (Some(Seat::FIRST), vec!["a1"])
    );
    assert_eq!(study(&mut analyst, corners, Some(2)).value.winner, None);
}

#[test]
fn a_large_game_spends_the_budget() {
    let mut analyst = analyst("checkers", None, Twist::default());
    let start = analyst.game.begin(None).unwrap().notation();
    let refusal = analyst.study(&start, None, &mut Budget(500)).unwrap_err();
    assert!(matches!(refusal, RulesError::Limit(_)));
}
