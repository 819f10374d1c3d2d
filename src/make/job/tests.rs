use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::file::JobPart;
use super::orders::Defaults;
use super::*;
use crate::make::builder::root;
use crate::make::commands::PageCommand;
use crate::templates::BUILT_IN;

const TOURNAMENT: &str = "[[document]]\ncommand = 'handout tournament vault'\n";

fn check(text: &str) -> Result<()> {
    Plan::new(
        &JobFile::parse(text)?,
        &PageFlags(Vec::new()),
        Path::new("jobs"),
    )
    .map(drop)
}

/// Asserts that a job's first document means what a command line does.
#[track_caller]
fn assert_means(text: &str, flags: &[(&str, &str)], line: &[&str]) {
    let job = JobFile::parse(text).unwrap();
    let JobPart::Single(order) = &job.items[0] else {
        panic!("the first item is a binding");
    };
    let flags = flags
        .iter()
        .map(|&(key, value)| (key.into(), vec![value.into()]));
    let flags = PageFlags(flags.collect());
    let defaults = Defaults::new(&job.defaults, &flags, Path::new("jobs")).unwrap();
    let words = ["handout", "tournament", "vault"].iter().chain(line);
    let typed = root::<PageCommand>().get_matches_from(words);
    let typed = <PageCommand as clap::FromArgMatches>::from_arg_matches(&typed).unwrap();
    assert_eq!(
        format!("{:?}", defaults.task(order).unwrap().printer),
        format!("{typed:?}")
    );
}

#[test]
fn keys_mean_what_flags_do_and_paths_start_at_the_file() {
    let job = format!(
        "{TOURNAMENT}roster = '5b.csv'\nKnockout\u{a0}= true\nlarge_print = false\nseed = 1_000\n\
         variant = ['a', 'b']\ntitle = ' -5B '\ntheme = ' MONO '"
    );
    let roster = Path::new("jobs").join("5b.csv");
    let line = [
        "--roster",
        roster.to_str().unwrap(),
        "--knockout",
        "--seed=1000",
        "--variant=a,b",
        "--title= -5B ",
        "--theme=mono",
    ];
    assert_means(&job, &[], &line);
}

#[test]
fn a_documents_keys_come_before_flags_and_flags_before_defaults() {
    let job = format!(
        "[defaults]\npaper = 'a3'\ntheme = 'mono'\nmargin = '9mm'\nlarge-print = true\nroster = 'x'\n\
         {TOURNAMENT}paper = 'a5'\nlarge-print = false\npupils = 4"
    );
    let flags = [("paper", "legal"), ("theme", "low-ink")];
    assert_means(
        &job,
        &flags,
        &[
            "--paper=a5",
            "--theme=low-ink",
            "--margin=9mm",
            "--pupils=4",
        ],
    );
}

#[test]
fn each_slip_gets_its_line_and_a_way_out() {
    let binding =
        "[[binding]]\noutput = 'a.pdf'\n[[binding.document]]\ncommand = 'handout tournament vault'";
    for (job, line, expected) in [
        (
            format!("{TOURNAMENT}pupils = 4\npapre = 'a4'"),
            4,
            "did you mean `paper`?",
        ),
        (format!("{TOURNAMENT}pupils = 4\ntheme = 'mnoo'"), 4, "mono"),
        (format!("{TOURNAMENT}\n\npupils = 0"), 5, "1..=1000"),
        (format!("{TOURNAMENT}pupils = -4"), 3, "whole number"),
        (format!("{TOURNAMENT}pupils = [4, 5]"), 3, "one value"),
        (
            format!("{TOURNAMENT}pupils = 4\nknockout = 3"),
            4,
            "true or false",
        ),
        (
            format!("{TOURNAMENT}pupils = 4\nPupils = 5"),
            4,
            "given before",
        ),
        (format!("{TOURNAMENT}paper = a4"), 3, "in quotes"),
        (
            format!("{TOURNAMENT}pupils = 4\noutput = 'a.doc'"),
            4,
            ".pdf",
        ),
        (
            format!("{TOURNAMENT}game = 'go'"),
            3,
            "belongs in the command",
        ),
        (TOURNAMENT.into(), 2, "--roster"),
        (
            format!("{TOURNAMENT}output = 'a.pdf'\n{binding}"),
            5,
            "line 3 has the same",
        ),
        (format!("{binding}\noutput = 'b.pdf'"), 5, "of its own"),
        (binding.replace("a.pdf", "a.svg"), 2, "must end in .pdf"),
        (
            format!("[defaults]\nthem = 'mono'\n{TOURNAMENT}"),
            2,
            "`theme`?",
        ),
        (
            TOURNAMENT.replace("tournament", "turnament"),
            2,
            "`tournament`?",
        ),
        (
            TOURNAMENT.replace("vault", "vault --knockout"),
            2,
            "no flags",
        ),
        (TOURNAMENT.replace("command", "comand"), 2, "`command`?"),
        (
            TOURNAMENT.replace("document", "documents"),
            1,
            "`document`?",
        ),
        (
            "[[document]]\ncommand = 'build job.toml'".into(),
            2,
            "no command `build`",
        ),
        ("novelty = 1\nversion = 2".into(), 2, "newer"),
        (String::new(), 1, "no documents"),
        (TOURNAMENT.repeat(201), 402, "at most 200"),
    ] {
        let fault = check(&job).unwrap_err();
        assert!(
            fault.line() == Some(line) && fault.to_string().contains(expected),
            "{job}\n{fault:?}"
        );
    }
}

#[test]
fn the_example_jobs_are_well_formed() {
    let jobs: Vec<_> = BUILT_IN
        .iter()
        .filter(|(name, _)| name.starts_with("jobs/"))
        .collect();
    assert!(!jobs.is_empty());
    for (name, text) in jobs {
        assert_eq!(check(text), Ok(()), "{name}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn any_fault_is_on_a_line_of_the_file(
        text in "((\\[\\[(document|binding|binding\\.document)\\]\\]|\\[defaults\\]|\
            (command|output|pupils|paper|duplex|version|é) = \
            ('handout tournament go'|'a\\.pdf'|''|'-é|-1|1|1e99|true|\\[\\]|\\[\\[1\\]\\]|\\{\\}))\n){0,7}"
    ) {
        if let Err(fault) = check(&text) {
            prop_assert!((1..=text.lines().count() + 1).contains(&fault.line().unwrap()));
        }
    }
}
