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
fn a_thick_booklet_is_told_of_signatures_and_a_short_one_is_stapled() {
    let scratch = Scratch::new();
    let thick = scratch.run("manual --booklet --sheet a4").succeeds().stderr;
    assert!(
        thick.contains("12 sheets") && thick.contains("--signature 4"),
        "{thick}"
    );

    let short = scratch
        .run("manual --short --booklet --sheet a4 -o short.pdf")
        .succeeds()
        .stderr;
    assert!(
        short.contains("staple the fold") && !short.contains("--signature"),
        "{short}"
    );
    assert_eq!(scratch.pdf_pages("short.pdf").len(), 12);

    let sewn = scratch
        .run("manual --short --signature 4 --sheet a4 -o sewn.pdf")
        .succeeds()
        .stderr;
    assert!(
        sewn.contains("4 at a time (the last gathering has 2)"),
        "{sewn}"
    );
    // The first sheet has pages 16 and 1, and the fifth has pages 24 and 17.
    let sides = scratch.pdf_pages("sewn.pdf");
    assert!(sides[0].contains("Breakthrough") && sides[0].contains("Slide, leap"));
    assert!(
        sides[8].starts_with("There is a whole arcade")
            && sides[8].contains("An enemy straight in front")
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
    scratch
        .run("manual --signature 0")
        .fails(2, &["--signature"]);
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
