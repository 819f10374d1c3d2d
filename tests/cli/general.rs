//! What holds for every command.

use crate::scratch::{Outcome, Scratch};

#[test]
fn bad_usage_exits_with_two() {
    let scratch = Scratch::new();
    scratch.run("").fails(2, &["Usage"]);
    scratch.run("completion bash").fails(2, &["completions"]);
    scratch
        .run("completions bash --threads 0")
        .fails(2, &["--threads", "256"]);
}

#[test]
fn each_kind_of_impossible_option_exits_with_two() {
    let (scratch, long) = (Scratch::new(), "a".repeat(301));
    for command in [
        "board nim --margin 1mm",
        "board nim --dpi 1200 --paper 2000x2000mm -o a.png",
        "board nim --page 2",
        "board checkers --square 1mm",
        &format!("board nim --title {long}"),
        &format!("manual --dedication {long}"),
        &format!("puzzles nim --book 6x9 --author {long}"),
        "moves chess --perft 31",
        "moves chess --perft 9",
        "puzzles nim --count 0",
        "puzzles nim --players 3",
        "puzzles roombas --moves 99",
        "puzzles nim --per-page 5",
        "solve nim 1,2 -o a.json",
        "solve pachisi a1=b",
        "diagram go --window a1",
        "handout lesson go",
        "handout tournament nim --pupils 300",
    ] {
        assert_eq!(scratch.run(command).code, Some(2), "{command}");
    }
    assert!(scratch.list(".").is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn the_paper_follows_the_region_and_not_the_language() {
    let (a4, letter) = ("210mm", "215.9mm");
    for (settings, width) in [
        ("LANG=en_US.UTF-8", letter),
        ("LANG=en_US.UTF-8 LC_PAPER=de_DE.UTF-8", a4),
        (
            "LANG=de_DE.UTF-8 LANGUAGE=en_US LC_MESSAGES=en_US.UTF-8",
            a4,
        ),
        ("LANG=en_GB.UTF-8 LC_PAPER=es_MX.UTF-8", letter),
        ("LC_ALL=C.UTF-8 LC_PAPER=en_US.UTF-8", letter),
        ("LC_ALL=fr_FR.UTF-8 LC_PAPER=en_US.UTF-8", a4),
        ("LC_ALL=fr_FR.UTF-8 PAPERSIZE=letter", letter),
        ("LANG=en_US.UTF-8 PAPERSIZE=A5", "148mm"),
        ("LANG=en_US.UTF-8 PAPERSIZE=foolscap", letter),
        ("", a4),
    ] {
        let scratch = Scratch::new();
        let settings = settings
            .split_whitespace()
            .filter_map(|pair| pair.split_once('='));
        let mut command = scratch.command();
        command
            .env_clear()
            .envs(settings)
            .args("board nim -o a.svg".split(' '));
        Outcome::from(command.output().unwrap()).succeeds();
        let width = format!(" width=\"{width}\"");
        assert!(scratch.read_text("a.svg").contains(&width), "{command:?}");
    }
}

#[test]
fn the_licences_name_every_font_and_crate() {
    let said = Scratch::new().run("licenses").succeeds().stdout;
    for phrase in [
        "SIL OPEN FONT LICENSE",
        "Google LLC",
        "League Spartan",
        "Apache License",
    ] {
        assert!(said.contains(phrase), "{phrase}");
    }
    let tree = "tree --locked --offline --edges normal,no-proc-macro --prefix none";
    let tree = std::process::Command::new(env!("CARGO"))
        .args(tree.split(' '))
        .output();
    let tree = Outcome::from(tree.unwrap()).succeeds().stdout;
    let headings = said.lines().filter_map(|line| line.strip_prefix("== "));
    let named = Vec::from_iter(headings.flat_map(|names| names.split(", ")));
    for name in tree
        .lines()
        .skip(1)
        .filter_map(|line| line.split(' ').next())
    {
        assert!(
            named.contains(&name),
            "{name} is missing: run licenses/update"
        );
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        assert!(
            Scratch::new()
                .run_with("completions", &[shell])
                .succeeds()
                .stdout
                .contains("threads")
        );
    }
}

#[test]
fn completions_know_the_games() {
    for shell in ["bash", "zsh"] {
        let script = Scratch::new().run_with("completions", &[shell]).succeeds();
        assert!(script.stdout.contains("hobbit-checkers"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Scratch::new()
        .command()
        .args(["completions", "bash"])
        .stdout(writer)
        .output();
    assert_eq!(Outcome::from(output.unwrap()).succeeds().stderr, "");
}
