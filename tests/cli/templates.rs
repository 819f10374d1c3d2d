//! `templates DIR` and `--templates DIR`.

use crate::scratch::Scratch;

#[test]
fn the_written_templates_print_what_the_built_in_ones_do() {
    let scratch = Scratch::new();
    scratch.run("templates mine").succeeds();
    scratch
        .run("handout rules vault -o built-in.pdf")
        .succeeds();
    scratch
        .run("handout rules vault --templates mine -o mine.pdf")
        .succeeds();
    assert!(scratch.read("built-in.pdf") == scratch.read("mine.pdf"));
}

#[test]
fn writing_them_again_keeps_the_users_edits() {
    let scratch = Scratch::new();
    scratch.write("mine/words/page.toml", "name = 'Nom'");
    let outcome = scratch.run("templates mine").succeeds();
    assert_eq!(scratch.read_text("mine/words/page.toml"), "name = 'Nom'");
    assert!(outcome.stdout.contains("vault.md") && !outcome.stdout.contains("page.toml"));
}

#[test]
fn a_teacher_can_reword_a_label_and_add_a_checked_chapter() {
    let scratch = Scratch::new();
    let chapter = |moves: &str| {
        format!(
            "\u{feff}{{{{ chapter(title='Club Vault', game='vault') }}}}\r\nOur way.\r\n{{{{ figure(moves='{moves}') }}}}"
        )
    };
    scratch.write("mine/words/manual.toml", "sections.contents = 'Sommaire'");
    scratch.write("mine/chapters/club.md", chapter("a1-a2"));
    let command = "manual --games vault --templates mine -o club.pdf";
    scratch.run(command).succeeds();
    let pages = scratch.pdf_pages("club.pdf");
    assert!(
        pages
            .iter()
            .any(|page| page.starts_with("Sommaire") && page.contains("Club Vault"))
    );
    assert!(pages.iter().any(|page| page.contains("Our way.")));

    let earlier = scratch.read("club.pdf");
    scratch.write("mine/chapters/club.md", chapter("a1-a3"));
    scratch
        .run(command)
        .fails(1, &["chapters/club.md, line 3", "a1-a3"]);
    assert!(scratch.read("club.pdf") == earlier);
}
