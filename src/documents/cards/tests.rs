use super::*;
use crate::games::{CATALOGUE, GameOptions};
use crate::page::{Frame, Item, Layer, Paper, Path, Point, Rect};
use crate::press::PageOptions;
use crate::prose::{Block, Chapter};
use crate::puzzles::{Level, PuzzleGame, PuzzleRequest};

fn on(paper: Paper) -> Press {
    Press::for_tests(&PageOptions {
        paper: Some(paper),
        ..PageOptions::default()
    })
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The words that start inside `area` of a page.
fn words_in(page: &Frame, area: Rect) -> String {
    let mut words = String::new();
    page.visit(&mut |transform, item| {
        let at = Rect::around([transform.apply(Point::ZERO)]).unwrap();
        match item {
            Item::Text(run) if area.contains(at) => words += &run.text,
            _ => {}
        }
    });
    words
}

#[test]
fn the_chess_card_says_how_each_piece_moves() {
    let chess = crate::games::find("chess").unwrap();
    let cards = references(&on(Paper::LETTER), &[chess]).unwrap();
    let printed = letters(&String::from_iter(cards.faces[0].iter().map(Frame::text)));
    for rule in [
        "rook goes",
        "bishop goes",
        "queen moves",
        "king goes",
        "knight jumps",
    ] {
        assert!(printed.contains(&letters(rule)), "{rule}");
    }
}

#[test]
fn every_game_has_one_card_with_every_paragraph_of_its_rules() {
    let press = on(Paper::LETTER);
    for game in CATALOGUE {
        let cards = references(&press, &[game]).unwrap();
        let [[front, back]] = &cards.faces[..] else {
            panic!("{} takes {} cards", game.id, cards.faces.len())
        };
        let printed = letters(&(front.text() + &back.text()));
        let chapter = Chapter::of_game(&press, game, Some(&game.standard())).unwrap();
        for block in &chapter.blocks {
            let Block::Paragraph(text) = block else {
                continue;
            };
            // A paragraph may be parted by the head of the back, so its ends are sought singly.
            let text = letters(&text.to_string());
            let ends = [text.get(..20), text.get(text.len().saturating_sub(12)..)];
            assert!(
                ends.iter().flatten().any(|end| printed.contains(end)),
                "{}: {text}",
                game.id
            );
        }
        for face in [front, back] {
            assert!(
                face.rect().contains(face.ink_bounds().unwrap()),
                "{}",
                game.id
            );
        }
    }
}

#[test]
fn each_answer_is_behind_its_own_puzzle() {
    let game = PuzzleGame::new("nim", &GameOptions::default()).unwrap();
    let request = PuzzleRequest {
        levels: vec![Level::Easy],
        ..PuzzleRequest::new(game, 11, 1)
    };
    let pack = request.generate(&|_| ()).unwrap();
    for paper in [
        Paper::A4,
        Paper::LETTER,
        Paper::A5,
        "297x210mm".parse().unwrap(),
    ] {
        let mut number = 0;
        for sheet in deck(&on(paper), &pack.puzzles).unwrap().pages().chunks(2) {
            assert!(sheet[0].height() > sheet[0].width());
            for cut in sheet[0]
                .paths_on(Layer::Cut)
                .iter()
                .filter_map(Path::bounds)
            {
                number += 1;
                // Turned on its long edge, a sheet's left and right change places.
                let behind = Point::new(sheet[1].width() - cut.right(), cut.top());
                let back = words_in(&sheet[1], Rect::new(behind, cut.size));
                assert!(words_in(&sheet[0], cut).starts_with(&format!("NimNo. {number}")));
                assert!(back.starts_with(&format!("AnswerNo. {number}")), "{back}");
            }
        }
        assert_eq!(number, 11);
    }
}

#[test]
fn a_lone_card_is_repeated_to_fill_its_sheet() {
    let pages = reference_cards(&on(Paper::A4), &CATALOGUE[5..6])
        .unwrap()
        .pages;
    assert_eq!(pages.len(), 2);
    assert_eq!(pages[0].paths_on(Layer::Cut).len(), 4);
}
