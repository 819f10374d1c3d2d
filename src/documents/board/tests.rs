use super::folding::{DIE_NET, DIE_TABS};
use super::ruler::ruler;
use super::true_size::one_piece;
use super::*;
use crate::art::{Palette, Theme};
use crate::export::raster::Raster;
use crate::games::{self, CATALOGUE};
use crate::page::{Item, Paper, Point, Rect, Size};
use crate::press::PageOptions;
use crate::rules::Info;

pub(super) fn press_on(paper: Paper) -> Press {
    Press::for_tests(&PageOptions {
        paper: Some(paper),
        ..PageOptions::default()
    })
}

fn squares_of(mm: f64) -> BoardOptions {
    BoardOptions {
        square: Some(Length::mm(mm)),
        ..BoardOptions::default()
    }
}

fn try_pages(
    press: &Press,
    info: &Info,
    options: &BoardOptions,
) -> Result<Vec<Frame>, DocumentError> {
    let settings = info.standard();
    let game = games::open(info, &settings)?;
    Ok(board(press, &*game, &settings, options)?.document.pages)
}

pub(super) fn pages(press: &Press, game: &str, options: &BoardOptions) -> Vec<Frame> {
    try_pages(press, games::find(game).unwrap(), options).unwrap()
}

fn render(page: &Frame, dpi: f64) -> Raster {
    Raster::of_pdf(&Document::new("", vec![page.clone()]), dpi).remove(0)
}

/// The distances between the lines that cross a page at height `y`, in millimetres.
fn gaps_across(page: &Frame, y: Length) -> Vec<f64> {
    let strip = Rect::new(
        Point::new(Length::ZERO, y),
        Size::new(page.width(), Length::mm(1.0)),
    );
    let mut band = Frame::new(strip.size);
    band.place(-strip.origin, page.clone());
    let lines = render(&band, 1016.0).lines_crossed(Length::mm(0.5));
    lines
        .windows(2)
        .map(|pair| (pair[1] - pair[0]).to_mm())
        .collect()
}

/// What is wrong with the first page that cannot be printed as it is.
pub(super) fn fault(press: &Press, pages: &[Frame]) -> Option<String> {
    pages.iter().find_map(|page| {
        let paper = press.paper.size();
        // A hairline may straddle the margin.
        let allowed = page
            .rect()
            .inset(press.least_margin - Palette::HAIRLINE / 2.0);
        let ink = page.ink_bounds()?;
        if page.size() != paper && page.size() != paper.turned() {
            Some("not the size of the paper".into())
        } else if !allowed.contains(ink) {
            Some(format!(
                "ink from {} by {} to {} by {}",
                ink.left(),
                ink.top(),
                ink.right(),
                ink.bottom()
            ))
        } else {
            let smallest = page.smallest_text()?;
            (!press.styles.smallest.fits(smallest)).then(|| format!("text of {smallest}"))
        }
    })
}

#[test]
fn every_game_has_a_one_sheet_board_and_pieces_inside_the_margins() {
    let press = press_on(Paper::LETTER);
    let options = BoardOptions {
        setup: true,
        pieces: true,
        ..BoardOptions::default()
    };
    for info in CATALOGUE {
        assert_eq!(
            pages(&press, info.id, &BoardOptions::default()).len(),
            1,
            "{}",
            info.id
        );
        assert_eq!(
            fault(&press, &pages(&press, info.id, &options)),
            None,
            "{}",
            info.id
        );
    }
}

#[test]
#[ignore = "slow: lays out every board in every way"]
fn every_board_stays_inside_the_margins_however_it_is_printed() {
    let all = BoardOptions {
        setup: true,
        pieces: true,
        ..BoardOptions::default()
    };
    let ways = [
        BoardOptions::default(),
        BoardOptions {
            disc: Some(Length::mm(20.0)),
            ..all.clone()
        },
        BoardOptions {
            square: Some(Length::mm(9.0)),
            ..all.clone()
        },
        BoardOptions {
            per_page: Some(2),
            ..BoardOptions::default()
        },
        all,
    ];
    let mut faults = Vec::new();
    for paper in [Paper::A5, Paper::A4, Paper::LETTER, Paper::TABLOID] {
        for (large_print, margin) in [(false, None), (true, None), (false, Some(Length::mm(13.0)))]
        {
            let press = Press::for_tests(&PageOptions {
                paper: Some(paper),
                large_print,
                margin,
                ..PageOptions::default()
            });
            for (info, way) in CATALOGUE
                .iter()
                .flat_map(|info| (0..ways.len()).map(move |way| (info, way)))
            {
                let may_refuse = paper == Paper::A5 || ways[way].per_page.is_some();
                let found = match try_pages(&press, info, &ways[way]) {
                    Ok(pages) => fault(&press, &pages),
                    Err(error) => (!may_refuse).then(|| error.to_string()),
                };
                let case = format!(
                    "{} on {paper}, way {way}, large {large_print}, margin {}",
                    info.id, press.least_margin
                );
                faults.extend(found.map(|fault| format!("{case}: {fault}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn squares_are_true_to_a_tenth_of_a_millimetre_both_ways() {
    let press = Press::for_tests(&PageOptions {
        theme: Theme::Mono,
        ..PageOptions::default()
    });
    for (mm, one_piece) in [(17.3, false), (38.0, true)] {
        let options = BoardOptions {
            one_piece,
            no_coordinates: true,
            ..squares_of(mm)
        };
        let page = pages(&press, "roombas", &options).remove(0);
        for page in [page.clone(), page.rotated(90.0)] {
            let gaps = gaps_across(&page, page.height() / 2.0 - Length::mm(3.3));
            let is_board = |run: &[f64]| {
                run.iter().all(|gap| (gap - mm).abs() < 0.1)
                    && (run.iter().sum::<f64>() - 8.0 * mm).abs() < 0.1
            };
            assert!(gaps.windows(8).any(is_board), "{mm} mm: {gaps:?}");
        }
    }
}

#[test]
fn the_ruler_is_true() {
    let ruler = ruler(&press_on(Paper::A4), Length::mm(150.0));
    for (offset, unit, count) in [(-2.7, 10.0, 10), (1.5, 25.4, 3)] {
        let gaps = gaps_across(&ruler, ruler.height() / 2.0 + Length::mm(offset));
        assert!(
            gaps[..count].iter().all(|gap| (gap - unit).abs() < 0.05),
            "{gaps:?}"
        );
    }
}

#[test]
fn boards_take_the_fewest_sheets() {
    let disc = BoardOptions {
        disc: Some(Length::mm(32.0)),
        ..BoardOptions::default()
    };
    for paper in [Paper::A4, Paper::LETTER] {
        assert_eq!(pages(&press_on(paper), "breakthrough", &disc).len(), 4);
        assert_eq!(
            pages(&press_on(paper), "breakthrough", &squares_of(45.0)).len(),
            4
        );
        assert_eq!(
            pages(&press_on(paper), "breakthrough", &squares_of(24.0)).len(),
            1
        );
        assert_eq!(
            pages(&press_on(paper), "breakthrough", &squares_of(30.0)).len(),
            2
        );
    }
}

#[test]
fn every_tile_has_its_number_a_reminder_and_the_right_tabs() {
    let tabs: [&[usize]; 4] = [&[2, 3], &[4], &[4], &[]];
    for (index, page) in pages(&press_on(Paper::A4), "breakthrough", &squares_of(38.0))
        .iter()
        .enumerate()
    {
        let text = page.text();
        assert!(
            text.contains(&format!("Sheet {} of 4", index + 1)) && text.contains("Print at 100%")
        );
        let called: Vec<_> = (1..=4)
            .filter(|sheet| text.contains(&format!("Glue sheet {sheet} here")))
            .collect();
        assert_eq!(called, tabs[index]);
    }
}

#[test]
fn rendered_tiles_join_into_the_one_piece_board() {
    const DPI: f64 = 127.0;
    let press = press_on(Paper::A5);
    let info = games::find("breakthrough").unwrap();
    let settings = info.standard();
    let options = BoardOptions {
        setup: true,
        ..squares_of(26.0)
    };
    let subject = Subject::new(
        &press,
        &*games::open(info, &settings).unwrap(),
        &settings,
        &options,
    );
    let scale = Scale::asked(&options, subject.surface()).unwrap().unwrap();
    let drawing = subject
        .draw(scale.pitch)
        .padded(press.least_margin, press.least_margin);
    let ink = drawing.ink_bounds().unwrap();
    let whole = Raster::of_svg(&one_piece(&subject, scale), DPI);

    let poster = poster(&subject, scale);
    let plan = TilePlan::all(&poster).next().unwrap();
    assert!(plan.tiling.rows() > 1 && plan.tiling.columns() > 1);
    let mut covered = 0.0;
    for (sheet, tile) in (1..).zip(plan.tiling.tiles()) {
        let (page, corner) = plan.page(sheet, tile);
        let inside = |corner: Point| Rect::new(corner, tile.area.size).inset(Length::mm(0.8));
        let printed = render(&page, DPI).cropped(inside(corner));
        let place = ink.origin + tile.area.origin;
        let wrong = printed.differences(&whole.cropped(inside(place)));
        let shifted = printed.differences(&whole.cropped(inside(place + Point::mm(0.6, 0.0))));
        assert!(
            wrong * 50 < shifted,
            "sheet {sheet}: {wrong} against {shifted}"
        );
        covered += tile.area.size.width.to_mm() * tile.area.size.height.to_mm();

        // Seams lie on grid lines, which are a whole number of squares from the top border.
        let squares = (tile.area.top() - Length::mm(0.7)) / scale.pitch;
        assert!(tile.row == 0 || (squares - squares.round()).abs() < 1e-3);
    }
    assert!((covered - ink.size.width.to_mm() * ink.size.height.to_mm()).abs() < 0.01);
}

#[test]
fn the_default_board_is_as_large_as_the_paper_allows() {
    let press = press_on(Paper::A4);
    let page = pages(&press, "breakthrough", &BoardOptions::default()).remove(0);
    assert!(page.ink_bounds().unwrap().size.width > Length::mm(210.0 - 12.7 - 3.0));

    let info = games::find("chomp").unwrap();
    let settings = info
        .settings(&[] as &[&str], "12x4".parse().ok(), None)
        .unwrap();
    let game = games::open(info, &settings).unwrap();
    let wide = board(&press, &*game, &settings, &BoardOptions::default()).unwrap();
    assert_eq!(wide.document.pages[0].size(), Paper::A4.size().turned());
}

#[test]
fn a_board_turned_sideways_keeps_its_heading() {
    let press = press_on(Paper::A4);
    let info = games::find("chomp").unwrap();
    for files in 7..=14 {
        let size = format!("{files}x6").parse().ok();
        let settings = info.settings(&[] as &[&str], size, None).unwrap();
        let game = games::open(info, &settings).unwrap();
        let made = board(&press, &*game, &settings, &BoardOptions::default()).unwrap();
        let mut has_title = false;
        made.document.pages[0].visit(&mut |_, item| {
            has_title |= matches!(item, Item::Text(run) if run.size == press.styles.title.size);
        });
        assert!(has_title, "{files}x6");
    }
}

#[test]
fn a_tiled_board_has_a_border_only_if_that_takes_no_more_sheets() {
    let titles = |mm| {
        let pages = pages(&press_on(Paper::A4), "breakthrough", &squares_of(mm));
        assert_eq!(pages.len(), 4);
        pages[2].text().matches("Breakthrough").count()
    };
    // The directions give the title once, and the border's lower left half gives it again.
    assert_eq!([38.0, 45.0].map(titles), [2, 1]);
}

#[test]
fn the_die_folds_into_a_cube_with_one_tab_at_each_join() {
    type Axes = [[i8; 3]; 3];
    let minus = |axis: [i8; 3]| axis.map(|part| -part);
    // Rolling a cube over the net turns its right, down and outward axes.
    let fold = |column: u8, row: u8| -> Axes {
        let start = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
        let [right, down, out] = (0..column).fold(start, |[right, down, out]: Axes, _| {
            [minus(out), down, right]
        });
        match row {
            0 => [right, out, minus(down)],
            1 => [right, down, out],
            _ => [right, minus(out), down],
        }
    };
    let faces = DIE_NET.map(|(column, row, number)| (number, (column, row), fold(column, row)));
    for (number, (column, row), [right, down, out]) in faces {
        let facing = |way| faces.into_iter().find(|(.., axes)| axes[2] == way).unwrap();
        assert_eq!(number + facing(minus(out)).0, 7);
        for (edge, way) in [minus(down), right, down, minus(right)]
            .into_iter()
            .enumerate()
        {
            let (other, (its_column, its_row), [its_right, its_down, _]) = facing(way);
            let its_edges = [minus(its_down), its_right, its_down, minus(its_right)];
            let its_edge = its_edges.iter().position(|&way| way == out).unwrap();
            let hinged = column.abs_diff(its_column) + row.abs_diff(its_row) == 1;
            let tabs = [(number, edge), (other, its_edge)]
                .iter()
                .filter(|tab| DIE_TABS.contains(tab))
                .count();
            assert_eq!(tabs, usize::from(!hinged), "faces {number} and {other}");
        }
    }
}

#[test]
fn cross_step_counts_the_lines_to_chalk() {
    let text = pages(&press_on(Paper::A4), "cross-step", &BoardOptions::default())[0].text();
    assert!(
        text.contains("Chalk 11 straight lines") && text.contains("5 m by 5 m"),
        "{text}"
    );
}

#[test]
fn small_boards_and_nim_come_with_a_record() {
    let press = press_on(Paper::A4);
    let six = BoardOptions {
        per_page: Some(6),
        ..BoardOptions::default()
    };
    assert_eq!(
        pages(&press, "chomp", &six)[0]
            .text()
            .matches("Began")
            .count(),
        6
    );
    assert!(
        pages(&press, "nim", &BoardOptions::default())[0]
            .text()
            .contains("Who began? Who won?")
    );
}

#[test]
fn a_board_in_one_piece_has_a_ruler_and_nothing_that_a_cutter_would_ignore() {
    let options = BoardOptions {
        one_piece: true,
        setup: true,
        pieces: true,
        ..squares_of(20.0)
    };
    let press = press_on(Paper::A4);
    for info in games::CATALOGUE {
        let pages = try_pages(&press, info, &options).unwrap();
        assert!(
            pages[0].text().contains("check this ruler. 1 2 3 4 5"),
            "{}",
            info.id
        );
        for page in &pages {
            let svg = String::from_utf8(crate::export::svg(page, "", "en").unwrap()).unwrap();
            assert!(!svg.contains("clip"), "{}", info.id);
        }
    }
}
