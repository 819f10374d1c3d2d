use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::page::{Align, Color, Font, Frame, Item, Length, Link, Meaning, Size};

const BODY: Style = Style::new(Face::Regular, Length::pt(10.0), Color::BLACK);
const HEBREW_FONT: &[u8] = include_bytes!("../../../fonts/NotoSansHebrew-Regular.ttf");

fn body(text: &str) -> [Span; 1] {
    [Span::new(text, BODY)]
}

/// The text behind each glyph, from left to right.
fn left_to_right(frame: &Frame) -> String {
    let mut seen = String::new();
    frame.visit(&mut |_, item| {
        if let Item::Text(run) = item {
            seen.extend(run.glyphs.iter().map(|glyph| run.text_of(glyph)));
        }
    });
    seen
}

#[test]
fn a_label_is_as_wide_as_the_fonts_advances() {
    // Noto Sans gives every digit 572 of its 1000 units.
    let label = Typesetter::default().label("2024", BODY);
    assert!((label.width().to_pt() - 4.0 * 5.72).abs() < 0.001);
}

#[test]
fn capitals_sit_midway_and_stand_on_the_baseline() {
    let typesetter = Typesetter::default();
    for face in [Face::Regular, Face::Bold, Face::Heading] {
        let style = BODY.with_face(face);
        for label in [
            typesetter.label("HE", style),
            typesetter.tight_label("HE", style),
        ] {
            let ink = label.ink_bounds().unwrap();
            assert!(
                (ink.center().y - label.height() / 2.0).abs() < Length::pt(0.02),
                "{face:?}"
            );
            assert!((ink.bottom() - label.baseline()).abs() < Length::pt(0.02));
        }
    }
}

#[test]
fn wrapped_lines_keep_every_word_inside_the_width() {
    let text = "Slide the first roomba until it meets a wall, another roomba or the edge.";
    let width = Length::mm(40.0);
    let typesetter = Typesetter::default();
    let lines = typesetter.lines(&body(text), width, Align::End);
    assert!(lines.len() > 2);
    for line in &lines {
        let ink = line.ink_bounds().unwrap();
        assert!(ink.left() > Length::ZERO && (ink.right() - width).abs() < Length::mm(0.5));
    }
    assert_eq!(
        typesetter
            .paragraph(&body(text), width, Align::Start)
            .text(),
        text
    );
}

#[test]
fn text_fits_the_width_measured_from_it() {
    let typesetter = Typesetter::default();
    let spans = body("Lines of Action, for two players");
    let width = typesetter.line(&spans).width();
    assert_eq!(typesetter.lines(&spans, width, Align::Start).len(), 1);
}

#[test]
fn spans_keep_their_styles_and_links() {
    let link = Link::Anchor("vault".into());
    let spans = [
        Span::new("See ", BODY),
        Span {
            link: Some(link.clone()),
            ..Span::new("Vault", BODY.bold())
        },
        Span::new(".", BODY),
    ];
    let line = Typesetter::default().line(&spans);
    let mut fonts = Vec::new();
    line.visit(&mut |_, item| {
        if let Item::Text(run) = item {
            fonts.push(run.font.name());
        }
    });
    assert_eq!(
        fonts,
        ["Noto Sans Regular", "Noto Sans Bold", "Noto Sans Regular"]
    );
    let [(Meaning::Paragraph, _), (Meaning::Link(target), words)] = line.meanings()[..] else {
        panic!("a paragraph with a link in it");
    };
    assert_eq!((target, words.text().as_str()), (&link, "Vault"));
    assert_eq!(line.text(), "See Vault.");
}

#[test]
fn a_hebrew_name_runs_leftwards_without_turning_its_sentence() {
    let label = Typesetter::default().label("נועה plays first", BODY);
    assert_eq!(left_to_right(&label), "העונ plays first");
}

#[test]
fn arabic_letters_join() {
    let typesetter = Typesetter::default();
    let apart: Length = "محمد"
        .chars()
        .map(|c| typesetter.label(&c.to_string(), BODY).width())
        .sum();
    assert!((typesetter.label("محمد", BODY).width() - apart).abs() > Length::pt(0.5));
    assert_eq!(typesetter.finish(), Ok(()));
}

#[test]
fn fitting_shrinks_only_as_far_as_it_must_and_may() {
    let typesetter = Typesetter::default();
    let smallest = Length::pt(7.0);
    let fit = |text, width| {
        let room = Size::new(Length::mm(width), BODY.line_height());
        typesetter.fit(&body(text), room, smallest, Align::Start)
    };
    assert_eq!(fit("Sam", 30.0).smallest_text(), Some(BODY.size));
    let shrunk = fit("Featherstonehaugh", 28.0);
    assert!(shrunk.height() < BODY.line_height() && shrunk.smallest_text() > Some(smallest));
    let wrapped = fit("Featherstonehaugh", 10.0);
    assert_eq!(wrapped.smallest_text(), Some(smallest));
    assert!(wrapped.ink_bounds().unwrap().right() < Length::mm(10.2));
}

#[test]
fn a_missing_character_is_remembered_but_a_checked_one_is_not() {
    let typesetter = Typesetter::default();
    assert_eq!(typesetter.check("王芳").unwrap_err().character, '王');
    assert_eq!(typesetter.finish(), Ok(()));
    typesetter.label("Name: 芳", BODY);
    let message = typesetter.finish().unwrap_err().to_string();
    assert!(
        message.contains("U+82B3") && message.contains("Name: 芳"),
        "{message}"
    );
}

#[test]
fn the_bundled_fonts_cover_names_and_symbols_in_every_face() {
    let typesetter = Typesetter::default();
    let text = "Siŵan Łukasz Nguyễn Дмитрий Ελένη محمد נועה e\u{301} ♞⚄★✓ − × → ≤ ½ a\u{200d}b\u{200f}\tc\u{ad}d";
    for face in [
        Face::Regular,
        Face::Bold,
        Face::Italic,
        Face::BoldItalic,
        Face::Heading,
    ] {
        typesetter.label(text, BODY.with_face(face));
    }
    assert_eq!(typesetter.finish(), Ok(()));
}

#[test]
fn empty_text_and_blank_lines_keep_their_height() {
    let typesetter = Typesetter::default();
    assert_eq!(
        typesetter.label("", BODY).size(),
        Size::new(Length::ZERO, BODY.line_height())
    );
    assert_eq!(
        typesetter
            .lines(&body("a\r\n\nb"), Length::mm(50.0), Align::Start)
            .len(),
        3
    );
}

#[test]
fn a_damaged_font_is_refused() {
    assert!(Font::from_bytes(HEBREW_FONT.to_vec()).is_ok());
    assert!(Font::from_bytes(HEBREW_FONT[..HEBREW_FONT.len() / 2].to_vec()).is_err());
    assert!(Font::from_bytes(b"not a font".to_vec()).is_err());
    assert!(Font::from_bytes(Vec::new()).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_is_set_without_an_empty_box(text in "(.|[ \n\u{300}א-תا-ي]){0,24}", width in 0.0..40.0) {
        let paragraph = Typesetter::default().paragraph(&body(&text), Length::mm(width), Align::Start);
        paragraph.visit(&mut |_, item| {
            if let Item::Text(run) = item {
                assert!(run.glyphs.iter().all(|glyph| glyph.id != 0 && !run.text_of(glyph).is_empty()));
            }
        });
    }
}
