use super::*;
use crate::documents::pack::PackOptions;
use crate::documents::rule_sheet::illustrated_rules;
use crate::games::{CATALOGUE, GameOptions, find};
use crate::press::PageOptions;
use crate::prose::Block;
use crate::puzzles::{Level, Pack, PuzzleGame, PuzzleRequest};

fn press(large_print: bool) -> Press {
    Press::for_tests(&PageOptions {
        large_print,
        ..PageOptions::default()
    })
}

fn assert_readable(slides: &Document, least: f64) {
    for (page, number) in slides.pages.iter().zip(1..) {
        let place = format!("{}, slide {number}", slides.title);
        assert!((page.width() / page.height() - 16.0 / 9.0).abs() < 1e-9);
        assert!(
            page.rect()
                .inset(Length::mm(6.35))
                .contains(page.ink_bounds().unwrap()),
            "{place}"
        );
        assert!(
            Length::pt(least).fits(page.smallest_text().unwrap()),
            "{place}"
        );
    }
}

fn pack(game: &str, count: usize) -> Pack {
    let game = PuzzleGame::new(game, &GameOptions::default()).unwrap();
    let request = PuzzleRequest {
        levels: vec![Level::Beginner],
        ..PuzzleRequest::new(game, count, 1)
    };
    request.generate(&|_| ()).unwrap()
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

#[test]
fn every_paragraph_of_every_rule_sheet_is_whole_on_a_readable_slide() {
    let wordiest = ["chess", "pachisi"].map(|id| (find(id).unwrap(), true));
    for (game, large_print) in CATALOGUE.iter().map(|&game| (game, false)).chain(wordiest) {
        let (press, settings) = (press(large_print), game.standard());
        let chapter = illustrated_rules(&press, game, &settings).unwrap();
        let blocks = chapter.blocks;
        let mut deck = Deck::new(&press, chapter.title, &chapter.blurb, None);
        deck.add_prose(&blocks).unwrap();
        let slides = deck.document().unwrap();
        assert_readable(&slides, if large_print { 16.0 } else { 14.0 });
        let texts = Vec::from_iter(slides.pages.iter().map(|page| letters(&page.text())));
        let unwrapped = blocks.iter().flat_map(|block| match block {
            Block::Beside(inner) => &inner[..],
            other => std::slice::from_ref(other),
        });
        for block in unwrapped {
            if let Block::Paragraph(words) = block {
                let words = letters(&words.to_string());
                assert!(texts.iter().any(|text| text.contains(&words)), "{words}");
            }
        }
    }
}

#[test]
fn a_chapters_puzzle_is_played_out_unless_the_rules_are_changed() {
    let game = find("breakthrough").unwrap();
    let texts = |variants: &[&str]| {
        let settings = game.settings(variants, None, None).unwrap();
        let pages = rule_slides(&press(false), game, &settings).unwrap().pages;
        Vec::from_iter(
            pages
                .iter()
                .map(Frame::text)
                .filter(|text| text.starts_with("Try it")),
        )
    };
    let played = texts(&[]);
    assert!(!played[..2].concat().contains("g7"));
    for (text, name) in played[2..5].iter().zip(["g6-g7", "f4-f3", "g7-h8"]) {
        assert!(letters(text).contains(&letters(name)), "{text}");
    }
    assert!(texts(&["sixteen"]).is_empty());
}

#[test]
fn each_slide_of_a_route_comes_after_its_puzzle_and_alone() {
    let pack = pack("roombas", 2);
    let slides = pack_slides(&press(false), &pack, &PackOptions::default()).unwrap();
    assert_readable(&slides, 14.0);
    for puzzle in &pack.puzzles {
        let heading = format!("Puzzle {}", puzzle.number);
        let texts = slides.pages.iter().map(Frame::text);
        let texts = Vec::from_iter(texts.filter(|text| text.starts_with(&heading)));
        assert_eq!(texts.len(), puzzle.moves() + 2);
        assert!(!texts[0].contains("ANSWER"));
        assert_eq!(slides.pages[2].figures().count(), 1);
        for (text, slide) in texts[1..].iter().zip(&puzzle.key.solution) {
            assert!(
                text.contains(&slide.replace('-', " slides ")),
                "{slide}: {text}"
            );
        }
    }
}

#[test]
fn every_kind_of_puzzle_is_readable_with_its_hints() {
    let options = PackOptions {
        hints: true,
        ..PackOptions::default()
    };
    for game in ["nim", "chomp", "connect-four"] {
        let pack = pack(game, 1);
        for (large_print, least) in [(false, 14.0), (true, 16.0)] {
            let slides = pack_slides(&press(large_print), &pack, &options).unwrap();
            assert_readable(&slides, least);
            let hints = slides
                .pages
                .iter()
                .filter(|page| page.text().contains("HINT"));
            assert_eq!(hints.count(), 2, "{game}");
        }
    }
}

#[test]
fn a_written_answer_follows_its_question() {
    let exercise = |answer: &str| {
        let lines = Block::Lines {
            count: 2,
            written: answer.into(),
        };
        [
            Block::Paragraph("Play a game.".into()),
            Block::Rule,
            Block::Paragraph("Who wins?".into()),
            lines,
        ]
    };
    let mut deck = Deck::new(&press(false), "T".into(), &Text::default(), None);
    deck.add_exercises(&exercise(""), &exercise("The first."))
        .unwrap();
    let texts = Vec::from_iter(deck.slides.iter().map(|slide| slide.body.text()));
    assert_eq!(texts, ["Play a game.", "Who wins?", "Who wins? The first."]);
}
