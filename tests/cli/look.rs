//! `--accent`, `--heading-font`, `--body-font`, `--logo`, and pictures in Markdown.

use std::fs;

use crate::scratch::{Scratch, fixture};

fn with_picture(name: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(name, fs::read(fixture("pictures/colour.jpg")).unwrap());
    scratch
}

#[test]
fn a_job_gives_its_documents_their_owners_look() {
    let scratch = with_picture("school/crest.jpg");
    scratch.write(
        "school/hand.otf",
        include_bytes!("../../fonts/LeagueSpartan-Bold.otf"),
    );
    scratch.write(
        "school/serious.ttf",
        include_bytes!("../../fonts/NotoSansMath-Regular.ttf"),
    );
    scratch.write(
        "school/job.toml",
        "version = 1\n[defaults]\naccent = '#14507a'\nlogo = 'crest.jpg'\n\
         heading-font = 'serious.ttf'\nbody-font = 'hand.otf'\n\
         [[document]]\ncommand = 'handout rules nim'\noutput = 'rules.svg'\n\
         [[document]]\ncommand = 'handout rules nim'\ntitle = 'Ним'\noutput = 'rules.pdf'\n",
    );
    let notes = scratch.run("build school/job.toml").succeeds().stderr;
    let page = scratch.read_text("school/rules.svg");
    assert!(page.contains("#14507a") && page.contains("data:image/jpeg"));
    assert!(scratch.pdf_pages("school/rules.pdf")[0].contains("Ним"));
    for note in [
        "crest.jpg prints at",
        "is imitated",
        "Noto Sans Math Regular lacks Н и м",
    ] {
        assert!(notes.contains(note), "{notes}");
    }
}

#[test]
fn a_wrong_colour_font_or_logo_is_named() {
    let scratch = with_picture("crest.jpg");
    scratch.write("crest.png", "GIF89a");
    let run = |flags: &str| scratch.run(&format!("handout rules nim {flags}"));
    run("--accent navy").fails(2, &["--accent", "six hex digits"]);
    run("--body-font crest.jpg").fails(1, &["crest.jpg", "not a TrueType"]);
    run("--logo crest.png").fails(1, &["crest.png", "not a PNG, JPEG or SVG"]);
}

#[test]
fn a_picture_in_a_template_is_printed_or_refused_with_its_line() {
    let scratch = with_picture("mine/games/our photos/club.jpg");
    scratch.write("secret.jpg", scratch.read("mine/games/our photos/club.jpg"));
    let run = |line: &str| {
        scratch.write("mine/games/nim.md", format!("## Goal\n\n{line}\n"));
        scratch.run("handout rules nim --templates mine -o nim.svg")
    };
    let line = r#"Before **![The club](our%20photos/club.jpg "In May"){width=1in} after**"#;
    assert!(run(line).succeeds().stderr.contains("prints at 32 dpi"));
    let page = scratch.read_text("nim.svg");
    let places = ["\"Before", "<desc>The club", "\"In May", "\"after"]
        .map(|words| page.rfind(words).unwrap());
    assert!(places.is_sorted());
    assert!(
        !run(r"![](<our photos\club.jpg>){width=2mm}")
            .succeeds()
            .stderr
            .contains("dpi")
    );

    run("![](gone.png)").fails(1, &["games/nim.md, line 3", "cannot read", "gone.png"]);
    run("![](https://example.org/a.png)").fails(1, &["line 3", "nothing is fetched"]);
    run("![](../../secret.jpg)").fails(1, &["line 3", "outside the template folder"]);
    run("# ![](<our photos/club.jpg>)").fails(1, &["a line of its own"]);
    run("![](<our photos/club.jpg>){width=wide}").fails(1, &["{width=40mm}"]);
    run(r#"<img src="club.jpg">"#).fails(1, &["HTML is not printed"]);
}

#[test]
fn every_kind_of_document_shows_the_logo_on_its_first_page() {
    let scratch = with_picture("crest.jpg");
    for command in [
        "board vault",
        "diagram chess --title Start",
        "handout class nim --pupils 1 --seed 1",
        "handout lesson nim",
        "handout tournament vault --pupils 4",
        "manual --games vault",
        "puzzles nim --count 1 --seed 1",
    ] {
        let flags = "--logo crest.jpg --page 1 -o page.svg";
        scratch.run(&format!("{command} {flags}")).succeeds();
        assert!(
            scratch.read_text("page.svg").contains("data:image/jpeg"),
            "{command}"
        );
    }
}
