//! `--lang`, and a roster's languages.

use crate::scratch::Scratch;

const CLASS: &str =
    "Name;Idioma\nSam Lee;\nLucía Ortega;espanol\nJonas Weber;de-AT\nOla Nowak;Polish\n";
/// What each of them finds before the number of their sheet.
const SHEET: [&str; 4] = ["Sheet 1", "Hoja 2", "Blatt 3", "Sheet 4"];

fn language(scratch: &Scratch, name: &str) -> String {
    let pdf = lopdf::Document::load_mem(&scratch.read(name)).unwrap();
    lopdf::decode_text_string(pdf.catalog().unwrap().get(b"Lang").unwrap()).unwrap()
}

#[test]
fn a_key_has_the_readers_piece_letters_and_the_pack_keeps_its_own() {
    let scratch = Scratch::new();
    scratch.write("mate.fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n");
    for (code, mate) in [
        ("en", "Ra8#"),
        ("es", "Ta8#"),
        ("fr", "Ta8#"),
        ("de", "Ta8#"),
    ] {
        scratch
            .run(&format!(
                "import chess mate.fen --lang {code} -o {code}.pdf"
            ))
            .succeeds();
        let key = scratch.pdf_pages(&format!("{code}-key.pdf")).concat();
        assert!(key.contains(mate), "{key}");
        assert!(language(&scratch, &format!("{code}.pdf")).starts_with(code));
        assert_eq!(
            scratch.read(&format!("{code}.json")),
            scratch.read("en.json")
        );
    }
}

#[test]
fn a_decimal_has_the_languages_mark() {
    let scratch = Scratch::new();
    scratch
        .run("board checkers --disc 15.5mm --lang de -o b.pdf")
        .succeeds();
    assert!(scratch.pdf_pages("b.pdf").concat().contains("15,5"));
}

#[test]
fn each_pupil_reads_their_own_language_and_the_teacher_theirs() {
    let scratch = Scratch::new();
    scratch.write("class.csv", CLASS);
    let set = "handout class nim --roster class.csv --per-pupil 2 --seed 1";
    let notes = scratch.run(&format!("{set} -o a.pdf")).succeeds().stderr;
    assert!(
        notes.contains("In Español: Lucía Ortega.") && notes.contains("language of Ola Nowak"),
        "{notes}"
    );
    scratch.run("print a.json -o again.pdf").succeeds();
    scratch
        .run(&format!("{set} --weeks 2 -o term.pdf"))
        .succeeds();
    let week = scratch
        .list(".")
        .into_iter()
        .find(|name| name.starts_with("term") && name.ends_with("2.pdf"));
    for name in ["a.pdf", "again.pdf", &week.unwrap()] {
        let pages = scratch.pdf_pages(name);
        assert_eq!(pages.len(), SHEET.len());
        for (page, sheet) in pages.iter().zip(SHEET) {
            assert!(page.contains(sheet), "{name}: {page}");
        }
    }
    assert!(scratch.pdf_pages("a-key.pdf")[0].contains("Marking sheet"));

    scratch
        .run(&format!("{set} --language-column none -o plain.pdf"))
        .succeeds();
    assert!(scratch.pdf_pages("plain.pdf")[1].contains("Sheet 2"));
    assert_eq!(
        scratch.pdf_pages("plain-key.pdf"),
        scratch.pdf_pages("a-key.pdf")
    );
}

#[test]
fn a_certificate_is_in_its_pupils_language_unless_the_teacher_words_it() {
    let scratch = Scratch::new();
    scratch.write("class.csv", CLASS);
    let german = |more: &str| {
        scratch
            .run(&format!(
                "handout certificates --roster class.csv {more} -o c.pdf"
            ))
            .succeeds();
        let pages = scratch.pdf_pages("c.pdf");
        Vec::from_iter(pages.iter().map(|page| page.contains("Urkunde")))
    };
    assert_eq!(german(""), [false, false, true, false]);
    assert_eq!(german("--for winning"), [false; 4]);
}

#[test]
fn a_folder_adds_a_language_and_what_it_lacks_is_named() {
    let scratch = Scratch::new();
    let print = "handout certificates --pupils 1 --lang it --templates mine -o c.pdf";
    scratch.write("mine/words/page.toml", "");
    scratch
        .run(print)
        .fails(2, &["no translation into 'it'", "en, de, es, fr"]);

    let page = "language = 'it'\ndate = 'Data'\nname = 'Nome'";
    scratch.write("mine/languages/it/words/page.toml", page);
    scratch.run(print).fails(
        2,
        &["languages/it/words/certificate.toml", "is not translated"],
    );
    assert_eq!(scratch.list("."), ["mine"]);

    let check = "templates mine --lang it --check";
    for _ in 0..2 {
        let report = scratch.run(check).succeeds().stdout;
        assert!(
            report.contains("words/certificate.toml") && report.contains("page.number"),
            "{report}"
        );
    }
    scratch.write("mine/words/page.toml", "date = 'Day'");
    scratch
        .run(check)
        .fails(1, &["`page.date`: its English has changed"]);
}

#[test]
fn a_folder_corrects_a_translation() {
    let scratch = Scratch::new();
    scratch.run("templates mine --lang es").succeeds();
    assert_eq!(scratch.list("mine/languages"), ["es"]);
    scratch.write(
        "mine/languages/es/words/certificate.toml",
        "title = 'Premio'",
    );
    scratch
        .run("handout certificates --pupils 1 --lang ES --templates mine -o c.pdf")
        .succeeds();
    let page = &scratch.pdf_pages("c.pdf")[0];
    assert!(page.contains("Premio") && page.contains("Fecha"), "{page}");
}
