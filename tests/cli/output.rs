//! How every printing command names and writes its files.

use crate::scratch::Scratch;

#[test]
fn a_default_name_repeats_only_when_the_contents_do() {
    let scratch = Scratch::new();
    let name = |arguments| scratch.run(arguments).succeeds().stdout;
    let first = name("board nim");
    assert!(
        first.starts_with("output") && first.contains("nim-board-") && first.ends_with(".pdf\n")
    );
    assert_eq!(name("board nim --threads 1 --quiet"), first);
    assert_ne!(name("board nim --theme mono"), first);
    assert_eq!(scratch.list("output").len(), 2);
}

#[test]
fn quiet_keeps_the_paths_and_drops_the_advice() {
    let run = Scratch::new()
        .run("board nim --quiet -o new/folder/n.png")
        .succeeds();
    assert!(run.stdout.trim_end().ends_with("n.png"));
    assert_eq!(run.stderr, "");
}

#[test]
fn a_name_that_picks_no_format_is_bad_usage() {
    let scratch = Scratch::new();
    scratch
        .run("board nim -o n.docx")
        .fails(2, &[".pdf, .svg or .png"]);
    scratch
        .run("board nim -o n.json")
        .fails(2, &["no pack file"]);
    assert!(scratch.list(".").is_empty());
}

#[test]
fn pages_left_from_an_earlier_run_are_mentioned_and_kept() {
    let scratch = Scratch::new();
    let run = scratch.run("board nim --pieces -o n.svg").succeeds();
    assert_eq!(run.stdout, "n-01.svg\nn-02.svg\n");
    let run = scratch.run("board nim --quiet -o n.svg").succeeds();
    assert!(run.stderr.contains("n-01.svg, n-02.svg"), "{}", run.stderr);
    assert_eq!(scratch.list("."), ["n-01.svg", "n-02.svg", "n.svg"]);
}

#[test]
fn a_place_that_cannot_be_written_is_an_error() {
    let scratch = Scratch::new();
    scratch.write("taken", "a file");
    scratch
        .run("board nim -o taken/n.pdf")
        .fails(1, &["cannot write taken", "no file was changed"]);
    assert_eq!(scratch.read_text("taken"), "a file");
}

#[test]
fn a_damaged_font_is_an_error() {
    let scratch = Scratch::new();
    scratch.write(
        "half.ttf",
        &include_bytes!("../../fonts/NotoSansHebrew-Regular.ttf")[..9000],
    );
    scratch
        .run("board nim --fallback-font half.ttf")
        .fails(1, &["half.ttf", "damaged"]);
}

#[cfg(unix)]
mod unix {
    use std::process::Command;
    use std::time::Duration;

    use crate::scratch::{Outcome, Scratch};

    #[test]
    fn a_disk_that_fills_up_leaves_the_earlier_file() {
        let scratch = Scratch::new();
        scratch.write("n.pdf", "earlier");
        // A limit on the size of files makes a write fail half way, as a full disk does.
        let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" board nim -o n.pdf";
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, env!("CARGO_BIN_EXE_boardpress")])
            .current_dir(scratch.path("."));
        Outcome::from(shell.output().unwrap()).fails(1, &["cannot write"]);
        assert_eq!(scratch.list("."), ["n.pdf"]);
        assert_eq!(scratch.read_text("n.pdf"), "earlier");
    }

    #[test]
    fn ctrl_c_while_writing_leaves_the_earlier_file() {
        let scratch = Scratch::new();
        scratch.write("b-01.png", "earlier");
        let many_pages = "board breakthrough --square 170mm --threads 1 -o b.png";
        let mut child = scratch
            .command()
            .args(many_pages.split(' '))
            .spawn()
            .unwrap();
        while scratch.list(".").len() == 1 {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(scratch.list("."), ["b-01.png"]);
        assert_eq!(scratch.read_text("b-01.png"), "earlier");
    }
}
