//! `set` and `handout cards`.

use crate::scratch::Scratch;

const FILES: [&str; 6] = [
    "board.pdf",
    "box.pdf",
    "cards.pdf",
    "manual.pdf",
    "pieces.pdf",
    "start-here.pdf",
];

#[test]
fn a_set_is_six_files_that_its_first_page_counts() {
    let scratch = Scratch::new();
    let arguments = [
        "set",
        "Roombas,pachisi",
        "--dedication",
        "For *Zoë*",
        "--out",
        "gift",
    ];
    scratch.run_with("", &arguments).succeeds();
    assert_eq!(scratch.list("gift"), FILES);
    let pages = |name: &str| scratch.pdf_pages(&format!("gift/{name}.pdf"));
    let first = pages("start-here").concat();
    for (name, sides) in [
        ("board", 1),
        ("pieces", 1),
        ("manual", 2),
        ("cards", 2),
        ("box", 1),
    ] {
        let row = format!("{name}.pdf {} A4", pages(name).len() / sides);
        assert!(first.contains(&row), "{row}: {first}");
    }
    for name in ["board", "manual", "box"] {
        assert!(pages(name).concat().contains("For *Zoë*"), "{name}");
    }
    assert_eq!(pages("cards").concat().matches("Answer").count(), 18);
}

#[test]
fn a_job_puts_a_set_under_its_own_folder() {
    let scratch = Scratch::new();
    scratch.write(
        "job.toml",
        "[[document]]\ncommand = 'set pachisi'\nno-pieces = true\nout = '.'\n",
    );
    let run = scratch.run("build job.toml --out gift").succeeds();
    // The owner of a real set lacks no piece.
    assert!(!run.stdout.contains("pieces.pdf") && !run.stdout.contains("./"));
    assert_eq!(scratch.list("gift").len(), FILES.len() - 1);
    assert!(
        !scratch
            .pdf_pages("gift/start-here.pdf")
            .concat()
            .contains("pieces.pdf")
    );
}

#[test]
fn a_set_that_cannot_be_made_is_refused_and_loses_nothing() {
    let scratch = Scratch::new();
    scratch.write("board.pdf", "not ours");
    let cases = [
        ("set brakethrough", 2, "did you mean 'breakthrough'"),
        ("set ,", 2, "no game is named"),
        ("set arcade --disc 1mm", 2, "choose a --disc"),
        ("set arcade --disc 150mm --paper a5", 2, "smaller --disc"),
        ("set pachisi --out a -o b.pdf", 2, "cannot be used with"),
        ("set pachisi --out .", 1, "was not made by Boardpress"),
        ("board halma --sets 100 --disc 30mm", 2, "fewer --sets"),
    ];
    for (command, code, expected) in cases {
        scratch.run(command).fails(code, &[expected]);
    }
    assert_eq!(scratch.list("."), ["board.pdf"]);
}

#[test]
fn reference_cards_say_how_to_print_them() {
    let scratch = Scratch::new();
    let run = scratch
        .run("handout cards vault cannon dara go nim -o c.pdf")
        .succeeds();
    assert!(run.stderr.contains("2 sheets") && run.stderr.contains("long edge"));
    assert_eq!(scratch.pdf_pages("c.pdf").len(), 4);
}
