//! `board`.

use crate::scratch::Scratch;

#[test]
fn a_true_size_board_is_tiled_in_a_pdf_and_whole_in_an_svg() {
    let scratch = Scratch::new();
    let run = scratch
        .run("board Breakthrough --disc 32mm -o b.pdf")
        .succeeds();
    assert!(run.stderr.contains("4 sheets"));
    assert!(scratch.pdf_pages("b.pdf")[3].contains("Squares of 38 mm"));

    let run = scratch
        .run("board breakthrough --square 38mm --no-coordinates -o b.svg")
        .succeeds();
    assert_eq!(run.stdout, "b.svg\n");
    // Eight squares, and on each side 1.4 mm for the border, half a 0.75 pt line and a 6.35 mm margin.
    assert!(scratch.read_text("b.svg").contains(r#"width="319.765mm""#));
}

#[test]
fn the_sheet_names_the_variant_and_follows_it() {
    let scratch = Scratch::new();
    scratch
        .run("board nim --variant misere --per-page 4 -o n.pdf")
        .succeeds();
    let page = &scratch.pdf_pages("n.pdf")[0];
    assert!(
        page.contains("Misère") && page.contains("last counter loses"),
        "{page}"
    );
}

#[test]
fn options_that_do_nothing_for_a_game_are_mentioned() {
    let run = Scratch::new()
        .run("board chomp --setup --pieces")
        .succeeds();
    assert!(run.stderr.contains("no starting squares") && run.stderr.contains("needs no pieces"));
}

#[test]
fn a_board_that_cannot_be_printed_is_refused_and_loses_nothing() {
    let scratch = Scratch::new();
    scratch.write("b.pdf", "earlier");
    let cases: [(&str, i32, &str); 10] = [
        ("brakethrough", 2, "did you mean 'breakthrough'"),
        ("breakthrough --variant twenty", 2, "sixteen"),
        ("breakthrough --square 38", 2, "needs a unit"),
        (
            "breakthrough --square 38mm --disc 32mm",
            2,
            "cannot be used with",
        ),
        ("breakthrough --margin 1mm", 2, "printers cannot reach"),
        ("breakthrough --square 1mm", 2, "from 4 mm to 180 mm"),
        ("breakthrough --disc 0mm", 2, "--disc"),
        ("breakthrough --square 170mm --paper a5", 2, "larger paper"),
        ("chomp --size 16x16 --square 150mm", 2, "the limit is 100"),
        ("breakthrough --per-page 48", 2, "lower --per-page"),
    ];
    for (arguments, code, expected) in cases {
        scratch
            .run(&format!("board {arguments} -o b.pdf"))
            .fails(code, &[expected]);
    }
    assert_eq!(scratch.list("."), ["b.pdf"]);
    assert_eq!(scratch.read_text("b.pdf"), "earlier");
}
