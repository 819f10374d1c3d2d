//! Print-on-demand books, from the options to the two files.

use crate::scratch::Scratch;

const NIM: &str = "puzzles nim --level easy --count 40 --seed 1 --book 5.5x8.5";

/// The number of the first page that has these words.
fn page_with(pages: &[String], words: &str) -> usize {
    let place = pages.iter().position(|page| page.contains(words));
    1 + place.unwrap_or_else(|| panic!("no page says {words}"))
}

#[test]
fn a_book_has_its_authors_words_and_a_cover_that_fits_it() {
    let scratch = Scratch::new();
    scratch.write("hello.md", "# Foreword\n\nI typed {{ this }} myself.\n");
    scratch.write("bye.md", "Ann lives by the sea.\n");
    let options = "--cover --stock cream --isbn 978-0-306-40615-7 --front hello.md --back bye.md";
    let words = [
        ["--author", "Ann Lee"],
        ["--subtitle", "Heaps of *fun*"],
        ["--copyright", "© 2027 Lee Books"],
        ["--dedication", "For Mia"],
        ["--blurb", "Take one."],
    ];
    let command = format!("{NIM} {options} -o b.pdf");
    scratch.run_with(&command, &words.concat()).succeeds();

    let pages = scratch.pdf_pages("b.pdf");
    assert_eq!(page_with(&pages, "Heaps of *fun*"), 1);
    assert_eq!(page_with(&pages, "Copyright © 2027 Lee Books."), 2);
    assert_eq!(page_with(&pages, "ISBN 978-0-306-40615-7"), 2);
    assert_eq!(page_with(&pages, "For Mia"), 3);
    let [contents, foreword, answers, last] =
        ["Foreword", "I typed {{ this }}", "Take 1 from", "Ann lives"]
            .map(|words| page_with(&pages, words));
    assert!(contents < foreword && foreword < answers && answers < last);
    assert_eq!([foreword % 2, last % 2, pages.len() % 2], [1, 1, 0]);
    let cover = &scratch.pdf_pages("b-cover.pdf")[0];
    assert!(cover.contains("Take one.") && cover.contains("Heaps of *fun*"));

    let open = |name| lopdf::Document::load(scratch.path(name)).unwrap();
    let (inside, cover) = (open("b.pdf"), open("b-cover.pdf"));
    let info = inside.get_dict_in_dict(&inside.trailer, b"Info").unwrap();
    let author = lopdf::decode_text_string(info.get(b"Author").unwrap());
    assert_eq!(author.unwrap(), "Ann Lee");
    let sheet = cover.get_dictionary(cover.page_iter().next().unwrap());
    let size = sheet.unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
    let inches = size[2].as_float().unwrap() / 72.0;
    assert!((inches - (11.25 + 0.0025 * pages.len() as f32)).abs() < 0.001);
}

#[test]
fn a_missing_page_of_the_authors_is_refused() {
    let run = Scratch::new().run(&format!("{NIM} --back gone.md"));
    run.fails(1, &["gone.md"]);
}

#[test]
fn a_manual_is_a_book_only_when_it_says_so_itself() {
    let scratch = Scratch::new();
    let job = "[defaults]\nbook = '6x9'\ncover = true\nauthor = 'Ann Lee'\n\
               [[document]]\ncommand = 'manual'\ngames = 'vault'\noutput = 'loose.pdf'\n\
               [[document]]\ncommand = 'manual arcade'\nshort = true\nbook = '7x10'\noutput = 'book.pdf'\n";
    scratch.write("job.toml", job);
    let written = scratch.run("build job.toml").succeeds().stdout;
    assert_eq!(
        Vec::from_iter(written.lines()),
        ["loose.pdf", "book.pdf", "book-cover.pdf"]
    );
    let pages = scratch.pdf_pages("book.pdf");
    assert_eq!(page_with(&pages, "Copyright © Ann Lee"), 2);
    assert_eq!(page_with(&pages, "GAME 1") % 2, 0);

    let run = |options| scratch.run(&format!("manual --book 6x9 {options}"));
    run("--games vault --short").fails(2, &["at least 24"]);
    run("--booklet").fails(2, &["--booklet"]);
}

#[test]
fn a_default_dedication_passes_over_loose_sheets() {
    let scratch = Scratch::new();
    let job =
        "[defaults]\ndedication = 'For Mia'\n[[document]]\ncommand = 'puzzles nim'\ncount = 1\n";
    scratch.write("job.toml", job);
    scratch.run("build job.toml").succeeds();
}
