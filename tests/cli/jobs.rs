//! `build` and `kit`.

use crate::scratch::{Scratch, fixture};

fn with_job(change: impl Fn(String) -> String) -> Scratch {
    let scratch = Scratch::new();
    let job = std::fs::read_to_string(fixture("jobs/version-1.toml")).unwrap();
    scratch.write("club/job.toml", change(job));
    scratch.write("club/class.txt", "Al\nBo\n");
    scratch
}

#[test]
fn a_version_1_job_makes_what_its_commands_would() {
    let scratch = with_job(|job| job);
    scratch.run("build club/job.toml").succeeds();
    let command =
        "puzzles nim --level easy,medium --count 4 --per-page 2 --seed 4 --paper a5 --theme mono";
    scratch.run_with(command, &["-o", "typed.pdf"]).succeeds();
    assert!(scratch.read("typed.pdf") == scratch.read("club/sheets/first.pdf"));
    assert!(scratch.pdf_pages("club/class.pdf")[1].contains("Bo"));

    let pages = scratch.pdf_pages("club/bound.pdf");
    assert_eq!(pages.len(), 4);
    assert!(pages[0].contains("Second") && pages[1].is_empty() && pages[2].contains("First again"));
    assert!(!pages.concat().contains("Answer key"));
    assert!(scratch.pdf_pages("club/bound-key.pdf")[0].contains("Answer key"));
}

#[test]
fn a_later_document_excludes_an_earlier_ones_pack_on_every_run() {
    let scratch = with_job(|job| format!("\u{feff}{}", job.replace('\n', " \r\n")));
    for _ in 0..2 {
        scratch.run("build club/job.toml --out made").succeeds();
        let second: serde_json::Value =
            serde_json::from_slice(&scratch.read("made/bound-1.json")).unwrap();
        let position = second["puzzles"][0]["position"].to_string();
        assert!(
            !scratch
                .read_text("made/sheets/first.json")
                .contains(&position)
        );
    }
    assert_eq!(scratch.list("club"), ["class.txt", "job.toml"]);
}

#[test]
fn answers_can_be_bound_at_the_back() {
    let scratch = with_job(|job| job.replace("answers-at-back = false", "answers-at-back = true"));
    scratch.run("build club/job.toml").succeeds();
    let pages = scratch.pdf_pages("club/bound.pdf");
    assert_eq!(
        pages.iter().position(|page| page.contains("Answer key")),
        Some(4)
    );
    assert!(!scratch.path("club/bound-key.pdf").exists());
}

#[test]
fn a_failure_names_its_line_and_leaves_earlier_files_alone() {
    for (right, wrong, expected) in [
        (
            "per-pupil",
            "per-puple",
            ["job.toml, line 19", "`per-pupil`?"],
        ),
        (
            "seed = 4",
            "margin = '1mm'",
            ["job.toml, line 7", "6.35 mm"],
        ),
        ("class.txt", "lost.txt", ["job.toml, line 18", "lost.txt"]),
        (
            "print sheets/first",
            "print sheets/third",
            ["job.toml, line 37", "third.json"],
        ),
    ] {
        let scratch = with_job(|job| job.replace(right, wrong));
        scratch.write("club/class.pdf", "earlier");
        scratch.run("build club/job.toml").fails(1, &expected);
        assert_eq!(scratch.list("club"), ["class.pdf", "class.txt", "job.toml"]);
        assert_eq!(scratch.read_text("club/class.pdf"), "earlier");
    }
}

#[test]
#[ignore = "slow: prints the whole manual twice"]
fn the_kit_prints_in_an_empty_folder() {
    let scratch = Scratch::new();
    let listed = scratch.run("kit --paper letter").succeeds().stdout;
    assert_eq!(listed.lines().count(), scratch.list("output").len());
    for game in ["roombas", "chomp", "nim"] {
        scratch
            .run(&format!("verify output/{game}.json"))
            .succeeds();
        assert!(scratch.pdf_pages(&format!("output/{game}-key.pdf"))[0].contains("Answer key"));
    }
}

#[test]
#[ignore = "slow: prints a manual and two books"]
fn every_example_job_builds() {
    let scratch = Scratch::new();
    scratch.run("templates mine").succeeds();
    for job in ["gift-set", "maths-club", "puzzle-book"] {
        let outcome = scratch
            .run(&format!("build mine/jobs/{job}.toml --out {job}"))
            .succeeds();
        assert_eq!(outcome.stdout.lines().count(), scratch.list(job).len());
    }
}

#[test]
fn a_binding_puts_hints_before_answers() {
    let scratch = Scratch::new();
    let job = "[[binding]]\noutput = 'b.pdf'\n\
               [[binding.document]]\ncommand = 'puzzles nim'\ncount = 1\nseed = 1\nhints = true\n";
    scratch.write("job.toml", job);
    let run = scratch.run("build job.toml").succeeds();
    let documents = run.stdout.lines().filter(|path| path.ends_with(".pdf"));
    assert_eq!(
        Vec::from_iter(documents),
        ["b.pdf", "b-hints.pdf", "b-key.pdf"]
    );
}
