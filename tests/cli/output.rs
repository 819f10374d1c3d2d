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

#[test]
fn a_file_that_was_not_named_is_replaced_only_if_it_is_ours() {
    let puzzles = "puzzles nim --level beginner --count 2 --per-page 1 --dpi 20 -o";
    for (output, bystander) in [
        ("a.pdf", "a.json"),
        ("a.pdf", "a-key.pdf"),
        ("a.svg", "a-02.svg"),
        ("a.png", "a-key.png"),
    ] {
        let scratch = Scratch::new();
        for _ in 0..2 {
            scratch.run_with(puzzles, &[output]).succeeds();
        }
        let theirs: &[u8] = match bystander.rsplit('.').next() {
            Some("json") => b"{\"format\": \"grades\"}",
            Some("pdf") => b"%PDF-1.4 /Creator(Writer)",
            Some("svg") => b"<svg viewBox=\"0 0 9 9\"/>",
            _ => b"\x89PNG\r\n\x1a\n",
        };
        scratch.write(bystander, theirs);
        let before = scratch.list(".");
        scratch
            .run_with(puzzles, &[output])
            .fails(1, &[bystander, "not made by Boardpress"]);
        assert!(scratch.read(bystander) == theirs && scratch.list(".") == before);
        scratch.run_with(puzzles, &[bystander]).succeeds();
    }
}

#[test]
fn a_file_in_the_packs_way_is_reported_before_the_search() {
    let scratch = Scratch::new();
    scratch.write("a.json", "[]");
    let too_many = "puzzles chomp --size 3x3 --count 500 -o a.pdf";
    scratch
        .run(too_many)
        .fails(1, &["a.json was not made by Boardpress"]);
}

#[test]
fn the_kit_replaces_nothing_of_the_users() {
    let scratch = Scratch::new();
    scratch.write("output/roombas.pdf", "%PDF mine");
    scratch
        .run("kit")
        .fails(1, &["roombas.pdf was not made by Boardpress"]);
}

#[test]
fn an_input_is_never_replaced_under_any_spelling() {
    let scratch = Scratch::new();
    scratch.write("sub/empty", "");
    scratch.run("puzzles nim --count 1 -o a.json").succeeds();
    let earlier = scratch.read("a.json");
    for output in ["sub/../a.pdf", "./a.json"] {
        let outcome = scratch.run_with("puzzles nim --count 1 --exclude a.json -o", &[output]);
        outcome.fails(1, &["inputs"]);
        assert!(scratch.read("a.json") == earlier && scratch.list(".") == ["a.json", "sub"]);
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::{Child, Command, Stdio};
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
    fn a_symbolic_link_is_written_through() {
        let scratch = Scratch::new();
        scratch.write("shared/old.pdf", "earlier");
        for target in ["shared/old.pdf", "shared/new.pdf"] {
            let link = target.replace("shared/", "link-");
            symlink(target, scratch.path(&link)).unwrap();
            scratch.run_with("board nim -o", &[&link]).succeeds();
            assert!(scratch.path(&link).is_symlink() && scratch.read(target).starts_with(b"%PDF"));
        }
        symlink("loop.pdf", scratch.path("loop.pdf")).unwrap();
        scratch.run("board nim -o loop.pdf").fails(1, &["circle"]);
    }

    /// Starts a run of many pages after a line of `sh`, and waits until it is writing them.
    fn writing(scratch: &Scratch, first: &str) -> Child {
        scratch.write(
            "job.toml",
            "[[document]]\ncommand = 'board nim'\noutput = 'b.pdf'\n\
                                   [[document]]\ncommand = 'print pipe'\noutput = 'c.pdf'",
        );
        scratch.write("b.pdf", "earlier");
        // The job stops at its second document until something is written to the pipe.
        let script = format!("{first}; mkfifo pipe; exec \"$0\" build job.toml");
        let mut child = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_boardpress")])
            .current_dir(scratch.path("."))
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while !scratch.list(".")[0].starts_with(".boardpress") {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
        child
    }

    fn send(signal: &str, child: &Child) {
        let kill = format!("kill -{signal} {}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
    }

    #[test]
    fn a_signal_while_writing_leaves_the_earlier_file_and_no_other() {
        // Under `nohup` the tests themselves ignore SIGHUP, and their children with them.
        let hears_hang_up = Command::new("sh")
            .args(["-c", "kill -HUP $$"])
            .status()
            .unwrap();
        let hang_up = (!hears_hang_up.success()).then_some(("HUP", 129));
        for (signal, code) in [("INT", 130), ("TERM", 143)].into_iter().chain(hang_up) {
            let scratch = Scratch::new();
            let mut child = writing(&scratch, "true");
            send(signal, &child);
            assert_eq!(child.wait().unwrap().code(), Some(code));
            assert_eq!(scratch.list("."), ["b.pdf", "job.toml", "pipe"]);
            assert_eq!(scratch.read_text("b.pdf"), "earlier");
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_run_under_nohup_outlives_its_terminal() {
        let scratch = Scratch::new();
        let mut child = writing(&scratch, "trap '' HUP");
        send("HUP", &child);
        std::thread::sleep(Duration::from_millis(100));
        assert_eq!(child.try_wait().unwrap(), None);
        send("TERM", &child);
        assert_eq!(child.wait().unwrap().code(), Some(143));
    }
}
