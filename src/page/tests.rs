use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::paper::PaperError;
use super::*;

fn assert_near(actual: Rect, expected: Rect) {
    assert!(
        actual.contains(expected) && expected.contains(actual),
        "{actual:?} is not {expected:?}"
    );
}

fn block(width: f64, height: f64) -> Frame {
    let mut block = Frame::new(Size::mm(width, height));
    block.fill(Path::rect(block.rect()), Color::BLACK);
    block
}

#[test]
fn a_length_reads_alike_in_every_unit_and_spelling() {
    for text in [
        "38.1mm",
        "3.81cm",
        "1.5in",
        "108pt",
        " 1,5 IN\r\n",
        "1.5\"",
        "\u{feff}38.1 Mm",
    ] {
        let length: Length = text.parse().unwrap();
        assert!((length.to_mm() - 38.1).abs() < 1e-9, "{text:?}");
    }
}

#[test]
fn a_bad_length_says_what_is_wrong() {
    let cases = [
        ("38", "needs a unit"),
        ("38px", "not a unit"),
        ("wide", "not a length"),
        ("", "not a length"),
        ("1,000mm", "not a length"),
        ("-3mm", "out of range"),
        ("1e99mm", "out of range"),
        ("NaN mm", "out of range"),
    ];
    for (text, expected) in cases {
        let message = text.parse::<Length>().unwrap_err().to_string();
        assert!(message.contains(expected), "{text:?}: {message}");
    }
}

#[test]
fn paper_is_named_or_measured() {
    let cases = [
        (" a4 ", Paper::A4),
        ("half letter", Paper::HALF_LETTER),
        ("8.5X11in", Paper::LETTER),
        ("21cm × 297mm", Paper::A4),
    ];
    for (text, paper) in cases {
        assert_eq!(text.parse(), Ok(paper));
    }
    assert!(matches!("b5".parse::<Paper>(), Err(PaperError::Unknown(_))));
    assert!(matches!("6x9".parse::<Paper>(), Err(PaperError::Length(_))));
    assert!(matches!(
        "6x9mm".parse::<Paper>(),
        Err(PaperError::OutOfRange(_))
    ));
}

#[test]
fn the_region_of_a_locale_picks_the_paper() {
    for locale in ["en-US", "fr_CA.UTF-8", "es-mx", "zh-Hans-US"] {
        assert_eq!(Paper::for_locale(locale), Paper::LETTER, "{locale}");
    }
    for locale in ["en-GB", "C", "", "ca", "sv-SE", "de_DE@euro"] {
        assert_eq!(Paper::for_locale(locale), Paper::A4, "{locale}");
    }
}

#[test]
fn ink_bounds_follow_turns_scales_clips_and_pens() {
    let mut frame = Frame::new(Size::mm(40.0, 20.0));
    frame.place(Point::mm(2.0, 3.0), block(10.0, 4.0));
    let turned = frame.clone().rotated(90.0).scaled(2.0);
    assert_near(
        turned.ink_bounds().unwrap(),
        Rect::new(Point::mm(26.0, 4.0), Size::mm(8.0, 20.0)),
    );
    let clipped = frame.clipped(Path::rect(Size::mm(5.0, 20.0).into()));
    assert_near(
        clipped.ink_bounds().unwrap(),
        Rect::new(Point::mm(2.0, 3.0), Size::mm(3.0, 4.0)),
    );

    let mut rule = Frame::default();
    rule.stroke(
        Path::line(Point::mm(1.0, 5.0), Point::mm(9.0, 5.0)),
        Stroke::new(Color::BLACK, Length::mm(2.0)),
    );
    assert_near(
        rule.ink_bounds().unwrap(),
        Rect::new(Point::mm(1.0, 4.0), Size::mm(8.0, 2.0)),
    );

    let mut ring = Frame::default();
    assert_eq!(ring.ink_bounds(), None);
    ring.stroke(
        Path::circle(Point::ZERO, Length::mm(5.0)),
        Stroke::new(Color::BLACK, Length::mm(2.0)),
    );
    assert_near(
        ring.ink_bounds().unwrap(),
        Rect::centered(Point::ZERO, Size::mm(12.0, 12.0)),
    );
}

#[test]
fn rows_and_columns_add_their_gaps() {
    let blocks = || [block(10.0, 4.0), block(6.0, 8.0)];
    let gap = Length::mm(1.0);
    assert_eq!(
        Frame::row(blocks(), gap, Align::Center).size(),
        Size::mm(17.0, 8.0)
    );
    assert_eq!(
        Frame::column(blocks(), gap, Align::End).size(),
        Size::mm(10.0, 13.0)
    );
    assert_eq!(Frame::column([], gap, Align::Start).size(), Size::ZERO);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn whatever_is_accepted_as_a_size_reads_back_the_same(text in "([0-9]{1,3}|[.,x× -]|mm|in|e|a4|.){0,5}") {
        if let Ok(length) = text.parse::<Length>() {
            let again: Length = length.to_string().parse().unwrap();
            prop_assert!((again - length).abs() < Length::mm(0.006));
        }
        if let Ok(paper) = text.parse::<Paper>() {
            let again: Paper = paper.to_string().parse().unwrap();
            prop_assert!((again.size().width - paper.size().width).abs() < Length::mm(0.006));
        }
    }
}
