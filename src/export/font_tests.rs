use super::raster::Raster;
use super::test_font::TestFont;
use super::*;
use crate::page::*;

const BODY: Style = Style::new(Face::Regular, Length::pt(12.0), Color::BLACK);

/// What a viewer reads from left to right, before it turns any right-to-left words round.
fn characters_in_pdf(lines: &[&str]) -> String {
    let typesetter = Typesetter::default();
    let labels = lines.iter().map(|line| typesetter.label(line, BODY));
    let page = Frame::column(labels, Length::ZERO, Align::Start);
    let bytes = pdf(&Document::new("Names", vec![page])).unwrap();
    let text = lopdf::Document::load_mem(&bytes)
        .unwrap()
        .extract_text(&[1]);
    text.unwrap().split_whitespace().collect()
}

#[test]
fn right_to_left_names_are_copied_letter_for_letter() {
    // Lam-alef, a longer ligature, letters that differ only in their dots, vowel marks, a non-joiner.
    let names = [
        "علاء",
        "الأحمد",
        "الله",
        "بثينة",
        "مُحَمَّد",
        "علی\u{200c}رضا",
        "שָׁלוֹם",
        "דוד",
    ];
    let reversed: String = names.iter().flat_map(|name| name.chars().rev()).collect();
    assert_eq!(characters_in_pdf(&names), reversed);
}

#[test]
fn marks_are_copied_once_and_leave_the_bare_letter_its_meaning() {
    let words = [
        "q\u{323}\u{307}x\u{302}",
        "quix",
        "Ẹ\u{301}ṣọ\u{300}",
        "Ẹṣọ",
    ];
    assert_eq!(characters_in_pdf(&words), words.concat());
}

#[test]
fn one_glyph_may_be_copied_as_different_characters() {
    // A ligature, and the character that is kept for it.
    let words = ["fin", "\u{fb01}n", "fin"];
    assert_eq!(characters_in_pdf(&words), words.concat());
}

#[test]
fn redrawn_text_keeps_its_shape() {
    let typesetter = Typesetter::default();
    let large = BODY.with_size(Length::mm(20.0));
    // The heading face has cubic curves, and the others quadratic ones.
    let labels = [
        typesetter.label("Sq\u{301}O", large.with_face(Face::Heading)),
        typesetter.label("مُحَمَّد علاء", large),
    ];
    let page = Frame::column(labels, Length::mm(5.0), Align::Start);
    let from_pdf = &Raster::of_pdf(&Document::new("Shapes", vec![page.clone()]), 200.0)[0];
    assert_eq!(from_pdf.differences(&Raster::of_png(&page, 200.0)), 0);
}

#[test]
fn a_variable_font_prints_at_weight_400_in_every_format() {
    let font = TestFont::new("Bars", "王").variable().font();
    let style = BODY.with_size(Length::mm(10.0));
    let page = Typesetter::new(vec![font], None).label("王王", style);
    let near = |length: Length, mm: f64| (length.to_mm() - mm).abs() < 0.11;
    // Each bar is 4 mm wide with 1 mm to either side.
    assert!(near(page.width(), 12.0), "{:?}", page.width());
    let from_pdf = Raster::of_pdf(&Document::new("Bars", vec![page.clone()]), 254.0).remove(0);
    for raster in [
        from_pdf,
        Raster::of_svg(&page, 254.0),
        Raster::of_png(&page, 254.0),
    ] {
        let ink = raster.ink_bounds().unwrap();
        assert!(near(ink.left(), 1.0) && near(ink.right(), 11.0), "{ink:?}");
        let middles = raster.lines_crossed(ink.center().y);
        assert!(
            matches!(middles[..], [a, b] if near(a, 3.0) && near(b, 9.0)),
            "{middles:?}"
        );
    }
}

#[test]
fn a_font_is_used_only_if_its_licence_lets_a_subset_be_embedded() {
    let read = |rights| Font::from_bytes(TestFont::new("Bars", "王").with_os2(rights, 0).file());
    // Installable, preview and print, editable, and an old font's restricted but printable.
    for rights in [0, 0x4, 0x8, 0x6] {
        assert!(read(rights).is_ok(), "{rights:#x}");
    }
    // Restricted, no subsetting, and bitmaps only.
    for rights in [0x2, 0x108, 0x200] {
        let refusal = read(rights).unwrap_err().to_string();
        assert!(refusal.contains("licence forbids embedding"), "{refusal}");
    }
}

fn in_own_fonts(fonts: &[Font], text: &str, style: Style) -> Frame {
    let own = OwnFonts::new(None, fonts);
    Typesetter::default().with_own_fonts(own).label(text, style)
}

#[test]
fn each_body_font_takes_the_face_that_it_says_it_is() {
    let files: [&[u8]; 3] = [
        include_bytes!("../../fonts/NotoSans-Italic.ttf"),
        include_bytes!("../../fonts/LeagueSpartan-Bold.otf"),
        include_bytes!("../../fonts/NotoSansMath-Regular.ttf"),
    ];
    let fonts = files.map(|file| Font::from_bytes(file.into()).unwrap());
    for (face, expected) in [Face::Italic, Face::Bold, Face::Regular]
        .into_iter()
        .zip(&fonts)
    {
        let label = in_own_fonts(
            &fonts,
            "a",
            Style::new(face, Length::pt(10.0), Color::BLACK),
        );
        assert!(matches!(label.items(), [(_, Item::Text(run))] if run.font == *expected));
    }
}

#[test]
fn one_font_file_gives_a_bold_and_an_italic_in_every_format() {
    let bar = |font: TestFont, face| {
        let style = Style::new(face, Length::mm(20.0), Color::BLACK);
        let page = in_own_fonts(&[font.font()], "a", style).padded(Length::mm(5.0), Length::ZERO);
        let from_pdf = Raster::of_pdf(&Document::new("", vec![page.clone()]), 254.0).remove(0);
        assert_eq!(from_pdf.differences(&Raster::of_svg(&page, 254.0)), 0);
        let ink = from_pdf.ink_bounds().unwrap().size.width;
        (ink.to_mm(), page.width().to_mm() - 10.0)
    };
    let plain = || TestFont::new("Bars", "a");
    let [regular, bold, italic] =
        [Face::Regular, Face::Bold, Face::Italic].map(|face| bar(plain(), face).0);
    assert!(bold > regular * 1.25 && italic > regular * 2.0);
    // At weight 700 the bar is 0.7 of the size wide, and moves the pen by 0.9.
    let (ink, advance) = bar(plain().variable(), Face::Bold);
    assert!(
        (ink - 14.0).abs() < 0.25 && (advance - 18.0).abs() < 0.05,
        "{ink} {advance}"
    );
}
