use super::*;
use crate::games::CATALOGUE;
use crate::page::{Length, Paper};
use crate::press::PageOptions;

fn print(
    page: &PageOptions,
    names: &[Option<String>],
    seats: usize,
    knockout: bool,
) -> (Press, Document) {
    let press = Press::for_tests(page);
    let game = CATALOGUE[0];
    let settings = Settings {
        players: seats,
        ..game.standard()
    };
    let options = TournamentOptions {
        knockout,
        ..TournamentOptions::default()
    };
    let document = tournament(&press, game, &settings, names, &options).unwrap();
    (press, document)
}

fn class(size: usize) -> Vec<Option<String>> {
    (0..size).map(|n| Some(format!("Kit{n}x"))).collect()
}

fn mentions(pages: &[crate::page::Frame], name: &str) -> usize {
    pages
        .iter()
        .map(|page| page.text().matches(name).count())
        .sum()
}

#[test]
fn a_group_of_six_has_one_sheet_and_a_slip_for_each_game() {
    let (_, document) = print(&PageOptions::default(), &class(6), 2, false);
    let (schedule, slips) = document.pages.split_at(1);
    for name in class(6).iter().flatten() {
        assert_eq!(
            mentions(schedule, name),
            5 + 1,
            "five games and the standings"
        );
        assert_eq!(mentions(slips, name), 5);
    }
}

#[test]
fn a_bracket_of_thirty_two_fits_one_sheet() {
    let (_, document) = print(&PageOptions::default(), &class(32), 2, true);
    assert_eq!(document.bookmarks[1].page, 1);
    for name in class(32).iter().flatten() {
        assert_eq!(mentions(&document.pages[..1], name), 1);
    }
}

#[test]
fn everything_stays_inside_the_margins_at_a_readable_size() {
    let mut names = class(14);
    names[2] = Some("Maria Alexandrina Featherstonehaugh-Cholmondeley de la Cruz".into());
    names[5] = None;
    for (paper, large_print) in [(Paper::A4, false), (Paper::A5, true)] {
        let page = PageOptions {
            paper: Some(paper),
            large_print,
            ..PageOptions::default()
        };
        for (seats, knockout) in [(2, false), (3, false), (2, true), (3, true)] {
            let (press, document) = print(&page, &names, seats, knockout);
            for page in &document.pages {
                let allowed = press.area().inset(Length::mm(-0.6));
                assert!(
                    allowed.contains(page.ink_bounds().unwrap()),
                    "{}",
                    page.text()
                );
                assert!(press.styles.smallest.fits(page.smallest_text().unwrap()));
            }
        }
    }
}

#[test]
fn a_sheet_with_room_says_how_to_win_and_a_full_one_does_not_grow() {
    for (players, has_room) in [(4, true), (32, false)] {
        let (_, document) = print(&PageOptions::default(), &class(players), 2, true);
        assert_eq!(document.bookmarks[1].page, 1);
        assert_eq!(document.pages[0].text().contains("How to win"), has_room);
    }
}
