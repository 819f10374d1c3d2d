//! `manual` and `handout rules`.

use crate::scratch::Scratch;

#[test]
fn a_manual_has_its_dedication_and_the_same_bytes_on_any_number_of_threads() {
    let scratch = Scratch::new();
    for threads in [1, 2] {
        let command = format!(
            "manual --games roombas,vault --threads {threads} -o {threads}.pdf --dedication"
        );
        scratch
            .run_with(&command, &["For *Zoë* & {{ co }}"])
            .succeeds();
    }
    assert!(scratch.read("1.pdf") == scratch.read("2.pdf"));
    let cover = &scratch.pdf_pages("1.pdf")[0];
    assert!(
        cover.contains("The Checkers Arcade") && cover.contains("For *Zoë* & {{ co }}"),
        "{cover}"
    );
}

#[test]
fn a_booklet_begins_with_both_covers_and_says_how_to_print_it() {
    let scratch = Scratch::new();
    let outcome = scratch
        .run("manual --games vault --booklet --sheet letter --flip long -o fold.pdf")
        .succeeds();
    assert!(outcome.stderr.contains("long edge"));
    let sides = scratch.pdf_pages("fold.pdf");
    assert_eq!(sides.len() % 2, 0);
    assert!(
        sides[0].starts_with("There is a whole arcade") && sides[0].contains("The Checkers Arcade")
    );
}

#[test]
fn bad_choices_are_refused_and_nothing_is_written() {
    let scratch = Scratch::new();
    scratch
        .run("manual --games valt")
        .fails(2, &["did you mean 'vault'"]);
    scratch
        .run("manual arcade --games chess")
        .fails(2, &["manual classics"]);
    scratch.run("manual --flip long").fails(2, &["--booklet"]);
    scratch
        .run("manual --booklet --sheet a4 --paper a5")
        .fails(2, &["leave out --paper"]);
    scratch
        .run_with("manual --games nim --dedication", &[&"x".repeat(301)])
        .fails(2, &["--dedication", "300"]);
    scratch
        .run("handout rules nim --variant miser")
        .fails(2, &["did you mean 'misere'"]);
    assert!(scratch.list(".").is_empty());
}

#[test]
fn a_rule_sheet_shows_the_variant_in_force() {
    let scratch = Scratch::new();
    scratch
        .run("handout rules nim --variant misere -o misere.pdf")
        .succeeds();
    scratch.run("handout rules nim -o plain.pdf").succeeds();
    assert!(scratch.pdf_pages("misere.pdf")[0].contains("Misère"));
    assert!(!scratch.pdf_pages("plain.pdf")[0].contains("Misère"));
}
