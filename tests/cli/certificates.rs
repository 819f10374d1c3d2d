//! `handout certificates`.

use crate::scratch::Scratch;

#[test]
fn each_pupil_or_winner_has_one() {
    let scratch = Scratch::new();
    scratch.write("r.csv", "Name,Level\nAl Ng,87%\nBo Li,\nCy Po,\n");
    let outcome = scratch.run("handout certificates --roster r.csv --two-up -o c.pdf");
    assert!(outcome.succeeds().stderr.contains("2 sheets of paper"));
    let pages = scratch.pdf_pages("c.pdf");
    assert!(pages[0].contains("Al Ng") && pages[0].contains("Cy Po") && pages[1].contains("Bo Li"));

    let flags = [
        "--name",
        "Zoë Adler",
        "*Jo*",
        "--for",
        "winning {{ 7 * 7 }} *games*",
    ];
    scratch
        .run_with("handout certificates --places -o w.pdf", &flags)
        .succeeds();
    let pages = scratch.pdf_pages("w.pdf");
    assert_eq!(pages.len(), 2);
    assert!(pages[0].contains("Zoë Adler") && pages[0].replace(' ', "").contains("FIRST"));
    assert!(pages[1].contains("*Jo*") && pages[1].contains("for winning {{ 7 * 7 }} *games*"));
}

#[test]
fn certificates_need_one_source_of_names() {
    let scratch = Scratch::new();
    scratch.run("handout certificates").fails(2, &["--roster"]);
    scratch
        .run("handout certificates --name Al --pupils 3")
        .fails(2, &["--name"]);
}
