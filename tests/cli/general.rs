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
