use super::*;
use crate::games::{CATALOGUE, GameOptions};
use crate::press::PageOptions;
use crate::puzzles::KindId;

#[test]
fn every_game_has_its_rules_in_brief_with_two_legal_pictures() {
    let press = Press::for_tests(&PageOptions::default());
    let is_forced = |info: &&&_| KindId::of(info) == Some(KindId::ForcedWin);
    for info in CATALOGUE.iter().filter(is_forced) {
        let game = PuzzleGame::new(info.id, &GameOptions::default()).unwrap();
        let rules = ForcedPresenter::new(&press, &game)
            .unwrap()
            .rules()
            .unwrap();
        let pictures = rules.iter().filter(|rule| !rule.picture.is_empty());
        assert_eq!(pictures.count(), 2, "{}", info.id);
    }
    press.finish().unwrap();
}
