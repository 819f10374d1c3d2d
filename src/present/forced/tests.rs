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
