//! Every bitmap here is black at the top left, red at the bottom right and white elsewhere.

use lopdf::Stream;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::raster::Raster;
use super::*;
use crate::page::*;

macro_rules! fixtures {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../tests/fixtures/pictures/", $name)).as_slice())),*]
    };
}

const FILES: [(&str, &[u8]); 7] = fixtures!(
    "colour.jpg",
    "transparent.png",
    "progressive.jpg",
    "cmyk.jpg",
    "grey.jpg",
    "palette.png",
    "sixteen-bit.png"
);
const JPEG: &[u8] = FILES[0].1;
const TRANSPARENT: &[u8] = FILES[1].1;
/// Pure red is a grey of 30%.
const BLACK: u8 = 0;
const RED: u8 = 76;
const WHITE: u8 = 255;
const ROOM: Size = Size::mm(40.0, 40.0);

fn read(file: impl Into<Vec<u8>>) -> Result<Picture, PictureError> {
    Picture::read("test", file.into())
}

fn drawing(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 16">{body}</svg>"#)
}

/// Checks the shade of each quarter, in reading order, as a PDF and as a PNG.
#[track_caller]
fn assert_quarters(page: &Frame, expected: [u8; 4], name: &str) {
    let from_pdf = Raster::of_pdf(&Document::new("", vec![page.clone()]), 50.0).remove(0);
    for raster in [from_pdf, Raster::of_png(page, 50.0)] {
        let quarters = page.rect().grid(2, 2, Length::ZERO);
        let found = Vec::from_iter(quarters.map(|quarter| raster.shade_at(quarter.center())));
        let is_near = found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) < 8);
        assert!(is_near, "{name}: {found:?}");
    }
}

fn images(document: &Document) -> Vec<Stream> {
    let pdf = lopdf::Document::load_mem(&pdf(document).unwrap()).unwrap();
    let streams = pdf
        .objects
        .values()
        .filter_map(|object| object.as_stream().ok());
    streams
        .filter(|stream| stream.dict.has(b"Width"))
        .cloned()
        .collect()
}

#[test]
fn every_kind_of_bitmap_prints_alike() {
    for (name, file) in FILES {
        let picture = read(file).unwrap();
        assert_quarters(&picture.fitted(ROOM), [BLACK, WHITE, WHITE, RED], name);
        assert_quarters(
            &picture.in_grey().fitted(ROOM),
            [BLACK, WHITE, WHITE, RED],
            name,
        );
        // 32 pixels across half an inch.
        let dpi = picture.dpi_in(Size::square(Length::inch(0.5))).unwrap();
        assert!((dpi - 64.0).abs() < 0.01);
    }
}

#[test]
fn a_photograph_is_turned_as_its_camera_says_and_leaves_its_metadata_behind() {
    // Where the Exif standard puts the stored picture's first and last corners.
    let corners = [
        (0, 3),
        (1, 2),
        (3, 0),
        (2, 1),
        (0, 3),
        (1, 2),
        (3, 0),
        (2, 1),
    ];
    for (orientation, (first, last)) in (1..).zip(corners) {
        let big = [
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0",
            &[orientation, 0, 0][..],
        ];
        let little = [
            b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0",
            &[orientation, 0, 0, 0][..],
        ];
        for tiff in [big.concat(), little.concat()] {
            let file = [&JPEG[..2], b"\xff\xe1\0\x1eExif\0\0", &tiff, &JPEG[2..]].concat();
            let page = read(file).unwrap().fitted(ROOM);
            assert_eq!(page.height() > page.width(), orientation > 4);
            let mut expected = [WHITE; 4];
            (expected[first], expected[last]) = (BLACK, RED);
            assert_quarters(&page, expected, &orientation.to_string());
            assert_eq!(images(&Document::new("", vec![page]))[0].content, JPEG);
        }
    }
}

#[test]
fn a_picture_is_stored_once_and_is_opaque_for_print_on_demand() {
    let page = |side: f64| {
        let logo = read(TRANSPARENT).unwrap().fitted(Size::mm(side, side));
        let mut page = Frame::new(logo.size());
        page.fill(Path::rect(page.rect()), Color::hex(0x999999));
        page.place(Point::ZERO, logo);
        page
    };
    assert_quarters(&page(40.0), [BLACK, 0x99, 0x99, RED], "on grey");
    let mut document = Document::new("", vec![page(40.0), page(20.0), page(30.0)]);
    assert_eq!(images(&document).len(), 2);

    document.paper_only = true;
    let images = images(&document);
    assert!(images.len() == 1 && !images[0].dict.has(b"SMask"));
    let printed = Raster::of_pdf(&document, 50.0).remove(0);
    assert_eq!(printed.shade_at(Point::mm(30.0, 5.0)), WHITE);
}

#[test]
fn an_svg_page_holds_the_file_and_its_alt_text() {
    let page = read(JPEG).unwrap().fitted(ROOM).described("A <flag>");
    let text = String::from_utf8(svg(&page, "", "en").unwrap()).unwrap();
    let xml = resvg::usvg::roxmltree::Document::parse(&text).unwrap();
    assert!(
        xml.descendants()
            .any(|node| node.has_tag_name("desc") && node.text().map(str::trim) == Some("A <flag>"))
    );
    let mut values = xml.descendants().flat_map(|node| node.attributes());
    let url = values.find_map(|value| data_url::DataUrl::process(value.value()).ok());
    assert_eq!(url.unwrap().decode_to_vec().unwrap().0, JPEG);
    // The page, as a user's drawing with a picture in it.
    assert_quarters(
        &read(text).unwrap().fitted(ROOM),
        [BLACK, WHITE, WHITE, RED],
        "svg",
    );
}

#[test]
fn a_flat_drawing_stays_outlines_and_a_shaded_one_is_painted() {
    let flat = drawing(
        r#"<clipPath id="c"><rect x="8" y="4" width="8" height="4"/></clipPath>
        <path fill-rule="evenodd" d="M0 0h32v8H0zM16 0h16v8H16z"/>
        <g transform="scale(2)" clip-path="url(#c)"><path d="M0 6h16" stroke="red" stroke-width="4"/></g>"#,
    );
    let flat = read(flat).unwrap();
    assert_eq!(flat.dpi_in(ROOM), None);
    let page = flat.fitted(ROOM);
    assert_quarters(&page, [BLACK, WHITE, WHITE, RED], "flat");
    assert_eq!(
        Raster::of_svg(&page, 100.0).differences(&Raster::of_png(&page, 100.0)),
        0
    );

    let shaded =
        read(drawing(r#"<rect width="16" height="8" opacity="0.5"/>"#).replace("32 16", "320 16"));
    assert!(shaded.unwrap().dpi_in(ROOM).unwrap() > 300.0);
}

#[test]
fn what_cannot_be_printed_truly_is_refused() {
    let mut huge = Vec::new();
    let mut writer = ::png::Encoder::new(&mut huge, 10_000, 6_001)
        .write_header()
        .unwrap();
    writer.write_chunk(::png::chunk::IDAT, &[0]).unwrap();
    drop(writer);
    let cases: [(Vec<u8>, _); 9] = [
        (b"GIF89a".into(), PictureError::Unsupported),
        (b"<html/>".into(), PictureError::Unsupported),
        (JPEG[..JPEG.len() - 9].into(), PictureError::Damaged),
        (TRANSPARENT[..60].into(), PictureError::Damaged),
        (drawing("<g>").into(), PictureError::Damaged),
        (huge, PictureError::TooLarge),
        (
            drawing("<text>School</text>").into(),
            PictureError::LiveText,
        ),
        (
            drawing(r#"<image href="crest.png"/>"#).into(),
            PictureError::Linked,
        ),
        (
            drawing(r#"<circle r="9" fill="white"/>"#).into(),
            PictureError::Blank,
        ),
    ];
    for (file, error) in cases {
        assert_eq!(read(file).unwrap_err(), error);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn a_spoilt_file_is_refused_or_printed(which in 0..FILES.len(), place: prop::sample::Index, byte: u8) {
        let mut file = FILES[which].1.to_vec();
        *place.get_mut(&mut file) = byte;
        if let Ok(picture) = read(file) {
            prop_assert!(png(&picture.fitted(ROOM), 20.0).is_ok());
        }
    }
}
