//! Runs the commands that the README, the docs and the help text show.

use std::fs;
use std::path::Path;

use crate::scratch::{Scratch, fixture};

const DEAL: &str = "......../..#..B../....#.../.#....*./A..#..../......#./..C.#.../#......#";

/// A folder with the files that the examples expect their reader to have.
fn desk() -> Scratch {
    let scratch = crate::import::with_samples();
    scratch.write(
        "5b.csv",
        fs::read(fixture("rosters/title-rows.csv")).unwrap(),
    );
    scratch.write("deals.txt", DEAL);
    scratch
}

/// The arguments of each line that starts with the program's name. Double quotes hold one together.
fn commands(text: &str) -> Vec<Vec<&str>> {
    fn arguments(line: &str) -> Vec<&str> {
        let line = line.split("  ").next().unwrap();
        let parts = line.split('"').enumerate();
        parts
            .flat_map(|(index, part)| {
                if index % 2 == 1 {
                    vec![part]
                } else {
                    part.split_whitespace().collect()
                }
            })
            .take_while(|word| !word.starts_with('>'))
            .collect()
    }
    let lines = text
        .lines()
        .filter_map(|line| line.trim_start().strip_prefix("boardpress "));
    lines.map(arguments).collect()
}

fn run_all(scratch: &Scratch, source: &str, text: &str) -> usize {
    let commands = commands(text);
    for arguments in &commands {
        let outcome = scratch.run_with("", arguments);
        assert_eq!(
            outcome.code,
            Some(0),
            "{source}: {arguments:?}\n{}",
            outcome.stderr
        );
    }
    commands.len()
}

fn pages() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = docs
        .chain([root.join("README.md")])
        .filter(|path| path.extension() == Some("md".as_ref()));
    pages
        .map(|path| {
            (
                path.display().to_string(),
                fs::read_to_string(path).unwrap(),
            )
        })
        .collect()
}

#[test]
fn the_commands_in_the_docs_work() {
    let ran: usize = pages()
        .iter()
        .map(|(name, text)| run_all(&desk(), name, text))
        .sum();
    assert!(ran > 20, "only {ran} commands were found");
}

#[test]
fn the_job_files_in_the_docs_work() {
    let pages = pages();
    let (_, text) = pages
        .iter()
        .find(|(name, _)| name.ends_with("jobs.md"))
        .unwrap();
    for block in text.split("```toml").skip(1) {
        let scratch = desk();
        scratch.write("job.toml", block.split("```").next().unwrap());
        assert!(!scratch.run("build job.toml").succeeds().stdout.is_empty());
    }
}

#[test]
#[ignore = "slow: prints every example, books and kits included"]
fn every_command_has_examples_that_work() {
    let scratch = desk();
    scratch
        .run("handout class nim --roster 5b.csv -o week1.pdf")
        .succeeds();
    let subcommands = |help: &str| -> Vec<String> {
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let entries = listed
            .take_while(|line| !line.is_empty())
            .filter(|line| !line.starts_with("   "));
        entries
            .filter_map(|line| line.split_whitespace().next())
            .filter(|name| *name != "help")
            .map(str::to_owned)
            .collect()
    };
    let mut pending = subcommands(&scratch.run("--help").stdout);
    assert!(pending.len() > 10);
    while let Some(command) = pending.pop() {
        let help = scratch.run(&format!("{command} --help")).succeeds().stdout;
        let inner = subcommands(&help);
        if inner.is_empty() {
            let own = desk();
            own.write("week1.json", scratch.read("week1.json"));
            assert!(
                run_all(&own, &command, &help) > 0,
                "{command} has no example"
            );
        }
        pending.extend(inner.iter().map(|name| format!("{command} {name}")));
    }
}
