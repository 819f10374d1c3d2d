use crate::{Game, Layout, Pack, PackRequest};

fn nim() -> Pack {
    PackRequest::new("nim", 3)
        .count(4)
        .variant("misere")
        .generate()
        .unwrap()
}

#[test]
fn a_forged_pack_cannot_be_read() {
    let pack = PackRequest::new("roombas", 3)
        .count(1)
        .moves(4..=4)
        .generate()
        .unwrap();
    let last = pack.puzzles().next().unwrap().solution()[3].clone();
    let forged = pack.to_json().replace(&last, "C-up");
    assert!(
        Pack::from_json(&forged)
            .unwrap_err()
            .to_string()
            .contains("puzzle 1")
    );
}

#[test]
fn an_excluded_pack_shares_no_puzzle() {
    let first = nim();
    let second = PackRequest::new("nim", 3)
        .count(4)
        .variant("misere")
        .exclude(&first)
        .generate()
        .unwrap();
    assert!(
        second
            .puzzles()
            .all(|new| first.puzzles().all(|old| old.position() != new.position()))
    );
}

#[test]
fn a_class_pack_prints_a_sheet_for_each_pupil() {
    let pack = include_str!("../../tests/fixtures/release/class-nim.json");
    let printed = Pack::from_json(pack)
        .unwrap()
        .print(&Layout::new())
        .unwrap();
    let pdf = lopdf::Document::load_mem(&printed.sheets.to_pdf().unwrap()).unwrap();
    assert_eq!(printed.sheets.page_count(), 7);
    assert!(pdf.extract_text(&[6]).unwrap().contains("Sam Lee"));
}

#[test]
fn bad_values_are_errors() {
    let pack = nim();
    let message = |layout: Layout| pack.print(&layout).unwrap_err().to_string();
    assert!(message(Layout::new().paper("a44")).contains("a44"));
    assert!(message(Layout::new().per_page(0)).contains("1, 2, 4, 6 or 9"));
    let sheets = pack.print(&Layout::new().per_page(2)).unwrap().sheets;
    assert_eq!(sheets.page_count(), 2);
    assert!(
        sheets.to_svg(2).is_err()
            && sheets.to_png(0, 0).is_err()
            && sheets.to_png(0, u16::MAX).is_err()
    );
    assert!(
        Game::new("vault", &["flying"])
            .unwrap_err()
            .to_string()
            .contains("no variant")
    );
}

#[test]
fn every_game_has_a_move_at_its_start() {
    for id in Game::ids() {
        let game = Game::new(id, &[]).unwrap();
        assert!(!game.legal_moves(&game.start()).unwrap().is_empty(), "{id}");
    }
}
