use lopdf::{Object, decode_text_string};

use super::raster::Raster;
use super::*;
use crate::page::*;

const BODY: Style = Style::new(Face::Regular, Length::pt(12.0), Color::hex(0x1d2430));
const PEN: Stroke = Stroke::new(Color::hex(0xc8401b), Length::mm(0.8));

fn disc(typesetter: &Typesetter) -> Frame {
    let mut disc = Frame::new(Size::mm(12.0, 12.0));
    disc.draw(
        Path::circle(Point::mm(6.0, 6.0), Length::mm(5.0)),
        Color::hex(0xffd45c),
        PEN,
    );
    disc.place_centered(Point::mm(6.0, 6.0), typesetter.label("A", BODY.bold()));
    disc.into_symbol()
}

/// Something of everything that a frame can hold.
fn sampler() -> Frame {
    let typesetter = Typesetter::default();
    let mut page = Frame::new(Size::mm(101.6, 76.2));
    let heading = BODY
        .with_face(Face::Heading)
        .with_size(Length::pt(20.0))
        .with_tracking(0.05);
    page.place(
        Point::mm(5.0, 3.0),
        typesetter.label("Vault: AVATAR", heading),
    );
    let words = [
        Span::new("Office Nguyễn q\u{323}\u{307} (נועה) مُحَمَّد ♞ ", BODY),
        Span::new("wins", BODY.italic()),
    ];
    page.place(
        Point::mm(5.0, 12.0),
        typesetter.paragraph(&words, Length::mm(60.0), Align::Start),
    );

    let zigzag = |y| {
        Path::polyline([
            Point::mm(5.0, y),
            Point::mm(20.0, y + 4.0),
            Point::mm(35.0, y),
        ])
    };
    page.stroke(
        zigzag(28.0),
        PEN.dashed(Length::mm(3.0), Length::mm(2.0)).rounded(),
    );
    let pair = Frame::row(
        [disc(&typesetter), disc(&typesetter)],
        Length::mm(1.0),
        Align::Start,
    );
    page.place(Point::mm(5.0, 45.0), pair.clone().into_symbol());
    page.draw(
        zigzag(33.0).and(zigzag(39.0)),
        Color::hex(0x999999),
        PEN.with_cap(Cap::Round),
    );
    page.place(
        Point::mm(45.0, 28.0),
        pair.clone().rotated(30.0).scaled(1.4),
    );
    let window = Path::rounded_rect(
        Rect::new(Point::mm(4.0, 3.0), Size::mm(15.0, 8.0)),
        Length::mm(2.0),
    );
    page.place(Point::mm(5.0, 60.0), pair.clipped(window));
    page.place(
        Point::mm(70.0, 60.0),
        Frame::deferred(Size::mm(12.0, 12.0), move || Ok(disc(&typesetter))),
    );
    page
}

fn link_to(anchor: &str) -> Frame {
    let words = Typesetter::default().label(anchor, BODY);
    words.means(Meaning::Link(Link::Anchor(anchor.into())))
}

fn reread(document: &Document) -> lopdf::Document {
    lopdf::Document::load_mem(&pdf(document).unwrap()).unwrap()
}

#[test]
fn pdf_svg_and_png_render_alike() {
    let page = sampler();
    let from_pdf = &Raster::of_pdf(&Document::new("Sampler", vec![page.clone()]), 200.0)[0];
    assert_eq!(from_pdf.differences(&Raster::of_svg(&page, 200.0)), 0);
    assert_eq!(from_pdf.differences(&Raster::of_png(&page, 200.0)), 0);

    let mut moved = Frame::new(page.size());
    moved.place(Point::mm(0.3, 0.0), page);
    assert!(from_pdf.differences(&Raster::of_svg(&moved, 200.0)) > 100);
}

#[test]
fn ink_lands_where_it_was_placed() {
    let square = Rect::new(Point::mm(10.0, 5.0), Size::mm(38.0, 38.0));
    let mut page = Frame::new(Size::mm(60.0, 50.0));
    page.fill(Path::rect(square), Color::BLACK);
    let from_pdf = Raster::of_pdf(&Document::new("Square", vec![page.clone()]), 508.0).remove(0);
    for raster in [
        from_pdf,
        Raster::of_svg(&page, 508.0),
        Raster::of_png(&page, 508.0),
    ] {
        let ink = raster.ink_bounds().unwrap();
        let slack = Length::mm(0.06);
        assert!(
            square.inset(-slack).contains(ink) && ink.contains(square.inset(slack)),
            "{ink:?}"
        );
    }
}

#[test]
fn the_bytes_do_not_depend_on_the_run_or_the_thread_count() {
    let export = |threads| {
        let typesetter = Typesetter::default();
        let page = |number: usize| {
            let typesetter = typesetter.clone();
            Frame::deferred(Size::mm(30.0, 30.0), move || {
                let label = typesetter.label(&number.to_string(), BODY).into_symbol();
                Ok(Frame::row(
                    [disc(&typesetter), label],
                    Length::ZERO,
                    Align::Start,
                ))
            })
        };
        let document = Document::new("Numbers", (0..70).map(page).collect());
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        (
            pool.install(|| pdf(&document)).unwrap(),
            svg(&sampler(), "Sampler", "en").unwrap(),
        )
    };
    assert!(export(1) == export(3));
}

#[test]
fn a_symbol_is_stored_once_and_fonts_are_subset() {
    let document = Document::new("Sampler", vec![sampler(); 3]);
    let objects = reread(&document).objects;
    let is_form = |object: &&Object| {
        object
            .as_stream()
            .is_ok_and(|stream| stream.dict.has(b"BBox"))
    };
    assert_eq!(objects.values().filter(is_form).count(), 2);
    // The seven fonts come to over two megabytes.
    assert!(pdf(&document).unwrap().len() < 50_000);
}

#[test]
fn text_can_be_searched() {
    let label = Typesetter::default().label("Office\u{a0}fig\u{ad}ure (Łódź)", BODY);
    let text = reread(&Document::new("Words", vec![label]))
        .extract_text(&[1])
        .unwrap();
    assert_eq!(text.trim(), "Office figure (Łódź)");
}

#[test]
fn the_catalogue_holds_title_language_bookmarks_and_print_settings() {
    let title = "Zoë's (own) \\ <games>";
    let mut document = Document::new(title, vec![Frame::new(Paper::LETTER.size()); 3]);
    document.duplex = Some(Duplex::ShortEdge);
    let children = vec![Bookmark::new("Vault", 1), Bookmark::new("Cannon", 2)];
    document.bookmarks = vec![Bookmark {
        children,
        ..Bookmark::new("Games", 0)
    }];
    let pdf = reread(&document);

    let info = pdf.get_dict_in_dict(&pdf.trailer, b"Info").unwrap();
    assert_eq!(
        decode_text_string(info.get(b"Title").unwrap()).unwrap(),
        title
    );
    let catalog = pdf.catalog().unwrap();
    assert_eq!(catalog.get(b"Lang").unwrap().as_str().unwrap(), b"en-GB");
    let preferences = pdf.get_dict_in_dict(catalog, b"ViewerPreferences").unwrap();
    assert_eq!(
        preferences.get(b"PrintScaling").unwrap().as_name().unwrap(),
        b"None"
    );
    assert_eq!(
        preferences.get(b"Duplex").unwrap().as_name().unwrap(),
        b"DuplexFlipShortEdge"
    );
    let contents = pdf.get_toc().unwrap().toc;
    let contents: Vec<_> = contents
        .iter()
        .map(|entry| (entry.level, &*entry.title, entry.page))
        .collect();
    assert_eq!(
        contents,
        [(1, "Games", 1), (2, "Vault", 2), (2, "Cannon", 3)]
    );
    let media_box = pdf
        .get_dictionary(pdf.get_pages()[&1])
        .unwrap()
        .get(b"MediaBox")
        .unwrap();
    let corners: Vec<_> = media_box
        .as_array()
        .unwrap()
        .iter()
        .map(|n| n.as_float().unwrap())
        .collect();
    assert_eq!(corners, [0.0, 0.0, 612.0, 792.0]);
}

#[test]
fn a_link_leads_to_the_page_of_its_anchor_unless_it_is_for_paper() {
    let mut pages = vec![Frame::new(Paper::A5.size()); 3];
    pages[0].place(Point::ZERO, link_to("answers"));
    pages[0].place(Point::ZERO, link_to("nowhere"));
    pages[2].anchor(Point::mm(0.0, 10.0), "answers");
    let mut document = Document::new("Links", pages);

    let pdf = reread(&document);
    let links = pdf.get_page_annotations(pdf.get_pages()[&1]).unwrap();
    assert_eq!(links.len(), 1);
    let target = links[0].get(b"Dest").unwrap().as_array().unwrap()[0]
        .as_reference()
        .unwrap();
    assert_eq!(target, pdf.get_pages()[&3]);

    document.paper_only = true;
    let pdf = reread(&document);
    assert!(
        pdf.get_page_annotations(pdf.get_pages()[&1])
            .unwrap()
            .is_empty()
    );
}

#[test]
fn links_in_bound_documents_stay_within_their_own() {
    let mut pages = vec![Frame::new(Paper::A5.size()); 2];
    pages[0].place(Point::ZERO, link_to("answers"));
    pages[1].anchor(Point::mm(0.0, 10.0), "answers");
    let part = Document::new("Links", pages);

    let pdf = reread(&Document::bound("Both", [part.clone(), part], false));
    let links = pdf.get_page_annotations(pdf.get_pages()[&3]).unwrap();
    let target = &links[0].get(b"Dest").unwrap().as_array().unwrap()[0];
    assert_eq!(target.as_reference().unwrap(), pdf.get_pages()[&4]);
}

#[test]
fn an_svg_states_its_true_size_and_keeps_a_title_as_text() {
    let label = Typesetter::default()
        .label("\"a\" <b> & 'c'", BODY)
        .with_size(Size::mm(304.0, 38.5));
    let bytes = svg(&label, "</title><script>&\u{7}", "en").unwrap();
    assert!(resvg::usvg::Tree::from_data(&bytes, &Default::default(), &Default::default()).is_ok());
    let text = String::from_utf8(bytes).unwrap();
    for expected in [
        r#"width="304mm""#,
        r#"height="38.5mm""#,
        r#"viewBox="0 0 304 38.5""#,
    ] {
        assert!(text.contains(expected), "{expected}");
    }
    assert!(text.contains("&lt;/title&gt;&lt;script&gt;&amp;") && !text.contains("<text"));
}

#[test]
fn a_page_that_cannot_be_drawn_fails_every_export() {
    let page = Frame::deferred(Paper::A5.size(), || Err("no such word".into())).rotated(90.0);
    let results = [
        svg(&page, "", "en"),
        png(&page, 50.0),
        pdf(&Document::new("", vec![page])),
    ];
    for result in results {
        assert_eq!(result.unwrap_err().to_string(), "no such word");
    }
}

#[test]
fn an_enormous_picture_is_refused() {
    let result = png(&Frame::new(Size::mm(5000.0, 5000.0)), 200.0);
    assert!(matches!(result, Err(ExportError::TooManyPixels { .. })));
}
