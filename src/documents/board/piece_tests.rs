//! Pieces, measured by the lines that a cutter would follow.

use super::tests::{fault, pages, press_on};
use super::*;
use crate::games::CATALOGUE;
use crate::page::{Layer, Paper, Path, Point, Rect, Segment, Size};

const SHAPES: [PieceShape; 3] = [PieceShape::Round, PieceShape::Square, PieceShape::Standing];

fn options(disc: f64, shape: PieceShape) -> BoardOptions {
    BoardOptions {
        disc: Some(Length::mm(disc)),
        piece_shape: Some(shape),
        one_piece: true,
        any_players: true,
        ..BoardOptions::default()
    }
}

/// The sheets that follow a board in one piece.
fn sheets(game: &str, options: &BoardOptions) -> Vec<Frame> {
    pages(&press_on(Paper::A4), game, options).split_off(1)
}

fn cuts(sheet: &Frame) -> Vec<Rect> {
    let paths = sheet.paths_on(Layer::Cut);
    paths.iter().filter_map(Path::bounds).collect()
}

fn sizes(game: &str, options: &BoardOptions) -> Vec<Size> {
    let sheets = sheets(game, options);
    sheets.iter().flat_map(cuts).map(|cut| cut.size).collect()
}

fn is(length: Length, mm: f64) -> bool {
    (length.to_mm() - mm).abs() < 0.01
}

#[test]
fn pieces_are_all_there_and_as_wide_as_was_asked() {
    for shape in SHAPES {
        let sizes = sizes("breakthrough", &options(30.0, shape));
        assert_eq!(sizes.len(), 24);
        assert!(sizes.iter().all(|size| is(size.width, 30.0)), "{sizes:?}");
    }
}

#[test]
fn pieces_that_are_turned_over_or_stacked_stay_flat() {
    for (game, count, height) in [
        ("checkers", 24, 40.0),
        ("reversi", 64, 40.0),
        ("dipole", 24, 20.0),
    ] {
        let sizes = sizes(game, &options(20.0, PieceShape::Standing));
        assert_eq!(sizes.len(), count);
        assert!(sizes.iter().all(|size| is(size.height, height)), "{game}");
    }
}

#[test]
fn every_cut_is_closed_and_no_piece_lies_on_another() {
    let press = press_on(Paper::A4);
    for (info, shape) in CATALOGUE
        .iter()
        .flat_map(|info| SHAPES.map(|shape| (info, shape)))
    {
        let sheets = sheets(info.id, &options(24.0, shape));
        assert_eq!(fault(&press, &sheets), None, "{}", info.id);
        for sheet in &sheets {
            for path in sheet.paths_on(Layer::Cut) {
                assert_eq!(path.parts().count(), 1);
                assert_eq!(path.segments().last(), Some(&Segment::Close));
            }
            // Each cut is a rectangle, with its corners rounded by some radius.
            let core = |path: &Path| {
                let bounds = path.bounds().unwrap();
                let is_disc = path
                    .segments()
                    .iter()
                    .all(|step| !matches!(step, Segment::Line(_)));
                let radius = if is_disc {
                    bounds.size.width / 2.0
                } else {
                    Length::ZERO
                };
                (bounds.inset(radius), radius)
            };
            let cores: Vec<_> = sheet.paths_on(Layer::Cut).iter().map(core).collect();
            for (index, &(a, radius)) in cores.iter().enumerate() {
                for &(b, other) in &cores[..index] {
                    let around = a.union(b).size;
                    let across = (around.width - a.size.width - b.size.width).max(Length::ZERO);
                    let down = (around.height - a.size.height - b.size.height).max(Length::ZERO);
                    let apart = Point::ZERO.distance(Point::new(across, down));
                    assert!((radius + other).fits(apart), "{}", info.id);
                    assert_eq!(a.intersection(b), None, "{}", info.id);
                }
            }
        }
    }
}

#[test]
fn squares_share_their_cuts_and_sets_share_their_sheets() {
    let fourteen = BoardOptions {
        sets: Some(14),
        ..options(32.0, PieceShape::Square)
    };
    let sheets = sheets("dara", &fourteen);
    assert_eq!(sheets.iter().flat_map(cuts).count(), 14 * 24);
    // A4 holds six by eight such squares, and the heading takes one row of the first sheet.
    assert_eq!(sheets.len(), (14 * 24 + 6_usize).div_ceil(48));
    let block = cuts(&sheets[1]).into_iter().reduce(Rect::union).unwrap();
    assert!(is(block.size.width, 6.0 * 32.0) && is(block.size.height, 8.0 * 32.0));
}

#[test]
fn discs_nest_and_so_beat_a_square_grid() {
    let ten = BoardOptions {
        sets: Some(10),
        ..options(32.0, PieceShape::Round)
    };
    // With room for scissors, A4 holds five by seven in rows and columns.
    assert!(cuts(&sheets("dara", &ten)[1]).len() > 5 * 7);
}

#[test]
fn race_games_have_handy_pieces_for_everyone() {
    let options = BoardOptions {
        pieces: true,
        one_piece: true,
        any_players: true,
        ..BoardOptions::default()
    };
    // Four pawns for each of four, and a die. Nineteen each for two, and thirteen for two more.
    for (game, count) in [("pachisi", 17), ("halma", 64)] {
        let sizes = sizes(game, &options);
        assert_eq!(sizes.len(), count);
        assert!(sizes.iter().all(|size| Length::mm(16.0).fits(size.width)));
    }
}

#[test]
fn an_svg_keeps_its_cuts_and_folds_in_layers_of_their_own() {
    let sheet = &sheets("pachisi", &options(20.0, PieceShape::Standing))[0];
    let svg = String::from_utf8(crate::export::svg(sheet, "", "en").unwrap()).unwrap();
    let (print, rest) = svg.split_once(r#"id="fold""#).unwrap();
    let (fold, cut) = rest.split_once(r#"id="cut""#).unwrap();
    assert!(print.contains(r#"id="print""#) && !print.contains("dasharray"));
    assert!(!rest.contains("<use"));
    // Three folds to a pawn. The die has five between its faces and one for each of seven tabs.
    assert_eq!(fold.matches("<path").count(), 16 * 3 + 12);
    assert_eq!(cut.matches("<path").count(), 17);
    assert_eq!(cut.matches("Z\"").count(), 17);
}
