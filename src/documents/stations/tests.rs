use super::*;
use crate::games::{CATALOGUE, find};
use crate::page::{Length, Paper};
use crate::press::PageOptions;

#[test]
fn every_game_has_a_card_that_keeps_clear_of_the_edges() {
    // Letter is the shorter of the two usual papers.
    let press = Press::for_tests(&PageOptions {
        paper: Some(Paper::LETTER),
        ..PageOptions::default()
    });
    for games in CATALOGUE.chunks(MOST_STATIONS) {
        for station in Stations::new(&press, games, &[]).unwrap().stations {
            for press in [&press, &press.in_large_print()] {
                let card = station.card(press).unwrap();
                assert_eq!(card.size(), press.paper.size());
                let inside = card.rect().inset(Length::mm(6.35));
                assert!(
                    inside.contains(card.ink_bounds().unwrap()),
                    "{}",
                    station.game.id
                );
                assert!(press.styles.smallest.fits(card.smallest_text().unwrap()));
            }
        }
    }
    press.finish().unwrap();
}

#[test]
fn the_rolls_that_capture_are_those_that_reach() {
    let press = Press::for_tests(&PageOptions::default());
    let rolls = |id: &str| {
        let stations = Stations::new(&press, &[find(id).unwrap()], &[]).unwrap();
        let answer = stations.stations[0].challenge.answer.to_string();
        let (_, rolls) = answer.trim_end_matches('.').split_once(": ").unwrap();
        let mut rolls = Vec::from_iter(rolls.split(", ").map(str::to_owned));
        rolls.sort();
        rolls.join(" ")
    };
    // The lone piece is six points away: the textbook 17 throws of 36.
    assert_eq!(
        rolls("backgammon"),
        "2-2 3-3 4-2 5-1 6-1 6-2 6-3 6-4 6-5 6-6"
    );
    // Pawns stand two and three squares behind one enemy, and another is on the tip.
    assert_eq!(rolls("pachisi"), "2 3 5 6");
}
