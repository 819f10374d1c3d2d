use super::*;
use crate::documents::rule_sheet;
use crate::games::{self, CATALOGUE};
use crate::page::{Document, PageNumbers, Paper, Typesetter};
use crate::press::{DocumentError, PageOptions, Press};
use crate::prose::Chapter;
use crate::puzzles::KindId;
use crate::rules::Family;
use crate::templates::Templates;

/// A manual of Nim, which has no puzzle, and a chapter whose third line is `calls`.
fn with_chapter(game: &str, calls: &str) -> Result<Document, DocumentError> {
    let chapter = format!("{{{{ chapter(title='Ours', game='{game}') }}}}\nPlay.\n{calls}");
    with_template("chapters/ours.md", chapter)
}

fn with_template(name: &str, text: String) -> Result<Document, DocumentError> {
    let templates = Templates::new(&[(name.into(), text)])?;
    let options = PageOptions::default();
    let press = Press::new(&options, Paper::A5, Typesetter::default(), templates)?;
    let options = ManualOptions {
        games: vec!["nim".into()],
        ..ManualOptions::default()
    };
    manual(&press, &options)
}

fn words_on(document: &Document, page: usize) -> String {
    document.pages[page - 1].text().replace('\u{a0}', " ")
}

fn assert_linked(document: &Document, puzzle: &str, answer: &str) {
    let pages = PageNumbers::find(&document.pages);
    let [puzzle, answer] = [puzzle, answer].map(|anchor| pages.of(anchor).expect(anchor));
    assert!(puzzle < answer);
    assert!(words_on(document, puzzle).contains(&format!("answer is on page {answer}.")));
    assert!(words_on(document, answer).contains(&format!("puzzle is on page {puzzle}.")));
}

#[test]
fn every_arcade_puzzle_and_its_answer_name_each_others_pages() {
    let press = Press::for_tests(&PageOptions::default());
    let document = manual(&press, &ManualOptions::default()).unwrap();
    for game in CATALOGUE {
        if matches!(game.family, Family::Arcade | Family::Expansion) {
            let id = game.id;
            assert_linked(&document, &format!("{id} puzzle"), &format!("{id} answer"));
        }
    }
    assert_linked(&document, "challenge", "challenge answer");
}

#[test]
fn every_game_for_two_has_a_puzzle_that_is_proved() {
    let press = Press::for_tests(&PageOptions::default());
    let is_for_two = |game: &&&_| KindId::of(game) == Some(KindId::ForcedWin);
    for game in CATALOGUE.iter().filter(is_for_two) {
        let chapter = Chapter::of_game(&press, game, None).unwrap();
        chapter.puzzle.expect(game.id).prove().unwrap();
    }
}

#[test]
fn answers_are_printed_only_for_the_puzzles_that_a_manual_holds() {
    let call = "{{ try_it(position='c6=w c8,h5=b', moves='C6-C7 h5-h4 c7-d8') }}";
    let document = with_chapter("breakthrough", call).unwrap();
    assert_linked(
        &document,
        "chapters/ours.md puzzle",
        "chapters/ours.md answer",
    );
    let pages = PageNumbers::find(&document.pages);
    let words = |anchor| words_on(&document, pages.of(anchor).unwrap());
    assert!(words("chapters/ours.md puzzle").contains("White to move and win in 2."));
    assert!(words("answers").contains("c6-c7"));
    assert_eq!(pages.of("challenge"), None);

    let without = with_chapter("breakthrough", "").unwrap();
    assert_eq!(PageNumbers::find(&without.pages).of("answers"), None);
}

#[test]
fn a_false_claim_stops_the_build_with_its_template_and_line() {
    let corner = "BC....../......../......../......../......../......../......../A......*";
    let two_fours = "task='safe', position='c3,e5,f6,g7,e4,c5,f4=w d3-g3,g4-g6=b hand=5,5'";
    let cases = [
        (
            "breakthrough",
            "position='c7=w h5=b', moves='c7-c8'".to_owned(),
            "the winning first moves are",
        ),
        (
            "breakthrough",
            "position='c6=w c8,h5=b', moves='c6-b7 h5-h4 b7-b8'".into(),
            "c6-b7 does not force the win",
        ),
        (
            "breakthrough",
            "position='c6=w c8,h5=b', moves='c6-c7'".into(),
            "does not solve it",
        ),
        (
            "breakthrough",
            "position='c6=w h5=b', moves=''".into(),
            "has no moves",
        ),
        (
            "breakthrough",
            "position='c8=w h5=b', moves='h5-h4'".into(),
            "nobody's move",
        ),
        (
            "breakthrough",
            "task='safe', position='a3=w b5=b', moves='a3-a4'".into(),
            "these are safe: a3-b4",
        ),
        (
            "breakthrough",
            "task='safe', position='a3=w h2=b', moves='a3-a4'".into(),
            "no move is safe",
        ),
        (
            "breakthrough",
            "task='shortest', position='a3=w h5=b', moves='a3-a4'".into(),
            "are for Roombas",
        ),
        (
            "checkers-go-moku",
            format!("{two_fours}, moves='d4:g4'"),
            "these are safe: d4:g3",
        ),
        (
            "breakthrough",
            "task='capture', position='a3=w b4=b', moves='a3xb4'".into(),
            "have another task",
        ),
        (
            "nine-mens-morris",
            "task='capture', position='a1,d1,g4=w b6,d6,e4=b', moves='d1-g1'".into(),
            "does not solve it",
        ),
        (
            "checkers-halma",
            "task='home', position='a7-c8,a6,d4=w c5=b', moves='d4-d5 d5-b5 b5-b6'".into(),
            "but 1 will do",
        ),
        (
            "roombas",
            format!("position='{corner}', moves='B-down A-right'"),
            "takes 2 moves, but 1 will do",
        ),
        (
            "roombas",
            format!("position='{corner}', moves='A-right', routes=2"),
            "routes is 1, not 2",
        ),
    ];
    for (game, arguments, cause) in cases {
        let error = with_chapter(game, &format!("{{{{ try_it({arguments}) }}}}"));
        let message = error.expect_err(cause).to_string();
        assert!(message.contains("chapters/ours.md, line 3"), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_puzzle_that_would_not_be_printed_is_refused() {
    let call = "{{ try_it(position='a3=w h5=b', moves='a3-a4') }}";
    let twice = with_chapter("breakthrough", &call.repeat(2)).err().unwrap();
    assert!(twice.to_string().contains("room for one"), "{twice}");
    let astray = with_template("manual/welcome.md", call.into());
    assert!(astray.err().unwrap().to_string().contains("only a chapter"));
}

#[test]
fn a_rule_sheet_leaves_the_puzzle_out() {
    let press = Press::for_tests(&PageOptions::default());
    let vault = games::find("vault").unwrap();
    let sheet = rule_sheet(&press, vault, &vault.standard()).unwrap();
    let words: String = sheet.pages.iter().map(|page| page.text()).collect();
    assert!(words.contains("Capturing") && !words.contains("Try it"));
}

#[test]
fn nobody_can_beat_the_three_moves_of_the_worked_round() {
    let chapter = include_str!("../../../templates/games/ricochet-roombas.md");
    let (_, rest) = chapter.split_once("set deal = \"").unwrap();
    let (deal, _) = rest.split_once('"').unwrap();
    let claim = format!("position='{deal}', moves='C-right A-up A-left'");
    assert!(chapter.contains("moves=\"C-right A-up A-left\""));
    with_chapter("roombas", &format!("{{{{ try_it({claim}) }}}}")).unwrap();
}
