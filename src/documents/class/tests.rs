use std::collections::BTreeMap;

use super::*;
use crate::documents::{CertificateOptions, certificates};
use crate::games::GameOptions;
use crate::page::{Document, Paper};
use crate::press::PageOptions;
use crate::puzzles::{Level, PuzzleGame, TermRequest};

const LONG_NAME: &str = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff von und zu Liechtenstein";

/// The second pupil needs large print.
fn term(pupils: usize, weeks: usize) -> Pack {
    let game = PuzzleGame::new("nim", &GameOptions::default()).unwrap();
    let sheet = |place| Sheet {
        name: Some(if place == 0 {
            LONG_NAME.into()
        } else {
            format!("Pupil {place}")
        }),
        needs: Needs {
            large_print: place == 1,
            language: None,
        },
        ..Sheet::default()
    };
    let class = ClassRequest {
        each: PuzzleRequest::new(game, 2, 1),
        sheets: (0..pupils)
            .map(|place| (sheet(place), Some(Level::Easy)))
            .collect(),
    };
    let request = TermRequest {
        class,
        weeks,
        earlier: None,
        keeps_levels: true,
    };
    request.generate(&|_| ()).unwrap()
}

#[test]
fn large_print_takes_its_place_in_the_pile() {
    let press = Press::for_tests(&PageOptions::default());
    let set = class_set(&press, &term(3, 1), &[0, 1, 2], &ClassOptions::default()).unwrap();
    let pages = &set.puzzles.pages;
    for (place, page) in pages.iter().enumerate() {
        let is_between = (1..pages.len() - 1).contains(&place);
        assert_eq!(page.text().contains("Pupil 1"), is_between);
        assert_eq!(
            Length::pt(16.0).fits(page.smallest_text().unwrap()),
            is_between
        );
    }
    assert!(pages.len() > 2);
}

#[test]
fn a_class_of_34_fits_one_overview() {
    for paper in [Paper::A4, Paper::LETTER] {
        let press = Press::for_tests(&PageOptions::default()).on(paper).unwrap();
        let overview = term_overview(&press, &term(34, 12), &BTreeMap::new()).unwrap();
        assert_eq!(overview.pages.len(), 1, "{paper}");
    }
}

#[test]
fn every_page_keeps_its_margins_and_its_type_size() {
    let (term, names) = (term(3, 20), [Some(LONG_NAME.to_owned()), None]);
    for (paper, large_print, two_up) in [
        (Paper::A4, false, true),
        (Paper::LETTER, true, false),
        (Paper::A5, false, false),
    ] {
        let margin = Length::mm(9.0);
        let press = Press::for_tests(&PageOptions {
            paper: Some(paper),
            margin: Some(margin),
            large_print,
            ..PageOptions::default()
        });
        let options = ClassOptions {
            hints: true,
            two_up,
            ..ClassOptions::default()
        };
        let set = class_set(&press, &term.week(1), &[0, 1, 2], &options).unwrap();
        let award = CertificateOptions {
            reason: Some("winning every game of the autumn term's tournament, ".repeat(2)),
            date: Some("Wednesday 29 September 2027".into()),
            places: true,
            two_up,
        };
        let documents: [Document; 4] = [
            set.puzzles,
            set.hints.unwrap(),
            term_overview(&press, &term, &BTreeMap::new()).unwrap(),
            certificates(&press, &names.clone().map(|name| (name, None)), &award).unwrap(),
        ];
        for Document { title, pages, .. } in documents {
            for page in pages {
                let ink = page.ink_bounds().unwrap();
                assert!(
                    page.rect().inset(margin).contains(ink),
                    "{title} on {paper}"
                );
                let smallest = page.smallest_text().unwrap();
                assert!(press.styles.smallest.fits(smallest), "{title} on {paper}");
            }
        }
    }
}
