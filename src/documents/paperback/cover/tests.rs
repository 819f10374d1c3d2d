//! A cover measured as a PDF reader draws it, against the printer's published figures.

use super::*;
use crate::documents::paperback::PaperbackOptions;
use crate::documents::paperback::trim::Stock;
use crate::export::raster::Raster;
use crate::games;
use crate::page::Document;
use crate::press::PageOptions;

const DPI: f64 = 50.0;

fn options(trim: &str) -> PaperbackOptions {
    PaperbackOptions {
        trim: trim.parse().ok(),
        ..PaperbackOptions::default()
    }
}

fn made(options: &PaperbackOptions, title: &str, pages: usize) -> Result<Frame, DocumentError> {
    let (press, chess) = (
        Press::for_tests(&PageOptions::default()),
        games::find("chess")?,
    );
    let diagram = games::open(chess, &chess.standard())?
        .begin(None)?
        .diagram();
    let copy = CoverCopy {
        count: (1000, "puzzles".into()),
        subtitle: "Checkmates, forks and pins for young players everywhere".into(),
        features: "Beginner to Expert".into(),
        boards: vec![diagram.clone(); 5],
        heading: "Your move!".into(),
        blurb: "Here is a book. ".repeat(8).into(),
        sample: Some(Sample {
            diagram,
            view: View::LABELLED,
            heading: "Try one".into(),
            words: vec!["White wins.".into()],
        }),
    };
    let (format, author) = (options.format().unwrap(), Some("Åsa Jędrzejczyk"));
    let book = Paperback::new(&press, options, format, title.into(), author, None)?;
    cover(&book, &copy, pages)
}

fn rendered(page: Frame) -> Raster {
    Raster::of_pdf(&Document::new("cover", vec![page]), DPI).remove(0)
}

/// The cover's text alone, in black on white.
fn text_of(cover: &Frame) -> Raster {
    let mut page = Frame::new(cover.size());
    for (outline, _) in lettering::outlines(cover) {
        page.fill(outline, Color::BLACK);
    }
    rendered(page)
}

fn inches(left: f64, top: f64, width: f64, height: f64) -> Rect {
    let [left, top, width, height] = [left, top, width, height].map(Length::inch);
    Rect::new(Point::new(left, top), Size::new(width, height))
}

#[test]
fn ink_reaches_every_edge_of_a_sheet_of_the_printers_size() {
    let cream = PaperbackOptions {
        stock: Some(Stock::Cream),
        ..options("6x9")
    };
    let own = PaperbackOptions {
        spine: Some(Length::inch(0.51)),
        ..options("6x9")
    };
    for (options, width) in [(options("6x9"), 12.7), (cream, 12.75), (own, 12.76)] {
        let cover = made(&options, "Chess", 200).unwrap();
        assert!((cover.width().to_inches() - width).abs() < 0.001);
        let sheet = rendered(cover);
        let corners = [
            (0.0, 0.0),
            (width - 0.12, 0.0),
            (0.0, 9.13),
            (width - 0.12, 9.13),
        ];
        for (left, top) in corners {
            let ink = sheet
                .cropped(inches(left, top, 0.1, 0.1))
                .ink_bounds()
                .unwrap();
            assert!(Size::square(Length::inch(0.099)).fits(ink.size));
        }
        let ink = sheet.ink_bounds().unwrap().size;
        assert!(
            (ink.width.to_inches() - width).abs() <= 1.1 / DPI,
            "{ink:?}"
        );
        assert!(
            (ink.height.to_inches() - 9.25).abs() <= 1.1 / DPI,
            "{ink:?}"
        );
    }
}

#[test]
fn text_keeps_to_the_safe_areas_and_the_barcode_is_clear() {
    let long = "The Very Great and Wholly Unnecessary Book of Puzzles for Long, Wet Days";
    let trims = [
        (4.0, 6.0),
        (6.0, 9.0),
        (8.25, 6.0),
        (8.5, 8.5),
        (8.5, 11.69),
    ];
    for ((width, height), title) in trims
        .into_iter()
        .zip([long, "Q", "Jiggy Days", long, "Éjjel"])
    {
        let cover = made(&options(&format!("{width}x{height}")), title, 300).unwrap();
        let (text, spine, dot) = (text_of(&cover), 300.0 * 0.002252, 1.0 / DPI);
        let panels = [
            (
                0.0,
                width + 0.125,
                inches(0.625, 0.625, width - 1.0, height - 1.0),
            ),
            (
                width + 0.125,
                spine,
                inches(0.0625, 0.625, spine - 0.125, height - 1.0),
            ),
            (
                width + 0.125 + spine,
                width + 0.125,
                inches(0.5, 0.625, width - 1.0, height - 1.0),
            ),
        ];
        for (left, across, safe) in panels {
            let ink = text
                .cropped(inches(left, 0.0, across, height + 0.25))
                .ink_bounds()
                .unwrap();
            let safe = safe.inset(Length::inch(-dot * 1.5));
            assert!(safe.contains(ink), "{width}x{height}: {ink:?} in {safe:?}");
        }
        let barcode = inches(width + 0.125 - 2.25, height + 0.125 - 1.45, 2.0, 1.2);
        assert_eq!(rendered(cover).cropped(barcode).ink_bounds(), None);
    }
}

#[test]
fn a_spine_has_text_only_when_it_is_wide_enough() {
    for (pages, spine, has_text) in [(79, Some(0.5), false), (80, None, false), (140, None, true)] {
        let options = PaperbackOptions {
            spine: spine.map(Length::inch),
            ..options("6x9")
        };
        let width = spine.unwrap_or(pages as f64 * 0.002252);
        let text = text_of(&made(&options, "Chess", pages).unwrap());
        let ink = text.cropped(inches(6.125, 0.0, width, 9.25)).ink_bounds();
        assert_eq!(ink.is_some(), has_text, "{pages} pages");
    }
}

#[test]
fn a_long_blurb_displaces_the_sample_and_then_is_refused() {
    let cover = |trim, sentences| {
        let options = PaperbackOptions {
            blurb: Some("Buy *this* book. ".repeat(sentences)),
            ..options(trim)
        };
        made(&options, "Chess", 100).map(|cover| cover.text())
    };
    let short = cover("6x9", 3).unwrap();
    assert!(short.contains("Buy *this* book.") && short.contains("Try one"));
    assert!(!cover("5x8", 80).unwrap().contains("Try one"));
    assert!(
        cover("4x6", 88)
            .unwrap_err()
            .to_string()
            .contains("--blurb")
    );
}
