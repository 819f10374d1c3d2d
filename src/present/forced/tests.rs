use super::*;
use crate::art::Theme;
use crate::games::{CATALOGUE, GameOptions};
use crate::press::PageOptions;
use crate::puzzles::{Detail, Finding, KindId};

#[test]
fn every_game_has_its_rules_in_brief_with_two_legal_pictures() {
    let press = Press::for_tests(&PageOptions::default());
    let is_forced = |info: &&&_| KindId::of(info) == Some(KindId::ForcedWin);
    for info in CATALOGUE.iter().filter(is_forced) {
        let game = PuzzleGame::new(info.id, &GameOptions::default()).unwrap();
        let rules = ForcedPresenter::new(&press, &game)
            .unwrap()
            .rules(&[])
            .unwrap();
        let pictures = rules.iter().filter(|rule| !rule.picture.is_empty());
        assert_eq!(pictures.count(), 2, "{}", info.id);
    }
    press.finish().unwrap();
}

fn solved(game: &str, position: &str, theme: Theme) -> (ForcedPresenter, Puzzle) {
    let press = Press::for_tests(&PageOptions {
        theme,
        ..PageOptions::default()
    });
    let game = PuzzleGame::new(game, &GameOptions::default()).unwrap();
    let Finding::Key(key) = game.solve(&[position], Detail::Full).unwrap().remove(0) else {
        panic!("{position} has no win");
    };
    (
        ForcedPresenter::new(&press, &game).unwrap(),
        game.puzzle(position, key).unwrap(),
    )
}

fn lead(presenter: &ForcedPresenter, puzzles: &[Puzzle]) -> String {
    presenter.rules(puzzles).unwrap()[0].text.to_string()
}

#[test]
fn the_solver_is_the_side_to_move_and_sits_at_the_bottom() {
    let (presenter, black) = solved(
        "chess",
        "4q1r1/8/5k1p/8/3P1p2/P6P/5K2/2r5 b - -",
        Theme::Color,
    );
    let (_, white) = solved("chess", "7k/8/4R1K1/8/8/8/8/8 w - -", Theme::Color);
    let alone = lead(&presenter, std::slice::from_ref(&black));
    assert!(
        alone.starts_with("You are Black")
            && !alone.contains("White")
            && !alone.contains("black king"),
        "{alone}"
    );
    let mixed = lead(&presenter, &[white.clone(), black.clone()]);
    assert!(
        !mixed.contains("White") && !mixed.contains("Black"),
        "{mixed}"
    );

    let a1 = |puzzle: &Puzzle| {
        let (board, view) = (
            &presenter.game.contents().board,
            presenter.view(&puzzle.position),
        );
        let plan = presenter.press.artist.plan(board, view, Length::mm(10.0));
        let from_corner = plan.center(Square::at("a1")) - plan.field.origin;
        [from_corner.x, from_corner.y].map(|length| length.to_mm().round())
    };
    assert_eq!((a1(&white), a1(&black)), ([5.0, 75.0], [75.0, 5.0]));
}

#[test]
fn a_side_is_named_by_what_the_reader_sees() {
    let position = "a1,b1,g1,g2=r c1,d1,e1=y turn=yellow";
    for (theme, name) in [(Theme::Color, "Yellow"), (Theme::Mono, "Diamond")] {
        let (presenter, puzzle) = solved("connect-four", position, theme);
        assert_eq!(
            presenter.task(&puzzle, MoveCounts::Shown).to_string(),
            format!("{name} wins in 1")
        );
        assert!(!presenter.view(position).turned, "discs fall downwards");
        let lead = lead(&presenter, &[puzzle]);
        assert!(
            lead.contains(&format!("{name} (the pieces with a diamond)")),
            "{lead}"
        );
    }
}

/// A puzzle's hint and its answer, as plain words.
fn taught(game: &str, position: &str) -> (String, String) {
    let (presenter, puzzle) = solved(game, position, Theme::Color);
    let line = presenter.line(&puzzle).unwrap();
    let key = sentences(presenter.explanation(&puzzle, &line).unwrap());
    let hint = presenter.hint(&puzzle).unwrap().both();
    presenter.press.finish().unwrap();
    let plain = |text: Text| {
        let text = text.to_string().replace('\u{2011}', "-");
        Vec::from_iter(text.split_whitespace()).join(" ")
    };
    (plain(hint), plain(key))
}

/// Paul Morphy's problem.
#[test]
fn chess_is_set_and_answered_in_standard_notation() {
    let position = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";
    let (presenter, puzzle) = solved("chess", position, Theme::Color);
    let task = presenter.task(&puzzle, MoveCounts::Shown).to_string();
    assert_eq!(task.replace('\u{a0}', " "), "White to move, mate in 2");
    assert_eq!(puzzle.key.solution[0], "a1-a6");
    let (hint, key) = taught("chess", position);
    assert!(hint.starts_with("Look at your rook on a1."), "{hint}");
    for part in [
        "1. Ra6 ",
        "Sacrifice. Your opponent can take the piece with bxa6, but that allows b7#.",
        "Why not Rxa7+? It gives check. But after Bxa7 you cannot force mate in time.",
    ] {
        assert!(key.contains(part), "{key}");
    }
}

#[test]
fn a_mill_is_one_answer_whichever_piece_it_takes() {
    let position = "a1,d1,g4=w b6,d6,e4=b";
    let (presenter, puzzle) = solved("nine-mens-morris", position, Theme::Color);
    assert_eq!(puzzle.key.answers.count(), 3);
    assert_eq!(presenter.right_moves(&puzzle).unwrap(), ["g4-g1"]);
    let (_, key) = taught("nine-mens-morris", position);
    assert!(
        key.starts_with("1. g4-g1 Finishing move. It makes a mill."),
        "{key}"
    );
}

#[test]
fn a_race_numbers_every_move_and_an_ending_gives_the_score() {
    let (_, key) = taught("checkers-halma", "a7-c8,a6,d4=w h1=b");
    assert!(key.starts_with("1. d4-c5 2. c5-b6"), "{key}");
    // The last three boxes are a chain, open at its left end.
    let (_, key) = taught(
        "boxes",
        "first=a3,b3,c3 second=a2,b2,c2 lines=a1-b1,b1-c1,c1-d1,a1-a2",
    );
    assert!(key.contains("You win, 6 to 3."), "{key}");
}

/// After c8-c6, some of White's moves would join Black's discs at once and need no answer.
#[test]
fn anything_else_stands_for_the_rest_only_if_every_defence_is_met() {
    let position = "f5,e6,c8=b h2,c4,e5,h5,d8=w turn=black";
    let (presenter, mut puzzle) = solved("lines-of-action", position, Theme::Color);
    let says_so = |puzzle: &Puzzle| {
        let words = presenter.explanation(puzzle, &presenter.line(puzzle).unwrap());
        sentences(words.unwrap())
            .to_string()
            .contains("Anything else")
    };
    assert!(says_so(&puzzle));
    puzzle.key.replies.pop();
    assert!(!says_so(&puzzle));
}

#[test]
fn halma_shows_the_corner_that_matters() {
    let home = "l15-p16,m14-p14,o12-p13";
    let window = |others: &str| {
        let (presenter, puzzle) = solved("halma", &format!("{home},{others}"), Theme::Color);
        let (one, other) = presenter.view(&puzzle.position).window.unwrap();
        format!("{one} {other}")
    };
    assert_eq!(window("l11=w m12,a1=b"), "p16 i9");
    assert_eq!(window("l11=w m12,j10,h8,a1=b"), "p16 g7");
}

#[test]
fn hints_and_keys_use_each_games_own_words() {
    for (game, position, hint, key) in [
        ("go", "b2,c3=b c2=w", "Chase the stone on c2", "Ladder."),
        (
            "go",
            "b3,c4,e4,f3=b c3,e3=w",
            "two groups in atari",
            "Double atari.",
        ),
        (
            "fox-and-geese",
            "c7=f e7,d6,c6,c4,d5=g",
            "end on c7",
            "no step and no jump",
        ),
        (
            "squava",
            "b3,e3,b6=w e4,f5,c7=b f7-h7=r",
            "just one move",
            "three in a row",
        ),
        (
            "dipole",
            "c1=4w e7=b",
            "Threaten nothing",
            "each of the 2 moves loses",
        ),
        (
            "checkers",
            "b2=b c3,e5=w",
            "takes 2 pieces",
            "no piece left",
        ),
        (
            "network",
            "a4,c6,c2,f7,h5=w b3,d2,d4,d6,f3=b hand=5,5",
            "Follow the links",
            "a network",
        ),
    ] {
        let words = taught(game, position);
        assert!(words.0.contains(hint) && words.1.contains(key), "{words:?}");
    }
}

#[test]
#[rustfmt::skip]
fn every_motif_has_a_name_and_a_hint() {
    use crate::puzzles::Motif::*;
    let name = || "c3".to_owned();
    let motifs = [
        Ladder { square: name() },
        Net { square: name() },
        Block { threat: name() },
        DoubleSacrifice { reply: name(), second: name() },
        Sacrifice { reply: name(), answer: name(), is_forced: true },
        ForcedCapture { reply: name(), answer: name() },
        Promotion { by: name(), is_first: true },
        Fork { threats: vec![name(); 2] },
        Unstoppable { threat: name() },
        BuildUp { threat: name(), by: name(), threats: vec![name(); 2] },
        Forcing { threat: name(), reply: name(), answer: name() },
        Check { count: 2 },
        OnlyReply { reply: name() },
        Sweep { count: 2 },
        Capture { square: name() },
        Waiting { count: 2 },
        Quiet { next: name(), then: "fork" },
        Direct {},
        SteppingStone { square: name(), by: name() },
        MakeRoom { square: name(), by: name() },
        HopFirst { square: name() },
        Hops { count: 2 },
        GiveAway { count: 2 },
        TakeBox { count: 2 },
        Gift { count: 2 },
        OpenChain { count: 2 },
        SafeLine {},
        Corner {},
        GiveCorner { square: name() },
        Pass { by: name() },
        Fewer { count: 2, most: 2 },
        Most { count: 2 },
    ];
    for (game, position) in [("chess", "7k/8/4R1K1/8/8/8/8/8 w"), ("go", "a2=b a1=w")] {
        let (presenter, _) = solved(game, position, Theme::Color);
        for (motif, table) in motifs.iter().flat_map(|motif| [(motif, "motifs"), (motif, "hints")]) {
            let key = format!("{table}.{}", motif.id());
            assert!(!presenter.words.tell(&key, motif, 2).is_empty(), "{key}");
        }
    }
}
